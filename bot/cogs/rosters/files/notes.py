"""What a player should know about how a roster was read."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum

MAX_NOTES = 10


class NoteKind(StrEnum):
    TITLE = "title"
    TOTAL = "total"
    FREE_GEAR = "free-gear"
    """Only in drafts that a release has stored."""
    MORE = "more"

    ENCODING = "encoding"
    NO_HEADER = "no-header"
    SKIPPED_SHEET = "skipped-sheet"
    SKIPPED_COLUMN = "skipped-column"
    SKIPPED_ROW = "skipped-row"
    SKIPPED_CELL = "skipped-cell"
    SKIPPED_PART = "skipped-part"
    GUESSED_COLUMN = "guessed-column"
    GUESSED_VALUE = "guessed-value"
    GUESSED_CAPTIVE = "guessed-captive"
    GUESSED_MISSES = "guessed-misses"
    ONLY_A_NAME = "only-a-name"
    SPLIT_NAME = "split-name"
    ARMY_LIST = "army-list"
    NUMBERED = "numbered"
    KEPT_AS_NOTE = "kept-as-note"
    NOTES_CUT = "notes-cut"
    NO_VALUE = "no-value"
    OTHER_GAME = "other-game"


_HARMLESS = (NoteKind.TITLE, NoteKind.TOTAL, NoteKind.FREE_GEAR, NoteKind.MORE)


@dataclass(frozen=True, slots=True)
class Note:
    kind: NoteKind
    row: int = 0
    column: str = ""
    typed: str = ""
    meant: str = ""
    count: int = 0

    @property
    def is_doubt(self) -> bool:
        """Something was guessed or left out, so a person should look before it counts."""
        return self.kind not in _HARMLESS


def digest(notes: Iterable[Note]) -> tuple[Note, ...]:
    """Few enough for one card, doubts first."""
    ranked = sorted(dict.fromkeys(notes), key=lambda note: not note.is_doubt)
    if len(ranked) > MAX_NOTES:
        ranked[MAX_NOTES - 1 :] = [Note(NoteKind.MORE, count=len(ranked) - MAX_NOTES + 1)]
    return tuple(ranked)
