"""A soldier's numbers, and how far each may go."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Annotated

from rules.bounds import Within


class Stat(StrEnum):
    MELEE = "melee"
    SHOOTING = "shooting"
    STRENGTH = "strength"
    DEFENCE = "defence"
    ATTACKS = "attacks"
    WOUNDS = "wounds"
    COURAGE = "courage"
    MOVE = "move"


# The maximum profile is 5/2+ 5 5 1 5 6. The bounds of 99 are ours.
BOUNDS = {
    Stat.MELEE: range(5 + 1),
    Stat.SHOOTING: range(2, 99 + 1),
    Stat.STRENGTH: range(5 + 1),
    Stat.DEFENCE: range(5 + 1),
    Stat.ATTACKS: range(1 + 1),
    Stat.WOUNDS: range(5 + 1),
    Stat.COURAGE: range(6 + 1),
    Stat.MOVE: range(-99, 99 + 1),
}
WORST_SHOT = 6


@dataclass(frozen=True, slots=True)
class Profile:
    melee: Annotated[int, Within(BOUNDS[Stat.MELEE])] = 3
    shooting: Annotated[int, Within(BOUNDS[Stat.SHOOTING])] = 4
    """A number to roll, so lower is better."""
    strength: Annotated[int, Within(BOUNDS[Stat.STRENGTH])] = 3
    defence: Annotated[int, Within(BOUNDS[Stat.DEFENCE])] = 3
    attacks: Annotated[int, Within(BOUNDS[Stat.ATTACKS])] = 1
    wounds: Annotated[int, Within(BOUNDS[Stat.WOUNDS])] = 1
    courage: Annotated[int, Within(BOUNDS[Stat.COURAGE])] = 3
    move: Annotated[int, Within(BOUNDS[Stat.MOVE])] = 0
    """A change in cm: the rules give no movement of their own."""

    def __getitem__(self, stat: Stat) -> int:
        value: int = getattr(self, stat)
        return value

    @property
    def can_shoot(self) -> bool:
        return self.shooting <= WORST_SHOT

    def shifted(self, stat: Stat, by: int) -> "Profile":
        """One value moved, as far as its bounds allow."""
        bounds = BOUNDS[stat]
        return replace(self, **{stat.value: max(bounds[0], min(self[stat] + by, bounds[-1]))})

    def can_improve(self, stat: Stat) -> bool:
        return self[stat] + improvement(stat) in BOUNDS[stat]


def improvement(stat: Stat) -> int:
    return -1 if stat is Stat.SHOOTING else +1
