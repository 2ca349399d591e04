"""Bringing a database up to this release."""

from alembic import command
from alembic.config import Config
from sqlalchemy import URL, Connection
from sqlalchemy.ext.asyncio import create_async_engine

from bot.store.engine import is_sqlite, sqlite_engine


async def upgrade(url: URL) -> None:
    # With foreign keys on, SQLite's way of altering a table would cascade into its children.
    engine = (
        sqlite_engine(url, writes=True, foreign_keys=False)
        if is_sqlite(url)
        else create_async_engine(url)
    )
    try:
        async with engine.begin() as connection:
            await connection.run_sync(_upgrade)
    finally:
        await engine.dispose()


def _upgrade(connection: Connection) -> None:
    config = Config(attributes={"connection": connection})
    config.set_main_option("script_location", "migrations:")
    command.upgrade(config, "head")
