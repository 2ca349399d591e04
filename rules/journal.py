"""One change to a campaign, as it is kept for good."""

from dataclasses import dataclass
from datetime import datetime

from rules.bounds import Count, Face, Huge, Id, Snowflake
from rules.campaign import Ask, Campaign
from rules.decision import Player
from rules.facts import Fact, Who
from rules.script import Die
from rules.settings import Settings


@dataclass(frozen=True, slots=True)
class Entry:
    number: Id
    """0 for a quick roll, which belongs to no journal."""
    at: datetime
    player: Player
    facts: tuple[Fact, ...]
    dice: tuple[Die, ...] = ()
    dropped: tuple[Huge, ...] = ()
    """Table dice that nothing asked for."""
    as_gm: bool = False
    origin: Count = 0
    """The first entry of the procedure that this one belongs to, which may be itself."""
    settles: str | None = None
    """The single-use button or decision that this entry used up."""
    undone_by: Id | None = None
    veiled: tuple[Who, ...] = ()
    """The warbands and members that it is about and that were hidden then."""
    secret: bool = False
    """True if it was rolled in private."""

    @property
    def undo(self) -> "Undone | None":
        """What it took back, if it is an undo."""
        return next((fact for fact in self.facts if isinstance(fact, Undone)), None)

    @property
    def can_be_undone(self) -> bool:
        """Whether it stands, and is about neither an undo request nor the whole campaign."""
        apart = (Unseen, UndoRequested, AcceptanceWithdrawn, SettingsChanged, CampaignPlaced)
        is_apart = any(isinstance(fact, apart) for fact in self.facts)
        return not (self.undone_by or is_apart or (self.undo and not self.undo.since))

    def involved(self) -> set[Who]:
        return {who for fact in self.facts for who in fact.involved()}


@dataclass(frozen=True, slots=True)
class Outcome:
    """What a command has entered, the campaign after it, and the questions that it raised."""

    campaign: Campaign
    entry: Entry
    asks: tuple[Ask, ...] = ()
    told: tuple[Player, ...] = ()
    """The other players whom it concerns."""
    reverses: bool = False
    """True for a correction that takes away what dice had done."""
    gm: int | None = None
    """The id of the member who is to hear of those questions that any GM may answer."""
    retold: tuple[Entry, ...] = ()
    """The earlier entries that it takes back, asks to take back, or brings back."""
    following: tuple[Entry, ...] = ()
    """The further entries of the same command: a turn's lines, and standing orders' answers."""
    posted: "Outcome | None" = None
    """What everybody is told of it, if this one is for a reader who sees more."""

    @property
    def entries(self) -> tuple[Entry, ...]:
        return self.entry, *self.following

    @property
    def facts(self) -> tuple[Fact, ...]:
        return tuple(fact for entry in self.entries for fact in entry.facts)

    @property
    def dice(self) -> tuple[Die, ...]:
        return tuple(die for entry in self.entries for die in entry.dice)


@dataclass(frozen=True, slots=True)
class Excerpt:
    """One page of a journal, newest first."""

    entries: tuple[Entry, ...]
    page: int
    pages: int


class Unseen(Fact):
    """What stands for an entry's facts, if its reader may see none of them."""


class Undone(Fact):
    entries: tuple[Id, ...]
    dice: tuple[Face, ...]
    one_fall: bool = False
    """True if only one fall was undone, and the rest of its report or battle's end stands."""
    since: Count = 0
    """The first entry whose differences it set aside. 0 up to format 2, which did not keep them."""


class AcceptanceWithdrawn(Fact):
    player: Player
    other: Player


class UndoRequested(Fact):
    player: Player
    entries: tuple[Id, ...]


class SettingsChanged(Fact):
    before: Settings
    after: Settings


class CampaignPlaced(Fact):
    """A campaign was founded in a channel, or moved to it."""

    name: str
    channel: Snowflake
    new: bool


class CampaignHidden(Fact):
    """The server's campaign, which this channel played until it got one of its own."""

    name: str
    warbands: Count
