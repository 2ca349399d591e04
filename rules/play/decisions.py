"""Answering an open decision, and keeping all the others true to their warbands."""

from collections.abc import Collection
from dataclasses import replace
from typing import TypeVar

from rules.battle import Casualty
from rules.campaign import Ask, Campaign
from rules.decision import CONFIRM, MISFIT, ROLLS, VERSIONS, Decision, DecisionKind
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play import (
    captives,
    casualties,
    experience,
    linking,
    rolls,
    routing,
    state,
    tables,
    turns,
)
from rules.play.state import Play
from rules.requests import Dispute, Gift, Succession
from rules.script import REROLL, Answer, Misfit, Side
from rules.skirmish.captivity import TORTURE
from rules.skirmish.prospects import PlacedRow
from rules.skirmish.rout import ROLL, Pressure
from rules.skirmish.soldier import Fate, Soldier
from rules.warband import Warband

OpenInjury = TypeVar("OpenInjury", Decision, Casualty)

_RESUME = {
    DecisionKind.INJURY: casualties.resume,
    DecisionKind.INTERROGATION: captives.interrogate,
    DecisionKind.TABLE: tables.resume,
}


class NotAnOption(Refusal):
    pass


class Decided(Fact):
    player: str
    question: str
    choice: str
    by_default: bool
    """The deadline had passed, and somebody else applied the default."""
    by_order: bool = False
    """The bot answered for him, under his standing order."""
    withdrawn: bool | None = None
    """For an offer, whether its own maker answered. None otherwise, and up to format 2."""


def answer(
    play: Play, ask: Ask, choice: str, *, by_default: bool = False, by_order: bool = False
) -> None:
    """Apply a choice to an open question, and continue the procedure that asked it."""
    band, decision, question = ask.warband, ask.decision, ask.question
    if not question.accepts(choice):
        raise NotAnOption
    who = band.who(band.member(decision.soldier))
    player, label = play.moment.player, _choice_label(play, ask, choice)
    is_its_maker = decision.asker.id == player.id and not ask.is_for(player)
    withdrawn = is_its_maker if decision.is_offer else None
    play.note(Decided(who, player.name, question.key, label, by_default, by_order, withdrawn))
    if question.key == MISFIT:
        _start_over(play, who, decision, again=choice == REROLL)
        return
    if question == experience.GO_ON:
        experience.go_on(play, who, decision, choice)
        return
    answered = replace(decision, steps=(*decision.steps, Answer(question.key, choice)))
    if question.key == casualties.ENEMY:
        answered = casualties.with_enemy_named(play.campaign, decision, choice)
    match decision.matter:
        case DecisionKind.INJURY | DecisionKind.INTERROGATION | DecisionKind.TABLE:
            try:
                _RESUME[decision.matter](play, who, answered)
            except Misfit:
                play.refer_to_gm(band.id, decision)
        case DecisionKind.ADVANCE:
            experience.resume(play, who, answered)
        case DecisionKind.ROUT if choice == ROLL:
            routing.roll_test(play, band.id, Pressure())
        case DecisionKind.ROUT:
            routing.flee(play, band.id)
        case DecisionKind.TURN:
            turns.answer(play, band, question, choice, skipped=not ask.is_for(play.moment.player))
        case DecisionKind.TORTURE:
            play.close(band.id, decision)
            if choice == TORTURE:
                captives.torture(play, who)
        case DecisionKind.REQUEST if decision.request:
            play.close(band.id, decision)
            state.request_answered(decision.request, play, ask, choice)
        case DecisionKind.RANSOM:
            play.close(band.id, decision)
            if choice == CONFIRM:
                captives.ransom(play, who, decision.coins)


def settle(play: Play) -> None:
    """The last step of every change: drop what has become void, and ask what has become due."""
    linking.review(play)
    for warband_id in list(play.changed):
        if (band := play.campaign.get(warband_id)) is None:
            continue
        experience.review_groups(play, band.id)
        band = play[band.id]
        if void := [each for each in band.decisions if _is_void(play.campaign, band, each)]:
            play.close(band.id, *void)
        _pass_on_choices(play, play.before[band.id], play[band.id])
        experience.take_all_advances(play, band.id)
        for side in _owing_tests(play.before[band.id], band):
            routing.review(play, side)
    for warband_id in list(filter(play.campaign.get, play.changed)):
        turns.review(play, warband_id)


