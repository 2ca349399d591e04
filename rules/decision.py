"""Players, and the choices that the game waits for them to make."""

from dataclasses import dataclass
from datetime import datetime
from enum import StrEnum

from rules.bounds import Coins, Count, Face, Id, Label, RunningCount, Snowflake
from rules.requests import Request
from rules.script import Question, Step
from rules.skirmish.injuries import Blow

CONFIRM, CANCEL = "confirm", "cancel"
MISFIT = "misfit"
"""The question put to a GM when stored steps no longer fit their procedure."""


class DecisionKind(StrEnum):
    INJURY = "injury"
    TORTURE = "torture"
    ROUT = "rout"
    RANSOM = "ransom"
    ADVANCE = "advance"
    REQUEST = "request"
    INTERROGATION = "interrogation"
    """A torture under way, whose injury has come to a choice."""
    TABLE = "table"
    TURN = "turn"
    """A side's turn in a battle by post, its deployment, or its pick of who begins."""


ROLLS = (DecisionKind.INJURY, DecisionKind.ADVANCE, DecisionKind.INTERROGATION, DecisionKind.TABLE)
"""The kinds of decision that run a rulebook's rows."""

VERSIONS = dict.fromkeys(DecisionKind, 1)
"""Each procedure's version. Raise it when stored steps would replay to a different result."""


@dataclass(frozen=True, slots=True)
class Player:
    id: Snowflake
    name: Label


@dataclass(frozen=True, slots=True)
class Place:
    """A channel, or a thread and the channel that it belongs to."""

    channel: Snowflake
    parent: Snowflake | None = None

    @property
    def home(self) -> int:
        return self.parent or self.channel


@dataclass(frozen=True, slots=True)
class Decision:
    """A procedure that waits for a choice, with all that is needed to replay it."""

    id: str
    """`entry.count`. Each question gets a new one, so that an old button cannot answer it."""
    matter: DecisionKind
    soldier: Count
    """The member that it is about, or 0 for the whole warband."""
    opponent: Id | None
    asker: Player
    place: Place
    origin: Id
    """The journal entry that threw its first die: undo goes back that far."""
    asked_at: datetime
    due_at: datetime
    question: Question | None = None
    """None while an advance waits for its soldier."""
    steps: tuple[Step, ...] = ()
    version: Id = 1
    battle: Id | None = None
    blow: Blow = Blow()
    coins: Coins = 0
    experience: RunningCount = 0
    """The XP from a battle that ended while this injury was open."""
    torture_open: bool = False
    """True if that battle ended so recently that a captor could still torture him."""
    request: Request | None = None
    revision: Count = 0
    """The revision of the rulebook that it began under, and will finish under."""
    table: Label = ""
    further: RunningCount = 0
    """Advances that wait behind this one."""
    advance_dice: tuple[Face, ...] = ()
    """Table dice for an advance. They outlast a choice, and an open injury keeps them."""
    group: Label = ""
    """The group whose advance it is. `soldier` rolls for them all."""
    measure: Count = 0
    """For a table after a battle, the number that picks its row, or the dice in its pool."""
    earners: tuple[Id, ...] | None = None
    """The survivors of that battle, who get the table's XP."""

    @property
    def possible(self) -> bool:
        return self.asked_at <= self.due_at

    @property
    def is_offer(self) -> bool:
        """Whether whoever made it may withdraw it, without waiting for the deadline."""
        asks_consent = self.question is not None and self.question.default == CANCEL
        return asks_consent and self.matter in (DecisionKind.RANSOM, DecisionKind.REQUEST)

    @property
    def remind_at(self) -> datetime:
        return self.asked_at + (self.due_at - self.asked_at) / 2


def entry_of(decision_id: str) -> int:
    """Return the number of the journal entry that asked the question."""
    return int(decision_id.partition(".")[0])


ERASED = Player(0, "\N{EMPTY SET}")
"""Stands in for a player whose data was erased. Cards put its name into words."""
