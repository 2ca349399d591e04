"""Who still holds the field. A game goes on while two teams do."""

from rules.battle import Battle
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.teams import Teams


class GameOver(Refusal):
    warband: str


def teams(campaign: Campaign, battle: Battle) -> Teams:
    """Those with a warband that has not routed."""
    return tuple(
        team
        for team in battle.teams
        if not all(campaign.warbands[side].fighting.routed for side in team)
    )


def is_decided(campaign: Campaign, battle: Battle) -> bool:
    return len(teams(campaign, battle)) < min(2, len(battle.teams))
