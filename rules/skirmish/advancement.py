"""The advance that experience earns, or that a soldier asks for."""

from dataclasses import dataclass
from enum import StrEnum

from rules.book import Table
from rules.book.standard import known
from rules.bounds import Face, Id
from rules.skirmish import injuries
from rules.skirmish.injuries import Salvage
from rules.skirmish.results import RowResult
from rules.skirmish.rows import Chain
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Fate, Soldier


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
