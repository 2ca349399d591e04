"""`rules.skills`, as released."""

from rules.skirmish.skills import *
from rules.skirmish.skills import SKILLS, Category, Skill, swapped


def skill_table(category: Category, *, arquebusier: bool) -> tuple[Skill, ...]:
    """The category's four results, after the arquebus swap."""
    return tuple(map(Skill, swapped(SKILLS[category], arquebusier)))
