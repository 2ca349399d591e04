"""Rout tests as they fall due in a battle, and the rout itself."""

from dataclasses import replace

from rules.decision import Matter
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play import deployment, standing
from rules.play.state import Play
from rules.script import Question, Side
from rules.skirmish import rout
from rules.skirmish.rout import FLEE, ROLL, Nerve, Pressure
from rules.skirmish.rout import Flight as Flight
from rules.skirmish.soldier import Soldier
from rules.skirmish.wounds import Injury
from rules.warband import Warband


class AlreadyRouted(Refusal):
    warband: str


class NoRoutTestDue(Refusal):
    warband: str
    losses: int
    fielded: int
    next_at: int


class NoRoutTests(Refusal):
    warband: str


class RoutTested(Fact):
    leader: Who | None
    nerve: Nerve | None
    """None for a result from a real table."""
    passed: bool


class Routed(Fact):
    flight: Flight


def review(play: Play, warband_id: int) -> None:
    """Bring the tests that are due into line with the losses."""
    band = play[warband_id]
    battle, due = band.battle, band.pending(Matter.ROUT)
    if battle is None or battle.routed:
        play.close(band.id, *due)
    elif battle.fielded and not band.standing:
        _rout(play, band, Flight.NOBODY_STANDING)
    elif (owed := rout.tests_owed(band.losses, len(battle.fielded))) != battle.rout_tests:
        if standing.is_decided(play.campaign, battle):
            return  # The game is over: what falls now are the parting hits.
        play.put(replace(band, battle=replace(battle, rout_tests=owed)))
        for _ in range(owed - battle.rout_tests):
            decision = play.decision(Matter.ROUT, band.who(), band.opponent)
            play.ask(band.id, decision, Question(Matter.ROUT.value, Side.OWNER, (ROLL, FLEE), ROLL))
        # A correction has brought a man back.
        play.close(band.id, *due[::-1][: max(0, battle.rout_tests - owed)])


def felt_by(leader: Soldier, pressure: Pressure) -> Pressure:
    """Scars do not frighten a man who has them."""
    return replace(pressure, scars=pressure.scars and not leader.count(Injury.SCARS))


def roll_test(play: Play, warband_id: int, pressure: Pressure, courage: int | None = None) -> None:
    band = _take_due_test(play, warband_id)
    leader = rout.leader_of(band.standing)
    nerve = rout.courage_test(
        play.script,
        leader.profile.courage if courage is None else courage,
        felt_by(leader, pressure),
        play.campaign.settings.courage_test,
    )
    _conclude(play, RoutTested(band.who(), band.who(leader), nerve, nerve.passed))


def enter_result(play: Play, warband_id: int, *, passed: bool) -> None:
    band = _take_due_test(play, warband_id)
    _conclude(play, RoutTested(band.who(), None, None, passed))


def flee(play: Play, warband_id: int, flight: Flight = Flight.CHOICE) -> None:
    deployment.open_if_needed(play, warband_id)
    band = play[warband_id]
    if band.fighting.routed:
        raise AlreadyRouted(band.name)
    if standing.is_decided(play.campaign, band.fighting):
        raise standing.GameOver(band.name)
    _rout(play, band, flight)


def _take_due_test(play: Play, warband_id: int) -> Warband:
    band = play[warband_id]
    if band.battle and band.battle.routed:
        raise AlreadyRouted(band.name)
    if due := band.pending(Matter.ROUT):
        play.close(band.id, due[0])
        return band
    fielded = len(band.battle.fielded if band.battle else band.standing)
    if not fielded:
        raise NoRoutTests(band.name)
    losses = fielded - len(band.standing)
    raise NoRoutTestDue(band.name, losses, fielded, max(losses + 1, rout.breaking_point(fielded)))


def _conclude(play: Play, test: RoutTested) -> None:
    play.note(test)
    band = play[test.who.warband]
    if not test.passed:
        _rout(play, band, Flight.FAILED)
    elif (due := band.pending(Matter.ROUT)) and due[0].question:
        play.ask(band.id, due[0], due[0].question)


def _rout(play: Play, band: Warband, flight: Flight) -> None:
    play.put(replace(band, battle=replace(band.fighting, routed=True)))
    over = standing.is_decided(play.campaign, band.fighting)
    for side in band.fighting.sides if over else (band.id,):
        play.close(side, *play[side].pending(Matter.ROUT))
    play.note(Routed(band.who(), flight))
