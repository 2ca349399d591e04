# A rulebook in words.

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
trait-old_wound = vor jedem Spiel ein W6, bei 1 aussetzen
trait-blood_poisoning = in jedem verpassten Spiel ein W6, bei 1 Tod
trait-hatred = hasst einen Feind
trait-scars = Feinde in Kontakt haben Mut −1
trait-amputation = ein Arm geht verloren

## The rest of a rulebook

outline =
    .stats = Werte
    .roles = Rollen
    .skills = Fähigkeiten
    .battle = In und nach der Schlacht
    .money = Geld
    .prices = Preise
    .counts-as = Ausrüstung, die als andere zählt
    .morale = Moral
    .events = Moralereignisse (Plus erschwert)
    .bands = Misslungene Moralproben nach Abstand
outline-table =
    .dice = Würfel
    .none = keine
    .if-maxed = Wenn ein Eintrag nichts bringt
    .owner = die eigene Seite wählt einen anderen
    .opponent = die Gegenseite wählt einen anderen
outline-stat =
    .range = beginnt bei { $start }, von { $min } bis { $max }
    .at-zero = bei 0: { $fate }
outline-role =
    .default = Vorgabe
    .leads = führt an
    .torturable = kann gefoltert werden
    .injury = nach Ausfall: { $table }
    .every = { $table } alle { $steps } EP
    .at = { $table } bei { $steps } EP
    .on-request = { $table } mit `/warband advance`
    .survive = { $count } EP fürs Überleben
    .takedown = { $count } EP fürs Ausschalten
    .win = { $count } EP für einen Sieg
    .price = Preis { $count }
    .upkeep = Unterhalt { $count }
    .rating = Wertung { $count }
outline-uses = Eingebaute Regeln
built-in-sword = Schwert
built-in-mace = Streitkolben
built-in-overkill = Overkill
built-in-weapons = `/attack`
built-in-escape = Ausbruch
built-in-torture = Folter
built-in-rally = `/rally`
outline-salvage = Ausrüstung wird geborgen
    .on = nach { $fate } bei { $needs }+
outline-rout = Fluchtprobe
    .due = ab { $percent } % Verlusten
    .again =
        { $again ->
            [on_request] dann auf Wunsch
           *[each_loss] dann bei jedem Verlust
        }
    .test =
        { $test ->
            [under_stat] { $dice } ≤ { $stat }
            [plus_losses] { $dice } + Verluste ≤ Aufgestellte
           *[plus_stat] { $dice } + { $stat } ≥ { $needs }
        }
outline-money =
    .name = Name
    .start = Zur Gründung
    .income = Pro Schlacht
    .income-win = Dazu für einen Sieg
    .rating = Wertung
    .per-xp = { $points } pro EP
    .add-value = dazu Preise und Wert
outline-morale =
    .kinds = Arten
    .qualities = Qualitäten
    .never = nie eine Probe
    .below = von selbst unter { $percent } %
    .actions = verlorene Aktionen: { $count }
    .desert = { $percent } % desertieren
    .retest = neue Probe, um { $easier } leichter
