"""All about a soldier that decides what further rows do to him, in a tuple quick to hash."""

from dataclasses import replace
from functools import cache
from typing import Any

from rules.book import Rulebook, Table, Trait
from rules.skirmish.prospects import Spot, rows_of
from rules.skirmish.soldier import Fate, Soldier
from rules.skirmish.wounds import LEFT_HANDED, Effect, Wound

Body = tuple[Any, ...]
"""His lost arm, role, XP and coins; then the stats that matter; then his count for each limit."""
Parts = tuple[int, ...]
"""Places in a body."""

_ARM, _FIRST_STAT = 0, 4
_AMPUTATION = Effect(trait=Trait.AMPUTATION)


class Anatomy:
    """What matters to one injury table and to those that it leads to."""

    def __init__(self, book: Rulebook, table: Table, soldier: Soldier, coins: int) -> None:
        spots = _reachable(book, table)
        picky = any(spot.row.choose or spot.table.if_maxed for spot in spots)
        changed = {key for spot in spots for key, _ in spot.row.worse + spot.row.better}
        self.book = book
        self.recurs = any(_rolls_itself(spot) for spot in spots)
        self.amounts = {"times"}
        """The keys of the amounts whose size makes a difference."""
        if picky and any(spot.row.pay for spot in spots):
            self.amounts |= {"pay", "coins"}
        if picky and any(spot.row.spend for spot in spots):
            self.amounts |= {"spend", "xp"}
        self._stats = [s for k, s in book.stats.items() if s.at_zero or (picky and k in changed)]
        self._limits: dict[str, int] = {}
        for spot in spots:
            if spot.row.limit:
                self._limits[spot.key] = max(spot.row.limit, self._limits.get(spot.key, 0))
        self._bare = replace(soldier, wounds=(), changes=(), had=(), misses=0, fate=Fate.FREE)
        self.whole = self.body(soldier, coins)
        self.soldier = cache(self._soldier)

    def body(self, soldier: Soldier, coins: int) -> Body:
        had = [*soldier.had, *(wound.injury for wound in soldier.wounds)]
        return (
            soldier.lost_arm,
            soldier.role,
            soldier.xp if "xp" in self.amounts else 0,
            coins if "coins" in self.amounts else 0,
            *(soldier.profile.of(stat) for stat in self._stats),
            *(min(had.count(key), limit) for key, limit in self._limits.items()),
        )

    def touched_by(self, spot: Spot) -> Parts:
        row = spot.row
        amounts = len(self.amounts) > 1 and (row.xp or row.spend or row.pay or row.coins)
        if row.choose or row.limit or row.role or spot.table.if_maxed or amounts:
            return tuple(range(len(self.whole)))
        if spot.key in self._limits:  # It counts toward the limit of a namesake.
            return tuple(range(len(self.whole)))
        arm = row.trait is Trait.AMPUTATION
        keys = {key for key, _ in row.worse + row.better}.union(LEFT_HANDED if arm else ())
        stats = (n for n, stat in enumerate(self._stats, _FIRST_STAT) if stat.key in keys)
        return (_ARM, *stats) if arm else tuple(stats)

    @staticmethod
    def graft(body: Body, parts: Parts, of: Body) -> Body:
        if not parts:
            return body
        values = list(body)
        for place in parts:
            values[place] = of[place]
        return tuple(values)

    def _soldier(self, body: Body) -> tuple[Soldier, int]:
        lost_arm, role, xp, coins, *numbers = body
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


def _rolls_itself(spot: Spot) -> bool:
    return spot.row.roll == spot.table.key and not spot.row.ignoring.issuperset(spot.row.results)


def _reachable(book: Rulebook, table: Table) -> list[Spot]:
    spots, seen = rows_of(table), {table.key}
    for spot in spots:  # It grows as it is walked.
        spots += spot.options
        if (then := spot.then) and not then.row.results:
            spots.append(then)
        if spot.row.roll and spot.row.roll not in seen:
            seen.add(spot.row.roll)
            spots += rows_of(book.tables[spot.row.roll])
    return spots
