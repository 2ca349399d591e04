"""One warband's side of a battle that is under way."""

from dataclasses import dataclass
from datetime import datetime
from typing import Annotated

from rules import limits
from rules.bounds import AtMost, Huge, Id, RunningCount
from rules.decision import Place, Player
from rules.skirmish.captivity import Information
from rules.skirmish.injuries import Blow
from rules.teams import Teams, teams_of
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
    """One warband's state in a battle. Soldiers are given by id."""

    id: Id
    """The journal entry that opened it."""
    sides: Annotated[tuple[Id, ...], AtMost(limits.SIDES)]
    """Every warband in the battle, this one too."""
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
    rout_tests_taken: RunningCount = 0
    rout_tests_waived: Huge = 0
    """The tests for earlier losses that a rulebook adopted in mid-battle does not ask for."""
    routed: bool = False
    body: Troop | None = None
    """The soldiers' morale as one body, once they have tested or been rallied."""
    information: tuple[Information, ...] = ()
    """What the enemy is using in this battle. Cancelling it gives that back."""
    alliances: tuple[tuple[Id, ...], ...] = ()
    """The teams of more than one warband."""
    revision: Huge = 0
    """The rulebook by which `rout_tests_waived` was counted."""
    day: Id = 1
    round: Id = 1

    @property
    def teams(self) -> Teams:
        return teams_of(self.sides, self.alliances)

    def team_of(self, warband_id: int) -> tuple[int, ...]:
        return teams_of([warband_id], self.alliances)[0]

    def enemies_of(self, warband_id: int) -> tuple[int, ...]:
        team = self.team_of(warband_id)
        return tuple(side for side in self.sides if side not in team)
