"""What a viewer may see of a campaign and its journal.

Whatever is hidden or secret is for GMs and for those who command its warband. Nothing here is
ever saved: a `Visibility` hands out copies with the rest left out.
"""

from collections.abc import Iterable, Iterator
from copy import copy
from dataclasses import dataclass, replace
from functools import cached_property, partial

from rules.campaign import Ask, Campaign
from rules.checks import attackers, redaction
from rules.decision import Player
from rules.errors import Refusal
from rules.facts import NOBODY, Fact, Who
from rules.journal import Entry, Outcome, Undone, UndoRequested, Unseen
from rules.play import aftermath, deployment, holdings, league, market, moves, turns
from rules.play.casualties import Fell, Injured
from rules.play.consent import ProposalDropped, Proposed
from rules.play.corrections import Corrected, Detail, Removed
from rules.play.decisions import Decided
from rules.play.fights import Wounded
from rules.play.leaders import CommanderNamed, CommanderRelieved
from rules.play.morale import DayBegan, MoraleTested, RoundBegan
from rules.play.muster import RosterImported, WarbandRaised
from rules.play.rallies import HeroLeft, Rallied
from rules.play.routing import Routed
from rules.play.state import Play
from rules.play.transfer import WarbandImported
from rules.play.troops import TroopsMerged
from rules.record import Ending
from rules.script import Die
from rules.undo.falls import FallTakenBack
from rules.warband import Warband

# All that others learn of a hidden warband: that it is there, whom it fights, how that ends, and
# which holdings it has, since they are there to be fought for.
PUBLIC_FACTS = (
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
    moves.MapLaid,
    turns.PlayedByPost,
    turns.FirstTurnSettled,
    turns.TurnEnded,
    turns.StoryTold,
    aftermath.Withdrew,
    aftermath.TurnPassed,
    holdings.Staked,
    holdings.HoldingTaken,
    holdings.HoldingLost,
    market.GiftOffered,
    league.Paired,
    league.ByeGiven,
    league.LeftOut,
    league.Readmitted,
    league.Crowned,
)

# They count or list a warband's members, so a single hidden one hides them.
HEADCOUNTS = (deployment.Deployed, RosterImported, WarbandImported)

# Beside a secret, these would only tell the channel that something is afoot.
UNANNOUNCED = (Unseen, WarbandRaised, deployment.BattleOpened)


def hidden_subjects(play: Play) -> tuple[Who, ...]:
    """Return the hidden warbands and members that a change is about.

    Its entry stores them, so that they stay hidden even after they are removed.
    """
    marked: dict[Who, None] = {}
    earlier = (band for band in play.before.values() if band and band.secrets)
    for band in (*earlier, *play.campaign.having("secrets")):
        for fact in play.facts:
            named = [who for who in fact.involved() if who.warband == band.id]
            counted = map(band.who, band.members) if named and isinstance(fact, HEADCOUNTS) else ()
            marked |= {who: None for who in (*named, *counted) if band.hides(who.member)}
    return tuple(marked | dict.fromkeys(_hidden_attackers(play)))


def public_dice(entry: Entry) -> tuple[Die, ...]:
    """Return the dice that everybody could see when the entry was made."""
    return Visibility(Campaign()).entry(entry).dice


def _hidden_attackers(play: Play) -> Iterator[Who]:
    """Yield the hidden warbands behind the injuries that this change resumes.

    No fact names them.
    """
    rolled = {fact.who.warband for fact in play.facts if isinstance(fact, Injured | Decided)}
    for was in filter(None, play.before.values()):
        now = play.campaign.get(was.id)
        postponed = bool(was.battle and was.battle.postponed and now and not now.battle)
        for blow in attackers.open_blows(was) if was.id in rolled or postponed else ():
            band = play.campaign.get(blow.attacker_link.warband) if blow.attacker_link else None
            if band and band.hidden:
                yield band.who()


