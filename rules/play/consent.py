"""What waits for other players' consent, and how players come to accept each other."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import replace

from rules.acceptance import Pair, acceptances, have_accepted, pair
from rules.campaign import Ask, Campaign
from rules.decision import CONFIRM, DecisionKind, Player
from rules.errors import Refusal
from rules.facts import NOBODY, Fact, Who
from rules.journal import AcceptanceWithdrawn
from rules.play import duplicate_reports, state
from rules.play.aftermath import BattleEnded
from rules.play.casualties import Attacked, Fell, Injured
from rules.play.fights import Fought, Shot, Wounded
from rules.play.morale import DayBegan, MoraleTested, RoundBegan
from rules.play.moves import Moved
from rules.play.rallies import Rallied
from rules.play.routing import Routed, RoutTested
from rules.play.state import Play
from rules.record import GameRecord
from rules.report import SideState
from rules.requests import (
    AnyProposal,
    CancelRequest,
    Challenge,
    EndRequest,
    JoinRequest,
    ReportRequest,
)
from rules.settings import Consent
from rules.warband import Warband

_PLAY = (
    Attacked,
    DayBegan,
    Fell,
    Fought,
    Injured,
    MoraleTested,
    Moved,
    Rallied,
    RoundBegan,
    Routed,
    RoutTested,
    Shot,
    Wounded,
)


class NothingToWithdraw(Refusal):
    player: Player


class Proposed(Fact):
    proposal: AnyProposal
    to: Who


class ProposalDropped(Fact):
    kind: str
    by: Who


def holdouts(bands: Iterable[Warband], agreed: Collection[int]) -> list[Warband]:
    """Return the warbands for which none of the players in `agreed` can say yes."""
    return [band for band in bands if not band.obeys_any(agreed)]


def propose(play: Play, proposal: AnyProposal, to: Warband, asker: Player) -> None:
    """Ask a warband for consent, in place of an earlier such proposal from the same warband."""
    for decision in to.pending(DecisionKind.REQUEST):
        if type(decision.request) is type(proposal) and decision.opponent == proposal.by.warband:
            play.close(to.id, decision)
    play.note(Proposed(proposal.by, proposal, to.who()))
    play.request(to.who(), proposal, opponent=proposal.by.warband, asker=asker)


def has_begun(bands: Iterable[Warband]) -> bool:
    """Whether somebody has fallen, routed or played a turn, so that cancelling would undo that."""
    return any(band.has_suffered or band.fighting.has_played for band in bands)


def accept(play: Play, other: int) -> None:
    """Record that the acting player and the member with this id accept each other."""
    known, both = acceptances(play.campaign), pair(play.moment.player.id, other)
    if other not in (0, play.moment.player.id) and both not in known.accepted:
        withdrawn = _without(known.withdrawn, both)
        play.save(replace(known, accepted=(*known.accepted, both), withdrawn=withdrawn))


def withdraw(play: Play, other: Player) -> None:
    me = play.moment.player
    if not have_accepted(play.campaign, me.id, other.id):
        raise NothingToWithdraw(other)
    known, both = acceptances(play.campaign), pair(me.id, other.id)
    accepted = _without(known.accepted, both)
    play.save(replace(known, accepted=accepted, withdrawn=(*known.withdrawn, both)))
    play.note(AcceptanceWithdrawn(NOBODY, me, other))


def strangers_played(play: Play) -> Iterator[tuple[int, set[int]]]:
    """Yield each battle that the player plays in this change, with the players new to him."""
    campaign, me = play.campaign, play.moment.player
    if campaign.settings.consent is not Consent.ONCE:
        return
    concerned = {fact.who.warband for fact in play.facts if _is_play(fact)}
    bands = (play.before.get(number) or campaign.get(number) for number in concerned)
    battles = {band.battle.id: band.battle for band in bands if band and band.battle}
    for number, battle in battles.items():
        sides = filter(None, map(campaign.get, battle.sides))
        players = {each.id for side in sides for each in (side.owner, *side.commanders)}
        if me.id in players and len(battle.sides) > 1:
            known = acceptances(campaign)
            settled = (*known.accepted, *known.withdrawn)
            if new := {each for each in players - {me.id} if pair(me.id, each) not in settled}:
                yield number, new


@state.request_answered.register
def _proposal_answered(request: AnyProposal, play: Play, ask: Ask, choice: str) -> None:
    """Note a proposal that was declined or withdrawn. The bot's command carries out a yes."""
    if choice != CONFIRM:
        withdrawn = ask.decision.asker.id == play.moment.player.id
        by = request.by if withdrawn else ask.warband.who()
        play.note(ProposalDropped(request.by, request.kind, by))


@state.request_is_void.register
def _challenge_is_void(request: Challenge, campaign: Campaign, band: Warband) -> bool:
    return band.battle is not None and band.battle.declared


@state.request_is_void.register
def _battle_is_over(
    request: JoinRequest | CancelRequest | EndRequest, campaign: Campaign, band: Warband
) -> bool:
    return band.battle is None or band.battle.id != request.battle


@state.request_is_void.register
def _report_is_void(request: ReportRequest, campaign: Campaign, band: Warband) -> bool:
    if request.adds_to:
        return campaign.find(GameRecord, request.adds_to) is None
    if SideState.of(campaign, band) in request.report.sides:
        return False
    game = duplicate_reports.entered_meanwhile(campaign, request.report)
    return game is None or duplicate_reports.new_lines(request.report, game, ()).is_blank


def _is_play(fact: Fact) -> bool:
    """Whether the fact shows a player taking part in a battle.

    Calling it off or asking for an undo does not, since he may never have wanted it.
    """
    return isinstance(fact, _PLAY) or (isinstance(fact, BattleEnded) and not fact.cancelled)


def _without(pairs: tuple[Pair, ...], gone: Pair) -> tuple[Pair, ...]:
    return tuple(each for each in pairs if each != gone)
