### Was nur die eigene Seite und die SL sehen.

command-troop-hide = Einen Trupp oder ein ganzes Heer verbergen. Nur die eigene Seite und die SL sehen es
    .who = Ein Trupp oder ein Heer
command-troop-reveal = Einen verborgenen Trupp oder ein verborgenes Heer allen zeigen
    .who = Ein Trupp, oder ein Heer mit allem, was es verbirgt

mark-hidden = 🙈 verborgen
board-private = { $stage } · mit Verborgenem
status-hidden = 🙈 Verborgen: Nur die eigene Seite und die SL sehen mehr.
morale-secret = Moral 🙈 geheim
morale-earlier-no-die = { $event }: schon gewürfelt ({ $at }), { $reaction }.
question-hidden = { $decider }: eine verborgene Entscheidung zu { $subject }
stakes-hidden = 🙈 Wer entscheidet ({ $player }), findet sie in `/todo`.
gift-unseen = 🙈 Was es ist, sehen nur die beiden Seiten, in `/todo` oder `/log`.
reminder-hidden = 🙈 Eine verborgene Entscheidung steht aus ({ $player }). `/todo` zeigt sie.
overdue-hidden = 🙈 Die Frist einer verborgenen Entscheidung ist abgelaufen ({ $player }). `/todo` zeigt sie.

fact-unseen = 🙈 Etwas Verborgenes oder Geheimes.
fact-concealed = Nur die eigene Seite und die SL sehen das jetzt noch, auch rückwirkend. Antworten dazu sind privat.
    .heading = Verborgen: { $who }
    .next = `/troop reveal` zeigt es allen.
fact-revealed =
    { $men ->
        [0] {""}
       *[other] { $men } Mann.
    }
    .heading = Aufgedeckt: { $who }

error-hidden-already = „{ $name }“ ist schon verborgen. `/troop reveal` deckt auf.
error-not-hidden = „{ $name }“ ist nicht verborgen. `/troop hide` verbirgt.
error-reveal-as-a-whole = „{ $warband }“ hat Soldaten mit Namen, und die sind nur mit der ganzen Bande verborgen. Decke alles auf und verbirg dann einzelne Trupps.
error-gift-no-longer-there = „{ $warband }“ hat das Angebotene nicht mehr. Lehne ab und bitte um ein neues Angebot.
error-out-of-sight = „{ $warband }“ ist verborgen. Frag { $owner } oder die SL.
error-backup-holds-secrets = Eine Sicherung ist immer vollständig, und diese Kampagne enthält Verborgenes oder einen geheimen Wurf. Bitte die SL darum. `/campaign chronicle` lässt diese Teile weg.

topic-secrets = Geheimnisse
    .rule =
        Verborgenes und Geheimes sehen nur die eigene Seite und die SL, und Antworten dazu sind privat.
        Der Name eines verborgenen Heeres bleibt öffentlich, damit man gegen es antreten kann.
        Die öffentliche Tafel lässt verborgene Trupps weg. Wer mehr sieht, bekommt auch eine private.
    .rulings =
        Verbergen gilt auch rückwirkend, Aufdecken ebenso. Ein geheimer Wurf bleibt geheim.
        Nach einer geheimen Probe sehen alle, was aus einem sichtbaren Trupp geworden ist.
        Eine Kampagne mit Geheimnissen exportiert nur die SL.
    .command = `/troop hide`, `/troop reveal`, `hidden` beim Aufstellen und Importieren, `private` bei `/morale` und `/rally`.
