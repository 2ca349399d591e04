"""A counted troop in a mass battle, and what it remembers until that battle ends."""

from dataclasses import dataclass, replace
from datetime import datetime
from enum import IntEnum, StrEnum

from rules import typed
from rules.bounds import D20, Count, Label, Men, Name
from rules.settings import HeroBonus
from rules.troops.talent import Verdict


class Kind(StrEnum):
    MILITIA = "militia"
    SOLDIERS = "soldiers"
    MERCENARIES = "mercenaries"
    FANATICS = "fanatics"
    UNDEAD = "undead"


class Quality(StrEnum):
    GREEN = "green"
    REGULAR = "regular"
    VETERAN = "veteran"


class Event(StrEnum):
    UNSEEN = "unseen"
    UNDEAD = "undead"
    CAVALRY = "cavalry"
    HALF = "half"
    QUARTER = "quarter"
    SURROUNDED = "surrounded"
    DEMONS = "demons"
    OTHER = "other"


class Reaction(IntEnum):
    """From best to worst."""

    HOLDS = 0
    SURPRISED = 1
    SHOCKED = 2
    PANIC = 3
    GREAT_PANIC = 4


MORALE = {Kind.MILITIA: 4, Kind.SOLDIERS: 8, Kind.MERCENARIES: 12, Kind.FANATICS: 16}
QUALITY = {Quality.GREEN: -4, Quality.REGULAR: 0, Quality.VETERAN: +4}


@dataclass(frozen=True, slots=True)
class Faced:
    """An event that the troop has tested against."""

    event: Event
    label: Label
    die: D20
    reaction: Reaction
    at: datetime | None = None


@dataclass(frozen=True, slots=True)
class Rally:
    """One hero's one attempt, and what it does to morale."""

    hero: Name
    verdict: Verdict
    change: int
    present: bool = True

    @property
    def counts(self) -> bool:
        """A bonus leaves with the hero; a penalty stays."""
        return self.present or self.verdict is not Verdict.SUCCESS


@dataclass(frozen=True, slots=True)
class Troop:
    name: Name
    kind: Kind
    size: Men
    quality: Quality = Quality.REGULAR
    id: Count = 0
    start: Men | None = None
    """The size when the battle began. Without one, there is no half or quarter to fall below."""
    deserted: Count = 0
    faced: tuple[Faced, ...] = ()
    rallies: tuple[Rally, ...] = ()

    @property
    def possible(self) -> bool:
        return self.start is None or self.size <= self.start

    @property
    def base_morale(self) -> int | None:
        """None for the undead, who never test."""
        return None if self.kind is Kind.UNDEAD else MORALE[self.kind] + QUALITY[self.quality]

    def morale(self, hero_bonus: HeroBonus = HeroBonus.STACK) -> int | None:
        if self.base_morale is None:
            return None
        return self.base_morale + sum(rally.change for rally in self.influences(hero_bonus))

    def influences(self, hero_bonus: HeroBonus) -> tuple[Rally, ...]:
        """The rallies that move morale now."""
        counting = [rally for rally in self.rallies if rally.counts]
        if hero_bonus is HeroBonus.BEST and counting:
            best = max(counting, key=lambda rally: rally.change)
            return tuple(rally for rally in counting if rally.change < 0 or rally is best)
        return tuple(counting)

    def last_faced(self, event: Event, label: str = "") -> Faced | None:
        for faced in reversed(self.faced):
            if faced.event is event and typed.key(faced.label) == typed.key(label):
                return faced
        return None

    def rally_by(self, hero: str) -> Rally | None:
        return next((r for r in self.rallies if typed.key(r.hero) == typed.key(hero)), None)

    def deployed(self) -> "Troop":
        return replace(self, start=self.size)

    def rested(self) -> "Troop":
        """After the battle only the survivors are remembered."""
        return replace(self, start=None, deserted=0, faced=(), rallies=())
