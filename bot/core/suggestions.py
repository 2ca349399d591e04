"""Suggesting the words of the rulebook in force, and lists of troops, while an option is typed."""

from bot.core import lookup
from bot.core.call import Call
from bot.core.view import campaign_here
from bot.text.book_words import Term
from rules import typed


async def words(call: Call, text: str, term: Term) -> dict[str, str]:
    """Labels by key."""
    campaign = await campaign_here(call)
    t, book = call.private(campaign).plain, campaign.rulebook
    keys = term.glossary(book).ranked(text) if text.strip() else term.keys(book)
    return {key: term.label(t, book, key) for key in keys[: lookup.MOST_SUGGESTIONS]}


async def forces(call: Call, text: str) -> dict[str, str]:
    """Troops and warbands. After a comma, the list so far with one more."""
    whole = await lookup.suggest(call, text, lookup.FORCE)
    head, comma, last = text.rpartition(",")
    if not comma or any(typed.key(text) in typed.key(label) for label in whole.values()):
        return whole
    named = {typed.key(name) for name in typed.items(head)}
    labels = (await lookup.suggest(call, last, lookup.FORCE)).values()
    fresh = (each for each in labels if named.isdisjoint(map(typed.key, (each, _bare(each)))))
    lists = (f"{typed.clean(head)}, {label}" for label in fresh)
    return {each: each for each in lists if len(each) <= lookup.LONGEST_LABEL}


def _bare(label: str) -> str:
    """Without the warband in brackets."""
    return label.rpartition(" (")[0]
