"""Every word that a player reads, as Fluent files, a folder for each language."""
