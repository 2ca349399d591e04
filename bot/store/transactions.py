"""A transaction as the store's modules see it. It can be used from a worker's thread too."""

import asyncio
from collections.abc import AsyncIterator, Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from contextlib import asynccontextmanager, suppress
from typing import Any, TypeVar

from sqlalchemy import CursorResult, Executable, ScalarResult, Select

from bot.store.cache import Cache
from bot.store.connections import (
    Batch,
    Conflict,
    Connection,
    Pool,
    Query,
    SqliteConnection,
    Values,
    Write,
)
from bot.store.effort import at_home
from bot.store.faults import DatabaseFull, explained

T = TypeVar("T")


class Overtaken(Exception):
    """Another process changed what a hopeful transaction had read. Nothing was saved."""


class Transaction:
    """Has one connection from its first statement to its end."""

    def __init__(self, pool: Pool, cache: Cache, *, writes: bool) -> None:
        self.cache = cache
        self.is_sqlite = pool.is_sqlite
        self.written: set[object] = set()
        """The tables written behind an open campaign's back; None for one that is not known."""
        self.once_committed: list[Callable[[], None]] = []
        """They are called on the bot's own event loop."""
        self._pool = pool
        self._writes = writes
        self._held: Connection | None = None
        self._deferred: list[Write] = []

    def defer(self, *writes: Write) -> None:
        """They are sent in order, with the commit at the latest. Any may raise `Conflict` then."""
        self._deferred += writes

    async def fetch(self, query: Query, values: Values) -> Sequence[Sequence[Any]]:
        """The quick way to read: for a query that is built once, and whose rows are plain."""
        return await at_home(self._fetch(query, values))

    async def glance(self, query: Query, values: Values) -> Sequence[Sequence[Any]]:
        """`fetch`, for one small row that every command reads and that is therefore in memory."""
        return await self.fetch(query, values)

    async def execute(
        self, statement: Executable, values: Values | Sequence[Values] | None = None
    ) -> CursorResult[*tuple[Any, ...]]:
        return await at_home(self._execute(statement, values))

    async def scalar(self, query: Select[T], values: Values | None = None) -> T | None:
        found: T | None = (await self.execute(query, values)).scalar()
        return found

    async def scalars(self, query: Select[T], values: Values | None = None) -> ScalarResult[T]:
        return (await self.execute(query, values)).scalars()

    async def commit(self) -> None:
        await self._commit()
        for follow_up in self.once_committed:
            follow_up()

    async def close(self) -> None:
        self.once_committed.clear()  # They refer back to it, and would wait for the collector.
        if held := self._held:
            self._held = None
            await self._pool.give_back(held)

    async def _commit(self) -> None:
        connection = await self._connection()
        with explained(committing=True):
            await connection.commit()

    async def _fetch(self, query: Query, values: Values) -> Sequence[Sequence[Any]]:
        return await (await self._connection()).fetch(query, values)

    async def _execute(
        self, statement: Executable, values: Values | Sequence[Values] | None
    ) -> CursorResult[*tuple[Any, ...]]:
        if not statement.is_select:
            self.written.add(getattr(statement, "table", None))
        return await (await self._connection()).core.execute(statement, values)

    async def _connection(self) -> Connection:
        if self._held is None:
            self._held = await self._pool.borrow()
            await self._held.begin(writes=self._writes)
        if deferred := self._deferred:
            self._deferred = []
            await self._held.write(deferred)
        return self._held


class HopefulTransaction(Transaction):
    """Leaves SQLite's one writer to others while it reads and thinks.

    Its first deferred write must fail if what it read has changed. It takes the writer only for
    a statement that cannot wait; until then, it does not see what it has deferred.
    """

    def __init__(self, writer: Pool, cache: Cache, readers: Pool, commits: "GroupCommit") -> None:
        super().__init__(writer, cache, writes=True)
        self._readers = readers
        self._commits = commits

    async def glance(self, query: Query, values: Values) -> Sequence[Sequence[Any]]:
        """A trip to aiosqlite's thread would take ten times as long as the query."""
        return await (
            self.fetch(query, values) if self._held else at_home(self._glance(query, values))
        )

    async def _glance(self, query: Query, values: Values) -> Sequence[Sequence[Any]]:
        async with self._reader() as reader:
            return reader.glance(query, values)

    @asynccontextmanager
    async def _reader(self) -> AsyncIterator[SqliteConnection]:
        reader = await self._readers.borrow()
        try:
            assert isinstance(reader, SqliteConnection)
            yield reader
        finally:
            await self._readers.give_back(reader)

    async def _commit(self) -> None:
        await (super()._commit() if self._held else self._commits.commit(self._deferred))

    async def _fetch(self, query: Query, values: Values) -> Sequence[Sequence[Any]]:
        if self._held:
            return await super()._fetch(query, values)
        async with self._reader() as reader:
            return await reader.fetch(query, values)

    async def _execute(
        self, statement: Executable, values: Values | Sequence[Values] | None
    ) -> CursorResult[*tuple[Any, ...]]:
        if self._held or not statement.is_select:
            return await super()._execute(statement, values)
        async with self._reader() as reader:
            return await reader.core.execute(statement, values)


class GroupCommit:
    """Those who wait while the disk is busy share the next commit. Each returns only after it."""

    def __init__(self, writer: Pool) -> None:
        self._writer = writer
        self._thread = ThreadPoolExecutor(1, "mettle-commits")
        self._waiting: dict[asyncio.Future[None], Batch] = {}
        self._clerk: asyncio.Task[None] | None = None

    async def commit(self, batch: Batch) -> None:
        done = asyncio.get_running_loop().create_future()
        self._waiting[done] = batch
        if self._clerk is None or self._clerk.done():
            self._clerk = asyncio.create_task(self._work())
        await done

    async def finish(self) -> None:
        if self._clerk:
            await self._clerk
        self._thread.shutdown(wait=False)

    async def _work(self) -> None:
        while group := self._waiting:
            self._waiting = {}
            await self._settle(group)

    async def _settle(self, group: dict[asyncio.Future[None], Batch]) -> None:
        fault = None
        try:
            await self._save(*group.values())
        except Exception as error:
            fault = error
        if isinstance(fault, Conflict | DatabaseFull) and len(group) > 1:
            for done, batch in group.items():  # One may be at fault, and must not fail the rest.
                await self._settle({done: batch})
            return
        for done in group:
            with suppress(asyncio.InvalidStateError):  # Its caller was cancelled.
                done.set_exception(fault) if fault else done.set_result(None)

    async def _save(self, *batches: Batch) -> None:
        loop = asyncio.get_running_loop()
        with explained():
            connection = await self._writer.borrow()
            try:
                assert isinstance(connection, SqliteConnection)
                # One trip for all: each costs more than SQLite takes for a statement.
                await loop.run_in_executor(self._thread, connection.save, batches)
            finally:
                await self._writer.give_back(connection)
