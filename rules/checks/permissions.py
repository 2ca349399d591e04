"""Whose consent a change needs, judged by what it did and not by the command that made it."""

from collections.abc import Collection, Iterator
from dataclasses import replace

from rules import limits
from rules.acceptance import trusts
from rules.decision import DecisionKind, Player
from rules.errors import Refusal
from rules.facts import Fact
from rules.journal import Undone
from rules.league.fixtures import fixture_of
from rules.play.aftermath import Convalesced
from rules.play.captives import (
    EscapeTried,
    Ransomed,
    RansomOffered,
    Tortured,
    TortureLapsed,
    captor_of,
)
from rules.play.corrections import GaveWay, is_abandoned
from rules.play.decisions import Decided
from rules.play.state import Play
from rules.record import GameRecord
from rules.script import Side
from rules.settings import Consent
from rules.skirmish.soldier import Soldier
from rules.warband import Warband

# The only ways for a captive's lot to change without his captor's consent.
BY_THE_RULES = (Convalesced, Decided, EscapeTried, Ransomed, RansomOffered, Tortured, TortureLapsed)


class NotYourWarband(Refusal):
    warband: str
    owner: Player


class OnlyTheOwner(Refusal):
    """A commander may not give the warband away, remove it or name other commanders."""

    warband: str
    owner: Player


class HeldByAnother(Refusal):
    soldier: str
    captor: str


class InjuryUnsettled(Refusal):
    soldier: str


class NotAccepted(Refusal):
    """This owner has accepted neither the caller nor a battle with him."""

    warband: str
    owner: Player


class TooManyOwnWarbands(Refusal):
    owner: Player
    limit: int


def objections(play: Play, agreed: Collection[int]) -> Iterator[Refusal]:
    """Yield each reason why only a GM may make this change.

    `agreed` has the ids of the players who want it.
    """
    parties = _Parties(play, agreed)
    made_room = any(isinstance(fact, GaveWay) for fact in play.facts)
    for was in filter(None, play.before.values()):
        if made_room and is_abandoned(was):
            continue
        now = play.campaign.get(was.id)
        yield from _check_captives(parties, was, now)
        if now:
            yield from _check_open_injuries(play, was, now)
        if not parties.command(was):
            yield from _check_outsider(parties, was, now)
        elif was.owner.id not in agreed and needs_the_owner(was, now, agreed):
            yield OnlyTheOwner(was.name, was.owner)
    yield from _check_new_owners(play)


def needs_the_owner(was: Warband, now: Warband | None, agreed: Collection[int]) -> bool:
    """Whether the change needs the owner himself, because it decides who has the warband.

    A commander may step down without him.
    """
    if now is None or now.owner.id != was.owner.id:
        return True
    before, after = ({each.id for each in band.commanders} for band in (was, now))
    return bool(after - before or (before - after).difference(agreed))


class _Parties:
    """The players who have agreed to a change, and how they stand to its warbands."""

    def __init__(self, play: Play, agreed: Collection[int]) -> None:
        self.play, self.agreed = play, agreed

    def command(self, band: Warband | None) -> bool:
        return band is not None and band.obeys_any(self.agreed)

    def command_any(self, warband_ids: Collection[int | None]) -> bool:
        return any(self.command(self.earlier(each)) for each in warband_ids if each)

    def fight(self, warband_id: int | None) -> bool:
        """Whether this change is part of a battle between that warband and one of theirs."""
        was, now = self.play.before.get(warband_id or 0), self.play.campaign.get(warband_id)
        if was and was.battle:
            return self.command_any(was.battle.sides)
        return bool(was and now and _starts_their_battle(self, was, now))

    def are_trusted(self, band: Warband) -> bool:
        """Whether the warband's owner trusts one of them, or this is its league pairing."""
        campaign = self.play.campaign
        if any(trusts(campaign, band.owner.id, player) for player in self.agreed):
            return True
        paired = campaign.settings.consent is Consent.ONCE and fixture_of(campaign, band.id)
        return bool(paired and self.command_any(paired.warbands) and self.fight(band.id))

    def captor_of(self, soldier: Soldier) -> Warband | None:
        link = soldier.captor_link
        return self.earlier(link.warband) if link else captor_of(self.play.campaign, soldier)

    def last_held_by(self, was: Warband) -> Iterator[Warband | None]:
        """Yield the captors of the warband's dead whom this change has brought back."""
        now = self.play.campaign.get(was.id) or was
        serving = {soldier.id for soldier in now.soldiers if soldier.serving}
        for soldier in was.soldiers:
            if soldier.remains and soldier.remains.held_by and soldier.id in serving:
                yield self.earlier(soldier.remains.held_by.warband)

    def earlier(self, warband_id: int) -> Warband | None:
        return self.play.before.get(warband_id) or self.play.campaign.get(warband_id)


def _check_new_owners(play: Play) -> Iterator[Refusal]:
    """Object to a player owning too many warbands, or one member could fill the campaign."""
    for number, was in play.before.items():
        band = play.campaign.get(number)
        if band and band.owner.id and (was is None or was.owner.id != band.owner.id):
            led = play.campaign.led_by(band.owner)
            if sum(each.owner.id == band.owner.id for each in led) > limits.OWN_WARBANDS:
                yield TooManyOwnWarbands(band.owner, limits.OWN_WARBANDS)
                return


