"""What becomes of a request. Each kind registers its own part where the rest of its rule is."""

from functools import singledispatch

from rules.campaign import Ask, Campaign
from rules.play.state import Play
from rules.requests import Request
from rules.warband import Warband


@singledispatch
def answered(request: Request, play: Play, ask: Ask, choice: str) -> None:
    """Any answer, also a no. The request has been closed already."""


@singledispatch
def is_void(request: Request, campaign: Campaign, band: Warband) -> bool:
    """Asked whenever the warband that it waits in has changed."""
    return False
