"""The morale test: one event, its retests, and the half and quarter tests that follow losses."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from datetime import datetime

from rules.book import STANDARD, Band, MoraleRule, Rulebook
from rules.bounds import Face, Label, Men, Modifier
from rules.errors import Refusal
from rules.script import Script
from rules.settings import Settings, UnseenUndead
from rules.troops.troop import Event, Faced, Kind, Rally, Reaction, Troop, term


class TooManyLosses(Refusal):
    lost: int
    size: int


class NoMoraleRules(Refusal):
    """The rulebook has no `[morale]`."""


def rule_of(book: Rulebook) -> MoraleRule:
    if book.morale is None:
        raise NoMoraleRules
    return book.morale


STANDARD_RULE = rule_of(STANDARD)
STANDARD_BANDS = {Reaction[band.id.upper()]: band for band in STANDARD_RULE.bands}


@dataclass(frozen=True, slots=True)
class Threat:
    """What the troop tests against, with the GM's extra modifier."""

    event: Label | None = None
    label: Label = ""
    modifier: Modifier = 0
    anew: bool = False
    """The players say that this is a new event, though it looks like an earlier one."""

    def __post_init__(self) -> None:
        object.__setattr__(self, "event", self.event and term(Event, self.event))

    @property
    def happens_once(self) -> bool:
        return self.event is not None and (self.event != Event.OTHER or bool(self.label))


@dataclass(frozen=True, slots=True)
class MoraleRoll:
    die: Face | None
    """What the dice came to, if there are several. None for a reader who may not know it."""
    target: int
    reaction: Reaction
    deserters: Men
    band: Band | None
    """The band that it fell in, as the rulebook had it then. None if the troop held."""


@dataclass(frozen=True, slots=True)
class MoraleChain:
    """One test and its retests."""

    threat: Threat
    harder: int
    rolls: tuple[MoraleRoll, ...]


@dataclass(frozen=True, slots=True)
class MoraleResult:
    """All that one command did to one troop."""

    threat: Threat | None
    morale: int | None
    influences: tuple[Rally, ...]
    start: Men | None
    before: Men
    lost: Men
    chains: tuple[MoraleChain, ...]
    earlier: Faced | None
    """The roll that stands, if the troop had already faced this event."""
    spared: tuple[Faced, ...] = ()
    """The rolls that stand for the lines that it has only now fallen below."""
    kind: Label = Kind.UNDEAD
    """The troop's kind, which says why it has no morale. Format 1 knew only the undead."""
    secret_morale: bool = False
    """A secret rally has a share in it. Up to format 2, only `influences` tells so."""

    @property
    def possible(self) -> bool:
        return self.size >= 0

    @property
    def rolls(self) -> list[MoraleRoll]:
        return [roll for chain in self.chains for roll in chain.rolls]

    @property
    def bands(self) -> list[Band]:
        """The bands of the rolls that failed."""
        return [roll.band for roll in self.rolls if roll.band]

    @property
    def reaction(self) -> Reaction | None:
        """The worst result, or None if nothing was rolled."""
        return max((roll.reaction for roll in self.rolls), default=None)

    @property
    def deserters(self) -> int:
        return sum(roll.deserters for roll in self.rolls)

    @property
    def actions_lost(self) -> int:
        return sum(band.lose_actions for band in self.bands)

    @property
    def size(self) -> int:
        return self.before - self.lost - self.deserters


