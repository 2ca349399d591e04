"""A battle report on its way from the form, through the preview, into the journal."""

from dataclasses import dataclass, replace

from bot.services import drafts, report_lines
from bot.services.call import Call
from bot.services.change import View, changing, viewing
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.journal import Outcome
from rules.play import deployment, reports
from rules.play.reports import Footing, Report
from rules.play.state import Moment, Play
from rules.warband import Warband


@dataclass(frozen=True, slots=True)
class Dispatch:
    """What waits behind the form, and then behind the preview."""

    campaign: int
    sides: tuple[int, ...]
    text: str = ""
    previewed: Report | None = None


class ReportOutdated(Refusal):
    pass


async def await_text(call: Call, warband: str, against: str | None) -> int:
    """Refuses what it can now, before anybody has typed a whole report."""
    async with viewing(call) as view:
        band = view.find_warband(warband)
        enemy = view.find_warband(against).id if against else band.opponent
        dispatch = Dispatch(view.campaign.id, (band.id, enemy) if enemy else (band.id,))
        _authorise(view, dispatch)
    return await drafts.keep(call, dispatch.campaign, dispatch)


async def preview(call: Call, draft: int, text: str) -> tuple[Campaign, int, Report]:
    """Enters the report on a campaign that is then thrown away."""
    dispatch = await drafts.peek(call, draft, Dispatch)
    async with viewing(call, dispatch.campaign) as view:
        report = report_lines.understand(view, _authorise(view, dispatch), text)
        moment = Moment(view.stored.seq + 1, call.now, call.player, call.place)
        reports.enter(Play(view.campaign, call.script(), moment), report)
    previewed = replace(dispatch, text=text, previewed=report)
    return view.campaign, await drafts.keep(call, dispatch.campaign, previewed), report


async def keep_text(call: Call, draft: int, text: str) -> int:
    """So that a refused form can be opened again as it was."""
    return await drafts.amend(call, draft, Dispatch, lambda old: replace(old, text=text))


async def kept_text(call: Call, draft: int) -> str:
    return (await drafts.peek(call, draft, Dispatch)).text


async def confirm(call: Call, campaign_id: int, draft: int) -> Outcome:
    async with changing(call, campaign_id) as change:
        dispatch = await drafts.claim(call, change.stored.drafts, draft, Dispatch)
        # If both players report their game, the second finds that it has been counted.
        footings = tuple(Footing.of(change.warband(side)) for side in dispatch.sides)
        if dispatch.previewed is None or dispatch.previewed.sides != footings:
            raise ReportOutdated
        report = report_lines.understand(change, _authorise(change, dispatch), dispatch.text)
        if report != dispatch.previewed:
            raise ReportOutdated
        reports.enter(change.play, report)
        reports.conclude(change.play, report)
    return change.outcome


def _authorise(view: View, dispatch: Dispatch) -> list[Warband]:
    """As for ending their battle if it is open, and else as for starting it."""
    bands = [view.warband(side) for side in dispatch.sides]
    if reports.is_open(bands):
        view.require_side(bands[0].id)
    else:
        view.require_owner(bands[0].id)
        deployment.check_may_start(bands)
    return bands
