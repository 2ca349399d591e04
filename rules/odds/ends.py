"""The chances of each end after each row of an injury table, with the rolls that it leads to."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import replace
from enum import IntEnum
from fractions import Fraction
from functools import cache
from math import lcm
from typing import Any, NamedTuple

from rules.book import Amount, Rulebook, Table, Trait
from rules.odds.tree import CERTAIN, Chances, chances_of
from rules.script import Script
from rules.skirmish.injuries import table_for
from rules.skirmish.prospects import PlacedRow, rows_of
from rules.skirmish.results import Occasion, RowDraft
from rules.skirmish.rows import MOST_ROLLS, Chain, TableRoll
from rules.skirmish.soldier import Fate, Soldier
from rules.skirmish.wounds import LEFT_HANDED, Effect, Wound

State = tuple[Any, ...]
"""All about a soldier that decides what further rows do to him, in a tuple that is quick to hash.

It holds his lost arm, role, XP and coins; the stats that matter; and his count for each limit.
"""
Parts = tuple[int, ...]
"""Places in a state."""

_ARM, _FIRST_STAT = 0, 4
_AMPUTATION = Effect(trait=Trait.AMPUTATION)


class StateSpace:
    """Converts between a soldier and his `State`, for one injury table and those it leads to."""

    def __init__(self, book: Rulebook, table: Table, soldier: Soldier, coins: int) -> None:
        placed_rows = _reachable(book, table)
        picky = any(placed.row.choose or placed.table.if_maxed for placed in placed_rows)
        changed = {key for placed in placed_rows for key, _ in placed.row.worse + placed.row.better}
        self.book = book
        self.recurs = any(_rolls_itself(placed) for placed in placed_rows)
        self.amounts = {"times"}
        """The keys of the amounts whose size makes a difference."""
        if picky and any(placed.row.pay for placed in placed_rows):
            self.amounts |= {"pay", "coins"}
        if picky and any(placed.row.spend for placed in placed_rows):
            self.amounts |= {"spend", "xp"}
        self._stats = [s for k, s in book.stats.items() if s.at_zero or (picky and k in changed)]
        self._limits: dict[str, int] = {}
        for placed in placed_rows:
            if placed.row.limit:
                self._limits[placed.key] = max(placed.row.limit, self._limits.get(placed.key, 0))
        self._bare = replace(soldier, wounds=(), changes=(), had=(), misses=0, fate=Fate.FREE)
        self.initial = self.state_of(soldier, coins)
        self.soldier = cache(self._soldier)

    def state_of(self, soldier: Soldier, coins: int) -> State:
        had = [*soldier.had, *(wound.injury for wound in soldier.wounds)]
        return (
            soldier.lost_arm,
            soldier.role,
            soldier.xp if "xp" in self.amounts else 0,
            coins if "coins" in self.amounts else 0,
            *(soldier.profile.of(stat) for stat in self._stats),
            *(min(had.count(key), limit) for key, limit in self._limits.items()),
        )

    def touched_by(self, placed: PlacedRow) -> Parts:
        """Returns the parts of a state that this row reads or changes."""
        row = placed.row
        amounts = len(self.amounts) > 1 and (row.xp or row.spend or row.pay or row.coins)
        if row.choose or row.limit or row.role or placed.table.if_maxed or amounts:
            return tuple(range(len(self.initial)))
        if placed.key in self._limits:  # It counts toward the limit of a namesake.
            return tuple(range(len(self.initial)))
        arm = row.trait is Trait.AMPUTATION
        keys = {key for key, _ in row.worse + row.better}.union(LEFT_HANDED if arm else ())
        stats = (n for n, stat in enumerate(self._stats, _FIRST_STAT) if stat.key in keys)
        return (_ARM, *stats) if arm else tuple(stats)

    @staticmethod
    def with_parts(state: State, parts: Parts, of: State) -> State:
        """Returns `state` with these parts taken from `of`."""
        if not parts:
            return state
        values = list(state)
        for place in parts:
            values[place] = of[place]
        return tuple(values)

    def _soldier(self, state: State) -> tuple[Soldier, int]:
        lost_arm, role, xp, coins, *numbers = state
        values = dict(zip((stat.key for stat in self._stats), numbers, strict=False))
        counts = zip(self._limits, numbers[len(values) :], strict=True)
        soldier = replace(
            self._bare,
            role=role,
            xp=xp,
            profile=self._bare.profile.with_values(values),
            wounds=(Wound("", lost_arm, effect=_AMPUTATION),) if lost_arm else (),
            had=tuple(key for key, count in counts for _ in range(count)),
        )
        return soldier, coins


def _rolls_itself(placed: PlacedRow) -> bool:
    return placed.row.roll == placed.table.key and not placed.row.ignoring.issuperset(
        placed.row.results
    )


def _reachable(book: Rulebook, table: Table) -> list[PlacedRow]:
    placed_rows, seen = rows_of(table), {table.key}
    for placed in placed_rows:  # It grows as it is walked.
        placed_rows += placed.options
        if (then := placed.then) and not then.row.results:
            placed_rows.append(then)
        if placed.row.roll and placed.row.roll not in seen:
            seen.add(placed.row.roll)
            placed_rows += rows_of(book.tables[placed.row.roll])
    return placed_rows


TOLERANCE = Fraction(1, 10_000)
MOST_TRIALS = 4_000
"""Runs of a single row. With `MOST_STEPS`, it keeps any table's odds within about a second."""
MOST_STEPS = 400_000
FEW_NODES, FEW_WAVES = 100, 12
"""So few are followed past the tolerance, since they may soon come to an exact end."""


