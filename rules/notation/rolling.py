"""Parses and rolls a whole command: one or more of `[repeats] (check | formula) [label]`."""

import re
import unicodedata
from functools import lru_cache
from typing import NamedTuple

from rules import typed
from rules.errors import Refusal
from rules.notation import faults
from rules.notation.check import ParsedCheck, read_check
from rules.notation.formula import DiceSupply, Formula, Total
from rules.notation.labels import apply_label, move_tags_to_end
from rules.notation.parser import read_formula
from rules.script import Dice
from rules.troops.talent import Check

# Pasted from another bot's chat, or from ours.
_COMMAND = re.compile(r"^(?:[/!.]?roll|[/!.]r)(?: (?:dice: ?)?|(?=[0-9(]|[dw][0-9%]))", re.I)
# Any other comma belongs to a label, a check's attributes or a fraction. `#` starts a label.
_LABEL_OR_COMMA = re.compile(
    r"(?P<label> #[^;]*)|,(?= ?(?:[0-9]+ ?[x#] ?)?\(*(?:[0-9]*[dw][0-9%]|[0-9]+[dw]\b))",
    re.IGNORECASE,
)
# `2x 3+1d6` repeats, but `2x3+1d6` and `2 x 3+1d6` may mean a product.
_REPEATS = re.compile(r"([0-9]+)(?:x | ?#| ?x(?! ?[0-9]+ ?[-+*×])) ?", re.IGNORECASE)


class Rolled(NamedTuple):
    expression: str
    """Normalised and without the label. Typed again, it asks for the same roll."""
    label: str
    results: tuple[Total | Check, ...]
    """One for each repeat."""


class ParsedRoll(NamedTuple):
    """One roll that has been parsed but not rolled."""

    repeats: int
    subject: ParsedCheck | Formula
    label: str


class Part(NamedTuple):
    """One of a command's rolls, with the check or formula that it was parsed as."""

    subject: ParsedCheck | Formula
    rolled: Rolled


def roll(text: str, dice: Dice) -> Rolled:
    """Roll the text. A `Refusal` comes before the first die, unless the dice are its cause."""
    first, *others = (part.rolled for part in roll_parts(text, dice))
    if not others:
        return first
    expressions, labels, results = zip(first, *others, strict=True)
    return Rolled("; ".join(expressions), "; ".join(filter(None, labels)), sum(results, ()))


def roll_parts(text: str, dice: Dice) -> list[Part]:
    """Roll the text, and return each of its rolls on its own."""
    supply, parts = DiceSupply(dice), []
    for repeats, subject, label in _read(text):
        expression = subject.notation if repeats == 1 else f"{repeats}x {subject.notation}"
        results = tuple([subject.roll(supply) for _ in range(repeats)])
        parts.append(Part(subject, Rolled(expression, label, results)))
    return parts


@lru_cache(maxsize=256)  # a table asks for the same few rolls all evening
def _read(text: str) -> tuple[ParsedRoll, ...]:
    pieces: list[str] = []
    separated = _LABEL_OR_COMMA.sub(lambda match: match["label"] or ";", _normalised(text))
    for piece in separated.split(";"):
        if pieces and _ends_in_a_label(pieces[-1]) and not _is_a_roll(piece):
            pieces[-1] += f";{piece}"
        elif piece.strip():
            pieces.append(piece)
    asks = tuple(map(_read_one, pieces or [""]))
    if sum(ask.repeats for ask in asks) > faults.MAX_REPEATS:
        raise faults.TooManyRolls(faults.MAX_REPEATS)
    if sum(ask.repeats * ask.subject.dice for ask in asks) > faults.MAX_DICE:
        raise faults.TooManyDice(faults.MAX_DICE)
    return asks


def _ends_in_a_label(text: str) -> bool:
    return " #" in text or bool(_read_one(text).label)


def _is_a_roll(text: str) -> bool:
    try:
        _read_one(text)
    except Refusal:
        return False
    return True


def _read_one(text: str) -> ParsedRoll:
    repeats, text = _read_repeats(move_tags_to_end(_COMMAND.sub("", text.strip())))
    subject, rest = read_check(text) or read_formula(text)
    subject, label = apply_label(subject, rest)
    if subject.dice == 0:
        raise faults.NothingToRoll
    return ParsedRoll(repeats, subject, label)


def _read_repeats(text: str) -> tuple[int, str]:
    match = _REPEATS.match(text)
    if not match:
        return 1, text
    repeats = int(match[1])
    if not 1 <= repeats <= faults.MAX_REPEATS:
        raise faults.RepeatsOutOfRange(faults.MAX_REPEATS)
    return repeats, text[match.end() :]


def _normalised(text: str) -> str:
    _refuse_if_long(text.strip())
    if not text.isascii() and (hidden := next(filter(_hides_a_digit, text), None)):
        raise faults.UnreadableRoll(hidden)
    text = typed.with_minus(text)
    _refuse_if_long(text)  # NFKC can turn one character into eighteen
    return text


def _refuse_if_long(text: str) -> None:
    if len(text) > faults.MAX_LENGTH:
        raise faults.RollTooLong(len(text), faults.MAX_LENGTH)


def _hides_a_digit(character: str) -> bool:
    """Whether NFKC would make a digit of it, and so read `1d2²` as `1d22`."""
    plain = unicodedata.normalize("NFKC", character)
    return not character.isdecimal() and any(map(str.isdecimal, plain))
