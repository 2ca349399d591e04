"""The checks of DSA: 3d20 for a talent, and one d20 for an attribute.

A plus modifier is harder here in both editions. `harder` turns what was typed into that.
"""

from dataclasses import dataclass
from enum import StrEnum
from math import ceil
from typing import Annotated

from rules import limits
from rules.bounds import D20, Within
from rules.errors import Refusal
from rules.script import Script
from rules.settings import Edition

Attribute = Annotated[int, Within(limits.ATTRIBUTE)]
Attributes = tuple[Attribute, Attribute, Attribute]

SKILLS = {Edition.DSA4: limits.MODIFIER, Edition.DSA5: limits.POINTS}
QUALITIES = range(1, 6 + 1)
POINTS_PER_QUALITY = 3


class Talent(StrEnum):
    WARFARE = "warfare"
    PERSUADE = "persuade"
    CONVERT = "convert"


class Verdict(StrEnum):
    SUCCESS = "success"
    FAILURE = "failure"
    BOTCH = "botch"


class CannotBeTried(Refusal):
    attribute: int
    harder: int


@dataclass(frozen=True, slots=True)
class Check:
    attributes: Attributes
    skill: int
    modifier: int
    dice: tuple[D20, ...]
    verdict: Verdict
    points: int
    """What is left of the skill. A failure leaves 0, and a success in DSA 4.1 at least 1."""
    edition: Edition = Edition.DSA4


@dataclass(frozen=True, slots=True)
class AttributeCheck:
    attribute: Attribute
    modifier: int
    dice: tuple[D20, ...]
    """A 1 or a 20 is followed by the die that confirms it, or does not."""
    verdict: Verdict
    critical: bool


def harder(modifier: int, edition: Edition) -> int:
    """Return how much harder a modifier makes a check, as the players of an edition type it."""
    return -modifier if edition is Edition.DSA5 else modifier


def check(
    script: Script,
    attributes: Attributes,
    skill: int,
    modifier: int = 0,
    edition: Edition = Edition.DSA4,
) -> Check:
    """Roll a talent check, with one d20 against each attribute."""
    check_may_try(min(attributes), modifier, edition)
    dice = tuple(script.roll("talent", 20) for _ in attributes)
    verdict, points = judge(dice, attributes, skill, modifier, edition)
    return Check(attributes, skill, modifier, dice, verdict, points, edition)


def check_attribute(
    script: Script, attribute: int, modifier: int = 0, edition: Edition = Edition.DSA4
) -> AttributeCheck:
    def passes(die: int) -> bool:
        return die == 1 or (die < 20 and die <= attribute - modifier)

    check_may_try(attribute, modifier, edition)
    dice: tuple[int, ...] = (script.roll("attribute", 20),)
    if dice[0] in (1, 20):
        dice += (script.roll("attribute.again", 20),)
    verdict = Verdict.SUCCESS if passes(dice[0]) else Verdict.FAILURE
    if dice[0] == 20 and not passes(dice[1]):
        verdict = Verdict.BOTCH
    return AttributeCheck(attribute, modifier, dice, verdict, dice[0] == 1 and passes(dice[1]))


def check_may_try(attribute: int, modifier: int, edition: Edition) -> None:
    if edition is Edition.DSA5 and attribute - modifier < 1:
        raise CannotBeTried(attribute, modifier)


def judge(
    dice: tuple[int, ...],
    attributes: Attributes,
    skill: int,
    modifier: int,
    edition: Edition = Edition.DSA4,
) -> tuple[Verdict, int]:
    """Return the verdict on three dice, and the points left."""
    if dice.count(20) >= 2:
        return Verdict.BOTCH, 0
    lucky, (targets, pool) = dice.count(1) >= 2, stakes(attributes, skill, modifier, edition)
    left = max(0, pool) - sum(
        excess(d, target, pool) for d, target in zip(dice, targets, strict=True)
    )
    if left < 0 and not lucky:
        return Verdict.FAILURE, 0
    if edition is Edition.DSA5:
        return Verdict.SUCCESS, max(0, left)
    return Verdict.SUCCESS, max(1, skill if lucky else min(left, skill))


def stakes(
    attributes: Attributes, skill: int, modifier: int, edition: Edition
) -> tuple[tuple[int, ...], int]:
    """Return what the dice go against, and the pool that pays for their excess."""
    if edition is Edition.DSA5:
        return tuple(attribute - modifier for attribute in attributes), max(0, skill)
    return attributes, skill - modifier


def excess(die: int, attribute: int, pool: int) -> int:
    """Return how far a die is over its attribute, which a negative pool lowers."""
    return max(0, die - (attribute + min(0, pool)))


def quality(points: int) -> int:
    """Return the quality level (QS) of a success in DSA 5."""
    return max(QUALITIES[0], min(ceil(points / POINTS_PER_QUALITY), QUALITIES[-1]))


def points_of(quality: int) -> int:
    """Return the middle of the points that give a quality level."""
    return POINTS_PER_QUALITY * quality - 1
