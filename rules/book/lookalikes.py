"""New keys that may be the standard's, misspelt. They are no faults: a GM may mean them."""

from collections.abc import Collection, Iterator
from difflib import get_close_matches

from rules.book import STANDARD, Rulebook

ALIKE = 0.8


def lookalikes(book: Rulebook, earlier: Rulebook) -> Iterator[tuple[str, str]]:
    """Each key that comes in beside a standard one much like it, with that one."""
    for keys, had, standard in zip(*map(_keys, (book, earlier, STANDARD)), strict=True):
        kept = [key for key in standard if key in keys]
        for key in keys:
            if key not in had and key not in standard:
                yield from ((key, near) for near in get_close_matches(key.lower(), kept, 1, ALIKE))


def _keys(book: Rulebook) -> tuple[Collection[str], ...]:
    morale = book.morale
    troops = (morale.kinds, morale.qualities, morale.events) if morale else ((), (), ())
    return book.stats, book.roles, book.tables, book.skills, *troops
