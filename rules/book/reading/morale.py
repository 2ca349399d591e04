"""Reading `[morale]`."""

from collections.abc import Iterable, Iterator
from typing import Any

from rules import limits as game
from rules.book import limits
from rules.book.dice import Throw, is_span, runs
from rules.book.faults import BookEmptyList, BookTooMany, Thing
from rules.book.reading import values
from rules.book.reading.entry import Reader, TomlEntry, fold, unknown
from rules.book.reading.spans import share_out
from rules.book.reading.values import number, one_of
from rules.book.rulebook import Band, MoraleRule

_MODIFIER = number(game.MODIFIER)
_BAND: dict[str, Reader[Any]] = {
    "name": values.name,
    "id": values.answer,
    "lose_actions": number(game.POINTS),
    "desert_percent": number(limits.PERCENT),
    "retest_easier": number(range(1, game.POINTS.stop)),
    "note": values.note,
}


def morale(section: TomlEntry, ids: Iterable[str]) -> MoraleRule:
    parts = dict.fromkeys(("kinds", "qualities", "events", "below_percent", "bands"))
    dice = section.fields({"dice": values.throw} | parts).get("dice", Throw(1, 20))
    section.require("kinds", "bands")
    kinds = section["kinds"].named(limits.MENU)
    if isinstance(section["kinds"].value, dict) and not kinds:
        section["kinds"].fault(BookEmptyList())
    events = section["events"].named(limits.LIST)
    return MoraleRule(
        dice,
        {key: kind.read(_kind) for key, kind in kinds.items()},
        section["qualities"].each(_MODIFIER, limits.MENU) or {"regular": 0},
        {key: event.read(_MODIFIER) or 0 for key, event in events.items()},
        dict(_thresholds(section["below_percent"], events)),
        tuple(sorted(_bands(section["bands"], ids), key=lambda band: band.lowest)),
    )


def _kind(entry: TomlEntry) -> int | None:
    if values.whole(entry) is not None:
        return _MODIFIER(entry)
    one_of(("never",))(entry)
    return None


def _thresholds(section: TomlEntry, events: Iterable[str]) -> Iterator[tuple[str, int]]:
    keys = {fold(event): event for event in events}
    for key, entry in section.named(limits.MENU).items():
        percent = entry.read(number(limits.PERCENT[1:]))
        if fold(key) in keys:
            yield keys[fold(key)], percent or 0
        elif entry.own is not None:  # The standard's threshold goes with its event.
            entry.fault(unknown(Thing.EVENT, key, events))


def _bands(section: TomlEntry, ids: Iterable[str]) -> Iterator[Band]:
    section.fields({"1-4": None, "13-up": None}, beside=is_span)
    if not isinstance(section.value, dict):
        return
    shared = share_out(section, limits.MARGINS, "1-up")
    if len(shared) > limits.MENU:
        section.fault(BookTooMany(limits.MENU))
    for entry, margins in shared:
        fields = entry.fields(_BAND)
        if fields.get("id") and not fields.get("name"):
            fields["id"] = entry["id"].read(one_of(ids, Thing.ID)) or ""
        for lowest, highest in runs(margins, limits.MARGINS):
            yield Band(lowest, None if highest == limits.MARGINS[-1] else highest, **fields)
