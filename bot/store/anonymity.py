"""Stored JSON with one member taken out of it. He is found by his id, never by a name.

It works below the dataclasses, because an undo's patch is only a part of one.
"""

from collections.abc import Iterator, Mapping
from dataclasses import asdict, dataclass, field
from typing import Any

from bot.right_of_way import give_way
from rules import typed
from rules.erased import ERASED

_PEOPLE = {"owner", "asker", "player"}

Owners = tuple[int | None, int | None]
"""The ids of a warband's owner before an entry and after it. None where that is not known."""


def names_of(member: int, value: Any) -> Iterator[str]:
    """Every name that stands beside the member's id in this value."""
    if isinstance(value, list):
        for item in value:
            yield from names_of(member, item)
    elif isinstance(value, dict):
        if _is(member, value) and "name" in value:
            yield value["name"]
        yield from names_of(member, list(value.values()))


def belongs_to(member: int, document: Any) -> bool:
    """Whether it is a document of his own, such as a hero's sheet, and so is deleted whole."""
    return isinstance(document, dict) and any(_is(member, document.get(key)) for key in _PEOPLE)


def commands(member: int, value: Any) -> bool:
    """Whether he is among the commanders of a warband, or of a patch to one."""
    band = value.get("warband", value) if isinstance(value, dict) else {}
    return any(names_of(member, band.get("commanders")))


@dataclass(frozen=True, slots=True)
class Eraser:
    """Replaces every `{"id", "name"}` of the member, and each copy that a record made of it."""

    member: int
    rallies: Mapping[int, Any] = field(default_factory=dict)
    """The author of each entry with a rally. Up to format 2, a remembered hero had no player."""
    owners: Mapping[tuple[int, int], Owners] = field(default_factory=dict)
    """By entry and warband. Up to format 2, a fact had only an owner's name."""

    def entry(self, stored: Any) -> Any:
        facts = [
            {kind: self._fact(kind, fields, stored["entry"]) for kind, fields in fact.items()}
            for fact in stored["facts"]
        ]
        return self.value(stored | {"facts": facts})

    def patch(self, stored: Any, *, commanded: bool) -> Any:
        """Leaving a list of commanders moves the others, so patches by position no longer fit."""
        if commanded and isinstance(stored.get("commanders"), dict):
            stored = {key: part for key, part in stored.items() if key != "commanders"}
        return self.value(stored)

    def value(self, value: Any, key: str = "") -> Any:
        match value:
            case dict() if _is(self.member, value):
                return asdict(ERASED)
            case dict() if key in _PEOPLE and value.keys() == {"name"}:
                return {}  # An old patch back to an earlier nickname, with no word of whose.
            case dict():
                give_way()
                return {name: self.value(part, name) for name, part in self._hero(value).items()}
            case list():
                return [self.value(each, key) for each in value if not self._leaves(key, each)]
            case int() if value == self.member:
                return ERASED.id
        return value

    def _fact(self, kind: str, fields: Any, entry: Any) -> Any:
        """Erases the names that a fact keeps as plain text."""
        author = entry["player"]
        match kind, fields:
            case "Decided", _ if _is(self.member, author):
                return fields | {"player": ERASED.name}
            case "Rallied" | "HeroLeft" | "HeroRemoved", _ if not fields.get("player"):
                return fields | {"hero": self._unless_copied(fields["hero"], author)}
            case "WarbandRaised", _:
                _, owner = self._owners(fields, entry, [None, fields.get("player")])
                return fields | {"owner": self._owner(fields["owner"], owner, author)}
            case "Corrected", {"detail": "owner", "before": [before], "after": [after]}:
                old, new = self._owners(fields, entry, fields.get("owners") or [None, None])
                return fields | {
                    "before": [self._owner(before, old, author)],
                    "after": [self._owner(after, new, author)],
                }
        return fields

    def _owners(self, fact: Any, entry: Any, stated: list[Any]) -> Owners:
        old, new = stated
        if new:
            return old and old["id"], new["id"]
        return self.owners.get((entry["number"], fact["who"]["warband"]), (None, None))

    def _owner(self, name: str, owner: int | None, author: Any) -> str:
        if owner is None:
            return self._unless_copied(name, author)
        return ERASED.name if owner == self.member else name

    def _hero(self, record: dict[str, Any]) -> dict[str, Any]:
        """Erases the name of a hero who was given none, and so took his player's."""
        match record:
            case {"hero": str(name), "player": dict(player)}:
                return record | {"hero": self._unless_copied(name, player)}
            case {"name": str(name), "entry": int(entry)}:
                known = record.get("player") or self.rallies.get(entry)
                return record | {"name": self._unless_copied(name, known)}
        return record

    def _unless_copied(self, text: str, player: Any) -> str:
        """`player` is the record's own. If that is the member, a copy of his name goes too."""
        if _is(self.member, player) and typed.key(text) == typed.key(player.get("name", "")):
            return ERASED.name
        return text

    def _leaves(self, key: str, item: Any) -> bool:
        """In these lists a stand-in would speak for every warband that has lost its owner."""
        if key in ("accepted", "withdrawn") and isinstance(item, list):
            return self.member in item
        return key in ("agreed", "commanders") and (item == self.member or _is(self.member, item))


def _is(member: int, value: Any) -> bool:
    return isinstance(value, dict) and value.get("id") == member and value.keys() <= {"id", "name"}
