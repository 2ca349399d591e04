"""`/log`, and the further pages of everything that has pages."""

from dataclasses import replace

from discord.ext import commands

from bot.cards import journal, outcome, status
from bot.cards.card import Reply
from bot.cards.sheet import page as sheet
from bot.services import records
from bot.services.call import Call
from bot.services.records import Bookmark
from bot.services.workers import Cost
from bot.ui.handlers import pressed, slash
from bot.ui.options import AnyName


class Records(commands.Cog):
    """A further page is private, so that one reader does not turn another's."""

    @slash(cost=Cost.GROWS)
    async def log(self, call: Call, who: AnyName | None = None) -> Reply:
        played, about, excerpt = await records.excerpt(call, who)
        spread = await records.spread(call, played, about)
        t = call.public(played)
        return [journal.log_card(t, played, about, excerpt), journal.spread_card(t, spread)]

    @pressed("log", spend=False, cost=Cost.GROWS)
    async def log_page(self, call: Call, campaign: int, band: int, member: int, page: int) -> Reply:
        played, about, excerpt = await records.excerpt(call, Bookmark(campaign, band, member, page))
        return [
            replace(journal.log_card(call.private(played), played, about, excerpt), private=True)
        ]

    @pressed("history", spend=False, cost=Cost.GROWS)
    async def history_page(
        self, call: Call, campaign: int, band: int, member: int, page: int
    ) -> Reply:
        played, about, excerpt = await records.excerpt(call, Bookmark(campaign, band, member, page))
        card = journal.history_card(call.private(played), played, about, excerpt)
        return [replace(card, private=True)]

    @pressed("status", spend=False, cost=Cost.GROWS)
    async def status_page(
        self, call: Call, campaign: int, band: int, member: int, page: int
    ) -> Reply:
        played, about = await records.subject(call, Bookmark(campaign, band, member, page))
        card = status.card(call.private(played), played, about, page)
        return [replace(card, private=True)]

    @pressed("sheet", spend=False)
    async def print_sheet(self, call: Call, campaign: int, band: int) -> Reply:
        played, found = await records.warband(call, Bookmark(campaign, band, 0, 0))
        return [sheet.card(call.private(played), played, found, call.now)]

    @pressed("entry", spend=False, cost=Cost.GROWS)
    async def entry_page(self, call: Call, campaign: int, number: int, page: int) -> Reply:
        played, entry = await records.entry(call, campaign, number)
        return [
            replace(outcome.entry_card(call.private(played), campaign, entry, page), private=True)
        ]
