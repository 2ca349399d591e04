"""Rosters in and out: files, pasted lines, previews and exports."""

from dataclasses import dataclass, replace
from enum import StrEnum

from bot.files.backups import gzip_parts, warband_json
from bot.files.rosters import export, grid, roster
from bot.files.rosters.roster import Roster
from bot.services import drafts, warbands
from bot.services.call import Call
from bot.services.change import Change, changing
from bot.services.view import viewing
from bot.store import effort, room
from rules import typed
from rules.book import Rulebook
from rules.decision import Player
from rules.errors import Refusal
from rules.journal import Outcome
from rules.play import hiding, muster, transfer
from rules.play.transfer import Transfer
from rules.skirmish.soldier import Soldier
from rules.troops.troop import Troop
from rules.warband import Warband


class Format(StrEnum):
    CSV = "csv"
    JSON = "json"


@dataclass(frozen=True, slots=True)
class Delivery:
    """A roster on its way to a warband, as it waits behind a form or a preview."""

    name: str
    owner: Player | None
    text: str = ""
    roster: Roster | None = None
    replaces: tuple[str, ...] = ()
    whole: Transfer | None = None
    revision: int = 0
    """Of the rulebook by which `roster` was read."""
    hidden: bool = False


@dataclass(frozen=True, slots=True)
class Imported:
    outcome: Outcome
    roster: Roster


@dataclass(frozen=True, slots=True)
class Preview:
    draft: int
    name: str
    roster: Roster
    replaces: tuple[str, ...]
    book: Rulebook


@dataclass(frozen=True, slots=True)
class Replacement:
    """The preview of a whole warband."""

    draft: int
    old: Warband
    new: Warband


Result = Imported | Preview | Outcome | Replacement


class JsonIsWholeWarband(Refusal):
    name: str
    warband: str


class TooLargeForCsv(Refusal):
    name: str


class OwnerIsSet(Refusal):
    warband: str


class RosterPreviewOutdated(Refusal):
    pass


class _NeedsPreview(Exception):
    """Leaves the transaction, which has by then proved that the import would be allowed."""

    def __init__(self, replaces: tuple[str, ...]) -> None:
        self.replaces = replaces


async def await_paste(call: Call, name: str, owner: Player | None, *, hidden: bool) -> int:
    async with viewing(call) as view:
        if band := view.campaign.named(typed.name(name)):
            view.require_owner(band.id)
    return await drafts.keep(call, view.campaign.id, Delivery(name, owner, hidden=hidden))


async def import_file(
    call: Call, name: str, owner: Player | None, data: bytes, filename: str, *, hidden: bool
) -> Result:
    book, soldiers = await _context(call, name)
    delivery = Delivery(name, owner, hidden=hidden)
    if whole := warband_json.read(data, book):
        return await _deliver_whole(call, delivery, whole)
    read = roster.read(data, filename, book, soldiers)
    return await _deliver(call, delivery, read)


async def import_paste(call: Call, draft: int, text: str) -> Result:
    effort.heavy()
    delivery = await drafts.peek(call, draft, Delivery)
    book, soldiers = await _context(call, delivery.name)
    if whole := warband_json.read(text.encode(errors="replace"), book):
        return await _deliver_whole(call, delivery, whole)
    read = roster.read_text(text, book, soldiers)
    return await _deliver(call, delivery, read)


async def keep_paste(call: Call, draft: int, text: str) -> int:
    """So that a refused form can be opened again as it was."""
    return await drafts.amend(call, draft, Delivery, lambda old: replace(old, text=text))


async def kept_paste(call: Call, draft: int) -> str:
    return (await drafts.peek(call, draft, Delivery)).text


async def confirm(call: Call, draft: int) -> Outcome:
    async with changing(call) as change:
        delivery = await drafts.claim(call, change.stored.drafts, draft, Delivery)
        if delivery.whole:
            replaces = _receive(change, delivery, delivery.whole)
        elif delivery.revision != change.campaign.revision:
            raise RosterPreviewOutdated
        else:
            replaces = _enlist(change, delivery, delivery.roster or Roster(()))
        if replaces != delivery.replaces:
            raise RosterPreviewOutdated
    return change.outcome


