"""Checks on a command's options that several cogs share. Discord enforces none of them."""

from rules import limits
from rules.errors import Refusal, within


class NeedsWho(Refusal):
    option: str


class NotWithWho(Refusal):
    option: str


class OptionsClash(Refusal):
    first: str
    second: str


def given(**options: object) -> list[str]:
    """Returns the names of the options that the player has set."""
    return [name for name, value in options.items() if value is not None and value is not False]


def forbid_without_who(**options: object) -> None:
    """Refuses these options, which need `who`. Call it when `who` is missing."""
    if names := given(**options):
        raise NeedsWho(names[0])


def forbid_with_who(**options: object) -> None:
    """Refuses these options, which are for quick rolls. Call it when `who` is given."""
    if names := given(**options):
        raise NotWithWho(names[0])


def forbid_with(first: str, **options: object) -> None:
    """Refuses these options, which do not go with the option called `first`."""
    if names := given(**options):
        raise OptionsClash(first, names[0])


def modifier(value: int | None) -> int:
    """Returns the option `modifier` if it is within its limits, and 0 if it is not given."""
    return within("modifier", value or 0, limits.MODIFIER)
