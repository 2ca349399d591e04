"""Parses a dice formula by recursive descent, and refuses one that is ambiguous or impossible.

sum     = product {("+" | "-") product}
product = signed {("*" | "/") signed}
signed  = ["+" | "-"] atom
atom    = pool | number | "(" sum ")"

A pool is a number of equal dice with their rules, such as `4d6ro1kh3`.
"""

import re
from collections.abc import Sequence
from itertools import product

from rules.errors import Refusal
from rules.notation import faults
from rules.notation.formula import DIGIT_DICE, Formula, Node, Order, Pool, Selection, combine

_NUMBER = re.compile(r"[0-9]+")
_SIGNS = ("+", "-", "*", "/")
_TYPED = str.maketrans("×÷", "*/")
_SHOWN = str.maketrans("-*/", "−×÷")

_COMPARISON = r"(?:[<>]=?|=)\ ?\d+"
_FACES = rf"(?:{_COMPARISON}|\d+)"
_ORDER = r"s[ad]?(?![a-z\d])"
# A `!` that stands apart from the dice and before a word starts a label, as in other bots.
_LABEL_MARK = r"\ !\ ?(?!(?:[kdp][hl]?|t)\d)(?:[a-z]|[^\x00-\x7f×÷])"
_MINUS_A_DIE = r"\ ?-\ ?[hl](?![a-z]|[^\x00-\x7f×÷])"

_POOL = re.compile(
    rf"""
    (?:(?P<count>\d+)\ ?)? [dw]\ ? (?P<sides>\d+|%)
    (?:\ ? (?P<reroll>r[ro]?) (?P<rerolls>{_FACES}))?
    (?:(?!{_LABEL_MARK})\ ? (?P<explode>!|e(?={_FACES})) (?P<explodes>\ ?{_COMPARISON}|\d+)?)?
    # After a space it takes a number to tell `kl1` from a label, such as `KL` or `klettern`.
    (?:(?:\ (?=[a-z]+\d))?
       (?P<select>[kdp][hl]|k(?=\d)|(?<!\ )d(?=\d)|d(?=1\b)|{_MINUS_A_DIE})
       (?P<number>\d+)?)?
    (?P<order>{_ORDER})?
    (?:\ ? (?P<succeeds>{_COMPARISON}|t\d+|(?<=\ )\d+\+(?![^\ )])) (?P<late_order>{_ORDER})?)?
    """,
    re.VERBOSE | re.IGNORECASE | re.ASCII,
)
_BARE_D6 = re.compile(r"(?P<count>[0-9]*)(?P<bare>w|(?<=[0-9])d)(?!\w)", re.IGNORECASE)
"""Six-sided dice as DSA writes them, `2W`, and as GURPS does, `2d`."""

_SELECTIONS = {"k": "kh", "d": "dl", "-l": "dl", "-h": "dh"}


def read_formula(text: str) -> tuple[Formula, str]:
    """Return the formula that the text starts with, and the rest of the text."""
    return _Parser(text).read()


class _Parser:
    def __init__(self, text: str) -> None:
        self._rest = text
        self._depth = 0
        self._pools: list[Pool] = []
        self._around = [""]
        self._notation = ""

    def read(self) -> tuple[Formula, str]:
        if not self._rest:
            raise faults.NothingToRoll
        tree = self._sum()
        return Formula(self._notation, tree, tuple(self._pools), tuple(self._around)), self._rest

    def _sum(self) -> Node:
        node = self._product()
        while sign := self._sign("+-", gap=" "):
            node = combine(node, sign, self._product())
        return node

    def _product(self) -> Node:
        node = self._signed()
        while sign := self._sign("*/", gap=" "):
            node = combine(node, sign, self._signed())
        return node

    def _signed(self) -> Node:
        if sign := self._sign("+-"):
            return combine(0, sign, self._atom())
        return self._atom()

    def _atom(self) -> Node:
        if match := self._take(_POOL) or self._take(_BARE_D6):
            return self._pool(_read_pool(match))
        if match := self._take(_NUMBER):
            number = int(match[0])
            if number > faults.MAX_NUMBER:
                raise faults.NumberTooLarge(faults.MAX_NUMBER)
            self._write(str(number))
            return number
        if self._sign("("):
            return self._bracket()
        raise self._unreadable(at_the_end=faults.UnfinishedRoll())

    def _pool(self, pool: Pool) -> Pool:
        if pool.succeeds and (self._notation.endswith(_SIGNS) or self._peek() in _SIGNS):
            raise faults.AmbiguousSuccesses
        self._pools.append(pool)
        self._around.append("")
        self._notation += pool.notation
        return pool

    def _bracket(self) -> Node:
        self._depth += 1
        if self._depth > faults.MAX_DEPTH:
            raise faults.BracketsTooDeep(faults.MAX_DEPTH)
        node = self._sum()
        if not self._sign(")"):
            raise self._unreadable(at_the_end=faults.UnclosedBracket())
        self._depth -= 1
        return node

    def _peek(self) -> str:
        return self._rest.lstrip()[:1].translate(_TYPED)

    def _sign(self, signs: str, gap: str = "") -> str:
        """Consume and return the next character if it is one of these signs."""
        sign = self._peek()
        if not sign or sign not in signs:
            return ""
        self._rest = self._rest.lstrip()[1:]
        self._write(sign, gap)
        return sign

    def _take(self, pattern: re.Pattern[str]) -> re.Match[str] | None:
        if match := pattern.match(self._rest.lstrip()):
            self._rest = match.string[match.end() :]
        return match

    def _write(self, token: str, gap: str = "") -> None:
        self._notation += token
        self._around[-1] += gap + token.translate(_SHOWN) + gap

    def _unreadable(self, at_the_end: Refusal) -> Refusal:
        return faults.UnreadableRoll(self._rest.lstrip()) if self._rest else at_the_end


