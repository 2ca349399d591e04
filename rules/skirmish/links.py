"""Whom a remembered name stands for, so that it outlasts a rename and passes to no namesake."""

from dataclasses import dataclass
from typing import NamedTuple

from rules import typed
from rules.bounds import Count


@dataclass(frozen=True, slots=True)
class Link:
    """A warband of the campaign, or one of its members.

    The name beside it is what people read and what a roster file holds. A name that has no
    link yet goes by its spelling.
    """

    warband: Count
    member: Count = 0


NOBODY = Link(0)
"""The name is known to mean no warband of this campaign."""
LOOSE = 0
"""Among a warband's links, it stands for the names that have none yet."""


class Mention(NamedTuple):
    name: str
    link: Link | None = None

    def means(self, warband_id: int, name: str) -> bool:
        if self.link:
            return self.link.warband == warband_id
        return typed.key(self.name) == typed.key(name)