@dataclass(frozen=True)
class Visibility:
    """One viewer's filter on a campaign. With no player, it shows what everybody sees."""

    whole: Campaign
    player: Player | None = None
    gm: bool = False

    @cached_property
    def withheld(self) -> dict[int, Warband]:
        """The redacted copy, by id, of each warband that hides something from this viewer."""
        with_secrets = () if self.gm else self.whole.having("secrets")
        closed = {band.id: band for band in with_secrets if not self.sees_secrets_of(band)}
        seen = {number: redaction.warband(b, self.whole.rulebook) for number, b in closed.items()}

        def sees(who: Who) -> bool:
            return not (who.warband in closed and closed[who.warband].hides(who.member))

        for band in self.whole.having("decisions") if closed else ():
            public = tuple(redaction.decisions(band, sees, self._commands))
            if public != band.decisions or band.id in seen:
                seen[band.id] = replace(seen.get(band.id, band), decisions=public)
        for band in self.whole.having("battle") if any(b.hidden for b in closed.values()) else ():
            known = seen.get(band.id, band)
            if (less := redaction.postponed(known, sees)) is not known:
                seen[band.id] = less
        return seen

    def sees_secrets_of(self, band: Warband | None) -> bool:
        """Whether the viewer may see the warband's secrets, as its commander or a GM."""
        return self.gm or bool(band and self.player and band.obeys(self.player))

    def campaign(self) -> Campaign:
        if not self.withheld:
            return self.whole
        warbands = copy(self.whole.warbands)
        warbands.update(self.withheld)
        return replace(self.whole, warbands=warbands)

    def sees(self, who: Who, entry: Entry | None = None) -> bool:
        """Whether the viewer may see this member, or more of this warband than its name.

        With an entry, whoever was hidden then and is gone now stays hidden until his warband is
        revealed.
        """
        if who.warband in self.withheld:
            original = self.whole.warbands[who.warband]
            if original.hides(who.member) and not self.sees_secrets_of(original):
                return False
        if entry is None or not any(who.is_same(each) for each in entry.veiled):
            return True
        band = self.whole.get(who.warband)
        if band is None or self.sees_secrets_of(band):
            return self.sees_secrets_of(band)
        is_there = not who.member or band.member(who.member) is not None
        return is_there or entry.number <= (band.revealed_at or 0)

    def entry(self, entry: Entry) -> Entry:
        """Return the entry without the facts that the viewer may not see, or their dice."""
        has_secrets = entry.veiled or entry.secret or any(map(_depends_on_secret, entry.facts))
        if self.gm or not (self.withheld or has_secrets):
            return entry
        shown = [self._fact(fact, entry) for fact in entry.facts]
        thrown = entry.dice
        if self._has_hidden_attacker(entry):
            shown = [fact and _without_attacker(fact) for fact in shown]
            thrown = tuple(die for die in thrown if die.key != attackers.MACE)
        facts = tuple(filter(None, shown))
        if (facts, thrown) == (entry.facts, entry.dice):
            return entry
        dice = redaction.dice(thrown, list(zip(entry.facts, shown, strict=True)))
        return replace(entry, facts=facts or (Unseen(NOBODY),), dice=dice, dropped=(), veiled=())

    def asks(self, asks: Iterable[Ask]) -> tuple[Ask, ...]:
        """Return those of the open questions that the viewer may see, redacted."""
        seen = []
        for ask in asks:
            band = self.withheld.get(ask.warband.id, ask.warband)
            for each in band.decisions:
                if each.id == ask.decision.id and each.question:
                    seen.append(replace(ask, warband=band, decision=each, question=each.question))
        return tuple(seen)

    def outcome(self, outcome: Outcome) -> Outcome:
        entry, *following = map(self.entry, outcome.entries)
        return replace(
            outcome,
            campaign=self.campaign(),
            entry=entry,
            following=tuple(following),
            asks=self.asks(outcome.asks),
            retold=tuple(map(self.entry, outcome.retold)),
        )

    def secret_named_in(self, refusal: Refusal) -> Warband | None:
        """Return the warband whose hidden member this refusal names, if it names one."""
        fields = (each if isinstance(each, tuple) else (each,) for each in vars(refusal).values())
        named = {text for texts in fields for text in texts if isinstance(text, str)}
        for band in (self.whole.warbands[number] for number in self.withheld):
            if any(m.name in named and not self.sees(band.who(m)) for m in band.members):
                return band
        return None

    def _fact(self, fact: Fact, entry: Entry) -> Fact | None:
        """Return the fact as the viewer may see it, or None if he may not see it at all."""
        public = _is_public(fact)
        if _is_secret(fact, entry) and not public and not self._shares_secret(fact, entry):
            return None
        sees = partial(self.sees, entry=entry)
        if isinstance(fact, Fell | Wounded) and fact.by and redaction.names_hidden(fact.by, sees):
            band = self.whole.get(fact.by.warband)
            fact = replace(fact, by=band.who() if band else None)
        if isinstance(fact, Proposed):
            fact = replace(fact, proposal=redaction.request(fact.proposal, sees))
        if isinstance(fact, market.GiftOffered):
            fact = redaction.gift(fact, fact.who, sees, self._commands)
        if redaction.names_hidden(fact, sees):
            return None
        if not sees(fact.who):
            return _without_figures(fact) if public else None
        if isinstance(fact, HEADCOUNTS) and self._has_hidden_member(fact.who.warband, entry):
            return redaction.public_deployment(fact, sees)
        if isinstance(fact, MoraleTested) and not self._commands(fact.who):
            return redaction.public_test(fact)
        if isinstance(fact, Rallied | HeroLeft) and not self._commands(fact.who):
            return redaction.public_rally(fact)
        if isinstance(fact, TroopsMerged) and not self._commands(fact.who):
            return redaction.public_merge(fact)
        return fact

    def _has_hidden_attacker(self, entry: Entry) -> bool:
        """Whether an injury roll in this entry may be for the blow of somebody he cannot see."""
        named = (fact.by for fact in entry.facts if isinstance(fact, Fell) and fact.by)
        warbands = (who for who in entry.veiled if not who.member)
        return not all(self.sees(who, entry) for who in (*named, *warbands))

    def _commands(self, who: Who) -> bool:
        return self.sees_secrets_of(self.whole.get(who.warband))

    def _shares_secret(self, fact: Fact, entry: Entry) -> bool:
        made_it = self.player is not None and self.player.id == entry.player.id
        return made_it or self._commands(fact.who)

    def _has_hidden_member(self, warband_id: int, entry: Entry) -> bool:
        band = self.whole.warbands[warband_id] if warband_id in self.withheld else None
        members = (*entry.veiled, *(map(band.who, band.members) if band else ()))
        return not all(self.sees(who, entry) for who in members if who.warband == warband_id)


