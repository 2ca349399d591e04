"""The commands of `/warband` for the time between games."""

from discord.ext import commands

from bot.core import decisions, lookup
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.store.directory import Sort
from bot.text import words
from bot.text.card import Reply
from bot.ui.handlers import slash
from bot.ui.options import AnyName, SoldierName, WarbandName
from rules import typed
from rules.campaign import Ask
from rules.journal import Outcome
from rules.play import market
from rules.requests import Gift

HOLDER = (Sort.WARBAND, Sort.SOLDIER)
"""Who can have gear."""


async def buy(call: Call, who: str, item: str, cost: int | None, rolled: str | None) -> Outcome:
    async with changing(call, rolled=rolled) as change:
        buyer = change.find(who, HOLDER)
        change.require_owner(buyer.warband)
        market.buy(change.play, buyer, words.wares(change.campaign.rulebook, item), cost)
    return change.outcome


async def sell(call: Call, who: str, item: str, cost: int | None) -> Outcome:
    async with changing(call) as change:
        seller = change.find(who, HOLDER)
        change.require_owner(seller.warband)
        market.sell(change.play, seller, words.wares(change.campaign.rulebook, item), cost)
    return change.outcome


async def give(
    call: Call, who: str, to: str, *, coins: int, item: str | None, captive: str | None
) -> Outcome:
    """Between two warbands of one player there is nobody to ask."""
    async with changing(call) as change:
        giver, book = change.find(who, HOLDER), change.campaign.rulebook
        change.require_owner(giver.warband)
        receiver = change.find_warband(to)
        gift = Gift(
            receiver.who(),
            coins,
            words.wares(book, item) if item else (),
            change.find(captive, lookup.SOLDIER) if captive else None,
            book.money.name,
        )
        if receiver.obeys(call.player):
            market.hand_over(change.play, giver, gift)
        else:
            market.offer_gift(change.play, giver, gift)
    return change.outcome


@decisions.grant.register
async def _accepted(gift: Gift, change: Change, ask: Ask) -> None:
    """The offer speaks for the giver, also if a commander or a GM made it."""
    change.agreed.add(ask.warband.owner.id)


async def award(call: Call, who: str, xp: int, coins: int, reason: str) -> Outcome:
    async with changing(call) as change:
        change.require_gm()
        market.award(change.play, change.find(who, HOLDER), xp, coins, typed.clean(reason))
    return change.outcome


class MarketCommands(commands.Cog):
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
        return await buy(call, who, item, cost, rolled)

    @slash()
    async def sell(self, call: Call, who: AnyName, item: str, cost: int | None = None) -> Reply:
        return await sell(call, who, item, cost)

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
        return await give(call, who, to, coins=coins, item=item, captive=captive)

    @slash()
    async def award(
        self, call: Call, who: AnyName, xp: int = 0, coins: int = 0, reason: str = ""
    ) -> Reply:
        return await award(call, who, xp, coins, reason)
