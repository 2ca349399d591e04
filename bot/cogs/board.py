"""The controls of a battle's board. `/battle board` posts it."""

from collections.abc import Awaitable, Sequence
from dataclasses import replace

from discord.ext import commands

from bot.cards import board as cards
from bot.cards import outcome as outcome_cards
from bot.cards.board import Picked, Spot
from bot.cards.card import Button, Card, Reply, refusal_card, route
from bot.services import battles, board
from bot.services.board import Views
from bot.services.call import Call
from bot.services.view import private_text
from bot.services.workers import Cost
from bot.ui.handlers import pressed
from bot.vocabulary.losses import HowManyFell, NoSuchTroop
from rules.journal import Outcome

MISTYPED = (NoSuchTroop, HowManyFell, board.MoreLostThanLeft)


class Board(commands.Cog):
    @pressed("board-show", spend=False)
    async def show(self, call: Call, at: str) -> Reply:
        spot = Spot.read(at)
        return posted(call, await board.look(call, spot.campaign, spot.stage), spot)

    @pressed("board-page", spend=False)
    async def turn_page(self, call: Call, at: str, page: int) -> Reply:
        spot = replace(Spot.read(at), page=page)
        return [_drawn(call, await board.look(call, spot.campaign, spot.stage), spot)]

    @pressed("board-pick", spend=False)
    async def pick_troops(self, call: Call, at: str, answers: str) -> Reply:
        spot = Spot.read(at)
        return await _unless_stale(call, spot, _pick(call, spot, answers))

    @pressed("board-event", spend=False)
    async def pick_event(self, call: Call, at: str, draft: int, event: str) -> Reply:
        spot = Spot.read(at)
        change = board.face(call, spot.campaign, spot.stage, draft, event)
        return await _unless_stale(call, spot, _with_result(call, spot, change))

    @pressed("board-losses", spend=False)
    async def ask_losses(self, call: Call, at: str) -> Reply:
        spot = Spot.read(at)
        return await _unless_stale(call, spot, _form(call, spot))

    @pressed("board-retype", spend=False)
    async def ask_losses_again(self, call: Call, at: str, draft: int) -> Reply:
        spot, text = Spot.read(at), await board.kept_losses(call, draft)
        campaign = (await board.look(call, spot.campaign, spot.stage)).own
        return cards.losses_form(call.private(campaign), campaign, spot, text)

    @pressed("board-fallen", spend=False)
    async def enter_losses(self, call: Call, at: str, text: str) -> Reply:
        spot = Spot.read(at)
        change = board.enter_losses(call, spot.campaign, spot.stage, text)
        try:
            return await _unless_stale(call, spot, _with_result(call, spot, change))
        except MISTYPED as refusal:
            t, draft = await private_text(call), await board.keep_losses(call, spot.campaign, text)
            again = route("board-retype", replace(spot, page=None), draft, "retype")
            return [refusal_card(t, refusal, Button(t.plain("button-retype"), again, primary=True))]

    @pressed("board-round")
    async def next_round(self, call: Call, at: str) -> Reply:
        spot = Spot.read(at)
        return await _unless_stale(call, spot, _move_on(call, spot, new_day=False))

    @pressed("board-day")
    async def new_day(self, call: Call, at: str) -> Reply:
        spot = Spot.read(at)
        return await _unless_stale(call, spot, _move_on(call, spot, new_day=True))

    @pressed("board-end", cost=Cost.GROWS)
    async def end(self, call: Call, at: str) -> Reply:
        spot = Spot.read(at)
        return await _unless_stale(call, spot, _end(call, spot))


def posted(call: Call, views: Views, spot: Spot, after: Sequence[Card] = ()) -> list[Card]:
    """A new board for everybody, and one more for a caller who sees more."""
    kinds = (False, True) if views.sees_more else (False,)
    first, *rest = [*after, *(_drawn(call, views, replace(spot, private=each)) for each in kinds)]
    return [first if after else replace(first, renews=False), *rest]


def _drawn(call: Call, views: Views, spot: Spot, picked: Picked | None = None) -> Card:
    campaign = views.own if spot.private else views.public
    return cards.card(call.public(campaign), campaign, spot, picked)


async def _unless_stale(call: Call, spot: Spot, work: Awaitable[Reply]) -> Reply:
    try:
        return await work
    except board.StaleBoard as stale:
        t = await private_text(call)
        return [refusal_card(t, stale, spot.button(t, "show", primary=True))]
    except board.TroopGone as gone:
        views = await board.look(call, spot.campaign, spot.stage)
        return [_drawn(call, views, spot), refusal_card(await private_text(call), gone)]


async def _pick(call: Call, spot: Spot, answers: str) -> Reply:
    pairs = (answer.split(".") for answer in answers.split(","))
    members = [(int(warband), int(member)) for warband, member in pairs]
    views, troops, draft = await board.pick(call, spot.campaign, spot.stage, members)
    return [_drawn(call, views, spot, Picked(troops, draft))]


async def _form(call: Call, spot: Spot) -> Reply:
    campaign = await board.check(call, spot.campaign, spot.stage)
    return cards.losses_form(call.private(campaign), campaign, spot)


async def _with_result(call: Call, spot: Spot, change: Awaitable[Outcome]) -> Reply:
    """A result card's own buttons leave the old board behind, so a new one follows."""
    outcome = await change
    views = await board.look(call, spot.campaign, spot.stage)
    result = outcome_cards.cards(call.public(outcome.campaign), outcome)
    if spot.page is None:
        return posted(call, views, spot, after=result)
    return [_drawn(call, views, spot), *result]


async def _move_on(call: Call, spot: Spot, *, new_day: bool) -> Reply:
    """Each round's board is posted afresh, below the results of the last."""
    outcome = await board.move_on(call, spot.campaign, spot.stage, new_day=new_day)
    t, views = call.public(outcome.campaign), await board.look(call, spot.campaign, spot.stage)
    morning = outcome_cards.cards(t, outcome) if new_day else []
    return posted(call, views, spot, after=[*cards.put_away(t, spot), *morning])


async def _end(call: Call, spot: Spot) -> Reply:
    await board.check(call, spot.campaign, spot.stage)
    warband, battle = spot.stage.warband, spot.stage.battle
    outcome = await battles.end_this(call, spot.campaign, warband, battle, cancel=False)
    t = call.public(outcome.campaign)
    return [*cards.put_away(t, spot), *outcome_cards.cards(t, outcome)]
