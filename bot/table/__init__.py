"""Keeps `bot.table.simulator` importable. The simulator is `bot.simulator`."""
