"""Experience points, and advances that wait their turn."""

from contextlib import suppress
from dataclasses import replace

from rules.acceptance import trusts
from rules.campaign import Ask, Campaign
from rules.decision import CANCEL, CONFIRM, MISFIT, Decision, DecisionKind
from rules.errors import Refusal
from rules.facts import Fact, Who
from rules.play import rolls, state
from rules.play.state import Play
from rules.requests import TakedownClaim
from rules.script import Die, Misfit, Question, Script, Side
from rules.settings import Consent
from rules.skirmish import advancement
from rules.skirmish.advancement import Gain
from rules.skirmish.prospects import Prospects
from rules.skirmish.results import advances_of
from rules.skirmish.rows import MOST_ROLLS
from rules.skirmish.soldier import Fate, Soldier, Status, next_advance_at, with_xp_gained
from rules.warband import Warband

LONGEST_QUEUE = 6
"""The most advances of one soldier that are decisions. The last counts any further ones."""

GO_ON = Question("advances.endless", Side.GM, (CONFIRM, CANCEL), CANCEL)


class AdvancesByExperience(Refusal):
    soldier: str
    role: str
    at: int | None


class NeverAdvances(Refusal):
    role: str


class AdvanceWaits(Refusal):
    soldier: str


class NoAdvanceOpen(Refusal):
    """The soldier cannot pay for any advance, or can gain nothing more."""

    soldier: str
    xp: int


class GainedExperience(Fact):
    points: int
    total: int


class EarnedNothing(Fact):
    """He is named as the attacker, but did not take the field."""


class AdvanceBegun(Fact):
    """An advance that was asked for has begun, and waits for a choice."""


class Advanced(Fact):
    gain: Gain


def take_down(play: Play, attacker: Who, victim: Who) -> None:
    """Credit a takedown: at the battle's end, or at once to an attacker from outside it.

    An outsider's owner is asked first, unless he trusts the player.
    """
    band, soldier = play[attacker.warband], play.soldier(attacker)
    battle = band.battle
    if not (soldier.id in battle.fielded if battle else soldier.status is Status.FIT):
        play.note(EarnedNothing(attacker))
    elif battle and victim.warband in battle.enemies_of(band.id):
        play.put(replace(band, battle=replace(battle, takedowns=(*battle.takedowns, soldier.id))))
    elif not (battle and victim.warband in battle.sides):
        player = play.moment.player
        vouched = play.moment.by_gm and play.campaign.settings.consent is Consent.ONCE
        if vouched or band.obeys(player) or trusts(play.campaign, band.owner.id, player.id):
            _reward(play, attacker, victim)
        else:
            play.request(attacker, TakedownClaim(victim))


def gain(
    play: Play,
    who: Who,
    points: int,
    otherwise_against: int | None = None,
    dice: tuple[int, ...] = (),
) -> None:
    """Give a soldier XP and run the advances that it earns, with any table `dice` for them."""
    gains = points and play.soldier(who).serving
    if gains:
        soldier, earned = with_xp_gained(play.soldier(who), points, play.campaign.rulebook)
        play.put_soldier(who.warband, soldier)
        play.note(GainedExperience(who, points, soldier.xp))
        _queue(play, who, earned, otherwise_against)
    play.save_for_advance(who.warband, who.member, dice)
    if gains:
        take_advances(play, who)


def earn(play: Play, who: Who, advances: int, otherwise_against: int | None = None) -> None:
    """Give a soldier this many advances, and run them."""
    _queue(play, who, advances, otherwise_against)
    take_advances(play, who)


def request_advance(play: Play, who: Who) -> None:
    """Start an advance for a role that advances on request. The table's rows say its cost."""
    book, band, soldier = play.campaign.rulebook, play[who.warband], play.soldier(who)
    soldier.check_serving()
    role = book.role(soldier.role)
    if not role.advance:
        raise NeverAdvances(role.name or soldier.role)
    if not role.advances_on_request:
        at = next_advance_at(soldier, book)
        raise AdvancesByExperience(soldier.name, role.name or soldier.role, at)
    if band.pending(DecisionKind.ADVANCE, soldier.id) or not _is_ready(band, soldier.id):
        raise AdvanceWaits(soldier.name)
    table = book.tables[role.advance]
    if not Prospects(book, soldier, band.coins).rows_that_give(table, frozenset()):
        raise NoAdvanceOpen(soldier.name, soldier.xp)
    earn(play, who, 1)
    if play[who.warband].pending(DecisionKind.ADVANCE, who.member):
        play.note(AdvanceBegun(who))


