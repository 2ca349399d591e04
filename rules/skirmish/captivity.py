"""A captive's chances: escape, and for a sergeant torture."""

from dataclasses import dataclass, field, replace
from enum import StrEnum

from rules.bounds import D6
from rules.script import Script
from rules.skirmish.injuries import Blow, Mark, suffer
from rules.skirmish.links import Link
from rules.skirmish.soldier import Fate, Soldier
from rules.skirmish.wounds import Injury

TORTURE, SPARE = "torture", "spare"
ESCAPE = {1: Fate.DEAD, 6: Fate.FREE}
DEADLY_UNDER_TORTURE = (Injury.ROBBED, Injury.CAPTURED)


class Advantage(StrEnum):
    """Two faces of the d6 each."""

    SCENARIO = "scenario"
    DEPLOYMENT = "deployment"
    FIRST_TURN = "first_turn"


@dataclass(frozen=True, slots=True)
class Information:
    """What a tortured sergeant gave away, good for the next game against his captor."""

    captor: str
    advantage: Advantage
    link: Link | None = field(default=None, compare=False)


@dataclass(frozen=True, slots=True)
class Interrogation:
    die: D6
    fate: Fate
    marks: tuple[Mark, ...] = ()
    information_die: D6 | None = None
    information: Information | None = None


def try_escape(script: Script, captive: Soldier) -> tuple[Soldier, int]:
    die = script.roll("escape", 6)
    fate = ESCAPE.get(die, Fate.CAPTIVE)
    return replace(captive, fate=Fate.FREE).meeting(fate), die


def torture(script: Script, sergeant: Soldier) -> tuple[Soldier, Interrogation]:
    captor, link = sergeant.captor, sergeant.captor_link
    die = script.roll("torture", 6)
    if die <= 2:
        return sergeant.meeting(Fate.DEAD), Interrogation(die, Fate.DEAD)
    marks: tuple[Mark, ...] = ()
    if die <= 4:
        row = script.roll("injury", 20)
        blow = Blow(enemy=captor, enemy_link=link)
        sergeant, marks = suffer(script, sergeant, row, blow, deadly=DEADLY_UNDER_TORTURE)
    told = script.roll("information", 6)
    information = Information(captor, list(Advantage)[(told - 1) // 2], link)
    return sergeant, Interrogation(die, sergeant.fate, marks, told, information)
