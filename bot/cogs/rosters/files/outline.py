"""Working out which lines of a list are fighters, and which others belong to each of them."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field, replace
from itertools import pairwise

from rapidfuzz import fuzz

from bot.cogs.rosters.files import lines, vocabulary
from bot.cogs.rosters.files.fields import Cell, Column, is_of_soldiers
from bot.cogs.rosters.files.lines import Line, LineShape
from bot.cogs.rosters.files.reading import QueryTopic, RosterReading
from bot.text.glossary import fold

_SAME_WORD = 70  # Per cent alike: `Spearmen` and `Spearman`.
_SAME_NAME = 90
_LONGEST_NAME = 5  # Words.
_DEEPEST = 8


@dataclass(eq=False, slots=True)
class ListEntry:
    """A line with those that belong to it."""

    line: Line
    beneath: list["ListEntry"] = field(default_factory=list)
    unit: "ListEntry | None" = None
    """The line above that names it and its like, as `Pikemen` does above `3x Pikeman`."""

    def details(self) -> Iterator[Line]:
        for each in self.beneath:
            if each.line.shape is not LineShape.SKIPPED:
                yield each.line
                yield from each.details()

    def all_details(self) -> list[Line]:
        unit = [self.unit.line, *self.unit.all_details()] if self.unit else []
        return [*self.details(), *unit]


def fighters(listed: list[Line], reading: RosterReading) -> list[ListEntry]:
    """Returns the best reading of who is in the list, and those whom the player has restored."""
    kept = reading.answers.lines
    nested = _nested(listed, reading)
    entries = [each for entry in nested for each in _models(entry, reading)]
    inner = list(_without_prose(_without_title(entries, reading), reading))
    if inner and inner[0] is not entries[0] and inner[0].line.cost:  # A greeting came first.
        inner = _without_title(inner, reading)
    found = {entry.line: entry for entry in inner}
    known = {entry.line: entry for entry in (*nested, *entries)}
    details = {line for entry in found.values() for line in entry.details()}
    return [
        known.get(line) or ListEntry(line)
        for line in listed
        if line in found or (kept.get(line.id) and line not in details)
    ]


def cells_of(entry: ListEntry, reading: RosterReading) -> list[Cell]:
    """Returns what a fighter's own line, the lines beneath it and its unit say of him."""
    cells = list(entry.line.cells)
    for line in entry.details():
        if not reading.answers.is_struck(line.id):
            cells += (replace(cell, row=line.row) for cell in _as_detail(line, reading))
    return cells + cells_of(entry.unit, reading) if entry.unit else cells


def is_described(entry: ListEntry, reading: RosterReading) -> bool:
    """Checks for something that only a fighter would have, such as gear or a role."""
    return any(_describes(each, reading) for each in entry.details()) or _has_values(entry.line)


def _nested(listed: list[Line], reading: RosterReading) -> list[ListEntry]:
    """Puts each line beneath the one that it belongs to."""
    top: list[ListEntry] = []
    above: list[ListEntry] = []
    section = None
    for line, following in pairwise(listed):
        is_unit = following.count is not None and _are_alike(following.head, line.head)
        if line.shape is LineShape.SECTION and (is_unit or following.shape is LineShape.DETAIL):
            line.shape = LineShape.ENTRY  # `Warriors`, with their gear beneath.
    for line in listed:
        if line.shape is LineShape.TITLE or (
            line.shape is LineShape.SKIPPED and line.after_gap and line.cost
        ):
            above = []
            continue
        is_bare = not line.cells and line.cost is None and not re.search(r"\d", line.text)
        if line.shape is LineShape.SECTION or (
            line.shape is LineShape.SKIPPED and is_bare and line.head
        ):
            if not (above and line.depth > above[0].line.depth and line.shape is LineShape.SKIPPED):
                section, above = line, []
                continue
        elif line.is_heading and line.shape is LineShape.ENTRY and section:
            section = section if section.shape is LineShape.SECTION else None
        while above and not _holds(above[-1], line, reading, is_top=len(above) == 1):
            above.pop()
        if line.shape is LineShape.DETAIL and not (top or section):
            line.shape = LineShape.ENTRY if line.head or line.under_name else LineShape.SKIPPED
        entry, line.section = ListEntry(line), line.section or section
        if above:
            above[-1].beneath.append(entry)
        elif line.shape is LineShape.ENTRY:
            top.append(entry)
        if line.shape is LineShape.ENTRY and len(above) < _DEEPEST:
            above.append(entry)
    return top


