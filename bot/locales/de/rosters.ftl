## Commands

command-warband-import = Bande aus Datei oder Text anlegen oder füllen
    .name = Die neue oder bestehende Bande
    .file = CSV, xlsx, Text, BattleScribe oder JSON. Leer: Text einfügen
command-warband-export = Eine Bande als Datei holen
    .who = Bande, Trupp oder Soldat
    .format = CSV, wenn du nicht JSON wählst
command-warband-sheet = Eine Seite zum Drucken, mit einer Karte für jedes Mitglied
    .who = Die Bande, falls du mehrere hast

## Importing and exporting

button-import = Importieren
button-retype = Text korrigieren
roster-form =
    .title = Liste einfügen
    .label = Pro Zeile ein Soldat oder Trupp, oder Tabelle
    .placeholder =
        Bruno, Feldwebel, Schwert, MU3, EP 5
        Garde, Soldaten, Veteranen, 50
roster-preview = In die Bande „{ $warband }“ importieren?
roster-replaces = ⚠ Das überschreibt { $names }.
roster-notes = So habe ich es gelesen
roster-assumed = Fehlende Werte kommen aus dem Standardprofil ({ $profile }) für { $names }.
export-heading = { $name }: Liste
export-csv = Die Datei öffnet sich als Tabelle, und `/warband import` liest sie wieder ein. Münzen, Lager und den Stand einer Schlacht enthält nur `format:json`.
roster-revives = ⚠ Das holt Tote oder Ausgeschiedene zurück: { $names }.
button-treasury = Kasse
roster-treasury = ❓ Stimmt die Kasse: { $coins } ({ money })? Sonst tippe auf **Kasse**.
    .label = Wie viel hat die Bande heute?
roster-unknown = ❓ Ausrüstung, Rolle oder Notiz? So habe ich es gelesen:
roster-menu =
    .lines = Zeilen streichen oder zurückholen
    .words = Ein anderes Wort erklären
    .columns = Eine Spalte ändern
    .meaning = Was ist „{ $subject }“?
roster-line =
    { $kept ->
        [yes] Streichen
       *[no] Zurückholen
    }: { $text }
roster-role = Rolle: { $role }
roster-group = in { $group }
roster-noted = Notiz: { $notes }

## Files that hold no roster

error-file-too-large = Die Datei ist größer als die erlaubten { $limit_mb } MB. Speichere nur die Liste, ohne Bilder, als CSV oder xlsx.
error-workbook-too-large = Entpackt ist die Datei größer als die erlaubten { $limit_mb } MB. Kopiere die Liste in eine neue Arbeitsmappe oder speichere sie als CSV.
error-too-many-cells = Das ist weit mehr als eine Liste: Erlaubt sind { $rows } gefüllte Zeilen und { $columns } gefüllte Spalten; sehr lange Aufzählungen und viel Formatierung zählen mit. Kopiere nur die Liste in eine neue Datei.
error-cell-too-long = In Zeile { $row } hat eine Zelle mehr als { $limit } Zeichen. Kürze sie oder schließe ein offenes `"`.
error-empty-roster = Ich habe darin weder Soldaten noch Trupps gefunden. Schreib sie unter eine Kopfzeile wie `Name,Rolle,Ausrüstung` oder je einen pro Zeile, wie in `Bruno, Feldwebel, Schwert`.
error-damaged-workbook = Die Arbeitsmappe ist beschädigt oder unvollständig. Öffne sie in deiner Tabellenkalkulation und speichere sie neu als xlsx oder CSV.
error-picture-of-a-roster = Das ist eine { $file_type }-Datei, und Bilder oder Druckseiten kann ich nicht lesen. Schick CSV oder xlsx, oder nimm `/warband import` ohne Datei und tippe die Liste ein.
error-wrong-file-type = { $file_type }-Dateien kann ich nicht lesen. Schick die Liste selbst, als CSV oder xlsx.
error-not-text = Das ist weder lesbarer Text noch eine Arbeitsmappe. Speichere die Liste neu als CSV oder xlsx.

## Tables that cannot be read

error-unclosed-quote = Zeile { $row } öffnet ein `"` und schließt es nie. Schließe oder entferne es.
error-no-separators = Zeile { $row } sieht aus wie eine Kopfzeile, die ihre Spalten nur mit Leerzeichen trennt. Setze in jeder Zeile Kommas, Semikolons oder Tabs zwischen die Zellen.
error-missing-column = Der Kopfzeile in Zeile { $row } fehlt die Spalte „{ $column }“. Ergänze sie: Soldaten brauchen `Name`, Trupps `Name`, `Art` (kind) und `Anzahl` (size).
error-in-sheet = Blatt „{ $sheet }“: { $cause }
error-bad-cell = Zeile { $row }, Spalte { $column }: { $cause }
error-bad-line = Zeile { $line }: { $cause }

