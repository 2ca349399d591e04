"""aiosqlite, with one trip to its thread for a statement.

SQLAlchemy opens a cursor, executes, fetches and closes. As aiosqlite comes, each of those is a
trip of its own, and any one costs more than SQLite takes for the whole statement.
"""

import asyncio
import sqlite3
from collections.abc import Callable, Iterable, Mapping
from typing import Any

import aiosqlite
from aiosqlite.context import contextmanager

ROWS_A_TRIP = 1000


class Connection(aiosqlite.Connection):
    """The first statement of each transaction takes `begin` along."""

    def __init__(self, connect: Callable[[], sqlite3.Connection], begin: str) -> None:
        super().__init__(connect, ROWS_A_TRIP)
        self._thread.daemon = True  # An open connection must not keep the program from ending.
        self._begin = begin

    async def _connect(self) -> aiosqlite.Connection:
        try:
            return await super()._connect()
        except sqlite3.Error:
            # The thread would print a traceback if it outlived the event loop.
            await asyncio.to_thread(self._thread.join)
            raise

    @contextmanager
    async def cursor(self) -> aiosqlite.Cursor:
        return _Cursor(self, self._conn.cursor(), self._begin)

    async def execute_each(self, statements: Iterable[tuple[str, Mapping[str, Any]]]) -> None:
        """In one trip, inside a transaction that has begun."""

        def run() -> None:
            for sql, values in statements:
                self._conn.execute(sql, values).close()

        await self._execute(run)  # type: ignore[no-untyped-call]

    async def rollback(self) -> None:
        if self.in_transaction:  # The pool asks after every commit too.
            await super().rollback()


class _Cursor(aiosqlite.Cursor):
    """Serves one statement, and closes itself in the thread once it has every row."""

    def __init__(self, connection: Connection, cursor: sqlite3.Cursor, begin: str) -> None:
        super().__init__(connection, cursor)
        self._begin = begin
        self._rows: list[Any] = []
        self._open = True

    async def execute(self, sql: str, parameters: Iterable[Any] | None = None) -> "_Cursor":
        await self._in_thread(self._run, self._cursor.execute, sql, parameters or ())
        return self

    async def executemany(self, sql: str, parameters: Iterable[Iterable[Any]]) -> "_Cursor":
        await self._in_thread(self._run, self._cursor.executemany, sql, parameters)
        return self

    async def fetchone(self) -> Any:
        return next(iter(await self.fetchmany(1)), None)

    async def fetchmany(self, size: int | None = None) -> list[Any]:
        size = size or self.arraysize
        while self._open and len(self._rows) < size:
            await self._in_thread(self._fetch)
        rows, self._rows = self._rows[:size], self._rows[size:]
        return rows

    async def fetchall(self) -> list[Any]:
        while self._open:
            await self._in_thread(self._fetch)
        rows, self._rows = self._rows, []
        return rows

    async def close(self) -> None:
        if self._open:
            await super().close()

    async def _in_thread(self, work: Callable[..., None], *arguments: object) -> None:
        await self._execute(work, *arguments)  # type: ignore[no-untyped-call]

    def _run(self, execute: Callable[[str, Any], object], sql: str, parameters: object) -> None:
        if not self.connection.in_transaction:
            self._cursor.execute(self._begin)
        execute(sql, parameters)
        self._fetch()

    def _fetch(self) -> None:
        rows = self._cursor.fetchmany(ROWS_A_TRIP)
        self._rows += rows
        if len(rows) < ROWS_A_TRIP:
            self._cursor.close()
            self._open = False
