"""The injury table's rows, and the marks that they leave on a soldier."""

from dataclasses import dataclass, field
from enum import StrEnum

from rules.bounds import Games
from rules.skirmish.links import Link
from rules.skirmish.profile import Stat


class Injury(StrEnum):
    """In the order of the d20."""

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

PROFILE_CHANGES = {
    Injury.LEG: {Stat.MOVE: -2},
    Injury.CHEST: {Stat.DEFENCE: -1},
    Injury.EYE: {Stat.SHOOTING: +1},
    Injury.WEAKENED: {Stat.STRENGTH: -1},
    Injury.HAND: {Stat.MELEE: -1, Stat.SHOOTING: +1},
    Injury.HATRED: {Stat.COURAGE: +1},
    Injury.HARDENED: {Stat.COURAGE: +1},
    Injury.SHAKEN_MIND: {Stat.COURAGE: -1},
}
LEFT_HANDED = {Stat.MELEE: -2}

RIGHT, LEFT = "right", "left"
EVERYONE = "everyone"


@dataclass(frozen=True, slots=True)
class Wound:
    injury: Injury
    detail: str = ""
    """The arm lost, the captor's name, or whom he hates: everyone, a warband or `Warband/Name`."""
    turns: Games = 0
    """How many more campaign turns a blood poisoning can kill in."""
    link: Link | None = field(default=None, compare=False)
    """Who `detail` is, for a capture or a hatred."""

    @property
    def possible(self) -> bool:
        return not self.is_amputation or self.detail in (LEFT, RIGHT)

    @property
    def is_amputation(self) -> bool:
        return self.injury is Injury.ARM and bool(self.detail)

    @property
    def hates_everyone(self) -> bool:
        return self.injury is Injury.HATRED and self.detail == EVERYONE and self.link is None

    @property
    def names_enemy(self) -> bool:
        """Whether `detail` is the name of a captor or of someone hated."""
        named = self.injury in (Injury.CAPTURED, Injury.HATRED) and bool(self.detail)
        return named and not self.hates_everyone

    @property
    def profile_changes(self) -> dict[Stat, int]:
        if self.injury is Injury.ARM and self.detail == RIGHT:
            return LEFT_HANDED
        return PROFILE_CHANGES.get(self.injury, {})
