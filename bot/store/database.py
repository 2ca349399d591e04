"""The open database: transactions that read, and transactions that write."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager, nullcontext
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy.ext.asyncio import AsyncConnection, create_async_engine

from bot.store import migrate
from bot.store.engine import is_sqlite, parse_url, sqlite_engine


class Database:
    def __init__(self, address: str) -> None:
        self.url = parse_url(address)
        self._scratch: TemporaryDirectory[str] | None = None
        self._turn: AbstractAsyncContextManager[object] = nullcontext()
        if not is_sqlite(self.url):
            self._writer = self._reader = create_async_engine(self.url, pool_pre_ping=True)
            return
        if self.url.database in (None, "", ":memory:"):
            # Readers and the writer have connections of their own, which memory cannot share.
            self._scratch = TemporaryDirectory(prefix="mettle-")
            self.url = self.url.set(database=str(Path(self._scratch.name, "mettle.db")))
        self._writer = sqlite_engine(self.url, writes=True)
        self._reader = sqlite_engine(self.url, writes=False)
        # SQLite's own wait for the lock polls and is not fair; this queue is.
        self._turn = asyncio.Lock()

    async def open(self) -> None:
        if is_sqlite(self.url) and self.url.database:
            Path(self.url.database).parent.mkdir(parents=True, exist_ok=True)
        await migrate.upgrade(self.url)

    async def close(self) -> None:
        await self._reader.dispose()
        await self._writer.dispose()
        if self._scratch:
            self._scratch.cleanup()

    def reading(self) -> AbstractAsyncContextManager[AsyncConnection]:
        return self._reader.connect()

    @asynccontextmanager
    async def writing(self) -> AsyncIterator[AsyncConnection]:
        """Commits at the end, or rolls back. Never await Discord in here."""
        async with self._turn, self._writer.begin() as connection:
            yield connection

    async def forget_erased(self) -> None:
        """SQLite's write-ahead log keeps old pages until it is emptied."""
        if is_sqlite(self.url):
            async with self._turn, self._writer.connect() as connection:
                # Past SQLAlchemy, whose BEGIN would forbid a checkpoint.
                driver = (await connection.get_raw_connection()).driver_connection
                assert driver is not None
                await driver.execute_fetchall("PRAGMA wal_checkpoint(TRUNCATE)")
