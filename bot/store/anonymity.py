"""Stored JSON with one member taken out of it.

It works below the dataclasses, because an undo's patch is only a part of one.
"""

from collections.abc import Iterator
from dataclasses import asdict, dataclass, replace
from typing import Any

from bot.right_of_way import give_way
from rules import typed
from rules.erased import ERASED

_PEOPLE = {"owner", "asker", "player"}
_NAMED_IN_PLAIN = {"owner", "player", "hero"}
"""A rallying hero who was given no name goes by his player's."""


def names_of(member: int, value: Any) -> Iterator[str]:
    """Every name that the member has gone by in this value."""
    if isinstance(value, list):
        for item in value:
            yield from names_of(member, item)
    elif isinstance(value, dict):
        if _is(member, value) and "name" in value:
            yield value["name"]
        yield from names_of(member, list(value.values()))


def belongs_to(member: int, document: Any) -> bool:
    """Such a document, a hero's sheet for one, goes whole."""
    return isinstance(document, dict) and any(_is(member, document.get(key)) for key in _PEOPLE)


def commands(member: int, value: Any) -> bool:
    """Whether he is among the commanders of a warband, or of a patch to one."""
    band = value.get("warband", value) if isinstance(value, dict) else {}
    return any(names_of(member, band.get("commanders")))


@dataclass(frozen=True, slots=True)
class Eraser:
    member: int
    names: frozenset[str]
    """As `typed.key` gives them."""

    def entry(self, stored: Any) -> Any:
        author = stored["entry"]["player"]
        if author["id"] == self.member:
            return self.value(stored)
        # Another member of the same name keeps his.
        return replace(self, names=self.names - {typed.key(author["name"])}).value(stored)

    def patch(self, stored: Any, *, commanded: bool) -> Any:
        """Leaving a list of commanders moves the others, so patches by position no longer fit."""
        if commanded and isinstance(stored.get("commanders"), dict):
            stored = {key: part for key, part in stored.items() if key != "commanders"}
        return self.value(stored)

    def value(self, value: Any, key: str = "", *, hero: bool = False) -> Any:
        match value:
            case dict() if _is(self.member, value):
                return asdict(ERASED)
            case dict() if key in _PEOPLE and value.keys() == {"name"}:
                return {}  # A patch back to somebody's earlier nickname, with no word of whose.
            case dict():
                give_way()
                owners = ("before", "after") if value.get("detail") == "owner" else ()
                return {
                    name: self.value(
                        part, "owner" if name in owners else name, hero=hero or name == "heroes"
                    )
                    for name, part in value.items()
                }
            case list():
                kept = (each for each in value if not self._leaves(key, each))
                return [self.value(each, key, hero=hero) for each in kept]
            case str() if key in _NAMED_IN_PLAIN or (hero and key == "name"):
                return ERASED.name if typed.key(value) in self.names else value
            case int() if value == self.member:
                return ERASED.id
        return value

    def _leaves(self, key: str, item: Any) -> bool:
        """In these lists a stand-in would speak for every warband that has lost its owner."""
        return key in ("agreed", "commanders") and (item == self.member or _is(self.member, item))


def _is(member: int, value: Any) -> bool:
    return isinstance(value, dict) and value.get("id") == member and value.keys() <= {"id", "name"}
