"""A counted troop in a mass battle, and what it remembers until that battle ends."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from datetime import datetime
from enum import IntEnum, StrEnum
from typing import TypeVar

from rules import typed
from rules.book import Band, Rulebook
from rules.bounds import Count, Face, Label, Men, Modifier, Name, RunningCount
from rules.decision import Player
from rules.settings import HeroBonus
from rules.troops.talent import Verdict

Standard = TypeVar("Standard", bound=StrEnum)

FAILURE_COSTS = 2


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
    """A morale result, from best to worst. A GM's own band counts as the one with its effects."""

    HOLDS = 0
    SURPRISED = 1
    SHOCKED = 2
    PANIC = 3
    GREAT_PANIC = 4


def term(standard: type[Standard], key: str) -> Standard | str:
    """Return the standard's enum member for a rulebook's key, or else the key itself."""
    try:
        return key if isinstance(key, standard) else standard(key)
    except ValueError:
        return key


def botch_costs(morale: int) -> int:
    """Return the morale that a botch costs: half, rounded down, and no less than a failure."""
    return max(FAILURE_COSTS, morale // 2)


@dataclass(frozen=True, slots=True)
class Faced:
    """An event that the troop has tested against."""

    event: Label
    label: Label
    die: Face | None
    """None for a reader who may not know it."""
    reaction: Reaction
    at: datetime | None = None
    band: Band | None = None
    """The band that the roll fell in, as the rulebook had it then."""
    secret: bool = False
    secret_morale: bool = False
    """A secret rally had changed the morale, which the die and the result together would tell."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "event", term(Event, self.event))

    def redacted(self) -> "Faced":
        """Return it as outsiders see it, without a die that would give a secret rally away."""
        return replace(self, die=None, secret_morale=False) if self.secret_morale else self


@dataclass(frozen=True, slots=True)
class Rally:
    """One hero's one attempt, and what it did to morale."""

    hero: Name
    verdict: Verdict
    change: int
    """0 for a penalty that lapsed when its troop merged with a larger one."""
    present: bool = True
    player: Player | None = None
    """Whose hero it is."""
    secret: bool = False

    @property
    def counts(self) -> bool:
        """Whether it still changes morale. A bonus leaves with the hero; a penalty stays."""
        return self.present if self.verdict is Verdict.SUCCESS else bool(self.change)

    def is_by(self, player: Player) -> bool:
        return self.player is not None and self.player.id == player.id


@dataclass(frozen=True, slots=True)
class Troop:
    """A body of men. In a battle, `mustered + reinforced` is `fallen + deserted + size`."""

    name: Name
    kind: Label
    size: Men
    quality: Label = Quality.REGULAR
    id: Count = 0
    start: Men | None = None
    """The size when the day's fighting began, and the reinforcements since.

    Without one, there is no half or quarter to fall below.
    """
    deserted: RunningCount = 0
    faced: tuple[Faced, ...] = ()
    rallies: tuple[Rally, ...] = ()
    reinforced: RunningCount = 0
    earlier_losses: RunningCount = 0
    """The fallen and the deserters of the battle's earlier days."""
    actions_lost: RunningCount = 0
    """The lost actions that no round has paid off yet."""
    own_morale: Modifier | None = None
    """A morale set by hand, in place of what its kind and quality give."""
    hidden: bool = False

    def __post_init__(self) -> None:
        object.__setattr__(self, "kind", term(Kind, self.kind))
        object.__setattr__(self, "quality", term(Quality, self.quality))
        if self.start is not None and self.deserted > self.losses:
            # Men who are in the ranks have not deserted, whatever an older release stored.
            object.__setattr__(self, "deserted", max(0, self.losses))

    @property
    def losses(self) -> int:
        """The fallen and the deserters of the whole battle."""
        return 0 if self.start is None else self.earlier_losses + self.start - self.size

    @property
    def fallen(self) -> int:
        return self.losses - self.deserted

    @property
    def mustered(self) -> int:
        """The size when the battle began."""
        return self.size + self.losses - self.reinforced

    @property
    def possible(self) -> bool:
        if self.start is None:
            return True
        return self.size <= self.start and self.mustered >= 0

    def settled(self) -> "Troop":
        """Return the troop with its other figures adjusted to add up to its size.

        Men too many were not fallen after all, or else had not deserted, or else were always there.
        """
        if self.start is None:
            return self.rested() if self.id else self
        extra = max(0, self.size - self.start)
        troop = replace(
            self, start=self.start + extra, earlier_losses=max(0, self.earlier_losses - extra)
        )
        return replace(
            troop,
            deserted=max(0, troop.deserted),
            reinforced=max(0, min(troop.reinforced, troop.size + troop.losses)),
            actions_lost=max(0, troop.actions_lost),
        )

    def is_below(self, percent: int) -> bool:
        return 100 * self.size < percent * (self.start or 0)

    def under(self, book: Rulebook) -> "Troop":
        """Return the troop with the default for a kind or a quality that the rulebook lacks."""
        rule = book.morale
        if rule is None or (self.kind in rule.kinds and self.quality in rule.qualities):
            return self
        kind = self.kind if self.kind in rule.kinds else rule.default_kind
        quality = self.quality if self.quality in rule.qualities else rule.default_quality
        return replace(self, kind=kind, quality=quality)

    def usual_morale(self, book: Rulebook) -> int | None:
        """Return what its kind and quality give, or None if it never tests, like the undead."""
        rule, troop = book.morale, self.under(book)
        if rule is None or (of_kind := rule.kinds[troop.kind]) is None:
            return None
        return of_kind + rule.qualities[troop.quality]

    def unrallied_morale(self, book: Rulebook) -> int | None:
        usual = self.usual_morale(book)
        return usual if usual is None or self.own_morale is None else self.own_morale

    def morale(self, hero_bonus: HeroBonus = HeroBonus.STACK, *, book: Rulebook) -> int | None:
        if (base := self.unrallied_morale(book)) is None:
            return None
        return base + sum(rally.change for rally in self.influences(hero_bonus, book))

    def influences(self, hero_bonus: HeroBonus, book: Rulebook) -> tuple[Rally, ...]:
        """Return the rallies that move morale now. A botch halves what those before it leave."""
        base = self.unrallied_morale(book) or 0
        counting: list[Rally] = []
        for rally in (each for each in self.rallies if each.counts):
            if rally.verdict is Verdict.BOTCH:
                morale = base + sum(each.change for each in _effective(counting, hero_bonus))
                counting.append(replace(rally, change=-botch_costs(morale)))
            else:
                counting.append(rally)
        return _effective(counting, hero_bonus)

    def last_faced(self, event: str, label: str = "") -> Faced | None:
        for faced in reversed(self.faced):
            if faced.event == event and typed.key(faced.label) == typed.key(label):
                return faced
        return None

    def rally_by(self, hero: str) -> Rally | None:
        """Return this hero's rally. Among namesakes, it is the first who is still present."""
        named = (rally for rally in self.rallies if typed.key(rally.hero) == typed.key(hero))
        return max(named, key=lambda rally: rally.present, default=None)

    def redacted(self, book: Rulebook) -> "Troop":
        """Return the troop without its secret tests and rallies, or figures that tell of them."""
        troop = replace(self, faced=tuple(f.redacted() for f in self.faced if not f.secret))
        if not any(rally.secret for rally in self.rallies):
            return troop
        troop = replace(troop, rallies=())
        for rally in (each for each in self.rallies if not each.secret):
            halved = rally.verdict is Verdict.BOTCH and rally.counts
            change = -botch_costs(troop.morale(book=book) or 0) if halved else rally.change
            troop = replace(troop, rallies=(*troop.rallies, replace(rally, change=change)))
        return troop

    def has_secret_morale(self, hero_bonus: HeroBonus, book: Rulebook) -> bool:
        """Whether a secret rally has a share in its morale."""
        if not any(rally.secret for rally in self.rallies):
            return False
        return self.influences(hero_bonus, book) != self.redacted(book).influences(hero_bonus, book)

    def deployed(self) -> "Troop":
        return replace(self, start=self.size)

    def after_night(self) -> "Troop":
        """Return the troop on a new day of the battle. Its losses and rallies carry over."""
        troop = replace(self, faced=(), actions_lost=0)
        if troop.start is None:
            return troop
        return replace(troop, start=troop.size, earlier_losses=troop.losses)

    def rested(self) -> "Troop":
        """Return the troop after the battle, of which only the number of survivors is kept."""
        troop = replace(self, start=None, deserted=0, reinforced=0, earlier_losses=0)
        return replace(troop, faced=(), rallies=(), actions_lost=0)


def _effective(rallies: Sequence[Rally], hero_bonus: HeroBonus) -> tuple[Rally, ...]:
    if hero_bonus is HeroBonus.BEST and rallies:
        best = max(rallies, key=lambda rally: rally.change)
        return tuple(rally for rally in rallies if rally.change < 0 or rally is best)
    return tuple(rallies)
