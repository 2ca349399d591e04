"""What one row or line says about one member, and the reading of its single values."""

import re
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import TypeVar

from bot.cogs.rosters.files.columns import OF_TROOPS, Column, Field, is_of_soldiers, key_of
from bot.cogs.rosters.files.faults import BadCell, SpreadsheetError, TurnedIntoDate, TwoValues
from bot.cogs.rosters.files.grid import Dated
from bot.cogs.rosters.files.notes import Note, NoteKind
from bot.cogs.rosters.files.reading import RosterReading
from bot.files import cell_text
from bot.text import words
from bot.text.glossary import Glossary, Term, excerpt
from rules.errors import BadLine, Refusal

Value = TypeVar("Value")

_ERROR = re.compile(r"#(N/[AD]|NV|DIV/0!|[A-Z]{3,8}[!?])")


@dataclass(frozen=True, slots=True)
class Cell:
    field: Field
    written: str
    column: str = ""
    """Empty in a pasted line."""

    @property
    def text(self) -> str:
        if _ERROR.fullmatch(self.written):
            raise SpreadsheetError(self.written)
        if isinstance(self.written, Dated):
            raise TurnedIntoDate(str(self.written))
        if as_text := re.fullmatch(r'="([^"]*)"', self.written):
            return as_text[1]
        return cell_text.unescape_formula(self.written)


@dataclass(frozen=True, slots=True)
class Record:
    row: int
    cells: list[Cell]
    is_troop: bool
    reading: RosterReading

    def cannot_have(self, field: Field) -> bool:
        """Soldiers and troops have different columns."""
        if self.is_troop:
            return is_of_soldiers(field) or field is Column.NOTES
        return field in OF_TROOPS

    def filled(self, *fields: Field) -> list[Cell]:
        return [c for c in self.cells if c.field in fields and not words.means_none(c.written)]

    def fault(self, where: Cell | Field, cause: Refusal) -> Refusal:
        cell = next((cell for cell in self.cells if where in (cell, cell.field)), self.cells[0])
        return BadCell(self.row, cell.column, cause) if cell.column else BadLine(self.row, cause)

    @contextmanager
    def blaming(self, where: Cell | Field) -> Iterator[None]:
        try:
            yield
        except Refusal as cause:
            raise self.fault(where, cause) from cause

    def note(self, kind: NoteKind, text: str, meant: str = "") -> None:
        self.reading.notes.append(Note(kind, self.row, typed=excerpt(str(text)), meant=meant))

    def term(self, field: Field, glossary: Glossary[Term]) -> Term | None:
        return self._single(field, lambda cell: self.look_up(cell.text, glossary))

    def number(self, field: Field, bounds: range) -> int | None:
        return self._single(field, lambda cell: self.count(cell, bounds))

    def listed(self, field: Field, read: Callable[[str], Value]) -> list[Value]:
        values: list[Value] = []
        for cell in self.filled(field):
            with self.blaming(cell):
                values += map(read, words.items(cell.text.replace("\n", "|")))
        return values

    def look_up(self, text: str, glossary: Glossary[Term]) -> Term:
        if text not in glossary and (guess := glossary.guess(text)):
            self.note(NoteKind.GUESSED_VALUE, text, glossary.translated(guess))
            return guess
        return glossary[text]

    def count(self, cell: Cell, bounds: range) -> int:
        if cell_text.day_and_month(cell.text):
            raise TurnedIntoDate(cell.text)
        value, *others = cell_text.whole_numbers(key_of(cell.field), cell.text, bounds)
        if others:
            self.note(NoteKind.GUESSED_VALUE, cell.text, str(value))
        return value

    def _single(self, field: Field, read: Callable[[Cell], Value]) -> Value | None:
        """A value may be stated twice, if both agree."""
        values: dict[Value, str] = {}
        for cell in self.filled(field):
            with self.blaming(cell):
                values[read(cell)] = excerpt(cell.text)
                if len(values) > 1:
                    raise TwoValues(*values.values())
        return next(iter(values), None)
