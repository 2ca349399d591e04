"""Morale tests."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from bot.core import lookup, options
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.core.view import ButtonOutdated, View
from bot.text.book_words import Term
from rules import limits, typed
from rules.book import Rulebook
from rules.errors import Refusal, within
from rules.facts import Fact, Who
from rules.journal import Outcome
from rules.play import morale
from rules.play.morale import MoraleTested, OthersUntested
from rules.troops.morale import Threat, rule_of
from rules.troops.troop import Troop

F = TypeVar("F", bound=Fact)

UNSIZED = 100
"""Men in a quick roll's troop of no given size, so that deserters read as a percentage."""


class LostOfHowMany(Refusal):
    pass


class NothingBefell(Refusal):
    """No losses, and no test either."""


class AlreadyTestedAnew(Refusal):
    player: str


@dataclass(frozen=True, slots=True)
class Trial:
    """What the player says has befallen a troop."""

    event: str | None = None
    label: str | None = None
    modifier: int | None = None
    lost: int | None = None

    @property
    def losses(self) -> int:
        return within("lost", self.lost or 0, limits.TROOP_SIZE)

    def threat(self, book: Rulebook) -> Threat | None:
        """None for casualties alone, which roll only the half and quarter tests."""
        tested = options.given(event=self.event, label=self.label, modifier=self.modifier)
        if self.lost is not None and not tested:
            return None
        rule_of(book)
        label = typed.name(self.label) if self.label else ""
        return Threat(Term.EVENT.read(book, self.event), label, options.modifier(self.modifier))


@dataclass(frozen=True, slots=True)
class Passersby:
    """The troop of a quick roll, as the player describes it."""

    kind: str | None = None
    quality: str | None = None
    size: int | None = None

    def troop(self, book: Rulebook, lost: int = 0) -> Troop:
        """Without a size it has no half or quarter strength."""
        rule = rule_of(book)
        kind = Term.KIND.read(book, self.kind) or rule.default_kind
        troop = Troop(
            "", kind, UNSIZED, Term.QUALITY.read(book, self.quality) or rule.default_quality
        )
        if self.size is not None:
            return replace(troop, size=within("size", self.size, limits.TROOP_SIZE[1:])).deployed()
        if lost:
            raise LostOfHowMany
        return troop


def forces(view: View, who: str) -> list[Who]:
    """One name, or else a list of them. A troop whose warband is named too is named once."""
    try:
        return [view.find(who, lookup.FORCE)]
    except lookup.UnknownName:
        if len(names := typed.items(who)) < 2:
            raise
    named = list(dict.fromkeys(view.find(name, lookup.FORCE) for name in dict.fromkeys(names)))
    if len(named) > 1:
        # Beside others of its troops, a warband's name can only mean its namesake.
        named = [_namesake(view, each, named) for each in named]
    whole = {each.warband for each in named if not each.member}
    return [each for each in dict.fromkeys(named) if not each.member or each.warband not in whole]


async def face(call: Call, who: str, trial: Trial, rolled: str | None, *, secret: bool) -> Outcome:
    async with changing(call, rolled=rolled, secret=secret) as change:
        threat = trial.threat(change.campaign.rulebook)
        put_to_test(change, forces(change, who), threat, trial.losses)
        if threat is None and not change.play.script.thrown and not trial.losses:
            raise NothingBefell
    return change.outcome


def put_to_test(
    change: Change, troops: Iterable[Who], threat: Threat | None, lost: int = 0
) -> None:
    """Either side may enter losses, but a test is the troop's own side's to roll."""
    for who in troops:
        is_own_business = threat or change.secret
        (change.require_owner if is_own_business else change.require_side)(who.warband)
        morale.face(change.play, who, threat, lost)


async def face_anew(call: Call, campaign_id: int, entry: int) -> Outcome:
    """Roll for the troops that this entry found already tested."""
    async with changing(call, campaign_id) as change:
        for fact in await _once(change, "anew", entry, MoraleTested):
            if fact.ordeal.earlier and fact.ordeal.threat:
                who = change.who(fact.who.warband, fact.who.member)
                change.require_owner(who.warband)
                if fact.ordeal.earlier in change.play[who.warband].troop(who.member).faced:
                    morale.face(change.play, who, replace(fact.ordeal.threat, anew=True))
        if not change.play.facts:
            raise ButtonOutdated
    return change.outcome


async def face_too(call: Call, campaign_id: int, entry: int) -> Outcome:
    """Roll for the troops that this entry left out, while their battle lasts."""
    async with changing(call, campaign_id) as change:
        for fact in await _once(change, "others", entry, OthersUntested):
            band = change.warband(fact.who.warband)
            if band.battle and band.battle.id <= entry:
                others = morale.untested(change.play, fact.who, fact.threat)
                put_to_test(change, map(band.who, others), fact.threat)
        if not change.play.facts:
            raise ButtonOutdated
    return change.outcome


async def _once(change: Change, button: str, entry: int, kind: type[F]) -> list[F]:
    """What a button that works once is about. What follows from a secret is one too."""
    if earlier := await change.use_up(f"{button}.{entry}", since=entry):
        raise AlreadyTestedAnew(earlier[0].player.name)
    read = await change.entry(entry)
    change.secret = read.secret
    return [fact for fact in read.facts if isinstance(fact, kind)]


def _namesake(view: View, who: Who, named: Sequence[Who]) -> Who:
    band = view.visibility.campaign().warbands[who.warband]
    twin = next((t for t in band.troops if typed.key(t.name) == typed.key(band.name)), None)
    beside = any(other.warband == band.id and other.member for other in named)
    return band.who(twin) if twin and beside and not who.member else who
