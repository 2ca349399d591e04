"""`/roll`."""

from discord.ext import commands

from bot.cards import roll
from bot.cards.card import Reply
from bot.services import dice as service
from bot.services.call import Call
from bot.ui.handlers import slash
from rules import typed


class Dice(commands.Cog):
    @slash()
    async def roll(
        self, call: Call, dice: str, label: str | None = None, private: bool = False
    ) -> Reply:
        name = typed.name(label) if label else ""
        campaign, parts = await service.roll(call, dice)
        t = call.text(campaign, private=private)
        return [roll.card(t, parts, name, typed=dice, private=private)]
