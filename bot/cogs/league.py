"""`/league`."""

from collections.abc import Callable
from dataclasses import replace

from discord.ext import commands

from bot.cards import league as cards
from bot.cards import pairings as pairing_cards
from bot.cards import report as report_cards
from bot.cards.card import Reply, previewed
from bot.cogs.battle import starting
from bot.files import standings as files
from bot.locales.text import Text
from bot.services import battles, league, reports
from bot.services.call import Call
from bot.services.previews import Preview
from bot.services.workers import Cost
from bot.ui.handlers import pressed, slash
from bot.ui.options import WarbandName
from rules.journal import Outcome
from rules.league.rounds import Pairing
from rules.play.league import Closing


class League(commands.GroupCog, name="league"):
    @slash(cost=Cost.GROWS)
    async def standings(self, call: Call, season: int | None = None) -> Reply:
        found = await league.look(call, season)
        return [cards.standings(call.public(found.campaign), found)]

    @pressed("standings", spend=False, cost=Cost.GROWS)
    async def standings_page(self, call: Call, campaign: int, season: int, page: int) -> Reply:
        found = await league.look(call, season, campaign)
        return [replace(cards.standings(call.private(found.campaign), found, page), private=True)]

    @slash(cost=Cost.GROWS)
    async def pairings(self, call: Call) -> Reply:
        now = await league.look(call)
        return [pairing_cards.card(call.public(now.campaign), now)]

    @pressed("pairings", spend=False, cost=Cost.GROWS)
    async def pairings_page(self, call: Call, campaign: int, page: int) -> Reply:
        now = await league.look(call, None, campaign)
        return [replace(pairing_cards.card(call.private(now.campaign), now, page), private=True)]

    @pressed("pairing-start", spend=False, cost=Cost.GROWS)
    async def start_pairing(self, call: Call, campaign: int, first: int, second: int) -> Reply:
        await league.check_owed(call, campaign, Pairing(first, second))
        return await starting(call, battles.start_pairing(call, campaign, (first, second)))

    @pressed("pairing-report", spend=False)
    async def report_pairing(self, call: Call, campaign: int, first: int, second: int) -> Reply:
        found = await league.check_owed(call, campaign, Pairing(first, second))
        draft = await reports.await_pairing(call, campaign, (first, second))
        return report_cards.form(call.private(found), draft)

    @slash("round", cost=Cost.GROWS)
    async def round_(self, call: Call) -> Reply:
        return _closed(call, await league.next_round(call), cards.paired)

    @pressed("league-round", cost=Cost.GROWS)
    async def confirm_round(self, call: Call, campaign: int, digest: str) -> Reply:
        return _closed(call, await league.next_round(call, campaign, digest), cards.paired)

    @slash(cost=Cost.GROWS)
    async def swap(self, call: Call, first: WarbandName, second: WarbandName) -> Reply:
        result = await league.swap(call, first, second)
        return cards.reseated(call.public(result.campaign), result)

    @slash(cost=Cost.GROWS)
    async def add(self, call: Call, warband: WarbandName) -> Reply:
        result = await league.add(call, warband)
        return cards.reseated(call.public(result.campaign), result)

    @slash(cost=Cost.GROWS)
    async def drop(self, call: Call, warband: WarbandName) -> Reply:
        result = await league.drop(call, warband)
        return cards.reseated(call.public(result.campaign), result)

    @slash(cost=Cost.GROWS)
    async def end(self, call: Call) -> Reply:
        return _closed(call, await league.end(call), cards.ended)

    @pressed("league-end", cost=Cost.GROWS)
    async def confirm_end(self, call: Call, campaign: int, digest: str) -> Reply:
        return _closed(call, await league.end(call, campaign, digest), cards.ended)

    @slash(cost=Cost.GROWS)
    async def export(self, call: Call, season: int | None = None) -> Reply:
        found = await league.look(call, season)
        return [cards.exported(call.private(found.campaign), found, files.sheets(found))]


def _closed(
    call: Call, result: Preview[Closing] | Outcome, announce: Callable[[Text, Outcome], Reply]
) -> Reply:
    if isinstance(result, Outcome):
        return announce(call.public(result.campaign), result)
    t = call.private(result.content.season.campaign)
    return previewed(t, cards.preview(t, result.content, result.digest), stale=result.stale)
