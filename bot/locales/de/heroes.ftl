## Commands

command-rally = Ein Held im Trupp versucht, die Moral zu heben
    .private = Geheim würfeln: Nur die eigene Seite und die SL sehen die Würfel
    .modifier = DSA 4.1: plus erschwert. DSA 5: plus erleichtert
    .who = Der Trupp
    .result = Statt zu würfeln: die TaP*, QS 3, misslungen, Patzer, verlässt
command-hero = Eigenschaften und Talente deines Helden, für /check und /rally
command-hero-import = Einen Helden aus der Helden-Software, Optolith oder Dark Aid einlesen oder aktualisieren
    .file = Das XML der Helden-Software, das JSON von Optolith oder die TDC von Dark Aid
    .name = Ein anderer Name, oder welcher von mehreren Helden der Datei
    .owner = Wer den Helden spielt, wenn nicht du (nur SL)
command-hero-set = Werte eines Helden eintippen. Ein neuer Name legt einen neuen Helden an
    .values = Etwa MU 14 KL 12, Klettern 7, Odem (KL/IN/IN) 5
    .name = Der Held, wenn nicht dein aktueller
    .edition = Die Edition des Helden, wenn nicht die der Kampagne
    .owner = Wer den Helden spielt, wenn nicht du (nur SL)
command-hero-show = Die Werte eines Helden, und wer sonst dabei ist
    .name = Der Held, wenn nicht dein aktueller
command-hero-play = Wählen, welchen deiner Helden /check und /rally nehmen
    .name = Der Held
command-hero-remove = Einen Helden löschen
    .name = Der Held
command-check = Probe auf ein Talent, einen Zauber oder eine Eigenschaft deines Helden
    .talent = Der Name, etwa Sinnenschärfe oder MU
    .modifier = DSA 4.1: plus erschwert. DSA 5: plus erleichtert
    .hero = Der Held, wenn nicht dein aktueller
    .everyone = Diese Probe von allen Helden verlangen (nur SL)
    .private = Nur du siehst das Ergebnis. Mit everyone: wer würfelt, und die SL

## Rallies

rally-heading =
    { $verdict_key ->
        [success] { $troop }: { $hero } hebt die Moral
        [botch] { $troop }: { $hero } patzt
       *[failure] { $troop }: { $hero } kann die Moral nicht heben
    }
rally-morale =
    Moral { $before } → { $after }, { $verdict_key ->
        [success] solange { $hero } im Trupp bleibt.
       *[other] für den Rest der Schlacht.
    }
rally-entered =
    ✋ Am Tisch gewürfelt: { $verdict }{ $verdict_key ->
        [success] , { $points } TaP\*
       *[other] {""}
    }
rally-next = Den Trupp wieder verlassen: `/rally who:{ $troop } hero:{ $hero } result:verlässt`
check-values = { $attributes }, TaW { $skill }
check-result =
    { $verdict_key ->
        [success] gelungen mit { $points } TaP\*
        [failure] misslungen
       *[other] { $verdict }
    }
successes =
    { $count } { $count ->
        [one] Erfolg
       *[other] Erfolge
    }
rally-claimed = { $asker } hat am Tisch gewürfelt: { $rolled }.
fact-hero-left = Moral { $before } → { $after }
    .heading = { $who }: { $hero } verlässt den Trupp
fact-rally-asked = { $player } möchte { $who } Mut machen.
    .heading = Warten auf { $owner }
request-rally = { $decider }: Darf { $asker } { $subject } Mut machen?
    .stakes =
        Ein Fehlschlag kostet Moral.
        { accepting-lasts }

## Checks

error-cannot-be-tried = Um { $harder } erschwert sinkt eine Eigenschaft von { $attribute } unter 1, also ist die Probe in DSA 5 nicht möglich. Dort erleichtert ein Plus in `modifier`, und ein Minus erschwert.
check-values-dsa5 = { $attributes }, FW { $skill }
check-quality = gelungen mit QS { $quality } ({ $points } FP)
attribute-result =
    { $critical ->
        [yes] kritischer Erfolg
       *[no] { $verdict }
    }
attribute-confirmed = { $die }, Prüfwurf { $again }
rally-entered-quality = ✋ Am Tisch gewürfelt: QS { $quality }, gezählt als { $points } FP

## A check from everyone

summons-heading = Probe für alle: { $talent }
summons-waiting = Noch offen: { $heroes }
summons-nobody = Noch hat niemand einen Helden. `/hero import` oder `/hero set` legt einen an.
summons-secret = Dein Ergebnis sehen nur du und die SL.
button-check = Für meinen Helden würfeln
button-checked = Ergebnisse (SL)

## Heroes

hero-saved = { $hero } ist bereit
    .next = Würfle mit `/check` oder `/rally`. `/hero show` zeigt alle Werte.
hero-of = gehört { $player }
hero-played-by = gespielt von { $player }
hero-with-player = { $hero } ({ $player })
hero-talents-read = Gelesene Talente: { $count }
hero-talents-kept = Von vorher behalten: { $talents }
hero-spells-left-out = Ausgelassene Zauber und Liturgien: { $count }. In der Datei stehen ihre Proben nicht. Trag sie so nach: `/hero set values:Odem (KL/IN/IN) 5`.
hero-remembered = Werte aus früheren Proben im Trupp. Mit `/hero play` übernimmst du sie.
hero-none = Dein Held
hero-others = Weitere Helden: { $heroes }
hero-show-next = `/check` würfelt, `/hero set` ändert einen Wert. `/hero play` wechselt den Helden, `/hero remove` löscht einen.
fact-hero-chosen = `/check` und `/rally` nehmen jetzt von selbst diese Werte.
    .heading = { $player } spielt { $hero }
