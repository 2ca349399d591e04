"""Whom a remembered name stands for, so that it outlasts a rename and passes to no namesake."""

from dataclasses import dataclass

from rules.bounds import Count


@dataclass(frozen=True, slots=True)
class Link:
    """A warband of the campaign, or one of its members.

    The name beside it is what people read and what a roster file holds. So a link takes no part
    in comparisons, and a name that has none yet goes by its spelling.
    """

    warband: Count
    member: Count = 0


NOBODY = Link(0)
"""The name is known to mean no warband of this campaign."""
