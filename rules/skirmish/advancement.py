"""The advance that experience earns, or that a soldier asks for."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from enum import StrEnum

from rules.book import Rulebook, Table
from rules.book.standard import known
from rules.bounds import Face, Id
from rules.skirmish import injuries
from rules.skirmish.injuries import Salvage
from rules.skirmish.results import MOST_VALUE, RowResult
from rules.skirmish.rows import Chain
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import MOST_SKILLS, Cause, Fate, Soldier


class Advance(StrEnum):
    """The standard table's rows, in the order of its d6."""

    MASTERY = "mastery"
    STRENGTH = "strength"
    DEFENCE = "defence"
    WOUNDS = "wounds"
    COURAGE = "courage"
    SKILL = "skill"


@dataclass(frozen=True, slots=True)
class Gain:
    """What one advance came to."""

    die: Id
    marks: tuple[RowResult, ...]
    skill_dice: tuple[Face, ...] = ()
    thrown: bool = True
    """False for a table without dice."""
    fate: Fate = Fate.FREE
    salvage: Salvage | None = None

    @property
    def skill(self) -> str | None:
        """The first skill that he learnt, if any."""
        skills = (skill for mark in self.marks for skill in mark.wound.effect.skills)
        return next((known(skill, Skill) for skill in skills), None)

    @property
    def possible(self) -> bool:
        return bool(self.marks)


def run(chain: Chain, table: Table) -> tuple[Soldier, Gain]:
    result = table.dice.roll(chain.script, "advance")
    chain.run(table, result)
    marks = chain.marks
    soldier, salvage = injuries.salvage(chain.script, chain.soldier, book=chain.book)
    thrown = bool(table.dice.count)
    return soldier, Gain(result, marks, chain.skill_dice, thrown, soldier.fate, salvage)


def received(soldier: Soldier, marks: Iterable[RowResult], book: Rulebook) -> Soldier:
    """Returns him with what these rows did to the man who rolled for his group, but for XP."""
    for mark in (mark for mark in marks if not mark.void):
        effect = mark.wound.effect
        soldier = soldier.shifted(mark.wound.profile_changes, Cause.ADVANCE, book)
        for skill in filter(None, effect.skills):
            is_new = not soldier.knows(skill) and len(soldier.skills) < MOST_SKILLS
            soldier = soldier.taught(skill, book) if is_new else soldier
        for note in effect.notes:
            soldier = soldier.noted(note)
        soldier = replace(
            soldier,
            misses=max(soldier.misses, mark.games),
            value=max(-MOST_VALUE, min(soldier.value + effect.value, MOST_VALUE)),
        )
        if soldier.fate is Fate.FREE:
            lasts = (mark.wound,) if effect.trait or effect.fate == "captive" else ()
            gear = () if effect.lose_gear else soldier.gear
            soldier = replace(soldier, gear=gear, wounds=soldier.wounds + lasts)
            soldier = soldier.meeting(Fate(effect.fate or Fate.FREE))
        soldier = soldier.meeting_zero(shift.stat for shift in effect.shifts)
    return soldier
