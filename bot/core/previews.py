"""A preview does what it showed, or is shown again.

One function serves both the command and its confirm button. Inside the transaction that would
make the change, it works out a `Preview` and calls `require_confirmed`. The button carries the
preview's digest, so the change goes through only if it still has the same effects.
"""

from dataclasses import dataclass
from hashlib import blake2s
from typing import Generic, TypeVar

from pydantic_core import to_json

T_co = TypeVar("T_co", covariant=True)


class Unconfirmed(Exception):
    """Rolls the transaction back. The command suppresses it, and returns the preview."""


@dataclass(frozen=True, slots=True)
class Preview(Generic[T_co]):
    content: T_co
    """What its card is drawn from."""
    digest: str
    confirmed: str | None
    """The digest on the button that was pressed, or None for the command itself."""
    draft: int = 0
    """Holds the file or text that the button needs, if there is one."""

    @property
    def stale(self) -> bool:
        return self.confirmed not in (None, self.digest)

    def require_confirmed(self) -> None:
        if self.confirmed != self.digest:
            raise Unconfirmed


def digest(*effects: object) -> str:
    """Returns twelve characters that change whenever the effects do.

    Give it what the change would do or overwrite, and no more, so that unrelated play leaves a
    preview valid. Sort a set first: its order differs from one process to the next.
    """
    return blake2s(to_json(effects), digest_size=6).hexdigest()
