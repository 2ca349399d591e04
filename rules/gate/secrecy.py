"""What a viewer may see of a campaign and its journal.

Whatever is hidden or secret is for GMs and for those who command its warband. Nothing here is
ever saved: a `Sight` hands out copies with the rest left out.
"""

from collections.abc import Iterable
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, partial

from rules.battle import Ending
from rules.campaign import Ask, Campaign
from rules.decision import Player
from rules.errors import Refusal
from rules.facts import NOBODY, Fact, Who
from rules.gate import redaction
from rules.journal import Entry, Outcome, Undone, UndoRequested, Unseen
from rules.play import aftermath, deployment, gifts, league
from rules.play.casualties import Fell
from rules.play.commanders import CommanderNamed, CommanderRelieved
from rules.play.corrections import Corrected, Detail, Removed
from rules.play.decisions import Decided
from rules.play.formations import MoraleTested
from rules.play.muster import RosterImported, WarbandRaised
from rules.play.proposals import ProposalDropped, Proposed
from rules.play.rallies import HeroLeft, Rallied
from rules.play.rounds import DayBegan, RoundBegan
from rules.play.routing import Routed
from rules.play.state import Play
from rules.play.transfer import WarbandImported
from rules.warband import Warband

# All that others learn of a hidden warband: that it is there, whom it fights, and how that ends.
OVERT = (
    WarbandRaised,
    Removed,
    CommanderNamed,
    CommanderRelieved,
    Proposed,
    ProposalDropped,
    Decided,
    Undone,
    UndoRequested,
    deployment.BattleOpened,
    deployment.Meeting,
    deployment.BattleJoined,
    deployment.CarriedOn,
    RoundBegan,
    DayBegan,
    Routed,
    aftermath.Withdrew,
    aftermath.TurnPassed,
    gifts.GiftOffered,
    league.Paired,
    league.ByeGiven,
    league.LeftOut,
    league.Crowned,
)

# They count or list a warband's members, so a single hidden one hides them.
ROLL_CALLS = (deployment.Deployed, RosterImported, WarbandImported)

# Beside a secret, these would only tell the channel that something is afoot.
NO_NEWS = (Unseen, WarbandRaised, deployment.BattleOpened)


def veiled(play: Play) -> tuple[Who, ...]:
    """The hidden ones that a change is about. Its entry keeps them so, even once they are gone."""
    marked: dict[Who, None] = {}
    earlier = (band for band in play.before.values() if band and band.secrets)
    for band in (*earlier, *play.campaign.having("secrets")):
        for fact in play.facts:
            named = [who for who in fact.involved() if who.warband == band.id]
            counted = map(band.who, band.members) if named and isinstance(fact, ROLL_CALLS) else ()
            marked |= {who: None for who in (*named, *counted) if band.hides(who.member)}
    return tuple(marked)


