"""Campaigns that belong to no server: one that is being imported, or one that is being erased.

Many rows take long to write or delete, and SQLite has one writer. So they come and go here, a
few in each transaction, and only the step onto the server or off it is part of the change.
"""

import secrets
import time
from collections.abc import AsyncIterator, Callable, Iterator, Mapping, Sequence
from contextlib import AbstractAsyncContextManager, asynccontextmanager, suppress
from typing import Any

from sqlalchemy import Table, delete, insert, select, tuple_, update

from bot.store.faults import DatabaseUnavailable
from bot.store.schema import STAGING, campaign, difference, document, entry, mention, warband
from bot.store.transactions import Transaction, Write

ROWS_AT_ONCE = 300
CHARACTERS_AT_ONCE = 200_000
ABANDONED_AFTER = 3600
"""Seconds. An import that has not ended by then has lost its process."""

_ADD = {table: insert(table) for table in (warband, document, entry, mention, difference)}
_LARGE = warband, document

Row = Mapping[str, Any]
Writing = Callable[[], AbstractAsyncContextManager[Transaction]]


@asynccontextmanager
async def prepared(
    writing: Writing, seq: int, rows: Mapping[Table, Sequence[Row]]
) -> AsyncIterator[int]:
    """The id of a new campaign with these rows. It is erased unless it is then given a server."""
    async with writing() as connection:
        founding = insert(campaign).values(seq=seq, settings="{}", **_place(since=time.time()))
        new: int = (await connection.execute(founding.returning(campaign.c.id))).scalar_one()
    try:
        for table, its_rows in rows.items():
            for some in _portions(its_rows):
                async with writing() as connection:
                    connection.defer(*(Write(_ADD[table], {**r, "campaign_id": new}) for r in some))
        yield new
    except BaseException:
        # A second fault must not hide the first, which says whether the import may have been saved.
        with suppress(DatabaseUnavailable):
            async with writing() as connection:
                unused = campaign.c.id == new, campaign.c.guild_id == STAGING
                await connection.execute(update(campaign).where(*unused).values(stamp=0))
            await clear(writing)
        raise


async def retire(connection: Transaction, campaign_id: int) -> None:
    """No command finds it any more. `clear` then erases it."""
    retiring = update(campaign).where(campaign.c.id == campaign_id)
    await connection.execute(retiring.values(settings="{}", **_place(since=0)))


async def clear(writing: Writing) -> None:
    """Erase what has been retired or abandoned."""
    unwanted = (
        campaign.c.guild_id == STAGING,
        campaign.c.stamp < int(time.time()) - ABANDONED_AFTER,
    )
    async with writing() as connection:
        numbers = list(await connection.scalars(select(campaign.c.id).where(*unwanted)))
    for number in numbers:
        for table in _ADD:
            most = 1 if table in _LARGE else ROWS_AT_ONCE
            some = select(*table.primary_key).where(table.c.campaign_id == number).limit(most)
            erasing, erased = delete(table).where(tuple_(*table.primary_key).in_(some)), most
            while erased == most:
                async with writing() as connection:
                    erased = (await connection.execute(erasing)).rowcount
        async with writing() as connection:
            await connection.execute(delete(campaign).where(campaign.c.id == number))


def _place(since: float) -> dict[str, int]:
    """Here the stamp says since when it has been waiting."""
    return {"guild_id": STAGING, "channel_id": secrets.randbits(63), "stamp": int(since)}


def _portions(rows: Sequence[Row]) -> Iterator[Sequence[Row]]:
    start = size = 0
    for end, row in enumerate(rows, 1):
        size += sum(len(value) for value in row.values() if isinstance(value, str | bytes))
        if end - start == ROWS_AT_ONCE or size >= CHARACTERS_AT_ONCE or end == len(rows):
            yield rows[start:end]
            start, size = end, 0
