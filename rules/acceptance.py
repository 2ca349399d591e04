"""Which players have accepted each other, and so may change each other's warbands."""

from rules.bounds import Snowflake
from rules.campaign import Campaign
from rules.decision import Player
from rules.documents import Document
from rules.settings import Consent
from rules.warband import Warband

Pair = tuple[Snowflake, Snowflake]
"""Two members' ids, the lower first."""


class Acceptances(Document):
    """Who has accepted whom. A campaign has one, with the id 0, and no undo changes it."""

    undoable = False

    accepted: tuple[Pair, ...] = ()
    withdrawn: tuple[Pair, ...] = ()
    """The pairs that accept each other again only by a button, and not by playing on."""


def acceptances(campaign: Campaign) -> Acceptances:
    return campaign.find(Acceptances) or Acceptances(0)


def pair(one: int, other: int) -> Pair:
    return min(one, other), max(one, other)


def have_accepted(campaign: Campaign, one: int, other: int) -> bool:
    """Whether two members have accepted each other. An erased one, with the id 0, has not."""
    return bool(one and other) and pair(one, other) in acceptances(campaign).accepted


def trusts(campaign: Campaign, owner: int, player: int) -> bool:
    """Whether this player may draw the owner's warbands into play without asking."""
    consent = campaign.settings.consent
    if consent is Consent.ONCE:
        return owner == player or have_accepted(campaign, owner, player)
    return consent is Consent.TRUST


def admits(campaign: Campaign, band: Warband, player: Player) -> bool:
    """Whether this player can be in a battle with the warband without its owner being asked."""
    return not player.id or band.obeys(player) or trusts(campaign, band.owner.id, player.id)
