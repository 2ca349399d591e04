"""Reading a roster, from a file or from pasted text."""

import csv
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, field, replace
from io import StringIO

from bot.cogs.rosters.files import (
    army_lists,
    delimited,
    fighters,
    grid,
    lines,
    meanings,
    outline,
    profiles,
    tables,
    vocabulary,
    workbook,
)
from bot.cogs.rosters.files.battlescribe import ArmyList
from bot.cogs.rosters.files.faults import EmptyRoster, InSheet
from bot.cogs.rosters.files.fields import Column
from bot.cogs.rosters.files.grid import GridRow
from bot.cogs.rosters.files.lines import Line, LineShape
from bot.cogs.rosters.files.outline import ListEntry
from bot.cogs.rosters.files.reading import Answers, Note, NoteKind, Query, QueryTopic, RosterReading
from bot.files import encoding, filetypes
from bot.files.faults import FileTooLarge
from bot.text import terms
from bot.text.glossary import excerpt
from rules import typed
from rules.book import Rulebook
from rules.errors import Refusal
from rules.skirmish.soldier import Soldier
from rules.troops.troop import Troop

MAX_MB = 1
MAX_BYTES = MAX_MB * 2**20
NO_ANSWERS = Answers()


@dataclass(frozen=True, slots=True)
class ReadLine:
    """What became of a line of the list."""

    id: int
    text: str
    members: tuple[Soldier | Troop, ...] = ()
    is_detail: bool = False
    """It belongs to a fighter on another line."""

    @property
    def is_kept(self) -> bool:
        return self.is_detail or bool(self.members)


@dataclass(frozen=True, slots=True)
class Roster:
    lines: tuple[ReadLine, ...]
    notes: tuple[Note, ...] = ()
    queries: Mapping[str, Query] = field(default_factory=dict)
    needs_preview: bool = True
    """Something was guessed or left out."""
    assumed_profile: tuple[str, ...] = ()
    """Who got the default profile, or part of it."""
    states_notes: bool = False
    """If it does not, a soldier whom it overwrites keeps his."""
    treasury: int | None = None
    text: str = ""
    """The list as text that the player can correct, unless it has no such form."""

    @property
    def members(self) -> tuple[Soldier | Troop, ...]:
        return tuple(member for line in self.lines for member in line.members)

    @property
    def unknown(self) -> dict[str, Query]:
        """The words that the player has not explained."""
        asked = self.queries.items()
        return {
            key: each for key, each in asked if each.topic is QueryTopic.WORD and not each.answered
        }


def read(
    source: bytes | str | ArmyList,
    filename: str,
    book: Rulebook,
    present: Iterable[Soldier] = (),
    warband: str = "",
    answers: Answers = NO_ANSWERS,
) -> Roster:
    """Reads a file or a paste. Its content decides its type; its name only words a refusal."""
    known = {typed.key(soldier.name): soldier for soldier in present}
    reading = RosterReading(book, warband, known, answers)
    if isinstance(source, ArmyList):
        return _roster(list(army_lists.lines_of(source, reading)), reading)
    check_size(source)
    if isinstance(source, bytes):
        filetypes.refuse_unsupported(source, filename)
        if filetypes.is_zip(source) or filetypes.is_compound(source):
            return _of_sheets(workbook.sheets_of(source, filename), reading)
        source = _decoded(source, reading)
    rows = delimited.rows_of(delimited.lines_of(source), reading)
    return replace(_roster(list(tables.read(rows, reading)), reading), text=source)


def check_size(source: bytes | str) -> None:
    if len(source) > MAX_BYTES:
        raise FileTooLarge(MAX_MB)


def _decoded(data: bytes, reading: RosterReading) -> str:
    decoded = encoding.decode_and_repair(data)
    if decoded.doubtful:
        accented = (word for word in re.split(r"[\s,;|]+", decoded.text) if not word.isascii())
        reading.note(NoteKind.ENCODING, text=", ".join(dict.fromkeys(accented)))
    return decoded.text


