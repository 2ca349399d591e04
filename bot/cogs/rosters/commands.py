"""Rosters in and out: files, pasted lines, previews and exports."""

from base64 import b64decode, b64encode
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum

from bot.cogs.rosters.files import export, grid, roster
from bot.cogs.rosters.files.roster import Roster
from bot.cogs.warbands import changes
from bot.core import drafts
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.core.previews import Preview, Unconfirmed, digest
from bot.core.view import viewing
from bot.files import gzip_parts, warband_json
from bot.store import size_limits
from rules import typed
from rules.book import Rulebook
from rules.decision import Player
from rules.errors import Refusal
from rules.journal import Outcome
from rules.play import muster, transfer, troops
from rules.play.transfer import Transfer
from rules.skirmish.soldier import Soldier
from rules.troops.troop import Troop
from rules.warband import Warband


class Format(StrEnum):
    CSV = "csv"
    JSON = "json"


@dataclass(frozen=True, slots=True)
class Delivery:
    """A roster on its way to a warband, as it waits behind a form or a preview.

    It is kept as it came, since how it reads depends on the rulebook and the soldiers of the day.
    """

    name: str
    owner: Player | None
    text: str = ""
    file: str = ""
    """In base 64."""
    filename: str = ""
    whole: Transfer | None = None
    roster: Roster | None = None
    """In place of the text or file, in a draft of format 2."""
    hidden: bool = False


@dataclass(frozen=True, slots=True)
class Imported:
    outcome: Outcome
    roster: Roster


@dataclass(frozen=True, slots=True)
class Plan:
    """What an import would do."""

    name: str
    arriving: Roster | Warband
    old: Warband | None
    revived: tuple[str, ...]
    book: Rulebook


Result = Imported | Outcome | Preview[Plan]


class JsonIsWholeWarband(Refusal):
    name: str
    warband: str


class TooLargeForCsv(Refusal):
    name: str


class OwnerIsSet(Refusal):
    warband: str


async def await_paste(call: Call, name: str, owner: Player | None, *, hidden: bool) -> int:
    async with viewing(call) as view:
        if band := view.campaign.named(typed.name(name)):
            view.require_owner(band.id)
    return await drafts.keep(call, view.campaign.id, Delivery(name, owner, hidden=hidden))


async def import_file(
    call: Call, name: str, owner: Player | None, data: bytes, filename: str, *, hidden: bool
) -> Result:
    book, _ = await _context(call, name)
    delivery = Delivery(name, owner, whole=warband_json.read(data, book), hidden=hidden)
    if delivery.whole is None:
        delivery = replace(delivery, file=b64encode(data).decode(), filename=filename)
    return await _deliver(call, delivery)


async def import_paste(call: Call, draft: int, text: str) -> Result:
    delivery = await drafts.peek(call, draft, Delivery)
    book, _ = await _context(call, delivery.name)
    data = text.encode(errors="replace")
    whole = warband_json.read(data, book)
    return await _deliver(call, replace(delivery, text="" if whole else data.decode(), whole=whole))


async def keep_paste(call: Call, draft: int, text: str) -> int:
    """So that a refused form can be opened again as it was."""
    return await drafts.amend(call, draft, Delivery, lambda old: replace(old, text=text))


async def kept_paste(call: Call, draft: int) -> str:
    return (await drafts.peek(call, draft, Delivery)).text


async def confirm(call: Call, draft: int, confirmed: str) -> Outcome | Preview[Plan]:
    result = await _deliver(call, await drafts.peek(call, draft, Delivery), draft, confirmed)
    # The preview has already said how the roster was read.
    return result.outcome if isinstance(result, Imported) else result


async def export_csv(call: Call, who: str) -> tuple[str, dict[str, bytes]]:
    async with viewing(call) as view:
        found = view.find(who)
        band = view.seen(found.warband)
    members = [member for member in band.members if found.member in (0, member.id)]
    soldiers = [member for member in members if isinstance(member, Soldier)]
    troops = [member for member in members if isinstance(member, Troop)]
    bonus, book = view.campaign.settings.hero_bonus, view.campaign.rulebook
    size_limits.check_portable(replace(band, soldiers=tuple(soldiers)))
    sheets = export.sheets(soldiers, troops, bonus, book)
    for name, sheet in sheets.items():
        if len(sheet) > grid.MAX_CELL:  # A smaller one is past none of the reader's limits.
            try:
                roster.read(sheet, name, book, soldiers)
            except Refusal:
                raise TooLargeForCsv(found.name) from None
    return found.name, sheets


