"""How large a warband or a campaign may be, measured as it is stored."""

from bot.store import codec
from rules import limits
from rules.errors import Refusal
from rules.warband import Warband

ROOM_TO_PLAY = 8_000
"""Bytes that one change may still add to what is full, so that its battles go on."""


class WarbandTooLarge(Refusal):
    warband: str
    limit_mb: int


class CampaignTooLarge(Refusal):
    limit_mb: int


class TooLargeForAFile(Refusal):
    warband: str


def check_growth(was: Warband | None, band: Warband, document: str) -> None:
    """One that is too large already may play on and shrink, but not take on more."""
    if (size := len(document.encode())) > limits.WARBAND_BYTES:
        recruits = was is None or len(band.members) > len(was.members)
        if recruits or size > _size(was or band) + ROOM_TO_PLAY:
            raise WarbandTooLarge(band.name, limits.WARBAND_BYTES // 2**20)


def check_campaign(size: int, growth: int) -> None:
    if size + growth > limits.CAMPAIGN_BYTES and growth > ROOM_TO_PLAY:
        raise CampaignTooLarge(limits.CAMPAIGN_BYTES // 2**20)


def check_arrival(band: Warband) -> None:
    """Before a preview of it is kept."""
    check_growth(None, band, codec.dump_warband(band))


def check_portable(band: Warband) -> None:
    """Whether another campaign could take it in, under whatever name and owner."""
    if len(band.soldiers) > limits.ROLL or _size(band) + ROOM_TO_PLAY > limits.WARBAND_BYTES:
        raise TooLargeForAFile(band.name)


def _size(band: Warband) -> int:
    return len(codec.dump_warband(band).encode())
