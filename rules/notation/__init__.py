"""The dice notation of `/roll`. What could be read in two ways is refused, never guessed."""

from rules.notation.rolling import Rolled, roll
from rules.notation.total import Total

__all__ = ["Rolled", "Total", "roll"]