def _pass_on_choices(play: Play, was: Warband | None, band: Warband) -> None:
    """Gives the owner the injuries that were entered by a player who has now left the warband.

    Whoever entered an injury answers for an unknown enemy, and must not do so as an outsider.
    """
    gone = {each.id for each in (was.owner, *was.commanders) if not band.obeys(each)} if was else ()
    if not gone:
        return
    _withdraw_offers(play, band.id, gone)
    band = play[band.id]

    def passed_on(injury: OpenInjury) -> OpenInjury:
        is_his_to_answer = injury.asker.id in gone and not injury.opponent
        return replace(injury, asker=band.owner) if is_his_to_answer else injury

    injuries = band.pending(DecisionKind.INJURY)
    decisions = tuple(passed_on(each) if each in injuries else each for each in band.decisions)
    if battle := band.battle:
        battle = replace(battle, postponed=tuple(map(passed_on, battle.postponed)))
    play.put(replace(band, decisions=decisions, battle=battle))


def _withdraw_offers(play: Play, warband_id: int, gone: Collection[int]) -> None:
    """Close the gifts and ransoms that players who have left a warband had offered in its name."""
    for home in (play[warband_id], *play.campaign.linked_to(warband_id)):
        for offer in home.decisions:
            is_bargain = offer.matter is DecisionKind.RANSOM or isinstance(offer.request, Gift)
            if is_bargain and offer.question and offer.asker.id in gone:
                maker = home.id if offer.question.side is Side.OPPONENT else offer.opponent
                if maker == warband_id:
                    play.close(home.id, offer)


def _owing_tests(was: Warband | None, band: Warband) -> tuple[int, ...]:
    """Return the sides whose rout tests need a review: all of them, if a rout was taken back."""
    is_back = was and was.battle and was.battle.routed and band.battle and not band.battle.routed
    return band.fighting.sides if is_back else (band.id,)


def _choice_label(play: Play, ask: Ask, choice: str) -> str:
    """Return the choice as the journal keeps it: by name, if it was an id or a list position."""
    band, decision = ask.warband, ask.decision
    names_a_warband = ask.question.key in (casualties.ENEMY, turns.FIRST_TURN)
    if names_a_warband or isinstance(decision.request, Dispute):
        chosen = play.campaign.get(int(choice)) if choice.isdecimal() else None
        return chosen.name if chosen else choice
    if isinstance(decision.request, Succession) and not band.hidden:
        heirs = {str(each.member): each.name for each in decision.request.candidates}
        return heirs.get(choice, choice)
    # The standard's rows have no names, and their answers speak for themselves.
    in_own_row = decision.matter in ROLLS and decision.revision
    if in_own_row and (chain := rolls.paused(ask.book, band, decision)):
        offered = chain.offer.get(choice, choice)
        return (offered.row.name or choice) if isinstance(offered, PlacedRow) else str(offered)
    return choice


def _is_void(campaign: Campaign, band: Warband, decision: Decision) -> bool:
    if decision.matter in (DecisionKind.ROUT, DecisionKind.TURN) or (
        decision.matter is DecisionKind.TABLE and not decision.soldier
    ):
        return False
    soldier = band.member(decision.soldier)
    if decision.request:
        gone = (
            decision.soldier and not soldier,
            decision.opponent and not campaign.get(decision.opponent),
        )
        return any(gone) or state.request_is_void(decision.request, campaign, band)
    if not isinstance(soldier, Soldier) or not soldier.serving:
        return True
    if decision.matter not in (
        DecisionKind.TORTURE,
        DecisionKind.INTERROGATION,
        DecisionKind.RANSOM,
    ):
        return False
    changed_hands = captives.captor_of(campaign, soldier) != campaign.get(decision.opponent)
    return soldier.fate is not Fate.CAPTIVE or changed_hands


def _start_over(play: Play, who: Who, decision: Decision, *, again: bool) -> None:
    """Apply a GM's answer about dice that no longer fit: roll afresh, or drop the decision."""
    fresh = replace(decision, steps=(), question=None, version=VERSIONS[decision.matter])
    if not again:
        play.close(who.warband, decision)
        casualties.catch_up(play, who, decision)
    elif decision.matter in _RESUME:
        _RESUME[decision.matter](play, who, fresh)
    else:
        play.keep(who.warband, fresh)
