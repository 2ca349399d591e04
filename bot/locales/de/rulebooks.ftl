## Commands

command-rulebook = Die Regeln der Kampagne: Hausregeln oder ein anderes Spiel
command-rulebook-import = Regeln per Datei oder Formular ändern (nur SL)
    .file = Eine TOML-Datei. Leer: Text eingeben
command-rulebook-export = Das Regelwerk als Datei holen
command-rulebook-show = Die Tabellen und ihre Abweichungen vom Standard
    .table = Nur diese Tabelle

command-rulebook-roll = Auf einer beliebigen Tabelle des Regelwerks würfeln
    .table = Welche Tabelle
    .who = Wirkt auf diese Figur, oder auf die Münzen dieser Bande
    .rolled = Würfel vom Spieltisch, der Reihe nach. Ein W66 sind zwei: 3 5

## A rulebook in words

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
    .holdings = Besitz
outline-table =
    .dice = Würfel
    .none = keine
    .if-maxed = Wenn ein Eintrag nichts bringt
    .owner = die eigene Seite wählt einen anderen
    .opponent = die Gegenseite wählt einen anderen
    .by = Richtet sich nach
outline-pool =
    ein { $die } je { $roles_count ->
        [0] Mitglied
       *[other] { $roles }
    } auf den Beinen
    .win = { $count } mehr für einen Sieg
    .keep = die höchsten { $count } zählen
    .matches = Pasch: { $table }
outline-ware =
    .rare = selten { $rare }+
    .sells = bringt { $coins }
outline-holding = Einkommen { $income }
outline-after-battle = Nach jeder Schlacht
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
    .limit = höchstens { $count }
    .xp = beginnt mit { $count } EP
    .gear = bringt mit: { $gear }
    .skills =
        { $lists_count ->
            [0] keine Fähigkeiten
           *[other] Fähigkeiten aus { $lists }
        }
    .together = eine Gruppe steigert gemeinsam
    .stat =
        { $stat } { $start }{ $best_given ->
            [yes] {" "}(bis { $best })
           *[no] {""}
        }
outline-uses = Eingebaute Regeln
built-in-sword = Schwert
built-in-mace = Streitkolben
built-in-overkill = Overkill
built-in-weapons = `/attack`
built-in-fight = Kämpfe im Fernspiel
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
    .trade = Handel
    .sell = Verkauf zu { $percent } %
    .newcomer = Neue in einer Gruppe kosten { $coins } mehr pro EP
    .ask = Unbezahlte setzen aus bis zur Zahlung oder Entlassung
outline-morale =
    .kinds = Arten
    .qualities = Qualitäten
    .never = nie eine Probe
    .below = von selbst unter { $percent } %
    .actions = verlorene Aktionen: { $count }
    .desert = { $percent } % desertieren
    .retest = neue Probe, um { $easier } leichter

## Importing, exporting and showing

rulebook-standard = Standardregeln
rulebook-unnamed = Hausregeln
rulebook-form =
    .title = Hausregeln
    .label = Was vom Standard abweicht, als TOML
    .placeholder = base = "standard"
    .hint = Schreibe nur, was abweicht. Lösche zum Ausprobieren das # vor der Zeile:
    .name = Hinken
    .note = Kann nicht rennen
