"""Checks on a command's options that several services share. Discord enforces none of them."""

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
    return [name for name, value in options.items() if value is not None and value is not False]


def forbid_without_who(**options: object) -> None:
    if names := given(**options):
        raise NeedsWho(names[0])


def forbid_with_who(**options: object) -> None:
    if names := given(**options):
        raise NotWithWho(names[0])


def forbid_with(first: str, **options: object) -> None:
    if names := given(**options):
        raise OptionsClash(first, names[0])


def modifier(value: int | None) -> int:
    return within("modifier", value or 0, limits.MODIFIER)
