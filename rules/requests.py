"""What one player can ask of another, or of a GM. It waits in a warband as a `Decision`.

`rules.play.requests` says what an answer does, and the message `request-<kind>` words it.
"""

from dataclasses import dataclass
from typing import Literal

from rules.bounds import Count, Id, Snowflake
from rules.facts import Who


@dataclass(frozen=True, slots=True)
class UndoRequest:
    entries: tuple[Id, ...]
    share: Count = 0
    """The one warband that it is taken back for, if not for all."""
    agreed: tuple[Snowflake, ...] = ()
    """In a game of several sides, the players who have said yes so far."""
    kind: Literal["undo"] = "undo"


@dataclass(frozen=True, slots=True)
class TakedownClaim:
    """A point for a soldier of a warband that had no part in the battle."""

    victim: Who
    kind: Literal["takedown"] = "takedown"


Request = UndoRequest | TakedownClaim
