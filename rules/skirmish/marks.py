"""A row as it came out. Facts keep these, so that no later rulebook can retell them."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from enum import StrEnum

from rules.bounds import Count, Face, Label
from rules.skirmish.soldier import Change
from rules.skirmish.wounds import Wound


class Void(StrEnum):
    """Why a row that came up did nothing."""

    IGNORED = "ignored"
    LIMIT = "limit"
    MAXED = "maxed"
    UNPAID = "unpaid"
    ENDLESS = "endless"


@dataclass(frozen=True, slots=True)
class Mark:
    """One row with its own dice, and what it did, together with the nameless rows it led to."""

    wound: Wound
    dice: tuple[Face, ...] = ()
    changes: tuple[Change, ...] = ()
    games: int = 0
    row: Count | None = field(default=None, compare=False)
    """Its number; 0 if it has none. None in format 1, where the standard's id tells."""
    rolled: bool = field(default=True, compare=False)
    """False if it was chosen, or stood in for another."""
    rolls: Count = field(default=0, compare=False)
    """The further rolls that it called for, if they have marks of their own."""
    advances: Count = 0
    void: Void | None = None
    money: Label = ""
    """What the rulebook called coins, if any changed hands."""


def coins_of(marks: Iterable[Mark]) -> int:
    return sum(mark.wound.effect.coins - mark.wound.effect.paid for mark in marks)


def advances_of(marks: Iterable[Mark]) -> int:
    return sum(mark.advances for mark in marks)
