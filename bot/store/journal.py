"""A campaign's journal, and the snapshots that undo restores."""

from collections import Counter
from collections.abc import Collection, Mapping
from dataclasses import replace
from math import ceil
from typing import Any, NamedTuple

from sqlalchemy import ColumnElement, Select, func, insert, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import codec
from bot.store.batch import Write
from bot.store.schema import entry, snapshot
from rules.errors import Refusal
from rules.facts import Who
from rules.journal import Entry, Excerpt
from rules.warband import Warband

DICE_COUNTED_OVER = 10_000
"""Entries. It keeps `/log` quick in a campaign of any age."""

_ADD_ENTRY = insert(entry)
_ADD_SNAPSHOT = insert(snapshot)
_ITS_ENTRY = (snapshot.c.campaign_id == entry.c.campaign_id) & (snapshot.c.entry == entry.c.number)


class Redelivered(Refusal):
    """Discord sent the same interaction again."""


class Touch(NamedTuple):
    """An entry, not undone, that changed a warband."""

    entry: int
    origin: int
    warband: int


def entry_columns(made: Entry) -> dict[str, Any]:
    return {
        "number": made.number,
        "player_id": made.player.id,
        "origin": made.origin,
        "settles": made.settles,
        "undone_by": made.undone_by,
        "dice": " ".join(f"{die.sides}:{die.face}" for die in made.dice if not die.from_table),
        "document": codec.dump_entry(made),
    }


def snapshot_columns(made: Entry, before: Mapping[int, str | None]) -> list[dict[str, Any]]:
    """`before` has the old document of each warband changed; None if there was none."""
    involved = made.involved()
    return [
        {
            "warband_id": band,
            "entry": made.number,
            "members": "".join(f"[{who.member}]" for who in involved if who.warband == band),
            "changed": band in before,
            "before": codec.pack(document) if (document := before.get(band)) else None,
        }
        for band in {*before, *(who.warband for who in involved)}
    ]


class Journal:
    def __init__(self, connection: AsyncConnection, campaign_id: int) -> None:
        self._connection = connection
        self._campaign_id = campaign_id

    def appending(
        self, made: Entry, before: Mapping[int, str | None], interaction_id: int | None
    ) -> list[Write]:
        here = {"campaign_id": self._campaign_id}
        return [
            Write(_ADD_ENTRY, here | entry_columns(made) | {"interaction_id": interaction_id}),
            *(Write(_ADD_SNAPSHOT, here | row) for row in snapshot_columns(made, before)),
        ]

    async def get(self, numbers: Collection[int]) -> list[Entry]:
        return await self._entries(entry.c.number.in_(numbers))

    async def settling(self, token: str, since: int) -> list[Entry]:
        """The entries after `since` that used up this token and still stand."""
        return await self._entries(
            entry.c.number > since, entry.c.settles == token, entry.c.undone_by.is_(None)
        )

    async def count(self, about: Who | None = None) -> int:
        query = select(func.count()).select_from(entry).where(self._here, *self._about(about))
        return await self._connection.scalar(query) or 0

    async def excerpt(self, about: Who | None, page: int, size: int) -> Excerpt:
        pages = max(1, ceil(await self.count(about) / size))
        page = min(page, pages - 1)
        newest = select(entry.c.number).where(self._here, *self._about(about))
        newest = newest.order_by(entry.c.number.desc()).limit(size).offset(page * size)
        entries = await self.get((await self._connection.scalars(newest)).all())
        return Excerpt(tuple(reversed(entries)), page, pages)

    async def spread(self, about: Who | None) -> dict[int, Counter[int]]:
        """How often each face of each kind of die has come up, undone rolls included."""
        query = select(entry.c.dice).where(self._here, entry.c.dice != "", *self._about(about))
        query = query.order_by(entry.c.number.desc()).limit(DICE_COUNTED_OVER)
        spread: dict[int, Counter[int]] = {}
        for die, times in Counter(" ".join(await self._connection.scalars(query)).split()).items():
            sides, face = map(int, die.split(":"))
            spread.setdefault(sides, Counter())[face] = times
        return spread

    async def last_change(self, *, warband: int | None, player: int | None) -> int | None:
        query = self._standing_changes.with_only_columns(snapshot.c.entry)
        if warband:
            query = query.where(snapshot.c.warband_id == warband)
        if player:
            theirs = select(entry.c.number).where(self._here, entry.c.player_id == player)
            query = query.where(snapshot.c.entry.in_(theirs.correlate(None)))
        last: int | None = await self._connection.scalar(
            query.order_by(snapshot.c.entry.desc()).limit(1)
        )
        return last

    async def touches(self, since: int) -> list[Touch]:
        query = self._standing_changes.where(snapshot.c.entry >= since)
        rows = await self._connection.execute(
            query.order_by(snapshot.c.entry, snapshot.c.warband_id)
        )
        return [Touch(*row) for row in rows]

    async def before(self, touch: Touch) -> Warband | None:
        """The warband as it was before that entry; None if the entry made it."""
        query = select(snapshot.c.before).where(
            snapshot.c.campaign_id == self._campaign_id,
            snapshot.c.warband_id == touch.warband,
            snapshot.c.entry == touch.entry,
        )
        packed = await self._connection.scalar(query)
        return codec.unpack(packed) if packed else None

    async def mark_undone(self, numbers: Collection[int], by: int) -> None:
        marking = update(entry).where(self._here, entry.c.number.in_(numbers))
        await self._connection.execute(marking.values(undone_by=by))

    @property
    def _here(self) -> ColumnElement[bool]:
        return entry.c.campaign_id == self._campaign_id

    @property
    def _standing_changes(self) -> Select[int, int, int]:
        # No index finds a snapshot by its entry. An outer join makes SQLite start from the
        # snapshots; with an inner one it would go through all of them for each entry.
        return (
            select(snapshot.c.entry, entry.c.origin, snapshot.c.warband_id)
            .select_from(snapshot.outerjoin(entry, _ITS_ENTRY))
            .where(snapshot.c.campaign_id == self._campaign_id, snapshot.c.changed)
            .where(entry.c.undone_by.is_(None))
        )

    def _about(self, who: Who | None) -> list[ColumnElement[bool]]:
        if who is None:
            return []
        concerning = select(snapshot.c.entry).where(
            snapshot.c.campaign_id == self._campaign_id, snapshot.c.warband_id == who.warband
        )
        if who.member:
            concerning = concerning.where(snapshot.c.members.contains(f"[{who.member}]"))
        return [entry.c.number.in_(concerning)]

    async def _entries(self, *conditions: ColumnElement[bool]) -> list[Entry]:
        query = select(entry.c.document, entry.c.undone_by).where(self._here, *conditions)
        rows = await self._connection.execute(query.order_by(entry.c.number))
        return [replace(codec.load_entry(document), undone_by=by) for document, by in rows]
