"""A whole campaign, out of the database and into it. Decoding is left to the caller's thread."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import delete, func, insert, select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import codec
from bot.store.campaigns import Address, OpenCampaign
from bot.store.schema import campaign, draft, entry, snapshot, warband
from rules.journal import Entry
from rules.settings import Settings

ROWS_AT_ONCE = 1000
"""Other commands get their turn between two batches."""

Row = dict[str, Any]


class StoredEntry(NamedTuple):
    number: int
    undone_by: int | None
    document: str


@dataclass(frozen=True, slots=True)
class Changes:
    """Of the entries that still stand."""

    warbands: dict[int, list[int]]
    """By entry, the ones that it changed."""
    before: dict[tuple[int, int], bytes | None]
    """By entry and warband, for the newest entries: the packed snapshot."""


@dataclass(slots=True)
class Rows:
    """A campaign ready to be inserted, but for its id."""

    warbands: list[Row] = field(default_factory=list)
    entries: list[Row] = field(default_factory=list)
    snapshots: list[Row] = field(default_factory=list)

    @property
    def seq(self) -> int:
        return int(self.entries[-1]["number"]) if self.entries else 0


async def entries(stored: OpenCampaign) -> list[StoredEntry]:
    query = select(*(entry.c[name] for name in StoredEntry._fields)).order_by(entry.c.number)
    result = await stored.connection.stream(query.where(entry.c.campaign_id == stored.campaign.id))
    return [StoredEntry(*row) async for rows in result.partitions(ROWS_AT_ONCE) for row in rows]


def standing(stored: Sequence[StoredEntry]) -> Iterator[Entry]:
    return (codec.load_entry(each.document) for each in stored if each.undone_by is None)


async def changes(stored: OpenCampaign, room: int) -> Changes:
    """Snapshots are fetched from the newest back, until they fill the room."""
    # Not a join: for each entry, SQLite would go through all the campaign's snapshots.
    undone = select(entry.c.number).where(
        entry.c.campaign_id == stored.campaign.id, entry.c.undone_by.is_not(None)
    )
    query = (
        select(snapshot.c.entry, snapshot.c.warband_id)
        .where(snapshot.c.campaign_id == stored.campaign.id, snapshot.c.changed)
        .where(snapshot.c.entry.not_in(undone))
        .order_by(snapshot.c.entry.desc(), snapshot.c.warband_id)
    )
    changed, oldest = defaultdict[int, list[int]](list), stored.seq + 1
    sizes = await stored.connection.stream(query.add_columns(func.length(snapshot.c.before)))
    async for rows in sizes.partitions(ROWS_AT_ONCE):
        for number, band, size in rows:
            changed[number].append(band)
            room -= size or 0
            oldest = number if room >= 0 else max(oldest, number + 1)
    newest = query.add_columns(snapshot.c.before).where(snapshot.c.entry >= oldest)
    found = await stored.connection.execute(newest)
    return Changes(dict(changed), {(number, band): packed for number, band, packed in found})


async def was_made_by(stored: OpenCampaign, interaction_id: int | None) -> bool:
    made = entry.c.campaign_id == stored.campaign.id, entry.c.interaction_id == interaction_id
    query = select(entry.c.number).where(*made, entry.c.interaction_id.is_not(None))
    return await stored.connection.scalar(query) is not None


async def replace(old: OpenCampaign, settings: Settings, rows: Rows) -> Address:
    """The new campaign has a new id, so that no button of the old one can reach it."""
    connection, where = old.connection, old.address
    await old.erase()
    founding = insert(campaign).values(
        guild_id=where.guild_id,
        channel_id=where.channel_id,
        seq=rows.seq,
        settings=codec.dump(settings).decode(),
    )
    new: int = (await connection.execute(founding.returning(campaign.c.id))).scalar_one()
    for table, new_rows in (
        (warband, rows.warbands),
        (entry, rows.entries),
        (snapshot, rows.snapshots),
    ):
        for start in range(0, len(new_rows), ROWS_AT_ONCE):
            batch = new_rows[start : start + ROWS_AT_ONCE]
            await connection.execute(insert(table), [row | {"campaign_id": new} for row in batch])
    return Address(where.guild_id, where.channel_id, new)


async def drop_drafts(connection: AsyncConnection, guild: int, player: int, start: bytes) -> None:
    """Those of one member that start with these bytes."""
    theirs = draft.c.guild_id == guild, draft.c.player_id == player
    alike = func.substr(draft.c.payload, 1, len(start)) == start
    await connection.execute(delete(draft).where(*theirs, alike))
