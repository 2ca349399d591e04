"""`/league`: anyone may look, and GMs run it."""

from dataclasses import replace

from discord.ext import commands

from bot.cogs.league import cards, spreadsheets
from bot.core.call import Call
from bot.core.change import changing
from bot.core.previews import Preview, Unconfirmed, digest
from bot.core.view import viewing
from bot.core.workers import Cost
from bot.text import pairings
from bot.text.card import Reply, preview_cards
from bot.ui.handlers import pressed, slash
from bot.ui.options import WarbandName
from rules.league.season import Season
from rules.league.season import season as season_of
from rules.play import league
from rules.play.league import Closing


class LeagueCommands(commands.GroupCog, name="league"):
    @slash(cost=Cost.GROWS)
    async def standings(self, call: Call, season: int | None = None) -> Reply:
        found = await _read_season(call, season)
        return [cards.standings(call.public(found.campaign), found)]

    @pressed("standings", spend=False, cost=Cost.GROWS)
    async def standings_page(self, call: Call, campaign: int, season: int, page: int) -> Reply:
        found = await _read_season(call, season, campaign)
        return [replace(cards.standings(call.private(found.campaign), found, page), private=True)]

    @slash(cost=Cost.GROWS)
    async def pairings(self, call: Call) -> Reply:
        now = await _read_season(call)
        return [pairings.card(call.public(now.campaign), now)]

    @pressed("pairings", spend=False, cost=Cost.GROWS)
    async def pairings_page(self, call: Call, campaign: int, page: int) -> Reply:
        now = await _read_season(call, None, campaign)
        return [replace(pairings.card(call.private(now.campaign), now, page), private=True)]

    @slash("round", cost=Cost.GROWS)
    async def round_(self, call: Call) -> Reply:
        return await _next_round(call)

    @pressed("league-round", cost=Cost.GROWS)
    async def confirm_round(self, call: Call, campaign: int, digest: str) -> Reply:
        return await _next_round(call, campaign, digest)

    @slash(cost=Cost.GROWS)
    async def swap(self, call: Call, first: WarbandName, second: WarbandName) -> Reply:
        async with changing(call) as change:
            change.require_gm()
            league.swap(change.play, change.find_warband(first).id, change.find_warband(second).id)
        return cards.reseated(call.public(change.outcome.campaign), change.outcome)

    @slash(cost=Cost.GROWS)
    async def add(self, call: Call, warband: WarbandName) -> Reply:
        async with changing(call) as change:
            change.require_gm()
            league.add(change.play, change.find_warband(warband).id)
        return cards.reseated(call.public(change.outcome.campaign), change.outcome)

    @slash(cost=Cost.GROWS)
    async def drop(self, call: Call, warband: WarbandName) -> Reply:
        async with changing(call) as change:
            change.require_gm()
            league.drop(change.play, change.find_warband(warband).id)
        return cards.reseated(call.public(change.outcome.campaign), change.outcome)

    @slash(cost=Cost.GROWS)
    async def end(self, call: Call) -> Reply:
        return await _end_season(call)

    @pressed("league-end", cost=Cost.GROWS)
    async def confirm_end(self, call: Call, campaign: int, digest: str) -> Reply:
        return await _end_season(call, campaign, digest)

    @slash(cost=Cost.GROWS)
    async def export(self, call: Call, season: int | None = None) -> Reply:
        found = await _read_season(call, season)
        return [cards.exported(call.private(found.campaign), found, spreadsheets.sheets(found))]


async def _read_season(
    call: Call, number: int | None = None, campaign_id: int | None = None
) -> Season:
    """Returns the season with this number, or else the current one."""
    async with viewing(call, campaign_id) as view:
        return season_of(view.campaign, number)


async def _next_round(
    call: Call, campaign_id: int | None = None, confirmed: str | None = None
) -> Reply:
    """Previews the next round, or pairs it if `confirmed` is the digest of that preview."""
    try:
        async with changing(call, campaign_id) as change:
            change.require_gm()
            now = season_of(change.campaign)
            following = league.proposal(now, change.play.moment.entry)
            preview = _preview(league.closing(now, following), confirmed)
            preview.require_confirmed()
            league.next_round(change.play)
    except Unconfirmed:
        return _show_preview(call, preview)
    return cards.paired(call.public(change.outcome.campaign), change.outcome)


async def _end_season(
    call: Call, campaign_id: int | None = None, confirmed: str | None = None
) -> Reply:
    """Ends the season. If games are still open or disputed, it shows a preview first."""
    try:
        async with changing(call, campaign_id) as change:
            change.require_gm()
            preview = _preview(league.ending(season_of(change.campaign)), confirmed)
            if confirmed or preview.content.leaves_games_open:
                preview.require_confirmed()
            league.end_season(change.play)
    except Unconfirmed:
        return _show_preview(call, preview)
    return cards.ended(call.public(change.outcome.campaign), change.outcome)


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


def _show_preview(call: Call, preview: Preview[Closing]) -> Reply:
    t = call.private(preview.content.season.campaign)
    return preview_cards(t, cards.preview(t, preview.content, preview.digest), stale=preview.stale)
