"""Redacts from an injury roll what it tells of a hidden attacker: his name, weapon and skill."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from rules import limits
from rules.decision import Decision
from rules.play.casualties import Injured
from rules.script import REROLL, Answer, Die, Question, Side, Step
from rules.skirmish.injuries import AGAIN, FIRST, Blow, InjuryStep
from rules.skirmish.links import Link
from rules.warband import Warband

MACE, SHIFT = "mace", "shift"
HIDDEN_CHOICE = "hidden"
"""The key of the question that outsiders see in place of the attacker's own."""


def open_blows(band: Warband) -> Iterator[Blow]:
    """Yield the blows whose injuries are still to be rolled or settled."""
    yield from (decision.blow for decision in band.decisions)
    yield from (each.blow for each in (band.battle.postponed if band.battle else ()))


def blow(whole: Blow) -> Blow:
    """Redact a blow. The victim still learns how far the roll can be shifted, though not why."""
    link = whole.attacker_link and Link(whole.attacker_link.warband)
    reach = min(whole.reach, limits.OVERKILL[-1])
    return replace(
        whole, mace=False, aimed_blow=False, overkill=reach, attacker="", attacker_link=link
    )


def decision(whole: Decision) -> Decision:
    """Redact an open injury.

    The attacker's question keeps only its default, for the victim's side to apply after the
    deadline.
    """
    question = whole.question
    if question and question.key in (MACE, SHIFT):
        question = Question(HIDDEN_CHOICE, Side.OPPONENT, (question.default,), question.default)
    return replace(
        whole, blow=blow(whole.blow), steps=_redacted_steps(whole.steps), question=question
    )


def injury(fact: Injured) -> Injured:
    way = fact.harm.way and _redacted_way(fact.harm.way)
    return replace(fact, steps=_redacted_steps(fact.steps), harm=replace(fact.harm, way=way))


def _redacted_steps(steps: Sequence[Step]) -> tuple[Step, ...]:
    """Return the steps as if there had been no mace, and its re-roll had been the first roll."""
    rest = [step for step in steps if step.key != MACE]
    if Answer(MACE, REROLL) not in steps:
        return tuple(rest)
    again = [replace(s, key=FIRST) for s in rest if isinstance(s, Die) and s.key == AGAIN]
    start = next(place for place, step in enumerate(rest) if step.key == FIRST)
    return (*rest[:start], *again, *(s for s in rest[start:] if s.key not in (FIRST, AGAIN)))


def _redacted_way(way: Sequence[InjuryStep]) -> tuple[InjuryStep, ...]:
    """Do the same to the steps on the card. A first roll that the victim has seen stays."""
    rest = [turn for turn in way if turn.key != MACE]
    again = next((turn for turn in rest if turn.key == AGAIN), None)
    was_seen = any(turn.key == "sword" and not turn.die for turn in rest)
    if again is None or was_seen:
        return tuple(rest)
    return (replace(again, key=FIRST), *(turn for turn in rest if turn.key not in (FIRST, AGAIN)))
