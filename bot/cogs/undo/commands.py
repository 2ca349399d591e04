"""`/undo`: taking entries back, with the consent that keeps it from being a free re-roll."""

from contextlib import suppress
from dataclasses import replace

import discord
from discord.ext import commands

from bot.cogs.undo import cards, planning
from bot.cogs.undo.targets import target_of
from bot.core import decisions
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.core.previews import Preview, Unconfirmed, digest
from bot.core.view import ButtonOutdated, View, viewing
from bot.core.workers import Cost
from bot.store import patches
from bot.store.journal import Difference
from bot.text.card import Reply, preview_cards
from bot.ui.handlers import pressed, slash
from bot.ui.options import AnyName, owner_of
from rules.campaign import Ask
from rules.checks.permissions import OnlyTheOwner
from rules.checks.visibility import Visibility
from rules.decision import DecisionKind, Player
from rules.errors import Refusal
from rules.journal import UndoRequested
from rules.play.casualties import Fell
from rules.play.experience import Advanced
from rules.play.rule_changes import RulebookChanged
from rules.requests import UndoRequest
from rules.script import Side
from rules.undo import consent, endings, restoring
from rules.undo.plans import Plan, is_paperwork
from rules.undo.steps import Target, Undoing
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


class MemberGoesAlone(Refusal):
    """`member` was given together with `who` or `entry`."""


class UndoCommands(commands.Cog):
    @slash(cost=Cost.GROWS)
    async def undo(
        self,
        call: Call,
        who: AnyName | None = None,
        entry: int | None = None,
        member: discord.User | None = None,
    ) -> Reply:
        """Previews taking back an entry, somebody's latest event, or all of a member's entries."""
        player = owner_of(member)
        if player and (who or entry is not None):
            raise MemberGoesAlone
        return await _show_preview(call, None, who, entry, player)

    @pressed("takeback", spend=False, cost=Cost.GROWS)
    async def from_the_log(self, call: Call, campaign: int, entry: int) -> Reply:
        return await _show_preview(call, campaign, None, entry)

    @pressed("unearned", spend=False, cost=Cost.GROWS)
    async def advance_kept(self, call: Call, campaign: int, warband: int, member: int) -> Reply:
        entry = await _last_advance(call, campaign, warband, member)
        return await _show_preview(call, campaign, None, entry)

    @pressed("revert", cost=Cost.GROWS)
    async def confirm(
        self, call: Call, campaign: int, entry: int, share: int, member: int, digest: str
    ) -> Reply:
        return await _confirm(call, campaign, Target(entry, share, member), digest)

    @pressed("revertall", cost=Cost.GROWS)
    async def confirm_member(self, call: Call, campaign: int, player: int, digest: str) -> Reply:
        return await _confirm(call, campaign, Target(0, player=player), digest)

    @pressed("undo", cost=Cost.GROWS)
    async def confirm_format_1(self, call: Call, campaign: int, last: int, asked_by: int) -> Reply:
        """Answers a button of format 1, which names a procedure's last entry and who asked."""
        if not asked_by:
            return await _confirm(call, campaign, Target(last), "")
        async with changing(call, campaign) as change:
            plan = await planning.plan(change, Target(last), {})
            if plan.dependent or plan.numbers[-1] != last:
                raise UndoOutdated
            if asked_by == call.player.id:
                change.allow(False, NotYoursToUndo())
            change.agreed.add(asked_by)
            await _undo_or_ask(change, plan)
        return change.outcome

    @pressed("nopoint", cost=Cost.GROWS)
    async def refuse_point(self, call: Call, campaign: int, entry: int, band: int) -> Reply:
        """Lets an owner turn down the point for a takedown in a battle that he had no part in."""
        async with changing(call, campaign) as change:
            change.require_owner(band)
            plan = await planning.plan(change, Target(entry, band), {})
            if not any(isinstance(fact, Fell) and fact.by for fact in plan.entries[0].facts):
                raise UndoOutdated
            await _take_back(change, plan)
        return change.outcome


@decisions.grant.register
async def _agreed(request: UndoRequest, change: Change, ask: Ask) -> None:
    """Carries on with an undo that one more side has agreed to."""
    target = Target(request.entry, request.share, request.member)
    plan = await planning.plan(change, target, change.play.before)
    # If the undo removes the warband in which the request waits, the request goes with it.
    paperwork = {entry.number for entry in plan.entries if is_paperwork(entry)}
    if set(plan.numbers) - paperwork != set(request.entries) - paperwork:
        raise UndoOutdated
    change.agreed.update(band.owner.id for band in map(change.campaign.get, request.agreed) if band)
    if any(band.id == ask.warband.id for band in _missing(change, plan, change.agreed) or ()):
        raise OnlyTheOwner(ask.warband.name, ask.warband.owner)
    await _undo_or_ask(change, plan)


async def _show_preview(
    call: Call,
    campaign_id: int | None,
    who: str | None,
    entry: int | None,
    member: Player | None = None,
) -> Reply:
    async with viewing(call, campaign_id) as view:
        target = Target(0, player=member.id) if member else await target_of(view, who, entry)
        preview = await _preview(view, await _plan(view, target), None)
    return _preview_reply(call, preview)


async def _confirm(call: Call, campaign_id: int, target: Target, confirmed: str) -> Reply:
    """Carries out or requests a previewed undo, or previews it again if it has changed."""
    with suppress(Unconfirmed):
        async with changing(call, campaign_id) as change:
            plan = await _plan(change, target)
            shown = await _preview(change, plan, confirmed)
            shown.require_confirmed()
            await _undo_or_ask(change, plan)
        return change.outcome
    return _preview_reply(call, shown)


