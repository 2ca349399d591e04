"""A correction as a person asks for it, and what it does to a soldier."""

from dataclasses import dataclass, fields, replace
from typing import Generic, TypeVar

from rules import typed
from rules.book import STANDARD, Rulebook, Trait
from rules.decision import Player
from rules.errors import Refusal
from rules.skirmish import healing, xp
from rules.skirmish.profile import Profile, Stat
from rules.skirmish.soldier import Cause, Fate, Soldier, Status
from rules.skirmish.wounds import Injury, Wound

Item = TypeVar("Item", bound=str)


class NotOnTheList(Refusal):
    item: str


class NoSuchStat(Refusal):
    stat: Stat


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
    role: str | None = None
    profile: Profile | None = None
    move: int | None = None
    xp: Amount | None = None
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

    @property
    def given(self) -> list[str]:
        return [field.name for field in fields(self) if getattr(self, field.name) is not None]

    @property
    def outright(self) -> set[str]:
        """Those of the given that set a value, and do not move it."""

        def sets(value: object) -> bool:
            if isinstance(value, ListEdit):
                return value.afresh
            return not (isinstance(value, Amount) and value.relative)

        return {option for option in self.given if sets(getattr(self, option))}


def with_wounds(soldier: Soldier, edit: Edit, book: Rulebook) -> Soldier:
    if edit.heal:
        soldier = healing.healed(soldier, edit.heal, book)
    if edit.status and edit.status.fate in (Fate.FREE, Fate.CAPTIVE):
        soldier = healing.revived(soldier, book)
    if edit.injure:
        soldier = healing.inflict(soldier, *_with_games(edit.injure, edit.misses), book=book)
    return soldier


def with_values(soldier: Soldier, edit: Edit, book: Rulebook) -> Soldier:
    """After the wounds: a value that is given outright wins over what they would make of it."""
    if edit.skills:
        soldier = _with_skills(soldier, edit.skills.applied_to(soldier.skills), book)
    if edit.xp:
        soldier = xp.lowered(soldier, edit.xp.applied_to(soldier.xp), book)
    gear = edit.gear.applied_to(soldier.gear) if edit.gear else soldier.gear
    soldier = replace(
        _with_profile(soldier, edit, book),
        name=soldier.name if edit.name is None else typed.name(edit.name),
        role=edit.role or soldier.role,
        gear=ListEdit(edit.take or (), edit.stow or ()).applied_to(gear),
    )
    return _with_status(soldier, edit)


def _with_profile(soldier: Soldier, edit: Edit, book: Rulebook) -> Soldier:
    """As typed, not clamped: the check must see it."""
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
    """An edit rolls no dice: the games to miss are the ones given, or one."""
    if not wound.effect.lays_up:
        return wound, 0
    games = wound.turns or misses or 1
    return replace(wound, turns=games if wound.effect.trait is Trait.BLOOD_POISONING else 0), games


def _with_skills(soldier: Soldier, skills: tuple[str, ...], book: Rulebook) -> Soldier:
    for skill in soldier.skills:
        if skill not in skills:
            soldier = healing.untaught(soldier, skill, book)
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
