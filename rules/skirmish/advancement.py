"""The advance that experience earns, or that a soldier asks for."""

from dataclasses import dataclass, field
from enum import StrEnum

from rules.book import Table
from rules.book.keys import keep_known
from rules.bounds import Face, Id
from rules.skirmish import injuries
from rules.skirmish.injuries import Salvage
from rules.skirmish.marks import Mark
from rules.skirmish.rows import Chain
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Change, Fate, Soldier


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
    """`marks` tell all of it. Format 1 has none, and only ever one change or one skill."""

    die: Id
    change: Change | None = None
    skill: Skill | str | None = None
    skill_dice: tuple[Face, ...] = ()
    marks: tuple[Mark, ...] = field(default=(), compare=False)
    thrown: bool = True
    """False for a table without dice."""
    fate: Fate = field(default=Fate.FREE, compare=False)
    salvage: Salvage | None = None

    def __post_init__(self) -> None:
        keep_known(self, "skill", Skill)

    @property
    def possible(self) -> bool:
        return bool(self.marks) or self.die <= len(Advance)


def run(chain: Chain, table: Table) -> tuple[Soldier, Gain]:
    result = table.dice.roll(chain.script, "advance")
    chain.run(table, result)
    marks = chain.marks
    soldier, salvage = injuries.salvage(chain.script, chain.soldier, book=chain.book)
    change = next((change for mark in marks for change in mark.changes), None)
    skill = next((skill for mark in marks for skill in mark.wound.effect.skills), None)
    thrown = bool(table.dice.count)
    gain = Gain(result, change, skill, chain.skill_dice, marks, thrown, soldier.fate, salvage)
    return soldier, gain
