"""What a row could still do for a soldier: which options are offered, and what is maxed out."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from rules import things
from rules.book import Row, Rulebook, Table
from rules.skirmish.skills import swapped
from rules.skirmish.soldier import MOST_SKILLS, Soldier
from rules.skirmish.weapons import Weapon


@dataclass(frozen=True, slots=True)
class PlacedRow:
    """A row, and where it stands in the rulebook."""

    row: Row
    table: Table
    place: str

    @classmethod
    def at(cls, table: Table, result: int) -> "PlacedRow":
        row = table[result]
        return cls(row, table, f"{table.key} {row.results[0]}")

    @property
    def key(self) -> str:
        """The name by which wounds and limits refer to it."""
        return self.row.name or self.row.id or self.place

    @property
    def options(self) -> list["PlacedRow"]:
        return [self._inner(row, place) for place, row in enumerate(self.row.choose, 1)]

    @property
    def then(self) -> "PlacedRow | None":
        """The row that runs in its place once it is at its limit. None means a new roll."""
        then = self.row.then
        if isinstance(then, Row):
            return self._inner(then, 0)
        return PlacedRow.at(self.table, then) if isinstance(then, int) else None

    def _inner(self, row: Row, place: int) -> "PlacedRow":
        return PlacedRow(row, self.table, f"{self.place}.{place}")


@dataclass(frozen=True, slots=True)
class Company:
    """What a roll needs to know of the soldier's warband."""

    stash: tuple[str, ...] = ()
    """What rows may take beside his gear. It is empty unless he stands in for the warband."""
    full: frozenset[str] = frozenset()
    """The roles that it has no room for."""
    mates: Mapping[str, str] = field(default_factory=dict)
    """If he rolls for his group, the name of each who could take a new role, by his id."""


ALONE = Company()


@dataclass(slots=True)
class Prospects:
    """Tells whether rows would change one soldier, without running them."""

    book: Rulebook
    soldier: Soldier
    coins: int
    things: tuple[str, ...] = ()
    """What he has that a row could take."""
    full: frozenset[str] = frozenset()
    _tried: set[str] = field(default_factory=set)
    """Places that gave nothing, or are being looked into. Tables may lead round in circles."""

    def is_used_up(self, placed: PlacedRow) -> bool:
        if not placed.row.limit:
            return False
        wounds = sum(wound.injury == placed.key for wound in self.soldier.wounds)
        return wounds + self.soldier.had.count(placed.key) >= placed.row.limit

    def offers(self, option: PlacedRow) -> bool:
        """Whether to offer an option. One that is meant to do nothing, or only to cost, is."""
        row = option.row
        idle = not (_is_unconditional(row) or row.steps or row.role)
        if idle and not (row.choose or row.skill or row.roll):
            return self.affords(row) and not self.is_used_up(option)
        return self.gives(option)

    def affords(self, row: Row) -> bool:
        """Whether he may be able to pay. A price that is rolled for is found out by rolling."""
        too_dear = not row.pay.count and row.pay.plus > self.coins
        return not too_dear and row.spend.lowest <= self.soldier.xp

    def has_goods_for(self, option: Row) -> bool:
        """Whether he has the least that an option takes away."""
        due = [lot.thing for lot in option.lose for _ in range(lot.amount.lowest)]
        return things.has_all(self.things, due)

    def takes(self, role: str) -> bool:
        """Whether a row would give him this role: it is new to him, and there is room in it."""
        return role not in ("", self.soldier.role, *self.full)

    def gives(self, placed: PlacedRow) -> bool:
        """Whether it would change him, by itself or by any row that it leads to."""
        ahead = [placed]
        while ahead:
            placed = ahead.pop()
            row = placed.row
            if self.is_used_up(placed):
                if placed.place not in self._tried and (then := placed.then):
                    self._tried.add(placed.place)
                    ahead.append(then)
            elif self.affords(row):
                if self._changes(row):
                    self._tried.clear()
                    return True
                if placed.place not in self._tried:
                    self._tried.add(placed.place)
                    ahead += self._further(placed)
        return False

    def rows_that_give(self, table: Table, ignoring: frozenset[int]) -> list[PlacedRow]:
        return [placed for placed in rows_of(table, ignoring) if self.gives(placed)]

    def skill_lists(self) -> dict[str, tuple[str, ...]]:
        """Returns his role's lists that hold a skill that he lacks, after the arquebus swap."""
        soldier = self.soldier
        arquebusier = Weapon.ARQUEBUS in self.book.arms(soldier.gear)
        own = self.book.role(soldier.role).skills
        keys = self.book.skills if own is None else own
        lists = {key: swapped(self.book.skills[key], arquebusier) for key in keys}
        return {key: each for key, each in lists.items() if not all(map(soldier.knows, each))}

    def can_learn(self) -> bool:
        has_room = len(self.soldier.skills) < MOST_SKILLS
        return has_room and (not self.book.skills or bool(self.skill_lists()))

    def _changes(self, row: Row) -> bool:
        return (
            _is_unconditional(row)
            or self.takes(row.role)
            or any(self._moves(key, n) for key, n in row.steps)
            or (row.skill is not None and self.can_learn())
        )

    def _moves(self, key: str, steps: int) -> bool:
        stat = self.book.stats_of(self.soldier.role)[key]
        value = self.soldier.profile.of(stat)
        return stat.improved(value, steps) != value

    def _further(self, placed: PlacedRow) -> list[PlacedRow]:
        row = placed.row
        rolled = rows_of(self.book.tables[row.roll], row.ignoring) if row.roll else []
        return [*placed.options, *rolled]


def rows_of(table: Table, ignoring: frozenset[int] = frozenset()) -> list[PlacedRow]:
    rows = (row for row in table.rows if not ignoring.issuperset(row.results))
    return [PlacedRow.at(table, row.results[0]) for row in rows]


def _is_unconditional(row: Row) -> bool:
    amounts = row.miss or row.xp or row.coins or row.value or row.gain
    return bool(amounts or row.trait or row.lose_gear or row.note or row.fate)
