"""Suggesting the words of the rulebook in force, while an option is typed."""

from bot.services.call import Call
from bot.services.change import campaign_here
from bot.services.lookup import MOST_SUGGESTIONS
from bot.vocabulary.book import Term


async def words(call: Call, text: str, term: Term) -> dict[str, str]:
    """Labels by key."""
    campaign = await campaign_here(call)
    t, book = call.private(campaign).plain, campaign.rulebook
    keys = term.glossary(book).ranked(text) if text.strip() else term.keys(book)
    return {key: term.label(t, book, key) for key in keys[:MOST_SUGGESTIONS]}