def _of_sheets(sheets: list[workbook.Worksheet], reading: RosterReading) -> Roster:
    sheets = [replace(sheet, rows=profiles.joined(sheet.rows, reading)) for sheet in sheets]
    shown = [sheet for sheet in sheets if not sheet.hidden]
    headed = [sheet for sheet in shown if tables.header_place(sheet.rows, reading) is not None]
    chosen = [sheet for sheet in headed if tables.lists_names(sheet.rows, reading)]
    chosen = chosen or headed[:1] or shown[:1]
    listed: list[Line] = []
    for sheet in sheets:
        if sheet not in chosen:
            reading.note(NoteKind.SKIPPED_SHEET, text=sheet.name)
            continue
        name = excerpt(sheet.name) if len(sheets) > 1 else ""
        try:
            listed += (replace(line, sheet=name) for line in tables.read(sheet.rows, reading))
        except Refusal as cause:
            raise InSheet(name, cause) if name else cause from None
    text = _as_text(row for sheet in chosen for row in sheet.rows)
    return replace(_roster(listed, reading), text=text)


def _as_text(rows: Iterable[GridRow]) -> str:
    text = StringIO()
    rows = list(rows)
    width = min(max(max(row.cells) for row in rows) + 1, grid.MAX_COLUMNS)
    for row in rows:
        text.write("\n" * row.after_gap)
        cells = (row.cells.get(at, "") for at in range(width))
        csv.writer(text, delimiter=";", lineterminator="\n").writerow(cells)
    return text.getvalue()


def _roster(listed: list[Line], reading: RosterReading) -> Roster:
    for number, line in enumerate(listed, start=1):
        line.id = number
    everybody, struck = outline.fighters(listed, reading), reading.answers.is_struck
    entries = [entry for entry in everybody if not struck(entry.line.id)]
    records = [meanings.record(entry, reading) for entry in entries]
    found = dict(
        zip((each.line for each in entries), fighters.members_of(records, reading), strict=True)
    )
    if not any(found.values()):
        raise EmptyRoster
    details = {line for entry in entries for line in entry.all_details()}
    unlisted = {line for entry in everybody for line in entry.all_details()} - details
    unlisted |= {line.section for line in found if line.section} - found.keys()
    kept = {line for line in details if not struck(line.id)}
    headings = {line for line in unlisted if line.shape is LineShape.SECTION}
    is_certain = (
        not (reading.is_doubtful or reading.notes)
        and not any(query.topic is QueryTopic.WORD for query in reading.queries.values())
        and all(
            found.get(line) or line in headings or _is_a_title_or_total(line) for line in listed
        )
        and all(_is_plainly_a_fighter(entry, reading) for entry in entries)
    )
    return Roster(
        lines=tuple(
            ReadLine(line.id, excerpt(line.text), found.get(line, ()), line in kept)
            for line in listed
            if line not in unlisted
        ),
        notes=tuple(dict.fromkeys(reading.notes)),
        queries=reading.queries,
        needs_preview=not is_certain,
        assumed_profile=tuple(dict.fromkeys(reading.assumed)),
        states_notes=any(record.has(Column.NOTES) for record in records),
        treasury=_treasury(listed, reading) if reading.treasury is None else reading.treasury,
    )


def _is_plainly_a_fighter(entry: ListEntry, reading: RosterReading) -> bool:
    """Checks that a name stands under a heading, or that its line says something known of him."""
    line = entry.line
    if line.under_name:
        return line.head == line.text
    return bool(reading.role(line.head)) or outline.is_described(entry, reading)


def _is_a_title_or_total(line: Line) -> bool:
    return line.shape is LineShape.TITLE or (
        line.shape is LineShape.SKIPPED and line.head in terms.TOTALS
    )


def _treasury(listed: Sequence[Line], reading: RosterReading) -> int | None:
    """Finds a line such as `Treasury: 35 gc`. One that says only `Gold` comes second."""
    skipped = [line for line in listed if line.shape in (LineShape.SKIPPED, LineShape.TITLE)]
    stated = [
        line
        for line in skipped
        if "treasury" in map(vocabulary.LIST_WORDS.get, vocabulary.words_of(line.head))
    ]
    stated += (line for line in skipped if vocabulary.is_money(line.head, reading))
    sums = (lines.amount(line.text) for line in stated)
    return next((coins for coins in sums if coins is not None), None)
