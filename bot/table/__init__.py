"""Runs the bot on a simulated Discord, for the terminal, the browser page and the tests."""
