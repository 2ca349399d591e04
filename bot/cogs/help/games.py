"""Which of the two games a campaign plays."""

from enum import StrEnum
from itertools import islice

from rules.campaign import Campaign
from rules.decision import Player

WARBANDS_LOOKED_AT = 4


class Game(StrEnum):
    MASS_BATTLE = "mass_battle"
    SKIRMISH = "skirmish"


def played(campaign: Campaign, player: Player) -> list[Game]:
    """Tells the games from the rulebook and the player's warbands, or else the first warband.

    If nothing tells, it returns both.
    """
    book = campaign.rulebook
    if book.morale is None:
        return [Game.SKIRMISH]
    if not any(role.injury for role in book.roles.values()):
        return [Game.MASS_BATTLE]
    own = [band for band in campaign.led_by(player)[:WARBANDS_LOOKED_AT] if band.members]
    bands = own or list(islice(campaign.warbands.values(), WARBANDS_LOOKED_AT))
    found = {Game.MASS_BATTLE if band.troops else Game.SKIRMISH for band in bands if band.members}
    return [game for game in Game if game in found or not found]
