"""The traits that have dice of their own, and the enemies whom a row can name."""

from dataclasses import dataclass

from rules.script import Script
from rules.skirmish.links import Link
from rules.skirmish.wounds import EVERYONE, LEFT, RIGHT


@dataclass(frozen=True, slots=True)
class Foe:
    name: str = ""
    link: Link | None = None


@dataclass(frozen=True, slots=True)
class Foes:
    """Whom he can come to hate, and who holds him if he is captured."""

    warband: Foe = Foe()
    attacker: Foe | None = None


def hated(script: Script, foes: Foes) -> Foe:
    die = script.roll("hatred", 6)
    if die >= 5:
        return Foe(EVERYONE)
    return foes.attacker if die <= 2 and foes.attacker else foes.warband


def arm_lost(script: Script, lost_before: str) -> str:
    """The second time it is the other one, with no die."""
    if lost_before:
        return LEFT if lost_before == RIGHT else RIGHT
    return RIGHT if script.roll("arm.side", 6) <= 3 else LEFT
