"""A battle report on its way from the form, through the preview, into the journal."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import chain

from bot.services import drafts, report_lines, sides
from bot.services.call import Call
from bot.services.change import Change, changing
from bot.services.decisions import grant
from bot.services.view import View, viewing
from rules.campaign import Ask, Campaign
from rules.errors import Refusal
from rules.journal import Outcome
from rules.league.games import Played
from rules.play import deployment, proposals, reports, twins
from rules.play.report_faults import Faults
from rules.play.reports import ReportOutdated
from rules.play.state import Moment, Play
from rules.report import Report
from rules.requests import ReportRequest
from rules.teams import Teams, alliances_of
from rules.warband import Warband


@dataclass(frozen=True, slots=True)
class Dispatch:
    """What waits behind the form, and then behind the preview."""

    campaign: int
    sides: tuple[int, ...]
    text: str = ""
    previewed: Report | None = None
    alliances: Teams = ()


@dataclass(frozen=True, slots=True)
class Preview:
    campaign: Campaign
    draft: int
    report: Report
    twin: Played | None
    waits_for: tuple[str, ...]
    """The warbands that will have to accept it."""


class EnteredBefore(Refusal):
    pass


async def await_text(call: Call, warband: str, against: str | None, allies: str | None) -> int:
    """Refuses what it can now, before anybody has typed a whole report."""
    async with viewing(call) as view:
        band = view.find_warband(warband)
        teams = sides.teams(view, band, against, allies)
        if band.battle and not against and not allies:
            teams = tuple(sorted(band.battle.teams, key=lambda team: band.id not in team))
        dispatch = _dispatch(view, teams)
    return await drafts.keep(call, dispatch.campaign, dispatch)


async def await_pairing(call: Call, campaign_id: int, warband_ids: Sequence[int]) -> int:
    async with viewing(call, campaign_id) as view:
        dispatch = _dispatch(view, sides.pairing(view, warband_ids))
    return await drafts.keep(call, dispatch.campaign, dispatch)


async def preview(call: Call, draft: int, text: str) -> Preview:
    dispatch = await drafts.peek(call, draft, Dispatch)
    async with viewing(call, dispatch.campaign) as view:
        view.unveil()
        bands, faults = _authorise(view, dispatch), Faults()
        report = report_lines.understand(view, bands, dispatch.alliances, text, faults)
        twin = None if faults else twins.find(view.campaign, report, call.now)
        # The first report may have killed the very men whom its twin names.
        if twin is None:
            _rehearse(view, report, faults)
        waiting = (
            () if view.is_gm else proposals.holdouts(_strangers(view, report), [call.player.id])
        )
    draft = await drafts.keep(
        call, dispatch.campaign, replace(dispatch, text=text, previewed=report)
    )
    return Preview(view.campaign, draft, report, twin, tuple(band.name for band in waiting))


async def keep_text(call: Call, draft: int, text: str) -> int:
    """So that a refused form can be opened again as it was."""
    return await drafts.amend(call, draft, Dispatch, lambda old: replace(old, text=text))


async def kept_text(call: Call, draft: int) -> str:
    return (await drafts.peek(call, draft, Dispatch)).text


async def confirm(call: Call, campaign_id: int, draft: int, *, another: bool) -> Outcome:
    async with changing(call, campaign_id) as change:
        dispatch = await drafts.claim(call, change.stored.drafts, draft, Dispatch)
        if dispatch.previewed is None:
            raise ReportOutdated
        reports.check_current(change.campaign, dispatch.previewed)
        bands, faults = _authorise(change, dispatch), Faults()
        report = report_lines.understand(change, bands, dispatch.alliances, dispatch.text, faults)
        if faults or report != dispatch.previewed:
            raise ReportOutdated
        if not another and twins.find(change.campaign, report, call.now):
            raise EnteredBefore
        own = next((band for band in bands if band.obeys(call.player)), bands[0])
        _enter(change, ReportRequest(own.who(), report))
    return change.outcome


@grant.register
async def _accept(request: ReportRequest, change: Change, ask: Ask) -> None:
    change.agreed.update(request.agreed)
    reports.check_current(change.campaign, request.report)
    _enter(change, request)


def _enter(change: Change, request: ReportRequest) -> None:
    report = request.report
    if strangers := _strangers(change, report):
        _rehearse(change, report, Faults())
    if not sides.consent_first(change, request, strangers):
        reports.enter(change.play, report)
        reports.conclude(change.play, report)


def _strangers(view: View, report: Report) -> list[Warband]:
    """Whoever has accepted the battle that is open has accepted its report, but not a bill."""
    bands = sides.bands(view, report.teams)
    if reports.is_open(bands):
        payers = {spoils.who.warband for spoils in report.spoils if spoils.coins < 0}
        bands = [band for band in bands if band.id in payers]
    return sides.strangers(view, bands)


def _rehearse(view: View, report: Report, faults: Faults) -> None:
    """Finds all that would be refused, and leaves the campaign as it was."""
    call = view.call
    moment = Moment(view.stored.seq + 1, call.now, call.player, call.place)
    play = Play(view.campaign, call.script(), moment)
    try:
        reports.enter(play, report, faults)
    finally:
        view.campaign.warbands.update({was.id: was for was in play.before.values() if was})


def _dispatch(view: View, teams: Teams) -> Dispatch:
    dispatch = Dispatch(view.campaign.id, tuple(chain(*teams)), alliances=alliances_of(teams))
    bands = _authorise(view, dispatch)
    if reports.is_open(bands):
        return replace(dispatch, alliances=bands[0].fighting.alliances)
    return dispatch


def _authorise(view: View, dispatch: Dispatch) -> list[Warband]:
    """As for ending their battle if it is open, and else as for starting it."""
    bands = [view.warband(side) for side in dispatch.sides]
    if reports.is_open(bands):
        view.require_side(bands[0].id)
    else:
        view.require_owner(bands[0].id)
        deployment.check_may_start(bands)
    return bands
