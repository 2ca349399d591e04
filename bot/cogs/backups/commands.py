"""`/campaign export` and `/campaign import`: a whole campaign out to a file, and back in."""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial

import discord
from discord.ext import commands

from bot.cogs.backups import cards, reader, writer
from bot.cogs.backups.reader import Restored
from bot.cogs.backups.writer import BackupTooLarge, Overwrite
from bot.core import drafts
from bot.core.call import Call
from bot.core.change import Change, locking
from bot.core.existing import existing_campaign
from bot.core.previews import Preview, Unconfirmed, digest
from bot.core.throttle import Throttle
from bot.core.view import View, viewing
from bot.core.workers import Cost
from bot.files import gzip_parts
from bot.store import archive, campaigns, codec
from bot.store.campaigns import OpenCampaign
from bot.store.journal import Redelivered
from bot.store.schema import SERVER_WIDE
from bot.text.card import Reply, preview_cards
from bot.ui import uploads
from bot.ui.handlers import pressed, slash
from rules import typed
from rules.campaign import Campaign
from rules.checks.visibility import Visibility
from rules.errors import Refusal
from rules.facts import NOBODY
from rules.journal import Outcome
from rules.play.transfer import CampaignRestored
from rules.settings import Settings

_WAITING_STARTS = b'{"backup"'
"""The first bytes of a stored `_Waiting`, which tell it from other drafts."""