rulebook-too-long = Dieses Regelwerk ist zu lang für ein Formular. Bearbeite die angehängte Datei und schicke sie mit `/rulebook import file:…`.
rulebook-export = Bearbeite es in einem Texteditor. Die SL setzt es mit `/rulebook import` in Kraft.
rulebook-preview = { $name }: in Kraft setzen?
rulebook-no-change = Keine Regel ändert sich.
rulebook-no-base = ⚠️ `base = "standard"` fehlt: Was es nicht nennt, ist abgeschaltet.
rulebook-default-leads = ⚠️ Die erste Rolle, { $role }, ist die Vorgabe, aber pro Bande darf nur eine Figur anführen. Stelle eine gewöhnliche Rolle an den Anfang.
rulebook-doubtful = ⚠️ Ich musste die Kodierung der Datei raten. Prüfe die Umlaute.
rulebook-more = … und mehr in der angehängten Datei.
rulebook-reassigned = ⚠️ { $old } wird zu **{ $new }**: { $names }
rulebook-stakes = Das Protokoll bleibt, und offene Entscheidungen enden nach den alten Regeln.
rulebook-is-standard = Diese Kampagne hat keine Hausregeln. Die SL ergänzt welche mit `/rulebook import`.
rulebook-differences = Anders als im Standard
rulebook-marked = ✏️ zeigt, was vom Standard abweicht.
rulebook-next = `/rulebook roll` würfelt auf jeder Tabelle; `/rulebook export` gibt die Datei.
rulebook-was = bisher: { $line }
rulebook-in-standard = Standard: { $line }
rulebook-dropped = Entfällt: { $names }
button-adopt = In Kraft setzen
button-fresh-rules = Im Formular neu beginnen
fact-rulebook-changed =
    { $reassigned ->
        [0] { "" }
       *[other] Mit neuer Rolle, Art oder Qualität: { $reassigned }
    }
    .heading =
        { $name_given ->
            [yes] Neues Regelwerk: { $name }
           *[no] Die Regeln haben sich geändert
        }
    .next = `/rulebook show` zeigt alle Regeln. Die SL kann das mit `/undo` zurücknehmen.
error-not-a-rulebook = Ein Regelwerk ist reiner Text, diese Datei nicht. Beginne mit `/rulebook export`, bearbeite es in einem Texteditor und speichere es als reinen Text.
error-unreadable-stats = „{ $typed }“ kann ich nicht als Profil lesen. Tippe je einen Wert für { $stats }, oder benenne die gemeinten, wie in „{ $example }“.

## What is wrong with a rulebook, for a GM who is no programmer

error-faulty-rulebook =
    { $more ->
        [yes] Das Regelwerk hat mehr als { $faults_count } Fehler. Ist es die richtige Datei?
       *[no]
            { $faults_count ->
                [one] Das Regelwerk hat einen Fehler. Behebe ihn und schicke es erneut.
               *[other] Das Regelwerk hat { $faults_count } Fehler. Behebe sie und schicke es erneut.
            }
    }
book-place =
    .line = Zeile { $line }
    .inherited = Aus dem Standard
    .table = Tabelle { $table }
    .row = Eintrag { $row }
error-book-too-large = Ein Regelwerk darf { $kilobytes } kB haben. Kürze es; mit `base = "standard"` braucht es nur die Abweichungen.
error-book-empty = Darin stehen keine Regeln. Für das Standardspiel genügt die Zeile `base = "standard"`.
error-book-unreadable = „{ $typed }“ kann ich nicht lesen. Schreibe `Schlüssel = Wert`, mit Kommas zwischen den Angaben in `{ "{ }" }`, oder beginne eine Bemerkung mit `#`.
error-book-open-bracket = Hier wird eine { $bracket } geöffnet und nie geschlossen.
error-book-open-quote = In „{ $typed }“ steht ein Anführungszeichen allein. Setze ein `"` an jedes Ende eines Textes.
error-book-twice = „{ $typed }“ steht zweimal da. Behalte eines.
error-book-unknown =
    { $thing } „{ $typed }“. { $nearest_given ->
        [yes] Meinst du **{ $nearest }**?
       *[no]
            { $known_count ->
                [0] Ergänze das, oder beginne die Datei mit `base = "standard"`.
               *[other] Es gibt: { $known }.
            }
    }
