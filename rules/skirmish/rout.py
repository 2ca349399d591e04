"""The leader's courage test, and when it is owed."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum

from rules.bounds import D6
from rules.script import Script
from rules.settings import CourageTest
from rules.skirmish.soldier import Role, Soldier

ROLL, FLEE = "roll", "flee"
TWO_D6_NEEDS = 10


class Flight(StrEnum):
    FAILED = "failed"
    CHOICE = "choice"
    NOBODY_STANDING = "nobody_standing"


@dataclass(frozen=True, slots=True)
class Pressure:
    """What weighs on the leader in this one test."""

    modifier: int = 0
    scars: bool = False
    fearsome: bool = False


@dataclass(frozen=True, slots=True)
class Nerve:
    method: CourageTest
    courage: int
    """His own, before the pressure."""
    pressure: Pressure
    dice: tuple[D6, ...]

    @property
    def target(self) -> int:
        """The least that 2d6 must show, or the most that a d6 may."""
        courage = max(0, self.courage - self.pressure.scars - self.pressure.fearsome)
        if self.method is CourageTest.D6:
            return courage - self.pressure.modifier
        return TWO_D6_NEEDS - courage + self.pressure.modifier

    @property
    def passed(self) -> bool:
        total = sum(self.dice)
        return total <= self.target if self.method is CourageTest.D6 else total >= self.target


def courage_test(
    script: Script,
    courage: int,
    pressure: Pressure | None = None,
    method: CourageTest = CourageTest.TWO_D6,
) -> Nerve:
    dice = tuple(script.roll("courage", 6) for _ in range(1 if method is CourageTest.D6 else 2))
    return Nerve(method, courage, pressure or Pressure(), dice)


def breaking_point(fielded: int) -> int:
    """The loss at which the first test is due."""
    return (fielded + 1) // 2


def tests_owed(losses: int, fielded: int) -> int:
    """One for reaching half, and one for each loss after that."""
    return max(0, losses - breaking_point(fielded) + 1) if fielded else 0


def leader_of(standing: Sequence[Soldier]) -> Soldier:
    """The leader, else the bravest, else the most experienced, else the first on the roster."""
    return max(standing, key=lambda s: (s.role is Role.LEADER, s.profile.courage, s.xp))


def first_to_desert(standing: Sequence[Soldier], count: int) -> list[Soldier]:
    """The least experienced, from the end of the roster, and the leader last of all."""
    last_first = reversed(standing)
    return sorted(last_first, key=lambda s: (s.role is Role.LEADER, s.xp))[:count]
