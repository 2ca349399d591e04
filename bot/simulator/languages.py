"""The languages that a player can choose at the table."""

from enum import StrEnum


class Language(StrEnum):
    EN = "en"
    DE = "de"
    IT = "it"

    @property
    def locale(self) -> str:
        """What Discord calls it."""
        return "en-US" if self is Language.EN else self.value
