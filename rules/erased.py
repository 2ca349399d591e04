"""Who stands in for a member who has had his data erased."""

from rules.decision import Player

ERASED = Player(0, "\N{EMPTY SET}")
"""Nobody has this id. Where only a name was kept, this one stands, and cards put it into words."""
