"""Reading `[tables]`."""

from collections.abc import Collection, Iterable
from dataclasses import replace
from functools import partial
from typing import Any

from rules import limits as game
from rules.book import limits, spans
from rules.book.dice import Throw
from rules.book.faults import (
    BookEmptyList,
    BookIgnoresAll,
    BookLacksDice,
    BookNoSuchResult,
    BookNotInBase,
    BookTooDeep,
    BookTooMany,
    BookWrongShape,
    Shape,
    Thing,
)
from rules.book.reading import loops, shares, values
from rules.book.reading.built_ins import check_stats
from rules.book.reading.entry import Entry, Reader, fold, unknown
from rules.book.reading.values import amount, number, one_of
from rules.book.tables import Row, Steps, Table, Trait
from rules.script import Side

_GOES_WITH = {"then": "limit", "by": "choose", "times": "roll", "ignoring": "roll"}


class TableReader:
    """It knows every stat, role and table, since a row may name any of them."""

    def __init__(
        self, section: Entry, stats: Collection[str], roles: Iterable[str], ids: Iterable[str]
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
        for key, cause in loops.faults(tables):
            self._entries[key].fault(cause)
        return tables

    def _table(self, key: str, entry: Entry) -> Table | None:
        dice = self._dice[key]
        readers: dict[str, Reader[Any] | None] = {
            "name": values.name,
            "dice": None,
            "if_maxed": lambda each: _result_or(each, dice, "owner", "opponent", "reroll"),
        }
        fields = entry.fields(readers, beside=spans.is_span)
        if dice is None:
            if isinstance(entry.value, dict) and not entry["dice"]:
                entry.fault(BookNotInBase(self._based) if self._based else BookLacksDice())
            for row in shares.spans_of(entry).values():
                self._row(row, None)
            return None
        shared = shares.share_out(entry, dice.results, str(dice))
        if len(shared) > limits.ROWS:
            entry.fault(BookTooMany(limits.ROWS))
        rows = (replace(self._row(row, dice), results=results) for row, results in shared)
        return Table(key, dice, tuple(rows), **fields)

    def _row(self, entry: Entry, dice: Throw | None, depth: int = 0) -> Row:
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

    def _then(self, entry: Entry, dice: Throw | None, depth: int) -> Row | int | str:
        if isinstance(entry.value, dict):
            return self._row(entry, dice, depth)
        return _result_or(entry, dice, "reroll")

    def _options(self, entry: Entry, dice: Throw | None, depth: int) -> tuple[Row, ...]:
        def option(each: Entry) -> Row:
            if isinstance(each.value, str):
                return Row(better=self._steps(each))
            return self._row(each, dice, depth)

        if not (options := entry.items(limits.MENU)):
            raise BookEmptyList
        return tuple(each.read(option) or Row() for each in options)

    def _steps(self, entry: Entry) -> Steps:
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

    def _ignored(self, table: str, entry: Entry) -> frozenset[int]:
        if (dice := self._dice[table]) is None:
            return frozenset()
        ignored = frozenset(
            result
            for span in entry.items(limits.ROWS)
            for result in shares.covered(span.shown, dice.results, str(dice))
        )
        if len(ignored) == len(dice.results):
            raise BookIgnoresAll(table)
        return ignored


def _result_or(entry: Entry, dice: Throw | None, *words: str) -> int | str:
    if (result := values.whole(entry)) is None:
        return one_of(words)(entry)
    if dice and result not in dice.results:
        raise BookNoSuchResult(entry.shown, str(dice))
    return result
