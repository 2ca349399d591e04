## Commands

command-privacy = Zeigt, was ich auf diesem Server über dich speichere, und löscht es auf Wunsch

## Cards

privacy-nothing = Hier ist nichts über dich gespeichert
    .why = Name und ID speichere ich nur, wenn du eine Bande hast, eine Kampagne änderst oder etwas offen lässt. Nachrichten lese ich nie.
privacy-kept = Das ist hier über dich gespeichert
    .identity = Deine Discord-ID { $id }{ $names_count ->
        [0] {""}
       *[other] , unter dem Namen { $names }
    }
    .owned = Deine Banden: { $what }
    .commanded = Banden, die du mit befehligst: { $what }
    .sheets = Heldenbögen, Geländebilder und Dauerbefehle: { $what }
    .entries = Einträge, die dich nennen, samt deinen Erzählungen: { $what }
    .drafts = Formulare, Vorschauen und Schnellwürfe der letzten 30 Tage: { $what }
    .erasing = Löschen entfernt deinen Namen und deine ID aus all dem, dazu deine Heldenbögen, Erzählungen, Geländebilder und Dauerbefehle. Deine Banden bleiben und gehören niemandem, bis die SL sie vergibt. **Das lässt sich nicht zurücknehmen.**
button-erase-me = Meine Daten löschen
privacy-erased = Dein Name und deine ID sind hier gelöscht
    .beyond = Nachrichten auf Discord, exportierte Dateien und die Sicherungen des Bots bleiben, wie sie sind. Ebenso die Namen von Banden und Soldaten, die die SL ändern kann. Spielst du weiter, speichere ich deinen Namen wieder.
