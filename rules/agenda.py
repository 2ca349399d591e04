"""What one player has to do, and whom they are waiting for."""

from dataclasses import dataclass
from datetime import datetime
from enum import IntEnum

from rules.campaign import Ask, Campaign
from rules.decision import Matter, Player
from rules.warband import Warband


class Standing(IntEnum):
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
    asks: tuple[tuple[Standing, Ask], ...]
    """Within each standing by battle, and within a battle in the order of its aftermath."""
    battles: tuple[Warband, ...]
    """One side of each open battle that concerns the player."""
    gm: bool


def agenda(campaign: Campaign, player: Player, now: datetime, *, gm: bool) -> Agenda:
    bands = list(campaign.warbands.values())
    asks = [(_standing(ask, player, now, gm=gm), ask) for b in bands for ask in campaign.asks(b)]
    asks = [(standing, ask) for standing, ask in asks if gm or standing is not Standing.OTHERS]
    order = list(Matter)
    asks.sort(key=lambda a: (a[0], a[1].decision.battle or 0, order.index(a[1].decision.matter)))
    battles = {b.battle.id: b for b in bands[::-1] if b.battle and (gm or b.owner.id == player.id)}
    return Agenda(campaign, tuple(asks), tuple(battles[number] for number in sorted(battles)), gm)


def _standing(ask: Ask, player: Player, now: datetime, *, gm: bool) -> Standing:
    if ask.decider.id == player.id if ask.decider else gm:
        return Standing.MINE
    if ask.waiting and ask.waiting.id == player.id:
        return Standing.OVERDUE if now >= ask.decision.due_at else Standing.AWAITED
    return Standing.OTHERS
