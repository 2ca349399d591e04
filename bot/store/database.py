"""The open database: its engines, its locks, and transactions that read or write."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from copy import copy
from pathlib import Path
from tempfile import TemporaryDirectory
from threading import Lock as ThreadLock
from typing import Self
from weakref import WeakValueDictionary

from aiologic import Lock
from sqlalchemy import select

from bot.store import engine, migrate, staging
from bot.store.cache import Cache
from bot.store.faults import DatabaseBusy, explained
from bot.store.transactions import Transaction
from bot.store.url import file_of, file_url, is_sqlite, parse_url

CONNECTIONS = 4
"""For reading on the bot's event loop, and on PostgreSQL as many again for writing."""
CHECKPOINT_TRIES = 100
CHECKPOINT_PAUSE = 0.1


class Database:
    """Any of its methods may raise `DatabaseUnavailable`, and work again on the next call."""

    def __init__(self, address: str) -> None:
        self.url = parse_url(address)
        self.cache = Cache()
        self._is_sqlite = is_sqlite(self.url)
        self._scratch: TemporaryDirectory[str] | None = None
        if self._is_sqlite and not file_of(self.url):
            # Readers and the writer have connections of their own, which memory cannot share.
            self._scratch = TemporaryDirectory(prefix="mettle-")
            self.url = file_url(Path(self._scratch.name, "mettle.db"))
        self._readers = engine.create(self.url, pool_size=CONNECTIONS)
        self._writers = engine.create(self.url, pool_size=1 if self._is_sqlite else CONNECTIONS)
        self._unpooled = engine.create(self.url, pool_size=None)
        self._in_worker = False
        # aiologic's locks are first come, first served, across threads and event loops.
        self._sqlite_writer = Lock()
        """SQLite's own wait for its one writer polls, and lets a busy writer starve the others."""
        self._servers: WeakValueDictionary[int, Lock] = WeakValueDictionary()
        self._servers_guard = ThreadLock()

    def for_workers(self) -> Self:
        """The same database, cache and locks for other threads, since a pool serves one loop."""
        other = copy(self)
        other._readers = other._writers = self._unpooled
        other._in_worker = True
        return other

    async def open(self) -> None:
        await migrate.upgrade(self.url)
        await staging.clear(self.writing)
        # An engine sets itself up at its first connection, which two loops must not make at once.
        await self.for_workers().ping()

    async def close(self) -> None:
        await self._readers.dispose()
        await self._writers.dispose()
        if self._scratch:
            self._scratch.cleanup()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Transaction]:
        """A transaction that sees one moment throughout, and holds up no writer."""
        with explained():
            async with self._readers.connect() as connection:
                await engine.begin_reading(connection)
                yield Transaction(connection, self.cache)

    def writing(self, server: int | None = None) -> AbstractAsyncContextManager[Transaction]:
        """A transaction that commits at its end, or rolls back. On SQLite all others wait.

        Whoever changes a campaign names its server, and holds that server's lock throughout.
        """
        return self._writing(server, lock_late=False)

    def changing(self, server: int) -> AbstractAsyncContextManager[Transaction]:
        """Like `writing`, for a change to one campaign that may take long to work out.

        A worker takes SQLite's write lock only when it writes, so that other servers go on. It
        raises `WriteConflict` if another process has changed the campaign by then.
        """
        return self._writing(server, lock_late=self._is_sqlite and self._in_worker)

    async def ping(self) -> None:
        async with self.reading() as transaction:
            await transaction.execute(select(1))

    async def rehearse(self) -> None:
        """Read and begin to write as commands do, and change nothing."""
        await self.ping()
        async with self.writing() as transaction:
            await transaction.execute(select(1))

    async def forget_erased(self) -> None:
        """Delete the rows of retired campaigns, and the old pages that SQLite's log still holds."""
        await staging.clear(self.writing)
        for _ in range(CHECKPOINT_TRIES if self._is_sqlite else 0):
            with explained():
                async with _holding(self._sqlite_writer), self._writers.connect() as connection:
                    if await engine.truncate_log(connection):
                        return
            await asyncio.sleep(CHECKPOINT_PAUSE)

    @asynccontextmanager
    async def _writing(self, server: int | None, *, lock_late: bool) -> AsyncIterator[Transaction]:
        with explained():
            # The locks are released last, after the commit or the rollback.
            async with AsyncExitStack() as locks:
                if server is not None:
                    await locks.enter_async_context(_holding(self._lock_of(server)))
                if self._is_sqlite and not lock_late:
                    await locks.enter_async_context(_holding(self._sqlite_writer))

                async def lock_and_begin() -> None:
                    await locks.enter_async_context(_holding(self._sqlite_writer))
                    await engine.begin_writing(connection)

                async with self._writers.connect() as connection:
                    if lock_late:
                        transaction = Transaction(connection, self.cache, lock_and_begin)
                    else:
                        await engine.begin_writing(connection)
                        transaction = Transaction(connection, self.cache)
                    yield transaction
                    await transaction.commit()

    def _lock_of(self, server: int) -> Lock:
        with self._servers_guard:
            return self._servers.setdefault(server, Lock())


@asynccontextmanager
async def _holding(lock: Lock) -> AsyncIterator[None]:
    try:
        async with asyncio.timeout(engine.QUEUE_WAIT):
            await lock.async_acquire()
    except TimeoutError:
        raise DatabaseBusy("too many are waiting for their turn") from None
    try:
        yield
    finally:
        lock.async_release()