async def export_csv(call: Call, who: str) -> tuple[str, dict[str, bytes]]:
    async with viewing(call) as view:
        found = view.find(who)
        band = view.seen(found.warband)
    members = [member for member in band.members if found.member in (0, member.id)]
    soldiers = [member for member in members if isinstance(member, Soldier)]
    troops = [member for member in members if isinstance(member, Troop)]
    bonus, book = view.campaign.settings.hero_bonus, view.campaign.rulebook
    room.check_portable(replace(band, soldiers=tuple(soldiers)))
    sheets = export.sheets(soldiers, troops, bonus, book)
    for name, sheet in sheets.items():
        if len(sheet) > grid.MAX_CELL:  # A smaller one is past none of the reader's limits.
            effort.heavy()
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
    room.check_portable(band)
    data = warband_json.write(transfer.depart(view.campaign, band))
    name, limit = gzip_parts.file_name(band.name, "json"), min(call.upload_limit, roster.MAX_BYTES)
    return band.name, gzip_parts.wrap(name, data, limit)


async def _context(call: Call, name: str) -> tuple[Rulebook, tuple[Soldier, ...]]:
    """What a roster is read by: the rulebook, and the soldiers whom it may overwrite."""
    async with viewing(call) as view:
        band = view.sight.campaign().named(name)
        return view.campaign.rulebook, band.soldiers if band else ()


async def _deliver(call: Call, delivery: Delivery, read: Roster) -> Imported | Preview:
    try:
        async with changing(call) as change:
            replaces = _enlist(change, delivery, read)
            if replaces or read.needs_preview:
                change.rehearse()
                raise _NeedsPreview(replaces)
    except _NeedsPreview as needed:
        campaign, replaces = change.campaign, needed.replaces
        waiting = replace(delivery, roster=read, replaces=replaces, revision=campaign.revision)
        draft = await drafts.keep(call, campaign.id, waiting)
        return Preview(draft, delivery.name, read, replaces, campaign.rulebook)
    return Imported(change.outcome, read)


async def _deliver_whole(call: Call, delivery: Delivery, whole: Transfer) -> Outcome | Replacement:
    room.check_arrival(whole.warband)
    try:
        async with changing(call) as change:
            old = change.campaign.named(delivery.name)
            if replaces := _receive(change, delivery, whole):
                change.rehearse()
                raise _NeedsPreview(replaces)
    except _NeedsPreview as needed:
        assert old is not None
        draft = await drafts.keep(
            call, change.campaign.id, replace(delivery, whole=whole, replaces=needed.replaces)
        )
        return Replacement(draft, old, whole.warband)
    return change.outcome


def _enlist(change: Change, delivery: Delivery, read: Roster) -> tuple[str, ...]:
    """Returns the names of those whom the roster has replaced."""
    band = _recipient(change, delivery)
    muster.enlist(change.play, band.id, read.members, keep_notes=not read.states_notes)
    if delivery.hidden:
        hiding.hide_newcomers(change.play, band.id, read.members)
    return tuple(member.name for member in muster.namesakes(band, read.members))


def _receive(change: Change, delivery: Delivery, whole: Transfer) -> tuple[str, ...]:
    """Returns the name of the warband that it has replaced, if any."""
    old, band = change.campaign.named(delivery.name), _recipient(change, delivery)
    transfer.arrive(change.play, band.id, whole)
    if delivery.hidden and not change.play[band.id].hidden:
        hiding.hide(change.play, band.who())
    return (old.name,) if old else ()


def _recipient(change: Change, delivery: Delivery) -> Warband:
    band = change.campaign.named(delivery.name)
    if band is None:
        return warbands.raise_for(change, delivery.name, delivery.owner)
    change.require_owner(band.id)
    if delivery.owner and delivery.owner.id != band.owner.id:
        raise OwnerIsSet(band.name)
    return band
