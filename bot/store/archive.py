"""A whole campaign, out of the database and into it. Decoding is left to the caller's thread."""

from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from sqlalchemy import delete, func, select, update

from bot.store import codec, staging
from bot.store.campaigns import Address, OpenCampaign
from bot.store.database import Database
from bot.store.journal import Difference
from bot.store.schema import (
    STAGING,
    campaign,
    difference,
    document,
    draft,
    entry,
    mention,
    warband,
)
from bot.store.transactions import Transaction
from rules.journal import Entry
from rules.settings import Settings

PAGE = 1000

Row = dict[str, Any]


class StoredEntry(NamedTuple):
    number: int
    undone_by: int | None
    document: str


@dataclass(slots=True)
class Rows:
    """A campaign ready to be inserted, but for its id."""

    warbands: list[Row] = field(default_factory=list)
    entries: list[Row] = field(default_factory=list)
    documents: list[Row] = field(default_factory=list)
    mentions: list[Row] = field(default_factory=list)
    differences: list[Row] = field(default_factory=list)

    @property
    def seq(self) -> int:
        return int(self.entries[-1]["number"]) if self.entries else 0


async def entries(stored: OpenCampaign) -> list[StoredEntry]:
    """A page at a time, since rows are made on the event loop."""
    query = select(*(entry.c[name] for name in StoredEntry._fields)).order_by(entry.c.number)
    query = query.where(entry.c.campaign_id == stored.campaign.id).limit(PAGE)
    found: list[StoredEntry] = []
    while True:
        after = entry.c.number > (found[-1].number if found else 0)
        page = [StoredEntry(*row) for row in await stored.connection.execute(query.where(after))]
        found += page
        if len(page) < PAGE:
            return found


def standing(stored: Sequence[StoredEntry]) -> Iterator[Entry]:
    return (codec.load_entry(each.document) for each in stored if each.undone_by is None)


async def differences(stored: OpenCampaign) -> list[Difference]:
    """Newest first."""
    query = select(difference).where(difference.c.campaign_id == stored.campaign.id)
    order = difference.c.entry.desc(), difference.c.kind, difference.c.id, difference.c.set_aside_by
    rows = await stored.connection.execute(query.order_by(*order))
    return list(map(Difference.of_row, rows))


async def was_made_by(stored: OpenCampaign, interaction_id: int | None) -> bool:
    made = entry.c.campaign_id == stored.campaign.id, entry.c.interaction_id == interaction_id
    query = select(entry.c.number).where(*made, entry.c.interaction_id.is_not(None))
    return await stored.connection.scalar(query) is not None


@asynccontextmanager
async def prepared(database: Database, rows: Rows) -> AsyncIterator[int]:
    """Writes the rows ahead of `replace`, out of every command's sight."""
    by_table = {
        warband: rows.warbands,
        entry: rows.entries,
        document: rows.documents,
        mention: rows.mentions,
        difference: rows.differences,
    }
    async with staging.prepared(database.writing, rows.seq, by_table) as new:
        async with database.reading() as connection:  # Or the writer would have to fetch it.
            await OpenCampaign.open(connection, Address(STAGING, campaign_id=new), lock=False)
        yield new


async def replace(old: OpenCampaign, new: int, settings: Settings) -> Address:
    """The new campaign has a new id, so that no button of the old one can reach it."""
    await old.erase()
    where = {"guild_id": old.address.guild_id, "channel_id": old.address.channel_id}
    placing = update(campaign).where(campaign.c.id == new)
    await old.connection.execute(placing.values(settings=codec.dump(settings).decode(), **where))
    return Address(**where, campaign_id=new)


async def drop_drafts(connection: Transaction, guild: int, player: int, start: bytes) -> None:
    """Those of one member that start with these bytes."""
    theirs = draft.c.guild_id == guild, draft.c.player_id == player
    alike = func.substr(draft.c.payload, 1, len(start)) == start
    await connection.execute(delete(draft).where(*theirs, alike))
