### A battle by post: turns, fights, the map and standing orders.

## Commands

command-turn = Deinen ganzen Zug im Fernspiel spielen, in einem Formular
    .warband = Deine Bande, falls mehrere in Schlachten stehen
command-move = Einen Soldaten oder Trupp auf der Karte bewegen, oder aus dem Nahkampf
    .who = Der Soldat oder Trupp
    .to = Ein Feld, etwa C4, oder: weg
command-orders = Neuwürfe, Verschiebungen und Fluchtproben sofort von mir erledigen lassen
    .choices = Leer: zeigt, was gerade gilt
command-wound = Wunden von Hand eintragen. Wer keine mehr hat, fällt
    .who = Der verwundete Soldat
    .wounds = Wie viele, falls nicht 1. Minus gibt sie zurück
command-battle-map = Der Schlacht eine Karte aus Feldern geben, oder sie ändern
    .size = Spalten und Zeilen, etwa 16x12. Bis 52x52
    .scale = Die Länge eines Feldes, etwa 5 cm
    .file = Ein Bild des Geländes, das unter den Feldern liegt
    .warband = Eine beteiligte Bande. Leer: die Schlacht in diesem Kanal
command-odds-attack = Die Chancen eines Nahkampfs oder Schusses
    .private = Nur du siehst die Antwort
    .by = Wer angreift, auch mehrere: Ugo, Vico
    .target = Das Ziel
    .cover = Das Ziel des Schusses ist in Deckung

## Turns

button-by-post = Als Fernspiel spielen
by-post-heading = Fernspiel
by-post-next = Jeder Zug ist ein Formular: `/turn`. Für eine Karte: `/battle map`.
begin-rolls =
    { $again ->
        [yes] Gleichstand, noch einmal
       *[no] Wer beginnt
    }: { $rolls }
begin-roll =
    { $side } 🎲 { $die }{ $tactics ->
        [yes] {" "}+ 1
       *[no] {""}
    }
fact-first-turn-settled = Der erste Zug geht an **{ $who }**.
question-turn = { $decider }: Zug { $number } für { $subject }
stakes-deploy = Gib jedem ein Feld, etwa `Bruno C4`.
stakes-first-turn = Diese Wahl hast du durch Folter gewonnen.
button-play-turn =
    { $placing ->
        [yes] Aufstellen
       *[no] Zug spielen
    }
button-end-turn =
    { $placing ->
        [yes] Aufstellung beenden
       *[no] Zug beenden
    }
turn-form =
    .title =
        { $placing ->
            [yes] Aufstellung
           *[no] Zug { $number }
        }
    .label =
        { $placing ->
            [yes] Ein Feld hinter jeden Namen: Bruno C4
           *[no]
                { $mapped ->
                    [yes] Je Zeile, etwa: Tano D5 greift Pino an
                   *[no] Je Zeile, etwa: Tano greift Pino an
                }
        }
    .placeholder = Eine Zeile für jeden: Vico schießt auf Meo
    .story = Deine Erzählung (bleibt in der Chronik)
    .story-hint = Freiwillig. /privacy löscht sie
fact-turn-ended =
    .heading =
        { $who }: { $number ->
            [0] Aufstellung
           *[other] Zug { $number }
        }{ $skipped ->
            [yes] {" "}übersprungen
           *[no] {""}
        }
fact-line-skipped =
    Die Zeile für { $who } entfällt: { $fallen_given ->
        [yes] { $fallen } war schon gefallen.
       *[no] Der Kampf war schon vorbei.
    }
story-by = ✍ { $player }:
chronicle-last-turn =
    { $over ->
        [yes] Das Ende
       *[no] Der laufende Zug
    }
request-end = { $decider }: die Schlacht beenden?
    .stakes =
        „{ $by }“ bittet darum, { $winner_given ->
            [yes] mit einem Sieg für „{ $winner }“.
           *[no]
                { $draw ->
                    [yes] als Unentschieden.
                   *[no] noch ohne Ergebnis.
                }
        }
    .confirm = Beenden
    .cancel = Weiterkämpfen

