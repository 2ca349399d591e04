"""One warband's side of a battle, and what is remembered of it afterwards."""

from collections.abc import Collection, Set
from dataclasses import dataclass, field, replace
from datetime import datetime
from enum import StrEnum
from typing import Annotated

from rules import limits
from rules.bounds import AtMost, Coins, Count, Huge, Id, Label
from rules.decision import Place, Player
from rules.skirmish.captivity import Information
from rules.skirmish.injuries import Blow
from rules.teams import Lineup, Teams, teams_of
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
    rout_tests: Count = 0
    """How many have fallen due so far, taken or not."""
    routed: bool = False
    body: Troop | None = None
    """The soldiers' morale as one body, once they have tested or been rallied."""
    information: tuple[Information, ...] = ()
    """What the enemy is using in this battle. Cancelling it gives that back."""
    alliances: tuple[tuple[Id, ...], ...] = ()
    """The teams of more than one warband."""
    revision: Huge = 0
    """The rulebook by which `rout_tests` was counted."""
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


class Ending(StrEnum):
    FOUGHT = "fought"
    ROUTED = "routed"
    ENEMY_ROUTED = "enemy_routed"

    @classmethod
    def of(cls, side: int, enemies: Collection[int], routed: Set[int]) -> "Ending":
        if side in routed:
            return cls.ROUTED
        return cls.ENEMY_ROUTED if enemies and routed >= set(enemies) else cls.FOUGHT


class GameResult(StrEnum):
    WON = "won"
    DRAWN = "drawn"
    LOST = "lost"
    UNKNOWN = "unknown"
    """Nobody has said, which is not a draw."""


_BY_ROUT = {Ending.ROUTED: GameResult.LOST, Ending.ENEMY_ROUTED: GameResult.WON}


@dataclass(frozen=True, slots=True)
class Toll:
    """A soldier who fell, or the men that a troop lost."""

    member: Id
    men: Count = 1


@dataclass(frozen=True, slots=True)
class Encounter:
    """What never changes about a game once it is over."""

    began: Id
    """This and `ended` are journal entries."""
    ended: Id
    teams: Lineup
    tolls: tuple[Toll, ...] = ()
    contenders: tuple[Id, ...] = ()
    """The soldiers to whom a win is worth experience."""
    revision: Huge = 0
    """The rulebook that says what a win is worth, however late the result is named."""


@dataclass(frozen=True, slots=True)
class Game:
    """A line in the warband's record. `rules.league.games` puts the sides' lines together."""

    ended: datetime
    ending: Ending
    opponent: Id | None = None
    opponent_name: Label = ""
    named: GameResult | None = None
    """The result, where the ending does not tell it."""
    scenario: Label = ""
    played: bool = True
    """False for a forfeit, on either side."""
    winnings: Coins = 0
    encounter: Encounter | None = field(default=None, compare=False)
    """None if the game is from before format 2, or came in a warband's file."""

    @property
    def result(self) -> GameResult:
        return self.named or _BY_ROUT.get(self.ending, GameResult.UNKNOWN)

    def with_result(self, result: GameResult) -> "Game":
        plain = replace(self, named=None)
        return plain if plain.result is result else replace(self, named=result)
