"""`/rulebook`."""

from dataclasses import replace

import discord
from discord.ext import commands

from bot.cards import outcome
from bot.cards import rulebook as cards
from bot.cards.card import Reply, previewed
from bot.cogs.skirmish import quick_roll
from bot.files import rulebooks as files
from bot.locales.text import Text
from bot.services import quick_rows, rulebooks, skirmish
from bot.services.call import Call
from bot.services.previews import Preview
from bot.services.rulebooks import Adoption, Proposal
from bot.services.view import campaign_here, private_text
from bot.services.workers import Cost
from bot.ui import uploads
from bot.ui.handlers import pressed, slash
from bot.ui.options import AnyName, TableName
from bot.vocabulary.book import Term
from rules.book import limits
from rules.book.faults import BookTooLarge, FaultyRulebook
from rules.campaign import Campaign


class Rulebook(commands.GroupCog, name="rulebook"):
    @slash()
    async def show(self, call: Call, table: TableName | None = None) -> Reply:
        campaign = await campaign_here(call)
        book = campaign.rulebook
        number = list(book.tables).index(Term.TABLE.read(book, table)) + 1 if table else 0
        return [cards.shown(call.public(campaign), book, number, 0, campaign.id, campaign.revision)]

    @pressed("book", spend=False)
    async def turn(self, call: Call, campaign: int, revision: int, table: int, page: int) -> Reply:
        played = await rulebooks.campaign_shown(call, campaign)
        t, book = call.private(played), played.rulebook_at(revision)
        return [replace(cards.shown(t, book, table, page, campaign, revision), private=True)]

    @slash()
    async def roll(
        self, call: Call, table: TableName, who: AnyName | None = None, rolled: str | None = None
    ) -> Reply:
        if who is None:
            return quick_roll(call, await quick_rows.draw(call, table, rolled))
        return await skirmish.draw(call, table, who, rolled)

    @slash()
    async def export(self, call: Call) -> Reply:
        campaign = await campaign_here(call)
        return [cards.exported(call.private(campaign), campaign.rulebook)]

    @slash("import")
    async def import_(self, call: Call, file: discord.Attachment | None = None) -> Reply:
        campaign = await rulebooks.campaign_for_gm(call)
        if file is not None:
            data = await uploads.read(
                call, file, files.MAX_BYTES, lambda _: BookTooLarge(limits.BYTES // 1000)
            )
            decoded = files.read(data)
            return await _proposed(call, campaign, decoded.text, doubtful=decoded.doubtful)
        t, book = call.private(campaign), campaign.rulebook
        if not cards.fits_a_form(book.text):
            return [cards.too_long(t, campaign.id, book)]
        return cards.form(t, campaign.id, book.text if campaign.revision else "")

    @pressed("rules", spend=False, cost=Cost.HEAVY)
    async def import_typed(self, call: Call, campaign: int, text: str) -> Reply:
        return await _proposed(
            call, await rulebooks.campaign_for_gm(call, campaign), files.plain(text)
        )

    @pressed("rewrite", spend=False)
    async def retype(self, call: Call, campaign: int, draft: int) -> Reply:
        t = call.private(await rulebooks.campaign_for_gm(call, campaign))
        return cards.form(t, campaign, await rulebooks.kept(call, draft) if draft else "")

    @pressed("enact", cost=Cost.HEAVY)
    async def adopt(self, call: Call, campaign: int, draft: int, digest: str) -> Reply:
        preview, adopted = await rulebooks.confirm(call, campaign, draft, digest)
        if adopted is None:
            return _preview(await private_text(call), campaign, preview)
        t = call.public(adopted.campaign)
        card, *questions = outcome.cards(t, adopted)
        return [
            cards.announced(t, card, preview.content.old, adopted.campaign.rulebook),
            *questions,
        ]


async def _proposed(call: Call, campaign: Campaign, text: str, *, doubtful: bool = False) -> Reply:
    t = call.private(campaign)
    try:
        preview = await rulebooks.propose(call, campaign.id, Proposal(text, doubtful))
    except FaultyRulebook as refusal:
        draft = await rulebooks.keep(call, campaign.id, text) if cards.fits_a_form(text) else None
        return [cards.faults(t, refusal, campaign.id, draft)]
    return _preview(t, campaign.id, preview)


def _preview(t: Text, campaign_id: int, preview: Preview[Adoption]) -> Reply:
    adoption = preview.content
    card = cards.preview(
        t,
        adoption.old,
        adoption.new,
        adoption.reassigned,
        doubtful=adoption.doubtful,
        campaign_id=campaign_id,
        draft=preview.draft,
        digest=preview.digest,
    )
    return previewed(t, card, stale=preview.stale)
