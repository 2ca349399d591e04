"""Several writes of one transaction, sent together where that is quicker."""

import sqlite3
from collections.abc import Mapping, Sequence
from functools import lru_cache
from typing import Any, NamedTuple

from sqlalchemy import Delete, Insert, Update
from sqlalchemy.dialects import sqlite
from sqlalchemy.exc import IntegrityError
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import driver

Statement = Insert | Update | Delete


class Write(NamedTuple):
    statement: Statement
    values: Mapping[str, Any]
    """Only numbers, text, bytes and None: on SQLite, nothing converts them."""


class Conflict(Exception):
    """A constraint refused a write. The text names it, or its columns."""


async def write(connection: AsyncConnection, writes: Sequence[Write]) -> None:
    assert connection.in_transaction(), "SQLAlchemy commits only what it knows to have begun"
    raw = (await connection.get_raw_connection()).driver_connection
    try:
        if isinstance(raw, driver.Connection):
            await raw.execute_each([(_sql(each, *values), values) for each, values in writes])
        else:
            for statement, values in writes:
                await connection.execute(statement, values)
    except (IntegrityError, sqlite3.IntegrityError) as error:
        raise Conflict(getattr(error, "orig", error)) from error


@lru_cache(maxsize=32)
def _sql(statement: Statement, *keys: str) -> str:
    return str(statement.compile(dialect=sqlite.dialect(paramstyle="named"), column_keys=[*keys]))
