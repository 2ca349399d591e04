"""One warband's side of a battle, and what is remembered of it afterwards."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from rules.captivity import Information
from rules.decision import Place, Player
from rules.injuries import Blow
from rules.troop import Troop


@dataclass(frozen=True, slots=True)
class Casualty:
    """A fallen soldier, before his injury is rolled."""

    soldier: int
    blow: Blow
    opponent: int | None
    asker: Player


@dataclass(frozen=True, slots=True)
class Battle:
    """Soldiers are given by id."""

    id: int
    """The journal entry that opened it."""
    sides: tuple[int, ...]
    place: Place
    began: datetime
    declared: bool
    """False if it opened by itself."""
    fielded: tuple[int, ...] = ()
    recovering: tuple[int, ...] = ()
    captive: tuple[int, ...] = ()
    fallen: tuple[int, ...] = ()
    deserted: tuple[int, ...] = ()
    takedowns: tuple[int, ...] = ()
    broken_shields: tuple[int, ...] = ()
    postponed: tuple[Casualty, ...] = ()
    rout_tests: int = 0
    """How many have fallen due so far, taken or not."""
    routed: bool = False
    body: Troop | None = None
    """The soldiers' morale as one body, once they have tested or been rallied."""
    information: tuple[Information, ...] = ()
    """What the enemy is using in this battle. Cancelling it gives that back."""


class Ending(StrEnum):
    FOUGHT = "fought"
    ROUTED = "routed"
    ENEMY_ROUTED = "enemy_routed"


@dataclass(frozen=True, slots=True)
class Game:
    """A line in the warband's record."""

    ended: datetime
    ending: Ending
    opponent: int | None = None
    opponent_name: str = ""
