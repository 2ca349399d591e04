"""Importing a roster into a warband: reading it, previewing it and saving it."""

from base64 import b64decode
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field, replace

from bot.cogs.rosters.files import roster
from bot.cogs.rosters.files.battlescribe import ArmyList
from bot.cogs.rosters.files.reading import Answers
from bot.cogs.rosters.files.roster import ReadLine, Roster
from bot.core import drafts, founding
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.core.previews import Preview, Unconfirmed, digest
from bot.core.view import viewing
from bot.store import size_limits
from bot.text.card import LONGEST_PASTE
from rules import limits
from rules.book import Rulebook
from rules.decision import Player
from rules.errors import Refusal
from rules.journal import Outcome
from rules.play import muster, transfer, troops
from rules.play.transfer import Transfer
from rules.skirmish.soldier import Soldier
from rules.troops.troop import Troop
from rules.warband import Warband


class OwnerIsSet(Refusal):
    warband: str


@dataclass(frozen=True, slots=True)
class StoredRoster:
    """What a draft of format 2 has in place of the text or file."""

    members: tuple[Soldier | Troop, ...]
    states_notes: bool = False


@dataclass(frozen=True, slots=True)
class PendingRoster:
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
    army: ArmyList | None = None
    roster: StoredRoster | None = None
    hidden: bool = False
    answers: Answers = field(default_factory=Answers)
    previewed: bool = False
    """Once it has had a preview, only that preview's button saves it."""


@dataclass(frozen=True, slots=True)
class Imported:
    """A roster that was saved without a preview, with the notes on how it was read."""

    outcome: Outcome
    roster: Roster


@dataclass(frozen=True, slots=True)
class ImportPlan:
    """What an import would do."""

    name: str
    arriving: Roster | Warband
    old: Warband | None
    revived: tuple[str, ...]
    book: Rulebook
    treasury: int | None
    """What a new warband has in place of the rulebook's starting money."""


ImportResult = Imported | Outcome | Preview[ImportPlan]


async def rulebook_and_soldiers(call: Call, name: str) -> tuple[Rulebook, tuple[Soldier, ...]]:
    """Returns what reading a roster needs: the rulebook, and the soldiers it may overwrite."""
    async with viewing(call) as view:
        band = view.visibility.campaign().named(name)
        return view.campaign.rulebook, band.soldiers if band else ()


async def import_or_preview(
    call: Call, pending: PendingRoster, draft: int = 0, confirmed: str | None = None
) -> ImportResult:
    """Saves the roster, or returns a preview if something was guessed or would be overwritten.

    `confirmed` is the digest of the preview that the player has accepted.
    """
    read = await _read(call, pending)
    with suppress(Unconfirmed):
        async with changing(call) as change:
            if draft:
                await drafts.claim(call, change.stored.drafts, draft, PendingRoster)
            campaign, old = change.campaign, change.campaign.named(pending.name)
            coins = None if old else _treasury(read, pending.answers, campaign.rulebook)
            band = _recipient(change, pending, coins)
            if isinstance(read, Roster):
                _enlist(change, band, read, hidden=pending.hidden)
                overwritten: Sequence[object] = muster.namesakes(band, read.members)
            else:
                _receive(change, band, read, hidden=pending.hidden)
                overwritten = [old] if old else []
            is_doubtful = coins is not None or (isinstance(read, Roster) and read.needs_preview)
            if confirmed or overwritten or is_doubtful or pending.previewed:
                change.rehearse()
                arriving = read if isinstance(read, Roster) else read.warband
                revived = _revived(band, change.play[band.id])
                plan = ImportPlan(pending.name, arriving, old, revived, campaign.rulebook, coins)
                recipient = change.stored.address.channel_id, old and old.id, band.owner.id
                new = (read.members, read.states_notes) if isinstance(read, Roster) else arriving
                effects = digest(recipient, campaign.revision, new, overwritten, coins)
                preview = Preview(plan, effects, confirmed)
                preview.require_confirmed()
        return Imported(change.outcome, read) if isinstance(read, Roster) else change.outcome
    text = read.text if isinstance(read, Roster) and len(read.text) <= LONGEST_PASTE else ""
    waiting = replace(pending, text=text or pending.text, previewed=True)
    return replace(preview, draft=draft or await drafts.keep(call, campaign.id, waiting))


async def _read(call: Call, pending: PendingRoster) -> Roster | Transfer:
    if pending.whole:
        size_limits.check_arrival(pending.whole.warband)
        return pending.whole
    if pending.roster:
        lines = (ReadLine(0, each.name, (each,)) for each in pending.roster.members)
        return Roster(tuple(lines), states_notes=pending.roster.states_notes)
    book, soldiers = await rulebook_and_soldiers(call, pending.name)
    source = pending.army or (b64decode(pending.file) if pending.filename else pending.text)
    return roster.read(source, pending.filename, book, soldiers, pending.name, pending.answers)


def _treasury(read: Roster | Transfer, answers: Answers, book: Rulebook) -> int | None:
    """Returns what replaces the starting money: the answer, the list's sum, or a veteran's 0."""
    if not (book.money.start and isinstance(read, Roster)):
        return None
    soldiers = (member for member in read.members if isinstance(member, Soldier))
    is_veteran = any(each.xp > book.role(each.role).xp or each.wounds for each in soldiers)
    sums = answers.treasury, read.treasury, 0 if is_veteran else None
    return next((coins for coins in sums if coins is not None and coins in limits.COINS), None)


def _recipient(change: Change, pending: PendingRoster, coins: int | None) -> Warband:
    """Finds the warband that the roster goes into, or raises it if the name is new."""
    band = change.campaign.named(pending.name)
    if band is None:
        return founding.raise_warband(change, pending.name, pending.owner, coins=coins)
    change.require_owner(band.id)
    if pending.owner and pending.owner.id != band.owner.id:
        raise OwnerIsSet(band.name)
    return band


def _enlist(change: Change, band: Warband, read: Roster, *, hidden: bool) -> None:
    muster.enlist(change.play, band.id, read.members, keep_notes=not read.states_notes)
    if hidden:
        troops.hide_newcomers(change.play, band.id, read.members)


def _receive(change: Change, band: Warband, whole: Transfer, *, hidden: bool) -> None:
    transfer.arrive(change.play, band.id, whole)
    if hidden and not change.play[band.id].hidden:
        troops.hide(change.play, band.who())


def _revived(before: Warband, after: Warband) -> tuple[str, ...]:
    """Returns the names of the dead and retired who would serve again."""
    gone = {soldier.id for soldier in before.soldiers if not soldier.serving}
    return tuple(each.name for each in after.soldiers if each.serving and each.id in gone)
