"""Rout tests as they fall due in a battle, and the rout itself."""

from dataclasses import replace

from rules.book import Rulebook
from rules.campaign import Campaign
from rules.decision import DecisionKind
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play import deployment, fights
from rules.play.state import Play
from rules.script import Question, Side
from rules.settings import CourageTest
from rules.skirmish import rout
from rules.skirmish.fight import has_fight
from rules.skirmish.profile import Profile
from rules.skirmish.rout import FLEE, ROLL, Flight, Nerve, Pressure
from rules.skirmish.skills import Skill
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


class RoutNeedsStanding(Refusal):
    pass


class RoutTested(Fact):
    leader: Who | None
    nerve: Nerve | None
    """None for a result from a real table."""
    passed: bool
    note: str = ""
    """What the rulebook makes of a failure, in place of a rout."""
    at_will: bool = False
    """The rulebook owes no further tests, but lets them be rolled."""

    @property
    def routs(self) -> bool:
        return not self.passed and not self.note

    def under(self, book: Rulebook) -> "RoutTested":
        rule = rout.rule_of(book)
        note = "" if self.passed else rule.note
        return replace(self, note=note, at_will=rule.again == "on_request")


class Routed(Fact):
    flight: Flight
    goes_on: bool = False
    """Two sides still hold the field."""
    army: bool = False
    reported: bool = False
    """It failed its test at a real table, as a report says."""
    fought_here: bool = False
    """The bot rolls its parting hits."""


def tests_due(book: Rulebook, band: Warband) -> int:
    return max(0, tests_outstanding(book, band))


def tests_outstanding(book: Rulebook, band: Warband) -> int:
    """Return the rout tests that its losses owe, less those taken. This may be below 0."""
    battle = band.fighting
    owed = rout.tests_owed(band.losses, len(battle.fielded), book)
    return owed - battle.rout_tests_waived - battle.rout_tests_taken


def review(play: Play, warband_id: int) -> None:
    """Keep one open decision for each rout test due, and rout a warband with nobody standing."""
    band = _adjust_for_new_rulebook(play, play[warband_id])
    battle, asked = band.battle, band.pending(DecisionKind.ROUT)
    if battle is None or battle.routed:
        play.close(band.id, *asked)
    elif battle.fielded and not band.standing:
        _rout(play, band, Flight.NOBODY_STANDING)
    elif (due := tests_due(play.campaign.rulebook, band)) <= len(asked):
        play.close(band.id, *asked[due:])
    elif not deployment.is_decided(play.campaign, battle):  # Parting hits owe no test.
        for _ in range(due - len(asked)):
            decision = play.decision(DecisionKind.ROUT, band.who(), band.opponent)
            play.ask(
                band.id, decision, Question(DecisionKind.ROUT.value, Side.OWNER, (ROLL, FLEE), ROLL)
            )


def rulebook_for(campaign: Campaign, band: Warband) -> Rulebook:
    """Return the rulebook under which the next rout test fell due, or else the present one."""
    due = band.pending(DecisionKind.ROUT)
    return campaign.rulebook_at(due[0].revision) if due else campaign.rulebook


def next_test(
    book: Rulebook, band: Warband, method: CourageTest, pressure: Pressure, value: int | None = None
) -> tuple[Soldier, Nerve]:
    """Return who would take the next rout test, and that test without its dice."""
    leader = rout.leader_of(band.standing, book)
    if value is None:
        value = rout.tested_value(book, leader.profile, len(band.standing))
    else:
        rout.checked_value(book, value)
    return leader, rout.nerve_of(book, method, value, felt_by(leader, pressure))


def pressure_on(campaign: Campaign, band: Warband, pressure: Pressure) -> Pressure:
    """Add the scars and the fearsome enemies that the warband's leader is in contact with."""
    leader = band.who(rout.leader_of(band.standing, rulebook_for(campaign, band)))
    touching = fights.contacts(campaign, leader)
    enemies = [campaign.warbands[each.warband].soldier(each.member) for each in touching]
    return replace(
        pressure,
        scars=pressure.scars or any(each.count(Injury.SCARS) for each in enemies),
        fearsome=pressure.fearsome or any(Skill.FEARSOME in each.skills for each in enemies),
    )


def felt_by(leader: Soldier, pressure: Pressure) -> Pressure:
    """Return the pressure on this leader. Scars do not frighten a man who has them."""
    return replace(pressure, scars=pressure.scars and not leader.count(Injury.SCARS))


