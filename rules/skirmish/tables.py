"""A plain roll on any table of a rulebook, such as loot or a scenario."""

from dataclasses import dataclass

from rules.book import Rulebook, Table
from rules.bounds import Face, Label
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


def occasion_of(table: Table, book: Rulebook) -> Occasion:
    """Returns what the roles use this table for, which holds however it comes to be rolled."""
    if any(role.injury == table.key for role in book.roles.values()):
        return Occasion.INJURY
    advances = any(role.advance == table.key for role in book.roles.values())
    return Occasion.ADVANCE if advances else Occasion.OTHER


def run(chain: Chain, table: Table) -> tuple[Soldier, Draw]:
    dice = table.dice.faces(chain.script, "table")
    chain.run(table, table.dice.result(dice))
    soldier, salvage = injuries.salvage(chain.script, chain.soldier, book=chain.book)
    return soldier, Draw(table.key, table.name, dice, chain.marks, soldier.fate, salvage)
