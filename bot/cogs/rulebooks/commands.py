"""`/rulebook`."""

from contextlib import suppress
from dataclasses import dataclass, replace

import discord
from discord.ext import commands

from bot.cogs.rulebooks import cards, files
from bot.core import drafts, quick_rolls
from bot.core.call import Call
from bot.core.change import changing
from bot.core.previews import Preview, Unconfirmed, digest
from bot.core.view import campaign_here, private_text, viewing
from bot.core.workers import Cost
from bot.locales.text import Text
from bot.text import outcome
from bot.text.book_words import Term
from bot.text.card import Reply, preview_cards
from bot.ui import uploads
from bot.ui.handlers import pressed, slash
from bot.ui.options import AnyName, TableName
from rules.book import Rulebook, limits, read
from rules.book.faults import BookTooLarge, FaultyRulebook
from rules.campaign import Campaign
from rules.journal import Outcome
from rules.play import rule_changes, tables
from rules.play.rule_changes import Reassigned
from rules.skirmish.soldier import Soldier


@dataclass(frozen=True, slots=True)
class PendingRulebook:
    """A rulebook's text, as it waits behind a preview or a list of its faults."""

    text: str
    doubtful: bool = False
    """The file's encoding was guessed."""


@dataclass(frozen=True, slots=True)
class Adoption:
    """What adopting a rulebook would change."""

    old: Rulebook
    new: Rulebook
    reassigned: list[Reassigned]
    doubtful: bool


class RulebookCommands(commands.GroupCog, name="rulebook"):
    @slash()
    async def show(self, call: Call, table: TableName | None = None) -> Reply:
        """Shows the rulebook in force, or one of its tables."""
        campaign = await campaign_here(call)
        book = campaign.rulebook
        number = list(book.tables).index(Term.TABLE.read(book, table)) + 1 if table else 0
        return [cards.shown(call.public(campaign), book, number, 0, campaign.id, campaign.revision)]

    @pressed("book", spend=False)
    async def turn_page(
        self, call: Call, campaign: int, revision: int, table: int, page: int
    ) -> Reply:
        async with viewing(call, campaign or None) as view:
            played = view.campaign
        t, book = call.private(played), played.rulebook_at(revision)
        return [replace(cards.shown(t, book, table, page, campaign, revision), private=True)]

    @slash()
    async def roll(
        self, call: Call, table: TableName, who: AnyName | None = None, rolled: str | None = None
    ) -> Reply:
        """Rolls on a table. With a name, the result is applied and recorded."""
        if who is None:
            return await quick_rolls.draw(call, table, rolled)
        async with changing(call, rolled=rolled) as change:
            book, subject = change.campaign.rulebook, change.find(who)
            change.require_owner(subject.warband)
            if not isinstance(change.play[subject.warband].member(subject.member), Soldier):
                subject = change.play[subject.warband].who()
            tables.draw(change.play, subject, book.tables[Term.TABLE.read(book, table)])
        return change.outcome

    @slash()
    async def export(self, call: Call) -> Reply:
        """Sends the rulebook in force as a file."""
        campaign = await campaign_here(call)
        return [cards.exported(call.private(campaign), campaign.rulebook)]

    @slash("import")
    async def import_(self, call: Call, file: discord.Attachment | None = None) -> Reply:
        """Previews an attached rulebook. With no file, it opens a form to type one into."""
        campaign = await _campaign_for_gm(call)
        if file is not None:
            data = await uploads.read(
                call, file, files.MAX_BYTES, lambda _: BookTooLarge(limits.BYTES // 1000)
            )
            decoded = files.read(data)
            return await _propose(call, campaign, decoded.text, doubtful=decoded.doubtful)
        t, book = call.private(campaign), campaign.rulebook
        if not cards.fits_a_form(book.text):
            return [cards.too_long(t, campaign.id, book)]
        return cards.form(t, campaign.id, book.text if campaign.revision else "")

    @pressed("rules", spend=False, cost=Cost.HEAVY)
    async def import_typed(self, call: Call, campaign: int, text: str) -> Reply:
        return await _propose(call, await _campaign_for_gm(call, campaign), files.plain(text))

    @pressed("rewrite", spend=False)
    async def retype(self, call: Call, campaign: int, draft: int) -> Reply:
        """Opens the form again, with the text that had faults if there is a draft."""
        t = call.private(await _campaign_for_gm(call, campaign))
        text = (await drafts.peek(call, draft, PendingRulebook)).text if draft else ""
        return cards.form(t, campaign, text)

    @pressed("enact", cost=Cost.HEAVY)
    async def adopt(self, call: Call, campaign: int, draft: int, digest: str) -> Reply:
        """Puts a previewed rulebook in force, or previews it again if the campaign has changed."""
        await _campaign_for_gm(call, campaign)
        pending = await drafts.peek(call, draft, PendingRulebook)
        preview, adopted = await _adopt(call, campaign, pending, draft, digest)
        if adopted is None:
            return _preview(await private_text(call), campaign, preview)
        t = call.public(adopted.campaign)
        card, *questions = outcome.cards(t, adopted)
        return [
            cards.announced(t, card, preview.content.old, adopted.campaign.rulebook),
            *questions,
        ]


async def _campaign_for_gm(call: Call, campaign_id: int | None = None) -> Campaign:
    async with viewing(call, campaign_id or None) as view:
        view.require_gm()
    return view.campaign


async def _propose(call: Call, campaign: Campaign, text: str, *, doubtful: bool = False) -> Reply:
    """Keeps a rulebook as a draft and previews it, or lists its faults."""
    t, pending = call.private(campaign), PendingRulebook(text, doubtful)
    try:
        preview, _ = await _adopt(call, campaign.id, pending)
    except FaultyRulebook as refusal:
        fits = cards.fits_a_form(text)
        draft = await drafts.keep(call, campaign.id, PendingRulebook(text)) if fits else None
        return [cards.faults(t, refusal, campaign.id, draft)]
    draft = await drafts.keep(call, campaign.id, pending)
    return _preview(t, campaign.id, replace(preview, draft=draft))


async def _adopt(
    call: Call,
    campaign_id: int,
    pending: PendingRulebook,
    draft: int = 0,
    confirmed: str | None = None,
) -> tuple[Preview[Adoption], Outcome | None]:
    """Tries the rulebook out, and saves it only if `confirmed` is its preview's digest."""
    book = read(pending.text)
    with suppress(Unconfirmed):
        async with changing(call, campaign_id or None) as change:
            change.require_gm()
            if draft:
                await drafts.claim(call, change.stored.drafts, draft, PendingRulebook)
            old, revision = change.campaign.rulebook, change.campaign.revision
            reassigned = rule_changes.adopt(change.play, pending.text)
            change.rehearse()
            adoption = Adoption(old, book, reassigned, pending.doubtful)
            preview = Preview(adoption, digest(revision, reassigned), confirmed, draft)
            preview.require_confirmed()
        return preview, change.outcome
    return preview, None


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
    return preview_cards(t, card, stale=preview.stale)
