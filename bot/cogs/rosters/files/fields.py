"""What a cell or a word of a list can stand for."""

from dataclasses import dataclass
from enum import StrEnum

from bot.text.glossary import Glossary
from rules.book import StatRule


class Column(StrEnum):
    NAME = "name"
    ROLE = "role"
    GROUP = "group"
    PROFILE = "profile"
    XP = "xp"
    GEAR = "gear"
    SKILLS = "skills"
    INJURIES = "injuries"
    STATUS = "status"
    MISSES = "misses"
    KIND = "kind"
    QUALITY = "quality"
    SIZE = "size"
    MORALE = "morale"
    NOTES = "notes"
    COST = "cost"
    RANK = "rank"
    """A role, or else what he is in some other game."""
    COUNT = "how_many"
    """So many alike."""
    WORDS = "words"
    """Under no heading, so that each word must say what it is."""
    NOTHING = "nothing"
    """Left out."""


Field = Column | StatRule

LARGEST_GROUP = 20
"""More men than these are most likely a troop."""

OF_TROOPS = frozenset({Column.KIND, Column.QUALITY, Column.SIZE})
_OF_BOTH = frozenset({Column.NAME, Column.MORALE, Column.COST, Column.COUNT, Column.NOTHING})

HEADINGS = Glossary.load("roster_headings", Column)


@dataclass(frozen=True, slots=True)
class Cell:
    field: Field
    written: str
    column: str = ""
    """Empty in a line of text."""
    row: int = 0
    """Set if it stands beneath its fighter's row."""
    likely: Column | None = None
    """The best reading of an unknown word, if anything hints at one."""
    label: str = ""
    """Set for a stat in another game's profile, whose value may not fit."""


def key_of(field: Field) -> str:
    return field.value if isinstance(field, Column) else field.key


def is_of_soldiers(field: Field) -> bool:
    return field not in OF_TROOPS | _OF_BOTH | {Column.NOTES, Column.WORDS}