def quick_test(book: Rulebook, method: CourageTest, pressure: Pressure, value: int | None) -> Nerve:
    """Return a rout test for a leader of no warband, who has a recruit's values by default."""
    if value is None:
        if rout.rule_of(book).test == "plus_losses":
            raise RoutNeedsStanding
        value = rout.tested_value(book, Profile.starting(book), 0)
    return rout.nerve_of(book, method, rout.checked_value(book, value), pressure)


def roll_test(play: Play, warband_id: int, pressure: Pressure, courage: int | None = None) -> None:
    book = rulebook_for(play.campaign, play[warband_id])
    band = _take_due_test(play, warband_id)
    pressure = pressure_on(play.campaign, band, pressure)
    leader, nerve = next_test(book, band, play.campaign.settings.courage_test, pressure, courage)
    nerve = nerve.rolled(play.script)
    _conclude(play, RoutTested(band.who(), band.who(leader), nerve, nerve.passed).under(book))


def enter_result(play: Play, warband_id: int, *, passed: bool) -> None:
    book = rulebook_for(play.campaign, play[warband_id])
    band = _take_due_test(play, warband_id)
    _conclude(play, RoutTested(band.who(), None, None, passed).under(book))


def flee(play: Play, warband_id: int, flight: Flight = Flight.CHOICE) -> None:
    deployment.open_if_needed(play, warband_id)
    band = play[warband_id]
    if band.fighting.routed:
        raise AlreadyRouted(band.name)
    if deployment.is_decided(play.campaign, band.fighting):
        raise deployment.GameOver(band.name)
    _rout(play, band, flight, reported=flight is Flight.FAILED)


def _take_due_test(play: Play, warband_id: int) -> Warband:
    """Count one rout test as taken, or refuse if none is due or allowed."""
    band = play[warband_id]
    if band.battle and band.battle.routed:
        raise AlreadyRouted(band.name)
    if due := band.pending(DecisionKind.ROUT):
        play.put_battle(band.id, rout_tests_taken=band.fighting.rout_tests_taken + 1)
        play.close(band.id, due[0])
        return band
    book = play.campaign.rulebook
    rule = rout.rule_of(book)
    fielded = len(band.battle.fielded if band.battle else band.standing)
    if not fielded:
        raise NoRoutTests(band.name)
    if rule.again != "on_request":
        losses, point = fielded - len(band.standing), rout.breaking_point(fielded, book)
        settled = band.battle.rout_tests_taken + band.battle.rout_tests_waived if band.battle else 0
        raise NoRoutTestDue(band.name, losses, fielded, max(losses + 1, point + settled))
    deployment.open_if_needed(play, warband_id)
    band = play[warband_id]
    if deployment.is_decided(play.campaign, band.fighting):
        raise deployment.GameOver(band.name)
    return band


def _adjust_for_new_rulebook(play: Play, band: Warband) -> Warband:
    """Recount the waived tests, so that a new rulebook neither adds nor removes any due."""
    if band.battle and band.battle.revision != play.campaign.revision:
        was, waived = play.before.get(band.id, band), 0
        if was and was.battle:
            owed = rout.tests_owed(was.losses, len(was.battle.fielded), play.campaign.rulebook)
            waived = owed - was.battle.rout_tests_taken - len(was.pending(DecisionKind.ROUT))
        battle = replace(band.battle, rout_tests_waived=waived, revision=play.campaign.revision)
        play.put(replace(band, battle=battle))
    return play[band.id]


def _conclude(play: Play, test: RoutTested) -> None:
    play.note(test)
    band = play[test.who.warband]
    if test.routs:
        _rout(play, band, Flight.FAILED)
    elif (due := band.pending(DecisionKind.ROUT)) and due[0].question:
        play.ask(band.id, due[0], due[0].question)


def _rout(play: Play, band: Warband, flight: Flight, *, reported: bool = False) -> None:
    play.put(replace(band, battle=replace(band.fighting, routed=True)))
    over = deployment.is_decided(play.campaign, band.fighting)
    for side in band.fighting.sides if over else (band.id,):
        play.close(side, *play[side].pending(DecisionKind.ROUT))
    goes_on = not over and len(band.fighting.teams) > 1
    army = bool(band.troops) and not band.soldiers
    fought_here = band.is_by_post and has_fight(play.campaign.rulebook) and not reported
    play.note(Routed(band.who(), flight, goes_on, army, reported, fought_here))
    for soldier in band.standing if fought_here else ():
        fights.leave_contact(play, band.who(soldier))
