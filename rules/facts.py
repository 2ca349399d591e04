"""What happened. Cards, the log, histories and the chronicle are all drawn from facts."""

from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import dataclass_transform

from rules.bounds import Count, Label


@dataclass(frozen=True, slots=True)
class Who:
    """A warband (member 0), or one of its soldiers or troops, under the name it had then."""

    warband: Count
    member: Count
    name: Label

    def is_same(self, other: "Who") -> bool:
        """Whether both are the same warband or member, under whichever name."""
        return (self.warband, self.member) == (other.warband, other.member)


NOBODY = Who(0, 0, "")
"""The subject of a quick roll, and of what befalls the campaign as a whole."""


FACTS: dict[str, type["Fact"]] = {}
"""Every kind of fact, by the name that journals store. A subclass registers itself."""


@dataclass_transform(frozen_default=True, field_specifiers=(field,))
class _FrozenFact:
    def __init_subclass__(cls) -> None:
        dataclass(cls, frozen=True)


class Fact(_FrozenFact):
    """The base of all facts, which are frozen dataclasses.

    Journals store their class names and fields, so neither may be renamed.
    """

    who: Who

    def __init_subclass__(cls) -> None:
        super().__init_subclass__()
        FACTS[cls.__name__] = cls

    def involved(self) -> Iterator[Who]:
        return (who for who in vars(self).values() if isinstance(who, Who) and who.warband)
