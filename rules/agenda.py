"""What one player has to do, and whom they are waiting for."""

from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum

from rules.campaign import Ask, Campaign
from rules.decision import DecisionKind, Player
from rules.league.fixtures import Fixture, owed_by
from rules.warband import Warband


class Urgency(IntEnum):
    """How a question concerns the player, the most pressing first."""

    MINE = 0
    OVERDUE = 1
    """The player has waited past the deadline, and may apply the default."""
    AWAITED = 2
    OTHERS = 3
    """Only a GM sees these."""


@dataclass(frozen=True, slots=True)
class Agenda:
    campaign: Campaign
    asks: tuple[tuple[Urgency, Ask], ...]
    """The open questions, by urgency, then by battle, then in the order of the aftermath."""
    battles: tuple[Warband, ...]
    """One side of each open battle that concerns the player."""
    gm: bool
    pairings: tuple[Fixture, ...] = ()
    """The league games that the player still owes."""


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
    sides = tuple(battles[number] for number in sorted(battles))
    return Agenda(campaign, tuple(sorted(asks, key=_order)), sides, gm, owed_by(campaign, player))


def _order(item: tuple[Urgency, Ask]) -> tuple[Urgency, int, int]:
    standing, ask = item
    return standing, ask.decision.battle or 0, list(DecisionKind).index(ask.decision.matter)


def _standing(ask: Ask, player: Player, now: datetime, *, gm: bool) -> Urgency:
    decides = ask.is_for(player) if ask.decider else gm
    if decides:
        return Urgency.MINE
    if ask.is_awaited_by(player):
        return Urgency.OVERDUE if now >= ask.decision.due_at else Urgency.AWAITED
    return Urgency.OTHERS
