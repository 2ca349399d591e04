"""Commands that any member may use to read a campaign: status, sheet, history, log, chronicle."""

from dataclasses import dataclass, replace

from discord.ext import commands

from bot.cogs.history import cards
from bot.cogs.history.chronicle import page as chronicle_page
from bot.cogs.history.sheet import page as sheet_page
from bot.core import lookup
from bot.core.call import Call
from bot.core.existing import existing_campaign
from bot.core.throttle import Throttle
from bot.core.view import ButtonOutdated, View, viewing
from bot.core.workers import Cost
from bot.files import gzip_parts
from bot.store import archive
from bot.text import journal, outcome, status
from bot.text.card import Reply
from bot.ui.handlers import pressed, slash
from bot.ui.options import AnyName, WarbandName
from bot.ui.roster_options import AnyOrGroup
from rules.campaign import Campaign
from rules.checks.visibility import Visibility
from rules.errors import Refusal
from rules.facts import Who
from rules.journal import Excerpt, Unseen
from rules.warband import Warband

ENTRIES_A_PAGE = 6


class NameTheWarband(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class Bookmark:
    """The page that a button points to. Warband 0 stands for the whole campaign.

    A member's id with a minus stands for his group.
    """

    campaign: int
    warband: int
    member: int
    page: int


Subject = str | Bookmark | None
"""Whom to show: a typed name, the target of a page button, or the whole campaign."""


class StatusCommands(commands.Cog):
    """The part of `/warband` that shows a warband or one of its members."""

    @slash(cost=Cost.GROWS)
    async def status(self, call: Call, who: AnyOrGroup | None = None) -> Reply:
        """Shows the present state of a warband, a member or the whole campaign."""
        campaign, about = await _read_subject(call, who)
        return [status.card(call.public(campaign), campaign, about)]

    @slash()
    async def sheet(self, call: Call, who: WarbandName | None = None) -> Reply:
        """Sends a warband's sheet for printing."""
        campaign, band = await _read_warband(call, who)
        return [sheet_page.card(call.private(campaign), campaign, band, call.now)]

    @slash(cost=Cost.GROWS)
    async def history(self, call: Call, who: AnyName) -> Reply:
        """Shows what has happened to a warband or a member."""
        campaign, about, excerpt = await _read_excerpt(call, who)
        return [journal.history_card(call.public(campaign), campaign, about, excerpt)]


class ChronicleCommands(commands.Cog):
    """The part of `/campaign` that tells its story."""

    throttle: Throttle

    @slash(cost=Cost.HEAVY)
    async def chronicle(self, call: Call) -> Reply:
        """Posts the campaign's story as a web page."""
        self.throttle.check(call)
        async with viewing(call) as view:
            campaign = existing_campaign(view)
            standing = archive.standing(await archive.entries(view.stored))
        # A chronicle is made to be passed around, so it is the same for everybody.
        public = map(Visibility(view.stored.campaign).entry, standing)
        entries = (entry for entry in public if not isinstance(entry.facts[0], Unseen))
        html = chronicle_page.write(call.public(campaign), campaign, entries, call.now)
        name = gzip_parts.campaign_file_name(campaign.settings.name, call.now, "html")
        files = gzip_parts.wrap(name, html.encode(), call.upload_limit)
        return cards.chronicled(call.public(campaign), campaign, files)


class HistoryCommands(commands.Cog):
    """`/log` and the page buttons. Further pages are private, so each reader has his own."""

    @slash(cost=Cost.GROWS)
    async def log(self, call: Call, who: AnyName | None = None) -> Reply:
        """Shows the latest journal entries."""
        played, about, excerpt = await _read_excerpt(call, who)
        return [journal.log_card(call.public(played), played, about, excerpt)]

    @pressed("spread", spend=False, cost=Cost.GROWS)
    async def dice_record(self, call: Call, campaign: int, band: int, member: int) -> Reply:
        async with viewing(call, campaign) as view:
            about = _who(view, Bookmark(campaign, band, member, 0))
            spread = await view.stored.journal.spread(about)
        return [journal.spread_card(call.private(view.campaign), spread)]

    @pressed("log", spend=False, cost=Cost.GROWS)
    async def log_page(self, call: Call, campaign: int, band: int, member: int, page: int) -> Reply:
        played, about, excerpt = await _read_excerpt(call, Bookmark(campaign, band, member, page))
        return [
            replace(journal.log_card(call.private(played), played, about, excerpt), private=True)
        ]

    @pressed("history", spend=False, cost=Cost.GROWS)
    async def history_page(
        self, call: Call, campaign: int, band: int, member: int, page: int
    ) -> Reply:
        played, about, excerpt = await _read_excerpt(call, Bookmark(campaign, band, member, page))
        card = journal.history_card(call.private(played), played, about, excerpt)
        return [replace(card, private=True)]

    @pressed("status", spend=False, cost=Cost.GROWS)
    async def status_page(
        self, call: Call, campaign: int, band: int, member: int, page: int
    ) -> Reply:
        played, about = await _read_subject(call, Bookmark(campaign, band, member, page))
        card = status.card(call.private(played), played, about, page)
        return [replace(card, private=True)]

    @pressed("sheet", spend=False)
    async def print_sheet(self, call: Call, campaign: int, band: int) -> Reply:
        played, found = await _read_warband(call, Bookmark(campaign, band, 0, 0))
        return [sheet_page.card(call.private(played), played, found, call.now)]

    @pressed("entry", spend=False, cost=Cost.GROWS)
    async def entry_page(self, call: Call, campaign: int, number: int, page: int) -> Reply:
        async with viewing(call, campaign) as view:
            found = view.entries(await view.stored.journal.get([number]))
        if not found:
            raise ButtonOutdated
        card = outcome.entry_card(call.private(view.campaign), campaign, found[0], page)
        return [replace(card, private=True)]


async def _read_subject(call: Call, wanted: Subject) -> tuple[Campaign, Who | None]:
    """Reads the campaign, and finds whom the caller means."""
    async with viewing(call, _campaign(wanted)) as view:
        is_typed = wanted and isinstance(wanted, str)
        who = view.find(str(wanted), lookup.ANY_OR_GROUP) if is_typed else _who(view, wanted)
        return view.campaign if who else view.include_secrets(), who


async def _read_warband(call: Call, wanted: Subject) -> tuple[Campaign, Warband]:
    """Reads the named warband or, with no name, the only one that the caller leads."""
    async with viewing(call, _campaign(wanted)) as view:
        who = _who(view, wanted)
        bands = [view.seen(who.warband)] if who else view.include_secrets().led_by(call.player)
        if len(bands) != 1:
            raise NameTheWarband
        return view.campaign, bands[0]


async def _read_excerpt(call: Call, wanted: Subject) -> tuple[Campaign, Who | None, Excerpt]:
    """Reads one page of the journal entries about the subject."""
    async with viewing(call, _campaign(wanted)) as view:
        who, page = _who(view, wanted), wanted.page if isinstance(wanted, Bookmark) else 0
        found = await view.stored.journal.excerpt(who, page, ENTRIES_A_PAGE)
        return view.campaign, who, replace(found, entries=view.entries(found.entries))


def _campaign(wanted: Subject) -> int | None:
    return wanted.campaign if isinstance(wanted, Bookmark) else None


def _who(view: View, wanted: Subject) -> Who | None:
    if isinstance(wanted, Bookmark) and wanted.member < 0:
        who = view.who(wanted.warband, -wanted.member)
        return replace(who, name=view.seen(who.warband).soldier(who.member).group or who.name)
    if isinstance(wanted, Bookmark):
        return view.who(wanted.warband, wanted.member) if wanted.warband else None
    return view.find(wanted) if wanted else None
