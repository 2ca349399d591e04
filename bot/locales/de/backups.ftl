## Commands

command-campaign-export = Sicherung dieser Kampagne holen, importierbar auf jedem Server
command-campaign-import = Die Kampagne dieses Kanals durch eine Sicherung ersetzen (nur SL)
    .file = Eine Datei aus /campaign export
    .part2 = Die zweite Datei einer geteilten Sicherung
    .part3 = Die dritte Datei einer geteilten Sicherung
    .part4 = Die vierte Datei einer geteilten Sicherung

## A warband as JSON

export-json = Hier steht alles drin, auch Münzen, Lager, Bilanz, Schlacht und offene Entscheidungen. `/warband import` liest die Datei auf jedem Server wieder ein.
transfer-preview = „{ $warband }“ ganz ersetzen?
transfer-now = Jetzt: { $contents }
transfer-file = In der Datei: { $contents }
transfer-contents = Soldaten: { $soldiers } · Trupps: { $troops } · Münzen: { $coins } · offene Entscheidungen: { $decisions }
transfer-effects = Name und Besitz bleiben. Alles andere kommt aus der Datei, und `/undo` nimmt das zurück.
button-replace = Ersetzen
fact-warband-imported =
    Soldaten: { $soldiers } · Trupps: { $troops } · Münzen: { $coins }
    { $fighting ->
        [yes] Eine Schlacht läuft noch. `/battle end` beendet sie.
       *[no] {""}
    }
    .heading =
        { $replaced ->
            [yes] { $who }: aus einer Datei ersetzt
           *[no] { $who }: aus einer Datei geladen
        }
    .next = Zum Ansehen: `/warband status`.
error-replace-in-battle = „{ $warband }“ steht gerade in einer Schlacht, und die Datei stammt nicht aus ihr. Beende erst die Schlacht oder importiere unter anderem Namen.
error-json-is-whole-warband = JSON gibt es nur fürs Ganze, und „{ $name }“ ist ein Teil von „{ $warband }“. Exportiere „{ $warband }“ oder wähle CSV.

## Backups

backup-heading = { $campaign }: Sicherung
backup-contents = Banden: { $warbands } · Protokolleinträge: { $entries }
backup-how = `/campaign import` stellt sie wieder her, hier oder auf einem anderen Server.
backup-undo =
    Nach einem Import reicht `/undo` { $count ->
        [one] 1 Änderung
       *[other] { $count } Änderungen
    } weit zurück.
backup-parts = Sie kommt in { $count } Teilen. Häng alle an ein einziges `/campaign import` an.
backup-cut = ⚠ Die ältesten Einträge ({ $count }) fehlen, sonst wäre sie für einen Import zu groß. Alle Banden sind vollständig.
parcel-packed = Die Datei ist mit gzip gepackt, damit sie in einen Upload passt.
parcel-part = Teil { $number } von { $count }
restore-heading = { $campaign }: durch diese Sicherung ersetzen?
restore-erases =
    {""}**Wird endgültig gelöscht**
    { backup-contents }
restore-brings =
    {""}**In der Sicherung{ $name_given ->
        [yes] {" "}von „{ $name }“
       *[no] {""}
    }**
    { backup-contents }
restore-server-wide = ⚠ Diese Kampagne läuft in jedem Kanal, der keine eigene hat. Soll sie bleiben, nimm hier erst `/campaign new`.
restore-effects = `/undo` kann das nicht zurücknehmen, sichere also im Zweifel erst mit `/campaign export`. Offene Schlachten und Entscheidungen ziehen in diesen Kanal um.
fact-campaign-restored = Banden: { $warbands } · Protokolleinträge: { $journal }
    .heading = Kampagne aus einer Sicherung wiederhergestellt
    .next = `/warband status` zeigt sie, und `/todo` hat Buttons für jede offene Entscheidung.
error-undo-forgotten = Diese Änderung stammt aus der Zeit vor dem Import, und zum Zurücknehmen war in der Sicherung kein Platz. Korrigiere mit `/warband edit`.

## Files that cannot be read

error-backup-too-large = Die Datei ist größer als die erlaubten { $limit_mb } MiB. Schick die Sicherung so, wie `/campaign export` sie liefert: gepackt oder in Teilen.
error-archive-too-large = Entpackt ist die Datei größer als die erlaubten { $limit_mb } MiB.
error-archive-damaged = Die gepackte Datei ist beschädigt oder unvollständig. Lade sie noch einmal herunter.
error-parts-missing =
    Die Sicherung hat { $parts } Teile, und mir { $missing_count ->
        [one] fehlt Teil
       *[other] fehlen die Teile
    } { $missing }. Häng alle an einen Befehl an, als `file`, `part2` und so weiter.
error-parts-do-not-match = Diese Dateien sind nicht die Teile einer Sicherung. Häng jeden Teil genau einmal an.
error-not-our-file =
    { $wanted_key ->
        [campaign] Das ist nicht { $wanted }. Schick die Datei aus `/campaign export` unverändert. Eine Liste gehört zu `/warband import`.
       *[warband] Dieses JSON ist nicht { $wanted }. Schick eine Datei aus `/warband export` oder eine Liste als CSV oder xlsx.
    }
error-other-kind-of-file =
    Das ist { $found }. Lade sie mit { $found_key ->
        [campaign] `/campaign import`
       *[warband] `/warband import`
    }.
file-kind-campaign = die Sicherung einer Kampagne
file-kind-warband = die Datei einer Bande
error-newer-format = Die Datei hat Format { $found }, und ich lese nur bis Format { $known }. Wer den Bot betreibt, muss ihn aktualisieren.
error-broken-json = Dieses JSON ist in Zeile { $line } beschädigt oder abgeschnitten. Exportiere es neu.
error-bad-value =
    Nichts wurde importiert. Das liegt { $place_given ->
        [yes] an „{ $place }“
       *[no] am Inhalt der Datei
    }.
    { $cause }
error-too-long = Das ist zu lang, die Grenze liegt bei { $limit }.
error-number-outside = Der Wert muss zwischen { $lowest } und { $highest } liegen.
flaw-missing = Der Wert fehlt.
flaw-unknown_field = Dieses Feld kenne ich nicht.
flaw-wrong_type = Diese Art Wert gehört dort nicht hin.
flaw-unknown_word = Dieses Wort gehört dort nicht hin.
error-bad-date = Dort gehört eine Zeit mit Zeitzone hin, etwa `2026-03-14T19:30:00Z`, ab 1971.
error-hidden-character = Darin steckt ein Zeilenumbruch oder ein unsichtbares Zeichen.
flaw-too_large = Das ist weit größer als alles, was ich dort schreibe.
flaw-repeated = Etwas steht doppelt da, das nur einmal vorkommen darf.
flaw-dangling = Das verweist auf etwas, das nicht an seinem Platz ist.
error-impossible = { flaw-impossible }
flaw-impossible = Die Werte passen nicht zusammen.
flaw-out_of_order = Das passt nicht in die Reihenfolge des Protokolls.
flaw-one_sided = Alle Seiten einer Schlacht müssen auch in dieser Schlacht stehen.
flaw-unanswerable = Diese Entscheidung ließe sich nicht treffen: Sie passt nicht zu ihren Würfeln oder zur betroffenen Figur.
