"""What happened. Cards, the log, histories and the chronicle are all drawn from facts."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import dataclass_transform


@dataclass(frozen=True, slots=True)
class Who:
    """A warband (member 0), or one of its soldiers or troops, under the name it had then."""

    warband: int
    member: int
    name: str


NOBODY = Who(0, 0, "")
"""The subject of a quick roll, and of what befalls the campaign as a whole."""


@dataclass_transform(frozen_default=True)
class _Frozen:
    def __init_subclass__(cls) -> None:
        dataclass(cls, frozen=True)


class Fact(_Frozen):
    """Subclasses are frozen dataclasses. Journals store their names and fields: keep both."""

    who: Who

    def involved(self) -> Iterator[Who]:
        return (who for who in vars(self).values() if isinstance(who, Who) and who.warband)
