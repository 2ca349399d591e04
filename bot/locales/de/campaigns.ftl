## Commands

command-campaign = Die Kampagne dieses Kanals
command-campaign-turn = Kampagnenrunde für pausierende Banden, mit Vorschau (nur SL)
    .warband = Nur für diese Bande
command-campaign-settings = Einstellungen ansehen, oder ändern (nur SL)
    .name = Name der Kampagne
    .language = Sprache öffentlicher Karten
    .gm_role = Wer diese Rolle hat, ist SL
    .no_gm_role = SL-Rolle entfernen, dann zählt nur „Server verwalten“
    .deadline = Stunden, bis die wartende Seite die Vorgabe anwenden darf
    .unseen_undead = Wie Angriffe aus dem Verborgenen und von Untoten auf die Probe wirken
    .hero_bonus = Wie die Boni mehrerer Helden zählen
    .courage_test = Wie die Fluchtprobe gewürfelt wird
    .consent = Ob man einander einmal, für jedes Spiel oder gar nicht zustimmen muss
    .edition = Die DSA-Edition für Proben, sofern ein Held keine eigene hat
    .points = Ligapunkte für Sieg, Unentschieden und Niederlage, etwa 3 1 0
command-campaign-new = Eigene Kampagne für diesen Kanal und seine Threads beginnen (nur SL)
    .name = Ihr Name
command-campaign-move = Eine Kampagne des Servers in diesen Kanal holen (nur SL)
    .name = Name der Kampagne
command-campaign-delete = Die Kampagne dieses Kanals nach Rückfrage endgültig löschen (nur SL)

## Passing a turn

button-pass-turn = Runde ausführen
turn-heading = Eine Kampagnenrunde vergehen lassen?
turn-warband = **{ $warband }**: { $recovering } in Genesung, { $captive } gefangen
turn-skipped = Ausgenommen ist, wer gerade kämpft oder seit der letzten Runde gekämpft hat: { $warbands }.
turn-effects = Genesende setzen ein Spiel weniger aus und würfeln bei Blutvergiftung. Gefangene versuchen auszubrechen. Deine eigene Gelegenheit zur Folter verfällt.
turn-nobody =
    { $fought_count ->
        [0] {""}
       *[other] Eine Schlacht zählt als Kampagnenrunde, und seit der letzten haben gekämpft: { $fought }.
    }{ $fighting_count ->
        [0] {""}
       *[other] {" "}Noch in einer Schlacht: { $fighting }.
    }
    .heading = Diese Runde würde alle auslassen
    .next = Hat eine Bande pausiert, heilt sie mit `/campaign turn warband:`. Zählst du neu, heilt jetzt niemand, und die nächste Runde vergeht für alle, die bis dahin nicht kämpfen.
button-turn-for = Eine Runde für { $warband }
button-turn-afresh = Neu zählen
quiet-turns = Eine Kampagnenrunde vergeht für: { $warbands }.
fact-general-turn =
    { $idle ->
        [0] Jede Bande kämpft gerade oder hat seit der letzten Runde gekämpft.
        [one] Sie vergeht für 1 Bande.
       *[other] Sie vergeht für { $idle } Banden.
    }
    .heading = Kampagnenrunde
fact-turn-passed =
    .heading = { $who }: Eine Kampagnenrunde vergeht
error-turn-in-battle = „{ $warband }“ steht in einer Schlacht, und die zählt als Kampagnenrunde. Beende sie mit `/battle end`.
error-nothing-to-pass = Keine Bande pausiert, also vergeht keine Runde. Eine Schlacht zählt als Kampagnenrunde ihrer Banden: Beende sie mit `/battle end`.
error-turn-already-passed = { $player } hat diese Runde schon ausgeführt. Für eine weitere nimm wieder `/campaign turn`.

## Erasing

button-erase = Endgültig löschen
erase-heading = { $campaign }: wirklich löschen?
erase =
    Das löscht Einstellungen, Banden ({ $warbands }) und Protokolleinträge ({ $entries }) und **lässt sich nicht zurücknehmen**.
    Sichere vorher mit `/campaign export`, wenn du eine Kopie willst.
erased-heading = { $campaign }: gelöscht
erased = { $player } hat die Kampagne als SL gelöscht, samt Banden und Protokoll.
erase-server-wide = ⚠ Die Kampagne läuft in **jedem Kanal**, der keine eigene hat.

## Settings and places

settings-heading = Einstellungen der Kampagne
settings-changed = Einstellungen geändert
settings-same = So war es schon eingestellt.
settings-next = Offene Entscheidungen behalten die Frist auf ihrer Karte.
settings-how = Die SL ändert sie mit den Optionen dieses Befehls. Hausregeln stehen in `/rulebook show`.
settings =
    .name =
        Name: { $value_given ->
            [yes] { $value }
           *[no] noch keiner
        }
    .language =
        Sprache öffentlicher Karten: { $value_given ->
            [yes] { $value }
           *[no] die des Servers
        }
    .gm_role =
        Spielleitung (SL): alle mit „Server verwalten“{ $value_given ->
            [yes] {" "}und { $value }
           *[no] {""}
        }
    .deadline_hours =
        Frist für Entscheidungen: { $value } { $value ->
            [one] Stunde
           *[other] Stunden
        }
    .unseen_undead = Angriffe aus dem Verborgenen und von Untoten: { $value }
    .hero_bonus = Boni mehrerer Helden: { $value }
    .courage_test = Mutprobe: { $value }
    .consent = Schlachten und Berichte: { $value }
    .edition = Edition: { $value }
settings-campaign =
    { $name_given ->
        [yes] { $name }
       *[no] Ohne Namen
    }: { $channel_given ->
        [yes] { $channel }
       *[no] alle anderen Kanäle
    }
fact-campaign-hidden =
    ⚠ Das verdeckt hier { $name_given ->
        [yes] „{ $name }“
       *[no] die Kampagne des Servers
    } (Banden: { $warbands }). Sie bleibt erhalten und läuft in jedem Kanal ohne eigene Kampagne weiter. Um sie hier zurückzubekommen, lösche die neue mit `/campaign delete`, oder verlege sie mit `/campaign move`.
fact-campaign-placed = Gespielt wird in { $channel } und den Threads dort. Andere Kanäle behalten ihre eigenen Banden.
    .heading =
        { $new ->
            [yes] Neue Kampagne
           *[no] Kampagne umgezogen
        }: { $name }
    .next = `/warband status` zeigt die Kampagne, `/campaign settings` ihre Regeln.
consent-once = einmal
consent-trust = Vertrauen
consent-ask = erst fragen
edition-dsa4 = DSA 4.1
edition-dsa5 = DSA 5

## Refusals

error-channel-taken = Dieser Kanal hat schon eine eigene Kampagne: { $name }. Nimm einen anderen Kanal.
error-campaign-name-taken = Auf diesem Server gibt es schon eine Kampagne „{ $name }“. Wähle einen anderen Namen oder hol sie mit `/campaign move` hierher.
error-too-many-campaigns = Ein Server fasst höchstens { $limit } Kampagnen. Lösche erst eine mit `/campaign delete`.
error-unknown-campaign =
    Auf diesem Server gibt es keine Kampagne „{ $name }“. { $known_count ->
        [0] `/campaign new` beginnt eine.
       *[other] Es gibt: { $known }.
    }
error-no-campaign-here = Dieser Kanal hat noch keine Kampagne. Sie beginnt mit dem ersten `/warband create`.
