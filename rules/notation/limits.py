"""How large a roll may be."""

LENGTH = 200
DICE = 1_000
"""Across all repeats, with every re-roll and explosion."""
SIDES = 1_000_000
DEPTH = 20
REPEATS = 20
NUMBER = 10**15
"""For a typed number and for a total."""
