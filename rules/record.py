"""The record of a finished game. The campaign keeps these, and all tables follow from them."""

from collections.abc import Collection, Set
from dataclasses import dataclass, replace
from datetime import datetime
from enum import StrEnum
from itertools import chain
from typing import Annotated

from rules import limits
from rules.bounds import AtMost, Coins, Count, Huge, Id, Label
from rules.documents import Document
from rules.facts import Who
from rules.teams import Lineup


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

    @classmethod
    def by_rout(cls, ending: Ending) -> "GameResult":
        return {Ending.ROUTED: cls.LOST, Ending.ENEMY_ROUTED: cls.WON}.get(ending, cls.UNKNOWN)


@dataclass(frozen=True, slots=True)
class OwedTable:
    """A table that a warband is to roll on after a battle."""

    table: Label
    measure: Count
    survivors: tuple[Id, ...]


@dataclass(frozen=True, slots=True)
class Participant:
    """How a game went for one warband."""

    id: Id
    """The warband's id."""
    ending: Ending
    named: GameResult | None = None
    """The result, where the ending does not tell it."""
    played: bool = True
    """False for a forfeit, on either side."""
    winnings: Coins = 0
    contenders: tuple[Id, ...] = ()
    """The soldiers to whom a win is worth experience."""
    merited: tuple[Id, ...] = ()
    """The soldiers whom a report has given extra experience, so that no second one does."""
    owed: tuple[OwedTable, ...] = ()
    """The tables that wait for the game's result."""

    @property
    def result(self) -> GameResult:
        return self.named or GameResult.by_rout(self.ending)

    def with_result(self, result: GameResult) -> "Participant":
        return replace(self, named=None if result is GameResult.by_rout(self.ending) else result)


class GameRecord(Document):
    """A finished game. Its id comes from `record_id`, and rises with time."""

    ended: datetime
    teams: Lineup
    participants: Annotated[tuple[Participant, ...], AtMost(limits.SIDES)]
    began: Count = 0
    """The journal entry that began it, or 0 for a game of format 1."""
    scenario: Label = ""
    revision: Huge = 0
    """The rulebook that says what a win is worth, however late the result is named."""
    added: tuple[Id, ...] = ()
    """The later entries that have added lines to it."""
    stake: Label = ""
    """The holding that it was played for."""
    defender: Count = 0
    """The warband that had it before, if any did."""

    @property
    def possible(self) -> bool:
        """Whether its teams and participants agree. `rules.bounds` checks this."""
        sides = [who.warband for who in self.warbands]
        return all(self.teams) and 0 < len(self.results) == len(set(sides) & self.results.keys())

    @property
    def entry(self) -> int:
        """The journal entry that ended it, or 0 for a game of format 1."""
        return self.id >> 30

    @property
    def warbands(self) -> tuple[Who, ...]:
        return tuple(chain(*self.teams))

    @property
    def results(self) -> dict[int, GameResult]:
        return {each.id: each.result for each in self.participants}

    @property
    def has_result(self) -> bool:
        return GameResult.UNKNOWN not in self.results.values()

    @property
    def winners(self) -> tuple[Who, ...]:
        results = self.results
        return tuple(who for who in self.warbands if results.get(who.warband) is GameResult.WON)

    @property
    def drawn(self) -> bool:
        return GameResult.DRAWN in self.results.values()

    @property
    def forfeit(self) -> bool:
        return not any(each.played for each in self.participants)

    @property
    def by_rout(self) -> bool:
        """Whether the winners put all their enemies to flight."""
        return any(p.ending is Ending.ENEMY_ROUTED and not p.named for p in self.participants)

    def participant(self, warband_id: int) -> Participant:
        return next(each for each in self.participants if each.id == warband_id)

    def with_participant(self, new: Participant) -> "GameRecord":
        participants = tuple(new if each.id == new.id else each for each in self.participants)
        return replace(self, participants=participants)

    def enemies_of(self, warband_id: int) -> list[Who]:
        others = (team for team in self.teams if all(who.warband != warband_id for who in team))
        return list(chain(*others))

    def seen_by(self, warband_id: int) -> "PastGame":
        own, enemy = self.participant(warband_id), next(iter(self.enemies_of(warband_id)), None)
        opponent, name = (enemy.warband, enemy.name) if enemy else (None, "")
        told = own.named, self.scenario, own.played, own.winnings
        return PastGame(self.ended, own.ending, opponent, name, *told)


def record_id(entry: int, first_warband: int) -> int:
    """Return a game's id. It holds a warband's too, since one entry can end several battles."""
    return entry << 30 | first_warband


@dataclass(frozen=True, slots=True)
class PastGame:
    """One warband's view of a game, as its file carries it to another campaign."""

    ended: datetime
    ending: Ending
    opponent: Id | None = None
    opponent_name: Label = ""
    named: GameResult | None = None
    scenario: Label = ""
    played: bool = True
    winnings: Coins = 0

    @property
    def result(self) -> GameResult:
        return self.named or GameResult.by_rout(self.ending)
