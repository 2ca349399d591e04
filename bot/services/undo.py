"""Taking back a whole procedure by restoring snapshots, and never as a free re-roll."""

from dataclasses import dataclass

from bot.services.call import Call
from bot.services.change import View, changing, viewing
from bot.store import patches
from rules.decision import Player
from rules.documents import WARBAND, Key
from rules.errors import Refusal
from rules.facts import Who
from rules.journal import Entry, Outcome, Undone
from rules.play import muster
from rules.warband import Warband


class NothingToUndo(Refusal):
    warband: Who | None


class AlreadyUndone(Refusal):
    pass


class UndoBlocked(Refusal):
    number: str
    later: str
    player: Player
    warband: str


class UndoEntangled(UndoBlocked):
    """That entry came between a roll and its choice, so neither can be taken back first."""


class UndoOutdated(Refusal):
    pass


class NotYoursToUndo(Refusal):
    pass


class NeedsConsent(Refusal):
    """Somebody else must agree: one of these players, or a GM."""

    players: tuple[Player, ...]
    plan: "Plan"


@dataclass(frozen=True, slots=True)
class Plan:
    entries: tuple[Entry, ...]
    before: dict[int, Warband | None]
    now: dict[int, Warband | None]

    @property
    def versions(self) -> list[Warband]:
        return [band for band in (*self.now.values(), *self.before.values()) if band]

    @property
    def dice(self) -> tuple[int, ...]:
        return tuple(die.face for entry in self.entries for die in entry.dice)


async def preview(call: Call, who: str | None) -> tuple[Plan, tuple[Player, ...] | None]:
    """The plan, and who else must agree to it, if anybody must."""
    async with viewing(call) as view:
        band = view.warband(view.find(who).warband).who() if who else None
        changes = view.stored.journal.changes(band, None if band else call.player.id)
        last = await anext(
            (e.number async for e in changes if not isinstance(e.facts[0], Undone)), None
        )
        if last is None:
            raise NothingToUndo(band)
        plan = await _plan(view, last)
        try:
            _authorise(view, plan, asked_by=0)
        except NeedsConsent as needed:
            return plan, needed.players
        return plan, None


async def undo(call: Call, campaign_id: int, last: int, asked_by: int) -> tuple[Plan, Outcome]:
    """`asked_by` is the player whose public request the caller is agreeing to, or 0."""
    async with changing(call, campaign_id) as change:
        plan, play = await _plan(change, last), change.play
        if plan.entries[-1].number != last:
            raise UndoOutdated
        _authorise(change, plan, asked_by)
        numbers = tuple(entry.number for entry in plan.entries)
        for warband_id, band in plan.before.items():
            now = plan.now[warband_id]
            if band:
                muster.check_admits(change.campaign, band)
                play.put(band)
                play.asked += [d.id for d in band.decisions if not now or d not in now.decisions]
            else:
                play.strike(warband_id)
            if named := band or now:
                play.note(Undone(named.who(), numbers, plan.dice))
        for warband_id in plan.before:
            await change.stored.journal.rewrite(numbers[0], Key(WARBAND, warband_id), [])
        play.before.clear()
        await change.stored.journal.mark_undone(numbers, by=play.moment.entry)
    return plan, change.outcome


async def _plan(view: View, last: int) -> Plan:
    journal = view.stored.journal
    entries = await journal.procedure(last)
    numbers = [entry.number for entry in entries]
    if not (made := await journal.made_by(numbers)):
        raise AlreadyUndone
    before, now = {}, {}
    for key in {each.key for each in made if each.key.kind == WARBAND}:
        band = now[key.id] = view.campaign.get(key.id)
        for each in reversed(await journal.since(numbers[0], key)):
            if each.entry not in numbers:
                [later] = await journal.get([each.entry])
                raise UndoBlocked(
                    str(last), str(later.number), later.player, band.name if band else ""
                )
            band = patches.applied(Warband, band, each.patch)
        before[key.id] = band
    return Plan(tuple(entries), before, now)


def _authorise(view: View, plan: Plan, asked_by: int) -> None:
    me = view.call.player.id
    enemies = (view.campaign.get(band.opponent) for band in plan.versions)
    owners = {band.owner.id: band.owner for band in (*plan.versions, *filter(None, enemies))}
    authors = {entry.player.id for entry in plan.entries}
    if me not in owners and me not in authors:
        view.allow(False, NotYoursToUndo())
        return
    if asked_by:
        entitled = me != asked_by and me in owners
    elif plan.dice:
        # Whoever rolled, and whoever the dice befell, could be after a better result.
        befallen = {fact.who.warband for entry in plan.entries for fact in entry.facts}
        mine = any(band.id in befallen and band.owner.id == me for band in plan.versions)
        entitled = me not in authors and not mine
    else:
        agreed = any(entry.settles for entry in plan.entries)
        all_mine = all(band.owner.id == me for band in plan.versions)
        entitled = all_mine or (authors == {me} and not agreed)
    others = tuple(owner for owner in owners.values() if owner.id != me)
    view.allow(entitled, NotYoursToUndo() if asked_by else NeedsConsent(others, plan))
