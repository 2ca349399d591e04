"""The commands of `/warband` for the time between games."""

from discord.ext import commands

from bot.cards.card import Reply
from bot.services import market
from bot.services.call import Call
from bot.ui.handlers import slash
from bot.ui.options import AnyName, SoldierName, WarbandName


class Market(commands.Cog):
    """A base of the cog `Warband`, since one command's subcommands must be in one cog."""

    @slash()
    async def buy(
        self,
        call: Call,
        who: AnyName,
        item: str,
        cost: int | None = None,
        rolled: str | None = None,
    ) -> Reply:
        return await market.buy(call, who, item, cost, rolled)

    @slash()
    async def sell(self, call: Call, who: AnyName, item: str, cost: int | None = None) -> Reply:
        return await market.sell(call, who, item, cost)

    @slash()
    async def give(
        self,
        call: Call,
        who: AnyName,
        to: WarbandName,
        coins: int = 0,
        item: str | None = None,
        captive: SoldierName | None = None,
    ) -> Reply:
        return await market.give(call, who, to, coins=coins, item=item, captive=captive)

    @slash()
    async def award(
        self, call: Call, who: AnyName, xp: int = 0, coins: int = 0, reason: str = ""
    ) -> Reply:
        return await market.award(call, who, xp, coins, reason)
