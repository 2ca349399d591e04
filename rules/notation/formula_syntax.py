"""Reads a formula by recursive descent.

sum     = product {("+" | "-") product}
product = signed {("*" | "/") signed}
signed  = ["+" | "-"] atom
atom    = pool | number | "(" sum ")"
"""

import re

from rules.errors import Refusal
from rules.notation import faults, limits
from rules.notation.formula import Formula, Node, combine
from rules.notation.pool import Pool
from rules.notation.pool_syntax import BARE_W, POOL, read_pool

_NUMBER = re.compile(r"[0-9]+")
_SIGNS = ("+", "-", "*", "/")
_TYPED = str.maketrans("×÷", "*/")
_SHOWN = str.maketrans("-*/", "−×÷")


def read_formula(text: str) -> tuple[Formula, str]:
    """The formula that the text starts with, and what follows it."""
    return _Reader(text).read()


class _Reader:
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
        if match := self._take(POOL) or self._take(BARE_W):
            return self._pool(read_pool(match))
        if match := self._take(_NUMBER):
            number = int(match[0])
            if number > limits.NUMBER:
                raise faults.NumberTooLarge(limits.NUMBER)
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
        if self._depth > limits.DEPTH:
            raise faults.BracketsTooDeep(limits.DEPTH)
        node = self._sum()
        if not self._sign(")"):
            raise self._unreadable(at_the_end=faults.UnclosedBracket())
        self._depth -= 1
        return node

    def _peek(self) -> str:
        return self._rest.lstrip()[:1].translate(_TYPED)

    def _sign(self, signs: str, gap: str = "") -> str:
        """Takes the next sign if it is one of these."""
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
