"""Turning rows into lines: under a header by their columns, and otherwise word by word."""

import re
from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

from bot.cogs.rosters.files import columns, grid, lines, profiles, vocabulary
from bot.cogs.rosters.files.faults import BadCell, CellBeyondHeader, NoSeparators
from bot.cogs.rosters.files.fields import HEADINGS, OF_TROOPS, Cell, Column, Field, is_of_soldiers
from bot.cogs.rosters.files.grid import GridRow
from bot.cogs.rosters.files.lines import Line, LineShape
from bot.cogs.rosters.files.reading import RosterReading
from bot.text import terms, words
from bot.text.book_words import Term

_TITLE_CELLS = 2  # As in `Player: | Anna`.
_EXPORTED = ({"name", "role", "status", "misses"}, {"name", "kind", "quality", "size", "morale"})
_CONTINUED = {Column.GEAR, Column.SKILLS, Column.INJURIES, Column.NOTES, Column.WORDS, Column.COST}


def header_place(rows: list[GridRow], reading: RosterReading) -> int | None:
    strengths = [
        columns.header_strength(row.texts, reading) for row in rows[: columns.HEADER_WITHIN]
    ]
    # What stands above the table may look like a weak header, so a better one wins.
    enough = min(max(strengths, default=0), 3)
    named = (at for at, found in enumerate(strengths) if found > 1 and _has_names(rows[at]))
    strong = (at for at, found in enumerate(strengths) if found >= enough)
    return min(next(named, len(rows)), next(strong)) if enough else None


def lists_names(rows: list[GridRow], reading: RosterReading) -> bool:
    """Checks for a header that has a column of fighters."""
    first = header_place(rows, reading)
    return first is not None and _lists_fighters(rows[first], reading)


def has_figures(rows: list[GridRow], reading: RosterReading) -> bool:
    """Checks for a column of numbers, which makes rows a table though no header is known."""
    body = [row for row in rows[1 : columns.HEADER_WITHIN] if len(row.cells) > 1]
    if any(vocabulary.is_kind(text, reading) for row in body for text in row.texts[1:]):
        return False
    figures = [{at for at, text in row.cells.items() if text.isdecimal()} for row in body]
    return len(body) > 1 and bool(set.intersection(*figures))


def read(rows: list[GridRow], reading: RosterReading) -> Iterator[Line]:
    """Yields a line for each row. A sheet may hold several tables, one below the other."""
    first = header_place(rows, reading)
    if first is None and has_figures(rows, reading):
        has_header = not any(text.isdecimal() for text in rows[0].texts) and len(rows[0].cells) > 1
        yield from _table(rows[0] if has_header else GridRow(0, {}), rows[has_header:], reading)
        return
    if first is None:
        if sum(text.count(",") for row in rows for text in row.texts) > grid.MAX_PARTS:
            raise grid.TooManyCells  # Sooner than reading would find.
        yield from (_free_line(row, reading) for row in rows)
        return
    for row in rows[:first]:
        yield _skipped(row, reading, is_title=len(row.cells) <= _TITLE_CELLS)
    later = (at for at in range(first + 1, len(rows)) if _is_next_header(rows[at], reading))
    for start, end in pairwise([first, *later, len(rows)]):
        header, *body = rows[start:end]
        if start == first or header.cells == rows[first].cells or _lists_fighters(header, reading):
            yield from _table(header, body, reading, is_followed=end < len(rows))
        else:
            yield from (_skipped(row, reading) for row in (header, *body))


def _free_line(row: GridRow, reading: RosterReading) -> Line:
    labels = " ".join(row.texts).split()[:20]
    is_header = HEADINGS.get(labels[0]) is Column.NAME and all(map(str.isalpha, labels))
    if is_header and columns.header_strength(labels, reading) > 1:
        raise NoSeparators(row.number)
    line = lines.read(row, reading)
    line.after_gap = row.after_gap
    return line


