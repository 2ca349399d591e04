"""`/battle board` and `/battle map`, and the board's controls for a mass battle."""

from base64 import b64encode
from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass, replace
from functools import wraps
from typing import Concatenate, ParamSpec, TypeVar

import discord
from discord.ext import commands

from bot.cogs.board import state
from bot.cogs.board.state import StaleBoard, TroopGone, Views
from bot.core import drafts, sides
from bot.core.battles import battle_meant, check_battle
from bot.core.call import Call
from bot.core.change import changing
from bot.core.morale import put_to_test
from bot.core.view import ButtonOutdated, View, private_text, viewing
from bot.core.workers import Cost
from bot.files import terrain
from bot.text import board, losses, outcome
from bot.text.board import BoardPosition, Picked
from bot.text.card import Button, Card, Reply, refusal_card, route
from bot.text.losses import HowManyFell, Loss, NoSuchTroop
from bot.ui import uploads
from bot.ui.handlers import pressed, slash
from bot.ui.options import WarbandName
from rules.board import Grid, read_scale, read_size
from rules.errors import Refusal
from rules.facts import Who
from rules.journal import Outcome
from rules.play import morale, moves
from rules.play.morale import Stage
from rules.troops.morale import Threat, rule_of
from rules.troops.troop import Event
from rules.warband import Warband

Cog = TypeVar("Cog")
P = ParamSpec("P")
BoardHandler = Callable[Concatenate[Cog, Call, str, P], Awaitable[Reply]]
"""The handler of a board's control. Its first part is the board's `Spot`, as text."""


class PickedByAnother(Refusal):
    pass


class NoLossesEntered(Refusal):
    pass


class MoreLostThanLeft(Refusal):
    troop: str
    lost: int
    size: int


@dataclass(frozen=True, slots=True)
class PickedTroops:
    """The draft that holds the troops that were picked, until their event is picked too."""

    troops: tuple[Who, ...]


@dataclass(frozen=True, slots=True)
class TypedLosses:
    """The draft that holds a refused form, so that it can be corrected."""

    text: str


def _offers_fresh_board(handler: BoardHandler[Cog, P]) -> BoardHandler[Cog, P]:
    """Makes a handler answer an outdated board with a fresh one, or with a button for it."""

    @wraps(handler)
    async def guarded(cog: Cog, call: Call, at: str, /, *args: P.args, **kwargs: P.kwargs) -> Reply:
        spot = BoardPosition.read(at)
        try:
            return await handler(cog, call, at, *args, **kwargs)
        except StaleBoard as stale:
            t = await private_text(call)
            return [refusal_card(t, stale, spot.button(t, "show", primary=True))]
        except TroopGone as gone:
            views = await state.read(call, spot.campaign, spot.stage)
            return [_draw(call, views, spot), refusal_card(await private_text(call), gone)]

    return guarded


