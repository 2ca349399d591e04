"""The base of every refusal, and the few that many rules share."""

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


def within(what: str, value: int, bounds: range) -> int:
    """Return the value, or raise `OutOfRange`."""
    if value not in bounds:
        raise OutOfRange(what, value, bounds[0], bounds[-1])
    return value
