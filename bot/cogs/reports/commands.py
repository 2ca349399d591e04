"""A battle report on its way from the form, through the preview, into the journal."""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import chain

from bot.cogs.reports import lines
from bot.core import drafts, sides
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.core.decisions import grant
from bot.core.previews import Preview, Unconfirmed, digest
from bot.core.view import View, viewing
from rules.campaign import Ask, Campaign
from rules.decision import entry_of
from rules.facts import Fact, Who
from rules.journal import Outcome
from rules.league.fixtures import fixture_of
from rules.play import consent, deployment, duplicate_reports, reports
from rules.play.reports import Faults, ReportOutdated
from rules.play.state import Moment, Play
from rules.record import GameRecord
from rules.report import Report
from rules.requests import ReportRequest
from rules.settings import Consent
from rules.teams import Teams, alliances_of
from rules.undo.falls import ends_a_battle
from rules.warband import Warband


@dataclass(frozen=True, slots=True)
class Dispatch:
    """What waits behind the form, and then behind the preview."""

    campaign: int
    sides: tuple[int, ...]
    text: str = ""
    alliances: Teams = ()


@dataclass(frozen=True, slots=True)
class Twin:
    """The game on record that a report seems to be of."""

    game: GameRecord
    facts: tuple[Fact, ...]
    """All that the journal tells of it."""
    new: Report
    """The report's lines that it lacks."""
    fallen: tuple[Who, ...]
    """Its casualties, as far as the caller may see them."""


@dataclass(frozen=True, slots=True)
class Understood:
    campaign: Campaign
    report: Report
    twin: Twin | None
    waits_for: tuple[str, ...]
    """The warbands that will have to accept it."""


async def await_text(call: Call, warband: str, against: str | None, allies: str | None) -> int:
    """Refuses what it can now, before anybody has typed a whole report."""
    async with viewing(call) as view:
        band = view.find_warband(warband)
        if against or allies:
            teams = sides.teams(view, band, against, allies)
        elif band.battle and band.battle.declared:
            teams = tuple(sorted(band.battle.teams, key=lambda team: band.id not in team))
        else:
            teams = sides.with_paired_opponent(view, band, owed_only=False)
        dispatch = _dispatch(view, teams)
    return await drafts.keep(call, dispatch.campaign, dispatch)


async def await_pairing(call: Call, campaign_id: int, warband_ids: Sequence[int]) -> int:
    async with viewing(call, campaign_id) as view:
        dispatch = _dispatch(view, sides.pairing(view, warband_ids))
    return await drafts.keep(call, dispatch.campaign, dispatch)


async def preview(call: Call, draft: int, text: str) -> Preview[Understood]:
    dispatch = replace(await drafts.peek(call, draft, Dispatch), text=text)
    async with viewing(call, dispatch.campaign) as view:
        view.unveil()
        shown = await _preview(view, dispatch, None)
    return replace(shown, draft=await drafts.keep(call, dispatch.campaign, dispatch))


async def keep_text(call: Call, draft: int, text: str) -> int:
    """So that a refused form can be opened again as it was."""
    return await drafts.amend(call, draft, Dispatch, lambda old: replace(old, text=text))


async def kept_text(call: Call, draft: int) -> str:
    return (await drafts.peek(call, draft, Dispatch)).text


async def confirm(
    call: Call, campaign_id: int, draft: int, confirmed: str, *, another: bool
) -> Preview[Understood] | Outcome:
    with suppress(Unconfirmed):
        async with changing(call, campaign_id) as change:
            dispatch = await drafts.claim(call, change.stored.drafts, draft, Dispatch)
            shown = await _preview(change, dispatch, confirmed)
            shown.require_confirmed()
            report, twin = shown.content.report, None if another else shown.content.twin
            bands = sides.bands(change, report.teams)
            own = next((band for band in bands if band.obeys(call.player)), bands[0])
            _enter(change, ReportRequest(own.who(), report), twin)
        return change.outcome
    return replace(shown, draft=draft)


@grant.register
async def _accept(request: ReportRequest, change: Change, ask: Ask) -> None:
    """If the other side's report of the game has been entered meanwhile, this one adds to it."""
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
    _enter(change, request, await _twin(change, report, game) if game else None)


