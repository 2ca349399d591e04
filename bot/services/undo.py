"""Taking entries back, and never as a free re-roll."""

from dataclasses import dataclass, replace

from bot.services import decisions, undo_plans
from bot.services.call import Call
from bot.services.change import Change, changing
from bot.services.undo_plans import Plan
from bot.services.undo_targets import Target, target_of
from bot.services.view import View, viewing
from rules.campaign import Ask, Campaign
from rules.decision import Player
from rules.errors import Refusal
from rules.gate.secrecy import Sight
from rules.journal import Entry, Outcome, UndoRequested
from rules.play.casualties import Fell
from rules.requests import UndoRequest
from rules.script import Side
from rules.undo import consent, endings, restoring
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
    target: Target
    entries: tuple[Entry, ...]
    dependent: tuple[Entry, ...]
    ends: tuple[Entry, ...]
    consent: tuple[Player, ...] | None
    """Who else must agree, if anybody must. With no player named, it takes a GM."""


async def preview(
    call: Call, who: str | None, entry: int | None, campaign_id: int | None = None
) -> Preview:
    async with viewing(call, campaign_id) as view:
        plan = await undo_plans.plan(view, await target_of(view, who, entry), {})
        missing = _missing(view, plan, {call.player.id}, call.player)
    players = None if missing is None else tuple(dict.fromkeys(band.owner for band in missing))
    entries, dependent = view.entries(plan.told), view.entries(plan.dependent)
    return Preview(view.campaign, plan.target, entries, dependent, plan.ends, players)


async def undo(
    call: Call, campaign_id: int, target: Target, count: int | None, asked_by: int = 0
) -> Outcome:
    """Take it back, or ask for that. `count` is how many entries the preview showed.

    Format 1's buttons show one procedure up to its last entry, and carry a request in `asked_by`.
    """
    async with changing(call, campaign_id) as change:
        plan = await undo_plans.plan(change, target, {})
        is_one_procedure = not plan.dependent and plan.numbers[-1] == target.entry
        if not (len(plan.entries) == count if count else is_one_procedure):
            raise UndoOutdated
        if asked_by == call.player.id:
            change.allow(False, NotYoursToUndo())
        await _undo_or_ask(change, plan, {call.player.id, asked_by or call.player.id}, call.player)
    return change.outcome


async def refuse_point(call: Call, campaign_id: int, target: Target) -> Outcome:
    """An owner need not take the point of a takedown in a battle that he had no part in."""
    async with changing(call, campaign_id) as change:
        change.require_owner(target.share)
        plan = await undo_plans.plan(change, target, {})
        if not any(isinstance(fact, Fell) and fact.by for fact in plan.entries[0].facts):
            raise UndoOutdated
        await _take_back(change, plan)
    return change.outcome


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
    change.retold = plan.told
    play.note(UndoRequested(holder.who(), asker, plan.numbers))


def _missing(view: View, plan: Plan, agreed: set[int], asker: Player) -> list[Warband] | None:
    """A GM needs nobody's consent, and a stranger cannot even ask."""
    missing: list[Warband] | None = []
    if consent.has_a_stake(view.campaign, plan.entries, plan.steps, agreed):
        missing = consent.missing(view.campaign, plan.entries, plan.steps, agreed, asker)
        if not view.is_gm:
            return missing
    view.allow(missing is None, NotYoursToUndo())
    return None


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
    change.retold = plan.told
    for end in plan.ends:
        journal.retell(end)
        play.facts += endings.announced(end)
    if plan.fall:
        journal.retell(plan.fall.the_rest(play.moment.entry))
    still_changing = {each.entry for each in standing}
    journal.mark_undone(set(plan.numbers) - still_changing, by=play.moment.entry)