class BoardCommands(commands.Cog):
    """The mixin that adds `board` to `/battle`, with the board's buttons, menus and form."""

    @slash()
    async def board(self, call: Call, warband: WarbandName | None = None) -> Reply:
        async with viewing(call) as view:
            band = view.find_warband(warband) if warband else battle_meant(view)
            first = view.warband(band.fighting.sides[0])
            views = state.views_of(view, first)
        return _post(call, views, BoardPosition(views.public.id, Stage.of(first)))

    @slash(name="map")
    async def lay_map(
        self,
        call: Call,
        size: str | None = None,
        scale: str | None = None,
        file: discord.Attachment | None = None,
        warband: WarbandName | None = None,
    ) -> Reply:
        """Gives the battle a map, or changes its size, its scale or its terrain."""
        shape, length = size and read_size(size), scale and read_scale(scale)
        picture = await _terrain(call, file, warband) if file else b""
        async with changing(call) as change:
            band = _own_battle(change, warband)
            grid = band.fighting.grid or (terrain.grid_for(picture) if picture else Grid())
            grid = Grid(*(shape or (grid.columns, grid.rows)), length or grid.scale)
            moves.lay_map(change.play, band.id, grid, b64encode(picture).decode())
        return change.outcome

    @pressed("board-show", spend=False)
    async def show(self, call: Call, at: str) -> Reply:
        spot = BoardPosition.read(at)
        return _post(call, await state.read(call, spot.campaign, spot.stage), spot)

    @pressed("board-page", spend=False)
    async def turn_page(self, call: Call, at: str, page: int) -> Reply:
        spot = replace(BoardPosition.read(at), page=page)
        return [_draw(call, await state.read(call, spot.campaign, spot.stage), spot)]

    @pressed("board-pick", spend=False)
    @_offers_fresh_board
    async def pick_troops(self, call: Call, at: str, answers: str) -> Reply:
        spot = BoardPosition.read(at)
        pairs = (answer.split(".") for answer in answers.split(","))
        members = [(int(warband), int(member)) for warband, member in pairs]
        async with viewing(call, spot.campaign) as view:
            views = state.views_of(view, state.require_round(view, spot.stage))
            troops = state.require_troops(view, members)
            for who in troops:
                view.require_owner(who.warband)
        draft = await drafts.keep(call, spot.campaign, PickedTroops(troops))
        return [_draw(call, views, spot, Picked(troops, draft))]

    @pressed("board-event", spend=False)
    @_offers_fresh_board
    async def pick_event(self, call: Call, at: str, draft: int, event: str) -> Reply:
        """Tests the morale of the troops that were picked before."""
        spot = BoardPosition.read(at)
        async with changing(call, spot.campaign) as change:
            state.require_round(change, spot.stage)
            try:
                picked = await drafts.claim(call, change.stored.drafts, draft, PickedTroops)
            except drafts.NotYourDraft:
                raise PickedByAnother from None
            members = [(who.warband, who.member) for who in picked.troops]
            troops = state.require_troops(change, members)
            # A colon would end an answer, so the menu gives a space for it.
            events = (Event.OTHER, *rule_of(change.campaign.rulebook).events)
            if not (meant := [each for each in events if each.replace(":", " ") == event]):
                raise ButtonOutdated
            put_to_test(change, troops, Threat(meant[-1]))
        return await _show_result(call, spot, change.outcome)

    @pressed("board-losses", spend=False)
    @_offers_fresh_board
    async def ask_losses(self, call: Call, at: str) -> Reply:
        spot = BoardPosition.read(at)
        async with viewing(call, spot.campaign) as view:
            view.require_side(state.require_round(view, spot.stage).id)
            campaign = view.visibility.campaign()
        return board.losses_form(call.private(campaign), campaign, spot)

    @pressed("board-retype", spend=False)
    async def ask_losses_again(self, call: Call, at: str, draft: int) -> Reply:
        spot, kept = BoardPosition.read(at), await drafts.peek(call, draft, TypedLosses)
        campaign = (await state.read(call, spot.campaign, spot.stage)).own
        return board.losses_form(call.private(campaign), campaign, spot, kept.text)

    @pressed("board-fallen", spend=False)
    @_offers_fresh_board
    async def enter_losses(self, call: Call, at: str, text: str) -> Reply:
        """Enters the form's losses. Typing takes a while, so it counts in any round of its day."""
        spot = BoardPosition.read(at)
        try:
            async with changing(call, spot.campaign) as change:
                battle = state.require_battle(change, spot.stage).fighting
                if battle.day != spot.stage.day:
                    raise StaleBoard(battle.day, battle.round)
                change.require_side(spot.stage.warband)
                for loss in _read_losses(change, battle.sides, text):
                    men = morale.roll_losses(change.play, loss.who, loss.men, loss.rolls)
                    morale.face(change.play, loss.who, None, men)
        except (NoSuchTroop, HowManyFell, MoreLostThanLeft) as refusal:
            t = await private_text(call)
            draft = await drafts.keep(call, spot.campaign, TypedLosses(text))
            again = route("board-retype", replace(spot, page=None), draft, "retype")
            return [refusal_card(t, refusal, Button(t.plain("button-retype"), again, primary=True))]
        return await _show_result(call, spot, change.outcome)

    @pressed("board-round")
    @_offers_fresh_board
    async def next_round(self, call: Call, at: str) -> Reply:
        return await _move_on(call, BoardPosition.read(at), new_day=False)

    @pressed("board-day")
    @_offers_fresh_board
    async def new_day(self, call: Call, at: str) -> Reply:
        return await _move_on(call, BoardPosition.read(at), new_day=True)

    @pressed("board-end", cost=Cost.GROWS)
    @_offers_fresh_board
    async def end_from_board(self, call: Call, at: str) -> Reply:
        spot = BoardPosition.read(at)
        async with viewing(call, spot.campaign) as view:
            view.require_side(state.require_round(view, spot.stage).id)
        async with changing(call, spot.campaign) as change:
            band = change.warband(spot.stage.warband)
            check_battle(band, spot.stage.battle)
            sides.end_battle(change, band)
        t, goes_on = call.public(change.outcome.campaign), change.warband(band.id).battle
        closed = [] if goes_on else board.put_away(t, spot, over=True)
        return [*closed, *outcome.cards(t, change.outcome)]


