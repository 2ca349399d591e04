"""How a soldier ends after each row of an injury table, the rolls that it leads to included."""

from collections import Counter
from collections.abc import Iterable
from enum import IntEnum
from fractions import Fraction
from functools import cache
from math import lcm
from typing import NamedTuple

from rules.book import Amount, Rulebook, Table, Trait
from rules.odds.bodies import Anatomy, Body, Parts
from rules.odds.tree import CERTAIN, Chances, chances_of
from rules.script import Script
from rules.skirmish.injuries import table_for
from rules.skirmish.prospects import Spot
from rules.skirmish.rows import MOST_ROLLS, Chain, Roll
from rules.skirmish.soldier import Fate, Soldier
from rules.skirmish.tally import Entry, Occasion

TOLERANCE = Fraction(1, 10_000)
MOST_TRIALS = 4_000
"""Runs of a single row. With `MOST_STEPS`, it keeps any table's odds within about a second."""
MOST_STEPS = 400_000
FEW_STATES, FEW_WAVES = 100, 12
"""So few are followed past the tolerance, since they may soon come to an exact end."""


class End(IntEnum):
    """From best to worst. Of several, the worst counts."""

    UNHARMED = 0
    """Or better off."""
    MISSES_GAMES = 1
    LASTING_HARM = 2
    """A worse profile, a lost arm, an old wound, or the loss of his gear."""
    CAPTIVE = 3
    RETIRED = 4
    DEAD = 5


ENDS = {Fate.CAPTIVE: End.CAPTIVE, Fate.RETIRED: End.RETIRED, Fate.DEAD: End.DEAD}


class Outlook(NamedTuple):
    ends: Chances[End]
    bound: Fraction
    """The chance of the branches that were not followed. They count as they stood."""


_State = tuple[Body, End, tuple[Roll, ...]]
"""What is left of him, his worst end so far, and the rolls to come."""


class _Ways(NamedTuple):
    """Chances as whole numbers, which are far quicker than fractions."""

    of: dict[_State, int]
    total: int


class _TooLong(Exception):
    pass


class _Trial(Chain):
    """One row by itself: further rolls are only noted, and idle dice are left unrolled."""

    def __init__(self, script: Script, anatomy: Anatomy, body: Body) -> None:
        soldier, coins = anatomy.soldier(body)
        super().__init__(script, anatomy.book, soldier, Occasion.INJURY, coins=coins)
        self.anatomy = anatomy
        self.further: list[Roll] = []

    def roll_again(self, roll: Roll, under: Entry | None) -> None:
        self.further.append(roll._replace(key=""))

    def amount(self, key: str, amount: Amount) -> int:
        matters = not amount.lowest if key == "games" else key in self.anatomy.amounts
        return super().amount(key, amount) if matters else amount.lowest

    def learn(self, how: str, entry: Entry) -> None:
        pass

    @property
    def state(self) -> _State:
        soldier = self.soldier
        end = ENDS.get(soldier.fate) or self._harm(soldier)
        further = () if end is End.DEAD else tuple(self.further)
        return self.anatomy.body(soldier, self.coins), end, further

    def _harm(self, soldier: Soldier) -> End:
        for effect in (mark.wound.effect for mark in self.marks if not mark.void):
            crippling = effect.trait in (Trait.AMPUTATION, Trait.OLD_WOUND)
            if crippling or effect.lose_gear or any(each.steps < 0 for each in effect.shifts):
                return End.LASTING_HARM
        return End.MISSES_GAMES if soldier.misses else End.UNHARMED


