"""The connections that commands use, and the quickest way through each engine's driver."""

import asyncio
import sqlite3
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from functools import lru_cache
from itertools import chain, groupby
from operator import attrgetter
from typing import Any, NamedTuple

import aiosqlite
from sqlalchemy import URL, CompoundSelect, Delete, Insert, Select, Update, func, select
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import engine
from bot.store.faults import DatabaseBusy, explained
from bot.store.url import is_sqlite

Query = Select[*tuple[Any, ...]] | CompoundSelect[*tuple[Any, ...]]
Values = Mapping[str, Any]
"""Only numbers, text, bytes and None: on SQLite, nothing converts them."""


class Write(NamedTuple):
    statement: Insert | Update | Delete
    """Built once, since composing one costs more than SQLite takes to run it."""
    values: Values

    @property
    def shape(self) -> tuple[Any, ...]:
        """An update sets the columns that its values name, so these are part of its text."""
        return self.statement, *self.values


Batch = Sequence[Write]


class Conflict(Exception):
    """A constraint refused a write. The text names it, or its columns."""


class Connection:
    """To PostgreSQL."""

    def __init__(self, core: AsyncConnection) -> None:
        self.core = core

    async def begin(self, *, writes: bool) -> None:
        if writes:
            # For each transaction, since a pooler refuses them at start-up and may swap sessions.
            # A process that freezes must not keep its campaign locked.
            await self.core.execute(
                select(
                    func.set_config("lock_timeout", f"{engine.LOCK_WAIT}s", True),
                    func.set_config("idle_in_transaction_session_timeout", "60s", True),
                )
            )

    async def fetch(self, query: Query, values: Values) -> Sequence[Sequence[Any]]:
        return (await self.core.execute(query, values)).all()

    async def write(self, batch: Batch) -> None:
        with _conflicts():
            for run in _runs(batch):
                await self._write(run)

    async def commit(self) -> None:
        await self.core.commit()

    async def end(self) -> bool:
        """Roll back what is left. Says whether the connection can be kept as it is."""
        return False

    async def _write(self, writes: Batch) -> None:
        await self.core.execute(writes[0].statement, [each.values for each in writes])


class SqliteConnection(Connection):
    """What every command does goes straight to aiosqlite: one trip to its thread, not four."""

    def __init__(
        self, core: AsyncConnection, driver: aiosqlite.Connection, bare: sqlite3.Connection
    ) -> None:
        super().__init__(core)
        self.driver = driver
        self._bare = bare
        self._begun = False

    async def begin(self, *, writes: bool) -> None:
        self._begun = True
        await self.driver.execute_fetchall(engine.sqlite_begin(writes=writes))

    async def fetch(self, query: Query, values: Values) -> Sequence[Sequence[Any]]:
        sql, fixed = _compiled(query)
        return list(await self.driver.execute_fetchall(sql, {**fixed, **values}))

    def glance(self, query: Query, values: Values) -> Sequence[Sequence[Any]]:
        """In the calling thread. No writer holds up a reader of the write-ahead log."""
        sql, fixed = _compiled(query)
        return self._bare.execute(sql, {**fixed, **values}).fetchall()

    async def commit(self) -> None:
        await self.driver.commit()
        self._begun = False

    async def end(self) -> bool:
        if self.core.invalidated:
            return False
        if self._begun:
            await self.driver.rollback()
            self._begun = False
        return True

    async def empty_log(self) -> bool:
        """False if a reader still needs it. Waiting for him here would hold up every writer."""
        await self.driver.execute_fetchall("PRAGMA busy_timeout=0")
        try:
            [(busy, *_)] = await self.driver.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
        finally:
            await self.driver.execute_fetchall(f"PRAGMA busy_timeout={engine.LOCK_WAIT * 1000:.0f}")
        return not busy

    def save(self, batches: Iterable[Batch]) -> None:
        """A whole transaction in the calling thread, while aiosqlite's is idle."""
        self._begun = True
        self._bare.execute(engine.sqlite_begin(writes=True))
        with _conflicts():
            for run in chain.from_iterable(map(_runs, batches)):
                self._bare.executemany(*_for_sqlite(run))
        with explained(committing=True):
            self._bare.commit()
        self._begun = False

    async def _write(self, writes: Batch) -> None:
        await self.driver.executemany(*_for_sqlite(writes))


class Pool:
    """First come, first served. SQLite's own wait for its one writer polls, and is not fair."""

    def __init__(self, url: URL, *, writes: bool) -> None:
        self._engine = engine.playing_engine(url, writes=writes)
        self.is_sqlite = is_sqlite(url)
        self._turns = asyncio.Semaphore(1 if writes and self.is_sqlite else engine.CONNECTIONS)
        self._idle: list[Connection] = []

    async def borrow(self) -> Connection:
        await take_turn(self._turns)
        try:
            return self._idle.pop() if self._idle else await self._connect()
        except BaseException:
            self._turns.release()
            raise

    async def give_back(self, connection: Connection) -> None:
        keep = False
        try:
            keep = await connection.end()
        finally:
            try:
                if keep:
                    self._idle.append(connection)
                else:
                    await asyncio.shield(connection.core.close())
            finally:
                self._turns.release()

    async def close(self) -> None:
        while self._idle:
            await self._idle.pop().core.close()
        await self._engine.dispose()

    async def _connect(self) -> Connection:
        core = await self._engine.connect()
        if not self.is_sqlite:
            return Connection(core)
        driver = (await core.get_raw_connection()).driver_connection
        assert driver is not None
        async with driver.cursor() as cursor:
            return SqliteConnection(core, driver, cursor.connection)


async def take_turn(turns: asyncio.Semaphore | asyncio.Lock) -> None:
    if not turns.locked():
        await turns.acquire()
        return
    try:
        async with asyncio.timeout(engine.QUEUE_WAIT):
            await turns.acquire()
    except TimeoutError:
        raise DatabaseBusy("too many are waiting for their turn") from None


def _runs(batch: Batch) -> Iterator[Batch]:
    return (list(run) for _, run in groupby(batch, attrgetter("shape")))


def _for_sqlite(run: Batch) -> tuple[str, list[Values]]:
    sql, fixed = _compiled(*run[0].shape)
    return sql, [{**fixed, **each.values} for each in run]


@contextmanager
def _conflicts() -> Iterator[None]:
    try:
        yield
    except (IntegrityError, sqlite3.IntegrityError) as error:
        raise Conflict(getattr(error, "orig", error)) from error


@lru_cache(maxsize=128)
def _compiled(statement: Query | Insert | Update | Delete, *columns: str) -> tuple[str, Values]:
    """Its text for SQLite, and the values that are part of it."""
    compiled = statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=[*columns])
    return str(compiled), compiled.params
