"""Reads `[tables]`: how each picks its row, and what the rows do."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import Any

from rules import limits as game
from rules import things, typed
from rules.book import arms, limits
from rules.book.dice import Amount, Lot, Scale, Throw, is_span
from rules.book.faults import (
    BookEmptyList,
    BookIgnoresAll,
    BookLacksDice,
    BookNoMatches,
    BookNoSuchResult,
    BookNotInBase,
    BookNotRolled,
    BookOnlyMatches,
    BookOutside,
    BookTooDeep,
    BookTooMany,
    BookTwoWays,
    BookWrongShape,
    Shape,
    Thing,
)
from rules.book.reading import values
from rules.book.reading.entry import Reader, TomlEntry, word
from rules.book.reading.loops import loop_faults
from rules.book.reading.spans import Share, covered, matches_of, scale_of, share_out, spans_of
from rules.book.reading.values import amount, check_stats, compact, number, one_of
from rules.book.tables import Basis, Pool, Row, Steps, Table, Trait
from rules.script import Side

_WAYS = ("dice", "by", "pool")
"""The keys that say how a table's row is picked."""
_GOES_WITH = {"then": "limit", "by": "choose", "times": "roll", "ignoring": "roll"}


class TableReader:
    """Reads all tables. It knows every stat, role and table, since a row may name any of them."""

    def __init__(
        self,
        section: TomlEntry,
        stats: Collection[str],
        roles: Iterable[str],
        ids: Iterable[str],
        known: things.Known,
    ) -> None:
        self._entries = {
            key: entry.without_base() if _ways(entry.without_base()) else entry
            for key, entry in section.named(limits.TABLES).items()
        }
        self._dice = {
            key: entry["dice"].read(values.throw_or_none) for key, entry in self._entries.items()
        }
        self._by = {key: entry["by"].read(one_of(Basis)) for key, entry in self._entries.items()}
        self._known = known
        self._role = one_of(roles, Thing.ROLE)
        self._based = tuple(section.base or ())
        self._stats = stats
        self._stat = one_of(stats, Thing.STAT)
        self._standard_id = one_of(ids, Thing.ID)
        self._any_table = one_of(self._entries, Thing.TABLE)
        self._counted_steps = values.by_stat(stats, range(1, limits.STAT.stop))
        self.after_battle = values.several(self._after_battle, limits.AFTER_BATTLE)
        self._fields: dict[str, Reader[Any] | None] = {
            "name": values.name,
            "id": values.answer,
            "limit": number(range(1, 100)),
            "miss": amount(game.MISSES),
            "xp": amount(game.EXPERIENCE),
            "spend": amount(game.EXPERIENCE),
            "pay": amount(game.COINS),
            "coins": amount(game.COINS),
            "gain": self._lots,
            "lose": self._lots,
            "trait": one_of(Trait, Thing.TRAIT),
            "worse": self._steps,
            "better": self._steps,
            "lose_gear": values.switch,
            "value": number(range(-game.COINS[-1], game.COINS.stop)),
            "role": self._role,
            "note": values.note,
            "fate": one_of(("dead", "retired", "captive")),
            "by": one_of((Side.OWNER, Side.OPPONENT)),
            "skill": one_of(("random", "pick")),
            "roll": self.rolled,
            "times": amount(limits.TIMES),
        } | dict.fromkeys(("then", "choose", "ignoring"))

    def tables(self) -> dict[str, Table]:
        found = {key: self._table(key, entry) for key, entry in self._entries.items()}
        tables = {key: table for key, table in found.items() if table}
        for key, cause in loop_faults(tables):
            self._entries[key].fault(cause)
        return tables

    def rolled(self, entry: TomlEntry) -> str:
        """Read the key of a table that has dice of its own."""
        key = self._any_table(entry)
        if _ways(self._entries[key]) - {"dice"}:
            raise BookNotRolled(key)
        return key

    def _after_battle(self, entry: TomlEntry) -> str:
        if self._by[key := self._any_table(entry)] is Basis.MATCHES:
            raise BookOnlyMatches(key)
        return key

    def _of_matches(self, entry: TomlEntry) -> str:
        key = self._any_table(entry)
        # A `by` that cannot be read has been reported, and was most likely meant to be this.
        if self._by[key] is not Basis.MATCHES and (self._by[key] or not self._entries[key]["by"]):
            raise BookNoMatches(key)
        return key

    def _table(self, key: str, entry: TomlEntry) -> Table | None:
        if len(ways := _ways(entry)) > 1:
            entry.fault(BookTwoWays())
        return self._looked_up(key, entry) if ways - {"dice"} else self._thrown(key, entry)

    def _looked_up(self, key: str, entry: TomlEntry) -> Table | None:
        readers: dict[str, Reader[Any] | None] = {
            "name": values.name,
            "pool": self._pool,
            "matches": self._of_matches,
        }
        fields = entry.fields(readers | dict.fromkeys(("dice", "by")), beside=is_span)
        if entry["matches"]:
            entry.require("pool")
        by, pool = self._by[key], fields.get("pool")
        if by is Basis.MATCHES:
            shared = matches_of(entry)
            scale = Scale(values=tuple(results[0] for _, results in shared))
        elif by or pool:
            scale = scale_of(entry, pool)
            shared = share_out(entry, scale.results, str(scale))
        else:
            scale, shared = Scale(), [(row, ()) for row in spans_of(entry).values()]
        rows = self._rows(entry, shared, scale)
        return Table(key, scale, rows, by=by, **fields) if by or pool else None

    def _pool(self, entry: TomlEntry) -> Pool:
        readers: dict[str, Reader[Any]] = {
            "die": _die,
            "each": values.several(self._role, limits.ROLES),
            "win": number(range(limits.DICE + 1)),
            "keep": number(range(1, limits.DICE + 1)),
        }
        fields = entry.fields(readers)
        return Pool(fields.pop("die", 6), **fields)

    def _rows(self, table: TomlEntry, shared: Sequence[Share], dice: Throw) -> tuple[Row, ...]:
        if len(shared) > limits.ROWS:
            table.fault(BookTooMany(limits.ROWS))
        return tuple(replace(self._row(row, dice), results=results) for row, results in shared)

    def _thrown(self, key: str, entry: TomlEntry) -> Table | None:
        dice = self._dice[key]
        readers: dict[str, Reader[Any] | None] = {
            "name": values.name,
            "if_maxed": lambda each: _result_or(each, dice, "owner", "opponent", "reroll"),
        } | dict.fromkeys((*_WAYS, "matches"))
        if entry["matches"]:
            entry.require("pool")
        fields = entry.fields(readers, beside=is_span)
        if dice is None:
            if isinstance(entry.value, dict) and not entry["dice"]:
                entry.fault(BookNotInBase(self._based) if self._based else BookLacksDice())
            for row in spans_of(entry).values():
                self._row(row, None)
            return None
        shared = share_out(entry, dice.results, str(dice))
        return Table(key, dice, self._rows(entry, shared, dice), **fields)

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
        return tuple(self._counted_steps(entry).items())

    def _lots(self, entry: TomlEntry) -> tuple[Lot, ...]:
        items = (
            item for each in entry.items(limits.LOTS) for item in typed.items(values.note(each))
        )
        lots = [Lot.parse(item, self._known) for item in items]
        if len(lots) > limits.LOTS:
            raise BookTooMany(limits.LOTS)
        for lot in lots:
            if lot.amount.highest not in limits.TIMES[1:]:
                raise BookOutside(str(lot.amount), 1, limits.TIMES[-1])
        return tuple(replace(lot, thing=arms.plain(word(lot.thing))) for lot in lots)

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


def _ways(table: TomlEntry) -> set[str]:
    return {way for way in _WAYS if table[way]}


def _die(entry: TomlEntry) -> int:
    die = Amount.parse(compact(entry.shown))
    if die is None or die != Amount(0, 1, die.sides) or die.sides == 66:
        raise BookWrongShape(Shape.DIE, entry.shown)
    return die.sides


def _result_or(entry: TomlEntry, dice: Throw | None, *words: str) -> int | str:
    if (result := values.whole(entry)) is None:
        return one_of(words)(entry)
    if dice and result not in dice.results:
        raise BookNoSuchResult(entry.shown, str(dice))
    return result
