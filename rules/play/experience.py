"""Experience points, and advances that wait their turn."""

from contextlib import suppress
from dataclasses import replace

from rules import limits
from rules.decision import MISFIT, Decision, Matter
from rules.facts import Fact, Who
from rules.play.state import Play
from rules.script import Die, Misfit
from rules.skirmish import advancement
from rules.skirmish.advancement import Gain
from rules.skirmish.soldier import Fate
from rules.warband import Warband


class GainedExperience(Fact):
    points: int
    total: int


class Advanced(Fact):
    gain: Gain


def take_down(play: Play, attacker: Who, victim: Who) -> None:
    """In the same battle the point waits for its end; from outside it is earned at once."""
    band = play[attacker.warband]
    if band.battle and band.opponent == victim.warband:
        takedowns = (*band.battle.takedowns, attacker.member)
        play.put(replace(band, battle=replace(band.battle, takedowns=takedowns)))
    else:
        gain(play, attacker, 1, victim.warband)


def gain(play: Play, who: Who, points: int, otherwise_against: int | None = None) -> None:
    """An advance at its maximum is picked by the last battle's opponent, if there was one."""
    band, soldier = play[who.warband], play.soldier(who)
    if not points or not soldier.serving:
        return
    total = min(soldier.xp + points, limits.EXPERIENCE[-1])
    play.put_soldier(band.id, replace(soldier, xp=total))
    play.note(GainedExperience(who, points, total))
    opponent = (band.record[-1].opponent if band.record else None) or otherwise_against
    for _ in range(advancement.advances_between(soldier.xp, total)):
        play.keep(band.id, play.decision(Matter.ADVANCE, who, opponent))
    take_advances(play, who)


def take_advances(play: Play, who: Who) -> None:
    """Run his advances in order, as far as they go without a choice."""
    while queue := play[who.warband].pending(Matter.ADVANCE, who.member):
        if not _is_ready(play[who.warband], who.member):
            play.keep(who.warband, replace(queue[0], question=None))
            return
        if queue[0].question and queue[0].question.key == MISFIT:
            return
        if not resume(play, who, queue[0]):
            return


def resume(play: Play, who: Who, decision: Decision) -> bool:
    """Whether the advance is done. The soldier may have changed since it was last asked."""
    with suppress(Misfit):
        return _advance(play, who, decision)
    # The die stands, but a choice made for the man he was may be void.
    dice = tuple(step for step in decision.steps if isinstance(step, Die))
    try:
        return _advance(play, who, replace(decision, steps=dice, question=None))
    except Misfit:
        play.refer_to_gm(who.warband, decision)
        return False


def _advance(play: Play, who: Who, decision: Decision) -> bool:
    soldier = play.soldier(who)
    result = play.conduct(who.warband, decision, lambda dice: advancement.advance(dice, soldier))
    if result:
        play.put_soldier(who.warband, result[0])
        play.note(Advanced(who, result[1]))
    return result is not None


def _is_ready(band: Warband, soldier_id: int) -> bool:
    """One procedure per soldier at a time, and injuries go first. A captive waits for freedom."""
    postponed = band.battle.postponed if band.battle else ()
    return (
        band.soldier(soldier_id).fate is Fate.FREE
        and not band.pending(Matter.INJURY, soldier_id)
        and all(casualty.soldier != soldier_id for casualty in postponed)
    )
