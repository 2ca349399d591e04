## Commands

command-roll = Beliebige Würfel werfen
    .dice = Etwa 3w20, 2w6+3, 4w6kh3, 6w6>=5, 3x 1w20 oder 14/12/13 TaW 8
    .label = Wofür der Wurf ist
    .private = Nur du siehst das Ergebnis

## Rolls that cannot be read

error-nothing-to-roll = Darin kommt kein Würfel vor. Versuch `1w20`, `2w6+3` oder `4w6kh3`.
error-unreadable-roll =
    Ab „{ $typed }“ kann ich den Wurf nicht lesen. Verbinde die Teile mit `+`, `-`, `*` oder `/`, wie in `2w6+3`.
    Nach den Würfeln gilt die Reihenfolge neu würfeln, explodieren, behalten, zählen: `6w6ro1!kh4>=5`. Nach `#` darf eine Bezeichnung folgen: `1w20 # 2. Versuch`.
error-unfinished-roll = Der Wurf endet zu früh. Ergänze die letzte Zahl oder den letzten Würfel, wie in `2w6+3`.
error-unclosed-bracket = Eine Klammer ist noch offen. Schließe sie, wie in `(2w6+3)*2`.
error-unreadable-check = Eine 3W20-Probe braucht drei Eigenschaften und einen Talentwert. Tippe `14/12/13 TaW 8`, oder `14/12/13 TaW 8 +3` für eine um 3 erschwerte Probe.

## Rolls that could mean two things

error-ambiguous-label = „{ $typed }“ kann eine Bezeichnung oder Teil des Wurfs sein. Vor eine Bezeichnung gehört `#`: `1w20 # Goblin 2`. Sonst schreib es in den Wurf: `1w20+3`, `1w6*2`, `2w20kh1`.
error-ambiguous-reroll = Einmal neu würfeln, oder mehrmals? Tippe `ro{ $faces }` für einmal oder `rr{ $faces }` für so oft wie nötig.
error-ambiguous-explosion = `!{ $faces }` kann die Augenzahlen meinen, die explodieren, oder die Erfolge. Mit `e{ $faces }` explodieren sie; mit `!{ $sides }{ $faces }` explodiert die { $sides }, und sie werden gezählt.
error-ambiguous-successes = Ein Vergleich zählt einzelne Würfel und prüft nie eine Summe. Zu Erfolgen addierst du mit Klammern: `(6w6>=5)+1`. Gegen einen Zielwert würfelst du ohne ihn: `1w20+4`.
error-foregone-count = `{ $faces }` zählt einzelne Würfel, und jede Seite eines W{ $sides } ergibt dasselbe. Wähle ein Ziel, das nicht alle gleich treffen, wie in `6w6>=5`, oder lass es weg, um die Summe zu bekommen.

## Rolls that cannot be done

error-no-such-face = Keine Seite eines W{ $sides } passt zu `{ $faces }`. Nenne eine Augenzahl von 1 bis { $sides }.
error-impossible-keep = Ich kann nicht { $number } von { $count } behalten oder streichen. Behalte höchstens so viele Würfel, wie du wirfst, und mindestens einen: `4w6kh3`, `4w6dl1`.
error-division-by-zero = Das teilt durch null. Teile durch etwas, das nicht 0 sein kann, wie in `2w6/2`.
error-endless-roll = Jede Seite dieses W{ $sides } verlangt einen weiteren Würfel, das sprengt die Grenze von { $limit } Würfeln. Lass eine Seite übrig, bei der Schluss ist, wie in `1w6!` oder `1w6rr1`.

## Limits

error-roll-too-long = Der Wurf hat { $length } Zeichen, erlaubt sind { $limit }. Teile ihn in kürzere Würfe.
error-roll-label-too-long = Die Bezeichnung hat { $length } Zeichen, erlaubt sind { $limit }. Kürze sie.
error-too-many-dice = Erlaubt sind { $limit } Würfel, samt Wiederholungen, neuen Würfen und Explosionen. Wirf weniger auf einmal.
error-sides-out-of-range = Ein Würfel hat 1 bis { $limit } Seiten. Nimm etwa `w20`.
error-repeats-out-of-range = Ein Wurf geht 1- bis { $limit }-mal, wie in `6x 4w6kh3`. Zum Malnehmen nimm `*`.
error-brackets-too-deep = Klammern gehen höchstens { $limit } Ebenen tief. Nimm welche heraus.
error-number-too-large = Zahlen und Summen reichen bis plus oder minus { $limit }. Nimm kleinere.
error-label-asks-for-a-rule = „{ $typed }“ klingt nach einer Regel, und ich weiß nicht sicher, wie sie für diese Würfel gilt. Schreib sie in den Wurf, wie in `{ $form }`. Ist es nur eine Bezeichnung, setz `#` davor.
error-too-many-rolls = Erlaubt sind { $limit } Würfe auf einmal, samt Wiederholungen. Wirf weniger auf einmal.

## What was rolled, in words

roll-faces = { $low } bis { $high }
roll-digits = { $count } sechsseitige Würfel, als Ziffern gelesen
roll-rerolls =
    jede { $faces } wird neu gewürfelt, { $once ->
        [yes] einmal
       *[no] so oft wie nötig
    }
roll-explodes = jede { $faces }, und nur die, bringt einen weiteren Würfel
roll-keeps =
    behält { $count ->
        [one] den
       *[other] die { $count }
    } { $high ->
        [yes] höchsten
       *[no] niedrigsten
    }
roll-drops =
    streicht { $count ->
        [one] den
       *[other] die { $count }
    } { $high ->
        [yes] höchsten
       *[no] niedrigsten
    }
roll-counts = zählt die Würfel, die { $faces } zeigen, statt zu addieren
roll-sorted = sortiert angezeigt
roll-leading-sign =
    { $minus ->
        [yes] Das erste `-` macht die Würfel negativ. Mit Nachteil: `2w20kl1`.
       *[no] Das erste `+` ändert nichts. Mit Vorteil: `2w20kh1`.
    }
roll-double-sign = `{ $signs }` addiert einmal zur Summe, nicht zu jedem Würfel.
