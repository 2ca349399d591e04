"""What one row or line says about one member, and the reading of its single values."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from bot.cogs.rosters.files.faults import (
    BadCell,
    InSheet,
    SpreadsheetError,
    TurnedIntoDate,
    TwoValues,
)
from bot.cogs.rosters.files.fields import Cell, Field, key_of
from bot.cogs.rosters.files.grid import Dated
from bot.cogs.rosters.files.lines import Line
from bot.cogs.rosters.files.reading import NoteKind, RosterReading
from bot.files import cell_text
from bot.text import words
from bot.text.glossary import Glossary, Term, excerpt
from rules import typed
from rules.errors import BadLine, Refusal

Value = TypeVar("Value")

_ERROR = re.compile(r"#(N/[AD]|NV|DIV/0!|[A-Z]{3,8}[!?])")


def text_of(cell: Cell) -> str:
    """Returns what was typed into a cell, or refuses what a spreadsheet made of it."""
    if _ERROR.fullmatch(cell.written):
        raise SpreadsheetError(cell.written)
    if isinstance(cell.written, Dated):
        raise TurnedIntoDate(str(cell.written))
    if as_text := re.fullmatch(r'="([^"]*)"', cell.written):
        return as_text[1]
    return cell_text.unescape_formula(cell.written)


def items_of(cell: Cell) -> list[str]:
    """Splits a cell's list, in which a line break parts items too."""
    return words.items(text_of(cell).replace("\n", "|"))


@dataclass(frozen=True, slots=True)
class Record:
    line: Line
    cells: list[Cell]
    reading: RosterReading

    def has(self, field: Field) -> bool:
        """Checks for a column, even if it is empty here."""
        return any(cell.field == field and cell.column and not cell.likely for cell in self.cells)

    def filled(self, *fields: Field) -> list[Cell]:
        return [c for c in self.cells if c.field in fields and not words.means_none(c.written)]

    def fault(self, where: Cell | Field, cause: Refusal) -> Refusal:
        cell = next((cell for cell in self.cells if where in (cell, cell.field)), self.cells[0])
        row = cell.row or self.line.row
        fault = BadCell(row, cell.column, cause) if cell.column else BadLine(row, cause)
        return InSheet(self.line.sheet, fault) if self.line.sheet else fault

    @contextmanager
    def blaming(self, where: Cell | Field) -> Iterator[None]:
        try:
            yield
        except Refusal as cause:
            raise self.fault(where, cause) from cause

    def note(self, kind: NoteKind, text: str, meant: str = "") -> None:
        self.reading.note(kind, self.line.row, text, meant)

    def term(self, field: Field, glossary: Glossary[Term]) -> Term | None:
        return self._single(field, lambda cell: self.look_up(text_of(cell), glossary))

    def name(self, field: Field) -> str | None:
        return self._single(field, lambda cell: typed.name(text_of(cell)))

    def number(self, field: Field, bounds: range) -> int | None:
        return self._single(field, lambda cell: self.count(cell, bounds))

    def listed(self, field: Field, read: Callable[[str], Value]) -> list[Value]:
        values: list[Value] = []
        for cell in self.filled(field):
            with self.blaming(cell):
                values += map(read, items_of(cell))
        return values

    def look_up(self, text: str, glossary: Glossary[Term]) -> Term:
        if text not in glossary and (guess := glossary.guess(text)):
            self.note(NoteKind.GUESSED_VALUE, text, glossary.translated(guess))
            return guess
        return glossary[text]

    def count(self, cell: Cell, bounds: range) -> int:
        if cell_text.day_and_month(text_of(cell)):
            raise TurnedIntoDate(text_of(cell))
        value, *others = cell_text.whole_numbers(key_of(cell.field), text_of(cell), bounds)
        if others:
            self.note(NoteKind.GUESSED_VALUE, text_of(cell), str(value))
        return value

    def _single(self, field: Field, read: Callable[[Cell], Value]) -> Value | None:
        """Reads a field's one value, and refuses two that differ."""
        values: dict[Value, str] = {}
        for cell in self.filled(field):
            with self.blaming(cell):
                values[read(cell)] = excerpt(text_of(cell))
                if len(values) > 1:
                    raise TwoValues(*values.values())
        return next(iter(values), None)
