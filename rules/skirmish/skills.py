"""The twenty skills that are built in, and the standard's lists of them."""

from enum import StrEnum

from rules.book import STANDARD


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


SKILLS = {each: tuple(map(Skill, STANDARD.skills[each])) for each in Category}
SWIFT_CM = 2


def swapped(skills: tuple[str, ...], arquebusier: bool) -> tuple[str, ...]:
    """Replaces quick shot by fast reload for an arquebusier, and the reverse for anybody else."""
    useless, instead = Skill.FAST_RELOAD, Skill.QUICK_SHOT
    if arquebusier:
        useless, instead = instead, useless
    return tuple(instead if skill == useless else skill for skill in skills)
