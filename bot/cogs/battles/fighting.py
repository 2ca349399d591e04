"""Starting, joining and ending battles."""

from collections.abc import Sequence
from datetime import timedelta

from bot.cogs.battles.results import name_result
from bot.core import sides
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.core.decisions import grant
from bot.core.view import View
from rules import typed
from rules.campaign import Ask, Campaign
from rules.decision import DecisionKind
from rules.errors import Refusal
from rules.journal import Outcome
from rules.play import aftermath, consent, deployment
from rules.play.results import UNSAID, Verdict
from rules.record import GameRecord
from rules.requests import CancelRequest, Challenge, JoinRequest
from rules.teams import Teams, ids_of
from rules.warband import Warband

AN_EVENING = timedelta(hours=6)
SIDES_ON_A_BUTTON = 5
"""A button's id has room for no more."""


class UnderWay(Refusal):
    """A side is in a battle that opened by itself: the caller must say what becomes of it."""

    campaign: Campaign
    teams: Teams


class BattleOver(Refusal):
    pass


class NoBattleHere(Refusal):
    pass


class WhichBattle(Refusal):
    warbands: tuple[str, ...]


class Joinable(Refusal):
    """The warbands to be fought are in a battle already, which this one could join."""

    campaign: Campaign
    band: Warband
    host: Warband
    allied: bool


class NobodyToJoin(Refusal):
    pass


class CancelledHasNoResult(Refusal):
    pass


async def start(
    call: Call, warband: str, against: str | None, allies: str | None, rolled: str | None
) -> Outcome:
    async with changing(call, rolled=rolled) as change:
        own = change.find_warband(warband)
        change.require_owner(own.id)
        teams = sides.teams(change, own, against, allies)
        if not against and not allies:
            teams = sides.with_paired_opponent(change, own, owed_only=True)
        _start(change, teams)
    return change.outcome


async def start_pairing(call: Call, campaign_id: int, warband_ids: Sequence[int]) -> Outcome:
    async with changing(call, campaign_id) as change:
        _start(change, sides.pairing(change, warband_ids))
    return change.outcome


async def start_after(
    call: Call, campaign_id: int, teams: Teams, battles: dict[int, int], *, carry_on: bool
) -> Outcome:
    """`battles` has each side's battle at the time of asking, or 0."""
    async with changing(call, campaign_id) as change:
        bands = sides.bands(change, teams)
        change.require_owner(bands[0].id)
        deployment.check_may_start(bands)
        for band in bands:
            _check_battle(band, battles[band.id])
            if band.battle and not carry_on:
                change.require_owner(band.id)
        for band in bands:
            if band.battle and not carry_on:
                aftermath.end(change.play, band.id)
        # Refusing now would throw away dice that have been rolled, so the end stands alone.
        if held := [band for band in bands if change.play[band.id].pending(DecisionKind.INJURY)]:
            change.play.note(deployment.StartPutOff(held[0].who()))
        else:
            _challenge(change, teams)
    return change.outcome


async def join(
    call: Call, warband: str, against: str | None, allies: str | None, rolled: str | None
) -> Outcome:
    """With no `allies`, it fights for itself."""
    async with changing(call, rolled=rolled) as change:
        band = change.find_warband(warband)
        change.require_owner(band.id)
        teams = sides.teams(change, band, against, allies)
        hosts = sides.bands(change, teams)[1:] or [battle_meant(change, but=band)]
        if any(host.fighting.id != hosts[0].fighting.id for host in hosts):
            raise WhichBattle(tuple(host.name for host in hosts))
        _join(change, band, hosts[0], allied=bool(allies))
    return change.outcome


async def join_this(
    call: Call, campaign_id: int, warband_id: int, host_id: int, battle_id: int, *, allied: bool
) -> Outcome:
    async with changing(call, campaign_id) as change:
        change.require_owner(warband_id)
        _check_battle(change.warband(host_id), battle_id)
        _join(change, change.warband(warband_id), change.warband(host_id), allied=allied)
    return change.outcome


async def end(
    call: Call,
    warband: str | None,
    winner: str | None,
    scenario: str | None,
    *,
    cancel: bool,
    rolled: str | None,
) -> Outcome:
    if cancel and (winner or scenario):
        raise CancelledHasNoResult
    async with changing(call, rolled=rolled) as change:
        verdict, scenario = sides.verdict(change, winner), typed.name(scenario) if scenario else ""
        band = change.find_warband(warband) if warband else _battle_won(change, verdict)
        if verdict != UNSAID and (game := _just_ended(change, band)):
            name_result(change, game, verdict, scenario or None)
        elif cancel:
            _cancel(change, band)
        else:
            change.require_side(band.id)
            aftermath.end(change.play, band.id, verdict=verdict, scenario=scenario)
    return change.outcome


