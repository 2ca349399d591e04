"""One warband's side of a battle, and what is remembered of it afterwards."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum
from typing import Annotated

from rules.bounds import AtMost, Count, Id, Label
from rules.decision import Place, Player
from rules.skirmish.captivity import Information
from rules.skirmish.injuries import Blow
from rules.troops.troop import Troop


@dataclass(frozen=True, slots=True)
class Casualty:
    """A fallen soldier, before his injury is rolled."""

    soldier: Id
    blow: Blow
    opponent: Id | None
    asker: Player


@dataclass(frozen=True, slots=True)
class Battle:
    """Soldiers are given by id."""

    id: Id
    """The journal entry that opened it."""
    sides: Annotated[tuple[Id, ...], AtMost(2)]
    place: Place
    began: datetime
    declared: bool
    """False if it opened by itself."""
    fielded: tuple[Id, ...] = ()
    recovering: tuple[Id, ...] = ()
    captive: tuple[Id, ...] = ()
    fallen: tuple[Id, ...] = ()
    deserted: tuple[Id, ...] = ()
    takedowns: tuple[Id, ...] = ()
    broken_shields: tuple[Id, ...] = ()
    postponed: tuple[Casualty, ...] = ()
    rout_tests: Count = 0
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
    opponent: Id | None = None
    opponent_name: Label = ""