async def _preview(view: View, dispatch: Dispatch, confirmed: str | None) -> Preview[Understood]:
    bands, faults = _authorise(view, dispatch), Faults()
    report = lines.understand(view, bands, dispatch.alliances, dispatch.text, faults)
    twin = None if faults else await _find_twin(view, bands, report)
    _rehearse(view, lambda play: _take_in(play, report, twin, faults))
    waiting = () if view.is_gm else _strangers(view, report, twin)
    names = tuple(band.name for band in consent.holdouts(waiting, [view.call.player.id]))
    effects = digest(report, twin and (twin.game, twin.new), names)
    return Preview(Understood(view.campaign, report, twin, names), effects, confirmed)


async def _find_twin(view: View, bands: Sequence[Warband], report: Report) -> Twin | None:
    """Outside a league's round, whoever entered the last game knows that this is another."""
    if (game := duplicate_reports.latest(view.campaign, bands, view.call.now)) is None:
        return None
    twin = await _twin(view, report, game)
    if duplicate_reports.is_of_this_round(
        view.campaign, game
    ) or duplicate_reports.has_same_casualties(report, twin.facts):
        return twin
    is_another = sides.is_owed(view, bands) or await _entered_it(view, game)
    return None if is_another else twin


async def _entered_it(view: View, game: GameRecord) -> bool:
    """Whether the caller ended or reported this game, even if it waited for another's yes."""
    journal = view.stored.journal
    entries = await journal.get([game.entry])
    if entries and (answered := entries[0].settles):
        entries = await journal.get([entry_of(answered)])
    return any(view.is_me(entry.player) for entry in entries)


async def _twin(view: View, report: Report, game: GameRecord) -> Twin:
    journal = view.stored.journal
    entries = {entry.number: entry for entry in await journal.get([game.entry, *game.added])}
    for who in game.warbands:
        async for entry in journal.changes(who, None, before=game.entry):
            if ends_a_battle(entry) or any(
                isinstance(f, duplicate_reports.LinesAdded) for f in entry.facts
            ):
                break
            entries[entry.number] = entry
    facts = tuple(fact for _, entry in sorted(entries.items()) for fact in entry.facts)
    seen = (fact for entry in entries.values() for fact in view.visibility.entry(entry).facts)
    fallen = tuple(dict.fromkeys(fact.who for fact in seen if duplicate_reports.casualties([fact])))
    return Twin(game, facts, duplicate_reports.new_lines(report, game, facts), fallen)


def _enter(change: Change, request: ReportRequest, twin: Twin | None) -> None:
    report = request.report
    if twin and twin.new.is_blank:
        change.play.note(duplicate_reports.NothingAdded.between(twin.game.teams))
        return
    if strangers := _strangers(change, report, twin):
        _rehearse(change, lambda play: _take_in(play, report, twin, Faults()))
    if twin:
        request = replace(request, report=twin.new, adds_to=twin.game.id)
    if sides.consent_first(change, request, strangers):
        return
    _take_in(change.play, report, twin, Faults())
    if twin:
        duplicate_reports.conclude(change.play, twin.game, twin.new)
    else:
        reports.conclude(change.play, report)


def _take_in(play: Play, report: Report, twin: Twin | None, faults: Faults) -> None:
    """All that can be refused, and not one die."""
    if twin:
        duplicate_reports.enter(play, twin.game, twin.new, twin.facts)
    else:
        reports.enter(play, report, faults)


def _strangers(view: View, report: Report, twin: Twin | None) -> list[Warband]:
    """Whoever has accepted the game has accepted its report, but nobody accepts a bill unasked."""
    bands, consent = sides.bands(view, report.teams), view.campaign.settings.consent
    if consent is Consent.TRUST:
        return []
    is_accepted = reports.is_open(bands) or (
        twin is not None and consent is Consent.ONCE and _was_paired(view.campaign, twin.game)
    )
    asked = {band.id for band in (() if is_accepted else sides.strangers(view, bands))}
    asked |= {each.who.warband for each in (twin.new if twin else report).spoils if each.coins < 0}
    return [band for band in bands if band.id in asked]


def _was_paired(campaign: Campaign, game: GameRecord) -> bool:
    fixture = fixture_of(campaign, game.participants[0].id)
    is_theirs = fixture is not None and fixture.warbands == game.results.keys()
    return is_theirs and duplicate_reports.is_of_this_round(campaign, game)


def _rehearse(view: View, enter: Callable[[Play], None]) -> None:
    """Finds all that would be refused, and leaves the campaign as it was."""
    call = view.call
    moment = Moment(view.stored.seq + 1, call.now, call.player, call.place, view.is_gm)
    play = Play(view.campaign, call.script(), moment)
    try:
        enter(play)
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
        if not duplicate_reports.latest(view.campaign, bands, view.call.now):
            deployment.check_may_start(bands)
    return bands
