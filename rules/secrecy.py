"""What a viewer may see of a campaign and its journal.

Whatever is hidden or secret is for GMs and for those who command its warband. Nothing here is
ever saved: a `Sight` hands out copies with the rest left out.
"""

from collections.abc import Iterable, Iterator, Mapping
from copy import copy
from dataclasses import dataclass, is_dataclass, replace
from functools import cached_property

from rules.battle import Battle, Game
from rules.campaign import Ask, Campaign
from rules.decision import Decision, Player
from rules.errors import Refusal
from rules.facts import NOBODY, Fact, Who
from rules.journal import Entry, Outcome, Undone, UndoRequested, Unseen
from rules.play import aftermath, deployment, gifts, league
from rules.play.casualties import Fell
from rules.play.commanders import CommanderNamed, CommanderRelieved
from rules.play.corrections import Removed
from rules.play.decisions import Decided
from rules.play.formations import MoraleTested
from rules.play.muster import RosterImported, WarbandRaised
from rules.play.proposals import ProposalDropped, Proposed
from rules.play.rounds import DayBegan, RoundBegan
from rules.play.routing import Routed
from rules.play.state import Play
from rules.play.transfer import WarbandImported
from rules.troops.troop import Troop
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
        seen = {number: _as_others_see(band) for number, band in closed.items()}
        for band in self.whole.having("decisions") if closed else ():
            overt = tuple(each for each in band.decisions if _is_overt(each, band.id, closed))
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
        if entry is None or not any(_same(who, each) for each in entry.veiled):
            return True
        band = self.whole.get(who.warband)
        if band is None or self.is_privy(band):
            return self.is_privy(band)
        is_there = not who.member or band.member(who.member) is not None
        return is_there or entry.number <= (band.revealed_at or 0)

    def entry(self, entry: Entry) -> Entry:
        """Dice are not told apart by fact, so they go if anything does."""
        if self.gm or not (self.withheld or entry.veiled or entry.secret):
            return entry
        facts = tuple(filter(None, (self._fact(fact, entry) for fact in entry.facts)))
        if facts == entry.facts:
            return entry
        return replace(entry, facts=facts or (Unseen(NOBODY),), dice=(), dropped=(), veiled=())

    def asks(self, asks: Iterable[Ask]) -> tuple[Ask, ...]:
        seen = []
        for ask in asks:
            band = self.withheld.get(ask.warband.id, ask.warband)
            if ask.decision in band.decisions:
                seen.append(replace(ask, warband=band))
        return tuple(seen)

    def outcome(self, outcome: Outcome) -> Outcome:
        entry, asks = self.entry(outcome.entry), self.asks(outcome.asks)
        return replace(outcome, campaign=self.campaign(), entry=entry, asks=asks)

    def is_betrayed_by(self, refusal: Refusal) -> Warband | None:
        """The warband whose hidden member it names, if it does."""
        fields = (each if isinstance(each, tuple) else (each,) for each in vars(refusal).values())
        named = {text for texts in fields for text in texts if isinstance(text, str)}
        for band in (self.whole.warbands[number] for number in self.withheld):
            if any(m.name in named and not self.sees(band.who(m)) for m in band.members):
                return band
        return None

    def _fact(self, fact: Fact, entry: Entry) -> Fact | None:
        overt = isinstance(fact, OVERT) and not fact.who.member
        if entry.secret and not overt and not self._is_in_on(fact, entry):
            return None
        if isinstance(fact, Fell) and fact.by and not self._may_name(fact.by, entry):
            band = self.whole.get(fact.by.warband)
            fact = replace(fact, by=band.who() if band else None)
        if not all(self._may_name(who, entry) for who in _named_in(fact)):
            return None
        if not self.sees(fact.who, entry):
            return _without_figures(fact) if overt else None
        if isinstance(fact, ROLL_CALLS) and self._misses_one(fact.who.warband, entry):
            return None
        if isinstance(fact, MoraleTested) and not self._is_in_on(fact, entry):
            return _without_secrets(fact)
        return fact

    def _may_name(self, who: Who, entry: Entry | None = None) -> bool:
        return not who.member or self.sees(who, entry)

    def _is_in_on(self, fact: Fact, entry: Entry) -> bool:
        rolled_it = entry.secret and self.player is not None and self.player.id == entry.player.id
        return rolled_it or self.is_privy(self.whole.get(fact.who.warband))

    def _misses_one(self, warband_id: int, entry: Entry) -> bool:
        band = self.whole.warbands[warband_id] if warband_id in self.withheld else None
        members = (*entry.veiled, *(map(band.who, band.members) if band else ()))
        return not all(self.sees(who, entry) for who in members if who.warband == warband_id)


