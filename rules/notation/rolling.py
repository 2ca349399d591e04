"""From typed text to results: `[repeats] (check | formula) [label]`."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from rules import typed
from rules.notation import faults, limits
from rules.notation.check import Attempt, read_check
from rules.notation.formula import Formula
from rules.notation.formula_syntax import read_formula
from rules.notation.label import read_label
from rules.notation.pool import Cup
from rules.notation.total import Total
from rules.script import Dice
from rules.troops.talent import Check

# `2x 3+1d6` repeats, but `2x3+1d6` and `2 x 3+1d6` may mean a product.
_REPEATS = re.compile(r"([0-9]+)(?:x | ?#| ?x(?! ?[0-9]+ ?[-+*×])) ?", re.IGNORECASE)


class Rolled(NamedTuple):
    expression: str
    """Normalised and without the label. Typed again, it asks for the same roll."""
    label: str
    results: tuple[Total | Check, ...]
    """One for each repeat."""


def roll(text: str, dice: Dice) -> Rolled:
    """Rolls the text or raises a `Refusal`, before the first die unless the dice are its cause."""
    repeats, subject, label = _read(text)
    cup = Cup(dice)
    expression = subject.notation if repeats == 1 else f"{repeats}x {subject.notation}"
    return Rolled(expression, label, tuple([subject.roll(cup) for _ in range(repeats)]))


@lru_cache(maxsize=1024)  # a table asks for the same few rolls all evening
def _read(text: str) -> tuple[int, Attempt | Formula, str]:
    repeats, text = _read_repeats(_normalised(text))
    subject, rest = read_check(text) or read_formula(text)
    label = read_label(rest)
    if subject.dice == 0:
        raise faults.NothingToRoll
    if subject.dice * repeats > limits.DICE:
        raise faults.TooManyDice(limits.DICE)
    return repeats, subject, label


def _read_repeats(text: str) -> tuple[int, str]:
    match = _REPEATS.match(text)
    if not match:
        return 1, text
    repeats = int(match[1])
    if not 1 <= repeats <= limits.REPEATS:
        raise faults.RepeatsOutOfRange(limits.REPEATS)
    return repeats, text[match.end() :]


def _normalised(text: str) -> str:
    _refuse_if_long(text.strip())
    if not text.isascii() and (hidden := next(filter(_hides_a_digit, text), None)):
        raise faults.UnreadableRoll(hidden)
    text = typed.with_minus(text)
    _refuse_if_long(text)  # NFKC can turn one character into eighteen
    return text


def _refuse_if_long(text: str) -> None:
    if len(text) > limits.LENGTH:
        raise faults.RollTooLong(len(text), limits.LENGTH)


def _hides_a_digit(character: str) -> bool:
    """NFKC would read `1d2²` as `1d22`, and `1d6+1½` as `1d6+11⁄2`."""
    plain = unicodedata.normalize("NFKC", character)
    return not character.isdecimal() and any(map(str.isdecimal, plain))
