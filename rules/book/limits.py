"""How large a rulebook may be."""

BYTES = 500_000
STATS = 20
ROLES = 300
TABLES = 50
ROWS = 100
NOTE_LENGTH = 200
MENU = 25
"""Options of a choice, lists of skills, kinds and qualities: what one menu holds."""
LIST = 100
GEAR = 1000
HOLDINGS = 100
AFTER_BATTLE = 10
LOTS = 10
"""Kinds of thing that one row gains, or loses."""
NESTING = 5
"""Rows inside rows."""

DICE = 20
PIPS = 1000
"""The most that the dice of one throw or amount may add up to."""
STAT = range(-999, 999 + 1)
TIMES = range(100 + 1)
PERCENT = range(100 + 1)
MARGINS = range(1, 2000)