class BackupHoldsSecrets(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class _Waiting:
    """An uploaded backup that waits as a draft behind its preview."""

    backup: str
    """Packed, in base 64."""


class BackupCommands(commands.Cog):
    """The part of `/campaign` that writes and restores backups."""

    throttle: Throttle

    @slash(cost=Cost.HEAVY)
    async def export(self, call: Call) -> Reply:
        """Sends the campaign as a backup. Only a GM may, if it holds anything hidden."""
        self.throttle.check(call)
        async with viewing(call) as view:
            existing_campaign(view)
            campaign, journal = view.stored.campaign, await archive.entries(view.stored)
            if not view.is_gm and _holds_secrets(campaign, journal):
                raise BackupHoldsSecrets
            differences = await archive.differences(view.stored)
        made = writer.write(campaign, journal, differences)
        name = gzip_parts.campaign_file_name(campaign.settings.name, call.now, "json")
        limit = min(call.upload_limit, writer.MAX_BYTES)
        files = gzip_parts.wrap(name, made.data, limit, plain=writer.PLAIN)
        return cards.exported(call.private(campaign), campaign, made, files)

    @slash("import")
    async def import_(
        self,
        call: Call,
        file: discord.Attachment,
        part2: discord.Attachment | None = None,
        part3: discord.Attachment | None = None,
        part4: discord.Attachment | None = None,
    ) -> Reply:
        """Restores a backup at once where nothing has been played, and else shows a preview."""
        async with viewing(call) as view:  # Before a byte is fetched.
            view.require_gm()
        self.throttle.check(call)
        parts = filter(None, (file, part2, part3, part4))
        files = [await uploads.read(call, part, writer.MAX_BYTES, BackupTooLarge) for part in parts]
        data = gzip_parts.unwrap(files, writer.MAX_UNPACKED)
        read = reader.read(data, call.place, call.now, cards.is_legible)
        result = await _restore(call, None, read, None)
        if isinstance(result, Outcome):
            return result
        async with call.database.writing() as connection:  # One backup waits for each member.
            await archive.drop_drafts(
                connection, call.guild_id or 0, call.player.id, _WAITING_STARTS
            )
        draft = await drafts.keep(call, result.content.campaign.id, _packed(data))
        return _overwrite_preview(call, result, draft)

    @pressed("restore", cost=Cost.HEAVY)
    async def confirm_import(self, call: Call, campaign: int, draft: int, digest: str) -> Reply:
        """Restores a backup whose preview was accepted."""
        self.throttle.check(call)
        async with viewing(call, campaign) as view:
            view.require_gm()
        data = _unpacked(await drafts.peek(call, draft, _Waiting))
        read = reader.read(data, call.place, call.now, cards.is_legible)
        # The old campaign goes, and its drafts with it: a second press finds neither.
        result = await _restore(call, campaign, read, digest)
        return result if isinstance(result, Outcome) else _overwrite_preview(call, result, draft)


async def _restore(
    call: Call, campaign_id: int | None, read: Restored, confirmed: str | None
) -> Outcome | Preview[Overwrite]:
    """Replaces the campaign with the backup, or returns a preview that must be confirmed first."""
    rows = read.rows
    with suppress(Unconfirmed):
        async with viewing(call, campaign_id) as view:  # So that no rows are written for nothing.
            preview = await _preview(view, read, confirmed)
        if preview.content.erased:
            preview.require_confirmed()
        async with archive.prepared(call.database, rows) as new, locking(call, campaign_id) as old:
            preview = await _preview(old, read, confirmed)
            if preview.content.erased:
                preview.require_confirmed()
            change = await _install(old, new, read)
        await call.database.forget_erased()
        return change.outcome
    return preview


async def _preview(view: View, read: Restored, confirmed: str | None) -> Preview[Overwrite]:
    """Previews an overwrite. Any new entry makes the preview stale, since all are erased."""
    view.require_gm()
    if await archive.was_made_by(view.stored, view.call.interaction_id):
        raise Redelivered
    erased, channel_id = await view.stored.journal.count(), view.stored.address.channel_id
    counts = len(read.rows.warbands), len(read.rows.entries), erased
    plan = Overwrite(view.campaign, read.settings.name, *counts, channel_id == SERVER_WIDE)
    return Preview(plan, digest(erased, channel_id), confirmed)


def _overwrite_preview(call: Call, preview: Preview[Overwrite], draft: int) -> Reply:
    t = call.private(preview.content.campaign)
    card = cards.overwrite(t, preview.content, draft, preview.digest)
    return preview_cards(t, card, stale=preview.stale)


async def _install(old: View, new: int, read: Restored) -> Change:
    """Puts the staged campaign `new` in place of the old one, and records that in its journal."""
    call, rows = old.call, read.rows
    address = await archive.replace(old.stored, new, await _settings(old, read.settings))
    opened = await OpenCampaign.open(old.stored.connection, address, lock=True)
    change = Change(call, opened, call.script())
    change.require_gm()
    change.play.note(CampaignRestored(NOBODY, len(rows.warbands), len(rows.entries)))
    await change.record()
    if dues := [row["notify_at"] for row in rows.warbands if row["notify_at"]]:
        opened.connection.once_committed.append(partial(call.remind_by, min(dues)))
    return change


async def _settings(old: View, wanted: Settings) -> Settings:
    """Returns the backup's settings with this server's GM role, and a name that is free here."""
    here = old.campaign.settings
    on_server = await campaigns.campaigns(old.stored.connection, old.stored.address.guild_id)
    others = (each for where, each in on_server.items() if where.campaign_id != old.campaign.id)
    taken = typed.key(wanted.name) in {"", *(typed.key(each.name) for each in others)}
    return replace(wanted, name=here.name if taken else wanted.name, gm_role=here.gm_role)


def _holds_secrets(campaign: Campaign, journal: Sequence[archive.StoredEntry]) -> bool:
    public, entries = Visibility(campaign), (codec.load_entry(each.document) for each in journal)
    return bool(public.withheld) or any(public.entry(entry) != entry for entry in entries)


def _packed(data: bytes) -> _Waiting:
    return _Waiting(b64encode(gzip_parts.pack(data)).decode())


def _unpacked(waiting: _Waiting) -> bytes:
    return gzip_parts.unwrap([b64decode(waiting.backup)], writer.MAX_UNPACKED)