def _holds(entry: ListEntry, line: Line, reading: RosterReading, *, is_top: bool) -> bool:
    above = entry.line
    if line.sheet != above.sheet or (line.is_heading and line.shape is LineShape.ENTRY):
        return line.depth > above.depth and not above.is_heading
    if line.after_gap and line.shape is LineShape.ENTRY and _is_complete(entry):
        return False
    if line.depth > above.depth or (is_top and line.shape is not LineShape.ENTRY):
        return True
    # Among fighters with costs, what follows one directly and has none is his.
    lacks_cost = above.cost is not None and line.cost is None and not line.after_gap
    return is_top and lacks_cost and not _is_sure(ListEntry(line), reading)


def _is_complete(entry: ListEntry) -> bool:
    """Checks that a fighter has his gear, so that an empty line ends what belongs to him."""
    has_details = any(each.line.shape is LineShape.DETAIL for each in entry.beneath[:1])
    return has_details or _has_values(entry.line)


def _models(entry: ListEntry, reading: RosterReading) -> Iterator[ListEntry]:
    """Yields a fighter; or if the line heads others, as a title or a unit does, then those."""
    inner = [each for each in entry.beneath if each.line.shape is LineShape.ENTRY]
    has_gear = any(each.line.shape is LineShape.DETAIL for each in entry.beneath)
    is_one_man = has_gear or len(entry.beneath) == 1
    models = [each for each in inner if _is_model(each, entry.line, reading, is_one_man)]
    if models:  # Beside other fighters, one who has gear is a fighter too.
        sure = set(models)
        models = [each for each in inner if each in sure or is_described(each, reading)]
    others = set(entry.beneath).difference(models)
    rest = [each for each in entry.beneath if each in others]
    own = replace(entry, beneath=rest)
    alike = [each for each in models if _are_alike(each.line.head, entry.line.head)]
    is_unit = bool(alike) and 2 * _men(alike) >= _men(models)
    if not is_unit and not is_described(own, reading):
        is_list = models or not (entry.line.cost or _is_sure(own, reading) or len(inner) < 2)
        if is_list and not (entry.line.cells and _is_sure(own, reading)):
            heading = entry.line if _is_sure(own, reading) else None
            for each in inner:
                each.line.section = heading or each.line.section
                yield from _models(each, reading)
            entry.beneath = []
            return
    if not is_unit:
        entry.beneath = rest
        yield entry
    for each in models:
        each.unit = own if is_unit else None
        yield from _models(each, reading)


def _men(entries: list[ListEntry]) -> int:
    return sum(each.line.count or 1 for each in entries)


def _is_model(entry: ListEntry, above: Line, reading: RosterReading, is_one_man: bool) -> bool:
    """Tells a fighter beneath another line from that line's gear or role."""
    line = entry.line
    is_listed = line.count is not None or line.cost is not None
    if reading.answer(QueryTopic.WORD, line.head) == Column.NAME or reading.answers.lines.get(
        line.id
    ):
        return True
    if is_listed and _are_alike(line.head, above.head):
        return True
    if vocabulary.is_fighter(line.head, reading):
        return (line.count or 1) > 1 or not is_one_man  # Beneath one man, it is his type.
    has_role = any(cell.field in (Column.ROLE, Column.KIND) for cell in line.cells)
    is_title = above.cost is None and not _is_sure(ListEntry(above), reading)
    return has_role or (is_described(entry, reading) and (is_listed or is_title))


def _without_title(entries: list[ListEntry], reading: RosterReading) -> list[ListEntry]:
    return entries[1:] if len(entries) > 1 and _is_the_title(entries, reading) else entries


