"""`/warband buy`, `sell`, `give` and `award`."""

from discord.ext import commands

from bot.core import decisions, lookup
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.text import words
from bot.text.card import Reply
from bot.ui.handlers import slash
from bot.ui.options import AnyName, SoldierName, WarbandName
from bot.ui.roster_options import AnyOrGroup
from rules import typed
from rules.campaign import Ask
from rules.facts import Who
from rules.play import market
from rules.requests import Gift


class MarketCommands(commands.Cog):
    """The part of `/warband` that moves gear, coins and experience between games."""

    @slash()
    async def buy(
        self,
        call: Call,
        who: AnyOrGroup,
        item: str,
        cost: int | None = None,
        rolled: str | None = None,
    ) -> Reply:
        """Buys gear for a soldier, for each of a group or for the warband's stash."""
        async with changing(call, rolled=rolled) as change:
            buyer = change.find(who, lookup.OWNERS)
            change.require_owner(buyer.warband)
            market.buy(change.play, buyer, _things(change, buyer, item), cost)
        return change.outcome

    @slash()
    async def sell(self, call: Call, who: AnyOrGroup, item: str, cost: int | None = None) -> Reply:
        """Sells gear from a soldier or from the warband's stash."""
        async with changing(call) as change:
            seller = change.find(who, lookup.OWNERS)
            change.require_owner(seller.warband)
            market.sell(change.play, seller, _things(change, seller, item), cost)
        return change.outcome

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
        """Offers a gift, or hands it over at once if the caller also commands the receiver."""
        async with changing(call) as change:
            giver, book = (
                change.find(who, (*lookup.WARBAND, *lookup.SOLDIER)),
                change.campaign.rulebook,
            )
            change.require_owner(giver.warband)
            receiver = change.find_warband(to)
            gift = Gift(
                receiver.who(),
                coins,
                _things(change, giver, item) if item else (),
                change.find(captive, lookup.SOLDIER) if captive else None,
                book.money.name,
            )
            if receiver.obeys(call.player):
                market.hand_over(change.play, giver, gift)
            else:
                market.offer_gift(change.play, giver, gift)
        return change.outcome

    @slash()
    async def award(
        self,
        call: Call,
        who: AnyOrGroup,
        xp: int = 0,
        coins: int = 0,
        item: str | None = None,
        reason: str = "",
    ) -> Reply:
        """Lets a GM award experience, coins, gear and holdings."""
        async with changing(call) as change:
            change.require_gm()
            subject = change.find(who, lookup.OWNERS)
            items = _things(change, subject, item) if item else ()
            market.award(change.play, subject, xp, coins, typed.clean(reason), items)
        return change.outcome


def _things(change: Change, owner: Who, text: str) -> tuple[str, ...]:
    book, owned = change.campaign.rulebook, change.play[owner.warband].things
    if not (things := words.gear(text, book, owned, carried=bool(owner.member))):
        raise typed.EmptyName
    return things


@decisions.grant.register
async def _accepted(gift: Gift, change: Change, ask: Ask) -> None:
    """Counts the giver's owner as having agreed, even if a commander or a GM made the offer."""
    change.agreed.add(ask.warband.owner.id)
