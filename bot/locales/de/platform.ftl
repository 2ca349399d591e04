## /privacy

command-privacy = Zeigt, was ich auf diesem Server über dich speichere, und löscht es auf Wunsch
privacy-nothing = Hier ist nichts über dich gespeichert
    .why = Name und ID speichere ich nur, wenn du eine Bande hast, eine Kampagne änderst oder etwas offen lässt. Nachrichten lese ich nie.
privacy-kept = Das ist hier über dich gespeichert
    .identity = Deine Discord-ID { $id }{ $names_count ->
        [0] {""}
       *[other] , unter dem Namen { $names }
    }
    .owned = Deine Banden: { $what }
    .commanded = Banden, die du mit befehligst: { $what }
    .sheets = Heldenbögen: { $what }
    .entries = Protokolleinträge, die dich nennen: { $what }
    .drafts = Formulare, Vorschauen und Schnellwürfe der letzten 30 Tage: { $what }
    .erasing = Löschen entfernt deinen Namen und deine ID aus all dem, dazu deine Heldenbögen. Deine Banden bleiben und gehören niemandem, bis die SL sie vergibt. **Das lässt sich nicht zurücknehmen.**
button-erase-me = Meine Daten löschen
privacy-erased = Dein Name und deine ID sind hier gelöscht
    .beyond = Nachrichten auf Discord, exportierte Dateien und die Sicherungen des Bots bleiben, wie sie sind. Ebenso die Namen von Banden und Soldaten, die die SL ändern kann. Spielst du weiter, speichere ich deinen Namen wieder.
erased-member = (gelöscht)
no-owner = gehört niemandem

## The bot and its server

add-to-server = Wer einen Server verwaltet, kann mich dort hinzufügen: { $link }
cannot-post = Hier kann ich nicht erinnern
    .meanwhile = Die Entscheidung funktioniert trotzdem und wartet in `/todo`.
obstacle-permissions = Für Erinnerungen brauche ich hier „Kanal ansehen“, „Nachrichten (in Threads) senden“ und „Links einbetten“.
obstacle-private_thread = Dieser Thread ist privat, und ich bin nicht dabei. Erwähne mich hier, um mich hinzuzufügen.
obstacle-locked_thread = Dieser Thread ist gesperrt. Die Moderation kann ihn entsperren.
reply-lost = Meine Antwort auf deinen letzten Befehl kam vielleicht nicht an
language-offer = Soll diese Kampagne Deutsch sprechen?
    .why = Discord nennt mir die Sprache dieses Servers nicht, darum nehme ich bisher { $language }. Ich frage nur einmal; mit `/campaign settings` änderst du es jederzeit.
    .accept = Auf Deutsch umstellen

todo-ahead = Auf einer späteren Seite: { $question }
