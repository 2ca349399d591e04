"""`/warband import` and `/warband export`."""

from base64 import b64encode
from dataclasses import replace
from enum import StrEnum

import discord
from discord.ext import commands

from bot.cogs.rosters import cards, importing
from bot.cogs.rosters.files import export, grid, roster
from bot.cogs.rosters.importing import Imported, ImportPlan, ImportResult, PendingRoster
from bot.core import drafts
from bot.core.call import Call
from bot.core.previews import Preview
from bot.core.view import private_text, viewing
from bot.core.workers import Cost
from bot.files import gzip_parts, warband_json
from bot.locales.text import Text
from bot.store import size_limits
from bot.text import outcome
from bot.text.card import Reply, preview_cards, refusal_card
from bot.text.forms import retype_button
from bot.ui import uploads
from bot.ui.handlers import pressed, slash
from bot.ui.options import AnyName, owner_of
from rules import typed
from rules.campaign import Campaign
from rules.errors import Refusal
from rules.facts import Who
from rules.play import transfer
from rules.skirmish.soldier import Soldier
from rules.troops.troop import Troop
from rules.warband import Warband


class Format(StrEnum):
    CSV = "csv"
    JSON = "json"


class JsonIsWholeWarband(Refusal):
    name: str
    warband: str


class TooLargeForCsv(Refusal):
    name: str


class RosterCommands(commands.Cog):
    """The part of `/warband` that reads and writes rosters."""

    @slash("import")
    async def import_(
        self,
        call: Call,
        name: str,
        file: discord.Attachment | None = None,
        owner: discord.User | None = None,
        hidden: bool = False,
    ) -> Reply:
        """Imports an attached roster. With no file, it opens a form to paste one into."""
        if file is None:
            pending = PendingRoster(name, owner_of(owner), hidden=hidden)
            async with viewing(call) as view:
                if band := view.campaign.named(typed.name(name)):
                    view.require_owner(band.id)
            draft = await drafts.keep(call, view.campaign.id, pending)
            return cards.paste_form(await private_text(call), draft)
        data = await uploads.read(call, file, roster.MAX_BYTES)
        player = owner_of(owner)
        book, _ = await importing.rulebook_and_soldiers(call, name)
        pending = PendingRoster(name, player, whole=warband_json.read(data, book), hidden=hidden)
        if pending.whole is None:
            pending = replace(pending, file=b64encode(data).decode(), filename=file.filename)
        return await _reply(call, await importing.import_or_preview(call, pending))

    @pressed("roster", cost=Cost.HEAVY)
    async def import_paste(self, call: Call, draft: int, text: str) -> Reply:
        """Imports the form's text. If that is refused, it keeps the text for another try."""
        try:
            pending = await drafts.peek(call, draft, PendingRoster)
            book, _ = await importing.rulebook_and_soldiers(call, pending.name)
            data = text.encode(errors="replace")
            whole = warband_json.read(data, book)
            pending = replace(pending, text="" if whole else data.decode(), whole=whole)
            return await _reply(call, await importing.import_or_preview(call, pending))
        except Refusal as refusal:
            kept = await drafts.amend(
                call, draft, PendingRoster, lambda old: replace(old, text=text)
            )
            t = await private_text(call)
            return [refusal_card(t, refusal, retype_button(t, "repaste", kept))]

    @pressed("repaste", spend=False)
    async def paste_again(self, call: Call, draft: int) -> Reply:
        """Opens the form again with the text that was refused."""
        t = await private_text(call)
        return cards.paste_form(t, draft, (await drafts.peek(call, draft, PendingRoster)).text)

    @pressed("import", cost=Cost.HEAVY)
    async def confirm_import(self, call: Call, draft: int, digest: str) -> Reply:
        """Saves a roster whose preview was accepted."""
        pending = await drafts.peek(call, draft, PendingRoster)
        result = await importing.import_or_preview(call, pending, draft, digest)
        # The preview has already said how the roster was read.
        return result.outcome if isinstance(result, Imported) else await _reply(call, result)

    @slash(cost=Cost.GROWS)
    async def export(self, call: Call, who: AnyName, format: Format = Format.CSV) -> Reply:  # noqa: A002
        """Sends a warband or one member as CSV, or a whole warband as JSON."""
        async with viewing(call) as view:
            found = view.find(who)
            band = view.seen(found.warband)
        if format is Format.JSON:
            files = _as_json(view.campaign, band, found, call.upload_limit)
            return cards.exported_whole(await private_text(call), band.name, files)
        files = _as_csv(view.campaign, band, found)
        return [cards.exported(await private_text(call), found.name, files)]


def _as_csv(campaign: Campaign, band: Warband, found: Who) -> dict[str, bytes]:
    """Writes the CSV files, and refuses any that could not be imported again."""
    members = [member for member in band.members if found.member in (0, member.id)]
    soldiers = [member for member in members if isinstance(member, Soldier)]
    troops = [member for member in members if isinstance(member, Troop)]
    bonus, book = campaign.settings.hero_bonus, campaign.rulebook
    size_limits.check_portable(replace(band, soldiers=tuple(soldiers)))
    sheets = export.sheets(soldiers, troops, bonus, book)
    for name, sheet in sheets.items():
        if len(sheet) > grid.MAX_CELL:  # A smaller one is past none of the reader's limits.
            try:
                roster.read(sheet, name, book, soldiers)
            except Refusal:
                raise TooLargeForCsv(found.name) from None
    return sheets


def _as_json(campaign: Campaign, band: Warband, found: Who, upload_limit: int) -> dict[str, bytes]:
    """Writes the whole warband as JSON, in parts if it is too large for one upload."""
    if found.member and typed.key(found.name) != typed.key(band.name):
        raise JsonIsWholeWarband(found.name, band.name)
    size_limits.check_portable(band)
    data = warband_json.write(transfer.depart(campaign, band))
    name, limit = gzip_parts.file_name(band.name, "json"), min(upload_limit, roster.MAX_BYTES)
    return gzip_parts.wrap(name, data, limit)


async def _reply(call: Call, result: ImportResult) -> Reply:
    if isinstance(result, Preview):
        return _import_preview(await private_text(call), result)
    if not isinstance(result, Imported):
        return result
    t = call.public(result.outcome.campaign)
    read = cards.notes(t, result.roster, result.outcome.campaign.rulebook)
    return [*outcome.cards(t, result.outcome), *read]


def _import_preview(t: Text, preview: Preview[ImportPlan]) -> Reply:
    plan, parts = preview.content, (preview.draft, preview.digest)
    if isinstance(plan.arriving, roster.Roster):
        card, *rest = cards.preview(t, plan.name, plan.arriving, plan.old, plan.book, *parts)
    else:
        card, rest = cards.replacement(t, plan.name, plan.arriving, plan.old, *parts), []
    card = cards.with_revived(t, card, plan.revived)
    return preview_cards(t, card, *rest, stale=preview.stale)