thing-key = Hier gibt es keinen Schlüssel
thing-word = Hier passt nicht
thing-stat = Es gibt keinen Wert
thing-role = Es gibt keine Rolle
thing-table = Es gibt keine Tabelle
thing-skills = Es gibt keine Liste von Fähigkeiten
thing-trait = Es gibt kein Merkmal
thing-event = Es gibt kein Ereignis
thing-id = Ein eigenes Wort gehört in `name`: Der Standard hat keine id
thing-removed = Nichts zu entfernen: Im Standard fehlt
error-book-misplaced = „{ $key }“ gehört an den Anfang der Datei, vor die erste Überschrift in `[ ]`.
error-book-wrong-shape = „{ $typed }“ passt hier nicht. Schreibe { $shape }.
shape-number = eine ganze Zahl wie `3`
shape-text = einen Text in Anführungszeichen wie `"Hinken"`
shape-switch = `true` oder `false`
shape-section = die Angaben in Klammern: `{ "{ Schlüssel = Wert }" }`
shape-amount = eine ganze Zahl oder einen Wurf wie `2`, `"d3+1"` oder `"2d6x10"`
shape-dice = Würfel wie `"d20"`, `"2d6"` oder `"d66"`: bis zu 20, zusammen höchstens 1000
shape-span = ein Ergebnis wie `3` oder das kleinste und größte wie `3-5`
shape-steps = einen Wert wie `"move"` oder Stufen wie `{ "{ move = 2 }" }`
shape-die = einen einzelnen Würfel wie `"d6"`
shape-match = zwei oder mehr gleiche Würfel in Anführungszeichen wie `"6,6,6"`
error-book-outside = { $typed } geht nicht. Erlaubt ist { $lowest } bis { $highest }.
error-book-too-long = Erlaubt sind { $limit } Zeichen. Kürze den Text.
error-book-too-many = Erlaubt sind { $limit } Einträge. Entferne welche.
error-book-too-deep = Einträge dürfen { $limit } Ebenen tief ineinander liegen. Gib diesem eine eigene Tabelle und nenne sie in `roll`.
error-book-bad-name = „{ $typed }“ taugt hier nicht als Name. Nimm Buchstaben oder Ziffern und keinen Doppelpunkt.
error-book-reserved = Listen haben schon eine Spalte „{ $typed }“. Gib dem Wert einen anderen Schlüssel; sein `name` ist frei.
error-book-lacks = Hier fehlt noch **{ $key }**. Ergänze es.
error-book-lacks-dice = Eine neue Tabelle braucht Würfel, etwa `dice = "d6"`. Um Einträge von `injury`, `arm` oder `advance` zu ändern, beginne die Datei mit `base = "standard"`.
error-book-not-in-base = Um Einträge einer Standardtabelle zu ändern, nimm ihren Schlüssel: { $known }. Eine neue Tabelle braucht Würfel, etwa `dice = "d6"`.
error-book-two-ways = Eine Tabelle hat entweder `dice`, `by` oder `pool`. Behalte eines.
error-book-not-rolled = Die Tabelle { $table } hat `by` oder `pool` und läuft daher nur nach einer Schlacht. Nenne eine Tabelle mit `dice`.
error-book-only-matches = Die Tabelle { $table } gilt für Päsche. Nenne sie als `matches` einer Tabelle mit `pool`.
error-book-no-matches = Dafür braucht die Tabelle { $table } `by = "matches"`.
error-book-empty-list = Das ist leer. Trage etwas ein oder entferne es.
error-book-gap = Eine Lücke: Kein Eintrag deckt { $results } ab. Ergänze einen oder erweitere einen benachbarten.
error-book-overlap = Überschneidung mit Eintrag { $other } bei { $results }. Jedes Ergebnis gehört in nur einen Eintrag.
error-book-no-such-result = { $typed } liegt außerhalb der Ergebnisse von { $dice }. Nimm Zahlen, die fallen können.
error-book-ignores-all = Das übergeht jedes Ergebnis der Tabelle { $table }. Lass mindestens eines übrig.
error-book-endless = Jeder Eintrag führt zu einem weiteren Wurf, die Tabelle endet also nie. Gib ihr einen Eintrag ohne `roll`.
error-book-circle = Die Einträge verweisen mit `then` im Kreis. Lass einen auf einen Eintrag ohne `limit` zeigen.
error-book-starts-at-zero = Mit `at_zero` ginge jeder Neuzugang sofort verloren. Setze `start` auf mindestens 1.
error-book-needs-stat = **{ $built_in }** braucht einen Wert mit dem Schlüssel **{ $stat }**. Ergänze ihn oder lass das weg.
book-lookalike = ⚠️ „{ $key }“ kommt neu hinzu. Falls du **{ $meant }** meinst, korrigiere es.
