"""The open database: transactions that read, and transactions that write."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from weakref import WeakValueDictionary

from sqlalchemy import select

from bot.store import backstage, effort, migrate
from bot.store.cache import Cache
from bot.store.connections import Conflict, Pool, SqliteConnection, take_turn
from bot.store.effort import at_home
from bot.store.faults import explained
from bot.store.journal import Redelivered
from bot.store.transactions import GroupCommit, HopefulTransaction, Overtaken, Transaction
from bot.store.url import file_of, file_url, is_sqlite, parse_url

CHECKPOINT_TRIES = 100
CHECKPOINT_PAUSE = 0.1


class Database:
    """Any of its methods may raise `DatabaseUnavailable`, and work again on the next call."""

    def __init__(self, address: str) -> None:
        self.url = parse_url(address)
        self._scratch: TemporaryDirectory[str] | None = None
        if is_sqlite(self.url) and not file_of(self.url):
            # Readers and the writer have connections of their own, which memory cannot share.
            self._scratch = TemporaryDirectory(prefix="mettle-")
            self.url = file_url(Path(self._scratch.name, "mettle.db"))
        self._writers = Pool(self.url, writes=True)
        self._readers = Pool(self.url, writes=False)
        self._commits = GroupCommit(self._writers)
        self._cache = Cache()
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._overtaken: set[int] = set()

    async def open(self) -> None:
        await migrate.upgrade(self.url)
        await backstage.clear(self.writing)

    async def close(self) -> None:
        await self._commits.finish()
        await self._readers.close()
        await self._writers.close()
        if self._scratch:
            self._scratch.cleanup()

    @asynccontextmanager
    async def reading(self) -> AsyncIterator[Transaction]:
        """Sees one moment throughout, and holds up no writer."""
        transaction = Transaction(self._readers, self._cache, writes=False)
        with explained():
            try:
                yield transaction
            finally:
                await at_home(transaction.close())

    def writing(self, server: int | None = None) -> AbstractAsyncContextManager[Transaction]:
        """Commits at the end, or rolls back. On SQLite all others wait, so keep it short.

        Whoever changes a campaign names its server, and waits for that server's turn.
        """
        return self._writing(server, hopeful=False)

    def changing(self, server: int) -> AbstractAsyncContextManager[Transaction]:
        """Like `writing`, for one campaign, but only its own server waits.

        On SQLite it may raise `Overtaken`. The next try then locks first, and cannot be.
        """
        return self._writing(server, hopeful=is_sqlite(self.url))

    async def ping(self) -> None:
        async with self.reading() as transaction:
            await transaction.execute(select(1))

    async def rehearse(self) -> None:
        """Read and begin to write as commands do, and change nothing."""
        await self.ping()
        async with self.writing() as transaction:
            await transaction.execute(select(1))

    async def forget_erased(self) -> None:
        """Of retired campaigns the rows, and the old pages that SQLite's log still holds."""
        await backstage.clear(self.writing)
        for _ in range(CHECKPOINT_TRIES):
            if await at_home(self._empty_log()):
                return
            await asyncio.sleep(CHECKPOINT_PAUSE)

    @asynccontextmanager
    async def _writing(self, server: int | None, *, hopeful: bool) -> AsyncIterator[Transaction]:
        turn = await at_home(self._turn_of(server))
        if hopeful and server not in self._overtaken:
            transaction: Transaction = HopefulTransaction(
                self._writers, self._cache, self._readers, self._commits
            )
        else:
            transaction = Transaction(self._writers, self._cache, writes=True)
        try:
            with explained():
                yield transaction
                await at_home(transaction.commit())
        except Conflict as conflict:
            if "interaction" in str(conflict):
                raise Redelivered from conflict
            if server is None or not isinstance(transaction, HopefulTransaction):
                raise
            self._overtaken.add(server)
            raise Overtaken from conflict
        finally:
            await at_home(self._leave(transaction, turn))
        self._overtaken.discard(server or 0)
        effort.saved()

    async def _turn_of(self, server: int | None) -> asyncio.Lock:
        turn = asyncio.Lock() if server is None else self._turns.setdefault(server, asyncio.Lock())
        await take_turn(turn)
        return turn

    @staticmethod
    async def _leave(transaction: Transaction, turn: asyncio.Lock) -> None:
        try:
            with explained():
                await transaction.close()
        finally:
            turn.release()

    async def _empty_log(self) -> bool:
        with explained():
            connection = await self._writers.borrow()
            try:
                return not isinstance(connection, SqliteConnection) or await connection.empty_log()
            finally:
                await self._writers.give_back(connection)
