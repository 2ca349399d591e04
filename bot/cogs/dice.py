"""`/roll`."""

from discord.ext import commands

from bot.cards import roll
from bot.cards.card import Reply
from bot.services import quick
from bot.services.call import Call
from bot.ui.handlers import slash
from rules import typed


class Dice(commands.Cog):
    @slash()
    async def roll(
        self, call: Call, dice: str, label: str | None = None, private: bool = False
    ) -> Reply:
        name = typed.name(label) if label else ""
        campaign, rolled = await quick.roll(call, dice)
        return [roll.card(call.text(campaign, private=private), rolled, name, private=private)]
