"""The forms behind the aftermath's buttons, which sell, buy or recruit with a line for each."""

from dataclasses import dataclass

from discord.ext import commands

from bot.cogs.warbands import cards, hiring
from bot.cogs.warbands.hiring import Hire
from bot.core import drafts, lookup
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.core.view import private_text, viewing
from bot.text import forms, words
from bot.text.aftermath import Errand
from bot.text.card import Reply
from bot.ui.handlers import pressed
from rules import typed
from rules.errors import LineFaults, Refusal, within
from rules.facts import Who
from rules.play import market, muster, treasury
from rules.warband import Warband

Lines = dict[int, str]
"""A form's lines by their numbers."""


class NothingListed(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class ShoppingList:
    """A refused form, kept so that it can be corrected."""

    campaign: int
    warband: int
    errand: Errand
    text: str


class ShoppingButtons(commands.Cog):
    @pressed("shop", spend=False)
    async def open_list(self, call: Call, campaign: int, warband: int, errand: Errand) -> Reply:
        async with viewing(call, campaign) as view:
            view.require_owner(warband)
            band = view.include_secrets().warbands[warband]
        t = call.private(view.campaign)
        text = cards.shopping_list(t.plain, view.campaign.rulebook, band, errand)
        return cards.shopping_form(t, campaign, warband, errand, text)

    @pressed("reshop", spend=False)
    async def reopen_list(self, call: Call, draft: int) -> Reply:
        kept = await drafts.peek(call, draft, ShoppingList)
        t = await private_text(call)
        return cards.shopping_form(t, kept.campaign, kept.warband, kept.errand, kept.text)

    @pressed("shopped", spend=False)
    async def go_shopping(
        self, call: Call, campaign: int, warband: int, errand: Errand, text: str
    ) -> Reply:
        """Carries out every line of a form, or none."""
        try:
            async with changing(call, campaign) as change:
                change.require_owner(warband)
                errands = {Errand.SELL: _sell, Errand.BUY: _buy, Errand.RECRUIT: _recruit}
                faults = LineFaults()
                errands[errand](change, change.play[warband], _lines(text), faults)
                faults.check()
        except Refusal as refusal:
            draft = await drafts.keep(call, campaign, ShoppingList(campaign, warband, errand, text))
            t = await private_text(call)
            return forms.refused(t, refusal, text, forms.retype_button(t, "reshop", draft))
        return change.outcome


def _lines(text: str) -> Lines:
    cleaned = enumerate(map(typed.clean, text.splitlines()), start=1)
    lines = {n: line for n, line in cleaned if not (line.startswith("#") or words.means_none(line))}
    if not lines:
        raise NothingListed
    return lines


def _sell(change: Change, band: Warband, lines: Lines, faults: LineFaults) -> None:
    for number, line in lines.items():
        with faults.on(number):
            market.sell(change.play, *_deal(change, band, line), None)


def _buy(change: Change, band: Warband, lines: Lines, faults: LineFaults) -> None:
    deals, prices = {}, []
    for number, line in lines.items():
        with faults.on(number):
            who, gear = deals[number] = _deal(change, band, line)
            prices += market.prices_of(
                change.campaign.rulebook, gear * market.heads(change.play, who)
            )
    faults.check()
    # All at once, or a line that is too dear would be a free re-roll for those before it.
    treasury.check_affords_any(change.play, band.id, prices)
    for number, (who, gear) in deals.items():
        with faults.on(number):
            market.buy(change.play, who, gear, None)


def _recruit(change: Change, band: Warband, lines: Lines, faults: LineFaults) -> None:
    book, hires, prices = change.campaign.rulebook, {}, []
    for number, line in lines.items():
        with faults.on(number):
            hire = hires[number] = Hire.of_line(book, band, line)
            each = muster.prices_of(book, band, hiring.recruit_of(book, band, hire))
            prices += each * within("number", hire.number, muster.AT_ONCE)
    faults.check()
    treasury.check_affords_any(change.play, band.id, prices)  # As for buying.
    for number, hire in hires.items():
        with faults.on(number):
            hiring.carry_out(change, hire)


def _deal(change: Change, band: Warband, line: str) -> tuple[Who, market.Gear]:
    """Reads `Bruno: sword, 2 x rope`. With no name, the things are the stash's."""
    name, _, listed = line.rpartition(":")
    who = lookup.find([change.names.by_id[band.id]], name, lookup.OWNERS) if name else band.who()
    gear = words.gear(listed, change.campaign.rulebook, band.things, carried=bool(who.member))
    if not gear:
        raise typed.EmptyName
    return who, gear
