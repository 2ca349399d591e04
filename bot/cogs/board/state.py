"""Reading the battle that a board shows, and noticing when the board is out of date."""

from typing import NamedTuple

from bot.core.battles import BattleOver
from bot.core.call import Call
from bot.core.view import View, viewing
from rules.campaign import Campaign
from rules.checks.visibility import Visibility
from rules.errors import Refusal
from rules.facts import Who
from rules.play.morale import Stage
from rules.warband import Warband


class StaleBoard(Refusal):
    """The battle has moved on to this day and round."""

    day: int
    round: int


class TroopGone(Refusal):
    """A typed command has merged, hidden or removed it since the board was drawn."""


class Views(NamedTuple):
    """The campaign as everybody sees it, and as the caller does."""

    public: Campaign
    own: Campaign
    sees_more: bool
    """The caller sees more of this battle than everybody does."""


async def read(call: Call, campaign_id: int, stage: Stage) -> Views:
    """Reads the views for a board of any round, as long as its battle lasts."""
    async with viewing(call, campaign_id) as view:
        return views_of(view, require_battle(view, stage))


def views_of(view: View, band: Warband) -> Views:
    """Returns the views of the warband's battle."""
    public, own = Visibility(view.stored.campaign).campaign(), view.visibility.campaign()
    sides = band.fighting.sides
    more = any(_shown(public.warbands[each]) != _shown(own.warbands[each]) for each in sides)
    return Views(public, own, more)


def require_battle(view: View, stage: Stage) -> Warband:
    """Returns the board's warband, and refuses if the board's battle is over."""
    band = view.campaign.get(stage.warband)
    if not (band and band.battle and band.battle.id == stage.battle):
        raise BattleOver
    return band


def require_round(view: View, stage: Stage) -> Warband:
    """Returns the board's warband, and refuses if the board is not of the current round.

    So two players who both press for the next round advance it only once.
    """
    band = require_battle(view, stage)
    if Stage.of(band) != stage:
        raise StaleBoard(band.fighting.day, band.fighting.round)
    return band


def require_troops(view: View, members: list[tuple[int, int]]) -> tuple[Who, ...]:
    """Returns the picked troops, and refuses if one is no longer on the board.

    That includes soldiers who tested as one body, once their warband has a troop.
    """
    seen, troops = view.visibility.campaign(), []
    for warband_id, troop_id in members:
        band = seen.get(warband_id)
        if not (band and band.battle and any(each.id == troop_id for each in band.formations)):
            raise TroopGone
        troops.append(band.who(band.troop(troop_id)))
    return tuple(troops)


def _shown(band: Warband) -> object:
    return band.formations, band.standing