## What is wrong with a cell

error-cell-beyond-header = „{ $typed }“ steht hinter der letzten Spalte der Kopfzeile, die Zellen sind also vielleicht verrutscht. Setze Zellen, die das Trennzeichen enthalten, in Anführungszeichen, und trenne Aufzählungen mit `|`.
error-spreadsheet-error = Die Tabellenkalkulation hat hier den Fehler { $typed } hinterlassen. Trag stattdessen den Wert ein.
error-turned-into-date = „{ $typed }“ ist ein Datum, das wohl die Tabellenkalkulation aus deiner Eingabe gemacht hat. Formatiere die Spalte als Text und tippe den Wert neu; schreib die Meisterschaft mit Plus, wie in `3/4+`.
error-name-missing = Der Name fehlt. Trag ihn ein oder lösche die Zeile.
error-kind-missing = Ein Trupp braucht eine Art. Gib eine an, etwa `Miliz`; `/rulebook show` nennt alle.
error-size-missing = Ein Trupp braucht eine Größe. Gib an, wie viele Mann er hat, etwa `50`.
error-two-values = „{ $first }“ und „{ $second }“ stehen für dasselbe Feld. Behalte eins davon.
error-fit-but-misses-games =
    Die Figur gilt als einsatzbereit, muss aber noch { $misses ->
        [one] ein Spiel
       *[other] { $misses } Spiele
    } aussetzen. Setze den Status auf `in Genesung` oder lösche die Spiele.
error-recovering-without-misses = Die Figur ist laut Liste in Genesung, muss aber kein Spiel aussetzen. Gib die Zahl der Spiele an oder setze den Status auf `einsatzbereit`.
error-poison-outlasts-misses = Die Blutvergiftung dauert mehr Runden ({ $turns }), als Spiele auszusetzen sind ({ $misses }). Erhöhe die Spiele oder senke die Runden.

## How a roster was read

note-encoding = Die Kodierung der Datei musste ich raten. Prüfe die Schreibweise von: { $typed }. Stimmt sie nicht, speichere die Datei als „CSV UTF-8“.
note-spaced = Nur Leerzeichen trennen die Spalten. Eine leere Zelle kann also eine Zeile verschoben haben.
note-skipped-column = Ausgelassene Spalten: { $all }.
note-other-stat = Diese Werte passen nicht zum Regelwerk und fallen weg: { $all }. Die SL kann das mit `/rulebook import` ändern.
note-other-faction = Zeile { $row }: { $typed } hat eine Rolle einer anderen Fraktion: { $meant }.
note-costs = Kosten fallen weg.
note-stash = Das Lager fällt weg: { $all }. `/warband edit` kann es nachtragen.
note-skipped-sheet = Das Blatt „{ $typed }“ habe ich ausgelassen: Es ist ausgeblendet oder hat keine Kopfzeile, die ich kenne.
note-skipped-part = Zeile { $row }: „{ $typed }“ habe ich ausgelassen, denn Soldaten und Trupps haben verschiedene Werte.
note-guessed-column = Spalte { $column } habe ich als „{ $meant }“ gelesen.
note-guessed-value = Zeile { $row }: „{ $typed }“ habe ich als „{ $meant }“ gelesen.
note-guessed-captive = Zeile { $row }: { $typed } wurde gefangen genommen und hat keinen Status, gilt also weiter als gefangen.
note-guessed-misses = Zeile { $row }: { $typed } ist in Genesung, ohne Zahl der Spiele, und setzt daher eines aus.
note-notes-cut = Zeile { $row }: Es sind zu viele Notizen, oder eine ist zu lang. Gekürzt bei „{ $typed }“.
note-no-value = Zeile { $row }, Spalte { $column }: „{ $typed }“ ist kein Wert, daher gilt die Vorgabe.
gear-counts-as = { $gear } zählt als: { $arms }.
gear-without-rule = Dabei, aber ohne Regel: { $gear }.
error-locked-workbook = Die Arbeitsmappe hat ein Passwort. Speichere sie ohne neu.

## The printed sheet

sheet-heading = { $warband }: ein Bogen für den Spieltisch
sheet-how = Herunterladen, im Browser öffnen und drucken. Nach der Schlacht: `/battle report`.
button-sheet = Bogen zum Drucken
status-shopping = Zwischen den Spielen: `/warband buy`, `/warband sell`, `/warband give`. Für die SL: `/warband award`.
error-name-the-warband = Nenne die Bande als `who`. `/warband status` zeigt alle.
printed =
    .gear = Ausrüstung:
    .stash = Lager:
    .wounds = Wunden
    .takedowns = Ausgeschaltet
    .losses = Verluste
