"""The clock of a mass battle: rounds, which pay off lost actions, and days."""

from collections.abc import Callable
from dataclasses import replace
from typing import NamedTuple

from rules.bounds import Id
from rules.facts import Fact
from rules.play.state import Play
from rules.settings import Edition
from rules.troops.troop import Troop
from rules.warband import Warband

ACTIONS_A_ROUND = {Edition.DSA4: 2, Edition.DSA5: 1}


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


def next_round(play: Play, warband_id: int) -> None:
    band, actions = play[warband_id], ACTIONS_A_ROUND[play.campaign.settings.edition]
    day, number = band.fighting.day, band.fighting.round + 1

    def paid_off(troop: Troop) -> Troop:
        return replace(troop, actions_lost=max(0, troop.actions_lost - actions))

    _move_on(play, warband_id, day, number, paid_off)
    play.note(RoundBegan(band.who(), day, number))


def new_day(play: Play, warband_id: int) -> None:
    """It is still one battle: the turn, experience and the result wait for its end."""
    band = play[warband_id]
    day = band.fighting.day + 1
    _move_on(play, warband_id, day, 1, Troop.after_night)
    play.note(DayBegan(band.who(), day))


def _move_on(
    play: Play, warband_id: int, day: int, number: int, change: Callable[[Troop], Troop]
) -> None:
    for side in play[warband_id].fighting.sides:
        band = play[side]
        body = band.fighting.body and change(band.fighting.body)
        battle = replace(band.fighting, day=day, round=number, body=body)
        play.put(replace(band, battle=battle, troops=tuple(map(change, band.troops))))
