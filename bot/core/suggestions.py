"""Suggesting the rulebook's words, lists of troops and heroes, while an option is typed."""

from collections.abc import Sequence

from bot.core import heroes, lookup
from bot.core.call import Call
from bot.core.view import campaign_here
from bot.store.directory import Sort
from bot.text import talents
from bot.text.book_words import Term
from rules import typed
from rules.play.heroes import of_player


async def words(call: Call, text: str, term: Term) -> dict[str, str]:
    """Suggests the rulebook's words of one sort, such as its events, as labels by key."""
    campaign = await campaign_here(call)
    t, book = call.private(campaign).plain, campaign.rulebook
    keys = term.glossary(book).ranked(text) if text.strip() else term.keys(book)
    return {key: term.label(t, book, key) for key in keys[: lookup.MOST_SUGGESTIONS]}


async def listed(call: Call, text: str, sorts: Sequence[Sort]) -> dict[str, str]:
    """Suggests names of these sorts. After a comma, it completes the last name of the list."""
    whole = await lookup.suggest(call, text, sorts)
    head, comma, last = text.rpartition(",")
    if not comma or any(typed.key(text) in typed.key(label) for label in whole.values()):
        return whole
    named = {typed.key(name) for name in typed.items(head)}
    labels = (await lookup.suggest(call, last, sorts)).values()
    fresh = (each for each in labels if named.isdisjoint(map(typed.key, (each, _bare(each)))))
    lists = (f"{typed.clean(head)}, {label}" for label in fresh)
    return {each: each for each in lists if len(each) <= lookup.LONGEST_LABEL}


async def hero_names(call: Call, text: str) -> dict[str, str]:
    """Suggests heroes, the player's own first."""
    campaign = await campaign_here(call)
    own = (hero.name for hero in of_player(campaign, call.player))
    fitting = talents.matching(text, (*own, *heroes.names(campaign)))
    return {name: name for name in fitting[: lookup.MOST_SUGGESTIONS]}


def _bare(label: str) -> str:
    """Returns a label without the warband in brackets."""
    return label.rpartition(" (")[0]
