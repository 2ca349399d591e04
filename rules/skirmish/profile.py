"""A soldier's profile: the value of each of his stats."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from rules.book import Rulebook, StatRule, limits
from rules.book.standard import known
from rules.bounds import Counted, Within


class Stat(StrEnum):
    """The keys of the standard game's stats, which cards translate."""

    MELEE = "melee"
    SHOOTING = "shooting"
    STRENGTH = "strength"
    DEFENCE = "defence"
    ATTACKS = "attacks"
    WOUNDS = "wounds"
    COURAGE = "courage"
    MOVE = "move"


WORST_SHOT = 6


@dataclass(frozen=True, slots=True)
class Profile(Mapping[str, int]):
    """The value of every stat that a soldier has had under any rulebook, by the stat's key.

    A value can also be read as an attribute, as in `profile.courage`. The rulebook in force says
    which stats count, and what their bounds are.
    """

    stats: dict[str, Annotated[int, Within(limits.STAT), Counted]]
    """Never changed in place."""

    @classmethod
    def starting(cls, book: Rulebook, role: str = "") -> "Profile":
        """Returns a recruit's profile: that of this role, or else of the rulebook's first."""
        return cls({key: stat.start for key, stat in book.stats_of(role).items()})

    def __getitem__(self, stat: str) -> int:
        return self.stats[stat]

    def __iter__(self) -> Iterator[str]:
        return iter(self.stats)

    def __len__(self) -> int:
        return len(self.stats)

    def __hash__(self) -> int:
        return hash(frozenset(self.stats.items()))

    def __getattr__(self, stat: str) -> int:
        # `stats` itself is missing while a copy is being made.
        if stat == "stats" or stat not in self.stats:
            raise AttributeError(stat)
        return self.stats[stat]

    def of(self, stat: StatRule) -> int:
        """Returns the stat's value, or its start if he has never had it."""
        return self.stats.get(stat.key, stat.start)

    @property
    def can_shoot(self) -> bool:
        return self.stats.get(Stat.SHOOTING, WORST_SHOT) <= WORST_SHOT

    def with_values(self, values: Mapping[str, int]) -> "Profile":
        return Profile(self.stats | {str(key): value for key, value in values.items()})

    def fitted(self, book: Rulebook, earlier: Rulebook, role: str = "") -> "Profile":
        """Returns it for another rulebook. A stat that he has had keeps its value."""
        starts = {**Profile.starting(book, role), **Profile.starting(earlier, role)}
        return Profile(starts | self.stats)

    def shifted(self, stat: StatRule, by: int) -> "Profile":
        """Returns it with this much added to one value, as far as the stat's bounds allow."""
        steps = -by if stat.lower_is_better else by
        return self.with_values({stat.key: stat.improved(self.of(stat), steps)})


def name_of(stat: StatRule) -> str:
    """Return the GM's name for a stat, or else a `Stat`."""
    return stat.name or known(stat.key, Stat)


def allowed(stat: StatRule, was: Profile | None) -> range:
    """Return the values that a stat may take, with an old one that a new bound left outside."""
    value = was.of(stat) if was else stat.start
    return range(min(stat.min, value), max(stat.max, value) + 1)
