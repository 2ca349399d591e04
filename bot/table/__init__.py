"""A table without Discord: the terminal, the browser page and the tests."""
