"""What one player can ask of another, or of a GM. It waits in a warband as a `Decision`.

`rules.play.state` says what an answer does, and the message `request-<kind>` words it.
"""

from dataclasses import dataclass, field
from typing import Annotated, Literal

from rules import limits
from rules.bounds import AtMost, Coins, Count, Face, Huge, Id, Label, Modifier, Name, Snowflake
from rules.facts import Who
from rules.report import Report
from rules.teams import Lineup
from rules.troops.talent import Talent


@dataclass(frozen=True, slots=True)
class UndoRequest:
    entry: Id
    entries: tuple[Id, ...]
    """All that would be undone: the entry, its choices, and whatever depends on it."""
    share: Count = 0
    """The one warband that it is taken back for, if not for all."""
    rolled: bool = False
    agreed: tuple[Id, ...] = ()
    """The warbands whose owners have said yes so far."""
    member: Count = 0
    """With `share`, the one soldier whose fall is taken out of a report."""
    kind: Literal["undo"] = "undo"


@dataclass(frozen=True, slots=True)
class TakedownClaim:
    """A point for a soldier of a warband that had no part in the battle."""

    victim: Who
    kind: Literal["takedown"] = "takedown"


@dataclass(frozen=True, slots=True)
class Proposal:
    """A request that needs a yes from every side, and goes from one to the next."""

    by: Who
    agreed: tuple[Snowflake, ...] = field(default=(), kw_only=True)
    first: bool = field(default=False, kw_only=True)
    """A yes also accepts the player who asks, for the rest of the campaign."""
    dice: tuple[Face, ...] = field(default=(), kw_only=True)
    """The table dice that came with it."""


@dataclass(frozen=True, slots=True)
class Challenge(Proposal):
    teams: Lineup
    by_post: bool = False
    stake: Label = ""
    kind: Literal["battle"] = "battle"


@dataclass(frozen=True, slots=True)
class JoinRequest(Proposal):
    battle: Id
    host: Who
    allied: bool
    kind: Literal["join"] = "join"


@dataclass(frozen=True, slots=True)
class ReportRequest(Proposal):
    report: Report
    adds_to: Huge = 0
    """The id of a game's record, if the report only adds lines to that game."""
    kind: Literal["report"] = "report"


@dataclass(frozen=True, slots=True)
class RallyRequest:
    """A stranger's rally as he typed it. It is rolled once the troop's owner has accepted him."""

    hero: Label | None = None
    talent: Talent | None = None
    attributes: str | None = None
    skill: int | None = None
    modifier: Modifier = 0
    result: str | None = None
    dice: tuple[Face, ...] = ()
    kind: Literal["rally"] = "rally"


@dataclass(frozen=True, slots=True)
class CancelRequest(Proposal):
    battle: Id
    kind: Literal["cancel"] = "cancel"


@dataclass(frozen=True, slots=True)
class EndRequest(Proposal):
    """To end a battle by post that no rout has decided."""

    battle: Id
    winner: Who | None = None
    draw: bool = False
    scenario: Label = ""
    kind: Literal["end"] = "end"


@dataclass(frozen=True, slots=True)
class Dispute:
    game: Id
    """The entry that ended the game."""
    teams: Lineup
    winners: tuple[Who, ...]
    kind: Literal["dispute"] = "dispute"


AnyProposal = Challenge | JoinRequest | ReportRequest | CancelRequest | EndRequest


@dataclass(frozen=True, slots=True)
class Gift:
    """An offer of coins, gear or a captive. It is stored in the warband that gives it."""

    to: Who
    coins: Coins = 0
    gear: Annotated[tuple[Name, ...], AtMost(limits.STASH)] = ()
    captive: Who | None = None
    money: Label = ""
    """The rulebook's name for coins."""
    kind: Literal["gift"] = "gift"


@dataclass(frozen=True, slots=True)
class Succession:
    """The question of who succeeds a lost leader. The answer is a candidate's id."""

    predecessor: Who
    role: Label
    candidates: tuple[Who, ...]
    kind: Literal["succession"] = "succession"


@dataclass(frozen=True, slots=True)
class Upkeep:
    """The question whether to pay a soldier or to dismiss him."""

    coins: Coins
    money: Label = ""
    kind: Literal["upkeep"] = "upkeep"


Request = (
    Gift | Succession | Upkeep | AnyProposal | Dispute | UndoRequest | TakedownClaim | RallyRequest
)
