"""`/turn`, `/move` and `/orders`."""

from dataclasses import dataclass

from discord.ext import commands

from bot.cogs.turns import cards, lines
from bot.cogs.turns.lines import WORDS, TurnWord
from bot.core import drafts, lookup
from bot.core.battles import battle_meant
from bot.core.call import Call
from bot.core.change import Change, changing
from bot.core.view import View, campaign_here, private_text, viewing
from bot.core.workers import Cost
from bot.text import forms
from bot.text.card import Reply
from bot.ui.handlers import pressed, slash
from bot.ui.options import MemberName, WarbandName
from rules import board, typed
from rules.checks import by_post
from rules.decision import Decision, DecisionKind
from rules.errors import LineFaults, Refusal
from rules.play import moves, orders, turn_lines, turns
from rules.play.orders import Choices
from rules.play.turns import StoryTold
from rules.warband import Warband


class NotByPost(Refusal):
    warband: str


class TurnOver(Refusal):
    pass


class NotASquare(Refusal):
    typed: str


@dataclass(frozen=True, slots=True)
class TypedTurn:
    """The draft that holds a refused form, so that it can be corrected."""

    campaign: int
    warband: int
    lines: str
    story: str


class TurnCommands(commands.Cog):
    @slash()
    async def turn(self, call: Call, warband: WarbandName | None = None) -> Reply:
        """Opens the form for a whole turn."""
        async with viewing(call) as view:
            view.include_secrets()
            band = view.find_warband(warband) if warband else _warband_to_play(view)
            turn = _playable_turn(view, band)
        return cards.form(call.private(view.campaign), view.campaign.id, band, turn)

    @pressed("turn-form", spend=False)
    async def open_form(self, call: Call, campaign: int, warband: int) -> Reply:
        async with viewing(call, campaign) as view:
            view.include_secrets()
            turn = _playable_turn(view, band := view.warband(warband))
        return cards.form(call.private(view.campaign), campaign, band, turn)

    @pressed("turn-retype", spend=False)
    async def reopen_form(self, call: Call, draft: int) -> Reply:
        kept = await drafts.peek(call, draft, TypedTurn)
        async with viewing(call, kept.campaign) as view:
            view.include_secrets()
            turn = _playable_turn(view, band := view.warband(kept.warband))
        t = call.private(view.campaign)
        return cards.form(t, kept.campaign, band, turn, kept.lines, kept.story)

    @pressed("turn-played", cost=Cost.GROWS)
    async def play_form(
        self, call: Call, campaign: int, warband: int, turn: str, text: str, story: str
    ) -> Reply:
        try:
            async with changing(call, campaign) as change:
                band = change.warband(warband)
                if _playable_turn(change, band).id != turn:
                    raise TurnOver
                await _play_lines(change, band, text)
                _tell(change, band, story)
                change.settles = turn
                turns.end(change.play, band.id)
        except Refusal as refusal:
            t = await private_text(call)
            draft = await drafts.keep(call, campaign, TypedTurn(campaign, warband, text, story))
            return forms.refused(t, refusal, text, forms.retype_button(t, "turn-retype", draft))
        return change.outcome

    @slash()
    async def move(self, call: Call, who: MemberName, to: str, rolled: str | None = None) -> Reply:
        """Moves a soldier or a troop to a square, or a soldier out of contact."""
        square = board.square_in(to)
        if not square and WORDS.get(to) is not TurnWord.AWAY:
            raise NotASquare(to)
        async with changing(call, rolled=rolled) as change:
            member = change.find(who, lookup.MEMBER)
            change.require_owner(member.warband)
            change.permit(moves.objections(change.campaign, member))
            if rolled:
                change.permit(by_post.by_hand(change.campaign, change.warband(member.warband)))
            moves.move(change.play, member, square)
            moves.finish_deployment(change.play, member.warband)
        return change.outcome

    @slash(cost=Cost.GROWS)
    async def orders(self, call: Call, choices: Choices | None = None) -> Reply:
        """Sets the caller's standing order, or shows it."""
        if choices:
            return await _give_orders(call, None, choices)
        campaign = await campaign_here(call)
        return [cards.orders(call.private(campaign), campaign.id, orders.of(campaign, call.player))]

    @pressed("orders", spend=False, cost=Cost.GROWS)
    async def press_orders(
        self, call: Call, campaign: int, warband: int, decision: str, choices: Choices
    ) -> Reply:
        """Its id names the question that it stands beside, so that it goes with that question."""
        return await _give_orders(call, campaign or None, choices)


def _warband_to_play(view: View) -> Warband:
    """Returns the warband whose turn the caller means: his own, or for a GM whoever has one."""
    sides = view.campaign.sides(battle_meant(view))
    own = [band for band in sides if band.obeys(view.call.player)] or sides
    return next(filter(turns.open_turn, own), own[0])


def _playable_turn(view: View, band: Warband) -> Decision:
    """Returns the turn or deployment that the warband has to play, if the caller may play it."""
    view.require_owner(band.id)
    if not band.is_by_post:
        raise NotByPost(band.name)
    for objection in turns.objections(view.campaign, band, placing=True):
        raise objection
    return band.pending(DecisionKind.TURN)[0]


async def _play_lines(change: Change, band: Warband, text: str) -> None:
    """Plays all the lines, or none. Each that rolls dice is an entry, so it can be undone alone."""
    faults, skipped = LineFaults(), []
    read = lines.read(change, band, text, faults)
    turn_lines.rehearse(change.play, read, faults)
    faults.check()
    for line in read:
        if change.play.facts and turn_lines.rolls_dice(change.campaign, line):
            await change.next_entry()
        if skip := turn_lines.skipped(change.campaign, line):
            skipped.append(skip)
            continue
        turn_lines.carry_out(change.play, line)
        if change.play.script.thrown:
            await change.next_entry()
    if change.play.facts:
        await change.next_entry()
    change.play.facts += skipped


def _tell(change: Change, band: Warband, story: str) -> None:
    if words := "\n".join(filter(None, map(typed.clean, story.splitlines()))):
        change.play.note(StoryTold(band.who(), change.call.player, words[: turns.STORY_LENGTH]))


async def _give_orders(call: Call, campaign_id: int | None, choices: Choices) -> Reply:
    """Stores the order. If it is to choose for him, it also answers what waits for him now."""
    async with changing(call, campaign_id) as change:
        orders.give(change.play, choices)
        waiting = change.campaign.having("decisions") if choices is Choices.BEST else ()
        for ask in (ask for band in waiting for ask in change.campaign.asks(band)):
            if ask.is_for(call.player) and orders.covers(ask):
                change.ask_again(ask)
    return change.outcome
