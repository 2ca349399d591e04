"""What a player should know about how a roster was read."""

from dataclasses import dataclass
from enum import StrEnum


class NoteKind(StrEnum):
    ENCODING = "encoding"
    SPACED = "spaced"
    SKIPPED_SHEET = "skipped-sheet"
    SKIPPED_COLUMN = "skipped-column"
    SKIPPED_PART = "skipped-part"
    OTHER_STAT = "other-stat"
    OTHER_FACTION = "other-faction"
    COSTS = "costs"
    STASH = "stash"
    GUESSED_COLUMN = "guessed-column"
    GUESSED_VALUE = "guessed-value"
    GUESSED_CAPTIVE = "guessed-captive"
    GUESSED_MISSES = "guessed-misses"
    NOTES_CUT = "notes-cut"
    NO_VALUE = "no-value"


@dataclass(frozen=True, slots=True)
class Note:
    """Something was guessed or left out, so a person should look before it counts."""

    kind: NoteKind
    row: int = 0
    column: str = ""
    typed: str = ""
    meant: str = ""