class End(IntEnum):
    """From best to worst. Of several, the worst counts."""

    UNHARMED = 0
    """Or better off."""
    MISSES_GAMES = 1
    LASTING_HARM = 2
    """A worse profile, a lost arm, an old wound, or a loss of gear."""
    CAPTIVE = 3
    RETIRED = 4
    DEAD = 5


ENDS = {Fate.CAPTIVE: End.CAPTIVE, Fate.RETIRED: End.RETIRED, Fate.DEAD: End.DEAD}


class Outlook(NamedTuple):
    ends: Chances[End]
    bound: Fraction
    """The chance of the branches that were not followed. They count as they stood."""


_Node = tuple[State, End, tuple[TableRoll, ...]]
"""His state, his worst end so far, and the rolls to come."""


class _Ways(NamedTuple):
    """Chances as initial numbers, which are far quicker than fractions."""

    of: dict[_Node, int]
    total: int


class _TooLong(Exception):
    pass


class _Trial(Chain):
    """One row by itself: further rolls are only noted, and idle dice are left unrolled."""

    def __init__(self, script: Script, space: StateSpace, state: State) -> None:
        soldier, coins = space.soldier(state)
        super().__init__(script, space.book, soldier, Occasion.INJURY, coins=coins)
        self.space = space
        self.further: list[TableRoll] = []

    def roll_again(self, roll: TableRoll, under: RowDraft | None) -> None:
        self.further.append(roll._replace(key=""))

    def amount(self, key: str, amount: Amount) -> int:
        matters = not amount.lowest if key == "games" else key in self.space.amounts
        return super().amount(key, amount) if matters else amount.lowest

    def learn(self, how: str, draft: RowDraft) -> None:
        pass

    @property
    def node(self) -> _Node:
        soldier = self.soldier
        end = ENDS.get(soldier.fate) or self._harm(soldier)
        further = () if end is End.DEAD else tuple(self.further)
        return self.space.state_of(soldier, self.coins), end, further

    def _harm(self, soldier: Soldier) -> End:
        for effect in (mark.wound.effect for mark in self.marks if not mark.void):
            crippling = effect.trait in (Trait.AMPUTATION, Trait.OLD_WOUND)
            robbed = effect.lose_gear or effect.lost
            if crippling or robbed or any(each.steps < 0 for each in effect.shifts):
                return End.LASTING_HARM
        return End.MISSES_GAMES if soldier.misses else End.UNHARMED


