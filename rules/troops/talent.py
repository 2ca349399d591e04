"""The 3d20 talent check of DSA 4.1."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated

from rules import limits
from rules.bounds import D20, Within
from rules.script import Script

Attribute = Annotated[int, Within(limits.ATTRIBUTE)]
Attributes = tuple[Attribute, Attribute, Attribute]


class Verdict(StrEnum):
    SUCCESS = "success"
    FAILURE = "failure"
    BOTCH = "botch"


@dataclass(frozen=True, slots=True)
class Check:
    attributes: Attributes
    skill: int
    modifier: int
    dice: tuple[D20, ...]
    verdict: Verdict
    points: int
    """What is left of the skill (TaP*): at least 1 on a success, else 0."""


def check(script: Script, attributes: Attributes, skill: int, modifier: int = 0) -> Check:
    """One d20 against each attribute. A plus modifier is harder."""
    dice = tuple(script.roll("talent", 20) for _ in attributes)
    return Check(attributes, skill, modifier, dice, *judge(dice, attributes, skill, modifier))


def judge(
    dice: tuple[int, ...], attributes: Attributes, skill: int, modifier: int
) -> tuple[Verdict, int]:
    """The verdict on three dice, and the points left."""
    if dice.count(20) >= 2:
        return Verdict.BOTCH, 0
    if dice.count(1) >= 2:
        return Verdict.SUCCESS, max(1, skill)
    pool = skill - modifier
    left = max(0, pool)
    for die, attribute in zip(dice, attributes, strict=True):
        left -= excess(die, attribute, pool)
    if left < 0:
        return Verdict.FAILURE, 0
    return Verdict.SUCCESS, max(1, min(left, skill))


def excess(die: int, attribute: int, pool: int) -> int:
    """How far a die is over its attribute, which a negative pool lowers."""
    return max(0, die - (attribute + min(0, pool)))
