"""SQLAlchemy's engines, and how a transaction begins on each database."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, closing, suppress
from pathlib import Path
from typing import Any

from sqlalchemy import URL, NullPool, event, text
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store import postgres
from bot.store.faults import explained
from bot.store.url import file_of, is_sqlite

LOCK_WAIT = 10.0
"""Seconds that a transaction waits for a lock that another process holds."""
QUEUE_WAIT = 30.0
"""Seconds that it waits for a connection, or for a lock that this process holds."""

# Fewer checkpoints cost no safety: every commit is on disk in the log.
PRAGMAS = ("synchronous=FULL", "secure_delete=ON", "cache_size=-400", "wal_autocheckpoint=4000")

# Set for each transaction, since a pooler refuses them at start-up and may swap sessions.
# The second keeps a frozen process from holding its campaign's lock for ever.
_SET_TIMEOUTS = text(
    "SELECT set_config('lock_timeout', :lock_wait, true),"
    " set_config('idle_in_transaction_session_timeout', '60s', true)"
)


def create(url: URL, *, pool_size: int | None, foreign_keys: bool = True) -> AsyncEngine:
    """Create an engine. Without a pool size it keeps no connections, and any loop may use it."""
    options: dict[str, Any] = {"hide_parameters": True}
    if pool_size is None:
        options |= {"poolclass": NullPool}
    else:
        options |= {"pool_size": pool_size, "max_overflow": 0, "pool_timeout": QUEUE_WAIT}
    if not is_sqlite(url):
        return create_async_engine(
            postgres.for_libpq(url),
            isolation_level="READ COMMITTED",
            pool_pre_ping=pool_size is not None,
            # A pooler in transaction mode would lose a prepared statement with its session.
            connect_args={"prepare_threshold": None},
            **options,
        )

    # With any other isolation level, sqlite3 sends a BEGIN of its own, and too late.
    connect_args = {"timeout": LOCK_WAIT, "isolation_level": None}
    engine = create_async_engine(url.set(query={}), connect_args=connect_args, **options)

    @event.listens_for(engine.sync_engine, "connect")
    def set_pragmas(connection: Any, _record: object) -> None:
        with closing(connection.cursor()) as cursor:
            for pragma in (*PRAGMAS, f"foreign_keys={foreign_keys:d}"):
                cursor.execute(f"PRAGMA {pragma}")

    return engine


async def begin_reading(connection: AsyncConnection) -> None:
    """Begin a transaction that sees one moment throughout."""
    if connection.dialect.name == "sqlite":
        await connection.exec_driver_sql("BEGIN")
    else:
        await connection.execution_options(isolation_level="REPEATABLE READ")


async def begin_writing(connection: AsyncConnection) -> None:
    """Begin a transaction that sees whatever was committed while it waited for a lock."""
    if connection.dialect.name == "sqlite":
        # A reader that turns writer fails at once, whatever the timeout: take the lock first.
        await connection.exec_driver_sql("BEGIN IMMEDIATE")
    else:
        await connection.execute(_SET_TIMEOUTS, {"lock_wait": f"{LOCK_WAIT}s"})


async def truncate_log(connection: AsyncConnection) -> bool:
    """Empty SQLite's write-ahead log. Returns False if a reader still needs it."""
    # Waiting for that reader would hold up every writer.
    await connection.exec_driver_sql("PRAGMA busy_timeout=0")
    try:
        busy = (await connection.exec_driver_sql("PRAGMA wal_checkpoint(TRUNCATE)")).scalar()
    finally:
        await connection.exec_driver_sql(f"PRAGMA busy_timeout={LOCK_WAIT * 1000:.0f}")
    return not busy


@asynccontextmanager
async def maintaining(url: URL, *, writes: bool) -> AsyncIterator[AsyncConnection]:
    """One transaction on a connection of its own, for as long as a migration or a copy takes."""
    # With foreign keys on, SQLite's way of altering a table would cascade into its children.
    engine = create(url, pool_size=None, foreign_keys=False)
    with explained():
        if writes and (path := file_of(url)):
            await asyncio.to_thread(_prepare_file, path)
        connection = await (engine.connect() if is_sqlite(url) else postgres.connect(engine))
        try:
            # On PostgreSQL it sets no timeouts: one process waits for another's migration.
            if not writes:
                await begin_reading(connection)
            elif is_sqlite(url):
                await begin_writing(connection)
            yield connection
            await connection.commit()
        finally:
            await connection.close()


def _prepare_file(path: Path) -> None:
    path.parent.mkdir(parents=True, exist_ok=True)
    # The mode stays with the file. If two processes set it at once, one is refused.
    with closing(sqlite3.connect(path, LOCK_WAIT)) as file, suppress(sqlite3.OperationalError):
        file.execute("PRAGMA journal_mode=WAL")
