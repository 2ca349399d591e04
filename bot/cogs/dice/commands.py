"""`/roll`. It changes nothing, and enters no journal."""

import re

from discord.ext import commands

from bot.cogs.dice import cards
from bot.core.call import Call
from bot.core.view import campaign_here
from bot.text.card import Reply
from bot.ui.handlers import slash
from rules import notation, typed
from rules.campaign import Campaign
from rules.notation import Part

# Its card has no words, so it need not wait for the campaign's language.
_PLAIN_TOTAL = re.compile(r"[0-9]*d(?!0*666?\b)[0-9]+(?: ?[-+] ?[0-9]+)?", re.IGNORECASE)


async def roll(call: Call, text: str) -> tuple[Campaign, list[Part]]:
    parts = notation.roll_parts(text, call.dice)
    return Campaign() if _PLAIN_TOTAL.fullmatch(text) else await campaign_here(call), parts


class DiceCommands(commands.Cog):
    @slash()
    async def roll(
        self, call: Call, dice: str, label: str | None = None, private: bool = False
    ) -> Reply:
        name = typed.name(label) if label else ""
        campaign, parts = await roll(call, dice)
        t = call.text(campaign, private=private)
        return [cards.card(t, parts, name, typed=dice, private=private)]
