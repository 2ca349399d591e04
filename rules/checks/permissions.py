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
    """Why it takes a GM, if it does. `agreed` are the players who want this change."""
    parties = _Parties(play, agreed)
    made_room = any(isinstance(fact, GaveWay) for fact in play.facts)
    for was in filter(None, play.before.values()):
        if made_room and is_abandoned(was):
            continue
        now = play.campaign.get(was.id)
        yield from _over_captives(parties, was, now)
        if now:
            yield from _over_open_injuries(play, was, now)
        if not parties.command(was):
            yield from _from_outside(parties, was, now)
        elif was.owner.id not in agreed and takes_the_owner(was, now, agreed):
            yield OnlyTheOwner(was.name, was.owner)
    yield from _over_new_owners(play)


def takes_the_owner(was: Warband, now: Warband | None, agreed: Collection[int]) -> bool:
    """Whether the change decides who has the warband. A commander may only leave of himself."""
    if now is None or now.owner.id != was.owner.id:
        return True
    before, after = ({each.id for each in band.commanders} for band in (was, now))
    return bool(after - before or (before - after).difference(agreed))


class _Parties:
    def __init__(self, play: Play, agreed: Collection[int]) -> None:
        self.play, self.agreed = play, agreed

    def command(self, band: Warband | None) -> bool:
        return band is not None and band.obeys_any(self.agreed)

    def command_any(self, warband_ids: Collection[int | None]) -> bool:
        return any(self.command(self.earlier(each)) for each in warband_ids if each)

    def fight(self, warband_id: int | None) -> bool:
        """This change is part of a battle between that warband and one of theirs."""
        was, now = self.play.before.get(warband_id or 0), self.play.campaign.get(warband_id)
        if was and was.battle:
            return self.command_any(was.battle.sides)
        return bool(was and now and _met(self, was, now))

    def are_trusted(self, band: Warband) -> bool:
        campaign = self.play.campaign
        if any(trusts(campaign, band.owner.id, player) for player in self.agreed):
            return True
        paired = campaign.settings.consent is Consent.ONCE and fixture_of(campaign, band.id)
        return bool(paired and self.command_any(paired.warbands) and self.fight(band.id))

    def captor_of(self, soldier: Soldier) -> Warband | None:
        link = soldier.captor_link
        return self.earlier(link.warband) if link else captor_of(self.play.campaign, soldier)

    def last_held_by(self, was: Warband) -> Iterator[Warband | None]:
        """The captors of its dead, if this change has brought those back."""
        now = self.play.campaign.get(was.id) or was
        serving = {soldier.id for soldier in now.soldiers if soldier.serving}
        for soldier in was.soldiers:
            if soldier.remains and soldier.remains.held_by and soldier.id in serving:
                yield self.earlier(soldier.remains.held_by.warband)

    def earlier(self, warband_id: int) -> Warband | None:
        return self.play.before.get(warband_id) or self.play.campaign.get(warband_id)


def _over_new_owners(play: Play) -> Iterator[Refusal]:
    """Or one member could fill the campaign, and nobody else could join."""
    for number, was in play.before.items():
        band = play.campaign.get(number)
        if band and band.owner.id and (was is None or was.owner.id != band.owner.id):
            led = play.campaign.led_by(band.owner)
            if sum(each.owner.id == band.owner.id for each in led) > limits.OWN_WARBANDS:
                yield TooManyOwnWarbands(band.owner, limits.OWN_WARBANDS)
                return


def _over_captives(parties: _Parties, was: Warband, now: Warband | None) -> Iterator[Refusal]:
    play = parties.play
    for soldier in was.captives:
        captor = parties.captor_of(soldier)
        if captor is None or parties.command(captor):
            continue
        kept = now is not None and _is_kept(was, now, soldier.id)
        if not kept and not _told_of(play, was, soldier.id, BY_THE_RULES):
            yield HeldByAnother(soldier.name, captor.name)


def _is_kept(was: Warband, now: Warband, soldier_id: int) -> bool:
    """A chance to torture him may come, but not go."""
    had, has = (
        any(each.question for each in band.pending(DecisionKind.TORTURE, soldier_id))
        for band in (was, now)
    )
    return _lot(now, soldier_id) == _lot(was, soldier_id) and has >= had


def _lot(band: Warband, soldier_id: int) -> object:
    """All of a captive that his captor has a stake in."""
    for soldier in band.captives:
        if soldier.id == soldier_id:
            offers = band.pending(DecisionKind.RANSOM, soldier_id)
            ransom = [(each.coins, each.question) for each in offers]
            return soldier.captor_link or soldier.captor, soldier.gear, soldier.role, ransom
    return None


def _over_open_injuries(play: Play, was: Warband, now: Warband) -> Iterator[Refusal]:
    """Its dice have been seen, so the only way out is through."""
    still_open = {(each.soldier, each.steps) for each in now.pending(DecisionKind.INJURY)}
    for injury in was.pending(DecisionKind.INJURY):
        settled = _told_of(play, was, injury.soldier, (Decided,))
        if not settled and (injury.soldier, injury.steps) not in still_open:
            yield InjuryUnsettled(was.soldier(injury.soldier).name)


def _told_of(play: Play, band: Warband, member: int, kinds: tuple[type[Fact], ...]) -> bool:
    """An undo has had its own consent."""
    return any(
        isinstance(fact, Undone) or (isinstance(fact, kinds) and fact.who.member == member)
        for fact in play.facts
        if fact.who.warband == band.id
    )


def _from_outside(parties: _Parties, was: Warband, now: Warband | None) -> Iterator[Refusal]:
    if now is None or _identity(was) != _identity(now):
        yield NotYourWarband(was.name, was.owner)
    elif _without_requests(was) == _without_requests(now) or _has_dealings(parties, was, now):
        return
    elif not parties.are_trusted(was):
        yield NotAccepted(was.name, was.owner)
    elif not _met(parties, was, now) and _possessions(was) != _possessions(now):
        yield NotYourWarband(was.name, was.owner)


def _identity(band: Warband) -> object:
    """What no battle and no bargain changes."""
    roster = [(member.id, member.name) for member in band.members]
    secrets = band.hidden, [troop.hidden for troop in band.troops]
    return band.name, band.owner, band.commanders, roster, secrets


def _possessions(band: Warband) -> object:
    """What is safe from a stranger even where players trust each other."""
    soldiers = [(each.fate, each.gear, each.wounds) for each in band.soldiers]
    return band.coins, band.stash, soldiers, [troop.size for troop in band.troops]


def _without_requests(band: Warband) -> Warband:
    return replace(band, decisions=tuple(each for each in band.decisions if not each.request))


def _has_dealings(parties: _Parties, was: Warband, now: Warband) -> bool:
    """A battle, a captive, an open choice or a game's result ties it to one of the parties."""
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


def _met(parties: _Parties, was: Warband, now: Warband) -> bool:
    """This change has started their battle, or reported it."""
    if now.battle:
        return parties.command_any(now.battle.sides)
    play = parties.play
    new = (game for game in play.games_changed if play.replaced[game.key] is None)
    return any(was.id in game.results and parties.command_any(game.results) for game in new)
