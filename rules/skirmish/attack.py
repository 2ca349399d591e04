"""Every modifier between two soldiers, for a fight at a table or in `rules.skirmish.fight`."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum

from rules.book import STANDARD
from rules.bounds import D6
from rules.script import Script
from rules.skirmish.links import Link
from rules.skirmish.profile import Stat
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Soldier
from rules.skirmish.weapons import (
    AGAINST_CAVALRY,
    ARMS,
    AXE_BREAKS_ON,
    HORSE,
    MISSILES,
    SHIELD,
    Weapon,
)
from rules.skirmish.wounds import RIGHT, Injury

SAVES_ON = 6


class Ban(StrEnum):
    ONE_ARM = "one_arm"
    CANNOT_SHOOT = "cannot_shoot"


class Point(StrEnum):
    """Something about one of the two that matters in this attack."""

    NOT_CARRIED = "not_carried"
    CAVALRY = "cavalry"
    TOUGH = "tough"
    HATRED = "hatred"
    HATRED_IF_CHARGING = "hatred_if_charging"
    HATRED_UNKNOWN = "hatred_unknown"
    WEAPON_MASTER = "weapon_master"
    SEASONED_FIGHTER = "seasoned_fighter"
    SCARED_BY_SCARS = "scared_by_scars"
    SCARED_BY_SIZE = "scared_by_size"
    LEFT_HANDED = "left_handed"
    NO_SHIELD = "no_shield"
    ONE_HAND = "one_hand"
    STRONG_ARM = "strong_arm"
    POLE_AND_SHIELD = "pole_and_shield"
    SHIELD_BROKEN = "shield_broken"
    QUICK_BOW = "quick_bow"
    QUICK_CROSSBOW = "quick_crossbow"
    FAST_RELOAD = "fast_reload"
    HAWK_EYE = "hawk_eye"
    MARKSMAN = "marksman"


@dataclass(frozen=True, slots=True)
class Fighter:
    soldier: Soldier
    warband: str = ""
    shield_broken: bool = False
    link: Link | None = None

    def value(self, stat: Stat) -> int:
        """Return a standard stat of his, even one that his rulebook does not have."""
        return self.soldier.profile.of(STANDARD.stats[stat])

    def hates(self, foe: "Fighter") -> bool:
        return self.soldier.hates(foe.warband, foe.soldier.name, foe.link)

    def uses_shield(self, weapon: Weapon) -> bool:
        unusable = (Point.SHIELD_BROKEN, Point.NO_SHIELD, Point.ONE_HAND)
        return SHIELD in self.soldier.gear and _shield(self, weapon) not in unusable


@dataclass(frozen=True, slots=True)
class Remark:
    point: Point
    about: str


@dataclass(frozen=True, slots=True)
class Attack:
    weapon: Weapon
    ban: Ban | None = None
    mastery: int = 0
    own_strength: int = 0
    strength: int = 0
    defence: int = 0
    extra_wounds: int = 0
    remarks: tuple[Remark, ...] = ()
    axe_die: D6 | None = None
    save: Skill | None = None

    @property
    def breaks_shield(self) -> bool:
        return self.axe_die == AXE_BREAKS_ON


def attack(
    script: Script, by: Fighter, target: Fighter, weapon: Weapon | None, *, charge: bool = False
) -> Attack:
    attacker, defender = by.soldier, target.soldier
    weapon = weapon or weapon_in_hand(attacker)
    if forbidden := ban(attacker, weapon):
        return Attack(weapon, forbidden)
    shot = weapon in MISSILES
    strength, wounds = against_cavalry(weapon, defender)
    tough = Skill.TOUGH in defender.skills
    own = list(
        shooting_points(attacker, weapon) if shot else _melee(by, weapon, target, charge=charge)
    )
    own += [Point.NOT_CARRIED] * (weapon in ARMS and weapon not in attacker.gear)
    theirs = [Point.CAVALRY] * bool(strength) + [Point.TOUGH] * tough
    if not shot:
        theirs += _melee(target, weapon_in_hand(defender), by, charge=False)
    may_break = weapon is Weapon.AXE and target.uses_shield(weapon_in_hand(defender))
    return Attack(
        weapon,
        mastery=by.value(Stat.SHOOTING if shot else Stat.MELEE),
        own_strength=by.value(Stat.STRENGTH),
        strength=strength_against(by, weapon, defender),
        defence=target.value(Stat.DEFENCE),
        extra_wounds=wounds,
        remarks=(
            *(Remark(point, attacker.name) for point in own),
            *(Remark(point, defender.name) for point in theirs),
        ),
        axe_die=script.roll("axe", 6) if may_break else None,
        save=save_against(weapon, defender),
    )


def weapon_in_hand(soldier: Soldier) -> Weapon:
    """Return the first weapon that he carries and can use, a melee weapon before a missile."""
    carried = [Weapon(item) for item in soldier.gear if item in ARMS]
    ranked = sorted(carried, key=lambda weapon: (bool(ban(soldier, weapon)), weapon in MISSILES))
    return ranked[0] if ranked else Weapon.OTHER


def against_cavalry(weapon: Weapon, target: Soldier) -> tuple[int, int]:
    """Return what the weapon adds to strength and to wounds against this target."""
    return AGAINST_CAVALRY.get(weapon, (0, 0)) if HORSE in target.gear else (0, 0)


def strength_against(by: Fighter, weapon: Weapon, target: Soldier) -> int:
    bonus, _ = against_cavalry(weapon, target)
    return max(0, by.value(Stat.STRENGTH) + bonus - (Skill.TOUGH in target.skills))


def save_against(weapon: Weapon, target: Soldier) -> Skill | None:
    """Return the skill that gives the target a save against this weapon, if he has it."""
    save = Skill.LIGHTNING_REFLEXES if weapon in MISSILES else Skill.FEINT
    return save if save in target.skills else None


def ban(soldier: Soldier, weapon: Weapon) -> Ban | None:
    """Return why he cannot use the weapon, if he cannot."""
    if soldier.lost_arm and weapon in (Weapon.TWO_HANDED, *MISSILES):
        return Ban.ONE_ARM
    if weapon in MISSILES and not soldier.profile.can_shoot:
        return Ban.CANNOT_SHOOT
    return None


def _shield(fighter: Fighter, weapon: Weapon) -> Point | None:
    soldier = fighter.soldier
    if SHIELD not in soldier.gear:
        return None
    if fighter.shield_broken:
        return Point.SHIELD_BROKEN
    if soldier.lost_arm:
        # With no weapon that he can use, his hand is free for the shield.
        return Point.ONE_HAND if weapon in ARMS and not ban(soldier, weapon) else None
    if weapon is Weapon.TWO_HANDED:
        return Point.STRONG_ARM if Skill.STRONG_ARM in soldier.skills else Point.NO_SHIELD
    return Point.POLE_AND_SHIELD if weapon in AGAINST_CAVALRY else None


def _melee(fighter: Fighter, weapon: Weapon, foe: Fighter, *, charge: bool) -> Iterator[Point]:
    soldier, enemy = fighter.soldier, foe.soldier
    if fighter.hates(foe):
        yield Point.HATRED if charge else Point.HATRED_IF_CHARGING
    elif any(wound.is_hatred and not wound.detail for wound in soldier.wounds):
        yield Point.HATRED_UNKNOWN
    if Skill.WEAPON_MASTER in soldier.skills:
        yield Point.WEAPON_MASTER
    if Skill.SEASONED_FIGHTER in soldier.skills:
        yield Point.SEASONED_FIGHTER
    if enemy.count(Injury.SCARS) and not soldier.count(Injury.SCARS):
        yield Point.SCARED_BY_SCARS
    if Skill.FEARSOME in enemy.skills:
        yield Point.SCARED_BY_SIZE
    if soldier.lost_arm == RIGHT:
        yield Point.LEFT_HANDED
    if point := _shield(fighter, weapon):
        yield point


def shooting_points(soldier: Soldier, weapon: Weapon) -> Iterator[Point]:
    """Yield the shooter's skills that matter with this weapon."""
    if weapon is Weapon.ARQUEBUS:
        if Skill.FAST_RELOAD in soldier.skills:
            yield Point.FAST_RELOAD
    elif Skill.QUICK_SHOT in soldier.skills:
        yield Point.QUICK_BOW if weapon is Weapon.BOW else Point.QUICK_CROSSBOW
    if Skill.HAWK_EYE in soldier.skills:
        yield Point.HAWK_EYE
    if Skill.MARKSMAN in soldier.skills:
        yield Point.MARKSMAN
