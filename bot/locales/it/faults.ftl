# Trouble that is not the player's doing.

## The database. A line that says whether anything was saved follows each of these.

error-database-unavailable = Al momento non raggiungo il mio database. Se continua, avvisa chi gestisce il bot.
error-database-busy = Il mio database è occupato, e ho smesso di aspettarlo. Dagli un momento.
error-database-full = Il mio database ha finito lo spazio su disco. Avvisa chi gestisce il bot.
error-commit-unconfirmed = Ho perso il contatto con il database proprio durante il salvataggio.

## The bot and Discord

error-shutting-down = Mi sto spegnendo o riavviando, e non accetto nuove richieste. Riprova tra un minuto.
error-command-outdated = Il comando è cambiato da quando il tuo Discord l’ha caricato. Riavvia Discord e scrivilo di nuovo.
error-option-unreadable = Non capisco «{ $typed }». Scegli dall’elenco che Discord propone.
