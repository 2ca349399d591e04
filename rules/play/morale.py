"""Morale tests in a battle, and its rounds and days."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import NamedTuple

from rules.book import Amount
from rules.bounds import Count, Face, Id
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play import deployment
from rules.play.state import Play
from rules.settings import Edition
from rules.skirmish import rout
from rules.troops import morale
from rules.troops.morale import MoraleResult, Threat
from rules.troops.troop import Troop
from rules.warband import Warband, addressed, single

ACTIONS_A_ROUND = {Edition.DSA4: 2, Edition.DSA5: 1}


class SoldiersFallByName(Refusal):
    warband: str


class MoraleTested(Fact):
    ordeal: MoraleResult


class OthersUntested(Fact):
    """Losses made a warband's name stand for its namesake, so its other troops took no test."""

    threat: Threat


class LossesRolled(Fact):
    expression: str
    dice: tuple[Face, ...]
    total: Count


class Deserted(Fact):
    pass


class Stage(NamedTuple):
    """How far a warband's battle has come."""

    warband: int
    battle: int
    day: int
    round: int

    @classmethod
    def of(cls, band: Warband) -> "Stage":
        return cls(band.id, band.fighting.id, band.fighting.day, band.fighting.round)


class RoundBegan(Fact):
    day: Id
    round: Id


class DayBegan(Fact):
    day: Id


def face(play: Play, who: Who, threat: Threat | None, lost: int = 0) -> None:
    """Apply losses and roll the morale tests of one troop, or of all that a warband has."""
    band = play[who.warband]
    troops = (single(band, who.member),) if lost else addressed(band, who.member)
    if lost and not band.troops:
        raise SoldiersFallByName(band.name)
    settings, book, now = play.campaign.settings, play.campaign.rulebook, play.moment.now
    if lost or any(troop.size and troop.usual_morale(book) is not None for troop in troops):
        deployment.open_if_needed(play, band.id)
    for troop_id in [troop.id for troop in troops]:
        band = play[band.id]
        troop, result = morale.face(
            play.script,
            band.troop(troop_id),
            threat,
            lost=lost,
            settings=settings,
            now=now,
            book=book,
        )
        if result.lost or result.chains:
            play.put(band.with_troop(troop))
        play.note(MoraleTested(band.who(troop), result))
        if not troop_id and result.deserters:
            _desert(play, play[band.id], result.deserters)
    if lost and threat and not who.member:
        alone = band.who(troops[0])
        if any(not troop.hidden for troop in untested(play, alone, threat)):
            play.note(OthersUntested(alone, threat))


def roll_losses(play: Play, who: Who, men: int, rolls: Sequence[Amount]) -> int:
    """Return `men` and what the dice add to them, but no more than the troop has."""
    if not rolls:
        return men
    dice = tuple(
        play.script.roll("losses", each.sides) for each in rolls for _ in range(each.count)
    )
    total = min(men + sum(dice), play[who.warband].troop(who.member).size)
    play.note(LossesRolled(who, "+".join(map(str, filter(None, (*rolls, men)))), dice, total))
    return total


def untested(play: Play, beside: Who, threat: Threat) -> list[Troop]:
    """Return the other troops of the warband that would roll against this threat."""
    book = play.campaign.rulebook
    return [
        troop
        for troop in play[beside.warband].troops
        if troop.id != beside.member and troop.size and troop.usual_morale(book) is not None
        if morale.next_threat(troop, threat, book=book) == threat
    ]


def next_round(play: Play, warband_id: int) -> None:
    band, actions = play[warband_id], ACTIONS_A_ROUND[play.campaign.settings.edition]
    day, number = band.fighting.day, band.fighting.round + 1

    def paid_off(troop: Troop) -> Troop:
        return replace(troop, actions_lost=max(0, troop.actions_lost - actions))

    _move_on(play, warband_id, day, number, paid_off)
    play.note(RoundBegan(band.who(), day, number))


def new_day(play: Play, warband_id: int) -> None:
    """Begin a new day of the same battle. The turn, experience and result wait for its end."""
    band = play[warband_id]
    day = band.fighting.day + 1
    _move_on(play, warband_id, day, 1, Troop.after_night)
    play.note(DayBegan(band.who(), day))


def _desert(play: Play, band: Warband, count: int) -> None:
    deserters = rout.first_to_desert(band.standing, count, play.campaign.rulebook)
    deserted = band.fighting.deserted + tuple(soldier.id for soldier in deserters)
    play.put(replace(band, battle=replace(band.fighting, deserted=deserted)))
    for soldier in deserters:
        play.note(Deserted(band.who(soldier)))


def _move_on(
    play: Play, warband_id: int, day: int, number: int, change: Callable[[Troop], Troop]
) -> None:
    """Set the day and round for every side of the battle, and apply `change` to each troop."""
    for side in play[warband_id].fighting.sides:
        band = play[side]
        body = band.fighting.body and change(band.fighting.body)
        battle = replace(band.fighting, day=day, round=number, body=body)
        play.put(replace(band, battle=battle, troops=tuple(map(change, band.troops))))
