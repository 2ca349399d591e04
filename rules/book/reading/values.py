"""Readers for a rulebook's single values: numbers, words, dice."""

import re
from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import cache
from typing import TypeVar

from rules import typed
from rules.book import limits
from rules.book.dice import D66, Amount, Throw
from rules.book.faults import (
    BookBadName,
    BookNeedsStat,
    BookOutside,
    BookTooLong,
    BookWrongShape,
    Shape,
    Thing,
)
from rules.book.reading.entry import Reader, TomlEntry, fold, unknown, word

Word = TypeVar("Word", bound=str)

_WHOLE = re.compile(r"[+-]?[0-9]{1,12}")


def number(bounds: range) -> Reader[int]:
    def read(entry: TomlEntry) -> int:
        if (value := whole(entry)) is None:
            raise BookWrongShape(Shape.NUMBER, entry.shown)
        if value not in bounds:
            raise BookOutside(entry.shown, bounds[0], bounds[-1])
        return value

    return read


def whole(entry: TomlEntry) -> int | None:
    """Return the entry as a whole number, also if it is in quotes, or else None."""
    if type(entry.value) is int:
        return entry.value
    return int(plain) if _WHOLE.fullmatch(plain := compact(entry.shown)) else None


def switch(entry: TomlEntry) -> bool:
    if compact(entry.shown) not in ("true", "false"):
        raise BookWrongShape(Shape.SWITCH, entry.shown)
    return compact(entry.shown) == "true"


def name(entry: TomlEntry) -> str:
    return word(text) if (text := _text(entry)) else ""


def answer(entry: TomlEntry) -> str:
    """Read a word that may become part of a button's id, and so must have no colon."""
    if ":" in (text := name(entry)):
        raise BookBadName(text)
    return text


def note(entry: TomlEntry) -> str:
    if len(text := _text(entry)) > limits.NOTE_LENGTH:
        raise BookTooLong(limits.NOTE_LENGTH)
    return text


def one_of(known: Iterable[Word], thing: Thing = Thing.WORD) -> Reader[Word]:
    words = {fold(each): each for each in known}

    def read(entry: TomlEntry) -> Word:
        if (found := words.get(fold(_text(entry)))) is None:
            raise unknown(thing, entry.shown, words.values())
        return found

    return read


def several(reader: Reader[str], most: int) -> Reader[tuple[str, ...]]:
    """Read a list of words, each once. A fault is placed at the list, and not at a number."""

    def read(entry: TomlEntry) -> tuple[str, ...]:
        words = (replace(each, place=entry.place).read(reader) for each in entry.items(most))
        return tuple(dict.fromkeys(filter(None, words)))

    return read


def by_stat(stats: Collection[str], bounds: range) -> Reader[dict[str, int]]:
    """Read a number for each of some stats, such as `{ Fight = 4 }`."""
    keys = {fold(key): key for key in stats}

    def read(entry: TomlEntry) -> dict[str, int]:
        found = {}
        for key, each in entry.children().items():
            if fold(key) not in keys:
                entry.fault(unknown(Thing.STAT, key, stats))
            elif (value := each.read(number(bounds))) is not None:
                found[keys[fold(key)]] = value
        return found

    return read


def amount(bounds: range) -> Reader[Amount]:
    def read(entry: TomlEntry) -> Amount:
        if whole(entry) is not None:
            return Amount(number(bounds)(entry))
        found = _roll(entry)
        if found is None or found.sides in (66, 666):
            raise BookWrongShape(Shape.AMOUNT, entry.shown)
        if found.highest not in bounds:
            raise BookOutside(entry.shown, bounds[0], bounds[-1])
        return found

    return read


def throw(entry: TomlEntry) -> Throw:
    found = _roll(entry)
    if found is None or found.plus or found.times != 1:
        raise BookWrongShape(Shape.DICE, entry.shown)
    if (found.count, found.sides) == (1, 66):
        return D66
    if found.sides in (66, 666):
        raise BookWrongShape(Shape.DICE, entry.shown)
    return _throw(found.count, found.sides)


def throw_or_none(entry: TomlEntry) -> Throw:
    return Throw() if compact(entry.shown) == "none" else throw(entry)


def compact(text: str) -> str:
    return typed.with_minus(text).lower().replace(" ", "")


_throw = cache(Throw)  # Tables with the same dice then share their odds.


def _roll(entry: TomlEntry) -> Amount | None:
    return Amount.parse(compact(entry.shown))


def _text(entry: TomlEntry) -> str:
    if type(entry.value) is int:
        return entry.shown
    if not isinstance(entry.value, str):
        raise BookWrongShape(Shape.TEXT, entry.shown)
    return typed.clean(entry.value)


_TOUCHED = {
    "amputation": ("melee",),
    "scars": ("courage",),
    "weapons": ("strength", "wounds"),
    "swift": ("move",),
    "fearsome": ("courage",),
}


def check_stats(entry: TomlEntry, built_in: str, stats: Collection[str]) -> None:
    """Reports each stat that a built-in rule touches and the rulebook lacks."""
    for stat in _TOUCHED.get(built_in, ()):
        if stat not in stats:
            entry.fault(BookNeedsStat(str(built_in), stat))