def _own_battle(view: View, warband: str | None) -> Warband:
    """Returns a warband of the battle that the caller means and has a part in."""
    band = view.find_warband(warband) if warband else battle_meant(view)
    view.require_side(band.id)
    return view.warband(band.fighting.sides[0])


async def _terrain(call: Call, file: discord.Attachment, warband: str | None) -> bytes:
    """Reads a terrain file, once the caller is known to have a battle for it."""
    async with viewing(call) as view:
        _own_battle(view, warband)
    data = await uploads.read(call, file, terrain.LARGEST_UPLOAD, terrain.TerrainTooLarge)
    return terrain.read(data)


def _read_losses(view: View, warband_ids: Sequence[int], text: str) -> Sequence[Loss]:
    """Returns each troop that the form names with its losses, once all of them are possible."""
    seen = view.visibility.campaign()
    fallen = losses.read(text, [seen.warbands[side] for side in warband_ids])
    if not fallen:
        raise NoLossesEntered
    for who, men, _ in fallen:
        if men > (size := view.warband(who.warband).troop(who.member).size):
            raise MoreLostThanLeft(who.name, men, size)
    return fallen


async def _move_on(call: Call, spot: BoardPosition, *, new_day: bool) -> Reply:
    """Begins the next round or day, and posts its board below the results of the last."""
    async with changing(call, spot.campaign) as change:
        change.require_side(state.require_round(change, spot.stage).id)
        (morale.new_day if new_day else morale.next_round)(change.play, spot.stage.warband)
    t = call.public(change.outcome.campaign)
    views = await state.read(call, spot.campaign, spot.stage)
    morning = outcome.cards(t, change.outcome) if new_day else []
    return _post(call, views, spot, after=[*board.put_away(t, spot), *morning])


async def _show_result(call: Call, spot: BoardPosition, result: Outcome) -> Reply:
    """Redraws the board beside the result, or posts a new one if the control was on no board."""
    views = await state.read(call, spot.campaign, spot.stage)
    cards = outcome.cards(call.public(result.campaign), result)
    if spot.page is None:
        return _post(call, views, spot, after=cards)
    return [_draw(call, views, spot), *cards]


def _post(call: Call, views: Views, spot: BoardPosition, after: Sequence[Card] = ()) -> list[Card]:
    """Draws a new board for everybody, and a private one for a caller who sees more."""
    kinds = (False, True) if views.sees_more else (False,)
    first, *rest = [*after, *(_draw(call, views, replace(spot, private=each)) for each in kinds)]
    return [first if after else replace(first, renews=False), *rest]


def _draw(call: Call, views: Views, spot: BoardPosition, picked: Picked | None = None) -> Card:
    return board.card(call.public(views.public), views.public, views.own, spot, picked)
