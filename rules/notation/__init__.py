"""The dice notation of `/roll`. What could be read in two ways is refused, never guessed."""

from rules.notation.rolling import Part, Rolled, roll, roll_parts
from rules.notation.total import Total

__all__ = ["Part", "Rolled", "Total", "roll", "roll_parts"]
