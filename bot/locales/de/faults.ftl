# Trouble that is not the player's doing.

## The database. A line that says whether anything was saved follows each of these.

error-database-unavailable = Ich erreiche meine Datenbank gerade nicht. Bleibt das so, sag es der Person, die den Bot betreibt.
error-database-busy = Meine Datenbank ist ausgelastet, und ich habe das Warten aufgegeben. Gib ihr einen Moment.
error-database-full = Meine Datenbank hat keinen Speicherplatz mehr. Sag es der Person, die den Bot betreibt.
error-commit-unconfirmed = Die Verbindung zu meiner Datenbank ist mitten im Speichern abgerissen.

## The bot and Discord

error-shutting-down = Ich fahre gerade herunter oder starte neu und nehme nichts mehr an. Versuch es in einer Minute wieder.
error-command-outdated = Der Befehl hat sich geändert, seit dein Discord ihn geladen hat. Starte Discord neu und tippe ihn noch einmal.
error-option-unreadable = Mit „{ $typed }“ kann ich nichts anfangen. Wähle aus der Liste, die Discord anbietet.
