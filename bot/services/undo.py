"""Taking entries back, and never as a free re-roll."""

from dataclasses import dataclass, replace

from bot.files.backups import coherence
from bot.services import decisions, undo_plans
from bot.services.call import Call
from bot.services.change import Change, changing
from bot.services.undo_plans import Plan
from bot.services.undo_targets import Target, target_of
from bot.services.view import View, viewing
from bot.store.patches import UndoForgotten
from rules.campaign import Ask, Campaign
from rules.decision import Player
from rules.errors import Refusal
from rules.gate.secrecy import Sight
from rules.journal import Entry, Outcome, UndoRequested
from rules.play.casualties import Fell
from rules.play.decisions import settle
from rules.requests import UndoRequest
from rules.script import Side
from rules.undo import consent, restoring
from rules.warband import Warband


class UndoOutdated(Refusal):
    pass


class NotYoursToUndo(Refusal):
    pass


class UndoAskedAlready(Refusal):
    player: Player


class UndoNeedsAGm(Refusal):
    """There is no warband left in which the request could wait."""

    number: str


@dataclass(frozen=True, slots=True)
class Preview:
    campaign: Campaign
    plan: Plan
    consent: tuple[Player, ...] | None
    """Who else must agree, if anybody must. With no player named, it takes a GM."""


async def preview(
    call: Call, who: str | None, entry: int | None, campaign_id: int | None = None
) -> Preview:
    async with viewing(call, campaign_id) as view:
        plan = await undo_plans.plan(view, await target_of(view, who, entry), {})
        missing = _missing(view, plan, {call.player.id}, call.player)
    players = None if missing is None else tuple(dict.fromkeys(band.owner for band in missing))
    shown = replace(
        plan, entries=view.entries(plan.entries), dependent=view.entries(plan.dependent)
    )
    return Preview(view.campaign, shown, players)


async def undo(
    call: Call, campaign_id: int, target: Target, count: int | None, asked_by: int = 0
) -> tuple[Outcome, tuple[Entry, ...]]:
    """Take it back, or ask for that. `count` is how many entries the preview showed.

    Format 1's buttons show one procedure up to its last entry, and carry a request in `asked_by`.
    """
    async with changing(call, campaign_id) as change:
        plan = await undo_plans.plan(change, target, {})
        if (
            (len(plan.entries) != count)
            if count
            else (plan.dependent or plan.numbers[-1] != target.entry)
        ):
            raise UndoOutdated
        change.retold += map(change.sight.entry, plan.entries)
        if asked_by == call.player.id:
            change.allow(False, NotYoursToUndo())
        await _undo_or_ask(change, plan, {call.player.id, asked_by or call.player.id}, call.player)
    return change.outcome, tuple(change.retold)


async def refuse_point(
    call: Call, campaign_id: int, target: Target
) -> tuple[Outcome, tuple[Entry, ...]]:
    """An owner need not take the point of a takedown in a battle that he had no part in."""
    async with changing(call, campaign_id) as change:
        change.require_owner(target.share)
        plan = await undo_plans.plan(change, target, {})
        if not any(isinstance(fact, Fell) and fact.by for fact in plan.entries[0].facts):
            raise UndoOutdated
        change.retold += map(change.sight.entry, plan.entries)
        await _take_back(change, plan)
    return change.outcome, tuple(change.retold)


@decisions.grant.register
async def _agreed(request: UndoRequest, change: Change, ask: Ask) -> None:
    target = Target(request.entry, request.share, request.member)
    plan = await undo_plans.plan(change, target, change.play.before)
    if plan.numbers != request.entries:
        raise UndoOutdated
    earlier = (band.owner.id for band in map(change.campaign.get, request.agreed) if band)
    await _undo_or_ask(change, plan, {*change.agreed, *earlier}, ask.decision.asker)


async def _undo_or_ask(change: Change, plan: Plan, agreed: set[int], asker: Player) -> None:
    missing, play = _missing(change, plan, agreed, asker), change.play
    if missing is None:
        await _take_back(change, plan)
        return
    for _, decision in restoring.requests_for(change.campaign, plan.numbers, plan.target.part):
        raise UndoAskedAlready(decision.asker)
    present = [
        band for band in consent.sides(change.campaign, plan.steps) if change.campaign.get(band.id)
    ]
    holder = next(iter(missing or present), None)
    if holder is None:
        raise UndoNeedsAGm(str(plan.target.entry))
    rolled = consent.has_dice(plan.entries)
    willing = tuple(band.id for band in present if band.owner.id in agreed)
    share, member = plan.target.part
    request = UndoRequest(plan.target.entry, plan.numbers, share, rolled, willing, member)
    play.request(holder.who(), request, side=Side.OWNER if missing else Side.GM)
    play.keep(holder.id, replace(play[holder.id].decisions[-1], asker=asker))
    play.note(UndoRequested(holder.who(), asker, plan.numbers))


def _missing(view: View, plan: Plan, agreed: set[int], asker: Player) -> list[Warband] | None:
    """The sides that have yet to agree: none if it takes a GM, and None if it can be done."""
    sides = consent.sides(view.campaign, plan.steps)
    theirs = [band for band in sides if not band.obeys_any(agreed)]
    authors = {entry.player.id for entry in plan.entries}
    if len(theirs) == len(sides) and not authors & agreed:
        view.allow(False, NotYoursToUndo())
        return None
    if consent.is_for_a_gm(plan.steps, asker):
        entitled, theirs = False, []
    elif consent.has_dice(plan.entries):
        entitled = not theirs and len(agreed) > 1
    else:
        bargained = any(entry.settles for entry in plan.entries)
        entitled = not theirs or (authors == {asker.id} and not bargained)
    if entitled or view.is_gm:
        view.allow(entitled, NotYoursToUndo())
        return None
    askable = [band for band in theirs if view.campaign.get(band.id) and band.owner.id]
    return askable if len(askable) == len(theirs) else []


async def _take_back(change: Change, plan: Plan) -> None:
    play, journal = change.play, change.stored.journal
    change.agreed.update(band.owner.id for band in consent.sides(change.campaign, plan.steps))
    standing = [d for d in await journal.made_by(plan.numbers) if d.key not in plan.rewritten]
    for key, rewritten in plan.rewritten.items():
        change.rebased[key] = rewritten.now
        differences = undo_plans.differences(key, rewritten.steps)
        journal.rewrite(plan.numbers[0], key, differences)
        standing += differences
    overt = tuple(map(Sight(change.campaign).entry, plan.entries))  # It repeats their dice.
    restoring.restore(play, plan.rewritten, overt, plan.target.part, one_fall=bool(plan.fall))
    _check_playable(change)
    if plan.fall:
        journal.retell(plan.fall.the_rest(play.moment.entry))
    still_changing = {each.entry for each in standing}
    journal.mark_undone(set(plan.numbers) - still_changing, by=play.moment.entry)


def _check_playable(change: Change) -> None:
    """The differences may have come in a backup that somebody has edited."""

    def coheres(band: Warband | None) -> bool:
        try:
            if band:
                coherence.check(band, standard=False)
        except Refusal:
            return False
        return True

    settle(change.play)
    for warband_id, was in change.play.before.items():
        if not coheres(change.campaign.get(warband_id)) and coheres(was):
            raise UndoForgotten
