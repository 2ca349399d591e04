"""A rulebook's dice: a table's throw, an amount, and spans of results such as `3-5`."""

import re
from collections import Counter
from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import groupby

from rules import things, typed
from rules.book import limits
from rules.errors import Refusal
from rules.script import ImpossibleDie, Script

ROLL = re.compile(
    r"(?P<count>[0-9]{0,4})[dw](?P<sides>[0-9]{1,4}|%)"
    r"(?: ?[x×*] ?(?P<times>[0-9]{1,7}))?(?: ?(?P<sign>[+-]) ?(?P<plus>[0-9]{1,7}))?",
    re.IGNORECASE,
)
_ROLLED_LOT = re.compile(rf"(?P<roll>{ROLL.pattern}) ?[x×]? (?P<thing>.+)", re.IGNORECASE)


class TwoDiceAsOne(Refusal):
    """A d66 from a real table, given as its result."""

    tens: int
    units: int


@dataclass(frozen=True)
class Throw:
    """`d20`, `2d6`, `d66`, or `none`: no dice at all, whose one result is 1."""

    count: int = 0
    sides: int = 1
    tens: bool = False
    """A d66: the first die is the tens."""

    def __str__(self) -> str:
        if self.tens:
            return "d66"
        return _dice(self.count, self.sides) if self.count else "none"

    @cached_property
    def ways(self) -> Mapping[int, int]:
        """In how many ways each result comes up, out of `sides ** count`. Lowest result first."""
        if not self.count:
            return {1: 1}
        ways = Counter({0: 1})
        for _ in range(self.count):
            before, ways = ways, Counter()
            for total, number in before.items():
                for face in range(1, self.sides + 1):
                    ways[total * (10 if self.tens else 1) + face] += number
        return dict(sorted(ways.items()))

    @cached_property
    def results(self) -> Sequence[int]:
        if self.tens or not self.count:
            return tuple(self.ways)
        return tuple(range(self.count, self.count * self.sides + 1))

    def result(self, faces: Sequence[int]) -> int:
        if self.tens:
            return 10 * faces[0] + faces[1]
        return sum(faces) if self.count else 1

    def faces(self, script: Script, key: str) -> tuple[int, ...]:
        try:
            return tuple(script.roll(key, self.sides) for _ in range(self.count))
        except ImpossibleDie as die:
            if self.tens and die.face in self.ways:
                raise TwoDiceAsOne(*divmod(die.face, 10)) from None
            raise

    def roll(self, script: Script, key: str) -> int:
        return self.result(self.faces(script, key))


@dataclass(frozen=True)
class Scale(Throw):
    """The results of a table whose row is looked up, and not rolled for."""

    values: Sequence[int] = (0,)

    def __str__(self) -> str:
        return f"{self.values[0]}-{self.values[-1]}"

    @cached_property
    def results(self) -> Sequence[int]:
        return self.values

    def result(self, faces: Sequence[int]) -> int:
        return self.values[0]


@dataclass(frozen=True, slots=True)
class Amount:
    """A whole number, or one roll such as `d3+1` or `2d6x10`. `Amount()` is nothing, and false."""

    plus: int = 0
    count: int = 0
    sides: int = 0
    times: int = 1

    @classmethod
    def parse(cls, text: str) -> "Amount | None":
        """Return the roll that the text is, or None if it is none or has too many dice."""
        if not (match := ROLL.fullmatch(text)):
            return None
        count, sides = int(match["count"] or 1), int(match["sides"].replace("%", "100"))
        if not 1 <= count <= limits.DICE or not 1 <= count * sides <= limits.PIPS:
            return None
        plus = int(match["sign"] + match["plus"]) if match["plus"] else 0
        return cls(plus, count, sides, int(match["times"] or 1))

    def __bool__(self) -> bool:
        return bool(self.count or self.plus)

    def __str__(self) -> str:
        if not self.count:
            return str(self.plus)
        times = f"x{self.times}" if self.times != 1 else ""
        return _dice(self.count, self.sides) + times + (f"{self.plus:+}" if self.plus else "")

    @property
    def lowest(self) -> int:
        return self.of(self.count)

    @property
    def highest(self) -> int:
        return self.of(self.count * self.sides)

    def of(self, pips: int) -> int:
        """Return the amount when its dice add up to this, which is never less than 0."""
        return max(0, pips * self.times + self.plus)

    def roll(self, script: Script, key: str) -> int:
        return self.of(sum(script.roll(key, self.sides) for _ in range(self.count)))


@dataclass(frozen=True, slots=True)
class Lot:
    """So many of one thing: `2 x amber`, or `d3 x amber`."""

    amount: Amount
    thing: str

    @classmethod
    def parse(cls, text: str, known: things.Known) -> "Lot":
        rolled = typed.key(text) not in known and _ROLLED_LOT.fullmatch(text)
        if rolled and (amount := Amount.parse(rolled["roll"])):
            return cls(amount, things.one_of_several(rolled["thing"], known))
        count, thing = things.count_of(text, known)
        return cls(Amount(count), thing)


NOTHING, ONCE = Amount(), Amount(1)
D66 = Throw(2, 6, tens=True)


def _dice(count: int, sides: int) -> str:
    return f"{count if count > 1 else ''}d{sides}"


def is_span(key: str) -> bool:
    return key.strip()[:1].isdecimal()


def runs(some: Collection[int], results: Iterable[int]) -> list[tuple[int, int]]:
    """Return the first and last of each unbroken stretch. On a d66, 16 and 21 are neighbours."""
    wanted = set(some)
    stretches = (list(run) for inside, run in groupby(results, wanted.__contains__) if inside)
    return [(run[0], run[-1]) for run in stretches]


def spelled(some: Collection[int], results: Sequence[int]) -> str:
    """Write results as ranges, such as `1-3, 6`. The last of an endless range is `up`."""
    endless = results[-1] if isinstance(results, range) else None
    return ", ".join(
        str(first) if first == last else f"{first}-{'up' if last == endless else last}"
        for first, last in runs(some, results)
    )
