"""A soldier's numbers: the standard game's by name, and any others that a rulebook brings."""

from collections.abc import Mapping
from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated, Any

from rules.book import STANDARD, Rulebook, StatRule, limits
from rules.book.keys import known
from rules.bounds import Label, Within


class Stat(StrEnum):
    MELEE = "melee"
    SHOOTING = "shooting"
    STRENGTH = "strength"
    DEFENCE = "defence"
    ATTACKS = "attacks"
    WOUNDS = "wounds"
    COURAGE = "courage"
    MOVE = "move"


BOUNDS = {stat: STANDARD.stats[stat].bounds for stat in Stat}
WORST_SHOT = 6

Value = Annotated[int, Within(limits.STAT)]


@dataclass(frozen=True, slots=True)
class Score:
    stat: Label
    value: Value


@dataclass(frozen=True, slots=True)
class Profile:
    """It keeps whatever it was given. The rulebook says which values count, and their bounds."""

    melee: Value = 3
    shooting: Value = 4
    """A number to roll, so lower is better."""
    strength: Value = 3
    defence: Value = 3
    attacks: Value = 1
    wounds: Value = 1
    courage: Value = 3
    move: Value = 0
    """A change in cm: the rules give no movement of their own."""
    others: tuple[Score, ...] = ()
    """Sorted by key."""
    dropped: tuple[Label, ...] = ()
    """The standard stats that he had and the rulebook now lacks. Their values are no defaults."""

    @classmethod
    def starting(cls, book: Rulebook) -> "Profile":
        return cls().with_values({key: stat.start for key, stat in book.stats.items()})

    def __getitem__(self, stat: str) -> int:
        if (value := self.get(stat)) is None:
            raise KeyError(stat)
        return value

    def get(self, stat: str) -> int | None:
        if stat in BOUNDS:
            value: int = getattr(self, stat)
            return value
        return next((score.value for score in self.others if score.stat == stat), None)

    def of(self, stat: StatRule) -> int:
        """A stat that he was never given is at its start."""
        value = self.get(stat.key)
        return stat.start if value is None else value

    @property
    def can_shoot(self) -> bool:
        return self.shooting <= WORST_SHOT

    def with_values(self, values: Mapping[str, int]) -> "Profile":
        fields: dict[str, Any] = {str(key): n for key, n in values.items() if key in BOUNDS}
        if added := {key: n for key, n in values.items() if key not in BOUNDS}:
            others = {score.stat: score.value for score in self.others} | added
            fields["others"] = tuple(Score(*each) for each in sorted(others.items()))
        return replace(self, **fields)

    def fitted(self, book: Rulebook, earlier: Rulebook) -> "Profile":
        """Under another rulebook. A stat that he has had keeps its value; a new one starts."""
        had = self.with_values({key: self.of(stat) for key, stat in earlier.stats.items()})
        known, blank = {*earlier.stats, *self.dropped}, Profile()
        starts = {
            key: stat.start
            for key, stat in book.stats.items()
            if key not in known and self.get(key) == blank.get(key)
        }
        dropped = tuple(stat.value for stat in Stat if stat in known and stat not in book.stats)
        return replace(had.with_values(starts), dropped=dropped)

    def shifted(self, stat: str, by: int, book: Rulebook = STANDARD) -> "Profile":
        """One value moved, as far as its bounds allow."""
        rule = book.stats[stat]
        return self.with_values({stat: rule.improved(self.of(rule), by * improvement(stat, book))})


def improvement(stat: str, book: Rulebook = STANDARD) -> int:
    return -1 if book.stats[stat].lower_is_better else +1


def name_of(stat: StatRule) -> str:
    """The GM's name for it, or a `Stat`."""
    return stat.name or known(stat.key, Stat)


def allowed(stat: StatRule, was: Profile | None) -> range:
    """A value that a new bound has left outside may stay."""
    value = was.of(stat) if was else stat.start
    return range(min(stat.min, value), max(stat.max, value) + 1)
