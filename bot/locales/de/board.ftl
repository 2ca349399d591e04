## Commands

command-battle-board = Soldaten, Trupps und Karte der Schlacht zeigen, samt Knöpfen
    .warband = Ein beteiligtes Heer. Leer: die Schlacht in diesem Kanal
command-troop = Trupps einer Massenschlacht teilen, vereinen und verstärken
command-troop-split = Aus einem Teil eines Trupps einen neuen bilden
    .who = Der Trupp, der sie abgibt
    .name = Name des neuen Trupps
    .size = Wie viele Mann gehen
command-troop-merge = Einen Trupp in einen anderen desselben Heeres eingliedern
    .who = Der Trupp, der aufgelöst wird
    .into = Der Trupp, der ihn aufnimmt
command-troop-reinforce = Einen Trupp verstärken. Das hebt auch seine Anfangsstärke
    .who = Der Trupp
    .men = Wie viele eintreffen
command-troop-regroup = Deserteure zu ihrem Trupp zurückholen
    .who = Der Trupp
    .men = Wie viele zurückkehren
command-troop-morale = Einem Trupp einen eigenen Moralwert geben
    .who = Der Trupp
    .value = Seine Moral ohne Helden. Leer: wieder nach Truppenart und Qualität

command-troop-hide = Einen Trupp oder ein ganzes Heer verbergen. Nur die eigene Seite und die SL sehen es
    .who = Ein Trupp oder ein Heer
command-troop-reveal = Einen verborgenen Trupp oder ein verborgenes Heer allen zeigen
    .who = Ein Trupp, oder ein Heer mit allem, was es verbirgt

## The board

board-stage = Tag { $day }, Runde { $round }
board-put-away = { $stage } ist vorbei.
board-empty = Niemand steht im Feld. `/warband troop` stellt einen Trupp auf.
board-routed = geflohen
board-pick-troops = Moralprobe: Trupps wählen
board-pick-event = Jetzt das Ereignis, dann wird gewürfelt
board-button =
    .show = Tafel
    .losses = Verluste eintragen
    .round = Nächste Runde
    .day = Neuer Tag
    .end = Schlacht beenden
board-form =
    .title = Verluste dieser Runde
    .label = Wie viele fallen? Den Rest leer lassen
    .hint = Garde: 8, oder 2W6+10
button-rally-troop = Mit meinem Helden Moral heben
fact-round-began =
    .heading = { board-stage }
fact-day-began = Ereignisse und verlorene Aktionen sind vergessen, und die jetzige Größe ist die neue Anfangsstärke. Heldenproben gelten weiter. Deserteure können noch zurückkehren: `/troop regroup`.
    .heading = Tag { $day } bricht an
error-stale-board = Das gehört zu einer früheren Runde. Die Schlacht steht bei Tag { $day }, Runde { $round }.
error-troop-gone = Einer dieser Trupps steht nicht mehr auf der Tafel. Sie ist jetzt aktuell: Wähle noch einmal.
error-picked-by-another = Diese Trupps hat jemand anderes gewählt. Wähle erst deine, dann das Ereignis.
error-no-losses-entered = In keiner Zeile stand eine Zahl. Schreib sie hinter den Namen: `Garde: 8`.
error-no-such-troop = Zu „{ $line }“ passt kein Trupp dieser Schlacht. Lass die Namen so stehen wie im Formular, einen je Zeile.
error-how-many-fell = In „{ $line }“ finde ich keine Zahl. Schreib, wie viele fallen, etwa `8`, `5+3` oder `2W6+10`, oder nichts.
error-more-lost-than-left = Der Trupp { $troop } hat noch { $size } Mann und kann nicht { $lost } verlieren. Keiner der Verluste wurde eingetragen.
error-nothing-befell = Niemand ist gefallen, und keine Probe steht an. Für eine Probe nenne ein `event` oder lass `lost` weg.
error-no-morale-rules = Das Regelwerk dieser Kampagne kennt keine Moral. Die SL kann mit `/rulebook import` einen Abschnitt `[morale]` ergänzen.

## Troops that change

button-adopt-morale = Moral aus der Liste übernehmen
troop-actions-lost = ⏳ **{ band-actions }**
troop-own-morale = Eigener Moralwert: { $own }. Truppenart und Qualität ergäben { $usual }.
troop-sheet-next = Zum Ändern: `/troop split`, `/troop merge`, `/troop reinforce`, `/troop regroup`, `/troop morale`, `/troop hide`. Kommando teilen: `/warband share`.
fact-troop-split = { $part }: { $men } Mann · { $who }: { $size } Mann
    .heading = Neuer Trupp aus { $who }: { $part }
    .next = `/troop merge` vereint sie wieder.
fact-troops-merged = Mit { $men } mehr sind es { $size } Mann.
    .heading = { $who }: vereint mit { $joined }
merged-morale = { $troop }: Moral { $before } → { $after }
fact-reinforced = Mit { $men } mehr sind es { $size } Mann.
    .heading = { $who }: Verstärkung
fact-regrouped = Mit { $men } mehr sind es wieder { $size } Mann.
    .heading = { $who }: Deserteure kehren zurück
fact-morale-set =
    Moral { $before } → { $morale }, { $own ->
        [yes] unabhängig von
       *[no] wieder nach
    } Truppenart und Qualität.
    .heading = { $who }: Moral { $morale }
fact-morale-differs = { $who }: Die Liste nennt Moral { $stated }, der Trupp hat aber { $morale }.
error-too-few-to-split = Der Trupp { $troop } hat { $size } Mann und kann nicht { $men } abgeben: Mindestens einer muss bleiben. Gib bei `size` weniger an.
error-merges-with-itself = Der Trupp { $troop } kann sich nicht selbst aufnehmen. Nenne bei `into` einen anderen.
error-fearless-stay-apart = Der Trupp { $fearless } würfelt nie auf Moral, { $other } schon. Vereine nur Gleiches mit Gleichem.
error-merge-across-warbands = { $troop } und { $into } gehören zu verschiedenen Heeren. Wähle zwei Trupps desselben Heeres.
error-troop-too-large = Der Trupp { $troop } hätte mehr als { $limit } Mann. Führe sie als zwei Trupps.
error-too-few-deserters = Deserteure des Trupps { $troop } in dieser Schlacht: { $deserted }. { $men } können also nicht zurückkehren. Für frische Leute nimm `/troop reinforce`.
error-has-no-troops = { $warband } hat keinen Trupp. `/warband troop` stellt einen auf.
error-never-tests = Der Trupp { $troop } würfelt nie auf Moral und hat keinen Moralwert. Gib ihm erst bei `kind` eine andere Truppenart.
error-morale-is-that-already = Der Trupp { $troop } hat schon Moral { $morale }. Gib bei `value` einen anderen Wert an.

## Hidden troops: what only their owner and the GMs see

mark-hidden = 🙈 verborgen
board-private = { $stage } · Verborgenes
board-nothing-hidden = Hier ist nichts verborgen.
beyond-heading = 🙈 Mit Verborgenem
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
