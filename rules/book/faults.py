"""What can be wrong with a rulebook, and where."""

from dataclasses import dataclass
from enum import StrEnum

from rules.errors import Refusal

Place = tuple[str, ...]
"""The keys that lead to an entry, such as `("tables", "injury", "3", "worse")`."""


@dataclass(frozen=True, slots=True)
class Fault:
    place: Place
    line: int
    """0 for what the file takes over from the standard, or leaves out."""
    cause: Refusal


class FaultyRulebook(Refusal):
    faults: tuple[Fault, ...]
    more: bool
    """Reading stopped there."""


class Shape(StrEnum):
    NUMBER = "number"
    TEXT = "text"
    SWITCH = "switch"
    SECTION = "section"
    AMOUNT = "amount"
    DICE = "dice"
    SPAN = "span"
    STEPS = "steps"
    DIE = "die"
    MATCH = "match"


class Thing(StrEnum):
    KEY = "key"
    WORD = "word"
    STAT = "stat"
    ROLE = "role"
    TABLE = "table"
    SKILLS = "skills"
    TRAIT = "trait"
    EVENT = "event"
    ID = "id"
    REMOVED = "removed"


class BookTooLarge(Refusal):
    kilobytes: int


class BookEmpty(Refusal):
    pass


class BookUnreadable(Refusal):
    typed: str


class BookOpenBracket(Refusal):
    bracket: str


class BookOpenQuote(Refusal):
    typed: str


class BookTwice(Refusal):
    typed: str


class BookUnknown(Refusal):
    thing: Thing
    typed: str
    nearest: str
    known: tuple[str, ...]


class BookMisplaced(Refusal):
    """A key of the file's top, written under a heading."""

    key: str


class BookWrongShape(Refusal):
    shape: Shape
    typed: str


class BookOutside(Refusal):
    typed: str
    lowest: int
    highest: int


class BookTooLong(Refusal):
    limit: int


class BookTooMany(Refusal):
    limit: int


class BookTooDeep(Refusal):
    limit: int


class BookBadName(Refusal):
    typed: str


class BookReserved(Refusal):
    typed: str


class BookLacks(Refusal):
    key: str


class BookLacksDice(Refusal):
    """Most often a change to a standard table, in a file that names no base."""


class BookNotInBase(Refusal):
    """A table without dice, which the base does not have either."""

    known: tuple[str, ...]


class BookTwoWays(Refusal):
    """A table has more than one of `dice`, `by` and `pool`."""


class BookNotRolled(Refusal):
    table: str


class BookOnlyMatches(Refusal):
    table: str


class BookNoMatches(Refusal):
    table: str


class BookEmptyList(Refusal):
    pass


class BookGap(Refusal):
    results: str


class BookOverlap(Refusal):
    results: str
    other: str


class BookNoSuchResult(Refusal):
    typed: str
    dice: str


class BookIgnoresAll(Refusal):
    table: str


class BookEndless(Refusal):
    pass


class BookCircle(Refusal):
    pass


class BookStartsAtZero(Refusal):
    pass


class BookNeedsStat(Refusal):
    built_in: str
    stat: str