def _skipped(row: GridRow, reading: RosterReading, *, is_title: bool = False) -> Line:
    """Returns a row outside the table, as it is read if the player restores it."""
    return replace(
        lines.read(row, reading), shape=LineShape.TITLE if is_title else LineShape.SKIPPED
    )


def _has_names(header: GridRow) -> bool:
    return any(HEADINGS.get(text) is Column.NAME for text in header.texts)


def _is_next_header(row: GridRow, reading: RosterReading) -> bool:
    return columns.header_strength(row.texts, reading) >= max(2, len(row.cells) / 2)


def _lists_fighters(header: GridRow, reading: RosterReading) -> bool:
    """Tells more fighters from a price list or a stash below them."""
    names = (vocabulary.is_section(text) or reading.role(text) for text in header.texts)
    return _has_names(header) or any(names)


def _table(
    header: GridRow, body: list[GridRow], reading: RosterReading, *, is_followed: bool = False
) -> Iterator[Line]:
    apart = _rows_apart(body)
    fields = columns.layout(header, [row for row in body if row.number not in apart], reading)
    labels = header.cells if profiles.is_foreign(header.texts, reading) else {}
    blank = {
        at: Cell(fields[at], "", columns.label(header, at), label=labels.get(at, ""))
        for at in sorted(fields)
    }
    for row in body:
        if _is_total(row) or (len(row.cells) == 1 and row.texts[0].startswith(("# ", "//"))):
            yield _skipped(row, reading, is_title=True)
        elif row.number in apart:
            yield _skipped(row, reading, is_title=is_followed and row is body[-1] and row.after_gap)
        elif not all(map(words.means_none, row.texts)):
            _check_width(header, row)
            yield _row_line(header, row, blank, reading)


def _rows_apart(body: list[GridRow]) -> set[int]:
    """Finds the rows below a gap or a total that do not go on with the table above."""
    apart: set[int] = set()
    figures: dict[int, bool] = {}
    last_full = max((row.number for row in body if len(row.cells) > 1), default=0)
    is_apart = after_total = False
    for row in body:
        if figures and (row.after_gap or after_total or (is_apart and len(row.cells) > 1)):
            misfit = any(
                figures.get(at) and vocabulary.words_of(text) and not words.means_none(text)
                for at, text in row.cells.items()
            )
            is_footnote = 0 < last_full < row.number and len(row.cells) == 1
            is_ledger = vocabulary.LIST_WORDS.get(row.texts[0]) in vocabulary.BOOKKEEPING
            is_ledger &= len(row.cells) <= _TITLE_CELLS
            goes_on = is_apart and not row.after_gap
            is_apart = bool(misfit or is_footnote or is_ledger or goes_on)
        after_total = _is_total(row)
        if is_apart:
            apart.add(row.number)
        elif not after_total:
            for at, text in row.cells.items():
                figures[at] = figures.get(at, True) and vocabulary.is_number(text)
    return apart


def _is_total(row: GridRow) -> bool:
    """Checks for a row whose only word is `Total`. A soldier of that name has more words."""
    worded = [text for text in row.texts if re.search(r"[^\W\d]", text)]
    return len(worded) == 1 and re.sub(r"[0-9()]", "", worded[0]) in terms.TOTALS


def _check_width(header: GridRow, row: GridRow) -> None:
    for place, text in row.cells.items():
        if header.width is not None and place >= header.width and not words.means_none(text):
            cause = CellBeyondHeader(text[:60])
            raise BadCell(row.number, columns.label(header, place), cause)


