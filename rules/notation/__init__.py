"""The dice notation of `/roll`. Text that could mean two different rolls is refused."""

from rules.notation.formula import Total
from rules.notation.rolling import Part, Rolled, roll, roll_parts

__all__ = ["Part", "Rolled", "Total", "roll", "roll_parts"]
