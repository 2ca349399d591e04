# What is wrong with a rulebook, for a GM who is no programmer.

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
error-book-outside = { $typed } geht nicht. Erlaubt ist { $lowest } bis { $highest }.
error-book-too-long = Erlaubt sind { $limit } Zeichen. Kürze den Text.
error-book-too-many = Erlaubt sind { $limit } Einträge. Entferne welche.
error-book-too-deep = Einträge dürfen { $limit } Ebenen tief ineinander liegen. Gib diesem eine eigene Tabelle und nenne sie in `roll`.
error-book-bad-name = „{ $typed }“ taugt hier nicht als Name. Nimm Buchstaben oder Ziffern und keinen Doppelpunkt.
error-book-reserved = Listen haben schon eine Spalte „{ $typed }“. Gib dem Wert einen anderen Schlüssel; sein `name` ist frei.
error-book-lacks = Hier fehlt noch **{ $key }**. Ergänze es.
error-book-lacks-dice = Eine neue Tabelle braucht Würfel, etwa `dice = "d6"`. Um Einträge von `injury`, `arm` oder `advance` zu ändern, beginne die Datei mit `base = "standard"`.
error-book-not-in-base = Um Einträge einer Standardtabelle zu ändern, nimm ihren Schlüssel: { $known }. Eine neue Tabelle braucht Würfel, etwa `dice = "d6"`.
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
