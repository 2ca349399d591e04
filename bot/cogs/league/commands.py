"""`/league`: anyone may look, and GMs run it."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace

from discord.ext import commands

from bot.cogs.battles import fighting
from bot.cogs.battles.commands import starting
from bot.cogs.league import cards, spreadsheets
from bot.cogs.reports.cards import form
from bot.cogs.reports.commands import await_pairing
from bot.core.call import Call
from bot.core.change import changing
from bot.core.previews import Preview, Unconfirmed, digest
from bot.core.view import viewing
from bot.core.workers import Cost
from bot.locales.text import Text
from bot.text import pairings
from bot.text.card import Reply, previewed
from bot.ui.handlers import pressed, slash
from bot.ui.options import WarbandName
from rules.campaign import Campaign
from rules.journal import Outcome
from rules.league.rounds import Pairing
from rules.league.season import Season, season
from rules.play import league
from rules.play.league import Closing


async def look(call: Call, number: int | None = None, campaign_id: int | None = None) -> Season:
    async with viewing(call, campaign_id) as view:
        return season(view.campaign, number)


async def next_round(
    call: Call, campaign_id: int | None = None, confirmed: str | None = None
) -> Preview[Closing] | Outcome:
    with suppress(Unconfirmed):
        async with changing(call, campaign_id) as change:
            change.require_gm()
            now = season(change.campaign)
            following = league.proposal(now, change.play.moment.entry)
            preview = _preview(league.closing(now, following), confirmed)
            preview.require_confirmed()
            league.next_round(change.play)
        return change.outcome
    return preview


async def end(
    call: Call, campaign_id: int | None = None, confirmed: str | None = None
) -> Preview[Closing] | Outcome:
    """A season with games still open or disputed is not ended unasked."""
    with suppress(Unconfirmed):
        async with changing(call, campaign_id) as change:
            change.require_gm()
            preview = _preview(league.ending(season(change.campaign)), confirmed)
            if confirmed or preview.content.leaves_games_open:
                preview.require_confirmed()
            league.end_season(change.play)
        return change.outcome
    return preview


async def add(call: Call, warband: str) -> Outcome:
    async with changing(call) as change:
        change.require_gm()
        league.add(change.play, change.find_warband(warband).id)
    return change.outcome


async def drop(call: Call, warband: str) -> Outcome:
    async with changing(call) as change:
        change.require_gm()
        league.drop(change.play, change.find_warband(warband).id)
    return change.outcome


async def swap(call: Call, first: str, second: str) -> Outcome:
    async with changing(call) as change:
        change.require_gm()
        league.swap(change.play, change.find_warband(first).id, change.find_warband(second).id)
    return change.outcome


async def check_owed(call: Call, campaign_id: int, pairing: Pairing) -> Campaign:
    """A pairing's buttons outlast it, and must not start a game that nobody owes."""
    async with viewing(call, campaign_id) as view:
        league.check_owed(view.campaign, pairing)
    return view.campaign


def _preview(closing: Closing, confirmed: str | None) -> Preview[Closing]:
    following = closing.following
    effects = digest(
        closing.season.stage,
        [(each.first.id, each.second.id, each.progress) for each in closing.unplayed],
        [band.id for band in closing.idle],
        following and (following.pairings, following.bye),
        [game.entry for game in closing.disputed],
        [game.entry for game in closing.undecided],
        sorted(who.warband for who in closing.champions),
    )
    return Preview(closing, effects, confirmed)


class LeagueCommands(commands.GroupCog, name="league"):
    @slash(cost=Cost.GROWS)
    async def standings(self, call: Call, season: int | None = None) -> Reply:
        found = await look(call, season)
        return [cards.standings(call.public(found.campaign), found)]

    @pressed("standings", spend=False, cost=Cost.GROWS)
    async def standings_page(self, call: Call, campaign: int, season: int, page: int) -> Reply:
        found = await look(call, season, campaign)
        return [replace(cards.standings(call.private(found.campaign), found, page), private=True)]

    @slash(cost=Cost.GROWS)
    async def pairings(self, call: Call) -> Reply:
        now = await look(call)
        return [pairings.card(call.public(now.campaign), now)]

    @pressed("pairings", spend=False, cost=Cost.GROWS)
    async def pairings_page(self, call: Call, campaign: int, page: int) -> Reply:
        now = await look(call, None, campaign)
        return [replace(pairings.card(call.private(now.campaign), now, page), private=True)]

    @pressed("pairing-start", spend=False, cost=Cost.GROWS)
    async def start_pairing(self, call: Call, campaign: int, first: int, second: int) -> Reply:
        await check_owed(call, campaign, Pairing(first, second))
        return await starting(call, fighting.start_pairing(call, campaign, (first, second)))

    @pressed("pairing-report", spend=False)
    async def report_pairing(self, call: Call, campaign: int, first: int, second: int) -> Reply:
        found = await check_owed(call, campaign, Pairing(first, second))
        draft = await await_pairing(call, campaign, (first, second))
        return form(call.private(found), draft)

    @slash("round", cost=Cost.GROWS)
    async def round_(self, call: Call) -> Reply:
        return _closed(call, await next_round(call), cards.paired)

    @pressed("league-round", cost=Cost.GROWS)
    async def confirm_round(self, call: Call, campaign: int, digest: str) -> Reply:
        return _closed(call, await next_round(call, campaign, digest), cards.paired)

    @slash(cost=Cost.GROWS)
    async def swap(self, call: Call, first: WarbandName, second: WarbandName) -> Reply:
        result = await swap(call, first, second)
        return cards.reseated(call.public(result.campaign), result)

    @slash(cost=Cost.GROWS)
    async def add(self, call: Call, warband: WarbandName) -> Reply:
        result = await add(call, warband)
        return cards.reseated(call.public(result.campaign), result)

    @slash(cost=Cost.GROWS)
    async def drop(self, call: Call, warband: WarbandName) -> Reply:
        result = await drop(call, warband)
        return cards.reseated(call.public(result.campaign), result)

    @slash(cost=Cost.GROWS)
    async def end(self, call: Call) -> Reply:
        return _closed(call, await end(call), cards.ended)

    @pressed("league-end", cost=Cost.GROWS)
    async def confirm_end(self, call: Call, campaign: int, digest: str) -> Reply:
        return _closed(call, await end(call, campaign, digest), cards.ended)

    @slash(cost=Cost.GROWS)
    async def export(self, call: Call, season: int | None = None) -> Reply:
        found = await look(call, season)
        return [cards.exported(call.private(found.campaign), found, spreadsheets.sheets(found))]


def _closed(
    call: Call, result: Preview[Closing] | Outcome, announce: Callable[[Text, Outcome], Reply]
) -> Reply:
    if isinstance(result, Outcome):
        return announce(call.public(result.campaign), result)
    t = call.private(result.content.season.campaign)
    return previewed(t, cards.preview(t, result.content, result.digest), stale=result.stale)
