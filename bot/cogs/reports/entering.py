"""Checking a battle report, asking for consent to it, and entering it into the campaign."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from itertools import chain

from bot.cogs.reports import duplicates, lines
from bot.cogs.reports.duplicates import Duplicate
from bot.core import sides
from bot.core.change import Change
from bot.core.decisions import grant
from bot.core.previews import Preview, digest
from bot.core.view import View
from rules.campaign import Ask, Campaign
from rules.errors import LineFaults
from rules.league.fixtures import fixture_of
from rules.play import consent, deployment, duplicate_reports, reports
from rules.play.reports import ReportOutdated
from rules.play.state import Moment, Play
from rules.record import GameRecord
from rules.report import Report
from rules.requests import ReportRequest
from rules.settings import Consent
from rules.teams import Teams, alliances_of
from rules.warband import Warband


@dataclass(frozen=True, slots=True)
class ReportDraft:
    """What is kept between opening the form and confirming the preview."""

    campaign: int
    sides: tuple[int, ...]
    text: str = ""
    alliances: Teams = ()


@dataclass(frozen=True, slots=True)
class CheckedReport:
    """A report in which nothing would be refused."""

    report: Report
    duplicate: Duplicate | None
    waits_for: tuple[str, ...]
    """The warbands that will have to accept it."""


def new_draft(view: View, teams: Teams) -> ReportDraft:
    """Returns an empty draft, refusing what it can before anybody has typed a whole report."""
    draft = ReportDraft(view.campaign.id, tuple(chain(*teams)), alliances=alliances_of(teams))
    bands = _authorise(view, draft)
    if reports.is_open(bands):
        return replace(draft, alliances=bands[0].fighting.alliances)
    return draft


async def preview(view: View, draft: ReportDraft, confirmed: str | None) -> Preview[CheckedReport]:
    """Reads and checks the draft's text, and changes nothing."""
    bands, faults = _authorise(view, draft), LineFaults()
    report = lines.understand(view, bands, draft.alliances, draft.text, faults)
    duplicate = None if faults else await duplicates.find(view, bands, report)
    _rehearse(view, lambda play: _apply_lines(play, report, duplicate, faults))
    waiting = () if view.is_gm else _must_accept(view, report, duplicate)
    names = tuple(band.name for band in consent.holdouts(waiting, [view.call.player.id]))
    effects = digest(report, duplicate and (duplicate.game, duplicate.new), names)
    return Preview(CheckedReport(report, duplicate, names), effects, confirmed)


def enter(change: Change, request: ReportRequest, duplicate: Duplicate | None) -> None:
    """Enters the report, or adds its new lines to the duplicate, or first asks for consent."""
    report = request.report
    if duplicate and duplicate.new.is_blank:
        change.play.note(duplicate_reports.NothingAdded.between(duplicate.game.teams))
        return
    if strangers := _must_accept(change, report, duplicate):
        _rehearse(change, lambda play: _apply_lines(play, report, duplicate, LineFaults()))
    if duplicate:
        request = replace(request, report=duplicate.new, adds_to=duplicate.game.id)
    if sides.consent_first(change, request, strangers):
        return
    _apply_lines(change.play, report, duplicate, LineFaults())
    if duplicate:
        duplicate_reports.conclude(change.play, duplicate.game, duplicate.new)
    else:
        reports.conclude(change.play, report)


@grant.register
async def _accept(request: ReportRequest, change: Change, ask: Ask) -> None:
    """Enters an accepted report, or adds it to the other side's if that was entered meanwhile."""
    campaign, report = change.campaign, request.report
    sides.take_up(change, request)
    game = campaign.find(GameRecord, request.adds_to) or duplicate_reports.entered_meanwhile(
        campaign, report
    )
    if game:
        reports.check_names(campaign, report)
    elif request.adds_to:
        raise ReportOutdated
    else:
        reports.check_current(campaign, report)
    enter(change, request, await duplicates.compare(change, report, game) if game else None)


def _authorise(view: View, draft: ReportDraft) -> list[Warband]:
    """Returns the warbands, if the caller may end their open battle or else start one."""
    bands = [view.warband(side) for side in draft.sides]
    if reports.is_open(bands):
        view.require_side(bands[0].id)
    else:
        view.require_owner(bands[0].id)
        if not duplicate_reports.latest(view.campaign, bands, view.call.now):
            deployment.check_may_start(bands)
    return bands


def _rehearse(view: View, apply: Callable[[Play], None]) -> None:
    """Runs `apply` to raise what it would refuse, and leaves the campaign as it was."""
    call = view.call
    moment = Moment(view.stored.seq + 1, call.now, call.player, call.place, view.is_gm)
    play = Play(view.campaign, call.script(), moment)
    try:
        apply(play)
    finally:
        view.campaign.warbands.update({was.id: was for was in play.before.values() if was})


def _apply_lines(
    play: Play, report: Report, duplicate: Duplicate | None, faults: LineFaults
) -> None:
    """Applies the report's lines. This is the part that can be refused, and it rolls no dice."""
    if duplicate:
        duplicate_reports.enter(play, duplicate.game, duplicate.new, duplicate.facts)
    else:
        reports.enter(play, report, faults)


def _must_accept(view: View, report: Report, duplicate: Duplicate | None) -> list[Warband]:
    """Returns the warbands that must accept the report.

    Accepting a game covers its report, except for a warband that the report takes coins from,
    or whose holding it stakes.
    """
    bands, consent = sides.bands(view, report.teams), view.campaign.settings.consent
    if consent is Consent.TRUST:
        return []
    is_accepted = reports.is_open(bands) or (
        duplicate is not None
        and consent is Consent.ONCE
        and _was_paired(view.campaign, duplicate.game)
    )
    asked = {band.id for band in (() if is_accepted else sides.strangers(view, bands))}
    asked |= {
        each.who.warband
        for each in (duplicate.new if duplicate else report).spoils
        if each.coins < 0
    }
    if not (bands[0].battle and bands[0].battle.stake):
        stake = (duplicate.new if duplicate else report).stake
        asked |= {band.id for band in sides.at_risk(view, stake)}
    return [band for band in bands if band.id in asked]


def _was_paired(campaign: Campaign, game: GameRecord) -> bool:
    """Tells whether the game is that of a pairing in the league's current round."""
    fixture = fixture_of(campaign, game.participants[0].id)
    is_theirs = fixture is not None and fixture.warbands == game.results.keys()
    return is_theirs and duplicate_reports.is_of_this_round(campaign, game)