def _check_captives(parties: _Parties, was: Warband, now: Warband | None) -> Iterator[Refusal]:
    """Object to a change to a captive that neither the rules nor his captor have made."""
    play = parties.play
    for soldier in was.captives:
        captor = parties.captor_of(soldier)
        if captor is None or parties.command(captor):
            continue
        kept = now is not None and _is_kept(was, now, soldier.id)
        if not kept and not _has_fact(play, was, soldier.id, BY_THE_RULES):
            yield HeldByAnother(soldier.name, captor.name)


def _is_kept(was: Warband, now: Warband, soldier_id: int) -> bool:
    """Whether a captive is as he was for his captor. A chance to torture may come, but not go."""
    had, has = (
        any(each.question for each in band.pending(DecisionKind.TORTURE, soldier_id))
        for band in (was, now)
    )
    before, after = (_captor_interest(band, soldier_id, now) for band in (was, now))
    return before == after and has >= had


def _captor_interest(band: Warband, soldier_id: int, now: Warband) -> object:
    """Return, for comparison, all of a captive that his captor has a stake in.

    He has none in the offer of a player who has left the warband by `now`.
    """
    for soldier in band.captives:
        if soldier.id == soldier_id:
            offers = band.pending(DecisionKind.RANSOM, soldier_id)
            ransom = [
                (each.coins, each.question)
                for each in offers
                if now.obeys(each.asker) or (each.question and each.question.side is Side.OWNER)
            ]
            return soldier.captor_link or soldier.captor, soldier.gear, soldier.role, ransom
    return None


def _check_open_injuries(play: Play, was: Warband, now: Warband) -> Iterator[Refusal]:
    """Object to dropping or altering an open injury, since its dice have been seen."""
    still_open = {(each.soldier, each.steps) for each in now.pending(DecisionKind.INJURY)}
    for injury in was.pending(DecisionKind.INJURY):
        settled = _has_fact(play, was, injury.soldier, (Decided,))
        if not settled and (injury.soldier, injury.steps) not in still_open:
            yield InjuryUnsettled(was.soldier(injury.soldier).name)


def _has_fact(play: Play, band: Warband, member: int, kinds: tuple[type[Fact], ...]) -> bool:
    """Whether the change notes one of these facts about the member, or is an undo.

    An undo counts because its consent is checked separately.
    """
    return any(
        isinstance(fact, Undone) or (isinstance(fact, kinds) and fact.who.member == member)
        for fact in play.facts
        if fact.who.warband == band.id
    )


def _check_outsider(parties: _Parties, was: Warband, now: Warband | None) -> Iterator[Refusal]:
    """Object to what players who do not command a warband may not do to it."""
    if now is None or _identity(was) != _identity(now):
        yield NotYourWarband(was.name, was.owner)
    elif _without_requests(was) == _without_requests(now) or _has_dealings(parties, was, now):
        return
    elif not parties.are_trusted(was):
        yield NotAccepted(was.name, was.owner)
    elif not _starts_their_battle(parties, was, now) and _possessions(was) != _possessions(now):
        yield NotYourWarband(was.name, was.owner)


def _identity(band: Warband) -> object:
    """Return, for comparison, the parts of a warband that no battle or bargain changes."""
    roster = [(member.id, member.name) for member in band.members]
    secrets = band.hidden, [troop.hidden for troop in band.troops]
    return band.name, band.owner, band.commanders, roster, secrets


def _possessions(band: Warband) -> object:
    """Return, for comparison, what even a trusted player may change only in a battle."""
    soldiers = [(each.fate, each.gear, each.wounds) for each in band.soldiers]
    return band.coins, band.stash, band.holdings, soldiers, [troop.size for troop in band.troops]


def _without_requests(band: Warband) -> Warband:
    return replace(band, decisions=tuple(each for each in band.decisions if not each.request))


def _has_dealings(parties: _Parties, was: Warband, now: Warband) -> bool:
    """Whether a battle, captive, open choice or result ties the warband to one of the parties."""
    play, decisions = parties.play, _without_requests(was).decisions
    if was.battle and parties.command_any(was.battle.sides):
        return True
    others: set[int | None] = {each.opponent for each in decisions}
    # What befalls a captive reaches both warbands, and the gear goes to the captor's stash.
    for band in filter(None, play.before.values()):
        for captor in (*map(parties.captor_of, band.captives), *parties.last_held_by(band)):
            if captor and was.id in (band.id, captor.id):
                others |= {band.id, captor.id}
    for game in play.replaced.values():
        if isinstance(game, GameRecord) and was.id in game.results:
            others |= game.results.keys()
    # The names that it remembers follow a rename or a removal.
    for link_id in was.links.intersection(play.before):
        before, after = play.before[link_id], play.campaign.get(link_id)
        if before and (after is None or _identity(before) != _identity(after)):
            others.add(link_id)
    asked = any(each.asker.id in parties.agreed for each in decisions)
    # A battle lets time pass for both sides, and so for their captives and captors too.
    return asked or parties.command_any(others) or any(map(parties.fight, others - {was.id}))


def _starts_their_battle(parties: _Parties, was: Warband, now: Warband) -> bool:
    """Whether this change starts or reports a battle between the warband and the parties."""
    if now.battle:
        return parties.command_any(now.battle.sides)
    play = parties.play
    new = (game for game in play.games_changed if play.replaced[game.key] is None)
    return any(was.id in game.results and parties.command_any(game.results) for game in new)
