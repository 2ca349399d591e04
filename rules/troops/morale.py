"""The morale test: one event, its retests, and the half and quarter tests that follow losses."""

from dataclasses import dataclass, replace
from datetime import datetime

from rules.bounds import D20, Label, Men, Modifier
from rules.errors import Refusal
from rules.script import Script
from rules.settings import Settings, UnseenUndead
from rules.troops.troop import Event, Faced, Rally, Reaction, Troop

# Plus is harder, as everywhere in DSA 4.1.
MODIFIER = {
    Event.UNSEEN: -4,
    Event.UNDEAD: -4,
    Event.CAVALRY: 0,
    Event.HALF: 0,
    Event.QUARTER: +4,
    Event.SURROUNDED: +4,
    Event.DEMONS: +8,
    Event.OTHER: 0,
}
WORST_MARGIN = {Reaction.HOLDS: 0, Reaction.SURPRISED: 4, Reaction.SHOCKED: 8, Reaction.PANIC: 12}
ACTIONS_LOST = {Reaction.SURPRISED: 1, Reaction.SHOCKED: 2}
PERCENT_DESERTING = {Reaction.PANIC: 10, Reaction.GREAT_PANIC: 25}
RETEST_EASIER = 4
THRESHOLDS = {Event.HALF: 2, Event.QUARTER: 4}


class TooManyLosses(Refusal):
    lost: int
    size: int


@dataclass(frozen=True, slots=True)
class Threat:
    """What the troop tests against, with the GM's extra modifier."""

    event: Event | None = None
    label: Label = ""
    modifier: Modifier = 0
    anew: bool = False
    """The players say that this is a new event, though it looks like an earlier one."""

    @property
    def happens_once(self) -> bool:
        return self.event is not None and (self.event is not Event.OTHER or bool(self.label))


@dataclass(frozen=True, slots=True)
class Roll:
    die: D20
    target: int
    reaction: Reaction
    deserters: Men


@dataclass(frozen=True, slots=True)
class Chain:
    """One test and its retests."""

    threat: Threat
    harder: int
    rolls: tuple[Roll, ...]


@dataclass(frozen=True, slots=True)
class Ordeal:
    """All that one command did to one troop."""

    threat: Threat | None
    morale: int | None
    influences: tuple[Rally, ...]
    start: Men | None
    before: Men
    lost: Men
    chains: tuple[Chain, ...]
    earlier: Faced | None
    """The roll that stands, if the troop had already faced this event."""

    @property
    def possible(self) -> bool:
        return self.size >= 0

    @property
    def rolls(self) -> list[Roll]:
        return [roll for chain in self.chains for roll in chain.rolls]

    @property
    def reaction(self) -> Reaction | None:
        """The worst result, or None if nothing was rolled."""
        return max((roll.reaction for roll in self.rolls), default=None)

    @property
    def deserters(self) -> int:
        return sum(roll.deserters for roll in self.rolls)

    @property
    def actions_lost(self) -> int:
        return sum(ACTIONS_LOST.get(roll.reaction, 0) for roll in self.rolls)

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
) -> tuple[Troop, Ordeal]:
    """Losses first, then the threat, then half strength, then a quarter."""
    if lost > troop.size:
        raise TooManyLosses(lost, troop.size)
    before, morale = troop.size, troop.morale(settings.hero_bonus)
    troop = replace(troop, size=before - lost)
    earlier = _earlier_roll(troop, threat)
    chains = []
    if morale is not None:
        due = next_threat(troop, threat)
        while due and troop.size:
            chain = _test(script, troop.size, morale, due, settings)
            chains.append(chain)
            troop = _after(troop, chain, now)
            due = next_threat(troop)
    influences = troop.influences(settings.hero_bonus)
    return troop, Ordeal(
        threat, morale, influences, troop.start, before, lost, tuple(chains), earlier
    )


def next_threat(troop: Troop, threat: Threat | None = None) -> Threat | None:
    """The threat if the troop has yet to face it, else a line that its losses have crossed."""
    return threat if threat and not _earlier_roll(troop, threat) else _threshold_crossed(troop)


def difficulty(threat: Threat, settings: Settings = Settings()) -> int:
    modifier = MODIFIER[threat.event or Event.OTHER]
    if (
        threat.event in (Event.UNSEEN, Event.UNDEAD)
        and settings.unseen_undead is UnseenUndead.HARDER
    ):
        modifier = -modifier
    return modifier + threat.modifier


def react(script: Script, target: int) -> tuple[int, Reaction]:
    die = script.roll("morale", 20)
    return die, reaction_to(die - target)


def reaction_to(margin: int) -> Reaction:
    return next((r for r, worst in WORST_MARGIN.items() if margin <= worst), Reaction.GREAT_PANIC)


def deserters(size: int, reaction: Reaction) -> int:
    percent = PERCENT_DESERTING.get(reaction)
    return max(1, (size * percent + 50) // 100) if percent else 0


def retest_target(target: int, reaction: Reaction) -> int | None:
    return target + RETEST_EASIER if reaction is Reaction.GREAT_PANIC else None


def _test(script: Script, size: int, morale: int, threat: Threat, settings: Settings) -> Chain:
    harder = difficulty(threat, settings)
    target: int | None = morale - harder
    rolls = []
    while size and target is not None:
        die, reaction = react(script, target)
        rolls.append(Roll(die, target, reaction, deserters(size, reaction)))
        size -= rolls[-1].deserters
        target = retest_target(target, reaction)
    return Chain(threat, harder, tuple(rolls))


def _after(troop: Troop, chain: Chain, now: datetime | None) -> Troop:
    threat, first, faced = chain.threat, chain.rolls[0], troop.faced
    if threat.event and threat.happens_once:
        faced += (Faced(threat.event, threat.label, first.die, first.reaction, now),)
    fled = sum(roll.deserters for roll in chain.rolls)
    return replace(troop, size=troop.size - fled, deserted=troop.deserted + fled, faced=faced)


def _earlier_roll(troop: Troop, threat: Threat | None) -> Faced | None:
    if threat and threat.event and threat.happens_once and not threat.anew:
        return troop.last_faced(threat.event, threat.label)
    return None


def _threshold_crossed(troop: Troop) -> Threat | None:
    for event, divisor in THRESHOLDS.items():
        if troop.start and divisor * troop.size < troop.start and not troop.last_faced(event):
            return Threat(event)
    return None
