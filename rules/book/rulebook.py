"""A rulebook as a value. docs/rulebook.md says what each key means.

A `name` is the GM's own label. Where it is empty, the key or the id stands for it.
"""

from collections.abc import Iterable, Mapping
from dataclasses import dataclass, field
from enum import StrEnum
from functools import cached_property
from typing import Literal

from rules import things, typed
from rules.book import arms
from rules.book.dice import NOTHING, Amount, Throw
from rules.book.tables import Row, Table


class BuiltIn(StrEnum):
    """The rules that stay code, and that `uses` switches on."""

    SWORD = "sword"
    MACE = "mace"
    OVERKILL = "overkill"
    WEAPONS = "weapons"
    FIGHT = "fight"
    ESCAPE = "escape"
    TORTURE = "torture"
    RALLY = "rally"


@dataclass(frozen=True, slots=True)
class StatRule:
    key: str
    name: str = ""
    unit: str = ""
    start: int = 0
    min: int = 0
    max: int = 99
    lower_is_better: bool = False
    at_zero: Literal["dead", "retired"] | None = None

    @property
    def bounds(self) -> range:
        return range(self.min, self.max + 1)

    def improved(self, value: int, steps: int) -> int:
        """Return the value so many steps better, or worse if negative, but not past a bound."""
        moved = value + (-steps if self.lower_is_better else steps)
        return max(min(self.min, value), min(moved, max(self.max, value)))


@dataclass(frozen=True, slots=True)
class RoleRule:
    key: str
    name: str = ""
    injury: str = ""
    """The key of a table, or nothing. So is `advance`."""
    advance: str = ""
    xp_steps: int | tuple[int, ...] = ()
    """Every so many XP, or at these totals."""
    xp_survive: int = 0
    xp_takedown: int = 0
    xp_win: int = 0
    price: int = 0
    upkeep: int = 0
    rating: int = 0
    leads: bool = False
    torturable: bool = False
    note: str = ""
    faction: str = ""
    limit: int = 0
    """How many one warband may have. 0 is no limit."""
    xp: int = 0
    gear: tuple[str, ...] = ()
    stats: Mapping[str, StatRule] = field(default_factory=dict)
    """Every stat with the role's own start and bounds, or none if it has the rulebook's."""
    skills: tuple[str, ...] | None = None
    """The lists that are open to it. None is all of them."""
    advances: Literal["alone", "together"] = "alone"

    @property
    def advances_on_request(self) -> bool:
        return bool(self.advance) and not self.xp_steps

    def advances_at(self, xp: int) -> int:
        """How many steps lie at or below this much experience."""
        if isinstance(self.xp_steps, int):
            return xp // self.xp_steps
        return sum(step <= xp for step in self.xp_steps)


@dataclass(frozen=True, slots=True)
class SalvageRule:
    """The d6 needed to recover gear. With None it is lost, and no die is rolled."""

    dead: int | None = None
    retired: int | None = None


@dataclass(frozen=True, slots=True)
class RoutRule:
    at_percent: int = 50
    again: Literal["each_loss", "on_request"] = "each_loss"
    dice: Throw = field(default=Throw(2, 6))
    test: Literal["plus_stat", "under_stat", "plus_losses"] = "plus_stat"
    stat: str = ""
    needs: int = 0
    note: str = ""


@dataclass(frozen=True, slots=True)
class Money:
    name: str = ""
    start: Amount = NOTHING
    income: Amount = NOTHING
    income_win: Amount = NOTHING
    sell_percent: int = 100
    per_xp: int = 0
    """What a newcomer to a group costs for each point that he takes over."""
    unpaid: Literal["waive", "ask"] = "waive"


@dataclass(frozen=True, slots=True)
class Ware:
    """An entry of `[prices]`."""

    price: Amount | None = None
    rare: int = 0
    """What a buyer must roll. 0 is common."""
    sells: int | None = None


_UNLISTED = Ware()


@dataclass(frozen=True, slots=True)
class Rating:
    per_xp: int = 0
    add_value: bool = False


@dataclass(frozen=True, slots=True)
class Band:
    """What a morale test comes to when it fails by `lowest` to `highest`."""

    lowest: int
    highest: int | None
    """None is `up`."""
    name: str = ""
    id: str = ""
    lose_actions: int = 0
    desert_percent: int = 0
    retest_easier: int = 0
    """0 is no retest."""
    note: str = ""


@dataclass(frozen=True, slots=True)
class MoraleRule:
    dice: Throw
    kinds: Mapping[str, int | None]
    """None never tests."""
    qualities: Mapping[str, int]
    events: Mapping[str, int]
    below_percent: Mapping[str, int]
    bands: tuple[Band, ...]
    """Mildest first. They cover every margin from 1 up."""

    @property
    def default_kind(self) -> str:
        return next(iter(self.kinds))

    @property
    def default_quality(self) -> str:
        return next(iter(self.qualities))

    def band(self, margin: int) -> Band | None:
        """Return the band for a test that failed by this much, or None if it was passed."""
        return next((band for band in reversed(self.bands) if band.lowest <= margin), None)


