### What a row of a rulebook's table does, before it is rolled and after.

## What a row does

row =
    .nothing = keine Folgen
    .miss = Spiele aussetzen: { $amount }
    .xp = EP +{ $amount }
    .spend = kostet { $amount } EP
    .pay = kostet { $amount } { $money }
    .coins = { $money } +{ $amount }
    .better = { $stat } um { $steps } besser
    .worse = { $stat } um { $steps } schlechter
    .lose-gear = alle Ausrüstung geht verloren
    .value = Wert { $value }
    .role = neue Rolle: { $role }
    .note = „{ $note }“
    .fate =
        { $fate ->
            [dead] Tod
            [retired] Ruhestand
           *[captive] Gefangenschaft
        }
    .choose =
        { $by_key ->
            [opponent] die Gegenseite wählt: { $options }
           *[owner] zur Wahl: { $options }
        }
    .skill =
        { $skill ->
            [pick] eine Fähigkeit nach Wahl
           *[random] eine zufällige Fähigkeit
        }
    .roll =
        { $times_given ->
            [yes] { $times }× auf der Tabelle { $table }
           *[no] ein Wurf auf der Tabelle { $table }
        }
    .ignoring = ohne { $results }
    .limit = höchstens { $limit }×, dann { $then }
    .reroll = ein neuer Wurf
    .result = Ergebnis { $result }
    .money = Münzen
    .gain = erhält { $things }
    .lose = verliert { $things }
trait-old_wound = vor jedem Spiel ein W6, bei 1 aussetzen
trait-blood_poisoning = in jedem verpassten Spiel ein W6, bei 1 Tod
trait-hatred = hasst einen Feind
trait-scars = Feinde in Kontakt haben Mut −1
trait-amputation = ein Arm geht verloren

## What a row did

did =
    .heading =
        { $id ->
           *[other] { $name }
        }
    .misses =
        setzt { $games } { $games ->
            [one] Spiel
           *[other] Spiele
        } aus
    .poisoned = { did.misses }. W6 pro Spiel: Eine 1 bedeutet den Tod
    .amputated =
        der { $side ->
            [right] rechte
           *[left] linke
        } Arm wird amputiert; keine Zweihand- oder Fernwaffen
    .hatred = hasst { $whom } (beim Anstürmen zählt in der ersten Runde der bessere von zwei Würfeln)
    .foe-of = { $soldier } (Bande „{ $warband }“)
    .rolls =
        { $rolls ->
            [one] ein weiterer Wurf
           *[other] { $rolls } weitere Würfe
        }
    .outranked =
        { $captive ->
            [yes] keine Gefangenschaft
           *[no] kein Ruhestand
        }, denn das schlimmere Ende zählt
    .unnamed-skill = eine Fähigkeit, einzutragen mit `/warband edit who:… skills:+…`
    .passing-wound = Vorübergehende Wunde
    .gear-lost = Ausrüstung verloren: { $gear }.
    .overkill-unused =
        Overkill { $overkill } zählt nicht: { $given ->
            [yes] Die Angabe `row` ist endgültig.
           *[no] Dieses Regelwerk kennt keinen.
        }
void-ignored = gilt hier nicht und wird neu gewürfelt
void-limit = kam schon zu oft
void-maxed = hier ist nichts mehr zu holen
void-unpaid = nicht bezahlbar
void-endless = Nach 100 Würfen abgebrochen.
draw-subject = { $name }, { $table }
draw-for-warband = Für eine ganze Bande werden nur Münzen und Dinge verbucht.
fact-earned-nothing = { $who } war nicht auf dem Feld und bekommt dafür nichts.
quick-table = Nichts gespeichert. Mit `who` wirkt der Wurf auf eine Figur.