def last_opponent(campaign: Campaign, band: Warband) -> int | None:
    if game := campaign.last_game(band.id):
        return game.seen_by(band.id).opponent
    return band.record[-1].opponent if band.record else None


def take_advances(play: Play, who: Who) -> None:
    """Run his advances in order, as far as they go without a choice."""
    taken, thrown = 0, len(play.script.thrown)
    while queue := play[who.warband].pending(DecisionKind.ADVANCE, who.member):
        first = queue[0]
        if not play.soldier(who).serving:
            play.close(who.warband, *queue)
        elif not _is_ready(play[who.warband], who.member):
            play.keep(who.warband, replace(first, question=None))
            return
        elif first.question and first.question.key in (MISFIT, GO_ON.key):
            return
        elif max(taken, len(play.script.thrown) - thrown) >= MOST_ROLLS:
            # An advance can bring the XP for the next.
            play.ask(who.warband, first, GO_ON)
        elif not resume(play, who, first):
            return
        taken += 1


def go_on(play: Play, who: Who, decision: Decision, choice: str) -> None:
    """Apply a GM's answer about advances that would not end: continue them, or drop them."""
    if choice == CONFIRM:
        play.keep(who.warband, replace(decision, question=None))
    else:
        play.close(who.warband, *play[who.warband].pending(DecisionKind.ADVANCE, who.member))


def resume(play: Play, who: Who, decision: Decision) -> bool:
    """Continue an advance and return whether it is done. The soldier may have changed meanwhile."""
    with suppress(Misfit):
        return _advance(play, who, decision)
    # The die stands, but a choice made for the man he was may be void.
    dice = tuple(step for step in decision.steps if isinstance(step, Die))
    try:
        return _advance(play, who, replace(decision, steps=dice, question=None))
    except Misfit:
        play.refer_to_gm(who.warband, decision)
        return False


@state.request_answered.register
def _claimed(request: TakedownClaim, play: Play, ask: Ask, choice: str) -> None:
    if choice == CONFIRM:
        attacker = ask.warband.soldier(ask.decision.soldier)
        _reward(play, ask.warband.who(attacker), request.victim)


def _reward(play: Play, attacker: Who, victim: Who) -> None:
    points = play.campaign.rulebook.role(play.soldier(attacker).role).xp_takedown
    gain(play, attacker, points, victim.warband)


def _queue(play: Play, who: Who, advances: int, otherwise_against: int | None) -> None:
    """Queue advances. For one at its maximum, the last opponent picks, if there was one."""
    opponent = last_opponent(play.campaign, play[who.warband]) or otherwise_against
    while advances > 0:
        queue = play[who.warband].pending(DecisionKind.ADVANCE, who.member)
        if len(queue) >= LONGEST_QUEUE:
            play.keep(who.warband, replace(queue[-1], further=queue[-1].further + advances))
            return
        play.keep(who.warband, play.decision(DecisionKind.ADVANCE, who, opponent))
        advances -= 1


def _advance(play: Play, who: Who, decision: Decision) -> bool:
    book = play.campaign.rulebook_at(decision.revision)
    if not decision.table:
        # Only now, since an earlier advance may have given him another role.
        decision = replace(decision, table=book.role(play.soldier(who).role).advance)
    if not decision.table:
        play.close(who.warband, decision)
        return True

    def procedure(script: Script) -> tuple[Soldier, Gain]:
        chain = rolls.begin(script, book, play[who.warband], decision)
        return advancement.run(chain, rolls.table_of(book, decision))

    if result := play.conduct(who.warband, decision, procedure):
        soldier, gained = result
        rolls.apply(play, who, soldier, gained.marks, gained.salvage)
        play.note(Advanced(who, gained))
        _queue(play, who, decision.further + advances_of(gained.marks), decision.opponent)
    return result is not None


def _is_ready(band: Warband, soldier_id: int) -> bool:
    """Whether the soldier can advance now: he is free, and no injury or table roll is open."""
    postponed = band.battle.postponed if band.battle else ()
    return (
        band.soldier(soldier_id).fate is Fate.FREE
        and not band.pending(DecisionKind.INJURY, soldier_id)
        and not band.pending(DecisionKind.TABLE, soldier_id)
        and all(casualty.soldier != soldier_id for casualty in postponed)
    )
