"""The rows that hold a member's id, and their erasure."""

import zlib
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache
from math import inf
from typing import Any, Self

from pydantic_core import from_json, to_json
from sqlalchemy import Row, Table, Update, bindparam, delete, or_, select, update

from bot.right_of_way import give_way
from bot.store import anonymity, effort, patches
from bot.store.anonymity import Eraser, Owners
from bot.store.connections import Write
from bot.store.journal import EARLIER_ENTRY
from bot.store.schema import difference, document, draft, entry, warband
from bot.store.transactions import Transaction
from rules.decision import Player
from rules.documents import WARBAND

_PACKED_FILE = b'"H4sI'
"""How gzip begins in base64. A backup that waits for its confirmation may name anybody."""

Parsed = list[tuple[Row[*tuple[Any, ...]], Any]]


@dataclass(frozen=True, slots=True)
class Traces:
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

        effort.heavy()
        bands, documents = await rows(warband, "document"), await rows(document, "body")
        differences = await rows(difference, "patch")
        # Up to format 2, a fact could name an owner without his id.
        entries = await rows(entry, "document", str(player.id), '"owner"')
        everything = [value for _, value in (*bands, *documents, *differences, *entries)]
        names = frozenset(anonymity.names_of(player.id, everything))
        eraser = Eraser(player.id, _rallies(entries), _owners(bands, differences))
        return cls(player, campaign_id, names, eraser, bands, documents, entries, differences)

    @property
    def owned(self) -> list[str]:
        return [v["warband"]["name"] for row, v in self.warbands if row.owner_id == self.player.id]

    @property
    def commanded(self) -> list[str]:
        member = self.player.id
        return [v["warband"]["name"] for _, v in self.warbands if anonymity.commands(member, v)]

    @property
    def own_documents(self) -> int:
        return sum(anonymity.belongs_to(self.player.id, value) for _, value in self.documents)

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
        his = [key for key, value in latest.items() if anonymity.belongs_to(member, value)]
        for table in (document, difference):
            for kind, number in his:
                one = table.c.kind == kind, table.c.id == number
                yield Write(delete(table).where(table.c.campaign_id == self.campaign_id, *one), {})
        for row, value in self.documents:
            if (clean := eraser.value(value)) != value:
                yield _rewrite(document, row, body=to_json(clean).decode())

        bands = *self.warbands, *self.differences
        commanded = {row.id for row, value in bands if anonymity.commands(member, value)}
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
        give_way()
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
