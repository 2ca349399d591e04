"""The editions of Das Schwarze Auge, which disagree on the sign of a modifier."""

from enum import StrEnum


class Edition(StrEnum):
    DSA4 = "4.1"
    DSA5 = "5"

    def harder(self, modifier: int) -> int:
        """How much harder a modifier makes a check, as this edition's players type it."""
        return -modifier if self is Edition.DSA5 else modifier
