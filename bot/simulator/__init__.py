"""The token-free table: the real bot on a simulated Discord, for tests, terminals and browsers."""