@dataclass(frozen=True)
class Sight:
    """With no player, it is what everybody sees."""

    whole: Campaign
    player: Player | None = None
    gm: bool = False

    @cached_property
    def withheld(self) -> dict[int, Warband]:
        """The warbands that keep something from this viewer, as he sees them."""
        keepers = () if self.gm else self.whole.having("secrets")
        closed = {band.id: band for band in keepers if not self.is_privy(band)}
        seen = {number: redaction.warband(band) for number, band in closed.items()}

        def sees(who: Who) -> bool:
            return not (who.warband in closed and closed[who.warband].hides(who.member))

        for band in self.whole.having("decisions") if closed else ():
            overt = tuple(redaction.decisions(band, sees, self._commands))
            if overt != band.decisions or band.id in seen:
                seen[band.id] = replace(seen.get(band.id, band), decisions=overt)
        return seen

    def is_privy(self, band: Warband | None) -> bool:
        return self.gm or bool(band and self.player and band.obeys(self.player))

    def campaign(self) -> Campaign:
        if not self.withheld:
            return self.whole
        warbands = copy(self.whole.warbands)
        warbands.update(self.withheld)
        return replace(self.whole, warbands=warbands)

    def sees(self, who: Who, entry: Entry | None = None) -> bool:
        """Of a warband itself, this means more than its name."""
        if who.warband in self.withheld:
            keeper = self.whole.warbands[who.warband]
            if keeper.hides(who.member) and not self.is_privy(keeper):
                return False
        if entry is None or not any(who.is_same(each) for each in entry.veiled):
            return True
        band = self.whole.get(who.warband)
        if band is None or self.is_privy(band):
            return self.is_privy(band)
        is_there = not who.member or band.member(who.member) is not None
        return is_there or entry.number <= (band.revealed_at or 0)

    def entry(self, entry: Entry) -> Entry:
        """Dice are not told apart by fact, so they go if anything does."""
        has_secrets = entry.veiled or entry.secret or any(map(_recalls_a_secret, entry.facts))
        if self.gm or not (self.withheld or has_secrets):
            return entry
        facts = tuple(filter(None, (self._fact(fact, entry) for fact in entry.facts)))
        if facts == entry.facts:
            return entry
        return replace(entry, facts=facts or (Unseen(NOBODY),), dice=(), dropped=(), veiled=())

    def asks(self, asks: Iterable[Ask]) -> tuple[Ask, ...]:
        seen = []
        for ask in asks:
            band = self.withheld.get(ask.warband.id, ask.warband)
            same = (each for each in band.decisions if each.id == ask.decision.id)
            seen += [replace(ask, warband=band, decision=each) for each in same]
        return tuple(seen)

    def outcome(self, outcome: Outcome) -> Outcome:
        entry, asks = self.entry(outcome.entry), self.asks(outcome.asks)
        retold = tuple(map(self.entry, outcome.retold))
        if not self.withheld and entry is outcome.entry and retold == outcome.retold:
            return outcome
        return replace(outcome, campaign=self.campaign(), entry=entry, asks=asks, retold=retold)

    def is_betrayed_by(self, refusal: Refusal) -> Warband | None:
        """The warband whose hidden member it names, if it does."""
        fields = (each if isinstance(each, tuple) else (each,) for each in vars(refusal).values())
        named = {text for texts in fields for text in texts if isinstance(text, str)}
        for band in (self.whole.warbands[number] for number in self.withheld):
            if any(m.name in named and not self.sees(band.who(m)) for m in band.members):
                return band
        return None

    def _fact(self, fact: Fact, entry: Entry) -> Fact | None:
        overt = _is_overt(fact)
        if _is_secret(fact, entry) and not overt and not self._is_in_on(fact, entry):
            return None
        sees = partial(self.sees, entry=entry)
        if isinstance(fact, Fell) and fact.by and redaction.names_unseen(fact.by, sees):
            band = self.whole.get(fact.by.warband)
            fact = replace(fact, by=band.who() if band else None)
        if isinstance(fact, Proposed):
            fact = replace(fact, proposal=redaction.request(fact.proposal, sees))
        if isinstance(fact, gifts.GiftOffered):
            fact = redaction.gift(fact, fact.who, sees, self._commands)
        if redaction.names_unseen(fact, sees):
            return None
        if not sees(fact.who):
            return _without_figures(fact) if overt else None
        if isinstance(fact, ROLL_CALLS) and self._misses_one(fact.who.warband, entry):
            return redaction.recounted(fact, sees)
        if isinstance(fact, MoraleTested) and not self._commands(fact.who):
            return redaction.open_test(fact)
        if isinstance(fact, Rallied | HeroLeft) and not self._commands(fact.who):
            return redaction.open_rally(fact)
        return fact

    def _commands(self, who: Who) -> bool:
        return self.is_privy(self.whole.get(who.warband))

    def _is_in_on(self, fact: Fact, entry: Entry) -> bool:
        made_it = self.player is not None and self.player.id == entry.player.id
        return made_it or self._commands(fact.who)

    def _misses_one(self, warband_id: int, entry: Entry) -> bool:
        band = self.whole.warbands[warband_id] if warband_id in self.withheld else None
        members = (*entry.veiled, *(map(band.who, band.members) if band else ()))
        return not all(self.sees(who, entry) for who in members if who.warband == warband_id)


def is_news(entry: Entry) -> bool:
    return not all(isinstance(fact, NO_NEWS) for fact in entry.facts)


def _is_overt(fact: Fact) -> bool:
    retitled = isinstance(fact, Corrected) and fact.detail in (Detail.NAME, Detail.OWNER)
    return (retitled or isinstance(fact, OVERT)) and not fact.who.member


def _is_secret(fact: Fact, entry: Entry) -> bool:
    return entry.secret or (isinstance(fact, HeroLeft) and fact.secret)


def _recalls_a_secret(fact: Fact) -> bool:
    """It does so for good, although troops forget their secret rolls with the day."""
    match fact:
        case MoraleTested(ordeal=ordeal):
            rolls = (ordeal.earlier, *ordeal.spared, *ordeal.influences)
            return any(each and each.secret for each in rolls)
        case HeroLeft(secret=True):
            return True
        case Rallied() | HeroLeft():
            return fact.seeming is not None
    return False


def _without_figures(fact: Fact) -> Fact | None:
    """Of one that has fought to the end, they are all that there is to tell."""
    if not isinstance(fact, aftermath.Withdrew):
        return fact
    bare = replace(fact, fielded=0, losses=0, takedowns=0)
    return None if fact.ending is Ending.FOUGHT else bare
