"""Reading a roster, from a file or from pasted text."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, replace
from itertools import count, islice

from bot.cogs.rosters.files import delimited, grid, lines, members, tables, workbook
from bot.cogs.rosters.files.columns import Column
from bot.cogs.rosters.files.faults import EmptyRoster, InSheet, ListedTwice, TooManyCells
from bot.cogs.rosters.files.notes import Note, NoteKind, digest
from bot.cogs.rosters.files.reading import RosterReading
from bot.cogs.rosters.files.record import Record
from bot.files import encoding, filetypes
from bot.files.faults import FileTooLarge
from bot.text.glossary import excerpt
from rules import limits, typed
from rules.book import Rulebook
from rules.errors import Refusal
from rules.play.muster import TooManySoldiers, TooManyTroops
from rules.skirmish.soldier import Soldier
from rules.troops.troop import Troop

MAX_MB = 1
MAX_BYTES = MAX_MB * 2**20


@dataclass(frozen=True, slots=True)
class Roster:
    members: tuple[Soldier | Troop, ...]
    notes: tuple[Note, ...] = ()
    needs_preview: bool = False
    """Something was guessed or left out."""
    assumed_profile: tuple[str, ...] = ()
    """Who got the default profile, or part of it."""
    states_notes: bool = False
    """If it does not, a soldier whom it overwrites keeps his."""


class _RosterBuilder:
    """Collects members, and refuses at the first one past a limit."""

    def __init__(self, book: Rulebook, present: Iterable[Soldier]) -> None:
        self.reading = RosterReading(
            book, {typed.key(soldier.name): soldier for soldier in present}
        )
        self.notes = self.reading.notes
        self._members: list[Soldier | Troop] = []
        self._assumed: list[str] = []
        self._rows: dict[str, int] = {}
        self._counts = Counter[type]()
        self._states_notes = False

    def enter(self, records: Iterable[Record]) -> None:
        for record in records:
            if record.is_troop:
                self._add(record, members.troop(record))
                continue
            soldier, assumed = members.soldier(record)
            self._states_notes |= any(cell.field is Column.NOTES for cell in record.cells)
            for name in self._names(record, soldier.name):
                self._add(record, replace(soldier, name=name))
                self._assumed += [name] * assumed

    def roster(self) -> Roster:
        if not self._members:
            raise EmptyRoster
        doubtful = any(note.is_doubt for note in self.notes)
        notes, assumed = digest(self.notes), tuple(self._assumed)
        return Roster(tuple(self._members), notes, doubtful, assumed, self._states_notes)

    def _names(self, record: Record, name: str) -> list[str]:
        """A row that counts its men numbers them, going on from any others of that name."""
        men = record.number(Column.COUNT, range(1, limits.SOLDIERS + 1))
        if men is None or (men == 1 and typed.key(name) not in self._rows):
            return [name]
        stem = name[: limits.NAME_LENGTH - 5].rstrip()
        numbered = (f"{stem} {number}" for number in count(1 + (typed.key(name) in self._rows)))
        names = list(islice((each for each in numbered if typed.key(each) not in self._rows), men))
        record.note(NoteKind.NUMBERED, name, " … ".join(dict.fromkeys((names[0], names[-1]))))
        return names

    def _add(self, record: Record, member: Soldier | Troop) -> None:
        if first_row := self._rows.get(typed.key(member.name)):
            raise record.fault(Column.NAME, ListedTwice(member.name, first_row))
        self._rows[typed.key(member.name)] = record.row
        self._members.append(member)
        self._counts[type(member)] += isinstance(member, Troop) or member.serving
        self._check_limits()

    def _check_limits(self) -> None:
        if self._counts[Soldier] > limits.SOLDIERS:
            raise TooManySoldiers(limits.SOLDIERS)
        if self._counts[Troop] > limits.TROOPS:
            raise TooManyTroops(limits.TROOPS)
        if len(self._members) > grid.MAX_ROWS:
            raise TooManyCells(grid.MAX_ROWS, grid.MAX_COLUMNS)


def read(data: bytes, filename: str, book: Rulebook, present: Iterable[Soldier] = ()) -> Roster:
    """Reads a file. Its content decides its type, and its name only helps to word a refusal."""
    if len(data) > MAX_BYTES:
        raise FileTooLarge(MAX_MB)
    filetypes.refuse_unsupported(data, filename)
    builder = _RosterBuilder(book, present)
    if filetypes.is_zip(data) or filetypes.is_compound(data):
        _enter_sheets(builder, workbook.sheets_of(data, filename))
    else:
        decoded = encoding.decode_and_repair(data)
        if decoded.doubtful:
            builder.notes.append(Note(NoteKind.ENCODING, typed=_accented_words(decoded.text)))
        _enter_text(builder, decoded.text, expect_header=True)
    return builder.roster()


def read_text(text: str, book: Rulebook, present: Iterable[Soldier] = ()) -> Roster:
    """Reads a pasted table, or one member a line."""
    if len(text) > MAX_BYTES:
        raise FileTooLarge(MAX_MB)
    builder = _RosterBuilder(book, present)
    _enter_text(builder, text, expect_header=False)
    return builder.roster()


def _enter_text(builder: _RosterBuilder, text: str, *, expect_header: bool) -> None:
    text_lines = delimited.lines_of(text)
    if rows := delimited.table_rows(text_lines, builder.reading):
        builder.enter(tables.records(rows, builder.reading))
        return
    if expect_header:
        builder.notes.append(Note(NoteKind.NO_HEADER))
    rows = grid.filled_rows(line.split("\t") for line in text_lines)
    builder.enter(lines.records(rows, builder.reading))


def _enter_sheets(builder: _RosterBuilder, sheets: list[workbook.Worksheet]) -> None:
    shown = [sheet for sheet in sheets if not sheet.hidden]
    chosen = [
        sheet for sheet in shown if tables.header_place(sheet.rows, builder.reading) is not None
    ]
    records = tables.records
    if not chosen:
        builder.notes.append(Note(NoteKind.NO_HEADER))
        chosen, records = shown[:1], lines.records
    for sheet in sheets:
        if sheet not in chosen:
            builder.notes.append(Note(NoteKind.SKIPPED_SHEET, typed=excerpt(sheet.name)))
            continue
        try:
            builder.enter(records(sheet.rows, builder.reading))
        except Refusal as cause:
            if len(sheets) == 1:
                raise
            raise InSheet(excerpt(sheet.name), cause) from cause


def _accented_words(text: str) -> str:
    found = (word for word in re.split(r"[\s,;|]+", text) if not word.isascii())
    return excerpt(", ".join(dict.fromkeys(found)))
