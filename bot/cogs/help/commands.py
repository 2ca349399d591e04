"""`/help`."""

from collections.abc import Mapping

from discord import app_commands
from discord.ext import commands

from bot.cogs.help import cards, games, topics
from bot.core.call import Call
from bot.core.view import campaign_here
from bot.text.card import Reply
from bot.ui.handlers import pressed, slash
from bot.ui.options import Suggested


async def _suggest_topics(call: Call, text: str) -> Mapping[str, str]:
    campaign = await campaign_here(call)
    book = campaign.rulebook
    return topics.suggest(call.private(campaign), text, book, games.switched_off(book))


TopicName = app_commands.Transform[str, Suggested(_suggest_topics)]


class HelpCommands(commands.Cog):
    @slash()
    async def help(self, call: Call, topic: TopicName | None = None) -> Reply:
        return await _explained(call, topic)

    @pressed("help", spend=False)
    async def turn_to(self, call: Call, topic: str) -> Reply:
        return await _explained(call, topic)

    @pressed("topic", spend=False)
    async def turn_from_second_menu(self, call: Call, topic: str) -> Reply:
        return await _explained(call, topic)


async def _explained(call: Call, topic: str | None) -> Reply:
    """Returns the help on a topic, or the first steps if there is no topic."""
    campaign = await campaign_here(call)
    t, book = call.private(campaign), campaign.rulebook
    if not topic:
        gm = call.guild_id is not None and call.is_gm(campaign)
        played = games.played(campaign, call.player, gm=gm)
        opening = games.opening_topics(campaign, call.player, played, gm=gm)
        return [cards.first_steps(t, campaign, played, opening)]
    try:
        subjects = topics.find(topic, book)
    except topics.UnknownTopic as refusal:
        return [cards.unknown(t, book, refusal)]
    return cards.cards(t, book, subjects, campaign.settings)
