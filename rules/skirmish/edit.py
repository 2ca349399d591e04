"""A correction as a person asks for it, and what it does to a soldier."""

from dataclasses import dataclass, fields, replace
from typing import Generic, TypeVar

from rules import typed
from rules.decision import Player
from rules.errors import Refusal
from rules.skirmish import injuries
from rules.skirmish.profile import Profile, Stat
from rules.skirmish.skills import SWIFT_CM, Skill
from rules.skirmish.soldier import Cause, Fate, Role, Soldier, Status
from rules.skirmish.wounds import Injury, Wound

Item = TypeVar("Item", bound=str)

LAYS_UP = (Injury.ARM, Injury.DEEP_WOUND, Injury.BLOOD_POISONING)


class NotOnTheList(Refusal):
    item: str


class NoSuchWound(Refusal):
    soldier: str
    injury: Injury


@dataclass(frozen=True, slots=True)
class Amount:
    """`25` sets a number; `+5` and `-5` move it."""

    value: int
    relative: bool = False

    def applied_to(self, number: int) -> int:
        return number + self.value if self.relative else self.value


@dataclass(frozen=True, slots=True)
class ListEdit(Generic[Item]):
    """`sword, shield` replaces a list; `+sword, -shield` changes it."""

    add: tuple[Item, ...] = ()
    remove: tuple[Item, ...] = ()
    afresh: bool = False

    def applied_to(self, items: tuple[Item, ...]) -> tuple[Item, ...]:
        kept = [] if self.afresh else list(items)
        for item in self.remove:
            keys = [typed.key(other) for other in kept]
            if typed.key(item) not in keys:
                raise NotOnTheList(item)
            del kept[keys.index(typed.key(item))]
        return (*kept, *self.add)


@dataclass(frozen=True, slots=True, kw_only=True)
class Edit:
    """None leaves a thing as it is. The fields are named as the command's options are."""

    name: str | None = None
    owner: Player | None = None
    coins: Amount | None = None
    stash: ListEdit[str] | None = None
    routed: bool | None = None
    kind: str | None = None
    quality: str | None = None
    size: int | None = None
    role: Role | None = None
    profile: Profile | None = None
    move: int | None = None
    xp: Amount | None = None
    gear: ListEdit[str] | None = None
    take: tuple[str, ...] | None = None
    stow: tuple[str, ...] | None = None
    skills: ListEdit[Skill] | None = None
    injure: Wound | None = None
    heal: Injury | None = None
    status: Status | None = None
    captor: str | None = None
    misses: int | None = None
    standing: bool | None = None

    @property
    def given(self) -> list[str]:
        return [field.name for field in fields(self) if getattr(self, field.name) is not None]


def edited(soldier: Soldier, edit: Edit) -> Soldier:
    """A value that is given outright wins over what a wound or skill would make of it."""
    if edit.heal:
        soldier = healed(soldier, edit.heal)
    if edit.injure:
        soldier = injuries.inflict(soldier, *_with_games(edit.injure, edit.misses))
    if edit.skills:
        soldier = _with_skills(soldier, edit.skills.applied_to(soldier.skills))
    profile = edit.profile or soldier.profile
    profile = replace(profile, move=soldier.profile.move if edit.move is None else edit.move)
    moved = {stat: by for stat in Stat if (by := profile[stat] - soldier.profile[stat])}
    gear = edit.gear.applied_to(soldier.gear) if edit.gear else soldier.gear
    soldier = replace(
        soldier.shifted(moved, Cause.EDIT),
        profile=profile,  # As typed, not clamped: the check below must see it.
        name=soldier.name if edit.name is None else typed.name(edit.name),
        role=edit.role or soldier.role,
        xp=edit.xp.applied_to(soldier.xp) if edit.xp else soldier.xp,
        gear=ListEdit(edit.take or (), edit.stow or ()).applied_to(gear),
    )
    return _with_status(soldier, edit).checked()


def healed(soldier: Soldier, injury: Injury) -> Soldier:
    """His latest such wound is struck from his history, with all that it did."""
    found = [index for index, wound in enumerate(soldier.wounds) if wound.injury is injury]
    if not found:
        raise NoSuchWound(soldier.name, injury)
    index = max(found, key=lambda index: (soldier.wounds[index].is_amputation, index))
    wound, wounds = soldier.wounds[index], soldier.wounds[:index] + soldier.wounds[index + 1 :]
    soldier = replace(_reverted(soldier, wound.profile_changes, injury), wounds=wounds)
    if injury in LAYS_UP and not wound.is_amputation:
        soldier = replace(soldier, misses=max((other.turns for other in wounds), default=0))
    freed = injuries.FATES.get(injury) is soldier.fate
    return replace(soldier, fate=Fate.FREE) if freed else soldier


def _with_games(wound: Wound, misses: int | None) -> tuple[Wound, int]:
    """An edit rolls no d3: the games to miss are the ones given, or one."""
    if wound.injury not in LAYS_UP or wound.is_amputation:
        return wound, 0
    games = wound.turns or misses or 1
    return replace(wound, turns=games if wound.injury is Injury.BLOOD_POISONING else 0), games


def _with_skills(soldier: Soldier, skills: tuple[Skill, ...]) -> Soldier:
    if Skill.SWIFT in soldier.skills and Skill.SWIFT not in skills:
        soldier = _reverted(soldier, {Stat.MOVE: SWIFT_CM}, Skill.SWIFT)
    soldier = replace(soldier, skills=tuple(skill for skill in soldier.skills if skill in skills))
    for skill in skills:
        if skill not in soldier.skills:
            soldier = soldier.taught(skill)
    return soldier


def _reverted(soldier: Soldier, effect: dict[Stat, int], cause: Injury | Skill) -> Soldier:
    """Take back what was recorded; for an imported soldier, what the table says."""
    for stat, amount in effect.items():
        changes = list(soldier.changes)
        found = [n for n, c in enumerate(changes) if (c.stat, c.cause) == (stat, cause)]
        if found:
            change = changes.pop(found[-1])
            profile = soldier.profile.shifted(stat, change.before - change.after)
            soldier = replace(soldier, profile=profile, changes=tuple(changes))
        else:
            soldier = soldier.shifted({stat: -amount}, Cause.EDIT)
    return soldier


def _with_status(soldier: Soldier, edit: Edit) -> Soldier:
    misses = soldier.misses if edit.misses is None else edit.misses
    if edit.misses is None and edit.status in (Status.FIT, Status.RECOVERING):
        misses = 0 if edit.status is Status.FIT else max(1, misses)
    fate = edit.status.fate if edit.status else Fate.CAPTIVE if edit.captor else soldier.fate
    wounds = [replace(wound, turns=min(wound.turns, misses)) for wound in soldier.wounds]
    if fate is Fate.CAPTIVE and (edit.captor or soldier.fate is not Fate.CAPTIVE):
        captures = [n for n, wound in enumerate(wounds) if wound.injury is Injury.CAPTURED]
        if captures and soldier.fate is Fate.CAPTIVE:
            del wounds[captures[-1]]
        wounds.append(Wound(Injury.CAPTURED, edit.captor or ""))
    return replace(soldier, fate=Fate.FREE, misses=misses, wounds=tuple(wounds)).meeting(fate)