def _without_prose(entries: list[ListEntry], reading: RosterReading) -> Iterator[ListEntry]:
    """Leaves out what stands before, between and after the fighters."""
    sure = [at for at, entry in enumerate(entries) if _is_sure(entry, reading)]
    first, last = (sure[0], sure[-1]) if sure else (0, len(entries))
    has_costs = any(entry.line.cost for entry in entries)
    gaps = [at for at, entry in enumerate(entries) if _is_set_off(entry.line)]
    is_spaced = len(gaps) >= len(entries) - 1
    opening = first if has_costs else max((at for at in gaps if at <= first), default=0)
    closing = min((at for at in gaps if at > last), default=len(entries))
    for at, entry in enumerate(entries):
        line, length = entry.line, len(vocabulary.words_of(entry.line.head))
        is_outside = (at < opening and (has_costs or not is_spaced)) or (
            at >= closing and length > 1
        )
        is_prose = length > _LONGEST_NAME or (length > 2 and line.text[-1] in ".!?")
        is_a_setting = line.section is not None and line.section.shape is LineShape.SKIPPED
        is_doubtful = is_prose or is_a_setting or (is_outside and line.cost is None)
        is_a_heading = line.is_heading and line.count is None and not is_described(entry, reading)
        if not is_a_heading and (not is_doubtful or _is_sure(entry, reading)):
            yield entry


def _is_the_title(entries: list[ListEntry], reading: RosterReading) -> bool:
    """Judges the first line: by its words, by its cost, or by being unlike the rest."""
    first, *rest = entries
    line, is_apart = first.line, _is_set_off(rest[0].line)
    if line.under_name or line.count is not None or _has_values(line):
        return False
    if _names_the_warband(line, reading):
        return True
    if is_described(first, reading) or vocabulary.is_only_a_type(line.head, reading):
        return False
    if vocabulary.speaks_of_a_warband(line.whole) and not vocabulary.role_in(line.head, reading):
        return True
    costs = sum(each.line.cost or 0 for each in rest if not each.line.is_heading)
    if line.cost is not None or costs:
        if line.cost is None or (is_apart and line.cost >= costs):
            return True
        is_round = line.cost > costs > 0 and line.cost % 100 == 0
        is_their_budget = is_round or abs(line.cost - costs) < costs / 10
        return is_their_budget and len(rest) > 2
    if is_apart and not all(each.line.after_gap for each in rest):
        return True
    is_long = len(vocabulary.words_of(line.head)) > 1 and not vocabulary.role_in(line.head, reading)
    stands_out = not line.cells and (is_long or is_apart or len(rest) > 2)
    return stands_out and all(_is_sure(each, reading) for each in rest)


def _is_set_off(line: Line) -> bool:
    return line.after_gap or line.section is not None


def _names_the_warband(line: Line, reading: RosterReading) -> bool:
    name, text = fold(reading.warband), fold(line.text)
    return 0 < len(name) <= len(text) + 1 and fuzz.partial_ratio(name, text) >= _SAME_NAME


def _is_sure(entry: ListEntry, reading: RosterReading) -> bool:
    line = entry.line
    is_typed = vocabulary.is_fighter(line.head, reading) and not line.is_heading
    return line.under_name or line.count is not None or is_typed or is_described(entry, reading)


def _has_values(line: Line) -> bool:
    return any(
        (is_of_soldiers(cell.field) and cell.field is not Column.RANK and cell.written)
        or cell.field is Column.SIZE
        or cell.likely is Column.GEAR
        for cell in line.cells
    )


def _describes(line: Line, reading: RosterReading) -> bool:
    is_a_detail = line.shape is LineShape.DETAIL and line.head
    return bool(is_a_detail or reading.role(line.head)) or _has_values(line)


def _are_alike(one: str, other: str) -> bool:
    return fuzz.ratio(fold(one), fold(other)) >= _SAME_WORD


def _as_detail(line: Line, reading: RosterReading) -> list[Cell]:
    """Reads a line as something that the fighter above has."""
    if not line.head:
        return line.cells
    if line.shape is LineShape.ENTRY and line.text.startswith(f"{line.head}:"):
        if not _has_values(line):
            return [Cell(Column.WORDS, line.text, likely=Column.NOTES)]
        if not vocabulary.is_fighter(line.head, reading):
            return line.cells  # Its head is a label, as in `Melee: Sword`.
    beside = [cell for cell in line.cells if cell.column and cell.field is not Column.NAME]
    counts = [cell.written for cell in beside if cell.field in (Column.SIZE, Column.COUNT)]
    text = f"{counts[0]}x {line.head}" if counts and counts[0].isdecimal() else line.whole
    others = (cell for cell in beside if cell.field not in (Column.SIZE, Column.COUNT))
    return [] if counts == ["0"] else [*lines.cells(text, reading), *others]
