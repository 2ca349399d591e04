"""Works out which part of a map is shown, where its tokens lie, and what they are labelled."""

import itertools
import math
import re
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from typing import NamedTuple, Self

Square = tuple[int, int]
"""A column and a row. A1 is (0, 0)."""

WIDTH = 780
MARGIN = 34
INNER = WIDTH - 2 * MARGIN
SMALL_TOKEN = 31

_READABLE = 16
"""A grid with more squares to a side is cut down to the part that is in use."""
_SURROUNDINGS = 3
_LEGIBLE_TOKEN = 26
_LARGEST_SQUARE = 88


@dataclass(frozen=True)
class Window:
    """The squares that are shown, and their place in the picture."""

    columns: range
    rows: range

    @classmethod
    def around(cls, used: Collection[Square], columns: int, rows: int) -> Self:
        across = _span([column for column, _ in used], columns, _READABLE)
        # The wider side sets the size of a square, so more rows or columns may cost nothing.
        down = _span([row for _, row in used], rows, max(_READABLE, len(across) * 3 // 4))
        return cls(_span([column for column, _ in used], columns, max(_READABLE, len(down))), down)

    @cached_property
    def step(self) -> int:
        """Returns the side of a square in pixels."""
        return min(_LARGEST_SQUARE, INNER // max(len(self.columns), len(self.rows)))

    @cached_property
    def box(self) -> tuple[int, int, int, int]:
        """Returns the left, top, right and bottom of the grid."""
        width, height = self.step * len(self.columns), self.step * len(self.rows)
        left = (WIDTH - width) // 2
        return left, MARGIN, left + width, MARGIN + height

    def covers(self, point: complex) -> bool:
        left, top, right, bottom = self.box
        return left < point.real < right and top < point.imag < bottom

    def centre(self, square: Square) -> complex:
        inside = complex(square[0] - self.columns.start, square[1] - self.rows.start)
        return complex(*self.box[:2]) + (inside + 0.5 + 0.5j) * self.step


class Spot(NamedTuple):
    at: complex
    size: float


def place(squares: Sequence[Square], window: Window) -> list[Spot]:
    """Finds a spot for a token on each of these squares: its centre, or the nearest free one."""
    left, top, right, bottom = window.box
    roomy = math.sqrt((right - left) * (bottom - top) / (2.5 * len(squares) or 1))
    # Neighbours stay on their own squares for as long as a label fits into one.
    least = min(SMALL_TOKEN, window.step) if window.step >= _LEGIBLE_TOKEN else SMALL_TOKEN
    small = min(max(least, window.step * 0.45), roomy)
    large = max(small, window.step * 0.84)
    spots, sharing = _TakenSpots(large), Counter(squares)

    def spots_near(square: Square) -> Iterator[Spot]:
        centre = window.centre(square)
        for offset in _offsets():
            if window.covers(at := centre + offset * small):
                yield Spot(at, small)

    centred: dict[Square, Spot] = {}
    for square in (square for square, count in sharing.items() if count == 1):
        if spots.take(spot := Spot(window.centre(square), large)):
            centred[square] = spot
    free = {square: filter(spots.take, spots_near(square)) for square in sharing}
    return [
        centred.get(square) or next(free[square], Spot(window.centre(square), small))
        for square in squares
    ]


def labels(names: Iterable[str]) -> list[str]:
    """Gives each name a label of its own: two letters of it, or else a letter and a number."""
    taken: dict[str, str] = {}
    for name in names:
        label = next(each for each in _labels_for(name) if each.casefold() not in taken)
        taken[label.casefold()] = label
    return list(taken.values())


def _labels_for(name: str) -> Iterator[str]:
    first, *others = re.findall(r"[^\W\d_]+|\d+", name) or ["#"]
    initial = first[0].upper()
    if others:
        yield initial + (others[-1][-2:] if others[-1].isdigit() else others[-1][0].upper())
    if len(first) == 1:
        yield initial
    yield from (initial + letter for letter in "".join([first, *others])[1:].lower())
    yield from (f"{initial}{number}" for number in itertools.count(2))


def _span(used: Sequence[int], length: int, least: int) -> range:
    """Returns the columns or rows around those in use, and at least that many."""
    if not used:
        return range(length)
    count = min(length, max(least, max(used) - min(used) + 1 + 2 * _SURROUNDINGS))
    start = min(max(0, (min(used) + max(used) + 1 - count) // 2), length - count)
    return range(start, start + count)


@cache
def _offsets() -> list[complex]:
    """Returns the places around a square's centre in tokens' widths, those inside it first."""
    steps = [n * 0.37 for n in range(-36, 37)]
    around = (complex(x, y) for x in steps for y in steps if math.hypot(x, y) > 0.5)
    return sorted(around, key=lambda at: abs(at) + max(abs(at.real), abs(at.imag)))


class _TakenSpots:
    """The spots that are taken, filed by area so that only neighbours are compared."""

    def __init__(self, largest: float) -> None:
        self._largest = largest
        self._near: defaultdict[tuple[int, int], list[Spot]] = defaultdict(list)

    def take(self, spot: Spot) -> bool:
        """Takes the spot if it is free, and returns whether it was."""
        x, y = int(spot.at.real // self._largest), int(spot.at.imag // self._largest)
        if any(abs(spot.at - at) < (spot.size + size) / 2 for at, size in self._near[x, y]):
            return False
        for area in itertools.product((x - 1, x, x + 1), (y - 1, y, y + 1)):
            self._near[area].append(spot)
        return True
