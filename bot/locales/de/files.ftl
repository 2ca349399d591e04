## XML, JSON and ZIP from other programs

error-unpacked-too-large = Entpackt ist die Datei größer als die erlaubten { $limit_mb } MB. Exportiere eine Liste allein.
error-too-many-archived = Das Archiv enthält über { $limit } Dateien. Schick die Liste allein.
error-damaged-archive = Ich kann das Archiv nicht öffnen: Es ist beschädigt, hat ein Passwort oder ist ungewöhnlich gepackt. Speichere die Datei neu.
error-too-many-parts = Die Datei hat über { $limit } Zeilen, Tags und Werte. Exportiere einen Helden oder eine Liste allein.
error-nested-too-deep = Die Datei ist über { $limit } Ebenen tief verschachtelt, tiefer als jeder Held und jede Liste. Exportiere sie noch einmal.
error-has-document-type = Die Datei hat einen DOCTYPE, und den lese ich nicht. Exportiere sie noch einmal, und schick sie unverändert.
error-broken-at-line = Die Datei ist in Zeile { $line } beschädigt oder abgeschnitten. Exportiere sie noch einmal.

## BattleScribe and New Recruit

error-bad-selection = In der Liste fehlt ein lesbarer Wert für „{ $field }“. Exportiere sie noch einmal.
error-too-many-selections = Die Liste hat über { $limit } Einträge. Exportiere eine Streitmacht allein.
error-too-many-choices = In der Liste hat { $name } über { $limit } Waffen und Optionen. Entferne einige, und exportiere sie noch einmal.
