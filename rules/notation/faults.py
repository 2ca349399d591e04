"""The size limits of a roll, and every reason to refuse one.

A `typed` field quotes the player, so escape it before showing it.
"""

from rules.errors import Refusal

MAX_LENGTH = 200
MAX_DICE = 1_000
"""Counted across all repeats, including every re-roll and explosion."""
MAX_SIDES = 1_000_000
MAX_DEPTH = 20
MAX_REPEATS = 20
MAX_NUMBER = 10**15
"""For a typed number and for a total."""


class NothingToRoll(Refusal):
    pass


class UnreadableRoll(Refusal):
    typed: str


class UnfinishedRoll(Refusal):
    pass


class UnclosedBracket(Refusal):
    pass


class UnreadableCheck(Refusal):
    pass


class AmbiguousLabel(Refusal):
    typed: str


class LabelAsksForARule(Refusal):
    """Words such as `drop lowest`, where it is not plain which dice they mean."""

    typed: str
    form: str


class AmbiguousReroll(Refusal):
    """A plain `r` re-rolls once in some dice bots, and without end in others."""

    faces: str


class AmbiguousExplosion(Refusal):
    """After `!`, a comparison could name the faces that explode or the ones that succeed."""

    faces: str
    sides: int


class AmbiguousSuccesses(Refusal):
    """`4+1d20>=15` could compare the sum or the die."""


class ForegoneCount(Refusal):
    """Every face succeeds, or none does: `3d6<=12` was surely meant for the sum."""

    faces: str
    sides: int


class NoSuchFace(Refusal):
    faces: str
    sides: int


class ImpossibleKeep(Refusal):
    number: int
    count: int


class DivisionByZero(Refusal):
    pass


class EndlessRoll(Refusal):
    sides: int
    limit: int


class RollTooLong(Refusal):
    length: int
    limit: int


class RollLabelTooLong(Refusal):
    length: int
    limit: int


class TooManyDice(Refusal):
    limit: int


class SidesOutOfRange(Refusal):
    limit: int


class RepeatsOutOfRange(Refusal):
    limit: int


class TooManyRolls(Refusal):
    limit: int


class BracketsTooDeep(Refusal):
    limit: int


class NumberTooLarge(Refusal):
    limit: int