def is_worth_posting(entry: Entry) -> bool:
    """Whether the redacted entry still has something worth posting in the channel."""
    return not all(isinstance(fact, UNANNOUNCED) for fact in entry.facts)


def _is_public(fact: Fact) -> bool:
    retitled = isinstance(fact, Corrected) and fact.detail in (Detail.NAME, Detail.OWNER)
    return (retitled or isinstance(fact, PUBLIC_FACTS)) and not fact.who.member


def _is_secret(fact: Fact, entry: Entry) -> bool:
    return entry.secret or (isinstance(fact, HeroLeft) and fact.secret)


def _without_attacker(fact: Fact) -> Fact | None:
    match fact:
        case Injured():
            return attackers.injury(fact)
        case Decided(question=attackers.MACE):
            return None
        case FallTakenBack():
            return replace(fact, dice=())
    return fact


def _depends_on_secret(fact: Fact) -> bool:
    """Whether the fact rests on a secret roll or rally.

    That stays so for good, although troops forget their secret rolls with the battle.
    """
    match fact:
        case MoraleTested(ordeal=ordeal):
            rolls = filter(None, (ordeal.earlier, *ordeal.spared))
            recalls = any(each.secret or each.secret_morale for each in rolls)
            return recalls or redaction.has_secret_morale(ordeal)
        case HeroLeft(secret=True):
            return True
        case Rallied() | HeroLeft() | TroopsMerged():
            return fact.seeming is not None
    return False


def _without_figures(fact: Fact) -> Fact | None:
    """Return a hidden warband's public fact without its numbers, or None if that is all it has."""
    if not isinstance(fact, aftermath.Withdrew):
        return fact
    bare = replace(fact, fielded=0, losses=0, takedowns=0)
    return None if fact.ending is Ending.FOUGHT else bare
