"""Corrections to a soldier by hand: values that are set, and wounds that are given or healed."""

from collections.abc import Mapping
from dataclasses import dataclass, fields, replace
from typing import Generic, TypeVar

from rules import limits, things, typed
from rules.book import STANDARD, Rulebook, Trait
from rules.decision import Player
from rules.errors import Refusal
from rules.skirmish.profile import Profile, Stat
from rules.skirmish.soldier import (
    Cause,
    Fate,
    Soldier,
    Status,
    skill_changes,
    taken_back,
    with_xp_lowered,
)
from rules.skirmish.wounds import Injury, Wound

Item = TypeVar("Item", bound=str)


class NotOnTheList(Refusal):
    item: str


class NoSuchStat(Refusal):
    stat: Stat


@dataclass(frozen=True, slots=True)
class NumberEdit:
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
    coins: NumberEdit | None = None
    stash: ListEdit[str] | None = None
    routed: bool | None = None
    kind: str | None = None
    quality: str | None = None
    size: NumberEdit | None = None
    role: str | None = None
    profile: Profile | None = None
    move: int | None = None
    xp: NumberEdit | None = None
    gear: ListEdit[str] | None = None
    take: tuple[str, ...] | None = None
    stow: tuple[str, ...] | None = None
    skills: ListEdit[str] | None = None
    injure: Wound | None = None
    heal: str | None = None
    status: Status | None = None
    captor: str | None = None
    misses: int | None = None
    standing: bool | None = None
    group: str | None = None

    @property
    def given(self) -> list[str]:
        return [field.name for field in fields(self) if getattr(self, field.name) is not None]

    @property
    def outright(self) -> set[str]:
        """Those of the given that set a value, and do not move it."""

        def sets(value: object) -> bool:
            if isinstance(value, ListEdit):
                return value.afresh
            return not (isinstance(value, NumberEdit) and value.relative)

        return {option for option in self.given if sets(getattr(self, option))}


def with_wounds(soldier: Soldier, edit: Edit, book: Rulebook) -> Soldier:
    if edit.heal:
        soldier = healed(soldier, edit.heal, book)
    if edit.status and edit.status.fate in (Fate.FREE, Fate.CAPTIVE):
        soldier = revived(soldier, book)
    if edit.injure:
        soldier = inflict(soldier, *_with_games(edit.injure, edit.misses), book=book)
    return soldier


def with_values(soldier: Soldier, edit: Edit, book: Rulebook) -> Soldier:
    """Sets the values that the edit gives. Call it after `with_wounds`, so that they win."""
    if edit.skills:
        soldier = _with_skills(soldier, edit.skills.applied_to(soldier.skills), book)
    if edit.xp:
        soldier = with_xp_lowered(soldier, edit.xp.applied_to(soldier.xp), book)
    gear = edit.gear.applied_to(soldier.gear) if edit.gear else soldier.gear
    soldier = soldier.in_role(edit.role or soldier.role)
    soldier = replace(
        _with_profile(soldier, edit, book),
        name=soldier.name if edit.name is None else typed.name(edit.name),
        group=soldier.group if edit.group is None else edit.group,
        gear=ListEdit(edit.take or (), edit.stow or ()).applied_to(gear),
    )
    return _with_status(soldier, edit)


def _with_profile(soldier: Soldier, edit: Edit, book: Rulebook) -> Soldier:
    """Sets his stats as typed, even out of bounds, so that `Soldier.checked` refuses them."""
    if edit.move is not None and Stat.MOVE not in book.stats:
        raise NoSuchStat(Stat.MOVE)
    values: dict[str, int] = {}
    if edit.profile:
        values = {key: edit.profile.of(stat) for key, stat in book.stats.items()}
        values.pop(Stat.MOVE, None)
    if edit.move is not None:
        values[Stat.MOVE] = edit.move
    moved = {k: by for k, n in values.items() if (by := n - soldier.profile.of(book.stats[k]))}
    profile = soldier.profile.with_values({key: values[key] for key in moved})
    return replace(soldier.shifted(moved, Cause.EDIT, book), profile=profile)


def _with_games(wound: Wound, misses: int | None) -> tuple[Wound, int]:
    """Return the wound and the games to miss: those given, or one, since an edit rolls no dice."""
    if not wound.effect.lays_up:
        return wound, 0
    games = wound.turns or misses or 1
    return replace(wound, turns=games if wound.effect.trait is Trait.BLOOD_POISONING else 0), games


def _with_skills(soldier: Soldier, skills: tuple[str, ...], book: Rulebook) -> Soldier:
    for skill in soldier.skills:
        if skill not in skills:
            soldier = untaught(soldier, skill, book)
    for skill in skills:
        if skill not in soldier.skills:
            soldier = soldier.taught(skill, book)
    return soldier


def _with_status(soldier: Soldier, edit: Edit) -> Soldier:
    misses = soldier.misses if edit.misses is None else edit.misses
    if edit.misses is None and edit.status in (Status.FIT, Status.RECOVERING):
        misses = 0 if edit.status is Status.FIT else max(1, misses)
    fate = edit.status.fate if edit.status else Fate.CAPTIVE if edit.captor else soldier.fate
    wounds = [replace(wound, turns=min(wound.turns, misses)) for wound in soldier.wounds]
    if fate is Fate.CAPTIVE and (edit.captor or soldier.fate is not Fate.CAPTIVE):
        captures = [n for n, wound in enumerate(wounds) if wound.is_capture]
        if captures and soldier.fate is Fate.CAPTIVE:
            del wounds[captures[-1]]
        wounds.append(Wound.named(Injury.CAPTURED, STANDARD, edit.captor or ""))
    return replace(soldier, fate=Fate.FREE, misses=misses, wounds=tuple(wounds)).meeting(fate)


