"""Rows under a header to records, leaving out what people put around a table."""

import re
from collections.abc import Iterator

from bot.files.rosters import columns
from bot.files.rosters.columns import OF_SOLDIERS, OF_TROOPS, Column, Field
from bot.files.rosters.faults import BadCell, CellBeyondHeader
from bot.files.rosters.grid import Row
from bot.files.rosters.notes import Note, NoteKind
from bot.files.rosters.record import Cell, Record
from bot.vocabulary import terms, words
from bot.vocabulary.glossary import excerpt

_TITLE_CELLS = 2  # As in `Player: | Anna`.


def header_place(rows: list[Row]) -> int | None:
    strengths = [columns.header_strength(row.texts) for row in rows[: columns.HEADER_WITHIN]]
    # A title such as `Name: | Wolves` looks like a weak header, so a better one wins.
    enough = min(max(strengths, default=0), 2)
    return next(at for at, found in enumerate(strengths) if found >= enough) if enough else None


def records(rows: list[Row], notes: list[Note]) -> Iterator[Record]:
    """A sheet may hold several tables, one below the other."""
    first = header_place(rows) or 0
    for row in rows[:first]:
        _pass_over(row, notes, is_title=len(row.cells) <= _TITLE_CELLS)
    starts = [first, *(at for at in range(first + 1, len(rows)) if _is_next_header(rows[at]))]
    for start, end in zip(starts, [*starts[1:], len(rows)], strict=True):
        header, *body = rows[start:end]
        afterword = _afterword(body)
        yield from _table(header, body[: len(body) - len(afterword)], notes)
        for row in afterword:
            _pass_over(row, notes, is_title=end < len(rows) and row is afterword[-1])


def _is_next_header(row: Row) -> bool:
    return columns.header_strength(row.texts) >= max(2, len(row.cells) / 2)


def _afterword(body: list[Row]) -> list[Row]:
    """Lone cells set off below fuller rows: a footnote, or the next table's title."""
    end = max((at for at, row in enumerate(body) if len(row.cells) > 1), default=len(body))
    for at in range(end + 1, len(body)):
        if body[at].number > body[at - 1].number + 1:
            return body[at:]
    return []


def _pass_over(row: Row, notes: list[Note], *, is_title: bool) -> None:
    kind = NoteKind.TITLE if is_title else NoteKind.SKIPPED_ROW
    notes.append(Note(kind, row.number, typed=excerpt(" ".join(row.texts))))


def _table(header: Row, body: list[Row], notes: list[Note]) -> Iterator[Record]:
    fields = columns.layout(header, notes)
    labels = {place: columns.label(header, place) for place in sorted(fields)}
    for row in body:
        if _is_total(row):
            notes.append(Note(NoteKind.TOTAL, row.number))
        elif len(row.cells) == 1 and row.texts[0].startswith(("# ", "//")):
            _pass_over(row, notes, is_title=True)
        elif not all(map(words.means_none, row.texts)):
            _note_strays(header, row, fields, notes)
            cells = [Cell(fields[at], row.cells.get(at, ""), labels[at]) for at in labels]
            if any(cell.written for cell in cells):
                yield _record(row.number, cells, notes)


def _is_total(row: Row) -> bool:
    """A soldier may be called Total, but then he has a role or gear too."""
    worded = [text for text in row.texts if re.search(r"[^\W\d]", text)]
    return len(worded) == 1 and re.sub(r"[0-9()]", "", worded[0]) in terms.TOTALS


def _note_strays(header: Row, row: Row, fields: dict[int, Field], notes: list[Note]) -> None:
    for place, text in row.cells.items():
        if place in fields or words.means_none(text):
            continue
        column = columns.label(header, place)
        if header.width is not None and place >= header.width:
            raise BadCell(row.number, column, CellBeyondHeader(excerpt(text)))
        notes.append(Note(NoteKind.SKIPPED_COLUMN, column=column))


def _record(number: int, cells: list[Cell], notes: list[Note]) -> Record:
    fields = {cell.field for cell in cells}
    filled = {cell.field for cell in cells if not words.means_none(cell.written)}
    takes_troops = {Column.KIND, Column.SIZE} <= fields
    is_troop = takes_troops and bool(filled & OF_TROOPS or not fields & OF_SOLDIERS)
    record = Record(number, cells, is_troop, notes)
    for cell in record.filled(*(OF_SOLDIERS if is_troop else OF_TROOPS)):
        notes.append(Note(NoteKind.SKIPPED_CELL, number, cell.column, excerpt(cell.written)))
    return record
