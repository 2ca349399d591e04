"""Suggesting the words of the rulebook in force, while an option is typed."""

from bot.services.call import Call
from bot.services.change import viewing
from bot.services.lookup import MOST_SUGGESTIONS
from bot.vocabulary.book import Term
from rules.book import STANDARD


async def words(call: Call, text: str, term: Term) -> dict[str, str]:
    """Labels by key."""
    book = STANDARD
    if call.guild_id is not None:
        async with viewing(call) as view:
            book = view.campaign.rulebook
    t = call.private.plain
    keys = term.glossary(book).ranked(text) if text.strip() else term.keys(book)
    return {key: term.label(t, book, key) for key in keys[:MOST_SUGGESTIONS]}
