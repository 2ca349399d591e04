"""The board, from which a mass battle is run."""

from collections.abc import Awaitable, Sequence
from dataclasses import dataclass, replace
from typing import NamedTuple

from discord.ext import commands

from bot.cogs.battles import fighting
from bot.cogs.morale import orders
from bot.core import drafts
from bot.core.call import Call
from bot.core.change import changing
from bot.core.view import ButtonOutdated, View, private_text, viewing
from bot.core.workers import Cost
from bot.text import board, losses
from bot.text.board import Picked, Spot
from bot.text.card import Button, Card, Reply, refusal_card, route
from bot.text.losses import HowManyFell, NoSuchTroop
from bot.text.outcome import cards
from bot.ui.handlers import pressed
from rules.campaign import Campaign
from rules.checks.visibility import Visibility
from rules.errors import Refusal
from rules.facts import Who
from rules.journal import Outcome
from rules.play import morale as formations
from rules.play.morale import Stage
from rules.troops.morale import Threat, rule_of
from rules.troops.troop import Event
from rules.warband import Warband


class StaleBoard(Refusal):
    """The battle has moved on to this day and round."""

    day: int
    round: int


class TroopGone(Refusal):
    """A typed command has merged, hidden or removed it since the board was drawn."""


class PickedByAnother(Refusal):
    pass


class NoLossesEntered(Refusal):
    pass


class MoreLostThanLeft(Refusal):
    troop: str
    lost: int
    size: int


@dataclass(frozen=True, slots=True)
class Testers:
    troops: tuple[Who, ...]


@dataclass(frozen=True, slots=True)
class TypedLosses:
    text: str


class Views(NamedTuple):
    public: Campaign
    own: Campaign
    sees_more: bool
    """Of this battle, than everybody does."""


async def find(call: Call, warband: str | None) -> tuple[Views, Stage]:
    """Of the battle that is meant."""
    async with viewing(call) as view:
        band = view.find_warband(warband) if warband else fighting.battle_meant(view)
        first = view.warband(band.fighting.sides[0])
        return _views(view, first), Stage.of(first)


async def look(call: Call, campaign_id: int, stage: Stage) -> Views:
    """However old the board is, as long as its battle lasts."""
    async with viewing(call, campaign_id) as view:
        return _views(view, _fighting(view, stage))


async def pick(
    call: Call, campaign_id: int, stage: Stage, members: list[tuple[int, int]]
) -> tuple[Views, tuple[Who, ...], int]:
    """The troops wait in a draft for their event."""
    async with viewing(call, campaign_id) as view:
        views = _views(view, _current(view, stage))
        troops = _still_there(view, members)
        for who in troops:
            view.require_owner(who.warband)
    return views, troops, await drafts.keep(call, campaign_id, Testers(troops))


async def face(call: Call, campaign_id: int, stage: Stage, draft: int, event: str) -> Outcome:
    async with changing(call, campaign_id) as change:
        _current(change, stage)
        try:
            picked = await drafts.claim(call, change.stored.drafts, draft, Testers)
        except drafts.NotYourDraft:
            raise PickedByAnother from None
        troops = _still_there(change, [(who.warband, who.member) for who in picked.troops])
        # A colon would end an answer, so the menu gives a space for it.
        events = (Event.OTHER, *rule_of(change.campaign.rulebook).events)
        if not (meant := [each for each in events if each.replace(":", " ") == event]):
            raise ButtonOutdated
        orders.put_to_test(change, troops, Threat(meant[-1]))
    return change.outcome


async def check(call: Call, campaign_id: int, stage: Stage) -> Campaign:
    """That the board is this round's, and the caller has a part in its battle."""
    async with viewing(call, campaign_id) as view:
        view.require_side(_current(view, stage).id)
        return view.visibility.campaign()


async def enter_losses(call: Call, campaign_id: int, stage: Stage, text: str) -> Outcome:
    """A form takes a while to fill in, so it outlasts its round, though not its day."""
    async with changing(call, campaign_id) as change:
        battle = _fighting(change, stage).fighting
        if battle.day != stage.day:
            raise StaleBoard(battle.day, battle.round)
        change.require_side(stage.warband)
        seen = change.visibility.campaign()
        fallen = losses.read(text, [seen.warbands[side] for side in battle.sides])
        if not fallen:
            raise NoLossesEntered
        for who, men in fallen:
            if men > (size := change.warband(who.warband).troop(who.member).size):
                raise MoreLostThanLeft(who.name, men, size)
        for who, men in fallen:
            formations.face(change.play, who, None, men)
    return change.outcome


async def keep_losses(call: Call, campaign_id: int, text: str) -> int:
    return await drafts.keep(call, campaign_id, TypedLosses(text))


async def kept_losses(call: Call, draft: int) -> str:
    return (await drafts.peek(call, draft, TypedLosses)).text


async def move_on(call: Call, campaign_id: int, stage: Stage, *, new_day: bool) -> Outcome:
    async with changing(call, campaign_id) as change:
        change.require_side(_current(change, stage).id)
        (formations.new_day if new_day else formations.next_round)(change.play, stage.warband)
    return change.outcome


