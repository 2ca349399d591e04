"""A named soldier of a skirmish warband, with his fate and his experience."""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from rules import limits, things, typed
from rules.book import STANDARD, Rulebook, StatRule, Trait
from rules.book.standard import keep_known, known
from rules.bounds import AtMost, Count, Counted, Experience, Games, Label, Name
from rules.errors import Refusal, within
from rules.skirmish.links import Link
from rules.skirmish.profile import Profile, Stat, allowed, name_of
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

    def outranks(self, other: "Fate") -> bool:
        return _RANK[self] > _RANK[other]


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


MOST_NOTES = 30
NOTE_LENGTH = 200
MOST_SKILLS = 100

Note = Annotated[str, AtMost(NOTE_LENGTH)]

_STANDARD_PROFILE = Profile.starting(STANDARD)
_RANK = {fate: rank for rank, fate in enumerate(Fate)}
_TRAITS: dict[str, Trait] = {trait.value: trait for trait in Trait}


class ServingAtZero(Refusal):
    soldier: str
    stat: Stat | str


class TooMuchGear(Refusal):
    limit: int


class TooManySkills(Refusal):
    limit: int


class SoldierGone(Refusal):
    soldier: str
    fate: Fate


@dataclass(frozen=True, slots=True)
class StatChange:
    """One stat of a soldier going from one value to another."""

    rule: StatRule
    """The stat, as the rulebook had it then."""
    before: Annotated[int, Counted]
    after: Annotated[int, Counted]
    cause: Injury | Skill | Cause | str

    def __post_init__(self) -> None:
        keep_known(self, "cause", Injury, Skill, Cause)

    @property
    def stat(self) -> str:
        return self.rule.key


@dataclass(frozen=True, slots=True)
class Remains:
    """The gear that he left when he died or retired, in case that is taken back."""

    gear: Annotated[tuple[Name, ...], AtMost(limits.GEAR)]
    stashed: bool
    held_by: Link | None = None
    """If he was a captive then, his captor, in whose stash it is."""


@dataclass(frozen=True, slots=True)
class Soldier:
    """A standard role or skill is held as its enum member, and any other as the rulebook's key."""

    name: Name
    role: Role | str = Role.SOLDIER
    profile: Profile = _STANDARD_PROFILE
    xp: Experience = 0
    gear: Annotated[tuple[Name, ...], AtMost(limits.GEAR)] = ()
    skills: Annotated[tuple[Skill | str, ...], AtMost(MOST_SKILLS)] = ()
    wounds: tuple[Wound, ...] = ()
    """His history, oldest first."""
    fate: Fate = Fate.FREE
    misses: Games = 0
    changes: tuple[StatChange, ...] = ()
    """Why his profile differs from the one he joined with."""
    id: Count = 0
    notes: Annotated[tuple[Note, ...], AtMost(MOST_NOTES)] = ()
    """What the bot cannot do for him, until somebody removes it."""
    value: Annotated[int, Counted] = 0
    """What rows have added to his worth."""
    advanced_at: Experience = 0
    """The highest XP that has earned him an advance. Nothing up to there earns another."""
    had: tuple[str, ...] = ()
    """Rows with a `limit` that left no wound, once for each time."""
    remains: Remains | None = None
    group: Label = ""
    searched: bool = False
    """He has tried for a rare thing since his warband's last battle."""

    def __post_init__(self) -> None:
        keep_known(self, "role", Role)
        if self.skills and str in map(type, self.skills):
            object.__setattr__(self, "skills", tuple(known(each, Skill) for each in self.skills))

    @classmethod
    def fresh(
        cls, name: str, book: Rulebook, role: str = "", gear: Iterable[str] = ()
    ) -> "Soldier":
        """Return a new soldier with all that his role brings. With no role, he has the first.

        `gear` may repeat what the role brings, or leave it out.
        """
        rule = book.role(role)
        gear = (*rule.gear, *things.without(gear, rule.gear)[0])
        return cls(name, rule.key, Profile.starting(book, role), rule.xp, gear, advanced_at=rule.xp)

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
        """The wound that records his present captivity."""
        captures = [wound for wound in self.wounds if wound.is_capture]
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
            profile = taken_back(profile, change, change.rule)
        return profile

    def count(self, injury: str) -> int:
        """Count his wounds of this row, or for a trait's name those with that trait."""
        if trait := _TRAITS.get(injury):
            return sum(wound.effect.trait is trait for wound in self.wounds)
        return sum(wound.injury == injury for wound in self.wounds)

    def knows(self, skill: str) -> bool:
        """Whether he has this skill, however a roster or an earlier rulebook has spelt it."""
        return typed.key(skill) in map(typed.key, self.skills)

    def hates(self, warband: str, soldier: str, link: Link | None = None) -> bool:
        """Whether he hates the soldier that `link` is. Names decide only where there is no link."""
        # A roster file may name the man without his warband.
        foe = {typed.key(name) for name in (EVERYONE, warband, soldier, f"{warband}/{soldier}")}
        return any(
            w.link in (link, Link(link.warband)) if link and w.link else typed.key(w.detail) in foe
            for w in self.wounds
            if w.is_hatred and w.detail
        )

    def fitted(self, book: Rulebook, earlier: Rulebook) -> "Soldier":
        """Return him under a new rulebook: new stats at their start, and a role that exists."""
        profile = self.profile.fitted(book, earlier, self.role)
        return replace(self, role=book.role(self.role).key, profile=profile)

    def shifted(self, by: Mapping[str, int], cause: str, book: Rulebook) -> "Soldier":
        """Returns him with these amounts added, except to stats that the rulebook lacks."""
        profile, changes = self.profile, self.changes
        for key, amount in by.items():
            if stat := book.stats_of(self.role).get(key):
                before, profile = profile.of(stat), profile.shifted(stat, amount)
                changes += (StatChange(stat, before, profile[key], cause),)
        return replace(self, profile=profile, changes=changes) if by else self

    def meeting(self, fate: Fate) -> "Soldier":
        """Returns him with this fate, unless he has met a worse one."""
        soldier = replace(self, fate=fate) if fate.outranks(self.fate) else self
        if soldier.serving:
            return soldier
        return replace(soldier, misses=0, wounds=tuple(replace(w, turns=0) for w in self.wounds))

    def meeting_zero(self, stats: Iterable[StatRule]) -> "Soldier":
        """Returns him with the fate that the rulebook has for any of these that is down to 0."""
        soldier = self
        for stat in stats:
            if stat.at_zero and not self.profile.of(stat):
                soldier = soldier.meeting(Fate(stat.at_zero))
        return soldier

    def taught(self, skill: str, book: Rulebook) -> "Soldier":
        soldier = replace(self, skills=(*self.skills, skill))
        return soldier.shifted(skill_changes(skill), skill, book)

    def noted(self, note: str) -> "Soldier":
        """Returns him with this note, unless he has it already or has no room for it."""
        if note in self.notes or len(self.notes) >= MOST_NOTES:
            return self
        return replace(self, notes=(*self.notes, note))

    def in_role(self, role: str) -> "Soldier":
        """Returns him in this role. A new one takes him out of his group."""
        return self if role == self.role else replace(self, role=role, group="")

    def check_serving(self) -> None:
        if not self.serving:
            raise SoldierGone(self.name, self.fate)

    def checked(self, book: Rulebook, was: "Soldier | None" = None) -> "Soldier":
        """Returns him, or refuses if a value that a person entered is out of bounds.

        What he `was` may lie past a bound that has moved since, and may stay or come closer.
        """
        for stat in book.stats_of(self.role).values():
            value = self.profile.of(stat)
            kept = was is not None and was.profile.of(stat) == value
            within(name_of(stat), value, allowed(stat, was.profile if was else None))
            if self.serving and stat.at_zero and not value and not (kept and was and was.serving):
                raise ServingAtZero(self.name, name_of(stat))
        within("xp", self.xp, limits.EXPERIENCE)
        within("misses", self.misses, limits.MISSES)
        if len(self.gear) > limits.GEAR:
            raise TooMuchGear(limits.GEAR)
        if len(self.skills) > MOST_SKILLS:
            raise TooManySkills(MOST_SKILLS)
        return self


