"""A row as it came out. Facts keep these, so that no later rulebook can retell them."""

from collections.abc import Iterable
from dataclasses import dataclass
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
    row: Count
    """Its number; 0 if it has none."""
    dice: tuple[Face, ...] = ()
    changes: tuple[Change, ...] = ()
    games: int = 0
    rolled: bool = True
    """False if it was chosen, or stood in for another."""
    rolls: Count = 0
    """The further rolls that it called for, if they have marks of their own."""
    advances: Count = 0
    void: Void | None = None
    money: Label = ""
    """What the rulebook called coins, if any changed hands."""


def coins_of(marks: Iterable[Mark]) -> int:
    return sum(mark.wound.effect.coins - mark.wound.effect.paid for mark in marks)


def advances_of(marks: Iterable[Mark]) -> int:
    return sum(mark.advances for mark in marks)
