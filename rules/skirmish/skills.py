"""The twenty skills, in the order of their d4."""

from enum import StrEnum


class Category(StrEnum):
    MELEE = "melee"
    SHOOTING = "shooting"
    SPEED = "speed"
    PHYSIQUE = "physique"
    MIND = "mind"


class Skill(StrEnum):
    AIMED_BLOW = "aimed_blow"
    SEASONED_FIGHTER = "seasoned_fighter"
    WEAPON_MASTER = "weapon_master"
    FEINT = "feint"
    QUICK_SHOT = "quick_shot"
    HAWK_EYE = "hawk_eye"
    MARKSMAN = "marksman"
    FAST_RELOAD = "fast_reload"
    ATHLETIC = "athletic"
    SKIRMISHER = "skirmisher"
    SWIFT = "swift"
    LIGHTNING_REFLEXES = "lightning_reflexes"
    TOUGH = "tough"
    STRONG_ARM = "strong_arm"
    FEARSOME = "fearsome"
    DIE_HARD = "die_hard"
    HAGGLER = "haggler"
    CHARISMATIC = "charismatic"
    DEALER = "dealer"
    TACTICIAN = "tactician"


SKILLS = {
    Category.MELEE: (Skill.AIMED_BLOW, Skill.SEASONED_FIGHTER, Skill.WEAPON_MASTER, Skill.FEINT),
    Category.SHOOTING: (Skill.QUICK_SHOT, Skill.HAWK_EYE, Skill.MARKSMAN, Skill.FAST_RELOAD),
    Category.SPEED: (Skill.ATHLETIC, Skill.SKIRMISHER, Skill.SWIFT, Skill.LIGHTNING_REFLEXES),
    Category.PHYSIQUE: (Skill.TOUGH, Skill.STRONG_ARM, Skill.FEARSOME, Skill.DIE_HARD),
    Category.MIND: (Skill.HAGGLER, Skill.CHARISMATIC, Skill.DEALER, Skill.TACTICIAN),
}
SWIFT_CM = 2


def skill_table(category: Category, *, arquebusier: bool) -> tuple[Skill, ...]:
    """The category's four results, after the arquebus swap."""
    useless, instead = Skill.FAST_RELOAD, Skill.QUICK_SHOT
    if arquebusier:
        useless, instead = instead, useless
    return tuple(instead if skill is useless else skill for skill in SKILLS[category])
