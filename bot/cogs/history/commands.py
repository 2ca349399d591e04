"""Reading a campaign's state, a warband's history and the log. Any member may."""

from collections import Counter
from dataclasses import dataclass, replace

from discord.ext import commands

from bot.cogs.rosters.sheet import page
from bot.core.call import Call
from bot.core.view import ButtonOutdated, View, viewing
from bot.core.workers import Cost
from bot.text import journal, outcome, status
from bot.text.card import Reply
from bot.ui.handlers import pressed, slash
from bot.ui.options import AnyName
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


async def read_excerpt(call: Call, wanted: Subject) -> tuple[Campaign, Who | None, Excerpt]:
    async with viewing(call, _campaign(wanted)) as view:
        who, page = _who(view, wanted), wanted.page if isinstance(wanted, Bookmark) else 0
        found = await view.stored.journal.excerpt(who, page, ENTRIES_A_PAGE)
        return view.campaign, who, replace(found, entries=view.entries(found.entries))


async def read_spread(call: Call, campaign: Campaign, who: Who | None) -> dict[int, Counter[int]]:
    async with viewing(call, campaign.id or None) as view:
        return await view.stored.journal.spread(who)


async def read_entry(call: Call, campaign_id: int, number: int) -> tuple[Campaign, Entry]:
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


class HistoryCommands(commands.Cog):
    """A further page is private, so that one reader does not turn another's."""

    @slash(cost=Cost.GROWS)
    async def log(self, call: Call, who: AnyName | None = None) -> Reply:
        played, about, excerpt = await read_excerpt(call, who)
        spread = await read_spread(call, played, about)
        t = call.public(played)
        return [journal.log_card(t, played, about, excerpt), journal.spread_card(t, spread)]

    @pressed("log", spend=False, cost=Cost.GROWS)
    async def log_page(self, call: Call, campaign: int, band: int, member: int, page: int) -> Reply:
        played, about, excerpt = await read_excerpt(call, Bookmark(campaign, band, member, page))
        return [
            replace(journal.log_card(call.private(played), played, about, excerpt), private=True)
        ]

    @pressed("history", spend=False, cost=Cost.GROWS)
    async def history_page(
        self, call: Call, campaign: int, band: int, member: int, page: int
    ) -> Reply:
        played, about, excerpt = await read_excerpt(call, Bookmark(campaign, band, member, page))
        card = journal.history_card(call.private(played), played, about, excerpt)
        return [replace(card, private=True)]

    @pressed("status", spend=False, cost=Cost.GROWS)
    async def status_page(
        self, call: Call, campaign: int, band: int, member: int, page: int
    ) -> Reply:
        played, about = await subject(call, Bookmark(campaign, band, member, page))
        card = status.card(call.private(played), played, about, page)
        return [replace(card, private=True)]

    @pressed("sheet", spend=False)
    async def print_sheet(self, call: Call, campaign: int, band: int) -> Reply:
        played, found = await warband(call, Bookmark(campaign, band, 0, 0))
        return [page.card(call.private(played), played, found, call.now)]

    @pressed("entry", spend=False, cost=Cost.GROWS)
    async def entry_page(self, call: Call, campaign: int, number: int, page: int) -> Reply:
        played, entry = await read_entry(call, campaign, number)
        return [
            replace(outcome.entry_card(call.private(played), campaign, entry, page), private=True)
        ]
