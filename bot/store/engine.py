"""Connections, set up so that no update is lost and none that was acknowledged is forgotten."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from pathlib import Path

from sqlalchemy import URL
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine, create_async_engine

from bot.store import driver
from bot.store.faults import explained
from bot.store.url import file_of, is_sqlite

LOCK_WAIT = 10.0
"""Seconds that a transaction waits for a lock held by another."""
QUEUE_WAIT = 30.0
"""Seconds that it waits for a connection, or for any answer from a server."""

PRAGMAS = ("synchronous=FULL", "secure_delete=ON")

# asyncpg reads libpq's other options itself, but would pass these on for the server to refuse.
_NOT_FOR_ASYNCPG = (
    *("channel_binding", "connect_timeout", "gssencmode", "pgbouncer", "ssl", "supa"),
    *("keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval"),
)


def playing_engine(url: URL, *, writes: bool) -> AsyncEngine:
    """For commands, which are short and must not wait for long."""
    if is_sqlite(url):
        return sqlite_engine(url, writes=writes)
    return _postgres_engine(
        url,
        writes=writes,
        command_timeout=QUEUE_WAIT,
        server_settings={
            "lock_timeout": f"{LOCK_WAIT}s",
            # A process that freezes must not keep its campaign locked.
            "idle_in_transaction_session_timeout": "60s",
        },
    )


@asynccontextmanager
async def maintaining(url: URL, *, writes: bool) -> AsyncIterator[AsyncConnection]:
    """One transaction on a connection of its own, for as long as a migration or a copy takes."""
    # With foreign keys on, SQLite's way of altering a table would cascade into its children.
    engine = (
        sqlite_engine(url, writes=writes, foreign_keys=False)
        if is_sqlite(url)
        else _postgres_engine(url, writes=writes)
    )
    try:
        with explained():
            if writes and (path := file_of(url)):
                path.parent.mkdir(parents=True, exist_ok=True)
            async with engine.begin() as connection:
                yield connection
    finally:
        await engine.dispose()


def sqlite_engine(url: URL, *, writes: bool, foreign_keys: bool = True) -> AsyncEngine:
    path, timeout = Path(url.database or "").absolute(), LOCK_WAIT
    # A reader that turns writer fails at once, whatever the timeout: take the lock first.
    begin = "BEGIN IMMEDIATE" if writes else "BEGIN"

    def connect() -> sqlite3.Connection:
        # With any other isolation level, sqlite3 sends a BEGIN of its own, and too late.
        connection = sqlite3.connect(
            path, timeout=timeout, isolation_level=None, check_same_thread=False
        )
        if writes:
            # The mode stays with the file. If two processes set it at once, one is refused.
            with suppress(sqlite3.OperationalError):
                connection.execute("PRAGMA journal_mode=WAL")
        for pragma in (*PRAGMAS, f"foreign_keys={'ON' if foreign_keys else 'OFF'}"):
            connection.execute(f"PRAGMA {pragma}")
        return connection

    return create_async_engine(
        url,
        async_creator=lambda: driver.Connection(connect, begin),
        pool_size=1 if writes else 4,
        max_overflow=0,
        pool_timeout=QUEUE_WAIT,
        hide_parameters=True,
    )


def _postgres_engine(url: URL, *, writes: bool, **connect_args: object) -> AsyncEngine:
    options = {name: values[-1] for name, values in url.normalized_query.items()}
    if ssl := options.get("ssl"):
        options.setdefault("sslmode", {"true": "require", "false": "disable"}.get(ssl, ssl))
    dsn = url.set(drivername="postgresql", query=options).difference_update_query(_NOT_FOR_ASYNCPG)
    return create_async_engine(
        f"{url.drivername}://",
        # A writer must see what was committed while it waited; a reader, one moment throughout.
        isolation_level="READ COMMITTED" if writes else "REPEATABLE READ",
        pool_size=6 if writes else 4,
        max_overflow=0,
        pool_timeout=QUEUE_WAIT,
        pool_pre_ping=True,
        hide_parameters=True,
        connect_args={
            "dsn": dsn.render_as_string(hide_password=False),
            "timeout": float(options.get("connect_timeout", 0)) or LOCK_WAIT,
            **connect_args,
        },
    )
