"""What is bought, sold or given, as people type it."""

import re

from bot.vocabulary import words
from rules import limits, typed
from rules.book import Rulebook, arms
from rules.errors import within

_COUNTED = re.compile(r"(?P<count>[0-9]{1,9})(?P<times> ?[x×])? (?P<thing>.+)", re.IGNORECASE)


def read(book: Rulebook, text: str) -> tuple[str, ...]:
    """Each piece once, and at least one. The rulebook's own words go before the standard's."""
    if not (gear := tuple(piece for item in words.items(text) for piece in _pieces(book, item))):
        raise typed.EmptyName
    return gear


def _pieces(book: Rulebook, item: str) -> list[str]:
    listed = {typed.key(name): name for name in book.prices}
    count, thing = 1, item
    counted = typed.key(item) not in listed and _COUNTED.fullmatch(item)
    # `3 x rope` is always three, but `10 foot pole` is one unless a `foot pole` has a price.
    if counted and (counted["times"] or typed.key(counted["thing"]) in listed):
        thing = counted["thing"]
        count = within("item", int(counted["count"]), range(1, limits.STASH + 1))
    pieces = [listed[key]] if (key := typed.key(thing)) in listed else words.gear(thing)
    return [arms.plain(piece) for piece in pieces] * count
