"""Arithmetic on pools and numbers. It stays exact until the total is rounded down."""

import math
import operator
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from fractions import Fraction
from functools import cached_property

from rules.notation import faults, limits
from rules.notation.pool import Cup, Pool, Throw
from rules.notation.total import Total

Number = int | Fraction

_OPERATIONS: dict[str, Callable[[Number, Number], Number]] = {
    "+": operator.add,
    "-": operator.sub,
    "*": operator.mul,
    "/": Fraction,
}


@dataclass(frozen=True, slots=True)
class Operation:
    left: "Node"
    sign: str
    right: "Node"


Node = Number | Pool | Operation


def combine(left: Node, sign: str, right: Node) -> Node:
    """Works out what needs no dice, so that `1d6/(2-2)` is refused before any is rolled."""
    if sign == "/" and right == 0:
        raise faults.DivisionByZero
    if isinstance(left, Number) and isinstance(right, Number):
        return _OPERATIONS[sign](left, right)
    return Operation(left, sign, right)


@dataclass(frozen=True)
class Formula:
    notation: str
    tree: Node
    pools: tuple[Pool, ...]
    """From left to right, which is the order they are rolled in."""
    around: tuple[str, ...]
    """The arithmetic as shown before, between and after the pools."""

    @cached_property
    def counts_successes(self) -> bool:
        return all(pool.succeeds for pool in self.pools)

    @property
    def dice(self) -> int:
        return sum(pool.count * pool.digits for pool in self.pools)

    def roll(self, cup: Cup) -> Total:
        throws = [pool.throw(cup) for pool in self.pools]
        try:
            exact = _evaluate(self.tree, iter(throws))
        except ZeroDivisionError:
            raise faults.DivisionByZero from None
        value = math.floor(exact)
        if abs(value) > limits.NUMBER:
            raise faults.NumberTooLarge(limits.NUMBER)
        return Total(value, self.counts_successes, value != exact, throws, self.around)


def _evaluate(node: Node, throws: Iterator[Throw]) -> Number:
    if isinstance(node, Pool):
        return next(throws).value
    if isinstance(node, Operation):
        left = _evaluate(node.left, throws)
        return _OPERATIONS[node.sign](left, _evaluate(node.right, throws))
    return node
