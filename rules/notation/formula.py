"""A parsed dice formula: its pools of dice, how it is rolled, and the total with its working."""

import math
import operator
from bisect import bisect_right
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from enum import StrEnum
from fractions import Fraction
from functools import cached_property
from itertools import repeat
from typing import NamedTuple

from rules.notation import faults
from rules.script import Dice

DIGIT_DICE = {66: 2, 666: 3}
"""A d66 or d666 is this many d6, read as the digits of one number."""


class Order(StrEnum):
    RISING = "s"
    FALLING = "sd"


class DiceSupply:
    """Rolls the dice of one command, and refuses to roll more than `MAX_DICE` in all."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._left = faults.MAX_DICE

    def throw(self, count: int, sides: int) -> list[int]:
        self._left -= count
        if self._left < 0:
            raise faults.TooManyDice(faults.MAX_DICE)
        return list(map(self._dice, repeat(sides, count)))


@dataclass(frozen=True, slots=True)
class Selection:
    """Keeps or drops a number of the highest or lowest dice."""

    keeps: bool
    highest: bool
    number: int

    def dropped(self, standing: list[int], faces: list[int]) -> list[int]:
        """Return which of the standing dice are dropped, as indexes into `faces`."""
        ranked = sorted(standing, key=faces.__getitem__, reverse=self.highest)
        return ranked[self.number :] if self.keeps else ranked[: self.number]


@dataclass(slots=True)
class PoolResult:
    """A rolled pool. `struck`, `exploded` and `successes` are indexes into `faces`."""

    faces: list[int]
    struck: frozenset[int] = frozenset()
    exploded: Sequence[int] = ()
    successes: Sequence[int] = ()
    value: int = 0
    order: Order | None = None
    """How the faces are sorted for display. None shows them as rolled."""

    def standing(self, start: int = 0) -> list[int]:
        return [place for place in range(start, len(self.faces)) if place not in self.struck]

    def showing(self, wanted: range, start: int = 0) -> list[int]:
        return [place for place in self.standing(start) if self.faces[place] in wanted]


@dataclass(frozen=True, slots=True)
class Pool:
    """Equal dice with their rules, applied in this order: re-roll, explode, keep or drop, count.

    Each range holds the faces that its rule applies to, and is empty without that rule.
    """

    notation: str
    count: int
    sides: int
    rerolls: range
    rerolls_once: bool
    explodes: range
    selection: Selection | None
    succeeds: range
    order: Order | None = None

    @property
    def digits(self) -> int:
        """How many real dice make one die of this pool: 2 for a d66."""
        return DIGIT_DICE.get(self.sides, 1)

    @property
    def plain(self) -> bool:
        return not (self.rerolls or self.explodes or self.selection or self.succeeds or self.order)

    def throw(self, supply: DiceSupply) -> PoolResult:
        throw = PoolResult(self._faces(supply, self.count), order=self.order)
        if self.rerolls:
            throw.struck = frozenset(
                self._again(throw, supply, self.rerolls, once=self.rerolls_once)
            )
        if self.explodes:
            throw.exploded = self._again(throw, supply, self.explodes, once=False)
        if self.selection:
            throw.struck |= frozenset(self.selection.dropped(throw.standing(), throw.faces))
        if self.succeeds:
            throw.successes = throw.showing(self.succeeds)
            throw.value = len(throw.successes)
        elif throw.struck:
            throw.value = sum(throw.faces[place] for place in throw.standing())
        else:
            throw.value = sum(throw.faces)
        return throw

    def _faces(self, supply: DiceSupply, count: int) -> list[int]:
        if self.sides not in DIGIT_DICE:
            return supply.throw(count, self.sides)
        return [int("".join(map(str, supply.throw(self.digits, 6)))) for _ in range(count)]

    def _again(
        self, throw: PoolResult, supply: DiceSupply, wanted: range, *, once: bool
    ) -> list[int]:
        """Add a die for each one that shows a wanted face, and return the indexes of those."""
        causes: list[int] = []
        start = 0
        while places := throw.showing(wanted, start):
            causes += places
            start = len(throw.faces)
            throw.faces += self._faces(supply, len(places))
            if once:
                break
        return causes


class Total(NamedTuple):
    """The result of a formula."""

    value: int
    counts_successes: bool
    rounded: bool
    throws: Sequence[PoolResult]
    around: Sequence[str]
    """The arithmetic before, between and after the throws."""

    def working(self, limit: int) -> str:
        """Return markdown such as `[5, ~~1~~, 6!, 2] + 3`, in at most `limit` characters.

        The last dice of the longest throws are cut first, so that the arithmetic stays whole.
        """
        throws = list(map(_marked, self.throws))
        whole = self._line(throws)
        return whole if len(whole) <= limit else self._fitted(throws, limit)

    def _fitted(self, throws: list[list[str]], limit: int) -> str:
        def shortened(most: int) -> str:
            return self._line([[*dice[:most], "…"] if dice[most:] else dice for dice in throws])

        counts = range(1, max(map(len, throws)))
        line = shortened(bisect_right(counts, limit, key=lambda most: len(shortened(most))))
        if len(line) <= limit:
            return line
        # Not one die is shown by now, so a cut between words splits no markdown and no number.
        return line[:limit].rpartition(" ")[0] + "…" if limit > 0 else ""

    def _line(self, throws: list[list[str]]) -> str:
        line = self.around[0]
        for place, dice in enumerate(throws, 1):
            line += f"[{', '.join(dice)}]{self.around[place]}"
        return f"⌊{line}⌋" if self.rounded else line


def _marked(throw: PoolResult) -> list[str]:
    dice = list(map(str, throw.faces))
    for place in throw.exploded:
        dice[place] += "!"
    for place in throw.successes:
        dice[place] = f"**{dice[place]}**"
    for place in throw.struck:
        dice[place] = f"~~{dice[place]}~~"
    if throw.order:
        falling = throw.order is Order.FALLING
        places = sorted(range(len(dice)), key=throw.faces.__getitem__, reverse=falling)
        return [dice[place] for place in places]
    return dice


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
    """Join two nodes. Numbers are computed at once, so `1d6/(2-2)` is refused before rolling."""
    if sign == "/" and right == 0:
        raise faults.DivisionByZero
    if isinstance(left, Number) and isinstance(right, Number):
        return _OPERATIONS[sign](left, right)
    return Operation(left, sign, right)


@dataclass(frozen=True)
class Formula:
    """Arithmetic on pools and numbers. It stays exact until the total is rounded down."""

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

    def roll(self, supply: DiceSupply) -> Total:
        throws = [pool.throw(supply) for pool in self.pools]
        try:
            exact = _evaluate(self.tree, iter(throws))
        except ZeroDivisionError:
            raise faults.DivisionByZero from None
        value = math.floor(exact)
        if abs(value) > faults.MAX_NUMBER:
            raise faults.NumberTooLarge(faults.MAX_NUMBER)
        return Total(value, self.counts_successes, value != exact, throws, self.around)


def _evaluate(node: Node, throws: Iterator[PoolResult]) -> Number:
    if isinstance(node, Pool):
        return next(throws).value
    if isinstance(node, Operation):
        left = _evaluate(node.left, throws)
        return _OPERATIONS[node.sign](left, _evaluate(node.right, throws))
    return node