def _preview_reply(call: Call, preview: Preview[Undoing]) -> Reply:
    t = call.private(preview.content.campaign)
    return preview_cards(t, cards.preview(t, preview.content, preview.digest), stale=preview.stale)


async def _plan(view: View, target: Target) -> Plan:
    if target.player:
        view.require_gm()
    return await planning.plan(view, target, {})


async def _preview(view: View, plan: Plan, confirmed: str | None) -> Preview[Undoing]:
    missing = _missing(view, plan, {view.call.player.id})
    players = None if missing is None else tuple(dict.fromkeys(band.owner for band in missing))
    entries, dependent, reinstated = (
        tuple(map(view.visibility.entry, each))
        for each in (plan.told, plan.dependent, plan.reinstated)
    )
    staying = await _staying(view, plan)
    undoing = Undoing(
        view.campaign, plan.target, entries, dependent, reinstated, plan.ends, staying, players
    )
    rejudged = [endings.announced(end) for end in plan.ends]
    return Preview(
        undoing, digest(plan.numbers, plan.target, rejudged, staying, players), confirmed
    )


async def _staying(view: View, plan: Plan) -> tuple[int, ...]:
    """Finds the entries that were made under a rulebook that goes, and that stay all the same."""
    for entry in plan.entries:
        if any(isinstance(fact, RulebookChanged) for fact in entry.facts):
            later = await view.stored.journal.changed_warbands_after(entry.number)
            return tuple(number for number in later if number not in plan.numbers)
    return ()


async def _undo_or_ask(change: Change, plan: Plan) -> None:
    """Takes the entries back if nobody else must agree, and else asks the next side or a GM."""
    missing, play, asker = _missing(change, plan, change.agreed), change.play, change.asker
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
    rolled = consent.has_dice((*plan.entries, *plan.reinstated))
    # The asker's own warbands are left out: he may no longer command them when the answer comes.
    others = (band for band in present if band not in missing and not band.obeys(asker))
    willing = tuple(band.id for band in others if band.obeys_any(change.agreed))
    share, member = plan.target.part
    request = UndoRequest(plan.target.entry, plan.numbers, share, rolled, willing, member)
    play.request(holder.who(), request, side=Side.OWNER if missing else Side.GM, asker=asker)
    change.retold = plan.told
    play.note(UndoRequested(holder.who(), asker, plan.numbers))


def _missing(view: View, plan: Plan, agreed: set[int]) -> list[Warband] | None:
    """Returns the sides that must still agree: empty if it takes a GM, None if it may go ahead.

    A GM needs nobody's consent, and a player with no stake is refused.
    """
    campaign, entries = view.stored.campaign, (*plan.entries, *plan.reinstated)
    missing: list[Warband] | None = []
    if consent.has_a_stake(campaign, entries, plan.steps, agreed):
        left = {key: each.now for key, each in plan.rewritten.items()}
        missing = consent.missing(campaign, entries, plan.steps, left, agreed, view.asker)
        if not view.is_gm:
            return missing
    view.allow(missing is None, NotYoursToUndo())
    return None


async def _take_back(change: Change, plan: Plan) -> None:
    """Saves what the plan leaves, and rewrites the journal's differences to match."""
    play, journal, undo = change.play, change.stored.journal, change.play.moment.entry
    standing = [d for d in await journal.made_by(plan.numbers) if d.key not in plan.rewritten]
    for key, rewritten in plan.rewritten.items():
        change.rebased[key] = rewritten.now
        differences = [
            Difference(step.entry.number, key, patches.between(step.after, step.before))
            for step in rewritten.steps
        ]
        back = patches.between(rewritten.now, plan.lines[key][-1].after)
        journal.rewrite(plan.since, key, [*differences, Difference(undo, key, back, undo)], undo)
        standing += differences
    public = tuple(map(Visibility(change.campaign).entry, plan.entries))  # It repeats their dice.
    restoring.restore(
        play, plan.rewritten, public, plan.target.part, one_fall=bool(plan.fall), since=plan.since
    )
    change.retold = (*plan.told, *plan.reinstated)
    for end in plan.ends:
        play.facts += endings.announced(end)
    await _amend_entries(change, plan, set(plan.numbers) - {each.entry for each in standing})


async def _amend_entries(change: Change, plan: Plan, gone: set[int]) -> None:
    """Marks the entries that are wholly undone, and rewords those that are partly undone."""
    journal, undo = change.stored.journal, change.play.moment.entry
    amended = plan.earlier | {end.number: end for end in plan.ends}
    if plan.fall:
        amended[plan.fall.end.number] = plan.fall.the_rest(undo)
    for old in await journal.get({*amended, *gone}):
        new = amended.get(old.number, old)
        journal.amend(old, replace(new, undone_by=undo) if old.number in gone else new, undo)


async def _last_advance(call: Call, campaign_id: int, warband_id: int, member_id: int) -> int:
    """Returns the entry in which a soldier took his last advance, or which opened one still due."""
    async with viewing(call, campaign_id) as view:
        who = view.who(warband_id, member_id)
        if waiting := view.seen(warband_id).pending(DecisionKind.ADVANCE, member_id):
            return waiting[-1].origin
        async for entry in view.stored.journal.changes(who, None):
            if any(isinstance(f, Advanced) and f.who.is_same(who) for f in entry.facts):
                return entry.number
    raise ButtonOutdated