def _read_pool(match: re.Match[str]) -> Pool:
    part = {name: text.lower().replace(" ", "") for name, text in match.groupdict("").items()}
    part = dict.fromkeys(_POOL.groupindex, "") | part
    count = int(part["count"] or 1)
    sides = 100 if part["sides"] == "%" else int(part["sides"] or 6)
    if count == 0:
        raise faults.NothingToRoll
    if count > faults.MAX_DICE:
        raise faults.TooManyDice(faults.MAX_DICE)
    if not 1 <= sides <= faults.MAX_SIDES:
        raise faults.SidesOutOfRange(faults.MAX_SIDES)
    select = _SELECTIONS.get(part["select"], part["select"])
    succeeds = re.sub(r"^t?(\d+)\+?$", r">=\1", part["succeeds"])
    order = (part["late_order"] or part["order"]).removesuffix("a")
    die = "w" if part.get("bare") == "w" else f"d{part['sides'] or 6}"
    again = part["reroll"] + part["rerolls"] + part["explode"] + part["explodes"]
    notation = part["count"] + die + again + select + part["number"] + order
    # Right after `!`, a comparison would be refused if it were typed again.
    notation += succeeds.replace(">=", "t") if notation.endswith("!") else succeeds
    return Pool(
        notation=notation,
        count=count,
        sides=sides,
        rerolls=_rerolls(part["reroll"], part["rerolls"], sides),
        rerolls_once=part["reroll"] == "ro",
        explodes=_explodes(part["explode"], part["explodes"], sides),
        selection=_selection(select, part["number"], count),
        succeeds=_succeeds(succeeds, sides),
        order=Order(order) if order else None,
    )


def _rerolls(sign: str, faces: str, sides: int) -> range:
    if not sign:
        return range(0)
    if sign == "r":
        raise faults.AmbiguousReroll(faces)
    return _triggers(faces, sides, chains=sign == "rr")


def _explodes(sign: str, faces: str, sides: int) -> range:
    if not sign:
        return range(0)
    if sign == "!" and faces and not faces.isdigit():
        raise faults.AmbiguousExplosion(faces, sides)
    return _triggers(faces or str(sides), sides, chains=True)


def _selection(sign: str, digits: str, count: int) -> Selection | None:
    if not sign:
        return None
    keeps, number = sign.startswith("k"), int(digits or 1)
    if not 1 <= number <= (count if keeps else count - 1):
        raise faults.ImpossibleKeep(number, count)
    return Selection(keeps, highest=not sign.endswith("l"), number=number)


def _succeeds(faces: str, sides: int) -> range:
    if not faces:
        return range(0)
    matching = _matching(faces, sides)
    if not matching or _is_every_face(matching, sides):
        raise faults.ForegoneCount(faces, sides)
    return matching


def _triggers(faces: str, sides: int, *, chains: bool) -> range:
    """Return the faces that cause a re-roll or an explosion."""
    matching = _matching(faces, sides)
    if not matching:
        raise faults.NoSuchFace(faces, sides)
    if chains and _is_every_face(matching, sides):
        raise faults.EndlessRoll(sides, faults.MAX_DICE)
    return matching


def _matching(faces: str, sides: int) -> range:
    comparison = faces.rstrip("0123456789")
    face = int(faces.removeprefix(comparison))
    lowest, highest = {
        "<": (1, face - 1),
        "<=": (1, face),
        ">": (face + 1, sides),
        ">=": (face, sides),
    }.get(comparison, (face, face))
    if sides in DIGIT_DICE:
        shown = [face for face in _faces_of(sides) if lowest <= face <= highest]
        return range(shown[0], shown[-1] + 1) if shown else range(0)
    return range(max(lowest, 1), min(highest, sides) + 1)


def _is_every_face(matching: range, sides: int) -> bool:
    return _faces_of(sides)[0] in matching and sides in matching


def _faces_of(sides: int) -> Sequence[int]:
    if digits := DIGIT_DICE.get(sides):
        return [int("".join(face)) for face in product("123456", repeat=digits)]
    return range(1, sides + 1)
