"""`/troop`."""

from discord.ext import commands

from bot.cards.card import Reply
from bot.services import troops
from bot.services.call import Call
from bot.ui.handlers import pressed, slash
from bot.ui.options import ForceName


class Troop(commands.GroupCog, name="troop"):
    @slash()
    async def split(self, call: Call, who: ForceName, name: str, size: int) -> Reply:
        return await troops.split(call, who, name, size)

    @slash()
    async def merge(self, call: Call, who: ForceName, into: ForceName) -> Reply:
        return await troops.merge(call, who, into)

    @slash()
    async def reinforce(self, call: Call, who: ForceName, men: int) -> Reply:
        return await troops.reinforce(call, who, men)

    @slash()
    async def regroup(self, call: Call, who: ForceName, men: int) -> Reply:
        return await troops.regroup(call, who, men)

    @slash()
    async def morale(self, call: Call, who: ForceName, value: int | None = None) -> Reply:
        return await troops.set_morale(call, who, value)

    @slash()
    async def hide(self, call: Call, who: ForceName) -> Reply:
        return await troops.hide(call, who)

    @slash()
    async def reveal(self, call: Call, who: ForceName) -> Reply:
        return await troops.reveal(call, who)

    @pressed("adopt")
    async def adopt_morale(self, call: Call, campaign: int, entry: int) -> Reply:
        return await troops.adopt_morale(call, campaign, entry)