## What a player has missed

recap = Seit deinem letzten Zug:
    .melees = Nahkampf: { $list }
    .shots = Schüsse: { $list }
    .moves = Bewegt: { $list }
recap-more = { $count } frühere Ereignisse: `/log`
recap-melee = { $by } ⚔ { $target }
recap-shot = { $by } → { $target }
recap-fell =
    {""}**{ $soldier } fiel**{ $by_given ->
        [yes] {" "}durch { $by }
       *[no] {""}
    }{ $result_given ->
        [yes] : { $result }
       *[no] {""}
    }
recap-held = Fluchtprobe bestanden: { $warband }
recap-routed = **Geflohen: { $warband }**
recap-skipped = Ein Zug wurde übersprungen: { $warband }

## Fights

fight-heading =
    { $attackers } { $attackers_count ->
        [one] greift
       *[other] greifen
    } { $target } an
shot-heading = { $by } schießt auf { $target }
parting-heading = Letzte Hiebe gegen { $soldier }
fight-axe =
    Axt 🎲 { $die }: { $breaks ->
        [yes] **Der Schild von { $target } bricht**
       *[no] Der Schild hält
    }
fight-aim =
    Schuss 🎲 { $die }, braucht { $needs }+: { $hits ->
        [yes] Treffer
       *[no] **daneben**
    }
duel = Zweikampf 🎲 { $rolls }
duel-roll =
    { $soldier } { $dice }{ $edges_count ->
        [0] {""}
       *[other] {" "}({ $edges })
    }
duel-tie = Gleichstand: Nahkampf { $ours } gegen { $theirs }
duel-tie-die = Gleichstand, auch im Nahkampf 🎲 { $die }
strike =
    { $by } → { $target } 🎲 { $dice }: { $taken ->
        [0] keine Wunde
        [one] 1 Wunde
       *[other] { $taken } Wunden
    }
strike-needs = -# Braucht { $needs }+: { $terms }
strike-terms =
    Stärke { $strength }, Verteidigung { $defence }{ $edges_count ->
        [0] {""}
       *[other] {" "}({ $edges })
    }
strike-save =
    { $die } ({ $skill } { $save }{ $saved ->
        [yes] , gerettet
       *[no] {""}
    })
edge-weapon_master = Waffenmeister
edge-hatred = Hass
edge-seasoned_fighter = ein Würfel weniger: erfahrener Kämpfer
edge-cavalry = gegen Reiter
edge-tough = zäh
edge-shield = Schild
edge-cover = Deckung
edge-marksman = Scharfschütze: keine Deckung
wounds-left = { $soldier }: noch { $left } von { $full } Wunden
wound-overkill = Überschaden { $overkill }
wound-entered =
    ✋ { $taken } { $taken ->
        [one] Wunde
       *[other] Wunden
    }{ $back ->
        [yes] {" "}zurückgegeben
       *[no]
            { $by_given ->
                [yes] {" "}durch { $by }
               *[no] {""}
            }
    }
odds-attack = Chancen: { $fight }
odds-falls = { $soldier } fällt
odds-wounded = { $soldier } wird nur verwundet
odds-wins-duel = Der Angriff gewinnt den Zweikampf: { $chance }
odds-hits = Der Schuss trifft: { $chance }
odds-shield-breaks = Der Schild bricht: { $chance }
odds-duel-dice = Kampfwürfel für { $soldier }: { $count } ({ $edges })
odds-strike =
    { $by } verwundet auf { $needs }+: { $terms }{ $save_given ->
        [yes] , dann Rettungswurf 6+
       *[no] {""}
    }

## The board and the map

board-awaited =
    ⏳ **{ $warband }**: { $step ->
        [deploy] Aufstellung
        [first_turn] wählt, wer beginnt
       *[turn] Zug { $number }
    }, Fristende { $due }
