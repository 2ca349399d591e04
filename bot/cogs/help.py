"""`/help`."""

from discord.ext import commands

from bot.cards import help as help_cards
from bot.cards.card import Reply
from bot.services.call import Call
from bot.services.help import look_up
from bot.ui.handlers import pressed, slash
from bot.ui.options import TopicName
from bot.vocabulary import topics


class Help(commands.Cog):
    @slash(private=True)
    async def help(self, call: Call, topic: TopicName | None = None) -> Reply:
        return await _explained(call, topic)

    @pressed("help", spend=False)
    async def turn_to(self, call: Call, topic: str) -> Reply:
        return await _explained(call, topic)


async def _explained(call: Call, topic: str | None) -> Reply:
    try:
        subjects = await look_up(call, topic)
    except topics.UnknownTopic as refusal:
        return [help_cards.unknown(call.private, refusal)]
    return help_cards.cards(call.private, subjects, call.campaign.settings)
