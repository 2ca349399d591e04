"""A whole campaign out to a file, and back in."""

from base64 import b64decode, b64encode
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from datetime import datetime
from functools import partial

from bot.cogs.backups import reader, writer
from bot.cogs.backups.reader import Legible, Restored
from bot.cogs.backups.writer import Backup, Overwrite
from bot.cogs.campaigns.places import existing
from bot.core import drafts
from bot.core.call import Call
from bot.core.change import Change, locking
from bot.core.previews import Preview, Unconfirmed, digest
from bot.core.view import View, viewing
from bot.files import gzip_parts
from bot.locales.text import Text
from bot.store import archive, campaigns, codec
from bot.store.campaigns import OpenCampaign
from bot.store.journal import Redelivered
from bot.store.schema import SERVER_WIDE
from rules import typed
from rules.campaign import Campaign
from rules.checks.visibility import Visibility
from rules.errors import Refusal
from rules.facts import NOBODY
from rules.journal import Entry, Outcome, Unseen
from rules.play.transfer import CampaignRestored
from rules.settings import Settings

Chronicler = Callable[[Text, Campaign, Iterable[Entry], datetime], str]


@dataclass(frozen=True, slots=True)
class _Waiting:
    backup: str
    """Packed, in base 64."""


_WAITING_STARTS = b'{"backup"'
"""How a stored `_Waiting` is told from other drafts."""


class BackupHoldsSecrets(Refusal):
    pass


async def export(call: Call) -> tuple[Campaign, Backup, dict[str, bytes]]:
    async with viewing(call) as view:
        existing(view)
        campaign, journal = view.stored.campaign, await archive.entries(view.stored)
        if not view.is_gm and _holds_secrets(campaign, journal):
            raise BackupHoldsSecrets
        differences = await archive.differences(view.stored)
    made = writer.write(campaign, journal, differences)
    name, limit = _file_name(call, campaign, "json"), min(call.upload_limit, writer.MAX_BYTES)
    return campaign, made, gzip_parts.wrap(name, made.data, limit, plain=writer.PLAIN)


async def chronicle(call: Call, write: Chronicler) -> tuple[Campaign, dict[str, bytes]]:
    async with viewing(call) as view:
        campaign = existing(view)
        standing = archive.standing(await archive.entries(view.stored))
    # A chronicle is made to be passed around, so it is the same for everybody.
    overt = map(Visibility(view.stored.campaign).entry, standing)
    journal = (entry for entry in overt if not isinstance(entry.facts[0], Unseen))
    page = write(call.public(campaign), campaign, journal, call.now)
    name = _file_name(call, campaign, "html")
    files = gzip_parts.wrap(name, page.encode(), call.upload_limit)
    return campaign, files


async def check_may_import(call: Call) -> None:
    """Before a byte is fetched."""
    async with viewing(call) as view:
        view.require_gm()


async def import_files(
    call: Call, files: Sequence[bytes], legible: Legible
) -> Outcome | Preview[Overwrite]:
    """At once where nothing has been played yet."""
    data = gzip_parts.unwrap(files, writer.MAX_UNPACKED)
    result = await _restore(call, None, reader.read(data, call.place, call.now, legible), None)
    if isinstance(result, Outcome):
        return result
    async with call.database.writing() as connection:  # One backup waits for each member.
        await archive.drop_drafts(connection, call.guild_id or 0, call.player.id, _WAITING_STARTS)
    return replace(result, draft=await drafts.keep(call, result.content.campaign.id, _packed(data)))


async def confirm(
    call: Call, campaign_id: int, draft: int, confirmed: str, legible: Legible
) -> Outcome | Preview[Overwrite]:
    async with viewing(call, campaign_id) as view:
        view.require_gm()
    data = _unpacked(await drafts.peek(call, draft, _Waiting))
    read = reader.read(data, call.place, call.now, legible)
    # The old campaign goes, and its drafts with it: a second press finds neither.
    result = await _restore(call, campaign_id, read, confirmed)
    return result if isinstance(result, Outcome) else replace(result, draft=draft)


async def _restore(
    call: Call, campaign_id: int | None, read: Restored, confirmed: str | None
) -> Outcome | Preview[Overwrite]:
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
    """Everything is erased, so any new entry makes it stale."""
    view.require_gm()
    if await archive.was_made_by(view.stored, view.call.interaction_id):
        raise Redelivered
    erased, channel_id = await view.stored.journal.count(), view.stored.address.channel_id
    counts = len(read.rows.warbands), len(read.rows.entries), erased
    plan = Overwrite(view.campaign, read.settings.name, *counts, channel_id == SERVER_WIDE)
    return Preview(plan, digest(erased, channel_id), confirmed)


async def _install(old: View, new: int, read: Restored) -> Change:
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
    """The GM role is this server's own. So is the name, if the backup has none that is free."""
    here = old.campaign.settings
    on_server = await campaigns.campaigns(old.stored.connection, old.stored.address.guild_id)
    others = (each for where, each in on_server.items() if where.campaign_id != old.campaign.id)
    taken = typed.key(wanted.name) in {"", *(typed.key(each.name) for each in others)}
    return replace(wanted, name=here.name if taken else wanted.name, gm_role=here.gm_role)


def _holds_secrets(campaign: Campaign, journal: Sequence[archive.StoredEntry]) -> bool:
    public, entries = Visibility(campaign), (codec.load_entry(each.document) for each in journal)
    return bool(public.withheld) or any(public.entry(entry) != entry for entry in entries)


def _file_name(call: Call, campaign: Campaign, extension: str) -> str:
    return gzip_parts.file_name(f"{campaign.settings.name or 'campaign'} {call.now:%F}", extension)


def _packed(data: bytes) -> _Waiting:
    return _Waiting(b64encode(gzip_parts.pack(data)).decode())


def _unpacked(waiting: _Waiting) -> bytes:
    return gzip_parts.unwrap([b64decode(waiting.backup)], writer.MAX_UNPACKED)
