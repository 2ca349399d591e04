"""The open database: transactions that read, and transactions that write."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy import select
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import engine, migrate
from bot.store.faults import DatabaseBusy, explained
from bot.store.url import file_of, file_url, is_sqlite, parse_url


class Database:
    """Any of its methods may raise `DatabaseUnavailable`, and work again on the next call."""

    def __init__(self, address: str) -> None:
        self.url = parse_url(address)
        self._scratch: TemporaryDirectory[str] | None = None
        if is_sqlite(self.url) and not file_of(self.url):
            # Readers and the writer have connections of their own, which memory cannot share.
            self._scratch = TemporaryDirectory(prefix="mettle-")
            self.url = file_url(Path(self._scratch.name, "mettle.db"))
        self._writer = engine.playing_engine(self.url, writes=True)
        self._reader = engine.playing_engine(self.url, writes=False)
        # SQLite's own wait for the lock polls and is not fair; this queue is.
        self._queue = asyncio.Lock() if is_sqlite(self.url) else None
        self._idle: AsyncConnection | None = None
        """SQLite's one writer, kept out of the pool between turns that end well."""

    async def open(self) -> None:
        await migrate.upgrade(self.url)

    async def close(self) -> None:
        if idle := self._idle:
            self._idle = None
            await idle.close()
        await self._reader.dispose()
        await self._writer.dispose()
        if self._scratch:
            self._scratch.cleanup()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[AsyncConnection]:
        with explained():
            async with self._reader.connect() as connection:
                yield connection

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """Commits at the end, or rolls back. Never await Discord in here."""
        async with self._turn() as connection:
            yield connection
            with explained(committing=True):
                await connection.commit()

    async def ping(self) -> None:
        async with self.reading() as connection:
            await connection.execute(select(1))

    async def forget_erased(self) -> None:
        """SQLite's write-ahead log keeps old pages until it is emptied."""
        if is_sqlite(self.url):
            async with self._turn() as connection:
                # Past SQLAlchemy, whose BEGIN would forbid a checkpoint.
                driver = (await connection.get_raw_connection()).driver_connection
                assert driver is not None
                await driver.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")

    @asynccontextmanager
    async def _turn(self) -> AsyncIterator[AsyncConnection]:
        if self._queue is None:
            with explained():
                async with self._writer.connect() as connection:
                    yield connection
            return
        try:
            async with asyncio.timeout(engine.QUEUE_WAIT):
                await self._queue.acquire()
        except TimeoutError:
            raise DatabaseBusy("too many writers are waiting") from None
        try:
            with explained():
                connection, self._idle = self._idle or await self._writer.connect(), None
                try:
                    yield connection
                except BaseException:
                    await asyncio.shield(connection.close())  # The pool rolls it back.
                    raise
                self._idle = connection
        finally:
            self._queue.release()
