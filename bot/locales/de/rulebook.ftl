## A rulebook's words

term-stat = Werte
term-role = Rollen
term-kind = Truppenarten
term-quality = Qualitäten
term-event = Moralereignisse
term-injury = Verletzungen
term-skill = Fähigkeiten
term-table = Tabellen
table-injury = Verletzungen
table-arm = Armwunde
table-advance = Steigerungen
error-not-in-rulebook = Das Regelwerk dieser Kampagne kennt keine { $term }. `/rulebook show` zeigt, was es enthält; die SL kann es ändern.

## Commands

command-rulebook = Die Regeln der Kampagne: Hausregeln oder ein anderes Spiel
command-rulebook-import = Regeln per Datei oder Formular ändern (nur SL)
    .file = Eine TOML-Datei. Leer: Text eingeben
command-rulebook-export = Das Regelwerk als Datei holen
command-rulebook-show = Die Tabellen und ihre Abweichungen vom Standard
    .table = Nur diese Tabelle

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