def outlooks(
    soldier: Soldier, results: Iterable[int], book: Rulebook, coins: int = 0
) -> dict[int, Outlook]:
    """Return how each result may end for the soldier, with choices left at their defaults."""
    table = table_for(soldier, book)
    rows = {result: table[result].results[0] for result in results}
    search = _Search(StateSpace(book, table, soldier, coins))
    starts = {row: search.start(table, row) for row in dict.fromkeys(rows.values())}
    long = sum(any(rolls for _, _, rolls in each.of) for each in starts.values() if each)
    unknown = Outlook({End.UNHARMED: CERTAIN}, CERTAIN)
    found = {
        row: search.follow(start, MOST_STEPS // max(1, long)) if start else unknown
        for row, start in starts.items()
    }
    return {result: found[row] for result, row in rows.items()}


class _Search:
    """Follows one roll a step, with equal nodes merged and all that is worked out remembered."""

    def __init__(self, space: StateSpace) -> None:
        self._space, self._trials = space, 0
        self._few = 0 if space.recurs else FEW_NODES
        self._rows = cache(self._rows_by_parts)
        self._on_parts = cache(self._roll_on_parts)
        self._on_state = cache(self._roll_on_state)
        self._row = cache(self._try_row)

    def start(self, table: Table, result: int) -> _Ways | None:
        try:
            return self._row(TableRoll(table.key, ""), result, self._space.initial)
        except _TooLong:
            return None

    def follow(self, start: _Ways, steps: int) -> Outlook:
        """Follow the rolls until little is left open, or the steps are used up."""
        nodes, total = Counter(start.of), start.total
        ends: Counter[End] = Counter()
        for wave in range(2 * MOST_ROLLS + 1):
            for node in [node for node in nodes if not node[2]]:
                ends[node[1]] += nodes.pop(node)
            may_end = 0 < len(nodes) <= self._few and wave < FEW_WAVES
            close_enough = nodes.total() <= TOLERANCE * total and not may_end
            if close_enough or steps < 0 or wave == 2 * MOST_ROLLS:
                break
            try:
                nodes, scale, taken = self._advance(nodes)
            except _TooLong:
                break
            ends = Counter({end: ways * scale for end, ways in ends.items()})
            total, steps = total * scale, steps - taken
        for (_, end, _), ways in nodes.items():
            ends[end] += ways
        chances = {end: Fraction(ways, total) for end, ways in ends.items()}
        return Outlook(chances, Fraction(nodes.total(), total))

    def _advance(self, nodes: Counter[_Node]) -> tuple[Counter[_Node], int, int]:
        """Roll once for the likelier nodes. The others wait, and most are never needed."""
        average = nodes.total() // len(nodes) if len(nodes) > self._few else 0
        rolling = {s: self._on_state(s[2][0], s[0]) for s, ways in nodes.items() if ways >= average}
        scale = lcm(*{results.total for results in rolling.values()})
        advanced = Counter({s: ways * scale for s, ways in nodes.items() if s not in rolling})
        for node, results in rolling.items():
            ways, worst, waiting = nodes[node] * (scale // results.total), node[1], node[2][1:]
            for (state, end, further), by in results.of.items():
                rolls = () if end is End.DEAD else (further + waiting)[:MOST_ROLLS]
                advanced[state, max(worst, end), rolls] += ways * by
        return advanced, scale, len(nodes) + sum(len(each.of) for each in rolling.values())

    def _roll_on_state(self, roll: TableRoll, state: State) -> _Ways:
        """Roll once on a state. Rows run on only the parts they touch, which states share."""
        with_parts, initial = self._space.with_parts, self._space.initial
        found = {
            p: self._on_parts(roll, p, with_parts(initial, p, state)) for p in self._rows(roll)
        }
        scale, merged = lcm(*(each.total for each in found.values())), Counter[_Node]()
        for parts, results in found.items():
            for (hurt, end, further), ways in results.of.items():
                merged[with_parts(state, parts, hurt), end, further] += ways * (
                    scale // results.total
                )
        return _Ways(merged, merged.total())

    def _roll_on_parts(self, roll: TableRoll, parts: Parts, state: State) -> _Ways:
        """Run the rows that touch these parts. The `total` is that of each single result."""
        rows = [
            (self._row(roll, row, state), ways) for row, ways in self._rows(roll)[parts].items()
        ]
        scale, merged = lcm(*(results.total for results, _ in rows)), Counter[_Node]()
        for results, ways in rows:
            for node, by in results.of.items():
                merged[node] += ways * by * (scale // results.total)
        return _Ways(merged, scale)

    def _rows_by_parts(self, roll: TableRoll) -> dict[Parts, Counter[int]]:
        """One result for each row, with the ways in which that row comes up."""
        table = self._space.book.tables[roll.table]
        rows: dict[Parts, Counter[int]] = {}
        for row in table.rows:
            if results := [each for each in row.results if each not in roll.ignoring]:
                parts = self._space.touched_by(PlacedRow.at(table, results[0]))
                ways = sum(table.dice.ways[each] for each in results)
                rows.setdefault(parts, Counter())[results[0]] = ways
        return rows

    def _try_row(self, roll: TableRoll, result: int, state: State) -> _Ways:
        def procedure(script: Script) -> _Node:
            self._trials += 1
            if self._trials > MOST_TRIALS:
                raise _TooLong
            trial = _Trial(script, self._space, state)
            trial.run(self._space.book.tables[roll.table], result, roll.ignoring)
            return trial.node

        chances = chances_of(procedure)
        total = lcm(*(chance.denominator for chance in chances.values()))
        return _Ways({node: int(chance * total) for node, chance in chances.items()}, total)
