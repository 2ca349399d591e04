"""Finding what is stored about a member, and erasing it. He is found by his id, never by a name.

It works on the JSON below the dataclasses, because an undo's patch is only a part of one.
"""

import zlib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import asdict, dataclass, field
from functools import cache
from math import inf
from typing import Any, Self

from pydantic_core import from_json, to_json
from sqlalchemy import Row, Table, Update, bindparam, delete, or_, select, update

from bot.store import patches
from bot.store.journal import EARLIER_ENTRY
from bot.store.schema import difference, document, draft, entry, warband
from bot.store.transactions import Transaction, Write
from rules import typed
from rules.decision import ERASED, Player
from rules.documents import WARBAND

_PACKED_FILE = b'"H4sI'
"""How gzip begins in base64. A backup that waits for its confirmation may name anybody."""

Parsed = list[tuple[Row[*tuple[Any, ...]], Any]]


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
                return {name: self.value(part, name) for name, part in self._own(value).items()}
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

    def _own(self, record: dict[str, Any]) -> dict[str, Any]:
        """Erases his own words: a story, and his name on a hero who was given none."""
        match record:
            case {"story": str(), "player": player} if _is(self.member, player):
                return record | {"story": ""}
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


@dataclass(frozen=True, slots=True)
class PersonalData:
    """One campaign's rows that may concern the member, each with its JSON."""

    player: Player
    campaign_id: int
    names: frozenset[str]
    """Those that stand beside his id. They are shown to him, and not searched for."""
    eraser: Eraser
    warbands: Parsed
    documents: Parsed
    entries: Parsed
    differences: Parsed

    @classmethod
    async def find(cls, connection: Transaction, campaign_id: int, player: Player) -> Self:
        async def rows(table: Table, column: str, *containing: str) -> Parsed:
            query = select(table).where(table.c.campaign_id == campaign_id)
            if containing:
                found = (table.c[column].contains(text, autoescape=True) for text in containing)
                query = query.where(or_(*found))
            return list(_parsed((await connection.execute(query)).all(), column))

        bands, documents = await rows(warband, "document"), await rows(document, "body")
        differences = await rows(difference, "patch")
        # Up to format 2, a fact could name an owner without his id.
        entries = await rows(entry, "document", str(player.id), '"owner"')
        everything = [value for _, value in (*bands, *documents, *differences, *entries)]
        names = frozenset(names_of(player.id, everything))
        eraser = Eraser(player.id, _rallies(entries), _owners(bands, differences))
        return cls(player, campaign_id, names, eraser, bands, documents, entries, differences)

    @property
    def owned(self) -> list[str]:
        return [v["warband"]["name"] for row, v in self.warbands if row.owner_id == self.player.id]

    @property
    def commanded(self) -> list[str]:
        member = self.player.id
        return [v["warband"]["name"] for _, v in self.warbands if commands(member, v)]

    @property
    def own_documents(self) -> int:
        return sum(belongs_to(self.player.id, value) for _, value in self.documents)

    @property
    def naming_entries(self) -> int:
        return sum(self.eraser.entry(value) != value for _, value in self.entries)

    async def erase(self, connection: Transaction) -> None:
        connection.defer(*self._erasures())
        connection.written |= {warband, document}  # So that no cache keeps them as they were.

    def _erasures(self) -> Iterator[Write]:
        member, eraser = self.player.id, self.eraser
        if not self.names:
            return
        for row, value in self.warbands:
            if (clean := eraser.value(value)) != value:
                owner = clean["warband"]["owner"]["id"]
                yield _rewrite(warband, row, document=to_json(clean).decode(), owner_id=owner)
        for row, value in self.entries:
            if (clean := eraser.entry(value)) != value:
                author = clean["entry"]["player"]["id"]
                yield _rewrite(entry, row, document=to_json(clean).decode(), player_id=author)

        # What was his and has been handed on is another's, so only the latest version counts.
        filed = (*sorted(self.differences, key=lambda pair: pair[0].entry), *self.documents)
        latest = {(row.kind, row.id): value for row, value in filed if row.kind != WARBAND}
        his = [key for key, value in latest.items() if belongs_to(member, value)]
        for table in (document, difference):
            for kind, number in his:
                one = table.c.kind == kind, table.c.id == number
                yield Write(delete(table).where(table.c.campaign_id == self.campaign_id, *one), {})
        for row, value in self.documents:
            if (clean := eraser.value(value)) != value:
                yield _rewrite(document, row, body=to_json(clean).decode())

        bands = *self.warbands, *self.differences
        commanded = {row.id for row, value in bands if commands(member, value)}
        for row, value in self.differences:
            if row.kind == EARLIER_ENTRY:
                clean = eraser.entry(value)
            else:
                clean = eraser.patch(value, commanded=row.id in commanded)
            if clean != value:
                yield _rewrite(difference, row, patch=patches.pack(to_json(clean)))


async def drafts_about(connection: Transaction, guild_id: int, player: Player) -> list[int]:
    """His own, and those of others that hold his id."""
    query = select(draft).where(draft.c.guild_id == guild_id)
    if not guild_id:  # Direct messages share server 0, and hold nothing of others.
        query = query.where(draft.c.player_id == player.id)
    signs = str(player.id).encode(), _PACKED_FILE
    return [
        row.id
        for row in await connection.execute(query)
        if row.player_id == player.id
        or str(player.id) in (row.outcome or "")
        or any(sign in row.payload for sign in signs)
    ]


async def drop_drafts(connection: Transaction, numbers: Sequence[int]) -> None:
    await connection.execute(delete(draft).where(draft.c.id.in_(numbers)))


def _parsed(
    rows: Sequence[Row[*tuple[Any, ...]]], column: str
) -> Iterator[tuple[Row[*tuple[Any, ...]], Any]]:
    for row in rows:
        stored = getattr(row, column)
        try:
            value = from_json(patches.unpack(stored) if isinstance(stored, bytes) else stored or "")
        except (zlib.error, ValueError):  # A patch that leads to nothing, or was forgotten.
            continue
        if isinstance(value, dict):
            yield row, value


def _rallies(entries: Parsed) -> dict[int, Any]:
    """The author of each entry that has a rally."""
    return {
        row.number: value["entry"]["player"]
        for row, value in entries
        if any("Rallied" in fact for fact in value["facts"])
    }


def _owners(bands: Parsed, differences: Parsed) -> dict[tuple[int, int], Owners]:
    """Who owned a warband before and after each entry, traced back from its present owner."""
    # What an undo set aside is a history of its own, which branches off at that undo.
    current = {(row.id, 0): row.owner_id for row, _ in bands}
    owners: dict[tuple[int, int], Owners] = {}
    for row, patch in sorted(differences, key=lambda pair: -pair[0].entry):
        if row.kind == WARBAND:
            history = row.id, row.set_aside_by
            after = current.get(history, current.get((row.id, 0)))
            current[history] = patch.get("owner", {}).get("id", after)
            if not row.set_aside_by or (row.entry, row.id) not in owners:
                owners[row.entry, row.id] = current[history], after
    # A warband's id is the number of the entry that raised it. The latest history reaches that.
    for band, undo in sorted(current, key=lambda history: history[1] or inf):
        owners[band, band] = None, current[band, undo]
    return owners


def _rewrite(table: Table, row: Row[*tuple[Any, ...]], **columns: object) -> Write:
    keys = {f"its_{column.name}": getattr(row, column.name) for column in table.primary_key}
    return Write(_updating(table), keys | columns)


@cache
def _updating(table: Table) -> Update:
    return update(table).where(
        *(each == bindparam(f"its_{each.name}") for each in table.primary_key)
    )
