"""Standing orders, by which the bot answers a player's re-rolls, shifts and rout tests."""

from collections.abc import Iterable
from enum import StrEnum
from typing import NamedTuple

from rules.campaign import Ask, Campaign
from rules.decision import DecisionKind, Player
from rules.documents import Document
from rules.facts import NOBODY, Fact
from rules.odds.injuries import best_answer
from rules.play import rolls
from rules.play.state import Play
from rules.skirmish.injuries import REROLLS, SHIFTS
from rules.skirmish.rout import ROLL


class Choices(StrEnum):
    ASK = "ask"
    BEST = "best"


class StandingOrder(Document):
    """It has its player's id, and is there while his choices are `Choices.BEST`."""

    player: Player


class OrdersGiven(Fact):
    player: Player
    choices: Choices


class OrderedAnswer(NamedTuple):
    ask: Ask
    player: Player
    """Whose order it follows."""
    choice: str


def of(campaign: Campaign, player: Player) -> Choices:
    return Choices.BEST if campaign.find(StandingOrder, player.id) else Choices.ASK


def give(play: Play, choices: Choices) -> None:
    player = play.moment.player
    if choices is Choices.BEST:
        play.save(StandingOrder(player.id, player))
    elif order := play.campaign.find(StandingOrder, player.id):
        play.discard(order)
    play.note(OrdersGiven(NOBODY, player, choices))


def covers(ask: Ask) -> bool:
    """Whether a standing order can answer this question."""
    in_injury = ask.decision.matter is DecisionKind.INJURY
    is_row_choice = in_injury and ask.question.key in (*REROLLS, *SHIFTS)
    return is_row_choice or ask.decision.matter is DecisionKind.ROUT


def next_answer(
    campaign: Campaign, asks: Iterable[Ask], *, rout_tests: bool
) -> OrderedAnswer | None:
    """Return the answer to the first of these questions that a standing order covers."""
    for ask in filter(covers, asks):
        players = (ask.decider, *ask.deputies) if ask.decider else ()
        player = next((each for each in players if of(campaign, each) is Choices.BEST), None)
        band, decision = ask.warband, ask.decision
        if player and decision.matter is DecisionKind.ROUT:
            if rout_tests:
                return OrderedAnswer(ask, player, ROLL)
        elif player and rolls.paused(ask.book, band, decision):
            victim, blow, steps = band.soldier(decision.soldier), decision.blow, decision.steps
            choice = best_answer(victim, blow, steps, ask.question, ask.book, band.coins)
            return OrderedAnswer(ask, player, choice)
    return None
