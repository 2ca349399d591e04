"""A rulebook's keys where the standard game has names for them."""

from enum import StrEnum
from functools import cache


def known(key: str, *kinds: type[StrEnum]) -> str:
    """The standard's own member for one of its keys, which cards translate; else the GM's word."""
    return _members(kinds).get(key, key)


def keep_known(value: object, field: str, *kinds: type[StrEnum]) -> None:
    """For `__post_init__`: stored data comes back with plain strings where members were."""
    key = getattr(value, field)
    if type(key) is str:
        object.__setattr__(value, field, known(key, *kinds))


@cache
def _members(kinds: tuple[type[StrEnum], ...]) -> dict[str, str]:
    return {member.value: member for kind in kinds for member in kind}