fact-hero-removed = `/undo` holt die Werte zurück.
    .heading = Gelöscht: { $hero }

## Refusals: heroes and checks

hero-near =
    { $near_count ->
        [0] {""}
       *[other] {" "}Am ähnlichsten: { $near }.
    }
hero-how-to = Du hast noch keinen Helden. Hol ihn mit `/hero import` aus der Helden-Software, Optolith oder Dark Aid, oder tippe die Werte: `/hero set values:MU 14 KL 12 IN 13 CH 13 Kriegskunst 8`.
error-no-hero-yet =
    { hero-how-to }
    Die SL kann mit `everyone` alle Helden zur Probe aufrufen.
error-no-such-hero = Niemand heißt hier „{ $typed }“.{ hero-near } `/hero show` zeigt alle Helden.
error-not-your-hero = { $hero } gehört { $player }, also darf das nur { $player } oder die SL. Nimm für einen eigenen Helden einen anderen Namen.
error-too-many-heroes = Eine Kampagne fasst { $limit } Helden. Schaff Platz mit `/hero remove`.
error-too-many-own-heroes = Pro Person sind { $limit } Helden erlaubt. Schaff Platz mit `/hero remove` oder frag die SL.
error-too-many-talents = Ein Held kann { $limit } Talente und Zauber haben. Tippe die nötigen mit `/hero set` für einen neuen Helden.
error-no-hero-values = Gib Werte an, etwa `/hero set values:MU 14 KL 12 Klettern 7`.
error-unreadable-values = Ab „{ $typed }“ kann ich die Werte nicht lesen. Setz jeden Namen vor seine Zahl, etwa `MU 14 KL 12, Klettern 7`.
error-unknown-talent = Die Eigenschaften für „{ $talent }“ kenne ich in dieser Edition nicht.{ hero-near } Bei Zaubern und anderen Talenten schreib sie dazu, etwa `Odem (KL/IN/IN) 5`.
error-lacks-talent = { $hero } hat keinen Wert in „{ $talent }“.{ hero-near } `/hero set` trägt ihn nach.
error-lacks-attribute = { $hero } hat keinen Wert in { $attribute }. Trag ihn so nach: `/hero set values:{ $attribute } 12`.
error-open-talent = Die Eigenschaften für { $talent } hängen von der Anwendung ab. Nenne die drei mit `/hero set`, wie in `Attributo (KL/CH/KK) { $value }`.
error-combat-talent = { $talent } ist ein Kampftalent, und Kämpfe überlasse ich euch. `/roll dice:1w20` würfelt Attacke oder Parade.
error-nobody-has-talent = „{ $talent }“ nennt kein Talent und keine Eigenschaft eindeutig.{ hero-near } Wähle einen der Vorschläge.
error-already-checked = { $hero } hat für diesen Aufruf schon gewürfelt. `/check` würfelt eine neue Probe.
error-no-hero-file = In dieser Datei steht kein Held. Schick das XML der Helden-Software, das JSON von Optolith oder die TDC von Dark Aid, oder tippe die Werte mit `/hero set`.
error-hero-file-too-large = Die Datei ist größer als die erlaubten { $limit_mb } MB. Exportiere den Helden ohne Porträt.
error-hero-file-lacks = In der Datei fehlt ein lesbarer Wert für „{ $what }“. Exportiere den Helden noch einmal, oder tippe die Werte mit `/hero set`.
error-not-in-hero-file = In der Datei steht „{ $typed }“ nicht, nur { $names }. Ohne `name` lese ich alle ein.
error-no-rallies = Im Regelwerk dieser Kampagne heben Helden keine Moral. Die SL kann mit `/rulebook import` in `uses` das Wort `rally` ergänzen.
error-one-attempt-each = Du hast es beim Trupp „{ $troop }“ in dieser Schlacht schon versucht, als { $hero }. Mehr Versuche hat nur, wer den Trupp führt, und die SL.
error-rally-for-the-enemy = Der Trupp „{ $troop }“ kämpft gegen deine Seite. Seine Moral heben nur Helden seiner Seite, wer ihn führt, und die SL.
error-anothers-hero-stays = { $hero } steht für jemand anderen in einem Trupp. Abziehen darf nur diese Person, wer den Trupp führt, oder die SL.
error-hero-unknown = Die Werte von { $hero } für { $talent } ({ $attributes }) kenne ich noch nicht. Gib sie an, etwa `attributes:14/12/13 skill:8`, oder trag das Ergebnis in `result` ein. `/hero import` liest einen ganzen Helden ein.
error-odds-need-values = Die Werte von { $hero } für { $talent } kenne ich nicht. Gib sie an, etwa `attributes:14/12/13 skill:8`, oder lies mit `/hero import` einen Helden ein.

## Refusals: rallies

error-undead-cannot-rally = Der Trupp „{ $troop }“ ist untot: Er legt keine Moralproben ab, und seine Moral lässt sich nicht heben.
error-nobody-to-rally = Vom Trupp „{ $troop }“ ist niemand mehr übrig.
error-already-rallied = { $hero } hat es beim Trupp „{ $troop }“ in dieser Schlacht schon versucht. Andere dürfen noch.
error-hero-not-there = { $hero } ist nicht im Trupp „{ $troop }“. `/warband status` zeigt zu jedem Trupp, wer dabei ist.
error-three-attributes = „{ $typed }“ sind keine drei Eigenschaften. Tippe sie so: `14/12/13`.
