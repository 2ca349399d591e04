"""The text that list builders such as BattleScribe and New Recruit export, as plain lines."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field

from rapidfuzz import fuzz

from bot.cogs.rosters.files.grid import GridRow
from bot.cogs.rosters.files.notes import Note, NoteKind
from bot.text.glossary import excerpt

_COST = re.compile(r" ?\[-?[0-9][^\[\]]{0,40}\]")
_HEADING = re.compile(r"#.*|\++ .* \++|.* - \[[^\]]*\]|[-=+ ]+")
_BELONGS_TO_ABOVE = re.compile(r"(?:[.•] )+(.+)")
_MODEL = re.compile(r"[0-9]{1,3}x (?P<name>[^:]+)(?P<colon>:)?.*")
_ABOUT_THE_RULES = ("categories", "rules", "profiles", "abilities", "unit", "model", "weapon")
_SAME_WORD = 60  # Per cent alike: `Spearmen` and `Spearman`.


@dataclass(slots=True)
class _Entry:
    number: int
    name: str
    parts: list[str] = field(default_factory=list)


def is_army_list(rows: list[GridRow]) -> bool:
    """Its entries have costs in square brackets."""
    return any(len(row.cells) == 1 and _COST.search(row.texts[0]) for row in rows)


def plain_rows(rows: list[GridRow], notes: list[Note]) -> Iterator[GridRow]:
    """One row for each model or group: `4x Warrior, 4x Mace`."""
    notes.append(Note(NoteKind.ARMY_LIST))
    entries: list[_Entry] = []
    unit: _Entry | None = None
    for row in rows:
        written = ", ".join(row.texts)
        line = _COST.sub("", written)
        if unit and (inner := _BELONGS_TO_ABOVE.fullmatch(line)):
            _add(entries, unit, row.number, inner[1])
        elif _HEADING.fullmatch(written) or (line == written and not re.search("[:,]", line)):
            notes.append(Note(NoteKind.TITLE, row.number, typed=excerpt(written)))
        else:
            entries.append(unit := _entry(row.number, line.lstrip(".• ")))
    return (GridRow(each.number, {0: ", ".join((each.name, *each.parts))}) for each in entries)


def _entry(number: int, line: str) -> _Entry:
    name, _, rest = line.partition(":")
    return _Entry(number, name, [rest] if rest else [])


def _add(entries: list[_Entry], unit: _Entry, number: int, line: str) -> None:
    """A unit's models take its place. Anything else under it is gear, or says what it is."""
    model = _MODEL.fullmatch(line)
    if model and (model["colon"] or fuzz.ratio(model["name"], unit.name) >= _SAME_WORD):
        if entries[-1] is unit:
            entries.pop()
        entries.append(_entry(number, line))
        entries[-1].parts += unit.parts
    elif line.partition(":")[0].lower() not in _ABOUT_THE_RULES:
        entries[-1].parts.append(line.rpartition(":")[2])
