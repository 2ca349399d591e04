"""One warband's side of a battle that is under way."""

from dataclasses import dataclass, replace
from datetime import datetime
from typing import Annotated

from rules import limits
from rules.board import Grid, Piece
from rules.bounds import AtMost, Count, Huge, Id, Label, RunningCount
from rules.decision import Place, Player
from rules.skirmish.captivity import Information
from rules.skirmish.injuries import Blow
from rules.teams import Teams, teams_of
from rules.troops.troop import Troop

_SHARED = (
    "id",
    "sides",
    "alliances",
    "place",
    "declared",
    "stake",
    "grid",
    "by_post",
    "first",
    "turns",
)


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
    stake: Label = ""
    """The holding that it is fought for."""
    rating: Huge | None = None
    """The warband's when it took the field, if the rulebook had tables for after a battle."""
    grid: Grid | None = None
    pieces: tuple[Piece, ...] = ()
    """In the order of their ids."""
    tactics: bool = False
    """Its tactician helps with the roll for who starts."""
    by_post: bool = False
    first: Id | None = None
    """By post, a warband of the team that begins, once that is settled."""
    placing: bool = False
    """By post, it has yet to put its men on the map."""
    turns: Count = 0
    """By post, how many of its turns are over."""
    last_played: Count = 0
    """The journal entry in which it last ended a turn itself."""

    @property
    def turn(self) -> int:
        """The number of the turn that it is playing, or plays next."""
        return self.turns + 1

    @property
    def has_played(self) -> bool:
        """Whether it has ended a turn, fought or been wounded."""
        return bool(self.turns) or any(each.wounds or each.fought_in for each in self.pieces)

    def piece(self, member_id: int) -> Piece:
        return next((each for each in self.pieces if each.id == member_id), Piece(member_id))

    def with_piece(self, piece: Piece) -> "Battle":
        pieces = {each.id: each for each in (*self.pieces, piece)}
        kept = (pieces[n] for n in sorted(pieces) if pieces[n] != Piece(n))
        return replace(self, pieces=tuple(kept))

    def in_place_of(self, other: "Battle") -> "Battle":
        """Return this warband's own state in the other battle, on its map and in its turn."""
        wounded = tuple(Piece(each.id, each.wounds) for each in self.pieces if each.wounds)
        return replace(self, pieces=wounded, **{name: getattr(other, name) for name in _SHARED})

    @property
    def teams(self) -> Teams:
        return teams_of(self.sides, self.alliances)

    def team_of(self, warband_id: int) -> tuple[int, ...]:
        return teams_of([warband_id], self.alliances)[0]

    def enemies_of(self, warband_id: int) -> tuple[int, ...]:
        team = self.team_of(warband_id)
        return tuple(side for side in self.sides if side not in team)
