"""Engines, set up so that no update is lost and none that was acknowledged is forgotten."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, NullPool, event
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store import libpq
from bot.store.faults import explained
from bot.store.url import file_of, is_sqlite

LOCK_WAIT = 10.0
"""Seconds that a transaction waits for a lock held by another."""
QUEUE_WAIT = 30.0
"""Seconds that it waits for a connection, or for any answer from a server."""
CONNECTIONS = 6
"""For reading, and on PostgreSQL as many again for writing."""

# Fewer checkpoints cost no safety: every commit is on disk in the log.
PRAGMAS = ("synchronous=FULL", "secure_delete=ON", "cache_size=-400", "wal_autocheckpoint=4000")


def playing_engine(url: URL, *, writes: bool) -> AsyncEngine:
    """For commands, which are short and must not wait for long."""
    if is_sqlite(url):
        return _sqlite_engine(url, foreign_keys=True)
    return _postgres_engine(url, writes=writes, command_timeout=QUEUE_WAIT)


def sqlite_begin(*, writes: bool) -> str:
    # A reader that turns writer fails at once, whatever the timeout: take the lock first.
    return "BEGIN IMMEDIATE" if writes else "BEGIN"


@asynccontextmanager
async def maintaining(url: URL, *, writes: bool) -> AsyncIterator[AsyncConnection]:
    """One transaction on a connection of its own, for as long as a migration or a copy takes."""
    # With foreign keys on, SQLite's way of altering a table would cascade into its children.
    engine = (
        _sqlite_engine(url, foreign_keys=False)
        if is_sqlite(url)
        else _postgres_engine(url, writes=writes)
    )
    try:
        with explained():
            if writes and (path := file_of(url)):
                await asyncio.to_thread(_prepare_file, path)
            async with engine.begin() as connection:
                if is_sqlite(url):
                    await connection.exec_driver_sql(sqlite_begin(writes=writes))
                yield connection
    finally:
        await engine.dispose()


def _prepare_file(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # The mode stays with the file. If two processes set it at once, one is refused.
    with closing(sqlite3.connect(path, LOCK_WAIT)) as file, suppress(sqlite3.OperationalError):
        file.execute("PRAGMA journal_mode=WAL")


def _sqlite_engine(url: URL, *, foreign_keys: bool) -> AsyncEngine:
    engine = create_async_engine(
        url.set(query={}),
        poolclass=NullPool,
        hide_parameters=True,
        # With any other isolation level, sqlite3 sends a BEGIN of its own, and too late.
        connect_args={"timeout": LOCK_WAIT, "isolation_level": None, "check_same_thread": False},
    )

    @event.listens_for(engine.sync_engine, "connect")
    def set_pragmas(connection: Any, _record: object) -> None:
        with closing(connection.cursor()) as cursor:
            for pragma in (*PRAGMAS, f"foreign_keys={foreign_keys:d}"):
                cursor.execute(f"PRAGMA {pragma}")

    return engine


def _postgres_engine(url: URL, *, writes: bool, **connect_args: object) -> AsyncEngine:
    return create_async_engine(
        f"{url.drivername}://",
        # A writer must see what was committed while it waited; a reader, one moment throughout.
        isolation_level="READ COMMITTED" if writes else "REPEATABLE READ",
        pool_size=CONNECTIONS,
        max_overflow=0,
        pool_timeout=QUEUE_WAIT,
        pool_pre_ping=True,
        hide_parameters=True,
        connect_args={"timeout": LOCK_WAIT, **libpq.for_asyncpg(url), **connect_args},
    )
