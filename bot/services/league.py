"""The league: anyone may look, and GMs run it."""

from contextlib import suppress

from bot.services.call import Call
from bot.services.change import changing
from bot.services.previews import Preview, Unconfirmed, digest
from bot.services.view import viewing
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
