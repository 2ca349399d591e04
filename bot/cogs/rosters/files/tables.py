"""Rows under a header to records, leaving out what people put around a table."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.cogs.rosters.files import columns
from bot.cogs.rosters.files.columns import OF_TROOPS, Column, Field, is_of_soldiers
from bot.cogs.rosters.files.faults import BadCell, CellBeyondHeader
from bot.cogs.rosters.files.grid import GridRow
from bot.cogs.rosters.files.notes import Note, NoteKind
from bot.cogs.rosters.files.reading import RosterReading
from bot.cogs.rosters.files.record import Cell, Record
from bot.text import terms, words
from bot.text.book_words import Term
from bot.text.glossary import excerpt

_TITLE_CELLS = 2  # As in `Player: | Anna`.
_OVER_SOLDIERS: dict[Field, Field] = {Column.KIND: Column.RANK, Column.SIZE: Column.COUNT}


def header_place(rows: list[GridRow], reading: RosterReading) -> int | None:
    strengths = [
        columns.header_strength(row.texts, reading) for row in rows[: columns.HEADER_WITHIN]
    ]
    # A title such as `Name: | Wolves` looks like a weak header, so a better one wins.
    enough = min(max(strengths, default=0), 2)
    return next(at for at, found in enumerate(strengths) if found >= enough) if enough else None


def records(rows: list[GridRow], reading: RosterReading) -> Iterator[Record]:
    """A sheet may hold several tables, one below the other."""
    first = header_place(rows, reading) or 0
    for row in rows[:first]:
        _pass_over(row, reading, is_title=len(row.cells) <= _TITLE_CELLS)
    starts = [
        first,
        *(at for at in range(first + 1, len(rows)) if _is_next_header(rows[at], reading)),
    ]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        header, *body = rows[start:end]
        afterword = _afterword(body)
        yield from _table(header, body[: len(body) - len(afterword)], reading)
        for row in afterword:
            _pass_over(row, reading, is_title=end < len(rows) and row is afterword[-1])


def _is_next_header(row: GridRow, reading: RosterReading) -> bool:
    return columns.header_strength(row.texts, reading) >= max(2, len(row.cells) / 2)


def _afterword(body: list[GridRow]) -> list[GridRow]:
    """Lone cells set off below fuller rows: a footnote, or the next table's title."""
    end = max((at for at, row in enumerate(body) if len(row.cells) > 1), default=len(body))
    for at in range(end + 1, len(body)):
        if body[at].number > body[at - 1].number + 1:
            return body[at:]
    return []


def _pass_over(row: GridRow, reading: RosterReading, *, is_title: bool) -> None:
    kind = NoteKind.TITLE if is_title else NoteKind.SKIPPED_ROW
    reading.notes.append(Note(kind, row.number, typed=excerpt(" ".join(row.texts))))


def _table(header: GridRow, body: list[GridRow], reading: RosterReading) -> Iterator[Record]:
    fields = columns.layout(header, body, reading)
    foreign = columns.of_another_game(header, reading)
    labels = {place: columns.label(header, place) for place in sorted(fields)}
    for row in body:
        if _is_total(row):
            reading.notes.append(Note(NoteKind.TOTAL, row.number))
        elif len(row.cells) == 1 and row.texts[0].startswith(("# ", "//")):
            _pass_over(row, reading, is_title=True)
        elif not all(map(words.means_none, row.texts)):
            _note_strays(header, row, fields, foreign, reading)
            cells = [Cell(fields[at], row.cells.get(at, ""), labels[at]) for at in labels]
            if any(cell.written for cell in cells):
                yield _record(row.number, cells, reading)


def _is_total(row: GridRow) -> bool:
    """A soldier may be called Total, but then he has a role or gear too."""
    worded = [text for text in row.texts if re.search(r"[^\W\d]", text)]
    return len(worded) == 1 and re.sub(r"[0-9()]", "", worded[0]) in terms.TOTALS


def _note_strays(
    header: GridRow,
    row: GridRow,
    fields: dict[int, Field],
    foreign: set[int],
    reading: RosterReading,
) -> None:
    for place, text in row.cells.items():
        if place in fields or words.means_none(text):
            continue
        column = columns.label(header, place)
        if header.width is not None and place >= header.width:
            raise BadCell(row.number, column, CellBeyondHeader(excerpt(text)))
        kind = NoteKind.OTHER_GAME if place in foreign else NoteKind.SKIPPED_COLUMN
        reading.notes.append(Note(kind, column=column))


def _record(number: int, cells: list[Cell], reading: RosterReading) -> Record:
    if not (is_troop := _is_troop(cells, reading)):
        cells = [replace(cell, field=_OVER_SOLDIERS.get(cell.field, cell.field)) for cell in cells]
    record = Record(number, cells, is_troop, reading)
    for cell in cells:
        if record.cannot_have(cell.field) and not words.means_none(cell.written):
            skipped = Note(NoteKind.SKIPPED_CELL, number, cell.column, excerpt(cell.written))
            reading.notes.append(skipped)
    return record


def _is_troop(cells: list[Cell], reading: RosterReading) -> bool:
    """A type and a number do not make a troop of `Spearmen, Warrior, 4, pike`."""
    fields = {cell.field for cell in cells}
    filled = {cell.field: cell.written for cell in cells if not words.means_none(cell.written)}
    if not {Column.KIND, Column.SIZE} <= fields:
        return False
    if not any(map(is_of_soldiers, filled)):
        return bool(filled.keys() & OF_TROOPS) or not any(map(is_of_soldiers, fields))
    kind = filled.get(Column.KIND, "")
    is_kind = kind in reading.words(Term.KIND)
    return is_kind and (Column.QUALITY in filled or kind not in reading.words(Term.ROLE))
