"""What a hero file comes to, and why it may come to nothing."""

from dataclasses import dataclass

from rules import limits, typed
from rules.errors import Refusal
from rules.troops.hero import Sheet


class NoHeroFile(Refusal):
    pass


class HeroFileTooComplex(NoHeroFile):
    limit: int


class HeroFileTooLarge(Refusal):
    limit_mb: int


class HeroFileBroken(Refusal):
    line: int


class HeroFileLacks(Refusal):
    """A value is missing, or is no number."""

    what: str


@dataclass(frozen=True, slots=True)
class Found:
    name: str
    """Empty if the file gives none."""
    sheet: Sheet
    spells_left_out: int = 0


def fitted(name: str) -> str:
    return typed.clean(name[: 10 * limits.NAME_LENGTH])[: limits.NAME_LENGTH].strip()
