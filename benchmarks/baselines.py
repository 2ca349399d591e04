"""The least that any bot must do for a command: read a warband, change it, and commit."""

import json
import sqlite3
from collections.abc import AsyncIterator, Iterator, Sequence
from contextlib import asynccontextmanager, closing, contextmanager
from itertools import cycle
from typing import Any

from sqlalchemy import Connection, bindparam, event, select, update
from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from benchmarks.orders import shuffled
from benchmarks.timing import Step
from bot.store.database import Database
from bot.store.engine import PRAGMAS
from bot.store.schema import warband
from bot.store.url import parse_url

_WOLVES = warband.c.campaign_id == bindparam("of"), warband.c.id == 1
_READ = select(warband.c.document).where(*_WOLVES)
_WRITE = update(warband).where(*_WOLVES)


@asynccontextmanager
async def on_sqlalchemy(url: str, servers: Sequence[int]) -> AsyncIterator[Step]:
    """Core and aiosqlite as they come, with Mettle's pragmas and its way to begin."""
    engine = create_async_engine(parse_url(url), pool_size=1, max_overflow=0)
    campaigns = cycle(shuffled(servers, "bare"))

    @event.listens_for(engine.sync_engine, "connect")
    def prepare(connection: Any, _record: object) -> None:
        _prepare(connection)

    @event.listens_for(engine.sync_engine, "begin")
    def begin(connection: Connection) -> None:
        connection.exec_driver_sql("BEGIN IMMEDIATE")

    async def step() -> None:
        async with engine.begin() as connection:
            await _change(connection, next(campaigns))

    try:
        yield step
    finally:
        await engine.dispose()


def on_our_store(database: Database, servers: Sequence[int]) -> Step:
    """The same two statements, with the benefit of Mettle's tuned connection."""
    campaigns = cycle(shuffled(servers, "tuned"))

    async def step() -> None:
        async with database.writing() as connection:
            await _change(connection, next(campaigns))

    return step


@contextmanager
def on_sqlite3(url: str, servers: Sequence[int]) -> Iterator[Step]:
    """No thread and no queue: it blocks the loop, so its callers simply follow each other."""
    campaigns, wolves = cycle(shuffled(servers, "raw")), "campaign_id = ? AND id = 1"

    async def step() -> None:
        of = next(campaigns)
        connection.execute("BEGIN IMMEDIATE")
        [[document]] = connection.execute(f"SELECT document FROM warband WHERE {wolves}", [of])
        connection.execute(
            f"UPDATE warband SET document = ? WHERE {wolves}", [_richer(document), of]
        )
        connection.commit()

    with closing(sqlite3.connect(parse_url(url).database or "")) as connection:
        _prepare(connection)
        yield step


async def _change(connection: AsyncConnection, campaign: int) -> None:
    document = (await connection.execute(_READ, {"of": campaign})).scalar_one()
    await connection.execute(_WRITE, {"of": campaign, "document": _richer(document)})


def _prepare(connection: sqlite3.Connection) -> None:
    connection.isolation_level = None
    for pragma in (*PRAGMAS, "foreign_keys=ON"):
        connection.execute(f"PRAGMA {pragma}").close()


def _richer(document: str) -> str:
    read = json.loads(document)
    read["warband"]["coins"] += 1
    return json.dumps(read, separators=(",", ":"))
