"""Answers open decisions, checks who may do so, and lists what a player has left to do."""

from dataclasses import replace
from datetime import datetime
from functools import singledispatch

from bot.core import recaps
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.core.view import viewing
from rules.agenda import Agenda, agenda
from rules.campaign import Ask
from rules.decision import CONFIRM, DecisionKind, Player, entry_of
from rules.errors import Refusal
from rules.journal import Outcome
from rules.play import consent, decisions, turns
from rules.play.decisions import Decided
from rules.play.routing import Routed, RoutTested
from rules.requests import Proposal, RallyRequest, Request
from rules.skirmish.rout import FLEE, ROLL


class NotYourChoice(Refusal):
    decider: Player | None


class TooEarlyForDefault(Refusal):
    decider: Player | None
    due: datetime


class OnlyTheDefault(Refusal):
    decider: Player | None
    choice: str


class AlreadyDecided(Refusal):
    player: str
    choice: str


class TortureTooLate(Refusal):
    pass


class DecisionClosed(Refusal):
    pass


async def answer(
    call: Call, campaign_id: int, warband_id: int, decision_id: str, choice: str
) -> Outcome:
    async with changing(call, campaign_id) as change:
        band = change.campaign.get(warband_id)
        asks = change.campaign.asks(band) if band else []
        ask = next((ask for ask in asks if ask.decision.id == decision_id), None)
        if ask is None:
            raise await _too_late(change, decision_id, choice)
        by_default = _authorise(change, ask, choice)
        change.answering(ask.decision)
        decisions.answer(change.play, ask, choice, by_default=by_default)
        if choice == CONFIRM and (request := ask.decision.request):
            change.asker = ask.decision.asker
            change.agreed.add(change.asker.id)
            if _introduces(request) and ask.is_for(call.player):
                consent.accept(change.play, change.asker.id)
            await grant(request, change, ask)
    return change.outcome


@singledispatch
async def grant(request: Request, change: Change, ask: Ask) -> None:
    """Carries out an accepted request that needs more than the rules, such as the journal.

    Cogs register their requests here. For any other it does nothing.
    """


async def todo(call: Call, campaign_id: int | None = None) -> Agenda:
    async with viewing(call, campaign_id) as view:
        listed = agenda(view.visibility.campaign(), call.player, call.now, gm=view.is_gm)
        own = [ask for _, ask in listed.asks if ask.is_for(call.player)]
        told = {ask.decision.id: ask for ask in await recaps.added(view.stored, own)}
    asks = tuple((urgency, told.get(ask.decision.id, ask)) for urgency, ask in listed.asks)
    return replace(listed, asks=asks)


async def withdraw_acceptance(call: Call, campaign_id: int, entry: int) -> Outcome:
    """Ends the caller's acceptance of the player who made that entry."""
    async with changing(call, campaign_id) as change:
        consent.withdraw(change.play, (await change.entry(entry)).player)
    return change.outcome


def _introduces(request: Request) -> bool:
    return isinstance(request, RallyRequest) or (isinstance(request, Proposal) and request.first)


def _authorise(change: Change, ask: Ask, choice: str) -> bool:
    """Refuses an answer that the caller may not give.

    Returns whether it is somebody else applying the default after the deadline.
    """
    if ask.is_for(change.call.player):
        return False
    is_default, overdue = choice == ask.question.default, change.call.now >= ask.decision.due_at
    if not ask.is_awaited_by(change.call.player):
        change.allow(False, NotYourChoice(ask.decider))
    elif overdue:
        change.allow(is_default, OnlyTheDefault(ask.decider, ask.question.default))
    else:
        withdraws_offer = is_default and ask.decision.is_offer
        change.allow(withdraws_offer, TooEarlyForDefault(ask.decider, ask.decision.due_at))
    return is_default and overdue


async def _too_late(change: Change, decision_id: str, choice: str) -> Refusal:
    """Returns the refusal for a decision that is no longer open."""
    for entry in await change.stored.journal.settling(decision_id, entry_of(decision_id)):
        if isinstance(first := entry.facts[0], Decided):
            return AlreadyDecided(first.player, first.choice)
        commanded = {RoutTested: ROLL, Routed: FLEE}.get(type(first), turns.END)
        return AlreadyDecided(entry.player.name, commanded)
    return TortureTooLate() if choice == DecisionKind.TORTURE else DecisionClosed()
