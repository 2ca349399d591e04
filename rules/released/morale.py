"""`rules.morale`, as released: with the standard rulebook's numbers as constants."""

from rules.script import Script
from rules.troops.morale import *
from rules.troops.morale import STANDARD_BANDS, STANDARD_RULE, deserting, reaction_of
from rules.troops.troop import Event, Reaction

MODIFIER = {Event(event): harder for event, harder in STANDARD_RULE.events.items()}
WORST_MARGIN = {Reaction.HOLDS: 0} | {r: b.highest for r, b in STANDARD_BANDS.items() if b.highest}
ACTIONS_LOST = {r: b.lose_actions for r, b in STANDARD_BANDS.items() if b.lose_actions}
PERCENT_DESERTING = {r: b.desert_percent for r, b in STANDARD_BANDS.items() if b.desert_percent}
RETEST_EASIER = STANDARD_BANDS[Reaction.GREAT_PANIC].retest_easier
THRESHOLDS = {Event(event): 100 // share for event, share in STANDARD_RULE.below_percent.items()}


def react(script: Script, target: int) -> tuple[int, Reaction]:
    die = STANDARD_RULE.dice.roll(script, "morale")
    return die, reaction_to(die - target)


def reaction_to(margin: int) -> Reaction:
    return reaction_of(STANDARD_RULE.band(margin))


def deserters(size: int, reaction: Reaction) -> int:
    return deserting(size, STANDARD_BANDS.get(reaction))


def retest_target(target: int, reaction: Reaction) -> int | None:
    return target + RETEST_EASIER if reaction is Reaction.GREAT_PANIC else None
