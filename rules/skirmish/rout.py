"""The leader's courage test, and when it is owed."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum

from rules import limits
from rules.book import STANDARD, RoutRule, Rulebook, Throw, Trait
from rules.bounds import Face, Label
from rules.errors import Refusal, within
from rules.script import Script
from rules.settings import CourageTest
from rules.skirmish.profile import Profile, Stat, name_of
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Soldier

ROLL, FLEE = "roll", "flee"
TWO_D6_NEEDS = 10


class Flight(StrEnum):
    FAILED = "failed"
    CHOICE = "choice"
    NOBODY_STANDING = "nobody_standing"


class NoRoutRule(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class Pressure:
    """What weighs on the leader in this one test."""

    modifier: int = 0
    scars: bool = False
    fearsome: bool = False


@dataclass(frozen=True, slots=True)
class Terms:
    """What is rolled, and against what."""

    dice: Throw
    at_most: bool
    """The dice must stay at or under the value, or else reach `needs` together with it."""
    needs: int = 0
    stat: Label = Stat.COURAGE.value
    """The name of the value. With none, it is the number of men still standing."""


_BY_METHOD = {
    CourageTest.TWO_D6: Terms(Throw(2, 6), at_most=False, needs=TWO_D6_NEEDS),
    CourageTest.D6: Terms(Throw(1, 6), at_most=True),
}


@dataclass(frozen=True, slots=True)
class Nerve:
    method: CourageTest
    courage: int
    """His own, before the pressure, or whichever value the rulebook tests."""
    pressure: Pressure
    dice: tuple[Face, ...]
    house_terms: Terms | None = None
    """A rulebook's own test, in place of `method`."""

    @property
    def terms(self) -> Terms:
        return self.house_terms or _BY_METHOD[self.method]

    @property
    def target(self) -> int:
        """The least that the dice must show, or the most that they may."""
        dread = self.pressure.scars + self.pressure.fearsome
        courage = self.courage - min(dread, max(0, self.courage))
        if self.terms.at_most:
            return courage - self.pressure.modifier
        return self.terms.needs - courage + self.pressure.modifier

    @property
    def total(self) -> int:
        return self.terms.dice.result(self.dice)

    @property
    def passed(self) -> bool:
        return self.holds_on(self.total)

    def holds_on(self, total: int) -> bool:
        return total <= self.target if self.terms.at_most else total >= self.target

    def rolled(self, script: Script) -> "Nerve":
        return replace(self, dice=self.terms.dice.faces(script, "courage"))


def rule_of(book: Rulebook) -> RoutRule:
    if book.rout is None:
        raise NoRoutRule
    return book.rout


def has_dread(book: Rulebook) -> bool:
    """Whether anybody can come by the scars or the skill that frighten a leader."""
    fearsome = any(Skill.FEARSOME in skills for skills in book.skills.values())
    return fearsome or any(row.trait is Trait.SCARS for row in book.rows.values())


def nerve_of(book: Rulebook, method: CourageTest, value: int, pressure: Pressure) -> Nerve:
    """The test without its dice. `method` counts where the rulebook keeps the standard's test."""
    terms = _terms(book)
    return Nerve(method, value, pressure, (), None if terms == _terms(STANDARD) else terms)


def tested_value(book: Rulebook, leader: Profile, standing: int) -> int:
    """Roll and losses must not exceed those fielded, which is to roll under those standing."""
    rule = rule_of(book)
    return standing if rule.test == "plus_losses" else leader.of(book.stats[rule.stat])


def checked_value(book: Rulebook, value: int) -> int:
    """Return a value that a player gives in place of the leader's, if it is within bounds."""
    rule = rule_of(book)
    if rule.test == "plus_losses":
        return within("courage", value, range(limits.SOLDIERS + 1))
    return within("courage", value, book.stats[rule.stat].bounds)


def breaking_point(fielded: int, book: Rulebook) -> int:
    """The loss at which the first test is due."""
    return max(min(1, fielded), -(-fielded * rule_of(book).at_percent // 100))


def tests_owed(losses: int, fielded: int, book: Rulebook) -> int:
    """Count the tests owed: one at the breaking point, and by most rules one per further loss."""
    if not fielded or book.rout is None:
        return 0
    owed = max(0, losses - breaking_point(fielded, book) + 1)
    return owed if book.rout.again == "each_loss" else min(owed, 1)


def leader_of(standing: Sequence[Soldier], book: Rulebook) -> Soldier:
    """The leader, else the bravest, else the most experienced, else the first on the roster."""

    def rank(soldier: Soldier) -> tuple[bool, int, int]:
        bravery = tested_value(book, soldier.profile, 0) if book.rout else 0
        return book.role(soldier.role).leads, bravery, soldier.xp

    return max(standing, key=rank)


def first_to_desert(standing: Sequence[Soldier], count: int, book: Rulebook) -> list[Soldier]:
    """Return who deserts: the least experienced, from the roster's end, the leader last."""
    last_first = reversed(standing)
    return sorted(last_first, key=lambda s: (book.role(s.role).leads, s.xp))[:count]


def _terms(book: Rulebook) -> Terms:
    rule = rule_of(book)
    stat = "" if rule.test == "plus_losses" else str(name_of(book.stats[rule.stat]))
    return Terms(rule.dice, rule.test != "plus_stat", rule.needs, stat)
