"""Every modifier between two soldiers. The texts do not say how hits are rolled, so nor do we."""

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
    if ban := _ban(attacker, weapon):
        return Attack(weapon, ban)
    shot = weapon in MISSILES
    strength, wounds = AGAINST_CAVALRY.get(weapon, (0, 0)) if HORSE in defender.gear else (0, 0)
    tough = Skill.TOUGH in defender.skills
    own = list(_shooting(attacker, weapon) if shot else _melee(by, weapon, target, charge=charge))
    own += [Point.NOT_CARRIED] * (weapon in ARMS and weapon not in attacker.gear)
    theirs = [Point.CAVALRY] * bool(strength) + [Point.TOUGH] * tough
    if not shot:
        theirs += _melee(target, weapon_in_hand(defender), by, charge=False)
    save = Skill.LIGHTNING_REFLEXES if shot else Skill.FEINT
    return Attack(
        weapon,
        mastery=_value(attacker, Stat.SHOOTING if shot else Stat.MELEE),
        own_strength=_value(attacker, Stat.STRENGTH),
        strength=max(0, _value(attacker, Stat.STRENGTH) + strength - tough),
        defence=_value(defender, Stat.DEFENCE),
        extra_wounds=wounds,
        remarks=(
            *(Remark(point, attacker.name) for point in own),
            *(Remark(point, defender.name) for point in theirs),
        ),
        axe_die=script.roll("axe", 6) if weapon is Weapon.AXE and _uses_shield(target) else None,
        save=save if save in defender.skills else None,
    )


def weapon_in_hand(soldier: Soldier) -> Weapon:
    """Return the first weapon that he carries and can use, a melee weapon before a missile."""
    carried = [Weapon(item) for item in soldier.gear if item in ARMS]
    ranked = sorted(carried, key=lambda weapon: (bool(_ban(soldier, weapon)), weapon in MISSILES))
    return ranked[0] if ranked else Weapon.OTHER


def _value(soldier: Soldier, stat: Stat) -> int:
    """Return a standard stat of the soldier, even one that his rulebook does not have."""
    return soldier.profile.of(STANDARD.stats[stat])


def _ban(soldier: Soldier, weapon: Weapon) -> Ban | None:
    if soldier.lost_arm and weapon in (Weapon.TWO_HANDED, *MISSILES):
        return Ban.ONE_ARM
    if weapon in MISSILES and not soldier.profile.can_shoot:
        return Ban.CANNOT_SHOOT
    return None


def _uses_shield(fighter: Fighter) -> bool:
    point = _shield(fighter, weapon_in_hand(fighter.soldier))
    unusable = (Point.SHIELD_BROKEN, Point.NO_SHIELD, Point.ONE_HAND)
    return SHIELD in fighter.soldier.gear and point not in unusable


def _shield(fighter: Fighter, weapon: Weapon) -> Point | None:
    soldier = fighter.soldier
    if SHIELD not in soldier.gear:
        return None
    if fighter.shield_broken:
        return Point.SHIELD_BROKEN
    if soldier.lost_arm:
        # With no weapon that he can use, his hand is free for the shield.
        return Point.ONE_HAND if weapon in ARMS and not _ban(soldier, weapon) else None
    if weapon is Weapon.TWO_HANDED:
        return Point.STRONG_ARM if Skill.STRONG_ARM in soldier.skills else Point.NO_SHIELD
    return Point.POLE_AND_SHIELD if weapon in AGAINST_CAVALRY else None


def _melee(fighter: Fighter, weapon: Weapon, foe: Fighter, *, charge: bool) -> Iterator[Point]:
    soldier, enemy = fighter.soldier, foe.soldier
    if soldier.hates(foe.warband, enemy.name, foe.link):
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


def _shooting(soldier: Soldier, weapon: Weapon) -> Iterator[Point]:
    if weapon is Weapon.ARQUEBUS:
        if Skill.FAST_RELOAD in soldier.skills:
            yield Point.FAST_RELOAD
    elif Skill.QUICK_SHOT in soldier.skills:
        yield Point.QUICK_BOW if weapon is Weapon.BOW else Point.QUICK_CROSSBOW
    if Skill.HAWK_EYE in soldier.skills:
        yield Point.HAWK_EYE
    if Skill.MARKSMAN in soldier.skills:
        yield Point.MARKSMAN
