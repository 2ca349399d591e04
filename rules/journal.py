"""One change to a campaign, as it is kept for good."""

from dataclasses import dataclass
from datetime import datetime

from rules.decision import Player
from rules.facts import Fact, Who
from rules.script import Die


@dataclass(frozen=True, slots=True)
class Entry:
    number: int
    """0 for a quick roll, which belongs to no journal."""
    at: datetime
    player: Player
    facts: tuple[Fact, ...]
    dice: tuple[Die, ...] = ()
    dropped: tuple[int, ...] = ()
    """Table dice that nothing asked for."""
    as_gm: bool = False
    origin: int = 0
    """The first entry of the procedure that this one belongs to, which may be itself."""
    settles: str | None = None
    """The single-use button or decision that this entry used up."""
    undone_by: int | None = None

    def involved(self) -> set[Who]:
        return {who for fact in self.facts for who in fact.involved()}


class Undone(Fact):
    entries: tuple[int, ...]
    dice: tuple[int, ...]


class SettingChanged(Fact):
    setting: str
    value: str


class CampaignFounded(Fact):
    name: str
    channel: int
