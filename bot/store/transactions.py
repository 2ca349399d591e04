"""A transaction: SQLAlchemy's connection, with a list of writes that wait for the commit."""

from collections.abc import Awaitable, Callable, Mapping, Sequence
from itertools import groupby
from typing import Any, NamedTuple, TypeVar

from sqlalchemy import CursorResult, Delete, Executable, Insert, ScalarResult, Select, Update
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store.cache import Cache
from bot.store.faults import explained
from bot.store.schema import campaign

T = TypeVar("T")
Values = Mapping[str, Any]


class Write(NamedTuple):
    statement: Insert | Update | Delete
    values: Values
    or_raise: type[Exception] | None = None
    """Raised if the statement finds no row, or if a constraint refuses it."""


class Transaction:
    """Comes from `Database.reading`, `writing` or `changing`, which also end it."""

    def __init__(
        self,
        connection: AsyncConnection,
        cache: Cache,
        before_first_write: Callable[[], Awaitable[None]] | None = None,
    ) -> None:
        """With `before_first_write`, reads before that write do not see what has been deferred."""
        self.cache = cache
        self.is_sqlite = connection.dialect.name == "sqlite"
        self.written: set[object] = set()
        """The tables written through `execute`, and None for raw SQL. The cache misses those."""
        self.settings_version = cache.settings_version
        self.changes_settings = False
        """It may alter a campaign's settings, or which campaign serves a channel."""
        self.once_committed: list[Callable[[], None]] = []
        self._connection = connection
        self._before_first_write = before_first_write
        self._deferred: list[Write] = []

    def defer(self, *writes: Write) -> None:
        """Queue writes. They are sent in order, before the next statement or the commit."""
        self._deferred += writes

    async def execute(
        self, statement: Executable, values: Values | Sequence[Values] | None = None
    ) -> CursorResult[*tuple[Any, ...]]:
        if not statement.is_select:
            self.written.add(getattr(statement, "table", None))
            self.changes_settings |= campaign in self.written
        if not (statement.is_select and self._before_first_write):
            await self._flush()
        return await self._connection.execute(statement, values)

    async def scalar(self, query: Select[T], values: Values | None = None) -> T | None:
        found: T | None = (await self.execute(query, values)).scalar()
        return found

    async def scalars(self, query: Select[T], values: Values | None = None) -> ScalarResult[T]:
        return (await self.execute(query, values)).scalars()

    async def commit(self) -> None:
        await self._flush()
        try:
            with explained(committing=True):
                await self._connection.commit()
        finally:  # A commit that got no answer may have been saved.
            if self.changes_settings:
                self.cache.forget_settings()
        while self.once_committed:
            self.once_committed.pop(0)()

    async def _flush(self) -> None:
        """Send the deferred writes. Neighbours with the same statement and columns go together."""
        if prepare := self._before_first_write:
            self._before_first_write = None
            await prepare()
        deferred, self._deferred = self._deferred, []
        for _, alike in groupby(deferred, lambda write: (write.statement, *write.values)):
            await self._send(list(alike))

    async def _send(self, writes: Sequence[Write]) -> None:
        statement, _, or_raise = writes[0]
        try:
            result = await self._connection.execute(statement, [each.values for each in writes])
        except IntegrityError as error:
            if or_raise:
                raise or_raise from error
            raise
        if or_raise and result.rowcount == 0:
            raise or_raise
