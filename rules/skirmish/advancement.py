"""Experience, and the advance that every eighth point earns."""

from dataclasses import dataclass
from enum import StrEnum

from rules.bounds import D4, D6
from rules.script import Script, Side
from rules.skirmish.profile import Stat, improvement
from rules.skirmish.skills import Category, Skill, skill_table
from rules.skirmish.soldier import Cause, Change, Soldier
from rules.skirmish.weapons import Weapon

XP_PER_ADVANCE = 8


class Advance(StrEnum):
    """In the order of the d6."""

    MASTERY = "mastery"
    STRENGTH = "strength"
    DEFENCE = "defence"
    WOUNDS = "wounds"
    COURAGE = "courage"
    SKILL = "skill"


@dataclass(frozen=True, slots=True)
class Gain:
    """With neither a change nor a skill, nothing legal was left and the advance lapsed."""

    die: D6
    change: Change | None = None
    skill: Skill | None = None
    skill_dice: tuple[D4, ...] = ()


def advances_between(before: int, after: int) -> int:
    return after // XP_PER_ADVANCE - before // XP_PER_ADVANCE


def advance(script: Script, soldier: Soldier) -> tuple[Soldier, Gain]:
    die = script.roll("advance", 6)
    legal = [kind for kind in Advance if _is_legal(soldier, kind)]
    if not legal:
        return soldier, Gain(die)
    kind = list(Advance)[die - 1]
    if kind not in legal:
        kind = script.choose("advance.other", Side.OPPONENT, legal)
    if kind is Advance.SKILL:
        category = script.choose("category", Side.OWNER, _open_categories(soldier))
        skill, dice = _new_skill(script, soldier, category)
        return soldier.taught(skill), Gain(die, skill=skill, skill_dice=dice)
    stat = script.choose("mastery", Side.OWNER, _improvable(soldier, kind))
    soldier = soldier.shifted({stat: improvement(stat)}, Cause.ADVANCE)
    return soldier, Gain(die, soldier.changes[-1])


def _is_legal(soldier: Soldier, kind: Advance) -> bool:
    return bool(_open_categories(soldier) if kind is Advance.SKILL else _improvable(soldier, kind))


def _improvable(soldier: Soldier, kind: Advance) -> list[Stat]:
    stats = (Stat.MELEE, Stat.SHOOTING) if kind is Advance.MASTERY else (Stat(kind),)
    return [stat for stat in stats if soldier.profile.can_improve(stat)]


def _table(soldier: Soldier, category: Category) -> tuple[Skill, ...]:
    return skill_table(category, arquebusier=Weapon.ARQUEBUS in soldier.gear)


def _open_categories(soldier: Soldier) -> list[Category]:
    return [c for c in Category if not set(_table(soldier, c)) <= set(soldier.skills)]


def _new_skill(
    script: Script, soldier: Soldier, category: Category
) -> tuple[Skill, tuple[int, ...]]:
    """Swap first, then re-roll a skill that he has."""
    dice: tuple[int, ...] = ()
    while True:
        dice += (script.roll("skill", 4),)
        skill = _table(soldier, category)[dice[-1] - 1]
        if skill not in soldier.skills:
            return skill, dice
