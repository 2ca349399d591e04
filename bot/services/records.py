"""Reading: a campaign's state, a warband's history, the log. Any member may."""

from collections import Counter
from dataclasses import dataclass, replace

from bot.services.call import Call
from bot.services.view import ButtonOutdated, View, viewing
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.facts import Who
from rules.journal import Entry, Excerpt
from rules.warband import Warband

ENTRIES_A_PAGE = 6


class NameTheWarband(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class Bookmark:
    """Where a page button points. Warband 0 is the whole campaign."""

    campaign: int
    warband: int
    member: int
    page: int


Subject = str | Bookmark | None


async def subject(call: Call, wanted: Subject) -> tuple[Campaign, Who | None]:
    """Whom the caller means."""
    async with viewing(call, _campaign(wanted)) as view:
        who = _who(view, wanted)
        return view.campaign if who else view.unveil(), who


async def warband(call: Call, wanted: Subject) -> tuple[Campaign, Warband]:
    """With no name, the one that the caller leads."""
    async with viewing(call, _campaign(wanted)) as view:
        who = _who(view, wanted)
        bands = [view.seen(who.warband)] if who else view.unveil().led_by(call.player)
        if len(bands) != 1:
            raise NameTheWarband
        return view.campaign, bands[0]


async def excerpt(call: Call, wanted: Subject) -> tuple[Campaign, Who | None, Excerpt]:
    async with viewing(call, _campaign(wanted)) as view:
        who, page = _who(view, wanted), wanted.page if isinstance(wanted, Bookmark) else 0
        found = await view.stored.journal.excerpt(who, page, ENTRIES_A_PAGE)
        return view.campaign, who, replace(found, entries=view.entries(found.entries))


async def spread(call: Call, campaign: Campaign, who: Who | None) -> dict[int, Counter[int]]:
    async with viewing(call, campaign.id or None) as view:
        return await view.stored.journal.spread(who)


async def entry(call: Call, campaign_id: int, number: int) -> tuple[Campaign, Entry]:
    async with viewing(call, campaign_id) as view:
        for found in view.entries(await view.stored.journal.get([number])):
            return view.campaign, found
    raise ButtonOutdated


def _campaign(wanted: Subject) -> int | None:
    return wanted.campaign if isinstance(wanted, Bookmark) else None


def _who(view: View, wanted: Subject) -> Who | None:
    if isinstance(wanted, Bookmark):
        return view.who(wanted.warband, wanted.member) if wanted.warband else None
    return view.find(wanted) if wanted else None
