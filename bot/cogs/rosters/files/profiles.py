"""Profiles in a list, which may be those of another game than the rulebook's."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import replace

from bot.cogs.rosters.files.fields import Cell, Column
from bot.cogs.rosters.files.grid import GridRow
from bot.cogs.rosters.files.reading import NoteKind, RosterReading
from bot.text.glossary import Glossary, fold
from rules.book import STANDARD, StatRule
from rules.skirmish.profile import Stat

OTHER_STATS = Glossary.load("other_stats", str)

# Beside these labels, others change their sense: `M` is movement where there is a `WS`.
_FALSE_FRIENDS = {
    "ws": ("m",),
    "kg": ("m", "w"),
    "ac": ("m", "d"),
    "fight": ("m", "s", "w", "a", "shoot"),
    "h": ("m", "s", "w", "a"),
}
_VALUE = r"[-+−–]?[0-9]{1,3}(?:[+\"”″]|''| ?cm)?"
_PAIR = re.compile(rf"([^\W\d]{{1,20}})[ :=]*({_VALUE})")
_BARE = re.compile(rf"(?:(?:{_VALUE}|-)[ /]+){{2,}}(?:{_VALUE}|-)")
_FEWEST_STATS = 4


def is_profile(part: str, reading: RosterReading) -> bool:
    """Checks for a profile. A faulty one, such as `3/4+ 3 3` or `S3 X3`, counts too."""
    if pair := _PAIR.match(part):
        return _is_label(pair[1], reading)
    return bool(re.match(r"[0-9]+ ?/ ?[0-9]", part) or _BARE.fullmatch(part))


def is_foreign(labels: Iterable[str], reading: RosterReading) -> bool:
    return any(fold(label) in _FALSE_FRIENDS and not reading.stat(label) for label in labels)


def own_stat(label: str, beside: Iterable[str], reading: RosterReading) -> StatRule | None:
    """Returns the rulebook's stat that a label of another game's profile stands for."""
    stat = reading.stat(label)
    if stat is None or stat == STANDARD.stats[Stat.MOVE]:  # Ours is a change, and no distance.
        return None
    misleading = {"m"}.union(*(_FALSE_FRIENDS.get(fold(each), ()) for each in beside))
    return stat if fold(label) == fold(stat.key) or fold(label) not in misleading else None


def cells_of(stats: dict[str, str], reading: RosterReading) -> Iterator[Cell]:
    """Yields a cell for each stat of another game's profile that the rulebook has too."""
    for label, value in stats.items():
        if stat := own_stat(label, stats, reading):
            yield Cell(stat, value, label=label)
        elif re.match(_VALUE, value):
            reading.note(NoteKind.OTHER_STAT, text=label)


def without_foreign(cells: list[Cell], reading: RosterReading) -> list[Cell]:
    """Replaces the profile of another game among a fighter's cells by the stats that apply."""
    text = " ".join(cell.written for cell in cells if cell.field is Column.PROFILE)
    stats = dict(_PAIR.findall(text))
    others = [cell for cell in cells if cell.field is not Column.PROFILE]
    if any(label in OTHER_STATS and not reading.stat(label) for label in stats):
        return [*others, *cells_of(stats, reading)]
    if _BARE.fullmatch(text) and len(re.split(r"[ /]+", text)) > len(reading.book.stats):
        reading.note(NoteKind.OTHER_STAT, text=text)
        return others
    return cells


def joined(rows: list[GridRow], reading: RosterReading) -> list[GridRow]:
    """Joins each row of bare values with the labels above it, into `M 4 WS 3 …`."""
    kept: list[GridRow] = []
    labels: list[str] = []
    labels_row = None
    for row in rows:
        tokens = re.findall(r"[^\s|,;*`]+", " ".join(row.texts))[:30]
        if len(tokens) >= _FEWEST_STATS and all(_is_label(each, reading) for each in tokens):
            labels, labels_row = tokens, row
        elif labels and len(tokens) == len(labels) and _BARE.fullmatch(" ".join(tokens)):
            pairs = (f"{a} {b}" for a, b in zip(labels, tokens, strict=True) if b != "-")
            row = replace(row, cells={0: " ".join(pairs)})
            if kept[-1] is labels_row:
                row = replace(row, number=kept.pop().number)
        kept.append(row)
    return kept


def _is_label(word: str, reading: RosterReading) -> bool:
    return word in OTHER_STATS or reading.stat(word) is not None
