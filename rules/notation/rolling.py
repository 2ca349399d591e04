"""From typed text to results: `[repeats] (check | formula) [label]`, any number parted by `;`."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from rules import typed
from rules.errors import Refusal
from rules.notation import faults, limits
from rules.notation.check import Attempt, read_check
from rules.notation.formula import Formula
from rules.notation.formula_syntax import read_formula
from rules.notation.label import labelled, tags_last
from rules.notation.pool import Cup
from rules.notation.total import Total
from rules.script import Dice
from rules.troops.talent import Check

# Pasted from another bot's chat, or from ours.
_COMMAND = re.compile(r"^(?:[/!.]r|[/!.]?roll) (?:dice: ?)?", re.IGNORECASE)
# `2x 3+1d6` repeats, but `2x3+1d6` and `2 x 3+1d6` may mean a product.
_REPEATS = re.compile(r"([0-9]+)(?:x | ?#| ?x(?! ?[0-9]+ ?[-+*×])) ?", re.IGNORECASE)


class Rolled(NamedTuple):
    expression: str
    """Normalised and without the label. Typed again, it asks for the same roll."""
    label: str
    results: tuple[Total | Check, ...]
    """One for each repeat."""


class Ask(NamedTuple):
    """One roll, read but not yet thrown."""

    repeats: int
    subject: Attempt | Formula
    label: str


class Part(NamedTuple):
    """One of the rolls that `;` parts."""

    subject: Attempt | Formula
    rolled: Rolled


def roll(text: str, dice: Dice) -> Rolled:
    """Rolls the text or raises a `Refusal`, before the first die unless the dice are its cause."""
    first, *others = (part.rolled for part in roll_parts(text, dice))
    if not others:
        return first
    expressions, labels, results = zip(first, *others, strict=True)
    return Rolled("; ".join(expressions), "; ".join(filter(None, labels)), sum(results, ()))


def roll_parts(text: str, dice: Dice) -> list[Part]:
    """Like `roll`, but each roll apart, and with what it was read as."""
    cup, parts = Cup(dice), []
    for repeats, subject, label in _read(text):
        expression = subject.notation if repeats == 1 else f"{repeats}x {subject.notation}"
        results = tuple([subject.roll(cup) for _ in range(repeats)])
        parts.append(Part(subject, Rolled(expression, label, results)))
    return parts


@lru_cache(maxsize=256)  # a table asks for the same few rolls all evening
def _read(text: str) -> tuple[Ask, ...]:
    pieces: list[str] = []
    for piece in _normalised(text).split(";"):
        if pieces and _ends_in_a_label(pieces[-1]) and not _is_a_roll(piece):
            pieces[-1] += f";{piece}"
        elif piece.strip():
            pieces.append(piece)
    asks = tuple(map(_read_one, pieces or [""]))
    if sum(ask.repeats for ask in asks) > limits.REPEATS:
        raise faults.TooManyRolls(limits.REPEATS)
    if sum(ask.repeats * ask.subject.dice for ask in asks) > limits.DICE:
        raise faults.TooManyDice(limits.DICE)
    return asks


def _ends_in_a_label(text: str) -> bool:
    return " #" in text or bool(_read_one(text).label)


def _is_a_roll(text: str) -> bool:
    try:
        _read_one(text)
    except Refusal:
        return False
    return True


def _read_one(text: str) -> Ask:
    repeats, text = _read_repeats(tags_last(_COMMAND.sub("", text.strip())))
    subject, rest = read_check(text) or read_formula(text)
    subject, label = labelled(subject, rest)
    if subject.dice == 0:
        raise faults.NothingToRoll
    return Ask(repeats, subject, label)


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
