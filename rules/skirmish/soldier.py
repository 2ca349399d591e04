"""A named soldier of a skirmish warband."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from rules import limits, typed
from rules.bounds import AtMost, Count, Experience, Games, Modifier, Name
from rules.errors import Refusal, within
from rules.skirmish.links import Link
from rules.skirmish.profile import BOUNDS, Profile, Stat
from rules.skirmish.skills import SWIFT_CM, Skill
from rules.skirmish.wounds import EVERYONE, Injury, Wound


class Role(StrEnum):
    LEADER = "leader"
    SERGEANT = "sergeant"
    SOLDIER = "soldier"


class Fate(StrEnum):
    """Each outranks the ones before it."""

    FREE = "free"
    CAPTIVE = "captive"
    RETIRED = "retired"
    DEAD = "dead"


class Status(StrEnum):
    """A fate as a roster shows it."""

    FIT = "fit"
    RECOVERING = "recovering"
    CAPTIVE = "captive"
    DEAD = "dead"
    RETIRED = "retired"

    @property
    def fate(self) -> Fate:
        return Fate.FREE if self in (Status.FIT, Status.RECOVERING) else Fate(self)


class Cause(StrEnum):
    """Why a profile changed, when no injury or skill did it."""

    ADVANCE = "advance"
    EDIT = "edit"


_RANK = {fate: rank for rank, fate in enumerate(Fate)}

AT_ZERO = {
    Stat.DEFENCE: Fate.DEAD,
    Stat.MELEE: Fate.RETIRED,
    Stat.STRENGTH: Fate.RETIRED,
    Stat.COURAGE: Fate.RETIRED,
}


class ServingAtZero(Refusal):
    soldier: str
    stat: Stat


class TooMuchGear(Refusal):
    limit: int


class SoldierGone(Refusal):
    soldier: str
    fate: Fate


@dataclass(frozen=True, slots=True)
class Change:
    stat: Stat
    before: Modifier
    after: Modifier
    cause: Injury | Skill | Cause


@dataclass(frozen=True, slots=True)
class Soldier:
    name: Name
    role: Role = Role.SOLDIER
    profile: Profile = Profile()
    xp: Experience = 0
    gear: Annotated[tuple[Name, ...], AtMost(limits.GEAR)] = ()
    skills: tuple[Skill, ...] = ()
    wounds: tuple[Wound, ...] = ()
    """His history, oldest first."""
    fate: Fate = Fate.FREE
    misses: Games = 0
    changes: tuple[Change, ...] = ()
    """Why his profile differs from the one he joined with."""
    id: Count = 0

    @property
    def status(self) -> Status:
        if self.fate is Fate.FREE:
            return Status.RECOVERING if self.misses else Status.FIT
        return Status(self.fate)

    @property
    def serving(self) -> bool:
        """Neither dead nor retired. A captive still serves."""
        return self.fate in (Fate.FREE, Fate.CAPTIVE)

    @property
    def capture(self) -> Wound | None:
        """The one that he is held by now."""
        captures = [wound for wound in self.wounds if wound.injury is Injury.CAPTURED]
        return captures[-1] if captures and self.fate is Fate.CAPTIVE else None

    @property
    def captor(self) -> str:
        """The name of the warband that holds him; empty if it is unknown or he is not held."""
        return self.capture.detail if self.capture else ""

    @property
    def captor_link(self) -> Link | None:
        return self.capture.link if self.capture else None

    @property
    def lost_arm(self) -> str:
        return next((wound.detail for wound in self.wounds if wound.is_amputation), "")

    @property
    def first_profile(self) -> Profile:
        profile = self.profile
        for change in reversed(self.changes):
            profile = profile.shifted(change.stat, change.before - change.after)
        return profile

    def count(self, injury: Injury) -> int:
        return sum(wound.injury is injury for wound in self.wounds)

    def hates(self, warband: str, soldier: str, link: Link | None = None) -> bool:
        """`link` is that soldier. The names decide only where there is no link to go by."""
        # A roster file may name the man without his warband.
        foe = {typed.key(name) for name in (EVERYONE, warband, soldier, f"{warband}/{soldier}")}
        return any(
            w.link in (link, Link(link.warband)) if link and w.link else typed.key(w.detail) in foe
            for w in self.wounds
            if w.injury is Injury.HATRED and w.detail
        )

    def shifted(self, by: Mapping[Stat, int], cause: Injury | Skill | Cause) -> "Soldier":
        profile, changes = self.profile, self.changes
        for stat, amount in by.items():
            before, profile = profile[stat], profile.shifted(stat, amount)
            changes += (Change(stat, before, profile[stat], cause),)
        return replace(self, profile=profile, changes=changes) if by else self

    def meeting(self, fate: Fate) -> "Soldier":
        """He meets this fate, unless he has met a worse one."""
        soldier = replace(self, fate=fate) if _RANK[fate] > _RANK[self.fate] else self
        if soldier.serving:
            return soldier
        return replace(soldier, misses=0, wounds=tuple(replace(w, turns=0) for w in self.wounds))

    def taught(self, skill: Skill) -> "Soldier":
        soldier = replace(self, skills=(*self.skills, skill))
        return soldier.shifted({Stat.MOVE: SWIFT_CM}, skill) if skill is Skill.SWIFT else soldier

    def check_serving(self) -> None:
        if not self.serving:
            raise SoldierGone(self.name, self.fate)

    def checked(self) -> "Soldier":
        """Himself, if every value that a person entered is one that a soldier can have."""
        for stat, bounds in BOUNDS.items():
            within(stat, self.profile[stat], bounds)
            if self.serving and stat in AT_ZERO and not self.profile[stat]:
                raise ServingAtZero(self.name, stat)
        within("xp", self.xp, limits.EXPERIENCE)
        within("misses", self.misses, limits.MISSES)
        if len(self.gear) > limits.GEAR:
            raise TooMuchGear(limits.GEAR)
        return self
