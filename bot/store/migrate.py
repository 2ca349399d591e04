"""Bringing a database up to this release: whole or not at all, and one process at a time."""

import asyncio
import logging
from functools import cache
from importlib.resources import files
from pathlib import Path

from sqlalchemy import URL, Connection, inspect, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import filecopy
from bot.store.engine import maintaining
from bot.store.faults import DatabaseUnavailable, explained
from bot.store.url import file_of

log = logging.getLogger(__name__)

SCRIPTS = str(files("migrations"))

_ONE_AT_A_TIME = text("SELECT pg_advisory_xact_lock(hashtext(concat('mettle ', current_schema())))")


class NewerDatabase(Exception):
    def __init__(self, found: str) -> None:
        super().__init__(
            f"The database has schema {found}, from a newer release; this one knows up to"
            f" {newest()}. Nothing was changed. Upgrade Mettle, or restore an older backup."
        )


class MigrationFailed(Exception):
    def __init__(self, cause: Exception) -> None:
        reason = str(cause).partition("\n")[0]
        super().__init__(
            f"The migration to schema {newest()} failed: {reason}. Nothing was changed, so the"
            " previous release still runs on this database."
        )


def newest() -> str:
    return _revisions(SCRIPTS)[0]


async def upgrade(url: URL) -> None:
    async with maintaining(url, writes=True) as connection:
        await take_turn(connection)
        found = await revision(connection)
        if found == newest():
            return
        if found and (path := file_of(url)):
            backup = path.with_name(f"{path.name}.before-{newest()}")
            await asyncio.to_thread(filecopy.copy, path, backup)
            log.info("Backed up the database to %s", backup)
        log.info("Migrating the database to schema %s", newest())
        await apply(connection, newest())


async def take_turn(connection: AsyncConnection) -> None:
    """Held until the transaction ends. On SQLite, any writing transaction is alone already."""
    if connection.dialect.name == "postgresql":
        await connection.execute(_ONE_AT_A_TIME)


async def revision(connection: AsyncConnection) -> str | None:
    """None for a database that has no tables of ours yet."""
    found = await connection.run_sync(_revision)
    if found and found not in _revisions(SCRIPTS):
        raise NewerDatabase(found)
    return found


async def apply(connection: AsyncConnection, target: str) -> None:
    await connection.run_sync(_apply, target)


def _revision(connection: Connection) -> str | None:
    if not inspect(connection).has_table("alembic_version"):
        return None
    found: str | None = connection.scalar(text("SELECT version_num FROM alembic_version"))
    return found


def _apply(connection: Connection, target: str) -> None:
    # 9 MB, which only the first start of a release needs.
    from alembic import command
    from alembic.config import Config

    config = Config()
    config.set_main_option("script_location", SCRIPTS.replace("%", "%%"))
    config.attributes["connection"] = connection
    try:
        with explained():
            command.upgrade(config, target)
    except DatabaseUnavailable:
        raise  # Not the migration's fault, and worth another try.
    except Exception as error:
        raise MigrationFailed(error) from error


@cache
def _revisions(scripts: str) -> list[str]:
    """The newest first. A migration's file starts with its revision."""
    found = Path(scripts, "versions").glob("*.py")
    return sorted((file.stem.partition("_")[0] for file in found), reverse=True)