board-wounds = ♥ { $left }/{ $full }
board-contact = ⚔ { $enemies }
board-shield-broken = Schild zerbrochen
board-moved = ✓ bewegt
board-fought = ✓ fertig
board-lost = Ausgefallen: { $soldiers }
board-over = Die Schlacht ist vorbei.
map-heading = Eine Karte von { $columns } × { $rows }
map-laid =
    { $scale_given ->
        [yes] Ein Feld misst { $scale }.
       *[no] {""}
    }{ $terrain ->
        [yes] {" "}Das Gelände ist neu.
       *[no] {""}
    }
map-next = `/move` stellt einen Soldaten oder Trupp auf ein Feld.
map-alt = Eine Karte von { $columns } mal { $rows } Feldern.
move =
    { $who } { $start_given ->
        [yes] { $start } → { $end }
       *[no] → { $end }
    }
move-away = { $who } zieht weg
move-pace = { $cause }: { $change }
distance =
    { $amount } { $unit_given ->
        [yes] { $unit }
       *[no]
            { $amount ->
                [one] Feld
               *[other] Felder
            }
    }
fact-losses-rolled = Verluste für { $who }: { $expression } 🎲 { $dice } = { $total }

## Standing orders

choices-ask = Frag mich
choices-best = Wähl das Beste für mich
orders-heading = Dein Dauerbefehl
orders-state =
    { $choices_key ->
        [best] Ich entscheide deine Neuwürfe und Verschiebungen nach den besten Chancen und würfle deine Fluchtproben. Steigerungen, Folter und Lösegeld warten weiter auf dich.
       *[ask] Jede Entscheidung wartet auf dich.
    }
fact-orders-given =
    { orders-state }
    .heading = Dauerbefehl von { $player }
button-orders =
    { $choices_key ->
        [best] Immer für mich wählen
       *[ask] Wieder fragen
    }
order-followed = 📜 Dauerbefehl von { $player } für { $who }: { choice }.

## Refusals: turns

error-already-by-post = Diese Schlacht ist schon ein Fernspiel. `/turn` spielt deinen Zug.
error-too-late-for-post = Es ist schon jemand gefallen oder geflohen. Diese Schlacht kann kein Fernspiel mehr werden.
error-not-by-post = „{ $warband }“ steht in keinem Fernspiel. Beginne eines mit `/battle start` und `by_post`.
error-not-your-turn =
    { $placing ->
        [yes] Die Schlacht wartet auf die Aufstellung von { $awaited }.
       *[no] Die Schlacht wartet auf { $awaited }.
    } Du wirst angepingt, wenn „{ $warband }“ dran ist.
error-deploy-first = „{ $warband }“ muss sich erst aufstellen, mit `/turn` oder `/move`.
error-rout-test-first = „{ $warband }“ schuldet eine Fluchtprobe und spielt erst danach weiter: `/rout`.
error-turn-over = Dieses Formular galt einem früheren Zug. Sieh auf die Tafel und sende es neu, wenn es noch passt.
error-by-hand-by-post =
    { $takes_wounds ->
        [yes] „{ $warband }“ steht in einem Fernspiel. Trag Wunden mit `/wound` ein: Würfel und Verletzungen trägt nur die SL von Hand ein.
       *[no] „{ $warband }“ steht in einem Fernspiel, dort würfle ich alles. Nur die SL trägt Würfel, Wunden, Verletzungen oder solche Korrekturen von Hand ein.
    }
error-soldiers-fixed = „{ $warband }“ steht in einem Fernspiel, dort kämpfen alle so, wie sie angetreten sind. Bis zum Ende ändert oder verbirgt sie nur die SL.
error-end-needs-all-sides = Ein Fernspiel endet durch Flucht, durch die SL oder wenn alle zustimmen. Frag „{ $warband }“ mit `/battle end`.
error-unreadable-turn-line = Das kann ich nicht lesen. Schreib etwa `Bruno C4`, `Tano D5 greift Pino an` oder `Vico schießt auf Meo in Deckung`.
error-not-on-this-side =
    „{ $name }“ ist { $own ->
        [yes] niemand von deinen Leuten, auch kein Feld oder Verb, das ich kenne
       *[no] kein Gegner in dieser Schlacht
    }.{ $near_count ->
        [0] {""}
       *[other] {" "}Meinst du { $near }?
    }
