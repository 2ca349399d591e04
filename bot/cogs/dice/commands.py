"""`/roll`. It changes nothing, and enters no journal."""

import re

from discord.ext import commands

from bot.cogs.dice import cards
from bot.core.call import Call
from bot.core.view import settings_here
from bot.text.card import Reply
from bot.ui.handlers import slash
from rules import notation, typed
from rules.campaign import Campaign

# A plain total's card has no words, so the campaign's language need not be read for it.
_PLAIN_TOTAL = re.compile(r"[0-9]*d(?!0*666?\b)[0-9]+(?: ?[-+] ?[0-9]+)?", re.IGNORECASE)


class DiceCommands(commands.Cog):
    @slash()
    async def roll(
        self, call: Call, dice: str, label: str | None = None, private: bool = False
    ) -> Reply:
        name = typed.name(label) if label else ""
        parts = notation.roll_parts(dice, call.dice)
        campaign = Campaign() if _PLAIN_TOTAL.fullmatch(dice) else await settings_here(call)
        t = call.text(campaign, private=private)
        return [cards.card(t, parts, name, typed=dice, private=private)]