def is_news(entry: Entry) -> bool:
    return not all(isinstance(fact, NO_NEWS) for fact in entry.facts)


def _same(one: Who, other: Who) -> bool:
    return (one.warband, one.member) == (other.warband, other.member)


def _named_in(value: object) -> Iterator[Who]:
    if isinstance(value, Who):
        yield value
    elif isinstance(value, tuple):
        for item in value:
            yield from _named_in(item)
    elif is_dataclass(value):
        for name in value.__dataclass_fields__:
            yield from _named_in(getattr(value, name))


def _without_figures(fact: Fact) -> Fact:
    if isinstance(fact, aftermath.Withdrew):
        return replace(fact, fielded=0, losses=0, takedowns=0)
    return fact


def _without_secrets(fact: MoraleTested) -> MoraleTested | None:
    """An open test may rest on secret ones."""
    ordeal = fact.ordeal
    if ordeal.earlier and ordeal.earlier.secret:
        return None
    influences = tuple(rally for rally in ordeal.influences if not rally.secret)
    spared = tuple(faced for faced in ordeal.spared if not faced.secret)
    return replace(fact, ordeal=replace(ordeal, influences=influences, spared=spared))


def _as_others_see(band: Warband) -> Warband:
    troops = tuple(_overt_side(troop) for troop in band.troops if not band.hides(troop.id))
    battle = band.battle and replace(
        band.battle, body=band.battle.body and _overt_side(band.battle.body)
    )
    seen = replace(band, troops=troops, battle=battle)
    if band.hidden:
        seen = _name_only(seen)
    members = {member.id for member in seen.members}
    return replace(
        seen,
        last_member=max(members, default=0),
        record=tuple(_counting_only(members, game) for game in band.record),
    )


def _name_only(band: Warband) -> Warband:
    """Built anew, so that a field added to a warband or a battle stays hidden too."""
    seen = Warband(band.id, band.name, band.owner, commanders=band.commanders, hidden=True)
    if (battle := band.battle) is not None:
        bare = Battle(battle.id, battle.sides, battle.place, battle.began, battle.declared)
        clock = replace(bare, day=battle.day, round=battle.round)
        seen = replace(
            seen, battle=replace(clock, alliances=battle.alliances, routed=battle.routed)
        )
    return replace(seen, fought=band.fought, heroes=band.heroes)


def _overt_side(troop: Troop) -> Troop:
    return replace(
        troop,
        faced=tuple(faced for faced in troop.faced if not faced.secret),
        rallies=tuple(rally for rally in troop.rallies if not rally.secret),
    )


def _counting_only(members: set[int], game: Game) -> Game:
    if (encounter := game.encounter) is None:
        return game
    tolls = tuple(toll for toll in encounter.tolls if toll.member in members)
    contenders = tuple(each for each in encounter.contenders if each in members)
    return replace(game, encounter=replace(encounter, tolls=tolls, contenders=contenders))


def _is_overt(decision: Decision, warband_id: int, closed: Mapping[int, Warband]) -> bool:
    """Of a hidden warband's decisions, only requests are. None is that names a hidden member."""
    for who in _named_in(decision):
        if who.member and who.warband in closed and closed[who.warband].hides(who.member):
            return False
    is_hidden = warband_id in closed and closed[warband_id].hidden
    return not is_hidden or (decision.request is not None and not decision.soldier)
