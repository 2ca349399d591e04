"""The base of every refusal, and the few that many rules share."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform(eq_default=False)
class Refusal(Exception):
    """Something that cannot be done as asked. Nothing has changed.

    A subclass names one cause and declares, like a dataclass, the fields that explain it.
    """

    def __init_subclass__(cls) -> None:
        dataclass(cls, eq=False)

    def __str__(self) -> str:
        return repr(self)


class OutOfRange(Refusal):
    """A number is out of range. `what` is the option or column as the player typed it."""

    what: str
    value: int
    lowest: int
    highest: int


class NotANumber(Refusal):
    what: str
    typed: str


class BadLine(Refusal):
    """A line of a form or a file is refused. `more` has the bad lines after it."""

    line: int
    cause: Refusal
    more: tuple["BadLine", ...] = ()


class LineFaults:
    """Gathers the bad lines of a form, so that all can be mended at once."""

    def __init__(self) -> None:
        self._causes: dict[int, Refusal] = {}

    def __bool__(self) -> bool:
        return bool(self._causes)

    @contextmanager
    def on(self, line: int) -> Iterator[None]:
        try:
            yield
        except Refusal as refusal:
            self._causes.setdefault(line, refusal)

    def check(self) -> None:
        if self._causes:
            first, *more = (BadLine(*fault) for fault in sorted(self._causes.items()))
            raise BadLine(first.line, first.cause, tuple(more))


@contextmanager
def blaming(line: int) -> Iterator[None]:
    """Turn a refusal in the enclosed code into one that names this line."""
    try:
        yield
    except Refusal as refusal:
        raise BadLine(line, refusal) from refusal


def within(what: str, value: int, bounds: range) -> int:
    """Return the value, or raise `OutOfRange`."""
    if value not in bounds:
        raise OutOfRange(what, value, bounds[0], bounds[-1])
    return value