error-unknown-weapon = „{ $name }“ ist keine Waffe, die ich kenne, und niemand von deinen Leuten trägt so etwas.
error-no-target-named = Das Ziel fehlt, wie in `Tano greift Pino an`.
error-one-target-a-line = Ein Angriff hat ein Ziel. Gib jedem Angriff eine eigene Zeile.
error-troops-do-not-fight = „{ $troop }“ ist ein Trupp, und Trupps kämpfen nicht mit Würfeln. Ihre Verluste nimmt die Tafel an.

## Refusals: fights

error-no-fight-rules = Dieses Regelwerk hat keinen Kampf: In `uses` fehlt `fight`, oder es fehlen die Werte des Standards. Würfelt selbst und tragt Wunden mit `/wound` ein.
error-not-an-enemy = { $soldier } und { $target } sind keine Gegner im selben Fernspiel.
error-attacks-unseen = „{ $warband }“ ist verborgen und greift erst nach `/troop reveal` an.
error-has-fled = { $soldier } ist vom Feld geflohen.
error-one-shooter-a-line = Jeder Schuss ist ein eigener Angriff. Nenne nur einen Schützen.
error-too-many-attackers = Höchstens { $limit } können einen Soldaten zusammen angreifen.
error-nothing-to-shoot-with = { $soldier } braucht zum Schießen Bogen, Armbrust oder Arkebuse.
error-not-carried = In der Ausrüstung von { $soldier } fehlt: { $weapon }.
error-weapon-banned =
    { $ban_key ->
        [one_arm] Mit einem Arm führt { $soldier } weder Zweihand- noch Fernwaffen.
       *[cannot_shoot] Der Fernkampf von { $soldier } ist schlechter als 6+.
    }
error-cover-in-melee = Deckung zählt nur gegen einen Schuss. Lass sie weg, oder schieß.
error-has-fought = { $soldier } hat in diesem Zug schon angegriffen, den Nahkampf verlassen oder die Karte betreten.
error-shoots-in-contact = { $soldier } steht im Nahkampf mit { $enemy } und kann nicht schießen.
error-reloading =
    { $soldier } hat im letzten Zug gefeuert und lädt nach{ $fast ->
        [yes] . Schnellladen hilft nur im Stehen.
       *[no] .
    }
error-not-placed = { $soldier } steht noch nicht auf der Karte. Nenne erst ein Feld.
error-not-adjacent = { $soldier } ({ $square }) steht nicht neben { $target } ({ $target_square }).
error-not-wounded = { $soldier } hat keine Wunde, die ich zurückgeben könnte.
error-no-wounds-named = 0 Wunden ändern nichts. Nenne die Zahl, oder mit Minus, wie viele zurückkommen.

## Refusals: the map

error-no-map = Diese Schlacht hat keine Karte. `/battle map` gibt ihr eine.
error-not-a-square = „{ $typed }“ ist kein Feld. Schreib etwa `C4`, oder `weg`, um den Nahkampf zu verlassen.
error-no-square-named = Nenne ein Feld für { $who }. Nur Soldaten in einem Fernspiel stehen im Nahkampf.
error-off-the-map = { $square } liegt nicht auf der Karte. Sie reicht von A1 bis { $last }.
error-already-there = { $who } steht schon auf { $square }.
error-has-moved =
    { $fought ->
        [yes] { $soldier } hat in diesem Zug angegriffen, und die Bewegung kommt davor.
       *[no] { $soldier } hat sich in diesem Zug schon bewegt.
    }
error-map-fixed = Das Fernspiel hat begonnen. Nur die SL legt jetzt eine Karte an oder ändert Größe und Maßstab.
error-map-too-small = Jemand stünde außerhalb einer so kleinen Karte und muss erst umziehen.
error-unreadable-size = Die Größe „{ $typed }“ kann ich nicht lesen. Schreib Spalten und Zeilen, etwa `16x12`.
error-unreadable-scale = Den Maßstab „{ $typed }“ kann ich nicht lesen. Schreib die Länge eines Feldes, etwa `5 cm`.
