# Trouble that is not the player's doing.

## The database. A line that says whether anything was saved follows each of these.

error-database-unavailable = I cannot reach my database just now. If this lasts, tell whoever runs this bot.
error-database-busy = My database is busy, and I gave up waiting for it. Give it a moment.
error-database-full = My database has run out of disk space. Tell whoever runs this bot.
error-commit-unconfirmed = I lost touch with my database just as it was saving.

## The bot and Discord

error-shutting-down = I am shutting down or restarting, and take nothing new. Try again in a minute.
error-command-outdated = That command has changed since your Discord last loaded it. Restart Discord, then type it again.
error-option-unreadable = I could not make sense of “{ $typed }”. Pick it from the list that Discord offers.
