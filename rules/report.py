"""What a battle report says: a game that was played at a real table, line by line."""

from collections.abc import Iterator
from dataclasses import dataclass
from enum import StrEnum
from itertools import chain
from typing import TYPE_CHECKING

from rules.book import Amount
from rules.bounds import Label, Name
from rules.facts import Who
from rules.skirmish.injuries import Blow
from rules.skirmish.rout import Flight
from rules.teams import Lineup, Teams, teams_of

if TYPE_CHECKING:
    from rules.campaign import Campaign
    from rules.warband import Warband


@dataclass(frozen=True, slots=True)
class Item:
    """One line of a report, with its number and whom it is about."""

    line: int
    who: Who


@dataclass(frozen=True, slots=True)
class Absence(Item):
    pass


@dataclass(frozen=True, slots=True)
class FallLine(Item):
    by: Who | None
    blow: Blow
    dice: tuple[int, ...]
    injury: Label = ""
    """The name or id of the row that `blow` gives."""


@dataclass(frozen=True, slots=True)
class Losses(Item):
    count: int


@dataclass(frozen=True, slots=True)
class Rout(Item):
    flight: Flight


class Claimed(StrEnum):
    WON = "won"
    DRAW = "draw"
    FORFEIT = "forfeit"


@dataclass(frozen=True, slots=True)
class Claim(Item):
    """What the report says of the result."""

    claimed: Claimed


@dataclass(frozen=True, slots=True)
class Spoils(Item):
    coins: int = 0
    """Negative if they were paid or lost."""
    gear: tuple[Name, ...] = ()
    times: Amount | None = None
    """Dice for how many times this is gained or paid: `2d6 gold` is one coin, 2d6 times."""


@dataclass(frozen=True, slots=True)
class Merit(Item):
    """Experience beyond what the battle brings by itself, and the table's dice for an advance."""

    points: int = 0
    dice: tuple[int, ...] = ()
    times: Amount | None = None
    """Dice for how many times he gains the points."""


@dataclass(frozen=True, slots=True)
class SideState:
    """A warband's count of games and its open battle. A report is outdated once these change."""

    warband: Who
    games: int
    battle: int | None

    @classmethod
    def of(cls, campaign: "Campaign", band: "Warband") -> "SideState":
        return cls(band.who(), len(campaign.career(band)), band.battle.id if band.battle else None)


@dataclass(frozen=True, slots=True)
class Report:
    sides: tuple[SideState, ...]
    absences: tuple[Absence, ...] = ()
    falls: tuple[FallLine, ...] = ()
    losses: tuple[Losses, ...] = ()
    routs: tuple[Rout, ...] = ()
    claims: tuple[Claim, ...] = ()
    spoils: tuple[Spoils, ...] = ()
    merits: tuple[Merit, ...] = ()
    scenario: Label = ""
    alliances: Teams = ()
    stake: Label = ""

    @property
    def warbands(self) -> tuple[int, ...]:
        return tuple(side.warband.warband for side in self.sides)

    @property
    def teams(self) -> Teams:
        return teams_of(self.warbands, self.alliances)

    @property
    def lineup(self) -> Lineup:
        names = {side.warband.warband: side.warband for side in self.sides}
        return tuple(tuple(names[side] for side in team) for team in self.teams)

    @property
    def is_blank(self) -> bool:
        return self == Report(self.sides, alliances=self.alliances)

    def named(self) -> Iterator[Who]:
        """Yield the soldiers and troops that the lines name, attackers too."""
        items = chain(self.absences, self.falls, self.losses, self.merits)
        yield from (item.who for item in items)
        yield from (fall.by for fall in self.falls if fall.by)