async def export_json(call: Call, who: str) -> tuple[str, dict[str, bytes]]:
    async with viewing(call) as view:
        found = view.find(who)
        band = view.seen(found.warband)
    if found.member and typed.key(found.name) != typed.key(band.name):
        raise JsonIsWholeWarband(found.name, band.name)
    size_limits.check_portable(band)
    data = warband_json.write(transfer.depart(view.campaign, band))
    name, limit = gzip_parts.file_name(band.name, "json"), min(call.upload_limit, roster.MAX_BYTES)
    return band.name, gzip_parts.wrap(name, data, limit)


async def _context(call: Call, name: str) -> tuple[Rulebook, tuple[Soldier, ...]]:
    """What a roster is read by: the rulebook, and the soldiers whom it may overwrite."""
    async with viewing(call) as view:
        band = view.visibility.campaign().named(name)
        return view.campaign.rulebook, band.soldiers if band else ()


async def _read(call: Call, delivery: Delivery) -> Roster | Transfer:
    if delivery.whole:
        size_limits.check_arrival(delivery.whole.warband)
        return delivery.whole
    if delivery.roster:
        return delivery.roster
    book, soldiers = await _context(call, delivery.name)
    if delivery.filename:
        return roster.read(b64decode(delivery.file), delivery.filename, book, soldiers)
    return roster.read_text(delivery.text, book, soldiers)


async def _deliver(
    call: Call, delivery: Delivery, draft: int = 0, confirmed: str | None = None
) -> Result:
    """At once, if nothing was guessed and nothing is overwritten."""
    read = await _read(call, delivery)
    with suppress(Unconfirmed):
        async with changing(call) as change:
            if draft:
                await drafts.claim(call, change.stored.drafts, draft, Delivery)
            campaign, old = change.campaign, change.campaign.named(delivery.name)
            band = _recipient(change, delivery)
            if isinstance(read, Roster):
                _enlist(change, band, read, hidden=delivery.hidden)
                overwritten: Sequence[object] = muster.namesakes(band, read.members)
            else:
                _receive(change, band, read, hidden=delivery.hidden)
                overwritten = [old] if old else []
            if confirmed or overwritten or (isinstance(read, Roster) and read.needs_preview):
                change.rehearse()
                arriving = read if isinstance(read, Roster) else read.warband
                revived = _revived(band, change.play[band.id])
                plan = Plan(delivery.name, arriving, old, revived, campaign.rulebook)
                recipient = change.stored.address.channel_id, old and old.id, band.owner.id
                effects = digest(recipient, campaign.revision, arriving, overwritten)
                preview = Preview(plan, effects, confirmed)
                preview.require_confirmed()
        return Imported(change.outcome, read) if isinstance(read, Roster) else change.outcome
    return replace(preview, draft=draft or await drafts.keep(call, campaign.id, delivery))


def _enlist(change: Change, band: Warband, read: Roster, *, hidden: bool) -> None:
    muster.enlist(change.play, band.id, read.members, keep_notes=not read.states_notes)
    if hidden:
        troops.hide_newcomers(change.play, band.id, read.members)


def _receive(change: Change, band: Warband, whole: Transfer, *, hidden: bool) -> None:
    transfer.arrive(change.play, band.id, whole)
    if hidden and not change.play[band.id].hidden:
        troops.hide(change.play, band.who())


def _revived(before: Warband, after: Warband) -> tuple[str, ...]:
    """The dead and retired who serve again."""
    gone = {soldier.id for soldier in before.soldiers if not soldier.serving}
    return tuple(each.name for each in after.soldiers if each.serving and each.id in gone)


def _recipient(change: Change, delivery: Delivery) -> Warband:
    band = change.campaign.named(delivery.name)
    if band is None:
        return changes.raise_for(change, delivery.name, delivery.owner)
    change.require_owner(band.id)
    if delivery.owner and delivery.owner.id != band.owner.id:
        raise OwnerIsSet(band.name)
    return band
