"""A soldier's wounds, each with the effect that its row had."""

from dataclasses import dataclass, field, replace
from enum import StrEnum
from typing import Annotated, Literal

from rules import limits
from rules.book import STANDARD, Row, Rulebook, StatRule, Trait
from rules.book.standard import keep_known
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

    name: str = ""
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
    gained: Annotated[tuple[Name, ...], AtMost(limits.STASH)] = ()
    lost: Annotated[tuple[Name, ...], AtMost(limits.HOARD)] = ()

    @classmethod
    def of(cls, row: Row, book: Rulebook) -> "Effect":
        """Return as much of a row's effect as needs no die and no choice."""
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


@dataclass(frozen=True, slots=True)
class Wound:
    """One entry in a soldier's history. It keeps its effect, whatever the rulebook says later."""

    injury: Injury | str
    """Its row's name, else its id, else its table and number."""
    detail: str = ""
    """The arm lost, the captor's name, or whom he hates: everyone, a warband or `Warband/Name`."""
    turns: Games = 0
    """How many more campaign turns a blood poisoning can kill in."""
    link: Link | None = None
    """Who `detail` is, for a capture or a hatred."""
    gear: Annotated[tuple[Name, ...], AtMost(limits.GEAR)] = ()
    """What it cost him."""
    effect: Effect = field(kw_only=True)

    def __post_init__(self) -> None:
        keep_known(self, "injury", Injury)

    @classmethod
    def named(cls, injury: str, book: Rulebook, detail: str = "") -> "Wound":
        """Returns a typed or imported wound, as this rulebook's row of that name would leave it.

        A name that the rulebook lacks means the standard's row, or else a wound with no effect.
        """
        row = book.rows.get(injury)
        if row is None or (row.id == Injury.ARM and row.roll):
            return cls(injury, detail, effect=_standard_effect(injury, detail))
        effect = Effect.of(row, book)
        if row.trait is Trait.AMPUTATION:
            detail = RIGHT if detail == RIGHT else LEFT
            effect = replace(effect, shifts=left_handed(detail, book) + effect.shifts)
        return cls(injury, detail, effect=effect)

    @property
    def name(self) -> str:
        """The GM's word, an `Injury`, or nothing if its row had neither name nor id."""
        return self.effect.name or (self.injury if isinstance(self.injury, Injury) else "")

    @property
    def is_standard(self) -> bool:
        """Whether it did just what the standard's row of its id does, and so has those words."""
        has_id = isinstance(self.injury, Injury)
        return has_id and self.effect == _standard_effect(self.injury, self.detail)

    @property
    def on_roster(self) -> tuple[str, str, int]:
        """All that a roster says of it."""
        return self.injury, self.detail, self.turns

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


def _standard_effect(injury: str, detail: str) -> Effect:
    if injury == Injury.ARM and detail:
        return Effect(trait=Trait.AMPUTATION, shifts=left_handed(detail, STANDARD))
    if injury == Injury.ARM:
        return Effect(lays_up=True)
    return _STANDARD_EFFECTS.get(injury) or Effect(injury)


_STANDARD_EFFECTS = {row.id: Effect.of(row, STANDARD) for row in STANDARD.injuries if row.id}