def face(
    script: Script,
    troop: Troop,
    threat: Threat | None,
    *,
    lost: int = 0,
    settings: Settings = Settings(),
    now: datetime | None = None,
    book: Rulebook = STANDARD,
) -> tuple[Troop, MoraleResult]:
    """Apply losses, then test for the threat, half strength and a quarter, in that order.

    Return the changed troop and what happened to it.
    """
    if lost > troop.size:
        raise TooManyLosses(lost, troop.size)
    before, troop = troop, replace(troop, size=troop.size - lost)
    morale, earlier = troop.morale(settings.hero_bonus, book=book), _earlier_roll(troop, threat)
    secret_morale, chains = troop.has_secret_morale(settings.hero_bonus, book), []
    if morale is not None:
        due = next_threat(troop, threat, book=book)
        while due and troop.size:
            harder = difficulty(due, settings, book=book)
            rolls = _test(script, troop.size, morale - harder, rule_of(book))
            chains.append(MoraleChain(due, harder, tuple(rolls)))
            troop = _after(troop, chains[-1], now, secret_morale=secret_morale)
            due = next_threat(troop, book=book)
    influences = troop.influences(settings.hero_bonus, book)
    spared = tuple(faced for faced in _spared(before, troop, book) if faced != earlier)
    result = MoraleResult(
        threat, morale, influences, troop.start, before.size, lost, tuple(chains), earlier
    )
    return troop, replace(result, spared=spared, kind=troop.kind, secret_morale=secret_morale)


def next_threat(troop: Troop, threat: Threat | None = None, *, book: Rulebook) -> Threat | None:
    """Return the threat if it is new to the troop, else an untested line that losses crossed."""
    if threat and not _earlier_roll(troop, threat):
        return threat
    return next((Threat(e) for e in lines_crossed(troop, book) if not troop.last_faced(e)), None)


def lines_crossed(troop: Troop, book: Rulebook) -> list[str]:
    """Return the events that its losses bring about by themselves, in the order it meets them."""
    lines = book.morale.below_percent if book.morale else {}
    return sorted((e for e in lines if troop.is_below(lines[e])), key=lambda e: -lines[e])


def difficulty(threat: Threat, settings: Settings = Settings(), *, book: Rulebook) -> int:
    """Return the modifier of a test. Plus is harder, as everywhere in DSA 4.1."""
    event = threat.event or ""
    modifier = rule_of(book).events.get(event, 0)
    if (
        event in (Event.UNSEEN, Event.UNDEAD)
        and settings.unseen_undead is UnseenUndead.HARDER
        and modifier == STANDARD_RULE.events[event]
    ):
        modifier = -modifier
    return modifier + threat.modifier


def reaction_of(band: Band | None) -> Reaction:
    if band is None:
        return Reaction.HOLDS
    if band.desert_percent:
        return Reaction.GREAT_PANIC if band.retest_easier else Reaction.PANIC
    return Reaction.SHOCKED if band.lose_actions > 1 else Reaction.SURPRISED


def deserting(size: int, band: Band | None) -> int:
    """Return how many men desert: the band's share to the nearest man, and at least one."""
    return max(1, (size * band.desert_percent + 50) // 100) if band and band.desert_percent else 0


def _test(script: Script, size: int, target: int, rule: MoraleRule) -> Iterator[MoraleRoll]:
    while size:
        die = rule.dice.roll(script, "morale")
        band = rule.band(die - target)
        fled = deserting(size, band)
        yield MoraleRoll(die, target, reaction_of(band), fled, band)
        if not (band and band.retest_easier):
            return
        size, target = size - fled, target + band.retest_easier


def _after(troop: Troop, chain: MoraleChain, now: datetime | None, *, secret_morale: bool) -> Troop:
    threat, first, faced = chain.threat, chain.rolls[0], troop.faced
    if threat.event and threat.happens_once:
        result = Faced(threat.event, threat.label, first.die, first.reaction, now, first.band)
        faced += (replace(result, secret_morale=secret_morale),)
    fled = sum(roll.deserters for roll in chain.rolls)
    actions = sum(roll.band.lose_actions for roll in chain.rolls if roll.band)
    return replace(
        troop,
        size=troop.size - fled,
        deserted=troop.deserted + fled,
        actions_lost=troop.actions_lost + actions,
        faced=faced,
    )


def _earlier_roll(troop: Troop, threat: Threat | None) -> Faced | None:
    if threat and threat.event and threat.happens_once and not threat.anew:
        return troop.last_faced(threat.event, threat.label)
    return None


def _spared(before: Troop, after: Troop, book: Rulebook) -> Iterator[Faced]:
    behind = lines_crossed(before, book)
    for event in lines_crossed(after, book):
        if after.size and event not in behind and (faced := before.last_faced(event)):
            yield faced
