"""A handful of like dice, and what happens to them: re-roll, explode, keep or drop, count."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from itertools import repeat

from rules.notation import faults, limits
from rules.script import Dice

DIGIT_DICE = {66: 2, 666: 3}
"""These are so many d6 that are read as digits, by the number that passes for their sides."""


class Order(StrEnum):
    RISING = "s"
    FALLING = "sd"


class Cup:
    """The dice of one roll, which run out at the limit."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._left = limits.DICE

    def throw(self, count: int, sides: int) -> list[int]:
        self._left -= count
        if self._left < 0:
            raise faults.TooManyDice(limits.DICE)
        return list(map(self._dice, repeat(sides, count)))


@dataclass(frozen=True, slots=True)
class Selection:
    keeps: bool
    highest: bool
    number: int

    def dropped(self, standing: list[int], faces: list[int]) -> list[int]:
        """Which of the standing dice go. Dice are named by their place in `faces`."""
        ranked = sorted(standing, key=faces.__getitem__, reverse=self.highest)
        return ranked[self.number :] if self.keeps else ranked[: self.number]


@dataclass(slots=True)
class Throw:
    """The faces in the order rolled; the marks are places in that list."""

    faces: list[int]
    struck: frozenset[int] = frozenset()
    exploded: Sequence[int] = ()
    successes: Sequence[int] = ()
    value: int = 0
    order: Order | None = None
    """In which to show them."""

    def standing(self, start: int = 0) -> list[int]:
        return [place for place in range(start, len(self.faces)) if place not in self.struck]

    def showing(self, wanted: range, start: int = 0) -> list[int]:
        return [place for place in self.standing(start) if self.faces[place] in wanted]


@dataclass(frozen=True, slots=True)
class Pool:
    """Each range holds the faces that its rule applies to, and is empty without that rule."""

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
        """How many real dice make one of these."""
        return DIGIT_DICE.get(self.sides, 1)

    @property
    def plain(self) -> bool:
        return not (self.rerolls or self.explodes or self.selection or self.succeeds or self.order)

    def throw(self, cup: Cup) -> Throw:
        throw = Throw(self._faces(cup, self.count), order=self.order)
        if self.rerolls:
            throw.struck = frozenset(self._again(throw, cup, self.rerolls, once=self.rerolls_once))
        if self.explodes:
            throw.exploded = self._again(throw, cup, self.explodes, once=False)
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

    def _faces(self, cup: Cup, count: int) -> list[int]:
        if self.sides not in DIGIT_DICE:
            return cup.throw(count, self.sides)
        return [int("".join(map(str, cup.throw(self.digits, 6)))) for _ in range(count)]

    def _again(self, throw: Throw, cup: Cup, wanted: range, *, once: bool) -> list[int]:
        """Adds a die for each one that shows a wanted face, and returns the places of those."""
        causes: list[int] = []
        start = 0
        while places := throw.showing(wanted, start):
            causes += places
            start = len(throw.faces)
            throw.faces += self._faces(cup, len(places))
            if once:
                break
        return causes
