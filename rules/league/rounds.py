"""A round's pairings. Warbands are given by id."""

from dataclasses import dataclass
from typing import Annotated

from rules import limits
from rules.bounds import AtMost, Id
from rules.documents import Document


@dataclass(frozen=True, slots=True)
class Pairing:
    first: Id
    second: Id

    @property
    def possible(self) -> bool:
        return self.first != self.second

    @property
    def warbands(self) -> tuple[int, int]:
        return self.first, self.second


class Round(Document):
    """One round, whose id is the entry that paired it.

    It lasts until the next or the season's end.
    """

    pairings: Annotated[tuple[Pairing, ...], AtMost(limits.WARBANDS)] = ()
    bye: Id | None = None
    absent: Annotated[tuple[Id, ...], AtMost(limits.WARBANDS)] = ()
    """The warbands that are left out of this and later rounds, until a GM adds them again."""

    @property
    def seated(self) -> list[int]:
        paired = [warband for pairing in self.pairings for warband in pairing.warbands]
        return [*paired, self.bye] if self.bye else paired

    @property
    def possible(self) -> bool:
        return len(self.seated) == len(set(self.seated))

    def pairing_of(self, warband_id: int) -> Pairing | None:
        return next((each for each in self.pairings if warband_id in each.warbands), None)


class Absentees(Document):
    """The warbands that are left out of a season's first round, which is not paired yet.

    Its id is the entry that made it, and the season's latest holds.
    """

    warbands: Annotated[tuple[Id, ...], AtMost(limits.WARBANDS)] = ()
