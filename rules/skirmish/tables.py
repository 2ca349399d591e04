"""A plain roll on any table of a rulebook, such as loot or a scenario."""

from dataclasses import dataclass, replace

from rules import limits
from rules.book import Rulebook, Table
from rules.book.tables import Basis, Match
from rules.bounds import Count, Face, Label
from rules.errors import Refusal
from rules.skirmish import injuries
from rules.skirmish.injuries import Salvage
from rules.skirmish.results import Occasion, RowResult
from rules.skirmish.rows import Chain
from rules.skirmish.soldier import Fate, Soldier


@dataclass(frozen=True, slots=True)
class Draw:
    table: Label
    name: Label
    """The GM's name for the table, if he gave it one."""
    dice: tuple[Face, ...]
    marks: tuple[RowResult, ...]
    fate: Fate
    salvage: Salvage | None = None
    by: Basis | None = None
    total: Count | None = None
    """The number that picked the row, if it was looked up or a pool's sum."""


class OnlyAfterBattle(Refusal):
    table: str


def check_rolled(table: Table) -> Table:
    if not table.is_rolled:
        raise OnlyAfterBattle(table.name or table.key)
    return table


def occasion_of(table: Table, book: Rulebook) -> Occasion:
    """Returns what the roles use this table for, which holds however it comes to be rolled."""
    if any(role.injury == table.key for role in book.roles.values()):
        return Occasion.INJURY
    advances = any(role.advance == table.key for role in book.roles.values())
    return Occasion.ADVANCE if advances else Occasion.OTHER


def run(chain: Chain, table: Table, measure: int = 0) -> tuple[Soldier, Draw]:
    """Runs a table. `measure` picks the row of one with `by`, or is the size of its pool."""
    total, match = measure, None
    if pool := table.pool:
        count = min(measure, limits.ROLL)
        dice = tuple(chain.script.roll("table", pool.sides) for _ in range(count))
        kept = sorted(dice, reverse=True)[: pool.keep]
        total, match = sum(kept), max((Match(kept.count(n), n) for n in kept), default=None)
    else:
        dice = table.dice.faces(chain.script, "table")
    results = table.dice.results
    chain.run(table, table.dice.result(dice) if table.is_rolled else min(total, results[-1]))
    if match and table.matches and match.result in chain.book.tables[table.matches].dice.results:
        chain.run(chain.book.tables[table.matches], match.result)
    soldier, salvage = injuries.salvage(chain.script, chain.soldier, book=chain.book)
    draw = Draw(table.key, table.name, dice, chain.marks, soldier.fate, salvage)
    return soldier, draw if table.is_rolled else replace(draw, by=table.by, total=total)