class NoSuchWound(Refusal):
    soldier: str
    injury: Injury | str


def inflict(soldier: Soldier, wound: Wound, games: int = 0, *, book: Rulebook) -> Soldier:
    """Applies all of a wound that needs no dice, choices or coins."""
    effect = wound.effect
    second_arm = wound.is_amputation and soldier.lost_arm
    if effect.lose_gear:
        wound, soldier = replace(wound, gear=soldier.gear), replace(soldier, gear=())
    for note in effect.notes:
        soldier = soldier.noted(note)
    soldier = replace(
        soldier.shifted(wound.profile_changes, wound.injury, book),
        wounds=(*soldier.wounds, wound),
        misses=max(soldier.misses, games),
        value=soldier.value + effect.value,
    )
    soldier = soldier.meeting(Fate.RETIRED if second_arm else Fate.FREE)
    soldier = soldier.meeting(Fate(effect.fate or Fate.FREE))
    return soldier.meeting_zero(shift.stat for shift in effect.shifts)


def wound_to_heal(soldier: Soldier, injury: str) -> int:
    """Returns the index of his latest such wound. A lost arm comes before one that healed."""
    found = [index for index, wound in enumerate(soldier.wounds) if wound.injury == injury]
    if not found:
        raise NoSuchWound(soldier.name, injury)
    return max(found, key=lambda index: (soldier.wounds[index].is_amputation, index))


def healed(soldier: Soldier, injury: str, book: Rulebook) -> Soldier:
    """Removes his latest such wound, with all that it did to him."""
    return _without(soldier, wound_to_heal(soldier, injury), book)


def revived(soldier: Soldier, book: Rulebook) -> Soldier:
    """Removes the wounds that killed or retired him, the latest first."""
    while not soldier.serving:
        fatal = [n for n, wound in enumerate(soldier.wounds) if _explains(wound, soldier)]
        if not fatal:
            return replace(soldier, fate=Fate.FREE)
        soldier = _without(soldier, fatal[-1], book)
    return soldier


def reequipped(soldier: Soldier, stash: tuple[str, ...]) -> tuple[Soldier, tuple[str, ...]]:
    """Gives a revived soldier his gear back. Recovered gear must still be in the stash."""
    if not (soldier.serving and (remains := soldier.remains)):
        return soldier, stash
    left, back = list(stash), []
    for piece in remains.gear:
        if remains.stashed and piece not in left:
            continue
        back.append(piece)
        if remains.stashed:
            left.remove(piece)
    return replace(soldier, gear=(*soldier.gear, *back), remains=None), tuple(left)


def reverted(soldier: Soldier, effect: Mapping[str, int], cause: str, book: Rulebook) -> Soldier:
    """Take back what was recorded; for an imported soldier, what the row says."""
    for stat, amount in effect.items():
        changes = list(soldier.changes)
        found = [n for n, c in enumerate(changes) if (c.stat, c.cause) == (stat, cause)]
        if found:
            change = changes.pop(found[-1])
            profile = taken_back(
                soldier.profile, change, book.stats_of(soldier.role).get(stat, change.rule)
            )
            soldier = replace(soldier, profile=profile, changes=tuple(changes))
        else:
            soldier = soldier.shifted({stat: -amount}, Cause.EDIT, book)
    return soldier


def untaught(soldier: Soldier, skill: str, book: Rulebook) -> Soldier:
    if skill not in soldier.skills:
        return soldier
    soldier = replace(soldier, skills=tuple(each for each in soldier.skills if each != skill))
    return reverted(soldier, skill_changes(skill), skill, book)


def _without(soldier: Soldier, index: int, book: Rulebook) -> Soldier:
    wound, others = soldier.wounds[index], soldier.wounds[:index] + soldier.wounds[index + 1 :]
    effect, was_the_cause = wound.effect, _explains(wound, soldier)
    for shift in effect.shifts:
        soldier = reverted(soldier, {shift.stat.key: shift.by}, wound.injury, book)
    for skill in effect.skills:
        soldier = untaught(soldier, skill, book)
    struck = set(effect.notes).difference(*(other.effect.notes for other in others))
    total = max(0, min(soldier.xp - effect.xp + effect.spent, limits.EXPERIENCE[-1]))
    soldier = replace(
        with_xp_lowered(soldier, total, book),
        wounds=others,
        gear=things.without(soldier.gear + wound.gear + effect.lost, effect.gained)[0],
        notes=tuple(note for note in soldier.notes if note not in struck),
        value=soldier.value - effect.value,
        role=book.role(effect.former_role).key if effect.former_role else soldier.role,
    )
    if effect.lays_up:
        soldier = replace(soldier, misses=max((other.turns for other in others), default=0))
    if not was_the_cause:
        return soldier
    still = (fate for fate in (Fate.DEAD, Fate.RETIRED) if _is_explained(soldier, fate))
    return replace(soldier, fate=next(still, Fate.FREE))


def _is_explained(soldier: Soldier, fate: Fate) -> bool:
    return any(_explains(wound, replace(soldier, fate=fate)) for wound in soldier.wounds)


def _explains(wound: Wound, soldier: Soldier) -> bool:
    """Whether this wound is a reason for the fate that he has met."""
    effect, fate = wound.effect, soldier.fate
    arms_lost = soldier.count(Trait.AMPUTATION)
    return (
        effect.fate == fate
        or (wound.is_amputation and fate is Fate.RETIRED and arms_lost > 1)
        or any(s.stat.at_zero == fate and not soldier.profile.of(s.stat) for s in effect.shifts)
    )