def skill_changes(skill: str) -> dict[str, int]:
    return {Stat.MOVE: SWIFT_CM} if skill == Skill.SWIFT else {}


def taken_back(profile: Profile, change: StatChange, stat: StatRule) -> Profile:
    return profile.shifted(stat, change.before - change.after)


def advances_earned(soldier: Soldier, total: int, book: Rulebook) -> int:
    """Counts the advances on the way to this total. No step earns one twice."""
    role = book.role(soldier.role)
    paid = role.advances_at(max(soldier.xp, soldier.advanced_at))
    return max(0, role.advances_at(total) - paid) if role.advance else 0


def with_xp_gained(soldier: Soldier, points: int, book: Rulebook) -> tuple[Soldier, int]:
    """Returns him with these points, and how many advances they earn."""
    total = min(soldier.xp + points, limits.EXPERIENCE[-1])
    earned = advances_earned(soldier, total, book)
    return replace(soldier, xp=total, advanced_at=total if earned else soldier.advanced_at), earned


def with_xp_lowered(soldier: Soldier, total: int, book: Rulebook) -> Soldier:
    """Returns him with this total. If his advances are not on record, they are estimated."""
    if total >= soldier.xp or soldier.advanced_at:
        return replace(soldier, xp=total)
    taken = len(soldier.skills) + sum(change.cause is Cause.ADVANCE for change in soldier.changes)
    paid = min(taken, book.role(soldier.role).advances_at(soldier.xp))
    return replace(soldier, xp=total, advanced_at=_xp_for_advance(soldier, paid, book) or 0)


def next_advance_at(soldier: Soldier, book: Rulebook) -> int | None:
    """The total that earns his next advance, if any will."""
    role = book.role(soldier.role)
    paid = role.advances_at(max(soldier.xp, soldier.advanced_at))
    return _xp_for_advance(soldier, paid + 1, book) if role.advance else None


def _xp_for_advance(soldier: Soldier, number: int, book: Rulebook) -> int | None:
    steps = book.role(soldier.role).xp_steps
    if isinstance(steps, int):
        return steps * number
    return sorted(steps)[number - 1] if 0 < number <= len(steps) else None