def outlooks(
    soldier: Soldier, results: Iterable[int], book: Rulebook, coins: int = 0
) -> dict[int, Outlook]:
    """A choice within a row is taken at its default."""
    table = table_for(soldier, book)
    rows = {result: table[result].results[0] for result in results}
    search = _Search(Anatomy(book, table, soldier, coins))
    starts = {row: search.start(table, row) for row in dict.fromkeys(rows.values())}
    long = sum(any(rolls for _, _, rolls in each.of) for each in starts.values() if each)
    unknown = Outlook({End.UNHARMED: CERTAIN}, CERTAIN)
    found = {
        row: search.follow(start, MOST_STEPS // max(1, long)) if start else unknown
        for row, start in starts.items()
    }
    return {result: found[row] for result, row in rows.items()}


class _Search:
    """Follows one roll a step, with equal states merged and all that is worked out remembered."""

    def __init__(self, anatomy: Anatomy) -> None:
        self._anatomy, self._trials = anatomy, 0
        self._few = 0 if anatomy.recurs else FEW_STATES
        self._rows = cache(self._rows_by_parts)
        self._on_parts = cache(self._roll_on_parts)
        self._on_body = cache(self._roll_on_body)
        self._row = cache(self._try_row)

    def start(self, table: Table, result: int) -> _Ways | None:
        try:
            return self._row(Roll(table.key, ""), result, self._anatomy.whole)
        except _TooLong:
            return None

    def follow(self, start: _Ways, steps: int) -> Outlook:
        """Until little is left open, or it has taken too long."""
        states, total = Counter(start.of), start.total
        ends: Counter[End] = Counter()
        for wave in range(2 * MOST_ROLLS + 1):
            for state in [state for state in states if not state[2]]:
                ends[state[1]] += states.pop(state)
            may_end = 0 < len(states) <= self._few and wave < FEW_WAVES
            close_enough = states.total() <= TOLERANCE * total and not may_end
            if close_enough or steps < 0 or wave == 2 * MOST_ROLLS:
                break
            try:
                states, scale, taken = self._advance(states)
            except _TooLong:
                break
            ends = Counter({end: ways * scale for end, ways in ends.items()})
            total, steps = total * scale, steps - taken
        for (_, end, _), ways in states.items():
            ends[end] += ways
        chances = {end: Fraction(ways, total) for end, ways in ends.items()}
        return Outlook(chances, Fraction(states.total(), total))

    def _advance(self, states: Counter[_State]) -> tuple[Counter[_State], int, int]:
        """The likelier states roll. The others wait, and most of them are never needed."""
        average = states.total() // len(states) if len(states) > self._few else 0
        rolling = {s: self._on_body(s[2][0], s[0]) for s, ways in states.items() if ways >= average}
        scale = lcm(*{results.total for results in rolling.values()})
        advanced = Counter({s: ways * scale for s, ways in states.items() if s not in rolling})
        for state, results in rolling.items():
            ways, worst, waiting = states[state] * (scale // results.total), state[1], state[2][1:]
            for (body, end, further), by in results.of.items():
                rolls = () if end is End.DEAD else (further + waiting)[:MOST_ROLLS]
                advanced[body, max(worst, end), rolls] += ways * by
        return advanced, scale, len(states) + sum(len(each.of) for each in rolling.values())

    def _roll_on_body(self, roll: Roll, body: Body) -> _Ways:
        """A row is tried on only those parts of him that it touches, which many bodies share."""
        graft, whole = self._anatomy.graft, self._anatomy.whole
        found = {p: self._on_parts(roll, p, graft(whole, p, body)) for p in self._rows(roll)}
        scale, merged = lcm(*(each.total for each in found.values())), Counter[_State]()
        for parts, results in found.items():
            for (hurt, end, further), ways in results.of.items():
                merged[graft(body, parts, hurt), end, further] += ways * (scale // results.total)
        return _Ways(merged, merged.total())

    def _roll_on_parts(self, roll: Roll, parts: Parts, body: Body) -> _Ways:
        """`total` is that of each single result."""
        rows = [(self._row(roll, row, body), ways) for row, ways in self._rows(roll)[parts].items()]
        scale, merged = lcm(*(results.total for results, _ in rows)), Counter[_State]()
        for results, ways in rows:
            for state, by in results.of.items():
                merged[state] += ways * by * (scale // results.total)
        return _Ways(merged, scale)

    def _rows_by_parts(self, roll: Roll) -> dict[Parts, Counter[int]]:
        """One result for each row, with the ways in which that row comes up."""
        table = self._anatomy.book.tables[roll.table]
        rows: dict[Parts, Counter[int]] = {}
        for row in table.rows:
            if results := [each for each in row.results if each not in roll.ignoring]:
                parts = self._anatomy.touched_by(Spot.at(table, results[0]))
                ways = sum(table.dice.ways[each] for each in results)
                rows.setdefault(parts, Counter())[results[0]] = ways
        return rows

    def _try_row(self, roll: Roll, result: int, body: Body) -> _Ways:
        def procedure(script: Script) -> _State:
            self._trials += 1
            if self._trials > MOST_TRIALS:
                raise _TooLong
            trial = _Trial(script, self._anatomy, body)
            trial.run(self._anatomy.book.tables[roll.table], result, roll.ignoring)
            return trial.state

        chances = chances_of(procedure)
        total = lcm(*(chance.denominator for chance in chances.values()))
        return _Ways({state: int(chance * total) for state, chance in chances.items()}, total)
