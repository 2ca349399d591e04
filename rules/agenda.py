"""What one player has to do, and whom they are waiting for."""

from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum

from rules.campaign import Ask, Campaign
from rules.decision import DecisionKind, Player
from rules.league.fixtures import Fixture, Progress, owed_by
from rules.league.season import season
from rules.play.results import can_be_named
from rules.record import GameRecord
from rules.warband import Warband

BLOCKING = (DecisionKind.ROUT, DecisionKind.TURN, DecisionKind.INJURY, DecisionKind.INTERROGATION)
"""What holds up a battle or the start of the next, the most pressing first."""


class Urgency(IntEnum):
    """How a question concerns the player, the most pressing first."""

    MINE = 0
    OVERDUE = 1
    """The player has waited past the deadline, and may apply the default."""
    AWAITED = 2
    OTHERS = 3
    """Only a GM sees these."""

    @property
    def is_due(self) -> bool:
        """Whether the next move is the player's."""
        return self <= Urgency.OVERDUE


@dataclass(frozen=True, slots=True)
class Agenda:
    campaign: Campaign
    asks: tuple[tuple[Urgency, Ask], ...]
    """The open questions. Of those that are due, what blocks a battle comes first."""
    battles: tuple[Warband, ...]
    """One side of each open battle that concerns the player."""
    gm: bool
    unnamed: tuple[GameRecord, ...]
    """This season's games whose result the player could name, the latest first."""
    pairings: tuple[Fixture, ...]
    """The league games that the player has yet to play."""


def agenda(campaign: Campaign, player: Player, now: datetime, *, gm: bool) -> Agenda:
    asks = [
        (standing, ask)
        for band in campaign.having("decisions")
        for ask in campaign.asks(band)
        if (standing := _standing(ask, player, now, gm=gm)) is not Urgency.OTHERS or gm
    ]
    battles: dict[int, Warband] = {}
    for band in campaign.having("battle"):
        if gm or band.obeys(player):
            battles.setdefault(band.fighting.id, band)
    unnamed = (
        game
        for game in reversed(season(campaign).battles)
        if game.entry and not game.has_result and can_be_named(campaign.rulebook, game)
        if any(gm or band.obeys(player) for band in campaign.sides_of(game))
    )
    return Agenda(
        campaign,
        tuple(sorted(asks, key=_order)),
        tuple(battles[number] for number in sorted(battles)),
        gm,
        tuple(unnamed),
        tuple(g for g in owed_by(campaign, player) if g.progress is not Progress.UNDECIDED),
    )


def _order(item: tuple[Urgency, Ask]) -> tuple[bool, int, Urgency, datetime]:
    standing, decision = item[0], item[1].decision
    rank = BLOCKING.index(decision.matter) if decision.matter in BLOCKING else len(BLOCKING)
    return not standing.is_due, rank, standing, decision.due_at


def _standing(ask: Ask, player: Player, now: datetime, *, gm: bool) -> Urgency:
    decides = ask.is_for(player) if ask.decider else gm
    if decides:
        return Urgency.MINE
    if ask.is_awaited_by(player):
        return Urgency.OVERDUE if now >= ask.decision.due_at else Urgency.AWAITED
    return Urgency.OTHERS
