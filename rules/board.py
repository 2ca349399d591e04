"""The board of a battle: its grid of squares, and how each soldier or troop stands on it."""

import re
from dataclasses import dataclass
from math import hypot
from string import ascii_uppercase
from typing import Annotated, ClassVar

from rules import typed
from rules.bounds import AtMost, Count, Huge, Id, Label, RunningCount, Within
from rules.decision import Player
from rules.documents import Document
from rules.errors import Refusal, within
from rules.facts import Who

SIZES = range(1, 52 + 1)
COLUMNS = (*ascii_uppercase, *(f"A{letter}" for letter in ascii_uppercase))
TERRAIN_CHARACTERS = 400_000

_SQUARE = re.compile(r"([A-Z]{1,2})[ -]?([0-9]{1,4})")
_SIZE = re.compile(r"([0-9]{1,6})(?: ?(?:[x×*/,]| |by|mal|per) ?([0-9]{1,6}))?")
_SCALE = re.compile(r"([0-9]{1,4}(?:[.,][0-9]{1,2})?) ?([^\W\d]{1,12}|[\"”″']{1,2})?\.?")


class UnreadableSize(Refusal):
    typed: str


class UnreadableScale(Refusal):
    typed: str


class OffTheMap(Refusal):
    square: str
    last: str


@dataclass(frozen=True, slots=True)
class Distance:
    """A length in the map's unit, or in squares if it has none."""

    hundredths: Count
    unit: Label = ""


@dataclass(frozen=True, slots=True)
class Grid:
    columns: Annotated[int, Within(SIZES)] = 16
    rows: Annotated[int, Within(SIZES)] = 12
    scale: Distance | None = None
    """The length of a square."""

    def __contains__(self, square: str) -> bool:
        column, row = coordinates(square) if square else (-1, -1)
        return 0 <= column < self.columns and 0 <= row < self.rows

    def check(self, square: str) -> None:
        if square not in self:
            raise OffTheMap(square, square_at(self.columns - 1, self.rows - 1))

    def distance(self, one: str, other: str) -> Distance | None:
        """Return the straight line between two squares' centres, if both are given."""
        if not (one and other):
            return None
        scale = self.scale or Distance(100)
        return Distance(round(hypot(*_offset(one, other)) * scale.hundredths), scale.unit)


@dataclass(frozen=True, slots=True)
class Piece:
    """A soldier or troop in one battle. Turns are given by their number, and 0 is none."""

    sparse: ClassVar[bool] = True
    """One that has only its defaults is not stored, as undo's merge must know."""

    id: Id
    wounds: RunningCount = 0
    """Those that he has taken."""
    square: Label = ""
    came_from: Label = ""
    contacts: tuple[Huge, ...] = ()
    """The `contact_id` of each enemy met since he last moved. It counts if he is listed back."""
    moved_in: Count = 0
    fought_in: Count = 0
    """The last turn in which he attacked, left contact or came onto the map."""
    fired_in: Count = 0
    """The last turn in which he shot an arquebus."""

    def has_acted_in(self, turn: int) -> bool:
        """Whether he has moved or fought in this turn."""
        return bool(turn) and turn in (self.moved_in, self.fought_in)

    @property
    def possible(self) -> bool:
        return all(each == square_in(each) for each in (self.square, self.came_from))


class Terrain(Document):
    """The picture under a battle's map. It has the battle's id, and stays for the chronicle."""

    player: Player
    picture: Annotated[str, AtMost(TERRAIN_CHARACTERS)]
    """An image file, in base64."""


def contact_id(who: Who) -> int:
    """Return one number for a soldier and his warband, since undo merges lists of numbers."""
    return who.warband << 30 | who.member


def square_in(text: str) -> str:
    """Return the square that a text such as `c4` names, on a map of any size, or else nothing."""
    match = _SQUARE.fullmatch(typed.clean(text).upper())
    return f"{match[1]}{int(match[2])}" if match else ""


def coordinates(square: str) -> tuple[int, int]:
    """Return a square's column and row, both from 0."""
    letters = square.rstrip("0123456789")
    column = COLUMNS.index(letters) if letters in COLUMNS else len(COLUMNS)
    return column, int(square.removeprefix(letters)) - 1


def square_at(column: int, row: int) -> str:
    return f"{COLUMNS[column]}{row + 1}"


def are_neighbours(one: str, other: str) -> bool:
    """Whether two squares are the same, or touch at a side or a corner."""
    return max(map(abs, _offset(one, other))) <= 1


def read_size(text: str) -> tuple[int, int]:
    """Read columns and rows from `16x12`. One number stands for both."""
    if not (match := _SIZE.fullmatch(typed.clean(text).lower())):
        raise UnreadableSize(text)
    return within("size", int(match[1]), SIZES), within("size", int(match[2] or match[1]), SIZES)


def read_scale(text: str) -> Distance:
    """Read a length such as `5`, `2,5 cm` or `1"`. The texts measure in centimetres."""
    match = _SCALE.fullmatch(typed.clean(text))
    if not (match and (hundredths := round(100 * float(match[1].replace(",", "."))))):
        raise UnreadableScale(text)
    return Distance(hundredths, match[2] or "cm")


def _offset(one: str, other: str) -> tuple[int, int]:
    (column, row), (other_column, other_row) = coordinates(one), coordinates(other)
    return column - other_column, row - other_row
