"""The league: anyone may look, and GMs run it."""

from bot.services.call import Call
from bot.services.change import changing
from bot.services.view import View, viewing
from bot.store import effort
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.journal import Outcome
from rules.league.rounds import Pairing
from rules.league.season import Season, season
from rules.play import league
from rules.play.league import Closing

A_CLUB = 32
"""With more warbands than this, the league's work is done off the event loop."""


class LeagueMovedOn(Refusal):
    pass


async def look(call: Call, number: int | None = None, campaign_id: int | None = None) -> Season:
    async with viewing(call, campaign_id) as view:
        return _season(view, number)


async def preview_round(call: Call) -> Closing:
    async with viewing(call) as view:
        view.require_gm()
        now = _season(view)
        return league.closing(now, league.proposal(now, view.stored.seq + 1))


async def next_round(call: Call, campaign_id: int, previewed: int) -> Outcome:
    async with changing(call, campaign_id) as change:
        _check_stage(change, previewed)
        league.next_round(change.play)
    return change.outcome


async def end(call: Call) -> Closing | Outcome:
    """A season with games still open is not ended unasked."""
    async with viewing(call) as view:
        view.require_gm()
        now = _season(view)
        league.check_played(now)
        closing = league.closing(now, None)
    return closing if closing.unplayed else await end_anyway(call, view.campaign.id, now.stage)


async def end_anyway(call: Call, campaign_id: int, previewed: int) -> Outcome:
    async with changing(call, campaign_id) as change:
        _check_stage(change, previewed)
        league.end_season(change.play)
    return change.outcome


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


def _check_stage(view: View, previewed: int) -> None:
    """Two GMs with a preview each must not close two rounds."""
    view.require_gm()
    if _season(view).stage != previewed:
        raise LeagueMovedOn


def _season(view: View, number: int | None = None) -> Season:
    if len(view.campaign.warbands) > A_CLUB:
        effort.heavy()
    return season(view.campaign, number)
