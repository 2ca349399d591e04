"""The forms behind the aftermath's buttons, which sell, buy or recruit with a line for each."""

from collections.abc import Iterator
from dataclasses import dataclass

from discord.ext import commands

from bot.cogs.warbands import cards, hiring
from bot.cogs.warbands.hiring import Hire
from bot.core import drafts, lookup
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.core.view import private_text, viewing
from bot.text import words
from bot.text.aftermath import Errand
from bot.text.card import Reply, refusal_card
from bot.text.forms import retype_button
from bot.ui.handlers import pressed
from rules import typed
from rules.errors import Refusal, blaming
from rules.facts import Who
from rules.play import market, treasury
from rules.warband import Warband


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
                _run(change, warband, errand, _lines(text))
        except Refusal as refusal:
            draft = await drafts.keep(call, campaign, ShoppingList(campaign, warband, errand, text))
            t = await private_text(call)
            return [refusal_card(t, refusal, retype_button(t, "reshop", draft))]
        return change.outcome


def _lines(text: str) -> dict[int, str]:
    cleaned = enumerate(map(typed.clean, text.splitlines()), start=1)
    lines = {n: line for n, line in cleaned if not (line.startswith("#") or words.means_none(line))}
    if not lines:
        raise NothingListed
    return lines


def _run(change: Change, warband: int, errand: Errand, lines: dict[int, str]) -> None:
    play, book = change.play, change.campaign.rulebook
    if errand is Errand.RECRUIT:
        for number, line in lines.items():
            with blaming(number):
                hiring.carry_out(change, Hire.of_line(book, play[warband], line))
        return
    deals = list(_deals(change, play[warband], lines))
    if errand is Errand.BUY:
        # All at once, or a refused line would be a free re-roll for those before it.
        prices = []
        for number, who, gear in deals:
            with blaming(number):
                prices += market.prices_of(book, gear * market.heads(play, who))
        treasury.check_affords_any(play, warband, prices)
    for number, who, gear in deals:
        with blaming(number):
            (market.buy if errand is Errand.BUY else market.sell)(play, who, gear, None)


def _deals(
    change: Change, band: Warband, lines: dict[int, str]
) -> Iterator[tuple[int, Who, market.Gear]]:
    """Reads `Bruno: sword, 2 x rope`. With no name, the things are the stash's."""
    names = [change.names.by_id[band.id]]
    for number, line in lines.items():
        name, _, listed = line.rpartition(":")
        with blaming(number):
            who = lookup.find(names, name, lookup.OWNERS) if name else band.who()
            gear = words.gear(
                listed, change.campaign.rulebook, band.things, carried=bool(who.member)
            )
        if gear:
            yield number, who, gear
