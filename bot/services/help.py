"""Looking a rule up, as this campaign plays it."""

from bot.services.call import Call
from bot.services.change import read_settings
from bot.vocabulary import topics
from bot.vocabulary.topics import Subject


async def look_up(call: Call, topic: str | None) -> list[Subject]:
    """With no topic there is nothing to find, but the campaign's language still counts."""
    await read_settings(call)
    return topics.find(topic) if topic else []