def _still_there(view: View, members: list[tuple[int, int]]) -> tuple[Who, ...]:
    """Soldiers who were one body are none once their warband has a troop."""
    seen, troops = view.visibility.campaign(), []
    for warband_id, troop_id in members:
        band = seen.get(warband_id)
        if not (band and band.battle and any(each.id == troop_id for each in band.formations)):
            raise TroopGone
        troops.append(band.who(band.troop(troop_id)))
    return tuple(troops)


def _views(view: View, band: Warband) -> Views:
    public, own = Visibility(view.stored.campaign).campaign(), view.visibility.campaign()
    sides = band.fighting.sides
    more = any(public.warbands[each].formations != own.warbands[each].formations for each in sides)
    return Views(public, own, more)


def _fighting(view: View, stage: Stage) -> Warband:
    band = view.campaign.get(stage.warband)
    if not (band and band.battle and band.battle.id == stage.battle):
        raise fighting.BattleOver
    return band


def _current(view: View, stage: Stage) -> Warband:
    """Two players who both press for the next round mean the same one."""
    band = _fighting(view, stage)
    if Stage.of(band) != stage:
        raise StaleBoard(band.fighting.day, band.fighting.round)
    return band


MISTYPED = (NoSuchTroop, HowManyFell, MoreLostThanLeft)


class BoardCommands(commands.Cog):
    @pressed("board-show", spend=False)
    async def show(self, call: Call, at: str) -> Reply:
        spot = Spot.read(at)
        return posted(call, await look(call, spot.campaign, spot.stage), spot)

    @pressed("board-page", spend=False)
    async def turn_page(self, call: Call, at: str, page: int) -> Reply:
        spot = replace(Spot.read(at), page=page)
        return [_drawn(call, await look(call, spot.campaign, spot.stage), spot)]

    @pressed("board-pick", spend=False)
    async def pick_troops(self, call: Call, at: str, answers: str) -> Reply:
        spot = Spot.read(at)
        return await _unless_stale(call, spot, _pick(call, spot, answers))

    @pressed("board-event", spend=False)
    async def pick_event(self, call: Call, at: str, draft: int, event: str) -> Reply:
        spot = Spot.read(at)
        change = face(call, spot.campaign, spot.stage, draft, event)
        return await _unless_stale(call, spot, _with_result(call, spot, change))

    @pressed("board-losses", spend=False)
    async def ask_losses(self, call: Call, at: str) -> Reply:
        spot = Spot.read(at)
        return await _unless_stale(call, spot, _form(call, spot))

    @pressed("board-retype", spend=False)
    async def ask_losses_again(self, call: Call, at: str, draft: int) -> Reply:
        spot, text = Spot.read(at), await kept_losses(call, draft)
        campaign = (await look(call, spot.campaign, spot.stage)).own
        return board.losses_form(call.private(campaign), campaign, spot, text)

    @pressed("board-fallen", spend=False)
    async def enter_losses(self, call: Call, at: str, text: str) -> Reply:
        spot = Spot.read(at)
        change = enter_losses(call, spot.campaign, spot.stage, text)
        try:
            return await _unless_stale(call, spot, _with_result(call, spot, change))
        except MISTYPED as refusal:
            t, draft = await private_text(call), await keep_losses(call, spot.campaign, text)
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
    return board.card(call.public(campaign), campaign, spot, picked)


async def _unless_stale(call: Call, spot: Spot, work: Awaitable[Reply]) -> Reply:
    try:
        return await work
    except StaleBoard as stale:
        t = await private_text(call)
        return [refusal_card(t, stale, spot.button(t, "show", primary=True))]
    except TroopGone as gone:
        views = await look(call, spot.campaign, spot.stage)
        return [_drawn(call, views, spot), refusal_card(await private_text(call), gone)]


async def _pick(call: Call, spot: Spot, answers: str) -> Reply:
    pairs = (answer.split(".") for answer in answers.split(","))
    members = [(int(warband), int(member)) for warband, member in pairs]
    views, troops, draft = await pick(call, spot.campaign, spot.stage, members)
    return [_drawn(call, views, spot, Picked(troops, draft))]


async def _form(call: Call, spot: Spot) -> Reply:
    campaign = await check(call, spot.campaign, spot.stage)
    return board.losses_form(call.private(campaign), campaign, spot)


async def _with_result(call: Call, spot: Spot, change: Awaitable[Outcome]) -> Reply:
    """A result card's own buttons leave the old board behind, so a new one follows."""
    outcome = await change
    views = await look(call, spot.campaign, spot.stage)
    result = cards(call.public(outcome.campaign), outcome)
    if spot.page is None:
        return posted(call, views, spot, after=result)
    return [_drawn(call, views, spot), *result]


async def _move_on(call: Call, spot: Spot, *, new_day: bool) -> Reply:
    """Each round's board is posted afresh, below the results of the last."""
    outcome = await move_on(call, spot.campaign, spot.stage, new_day=new_day)
    t, views = call.public(outcome.campaign), await look(call, spot.campaign, spot.stage)
    morning = cards(t, outcome) if new_day else []
    return posted(call, views, spot, after=[*board.put_away(t, spot), *morning])


async def _end(call: Call, spot: Spot) -> Reply:
    await check(call, spot.campaign, spot.stage)
    warband, battle = spot.stage.warband, spot.stage.battle
    outcome = await fighting.end_this(call, spot.campaign, warband, battle, cancel=False)
    t = call.public(outcome.campaign)
    return [*board.put_away(t, spot), *cards(t, outcome)]
