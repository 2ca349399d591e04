"""A campaign's rulebooks as it stores them, and the likely misspellings in a new one."""

from collections import Counter
from collections.abc import Collection, Iterator
from difflib import get_close_matches
from functools import cached_property
from typing import Annotated

from rules.book import arms, limits
from rules.book.reading.sections import STANDARD, read
from rules.book.rulebook import Rulebook
from rules.bounds import AtMost, Huge, Verbatim
from rules.documents import Document
from rules.errors import Refusal

STANDARD_REVISION = 0


class Revision(Document):
    """Its id is the entry that brought it. It stays, for the decisions that began under it."""

    text: Annotated[str, AtMost(limits.BYTES), Verbatim]

    undoable = False

    @cached_property
    def rulebook(self) -> Rulebook:
        return read(self.text)

    @property
    def possible(self) -> bool:
        try:
            read(self.text)
        except Refusal:
            return False
        return self.id != STANDARD_REVISION


class InForce(Document):
    """A campaign has one at most, with the id 0. Without it, the standard is in force."""

    revision: Huge


ALIKE = 0.8
MOST_COMPARED = 50


def lookalikes(book: Rulebook, earlier: Rulebook) -> Iterator[tuple[str, str]]:
    """Yields each new word that is much like a known one, with that one. It is no fault."""
    for keys, had, standard in zip(*map(_keys, (book, earlier, STANDARD)), strict=True):
        kept = [key for key in standard if key in keys]
        for key in keys:
            if key not in had and key not in standard:
                yield from ((key, near) for near in get_close_matches(key.lower(), kept, 1, ALIKE))
    listed = [*book.prices, *book.holdings]
    declared = {*listed, *book.counts_as, *arms.KEYS}
    own = [name for name in book.things.values() if name not in declared]
    for name in own[:MOST_COMPARED]:
        yield from ((name, near) for near in get_close_matches(name, listed, 1, ALIKE))
    factions = Counter(role.faction for role in book.roles.values() if role.faction)
    for name in [name for name, roles in factions.items() if roles == 1][:MOST_COMPARED]:
        others = (each for each in factions if factions[each] > 1)
        yield from ((name, near) for near in get_close_matches(name, list(others), 1, ALIKE))


def _keys(book: Rulebook) -> tuple[Collection[str], ...]:
    morale = book.morale
    troops = (morale.kinds, morale.qualities, morale.events) if morale else ((), (), ())
    return book.stats, book.roles, book.tables, book.skills, *troops
