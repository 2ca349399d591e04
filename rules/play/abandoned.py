"""Making room in a full campaign, by removing warbands that nobody here has a stake in.

Erasure leaves a member's warbands without an owner and lets him raise as many again, so without
this one member could fill the campaign.
"""

from rules import limits
from rules.campaign import Campaign
from rules.play import captors
from rules.play.corrections import Removed
from rules.play.state import Play
from rules.warband import Warband


class GaveWay(Removed):
    """It had no owner, and a new warband needed its place."""


def is_abandoned(band: Warband) -> bool:
    """Whether it has neither an owner nor a commander."""
    return not band.owner.id and not band.commanders


def make_room(play: Play) -> None:
    """Removes the newest such warband if the campaign is full, so that a flood displaces itself."""
    campaign = play.campaign
    if len(campaign.warbands) < limits.WARBANDS:
        return
    for number in sorted(campaign.warbands, reverse=True):
        band = play[number]
        # A battle cannot go on without one of its sides, so they all go together.
        sides = band.battle.sides if band.battle else (number,)
        if all(_can_go(campaign, play[side]) for side in sides):
            for side in sides:
                play.note(GaveWay(play[side].who()))
                captors.release(play, play[side])
                play.strike(side)
            return


def _can_go(campaign: Campaign, band: Warband) -> bool:
    """Whether it is abandoned, and so are all that it has played or holds a captive of."""
    if not is_abandoned(band):
        return False
    met = {who.warband for game in campaign.games_of(band.id) for who in game.warbands}
    met |= {home.id for home, _ in campaign.captives_of(band)}
    return all(map(is_abandoned, filter(None, map(campaign.get, met))))
