"""Rows of cells from any kind of file, and the limits on their size."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from rules import typed
from rules.errors import Refusal

MAX_ROWS = 2_000
MAX_COLUMNS = 100
MAX_CELL = 10_000
MAX_TEXT = 2**20
MAX_ITEMS = 30_000  # In all lists together.
MAX_PARTS = 6_000  # Items under no heading, each of which costs a search for a misspelt word.
MAX_LINES = 100_000  # With the empty ones.
ITEM_MARKS = ",;|\n"
_TAB = 4


class TooManyCells(Refusal):
    rows: int = MAX_ROWS
    columns: int = MAX_COLUMNS


class CellTooLong(Refusal):
    row: int
    limit: int = MAX_CELL


class Dated(str):
    """The ISO form of a cell that a workbook holds as a date."""


class Repeated(str):
    """The value of a merged range, in any of its cells but the first."""


@dataclass(frozen=True, slots=True)
class GridRow:
    number: int
    cells: dict[int, str]
    """Only those with something in them, by their place from 0."""
    width: int | None = None
    """How many cells the line had, where a stray separator could have added one."""
    indent: int = 0
    after_gap: bool = False

    @property
    def texts(self) -> list[str]:
        return list(self.without_repeats().values())

    def without_repeats(self) -> dict[int, str]:
        return {at: text for at, text in self.cells.items() if not isinstance(text, Repeated)}


def filled_rows(records: Iterable[Sequence[str]], *, delimited: bool = False) -> list[GridRow]:
    rows: list[GridRow] = []
    size = items = 0
    for number, record in enumerate(records, start=1):
        if not any(record):
            continue
        if max(map(len, record)) > MAX_CELL:
            raise CellTooLong(number)
        cells = {at: text for at, cell in enumerate(record) if cell and (text := _tidy(cell))}
        if cells:
            first = record[min(cells)]
            indent = _TAB * min(cells) + len(first) - len(first.lstrip())
            after_gap = bool(rows) and number > rows[-1].number + 1
            rows.append(
                GridRow(number, cells, len(record) if delimited else None, indent, after_gap)
            )
        size += sum(map(len, record))
        items += sum(text.count(mark) for text in cells.values() for mark in ITEM_MARKS)
        if len(rows) > MAX_ROWS or len(cells) > MAX_COLUMNS or size > MAX_TEXT or items > MAX_ITEMS:
            raise TooManyCells
    return rows


def _tidy(cell: str) -> str:
    """Cleans a cell, but keeps its line breaks, since they may part the items of a list."""
    if isinstance(cell, Dated):
        return cell
    return "\n".join(filter(None, map(typed.clean, cell.splitlines())))