@dataclass(frozen=True, eq=False, repr=False)
class Rulebook:
    """Hashed and compared by identity, which makes it a cheap key for a cache.

    Every mapping is in the order of the file, and has its keys as the GM typed them.
    """

    name: str
    uses: frozenset[BuiltIn]
    stats: Mapping[str, StatRule]
    roles: Mapping[str, RoleRule]
    """Never empty."""
    tables: Mapping[str, Table]
    skills: Mapping[str, tuple[str, ...]]
    counts_as: Mapping[str, str]
    salvage: SalvageRule
    rout: RoutRule | None
    money: Money
    prices: Mapping[str, Ware]
    holdings: Mapping[str, Amount]
    """Each with its income."""
    after_battle: tuple[str, ...]
    rating: Rating
    morale: MoraleRule | None
    text: str
    """The file that it was read from, with any slips of the pen mended."""
    base: str = ""

    def __repr__(self) -> str:
        return f"<Rulebook {self.name!r}>"

    @cached_property
    def default_role(self) -> RoleRule:
        return next(iter(self.roles.values()))

    @cached_property
    def injuries(self) -> tuple[Row, ...]:
        """Every row that an injury roll can lead to."""
        tables = self.tables_from(*(role.injury for role in self.roles.values() if role.injury))
        return tuple(row for table in tables for row in table.walk())

    def tables_from(self, *first: str) -> list[Table]:
        """Return these tables, and every table that their rows lead to."""
        keys = list(dict.fromkeys(first))
        for key in keys:  # It grows as it is walked.
            further = (row.roll for row in self.tables[key].walk() if row.roll)
            keys += dict.fromkeys(each for each in further if each not in keys)
        return [self.tables[key] for key in keys]

    @cached_property
    def rows(self) -> Mapping[str, Row]:
        """By what a wound remembers each: its name, else its id, else its table and number."""
        placed = {
            f"{key} {row.results[0]}": row
            for key, table in self.tables.items()
            for row in table.rows
        }
        others = (inner for row in placed.values() for inner in row.walk())
        named = {row.name or row.id: row for row in reversed((*self.injuries, *others))}
        return placed | {key: row for key, row in named.items() if key}

    @cached_property
    def has_costs(self) -> bool:
        """Whether any row costs coins or XP."""
        return any(row.pay or row.spend for table in self.tables.values() for row in table.walk())

    @cached_property
    def limited_promotions(self) -> tuple[str, ...]:
        """The roles that a row gives and that have a limit."""
        given = {row.role for table in self.tables.values() for row in table.walk()}
        return tuple(key for key, role in self.roles.items() if role.limit and key in given)

    def role(self, key: str) -> RoleRule:
        """Return the role with this key, or the first role if the rulebook lacks it."""
        return self.roles.get(key) or self.default_role

    def stats_of(self, role: str) -> Mapping[str, StatRule]:
        """Return the stats with the starts and bounds that they have for this role."""
        return self.role(role).stats or self.stats

    def ware(self, gear: str) -> Ware:
        return self._wares.get(typed.key(arms.plain(gear)), _UNLISTED)

    def price(self, gear: str) -> Amount | None:
        return self.ware(gear).price

    def proceeds(self, gear: str) -> int | None:
        """What a thing sells for. A rolled price counts at its lowest, or it would mint coins."""
        ware = self.ware(gear)
        if ware.sells is not None or ware.price is None:
            return ware.sells
        return ware.price.lowest * self.money.sell_percent // 100

    def holding(self, name: str) -> str | None:
        """Return the holding of this name as the rulebook spells it, if there is one."""
        return self._holdings.get(typed.key(name))

    @cached_property
    def has_economy(self) -> bool:
        """Whether a battle leaves its players business to see to, beyond injuries and advances."""
        trades = any(ware.rare or ware.sells is not None for ware in self.prices.values())
        return bool(self.after_battle or self.holdings) or trades or self.money.unpaid == "ask"

    @cached_property
    def things(self) -> dict[str, str]:
        """The name of every thing that it mentions, by its `typed.key`."""
        carried = (thing for role in self.roles.values() for thing in role.gear)
        rows = (row for table in self.tables.values() for row in table.walk())
        found = (lot.thing for row in rows for lot in (*row.gain, *row.lose))
        return things.index((*found, *carried, *self.counts_as, *self.prices, *self.holdings))

    def weapon(self, gear: str) -> str:
        """The standard weapon whose rules this gear has, or else the gear as it is."""
        return next(iter(self.arms([gear])), gear)

    def arms(self, gear: Iterable[str]) -> list[str]:
        """Every standard weapon, shield and horse that these things count as, in their order."""
        return [
            key
            for item in gear
            for key in self._weapons.get(typed.key(item)) or arms.recognised(item)
        ]

    @cached_property
    def _wares(self) -> dict[str, Ware]:
        return {typed.key(arms.plain(gear)): ware for gear, ware in self.prices.items()}

    @cached_property
    def _holdings(self) -> dict[str, str]:
        return things.index(self.holdings)

    @cached_property
    def _weapons(self) -> dict[str, tuple[str]]:
        return {typed.key(gear): (weapon,) for gear, weapon in self.counts_as.items()}
