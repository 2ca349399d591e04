"""Refusing a command that needs a campaign in which something has been played."""

from bot.core.view import View
from rules.campaign import Campaign
from rules.errors import Refusal


class NoCampaignHere(Refusal):
    pass


def existing_campaign(view: View) -> Campaign:
    """Returns the view's campaign, and refuses the empty one that an unused channel reads as."""
    if not view.campaign.id:
        raise NoCampaignHere
    return view.campaign
