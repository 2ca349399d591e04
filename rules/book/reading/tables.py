"""Reads `[tables]`: the rows, the results that lead to each, and whether every roll can end."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from functools import partial
from graphlib import CycleError, TopologicalSorter
from typing import Any

from rules import limits as game
from rules.book import limits
from rules.book.dice import Throw, is_span, spelled
from rules.book.faults import (
    BookCircle,
    BookEmptyList,
    BookEndless,
    BookGap,
    BookIgnoresAll,
    BookLacksDice,
    BookNoSuchResult,
    BookNotInBase,
    BookOverlap,
    BookTooDeep,
    BookTooMany,
    BookWrongShape,
    Shape,
    Thing,
)
from rules.book.reading import values
from rules.book.reading.entry import Reader, TomlEntry, fold, unknown
from rules.book.reading.values import amount, check_stats, compact, number, one_of
from rules.book.tables import Row, Steps, Table, Trait
from rules.errors import Refusal
from rules.script import Side

_GOES_WITH = {"then": "limit", "by": "choose", "times": "roll", "ignoring": "roll"}


class TableReader:
    """Reads all tables. It knows every stat, role and table, since a row may name any of them."""

    def __init__(
        self, section: TomlEntry, stats: Collection[str], roles: Iterable[str], ids: Iterable[str]
    ) -> None:
        self._entries = {
            key: entry.without_base() if entry.without_base()["dice"] else entry
            for key, entry in section.named(limits.TABLES).items()
        }
        self._dice = {
            key: entry["dice"].read(values.throw_or_none) for key, entry in self._entries.items()
        }
        self._based = tuple(section.base or ())
        self._stats = stats
        self._stat = one_of(stats, Thing.STAT)
        self._standard_id = one_of(ids, Thing.ID)
        self.table = one_of(self._entries, Thing.TABLE)
        self._fields: dict[str, Reader[Any] | None] = {
            "name": values.name,
            "id": values.answer,
            "limit": number(range(1, 100)),
            "miss": amount(game.MISSES),
            "xp": amount(game.EXPERIENCE),
            "spend": amount(game.EXPERIENCE),
            "pay": amount(game.COINS),
            "coins": amount(game.COINS),
            "trait": one_of(Trait, Thing.TRAIT),
            "worse": self._steps,
            "better": self._steps,
            "lose_gear": values.switch,
            "value": number(range(-game.COINS[-1], game.COINS.stop)),
            "role": one_of(roles, Thing.ROLE),
            "note": values.note,
            "fate": one_of(("dead", "retired", "captive")),
            "by": one_of((Side.OWNER, Side.OPPONENT)),
            "skill": one_of(("random", "pick")),
            "roll": self.table,
            "times": amount(limits.TIMES),
        } | dict.fromkeys(("then", "choose", "ignoring"))

    def tables(self) -> dict[str, Table]:
        found = {key: self._table(key, entry) for key, entry in self._entries.items()}
        tables = {key: table for key, table in found.items() if table}
        for key, cause in loop_faults(tables):
            self._entries[key].fault(cause)
        return tables

    def _table(self, key: str, entry: TomlEntry) -> Table | None:
        dice = self._dice[key]
        readers: dict[str, Reader[Any] | None] = {
            "name": values.name,
            "dice": None,
            "if_maxed": lambda each: _result_or(each, dice, "owner", "opponent", "reroll"),
        }
        fields = entry.fields(readers, beside=is_span)
        if dice is None:
            if isinstance(entry.value, dict) and not entry["dice"]:
                entry.fault(BookNotInBase(self._based) if self._based else BookLacksDice())
            for row in spans_of(entry).values():
                self._row(row, None)
            return None
        shared = share_out(entry, dice.results, str(dice))
        if len(shared) > limits.ROWS:
            entry.fault(BookTooMany(limits.ROWS))
        rows = (replace(self._row(row, dice), results=results) for row, results in shared)
        return Table(key, dice, tuple(rows), **fields)

    def _row(self, entry: TomlEntry, dice: Throw | None, depth: int = 0) -> Row:
        if depth > limits.NESTING:
            raise BookTooDeep(limits.NESTING)
        fields = entry.fields(
            self._fields
            | {
                "then": lambda then: self._then(then, dice, depth + 1),
                "choose": lambda choose: self._options(choose, dice, depth + 1),
            }
        )
        for key, needed in _GOES_WITH.items():
            if entry[key]:
                entry.require(needed)
        row = Row(**fields)
        if row.roll and (ignored := entry["ignoring"].read(partial(self._ignored, row.roll))):
            row = replace(row, ignoring=ignored)
        if row.id and not row.name and not depth:
            row = replace(row, id=entry["id"].read(self._standard_id) or "")
        if row.trait:
            check_stats(entry, row.trait, self._stats)
        if row.trait is Trait.BLOOD_POISONING:
            entry.require("miss")
        return row

    def _then(self, entry: TomlEntry, dice: Throw | None, depth: int) -> Row | int | str:
        if isinstance(entry.value, dict):
            return self._row(entry, dice, depth)
        return _result_or(entry, dice, "reroll")

    def _options(self, entry: TomlEntry, dice: Throw | None, depth: int) -> tuple[Row, ...]:
        def option(each: TomlEntry) -> Row:
            if isinstance(each.value, str):
                return Row(better=self._steps(each))
            return self._row(each, dice, depth)

        if not (options := entry.items(limits.MENU)):
            raise BookEmptyList
        return tuple(each.read(option) or Row() for each in options)

    def _steps(self, entry: TomlEntry) -> Steps:
        if isinstance(entry.value, str | list):
            stats = (each.read(self._stat) for each in entry.items(limits.STATS))
            return tuple(dict.fromkeys((stat, 1) for stat in stats if stat))
        if not isinstance(entry.value, dict):
            raise BookWrongShape(Shape.STEPS, entry.shown)
        keys, steps = {fold(key): key for key in self._stats}, []
        for key, each in entry.children().items():
            if fold(key) not in keys:
                entry.fault(unknown(Thing.STAT, key, self._stats))
            elif count := each.read(number(range(1, limits.STAT.stop))):
                steps.append((keys[fold(key)], count))
        return tuple(steps)

    def _ignored(self, table: str, entry: TomlEntry) -> frozenset[int]:
        if (dice := self._dice[table]) is None:
            return frozenset()
        ignored = frozenset(
            result
            for span in entry.items(limits.ROWS)
            for result in covered(span.shown, dice.results, str(dice))
        )
        if len(ignored) == len(dice.results):
            raise BookIgnoresAll(table)
        return ignored


def _result_or(entry: TomlEntry, dice: Throw | None, *words: str) -> int | str:
    if (result := values.whole(entry)) is None:
        return one_of(words)(entry)
    if dice and result not in dice.results:
        raise BookNoSuchResult(entry.shown, str(dice))
    return result


_SPAN = re.compile(r"(?P<first>[0-9]{1,4})(?:-(?P<last>[0-9]{1,4})|(?P<up>-up|\+))?")

Share = tuple[TomlEntry, tuple[int, ...]]


def covered(span: str, results: Sequence[int], dice: str) -> tuple[int, ...]:
    if not (match := _SPAN.fullmatch(compact(span))):
        raise BookWrongShape(Shape.SPAN, span[:20])
    first = _number(match["first"])
    last = results[-1] if match["up"] else _number(match["last"] or match["first"])
    if first > last:
        raise BookWrongShape(Shape.SPAN, span)
    if first not in results or last not in results:
        raise BookNoSuchResult(span, dice)
    return tuple(results[results.index(first) : results.index(last) + 1])


def share_out(section: TomlEntry, results: Sequence[int], dice: str) -> list[Share]:
    """Give each entry its results, lowest first. The GM's own take theirs from the base's."""
    holders: dict[int, TomlEntry] = {}
    sound = True
    for layer in (section.only_base(), section.without_base()):
        taken: dict[int, TomlEntry] = {}
        for key, entry in spans_of(layer).items():
            try:
                mine = covered(key, results, dice)
            except Refusal as cause:
                entry.fault(cause)
                sound = False
                continue
            if shared := [result for result in mine if result in taken]:
                entry.fault(BookOverlap(spelled(shared, results), taken[shared[0]].place[-1]))
            taken |= dict.fromkeys(mine, entry)
        holders |= taken
    # After a span that could not be read, a gap is most likely the same slip.
    if sound and (gap := [result for result in results if not holders.get(result)]):
        section.fault(BookGap(spelled(gap, results)))
    shares: dict[int, tuple[TomlEntry, list[int]]] = {}
    for result, entry in sorted(holders.items()):
        shares.setdefault(id(entry), (entry, []))[1].append(result)
    return [(entry, tuple(mine)) for entry, mine in shares.values() if entry]


def spans_of(section: TomlEntry) -> Mapping[str, TomlEntry]:
    if not isinstance(section.value, dict):
        return {}
    return {key: section[key] for key in section.value if is_span(key)}


def _number(digits: str) -> int:
    return 100 if digits == "00" else int(digits)  # As percentile dice show it.


def loop_faults(tables: Mapping[str, Table]) -> Iterator[tuple[str, Refusal]]:
    """Yields a fault for each table on which a roll would never end, with its key."""
    ends = _ending_results(tables)
    for key, table in tables.items():
        if table.rows and not ends[key]:
            yield key, BookEndless()
        if _thens_go_round(table):
            yield key, BookCircle()


def _ending_results(tables: Mapping[str, Table]) -> dict[str, set[int]]:
    """For each table, the results from which some run of dice and choices comes to an end."""
    ends: dict[str, set[int]] = {key: set() for key in tables}

    def can_end(row: Row) -> bool:
        if row.fate == "dead" or (isinstance(row.then, Row) and can_end(row.then)):
            return True
        rolls_on = row.roll in ends and row.times.lowest and ends[row.roll] <= row.ignoring
        return not rolls_on and (not row.choose or any(map(can_end, row.choose)))

    rows = [(key, row) for key, table in tables.items() for row in table.rows]
    while True:
        before, undecided = len(rows), []
        for key, row in rows:
            if can_end(row):
                ends[key].update(row.results)
            else:
                undecided.append((key, row))
        if len(rows := undecided) == before:
            return ends


def _thens_go_round(table: Table) -> bool:
    """Whether rows send a soldier on to each other in a circle, which no die would stop."""
    first = {result: row.results[0] for row in table.rows for result in row.results}
    sends_to = {
        row.results[0]: {first.get(each.then) for each in row.walk() if isinstance(each.then, int)}
        for row in table.rows
    }
    try:
        TopologicalSorter(sends_to).prepare()
    except CycleError:
        return True
    return False
