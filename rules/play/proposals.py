"""What waits for the other sides' consent: a battle, a report, or calling a battle off."""

from collections.abc import Collection, Iterable
from dataclasses import replace

from rules.campaign import Ask, Campaign
from rules.decision import CONFIRM, Matter, Player
from rules.facts import Fact, Who
from rules.play import requests, twins
from rules.play.state import Play
from rules.record import GameRecord
from rules.report import Footing
from rules.requests import (
    AnyProposal,
    CancelRequest,
    Challenge,
    JoinRequest,
    ReportRequest,
)
from rules.warband import Warband


class Proposed(Fact):
    proposal: AnyProposal
    to: Who


class ProposalDropped(Fact):
    kind: str
    by: Who


def holdouts(bands: Iterable[Warband], agreed: Collection[int]) -> list[Warband]:
    """Those for which nobody has said yes. `agreed` has players' ids."""
    return [band for band in bands if not band.obeys_any(agreed)]


def put(play: Play, proposal: AnyProposal, to: Warband, asker: Player) -> None:
    """It replaces an earlier one of its kind from the same warband."""
    for decision in to.pending(Matter.REQUEST):
        if type(decision.request) is type(proposal) and decision.opponent == proposal.by.warband:
            play.close(to.id, decision)
    play.note(Proposed(proposal.by, proposal, to.who()))
    play.request(to.who(), proposal, opponent=proposal.by.warband)
    # Passed on by one who has accepted, it is still its author's to withdraw.
    play.keep(to.id, replace(play[to.id].decisions[-1], asker=asker))


def has_begun(bands: Iterable[Warband]) -> bool:
    """Somebody has fallen or routed, so cancelling the battle would take something away."""
    return any(band.fighting.routed or band.fighting.deserted or band.has_bled for band in bands)


@requests.answered.register
def _answered(request: AnyProposal, play: Play, ask: Ask, choice: str) -> None:
    """A yes is carried out by the service that asked."""
    if choice != CONFIRM:
        withdrawn = ask.decision.asker.id == play.moment.player.id
        by = request.by if withdrawn else ask.warband.who()
        play.note(ProposalDropped(request.by, request.kind, by))


@requests.is_void.register
def _challenge_is_void(request: Challenge, campaign: Campaign, band: Warband) -> bool:
    return band.battle is not None and band.battle.declared


@requests.is_void.register
def _battle_is_over(
    request: JoinRequest | CancelRequest, campaign: Campaign, band: Warband
) -> bool:
    return band.battle is None or band.battle.id != request.battle


@requests.is_void.register
def _report_is_void(request: ReportRequest, campaign: Campaign, band: Warband) -> bool:
    if request.adds_to:
        return campaign.find(GameRecord, request.adds_to) is None
    if Footing.of(campaign, band) in request.report.sides:
        return False
    game = twins.entered_meanwhile(campaign, request.report)
    return game is None or twins.new_lines(request.report, game, ()).is_blank