async def end_this(
    call: Call, campaign_id: int, warband_id: int, battle_id: int, *, cancel: bool
) -> Outcome:
    async with changing(call, campaign_id) as change:
        _check_battle(band := change.warband(warband_id), battle_id)
        if cancel:
            _cancel(change, band)
        else:
            change.require_side(band.id)
            aftermath.end(change.play, band.id)
    return change.outcome


@grant.register
async def _accept_challenge(request: Challenge, change: Change, ask: Ask) -> None:
    sides.take_up(change, request)
    deployment.check_may_start(sides.bands(change, ids_of(request.teams)))
    _challenge(change, ids_of(request.teams))


@grant.register
async def _accept_joining(request: JoinRequest, change: Change, ask: Ask) -> None:
    sides.take_up(change, request)
    band, host = (change.warband(who.warband) for who in (request.by, request.host))
    _join(change, band, host, allied=request.allied)


@grant.register
async def _accept_cancelling(request: CancelRequest, change: Change, ask: Ask) -> None:
    sides.take_up(change, request)
    _call_off(change, change.warband(request.by.warband))


def _check_battle(band: Warband, battle_id: int) -> None:
    if (band.battle.id if band.battle else 0) != battle_id:
        raise BattleOver


def _start(change: Change, teams: Teams) -> None:
    own, *others = bands = sides.bands(change, teams)
    running = {band.battle.id if band.battle and band.battle.declared else None for band in others}
    if len(running) == 1 and None not in running and not (own.battle and own.battle.declared):
        raise Joinable(change.campaign, own, others[0], allied=len(teams[0]) > 1)
    deployment.check_may_start(bands)
    if busy := [band for band in bands if band.battle]:
        if len(bands) > SIDES_ON_A_BUTTON:
            raise deployment.AlreadyInBattle(busy[0].name)
        raise UnderWay(change.campaign, teams)
    _challenge(change, teams)


def _challenge(change: Change, teams: Teams) -> None:
    lineup = deployment.lineup(change.campaign, teams)
    strangers = sides.strangers(change, sides.bands(change, teams))
    if not sides.consent_first(change, Challenge(lineup[0][0], lineup), strangers):
        deployment.start_teams(change.play, teams)


def _join(change: Change, band: Warband, host: Warband, *, allied: bool) -> None:
    deployment.check_may_join(change.campaign, band, host)
    request = JoinRequest(band.who(), host.fighting.id, host.who(), allied)
    strangers = sides.distrusting(change, sides.bands(change, host.fighting.teams), [band])
    if not sides.consent_first(change, request, strangers):
        deployment.join(change.play, band.id, host.id, allied=allied)


def _cancel(change: Change, band: Warband) -> None:
    change.require_side(band.id)
    bands = sides.bands(change, band.fighting.teams)
    _call_off(change, next((each for each in bands if each.obeys(change.call.player)), band))


def _call_off(change: Change, by: Warband) -> None:
    """Once blood is drawn, it would cost the others a win or experience, so they have a say."""
    bands = sides.bands(change, by.fighting.teams)
    request = CancelRequest(by.who(), by.fighting.id)
    if not sides.consent_first(change, request, bands if consent.has_begun(bands) else ()):
        aftermath.end(change.play, by.id, cancel=True)


def _just_ended(view: View, band: Warband) -> GameRecord | None:
    """Its last game, if no other has begun. A result makes it old news after an evening."""
    game = None if band.battle else view.campaign.last_game(band.id)
    return None if game and game.has_result and view.call.now - game.ended > AN_EVENING else game


def _battle_won(view: View, verdict: Verdict) -> Warband:
    """Where the channel does not tell which battle is meant, the winner does."""
    try:
        return battle_meant(view)
    except (NoBattleHere, WhichBattle):
        winner = verdict.winner and view.warband(verdict.winner.warband)
        if winner and (winner.battle or _just_ended(view, winner)):
            return winner
        raise


def battle_meant(view: View, but: Warband | None = None) -> Warband:
    """Mine in this channel, else any in this channel, else mine anywhere."""
    fighting = [band for band in view.campaign.having("battle") if band is not but]
    here = [band for band in fighting if band.fighting.place.channel == view.call.place.channel]
    mine = [band for band in fighting if band.obeys(view.call.player)]
    bands = [band for band in here if band.obeys(view.call.player)] or here or mine
    battles = {band.fighting.id: band for band in bands}
    if len(battles) > 1:
        raise WhichBattle(tuple(band.name for band in battles.values()))
    if not battles:
        raise NobodyToJoin if but else NoBattleHere
    return bands[0]
