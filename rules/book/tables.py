"""A rulebook's tables, and what a row can do."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cached_property
from typing import Literal, NamedTuple

from rules.book import limits
from rules.book.dice import NOTHING, ONCE, Amount, Lot, Throw
from rules.script import Side

Steps = tuple[tuple[str, int], ...]
"""Stats by their keys, each with a number of steps."""


class Trait(StrEnum):
    OLD_WOUND = "old_wound"
    BLOOD_POISONING = "blood_poisoning"
    HATRED = "hatred"
    SCARS = "scars"
    AMPUTATION = "amputation"


@dataclass(frozen=True, slots=True)
class Row:
    """A row of a table, an option of a choice, or a `then`. The fields are in running order."""

    results: tuple[int, ...] = ()
    """The results that lead here, lowest first. An option or a `then` has none."""
    name: str = ""
    id: str = ""
    limit: int = 0
    """0 is no limit."""
    then: 'Row | int | Literal["reroll"]' = "reroll"
    miss: Amount = NOTHING
    xp: Amount = NOTHING
    spend: Amount = NOTHING
    pay: Amount = NOTHING
    coins: Amount = NOTHING
    gain: tuple[Lot, ...] = ()
    lose: tuple[Lot, ...] = ()
    trait: Trait | None = None
    worse: Steps = ()
    better: Steps = ()
    lose_gear: bool = False
    value: int = 0
    role: str = ""
    note: str = ""
    fate: Literal["dead", "retired", "captive"] | None = None
    choose: tuple["Row", ...] = ()
    by: Side = Side.OWNER
    skill: Literal["random", "pick"] | None = None
    roll: str = ""
    times: Amount = ONCE
    ignoring: frozenset[int] = frozenset()

    @property
    def steps(self) -> Steps:
        """`worse` and `better` as one, the worse being negative."""
        return (*((key, -count) for key, count in self.worse), *self.better)

    @property
    def stat(self) -> str:
        """The key of the stat that it changes, if it changes just one."""
        return self.steps[0][0] if len(self.steps) == 1 else ""

    def walk(self) -> Iterator["Row"]:
        """Yield this row, and every row written inside it."""
        yield self
        for inner in (*self.choose, self.then):
            if isinstance(inner, Row):
                yield from inner.walk()


class Basis(StrEnum):
    """What picks a table's row, if no throw does."""

    RATING_GAP = "rating_gap"
    SIZE = "size"
    MATCHES = "matches"


class Match(NamedTuple):
    """A set of equal dice. A table of matches keeps it as one number, its `result`."""

    size: int
    face: int

    @classmethod
    def of_result(cls, result: int) -> "Match":
        return cls(*divmod(result, limits.PIPS + 1))

    @property
    def result(self) -> int:
        return self.size * (limits.PIPS + 1) + self.face

    def __str__(self) -> str:
        return ",".join([str(self.face)] * self.size)


@dataclass(frozen=True, slots=True)
class Pool:
    """A die for each soldier of these roles who still stands, or with no roles for everyone."""

    sides: int = 6
    each: tuple[str, ...] = ()
    win: int = 0
    keep: int | None = None


@dataclass(frozen=True)
class Table:
    key: str
    dice: Throw
    rows: tuple[Row, ...]
    """By their lowest result. Every result of the dice is in exactly one."""
    if_maxed: Literal["owner", "opponent", "reroll"] | int | None = None
    name: str = ""
    by: Basis | None = None
    pool: Pool | None = None
    matches: str = ""
    """The table for a pool's equal dice. Such a table has rows only for some results."""

    @property
    def is_rolled(self) -> bool:
        """Whether it has dice of its own. Any other needs a battle to pick its row."""
        return not (self.by or self.pool)

    def __getitem__(self, result: int) -> Row:
        return self._by_result[result]

    def nearest(self, number: int) -> Row:
        """Return the row for a number that may lie beyond either end of the table."""
        results = self.dice.results
        return self[max(results[0], min(number, results[-1]))]

    def walk(self) -> Iterator[Row]:
        """Yield the table's rows, and every row written inside them."""
        for row in self.rows:
            yield from row.walk()

    @cached_property
    def _by_result(self) -> dict[int, Row]:
        return {result: row for row in self.rows for result in row.results}