def _row_line(
    header: GridRow, row: GridRow, blank: dict[int, Cell], reading: RosterReading
) -> Line:
    named = next((at for at in blank if blank[at].field is Column.NAME and at in row.cells), None)
    written = row.cells.get(named, "") if named is not None else ""
    own = {
        at: text
        for at, text in row.cells.items()
        if at == named or text != written or not isinstance(text, grid.Repeated)
    }
    if isinstance(written, grid.Repeated):  # The row goes on with the fighter above.
        own = row.without_repeats()
    cells = [replace(cell, written=own.get(at, "")) for at, cell in blank.items()]
    loose = [
        header.cells[at] if vocabulary.is_tick(own[at]) and at in header.cells else own[at]
        for at in own
        if at in blank and blank[at].field is Column.WORDS and own[at] != "0"
    ]
    cells = [cell for cell in cells if cell.field not in (Column.WORDS, Column.NOTHING)]
    if not any(cell.field is Column.NAME for cell in cells):
        line = lines.read(GridRow(row.number, dict(enumerate(loose)), indent=row.indent), reading)
        line.cells += cells
    else:
        line = _named_line(header, row, cells, named in own, reading)
        sections = [text for text in loose if vocabulary.is_section(text)]
        line.section = Line(row.number, sections[0], sections[0]) if sections else None
        found = lines.cells(" | ".join(text for text in loose if text not in sections), reading)
        line.cells += (replace(cell, column=cells[0].column) for cell in found)
    costs = (lines.amount(cell.written) for cell in cells if cell.field is Column.COST)
    line.cost = next((cost for cost in costs if cost is not None), line.cost)
    line.after_gap = row.after_gap
    return line


def _named_line(
    header: GridRow, row: GridRow, cells: list[Cell], has_name: bool, reading: RosterReading
) -> Line:
    """Reads a row that has a column for the name, which may hold a bullet, a count and a cost."""
    filled = {cell.field: cell for cell in cells if not words.means_none(cell.written)}
    name = next((cell for cell in cells if cell.field is Column.NAME and cell.written), None)
    is_troop, is_named = _is_troop(cells, filled, reading), _has_names(header)
    line = Line(row.number, " | ".join(row.texts), cells=cells, is_troop=is_troop)
    line.literal = any(keys <= set(header.texts) for keys in _EXPORTED)
    line.under_name = is_named
    if not (name and has_name):
        if not filled.keys() - {Column.COST}:
            line.shape = LineShape.SKIPPED
        elif not filled.keys() - _CONTINUED and not line.literal:
            line.shape = LineShape.DETAIL
        return line
    line.head = line.text = name.written
    is_an_ordinal = is_named and re.match(r"[0-9]+\. ", name.written)  # `1. Kompanie`
    if line.literal or is_an_ordinal or isinstance(name.written, grid.Dated):
        return line
    marks = lines.marked(row.number, name.written.replace("\n", " "), 0)
    text, line.cost = lines.without_costs(marks.head, reading)
    line.whole, line.depth = text.strip(" ,"), marks.depth
    lines.set_name(line, line.whole)
    line.cells = [replace(cell, written=line.head) if cell is name else cell for cell in cells]
    is_alone = not filled.keys() - {Column.NAME, Column.COST, Column.SIZE, Column.COUNT}
    if is_alone:
        line.shape = lines.shape_of(replace(line, cells=[]), reading)
    if line.shape is LineShape.DETAIL and is_named and not (marks.depth or Column.COST in filled):
        line.shape = LineShape.ENTRY
    return line


def _is_troop(cells: list[Cell], filled: dict[Field, Cell], reading: RosterReading) -> bool:
    """Checks for a troop's row, which `Spearmen, Warrior, 4, pike` is not."""
    fields = {cell.field for cell in cells}
    if not {Column.KIND, Column.SIZE} <= fields:
        return False
    if not any(map(is_of_soldiers, filled)):
        return bool(filled.keys() & OF_TROOPS) or not any(map(is_of_soldiers, fields))
    kind = filled[Column.KIND].written if Column.KIND in filled else ""
    is_kind = kind in reading.words(Term.KIND)
    return is_kind and (Column.QUALITY in filled or kind not in reading.words(Term.ROLE))
