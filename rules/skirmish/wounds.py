"""The marks that rows leave on a soldier. Each remembers its row as it was then."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Literal

from rules import limits
from rules.book import STANDARD, Row, Rulebook, StatRule, Trait
from rules.book.keys import keep_known
from rules.bounds import AtMost, Count, Games, Label, Name
from rules.skirmish.links import Link
from rules.skirmish.profile import Stat


class Injury(StrEnum):
    """The ids of the standard table's rows, in the order of its d20."""

    DEAD = "dead"
    MULTIPLE = "multiple"
    LEG = "leg"
    ARM = "arm"
    CHEST = "chest"
    EYE = "eye"
    OLD_WOUND = "old_wound"
    WEAKENED = "weakened"
    HAND = "hand"
    DEEP_WOUND = "deep_wound"
    ROBBED = "robbed"
    HATRED = "hatred"
    RECOVERED = "recovered"
    CAPTURED = "captured"
    HARDENED = "hardened"
    SCARS = "scars"
    MIRACLE = "miracle"
    RETIRED = "retired"
    BLOOD_POISONING = "blood_poisoning"
    SHAKEN_MIND = "shaken_mind"


TABLE = dict(enumerate(Injury, start=1))
ROWS = range(1, len(TABLE) + 1)

LEFT_HANDED = {Stat.MELEE: -2}

RIGHT, LEFT = "right", "left"
EVERYONE = "everyone"


@dataclass(frozen=True, slots=True)
class Shift:
    stat: StatRule
    steps: int
    """Better, or worse if negative."""

    @property
    def by(self) -> int:
        return -self.steps if self.stat.lower_is_better else self.steps


@dataclass(frozen=True, slots=True)
class Effect:
    """What a row did, with its amounts as they were rolled."""

    name: Label = ""
    """The GM's own. Without one, the wound's `injury` is a standard id or says where it stood."""
    lays_up: bool = False
    xp: Count = 0
    spent: Count = 0
    paid: Count = 0
    coins: Count = 0
    trait: Trait | None = None
    shifts: tuple[Shift, ...] = ()
    lose_gear: bool = False
    value: int = 0
    role: Label = ""
    """As it was shown."""
    former_role: Label = ""
    """Its key."""
    notes: tuple[str, ...] = ()
    fate: Literal["dead", "retired", "captive"] | None = None
    skills: tuple[str, ...] = ()
    """An empty one was left unnamed."""

    @classmethod
    def of(cls, row: Row, book: Rulebook) -> "Effect":
        """As much of a row as needs no die and no choice."""
        return cls(
            name=row.name,
            lays_up=bool(row.miss),
            trait=row.trait,
            shifts=tuple(Shift(book.stats[stat], n) for stat, n in row.steps),
            lose_gear=row.lose_gear,
            value=row.value,
            notes=(row.note,) if row.note else (),
            fate=row.fate,
        )


def left_handed(arm_lost: str, book: Rulebook) -> tuple[Shift, ...]:
    if arm_lost != RIGHT:
        return ()
    return tuple(Shift(book.stats[s], n) for s, n in LEFT_HANDED.items() if s in book.stats)


_STANDARD = {row.id: Effect.of(row, STANDARD) for row in STANDARD.injuries if row.id}
_ARM = {
    "": Effect(lays_up=True),
    LEFT: Effect(trait=Trait.AMPUTATION),
    RIGHT: Effect(trait=Trait.AMPUTATION, shifts=left_handed(RIGHT, STANDARD)),
}
_NOTHING = Effect()


@dataclass(frozen=True, slots=True)
class Wound:
    injury: Injury | str
    """Its row's name, else its id, else its table and number."""
    detail: str = ""
    """The arm lost, the captor's name, or whom he hates: everyone, a warband or `Warband/Name`."""
    turns: Games = 0
    """How many more campaign turns a blood poisoning can kill in."""
    link: Link | None = field(default=None, compare=False)
    """Who `detail` is, for a capture or a hatred."""
    record: Effect | None = field(default=None, compare=False)
    """None if it did just what the standard's row of this id does."""
    gear: Annotated[tuple[Name, ...], AtMost(limits.GEAR)] = field(default=(), compare=False)
    """What it cost him."""

    def __post_init__(self) -> None:
        keep_known(self, "injury", Injury)

    @property
    def effect(self) -> Effect:
        if self.record:
            return self.record
        if self.injury is Injury.ARM:
            return _ARM.get(self.detail, _ARM[LEFT])
        return _STANDARD.get(self.injury, _NOTHING)

    @property
    def name(self) -> str:
        """The GM's word, an `Injury`, or nothing if its row had neither name nor id."""
        if self.record and (self.record.name or not isinstance(self.injury, Injury)):
            return self.record.name
        return self.injury

    @property
    def possible(self) -> bool:
        return not self.is_amputation or self.detail in (LEFT, RIGHT)

    @property
    def is_amputation(self) -> bool:
        return self.effect.trait is Trait.AMPUTATION

    @property
    def is_hatred(self) -> bool:
        return self.effect.trait is Trait.HATRED

    @property
    def is_capture(self) -> bool:
        """If its trait needs `detail`, the captor has a wound of his own."""
        return self.effect.fate == "captive" and not (self.is_hatred or self.is_amputation)

    @property
    def hates_everyone(self) -> bool:
        return self.is_hatred and self.detail == EVERYONE and self.link is None

    @property
    def names_enemy(self) -> bool:
        """Whether `detail` is the name of a captor or of someone hated."""
        return bool(self.detail) and (self.is_capture or self.is_hatred) and not self.hates_everyone

    @property
    def profile_changes(self) -> dict[str, int]:
        changes: dict[str, int] = {}
        for shift in self.effect.shifts:
            changes[shift.stat.key] = changes.get(shift.stat.key, 0) + shift.by
        return changes

    def having(self, effect: Effect) -> "Wound":
        """A record is kept only of what the standard would not tell."""
        plain = replace(self, record=None) if self.record else self
        told = isinstance(self.injury, Injury) and plain.effect == effect
        return plain if told else replace(self, record=effect)

    def under(self, book: Rulebook) -> "Wound":
        """A typed or imported wound, as this rulebook's row of that name would leave it."""
        row = book.rows.get(self.injury)
        if row is None or (row.id == Injury.ARM and row.roll):
            return self
        effect = Effect.of(row, book)
        if row.trait is not Trait.AMPUTATION:
            return self.having(effect)
        side = RIGHT if self.detail == RIGHT else LEFT
        shifts = left_handed(side, book) + effect.shifts
        return replace(self, detail=side).having(replace(effect, shifts=shifts))
