"""A whole campaign out to a file, and back in. Decoding and checking are done in a thread."""

import asyncio
from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass, replace
from datetime import datetime

from bot.files.backups import backup, gzip_parts, restore
from bot.files.backups.backup import Backup, Overwrite
from bot.files.backups.restore import Legible, Restored
from bot.locales.text import Text
from bot.services import drafts
from bot.services.call import Call
from bot.services.campaigns import existing
from bot.services.change import Change, View, locking, viewing
from bot.store import archive, campaigns
from bot.store.campaigns import OpenCampaign
from bot.store.journal import Redelivered
from bot.store.schema import SERVER_WIDE
from rules import typed
from rules.campaign import Campaign
from rules.facts import NOBODY
from rules.journal import Entry, Outcome
from rules.play.transfer import CampaignRestored
from rules.settings import Settings

Chronicler = Callable[[Text, Campaign, Iterable[Entry], datetime], str]


@dataclass(frozen=True, slots=True)
class _Waiting:
    backup: str
    """Packed, in base 64."""


_WAITING_STARTS = b'{"backup"'
"""How a stored `_Waiting` is told from other drafts."""


class _WouldErase(Exception):
    """Leaves the transaction: a campaign that has been played is replaced only after a preview."""


async def export(call: Call) -> tuple[Campaign, Backup, dict[str, bytes]]:
    async with viewing(call) as view:
        campaign = existing(view)
        journal = await archive.entries(view.stored)
        differences = await archive.differences(view.stored)
    made = await asyncio.to_thread(backup.write, campaign, journal, differences)
    name, limit = _file_name(call, campaign, "json"), min(call.upload_limit, backup.MAX_BYTES)
    return campaign, made, await asyncio.to_thread(gzip_parts.wrap, name, made.data, limit)


async def chronicle(call: Call, write: Chronicler) -> tuple[Campaign, dict[str, bytes]]:
    async with viewing(call) as view:
        campaign = existing(view)
        journal = archive.standing(await archive.entries(view.stored))
    page = await asyncio.to_thread(write, call.public(campaign), campaign, journal, call.now)
    name = _file_name(call, campaign, "html")
    files = await asyncio.to_thread(gzip_parts.wrap, name, page.encode(), call.upload_limit)
    return campaign, files


async def check_may_import(call: Call) -> None:
    """Before a byte is fetched."""
    async with viewing(call) as view:
        view.require_gm()


async def import_files(call: Call, files: Sequence[bytes], legible: Legible) -> Outcome | Overwrite:
    """At once where nothing has been played yet."""
    data = await asyncio.to_thread(gzip_parts.unwrap, files, backup.MAX_UNPACKED)
    read = await asyncio.to_thread(restore.read, data, call.place, call.now, legible)
    try:
        async with locking(call) as view:
            view.require_gm()
            if await archive.was_made_by(view.stored, call.interaction_id):
                raise Redelivered
            if erased := await view.stored.journal.count():
                raise _WouldErase
            return await _install(view, read)
    except _WouldErase:
        pass
    # One backup waits for each member, or previews could fill the disk.
    async with call.database.writing() as connection:
        where = view.stored.address
        await archive.drop_drafts(connection, where.guild_id, call.player.id, _WAITING_STARTS)
    draft = await drafts.keep(call, view.campaign.id, await asyncio.to_thread(_packed, data))
    counts = len(read.rows.warbands), len(read.rows.entries), erased
    server_wide = where.channel_id == SERVER_WIDE
    return Overwrite(view.campaign, draft, read.settings.name, *counts, server_wide)


async def confirm(call: Call, campaign_id: int, draft: int, legible: Legible) -> Outcome:
    async with viewing(call, campaign_id) as view:
        view.require_gm()
    data = await asyncio.to_thread(_unpacked, await drafts.peek(call, draft, _Waiting))
    read = await asyncio.to_thread(restore.read, data, call.place, call.now, legible)
    # The old campaign goes, and its drafts with it: a second press finds neither.
    async with locking(call, campaign_id) as view:
        view.require_gm()
        outcome = await _install(view, read)
    await call.database.forget_erased()
    return outcome


async def _install(old: View, read: Restored) -> Outcome:
    call, rows = old.call, read.rows
    address = await archive.replace(old.stored, await _settings(old, read.settings), rows)
    opened = await OpenCampaign.open(old.stored.connection, address, lock=True)
    change = Change(call, opened, call.script())
    change.require_gm()
    change.play.note(CampaignRestored(NOBODY, len(rows.warbands), len(rows.entries)))
    await change.record()
    for due in filter(None, (row["notify_at"] for row in rows.warbands)):
        call.remind_by(due)
    return change.outcome


async def _settings(old: View, wanted: Settings) -> Settings:
    """The GM role is this server's own. So is the name, if the backup has none that is free."""
    here = old.campaign.settings
    on_server = await campaigns.campaigns(old.stored.connection, old.stored.address.guild_id)
    others = (each for where, each in on_server.items() if where.campaign_id != old.campaign.id)
    taken = typed.key(wanted.name) in {"", *(typed.key(each.name) for each in others)}
    return replace(wanted, name=here.name if taken else wanted.name, gm_role=here.gm_role)


def _file_name(call: Call, campaign: Campaign, extension: str) -> str:
    return gzip_parts.file_name(f"{campaign.settings.name or 'campaign'} {call.now:%F}", extension)


def _packed(data: bytes) -> _Waiting:
    return _Waiting(b64encode(gzip_parts.pack(data)).decode())


def _unpacked(waiting: _Waiting) -> bytes:
    return gzip_parts.unwrap([b64decode(waiting.backup)], backup.MAX_UNPACKED)
