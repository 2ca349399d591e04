"""`/warband import` and `/warband export`."""

import re
from base64 import b64encode
from dataclasses import replace
from enum import StrEnum

import discord
from discord.ext import commands

from bot.cogs.rosters import cards, importing, preview
from bot.cogs.rosters.files import battlescribe, export, grid, roster
from bot.cogs.rosters.files.reading import Answers
from bot.cogs.rosters.importing import Imported, ImportResult, PendingRoster
from bot.core import drafts
from bot.core.call import Call
from bot.core.previews import Preview
from bot.core.view import private_text, viewing
from bot.core.workers import Cost
from bot.files import cell_text, gzip_parts, structured, warband_json
from bot.store import size_limits
from bot.text import outcome
from bot.text.card import Reply, preview_cards, refusal_card
from bot.text.forms import retype_button
from bot.ui import uploads
from bot.ui.handlers import pressed, slash
from bot.ui.options import AnyName, owner_of
from rules import limits, typed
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
        data = await uploads.read(call, file, structured.MAX_BYTES)
        pending = await _with_structure(
            call, PendingRoster(name, owner_of(owner), hidden=hidden), data
        )
        if not (pending.whole or pending.army):
            pending = replace(pending, file=b64encode(data).decode(), filename=file.filename)
        return await _reply(call, await importing.import_or_preview(call, pending))

    @pressed("roster", cost=Cost.HEAVY)
    async def import_paste(self, call: Call, draft: int, text: str) -> Reply:
        """Imports the form's text. If that is refused, it keeps the text for another try."""
        data = text.encode(errors="replace")

        def retyped(old: PendingRoster) -> PendingRoster:
            answers = replace(old.answers, lines={})  # The lines may have moved.
            return replace(old, text=data.decode(), file="", filename="", answers=answers)

        try:
            pending = retyped(await drafts.peek(call, draft, PendingRoster))
            pending = await _with_structure(call, pending, data)
            return await _reply(call, await importing.import_or_preview(call, pending))
        except Refusal as refusal:
            kept = await drafts.amend(call, draft, PendingRoster, retyped)
            t = await private_text(call)
            return [refusal_card(t, refusal, retype_button(t, "repaste", kept))]

    @pressed("repaste", spend=False)
    async def paste_again(self, call: Call, draft: int) -> Reply:
        """Opens the form again with the text that was refused or previewed."""
        t = await private_text(call)
        return cards.paste_form(t, draft, (await drafts.peek(call, draft, PendingRoster)).text)

    @pressed("import", cost=Cost.HEAVY)
    async def confirm_import(self, call: Call, draft: int, digest: str) -> Reply:
        """Saves a roster whose preview was accepted."""
        pending = await drafts.peek(call, draft, PendingRoster)
        result = await importing.import_or_preview(call, pending, draft, digest)
        # The preview has already said how the roster was read.
        return result.outcome if isinstance(result, Imported) else await _reply(call, result)

    @pressed("roster-page", spend=False, cost=Cost.HEAVY)
    async def turn_preview(
        self, call: Call, draft: int, page: int, _menu: str, query: str
    ) -> Reply:
        """Shows a page of the preview, with the meanings of one word or column to choose from."""
        pending = await drafts.peek(call, draft, PendingRoster)
        result = await importing.import_or_preview(call, replace(pending, previewed=True), draft)
        return await _reply(call, result, page, query)

    @pressed("roster-lines", spend=False, cost=Cost.HEAVY)
    async def strike_lines(self, call: Call, draft: int, page: int, picked: str) -> Reply:
        """Strikes or restores lines, which come as `-3` or `+3`. Twice is the first reading."""
        pending = await drafts.peek(call, draft, PendingRoster)
        lines = dict(pending.answers.lines)
        for number in map(int, picked.split(",")):
            if lines.pop(abs(number), None) is None:
                lines[abs(number)] = number > 0
        return await _answered(call, pending, replace(pending.answers, lines=lines), page)

    @pressed("roster-meaning", spend=False, cost=Cost.HEAVY)
    async def explain(self, call: Call, draft: int, page: int, query: str, meaning: str) -> Reply:
        pending = await drafts.peek(call, draft, PendingRoster)
        meanings = {**pending.answers.meanings, query: meaning}
        return await _answered(call, pending, replace(pending.answers, meanings=meanings), page)

    @pressed("roster-purse", spend=False)
    async def ask_for_treasury(self, call: Call, draft: int) -> Reply:
        await drafts.peek(call, draft, PendingRoster)
        return preview.treasury_form(await private_text(call), draft)

    @pressed("roster-coins", cost=Cost.HEAVY)
    async def set_treasury(self, call: Call, draft: int, text: str) -> Reply:
        pending = await drafts.peek(call, draft, PendingRoster)
        coins, *_ = cell_text.whole_numbers(
            "coins", re.sub(r"(?<=[0-9]) ?[^\W\d][\w ]*$", "", text.strip()), limits.COINS
        )
        return await _answered(call, pending, replace(pending.answers, treasury=coins))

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
    sheets = export.sheets(band.name, soldiers, troops, bonus, book)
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


async def _with_structure(call: Call, pending: PendingRoster, data: bytes) -> PendingRoster:
    """Reads the formats that have a structure: BattleScribe's, and our own JSON."""
    if army := battlescribe.read(data):
        return replace(pending, army=army, whole=None, text="")
    roster.check_size(data)
    book, _ = await importing.rulebook_and_soldiers(call, pending.name)
    whole = warband_json.read(data, book)
    return replace(pending, army=None, whole=whole, text="" if whole else pending.text)


async def _answered(call: Call, pending: PendingRoster, answers: Answers, page: int = 0) -> Reply:
    """Shows the preview again. It gets a new draft, so the old one stays as it was shown."""
    pending = replace(pending, answers=answers, previewed=True)
    return await _reply(call, await importing.import_or_preview(call, pending), page)


async def _reply(call: Call, result: ImportResult, page: int = 0, query: str = "") -> Reply:
    if isinstance(result, Preview):
        t = await private_text(call)
        return preview_cards(t, preview.card(t, result, page, query), stale=result.stale)
    if not isinstance(result, Imported):
        return result
    t = call.public(result.outcome.campaign)
    read = cards.notes(t, result.roster, result.outcome.campaign.rulebook)
    return [*outcome.cards(t, result.outcome), *read]
