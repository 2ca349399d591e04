"""Tells a player which weapon rules apply to gear that he named in his own words."""

from collections.abc import Iterable, Iterator

from bot.locales.text import Text
from bot.text import figures
from bot.text.card import shortened
from rules import typed
from rules.book import BuiltIn, Rulebook, arms
from rules.journal import Entry
from rules.play.corrections import Corrected, Detail
from rules.play.muster import Recruited

MOST_EXPLAINED = 6


def handed_out(entry: Entry) -> Iterator[str]:
    """Yields the gear that an entry gave to soldiers by recruiting or correcting them."""
    for fact in entry.facts:
        if isinstance(fact, Recruited):
            yield from fact.gear
        elif isinstance(fact, Corrected) and fact.detail is Detail.GEAR:
            yield from (item for item in fact.after if item not in fact.before)


def remarks(t: Text, book: Rulebook, gear: Iterable[str]) -> list[str]:
    """Says what each item counts as, so that no weapon's rule is on or off unnoticed."""
    if not book.uses & {BuiltIn.SWORD, BuiltIn.MACE, BuiltIn.WEAPONS}:
        return []
    own = {typed.key(item): item for item in gear if item not in arms.KEYS}.values()
    alike: dict[tuple[str, ...], list[str]] = {}
    for item in own:
        alike.setdefault(tuple(book.arms([item])), []).append(shortened(item))
    plain = alike.pop((), None)
    lines: list[str] = [
        t("gear-counts-as", gear=items[:5], arms=figures.gear(t, keys))
        for keys, items in list(alike.items())[:MOST_EXPLAINED]
    ]
    return [*lines, t("gear-without-rule", gear=plain)] if plain else lines
