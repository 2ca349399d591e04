"""The rulebook: a game's names, numbers and tables, as a GM writes them in one TOML file."""

from rules.book.dice import Amount, Lot, Throw
from rules.book.reading.sections import STANDARD, read
from rules.book.rulebook import (
    Band,
    BuiltIn,
    Money,
    MoraleRule,
    Rating,
    RoleRule,
    RoutRule,
    Rulebook,
    SalvageRule,
    StatRule,
    Ware,
)
from rules.book.tables import Row, Table, Trait

__all__ = [
    "STANDARD",
    "Amount",
    "Band",
    "BuiltIn",
    "Lot",
    "Money",
    "MoraleRule",
    "Rating",
    "RoleRule",
    "RoutRule",
    "Row",
    "Rulebook",
    "SalvageRule",
    "StatRule",
    "Table",
    "Throw",
    "Trait",
    "Ware",
    "read",
]
