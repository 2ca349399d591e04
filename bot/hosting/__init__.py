"""Running the bot for real: the process, its logs and health, and care of its database."""
