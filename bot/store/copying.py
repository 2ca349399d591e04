"""A whole database into another, of either engine: backups, restores and moving house."""

import asyncio
from contextlib import suppress
from pathlib import Path

from sqlalchemy import URL, MetaData, Table, delete, insert, select, text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import filecopy, migrate, soundness
from bot.store.engine import maintaining
from bot.store.schema import installation
from bot.store.url import file_of, file_url, is_sqlite, shown

ROWS_AT_A_TIME = 1000


class TransferRefused(Exception):
    pass


async def back_up(url: URL, target: Path) -> None:
    """Always a SQLite file, so that one format restores to either engine.

    The file gets its name only after it has been read back and found whole.
    """
    if await asyncio.to_thread(target.exists):
        raise TransferRefused(f"{target} exists already. Name another file.")
    _require_file(url)
    with filecopy.replacing(target) as unfinished:
        if path := file_of(url):
            with soundness.reading(path):
                await asyncio.to_thread(filecopy.fill, path, unfinished)
        else:
            await copy(url, file_url(unfinished))
        await asyncio.to_thread(soundness.verify, unfinished, shown(url))


async def copy(source: URL, target: URL) -> dict[str, int]:
    """One moment of the source, in one transaction of the target. Counts the rows by table.

    The schema is copied as it is, however old. The bot migrates it when it next starts.
    """
    _require_lasting(target)
    _require_file(source)
    if path := file_of(source):
        await asyncio.to_thread(soundness.verify, path, path)
    async with maintaining(source, writes=False) as reader:
        revision = await migrate.revision(reader)
        if revision is None:
            raise soundness.NotMettles(shown(source))
        async with maintaining(target, writes=True) as writer:
            await migrate.take_turn(writer)
            if not await _is_empty(writer, revision):
                raise TransferRefused(
                    f"{shown(target)} is not empty, so nothing was copied. Name a new database."
                )
            await migrate.apply(writer, revision)
            originals = await _tables(reader)
            counts = {
                name: await _copy_rows(reader, originals[name], writer, table)
                for name, table in (await _tables(writer)).items()
            }
            await _copy_sequences(reader, writer)
            return counts


def _require_lasting(url: URL) -> None:
    if is_sqlite(url) and not file_of(url):
        raise TransferRefused("A database in memory does not last. Name a file or a server.")
    if path := file_of(url):
        with suppress(FileNotFoundError):
            path.stat()  # The system says what is wrong with a name; SQLite does not.


def _require_file(url: URL) -> None:
    """SQLite would make an empty one."""
    _require_lasting(url)
    if (path := file_of(url)) and not path.is_file():
        raise TransferRefused(f"There is no database at {path}.")


async def _tables(connection: AsyncConnection) -> dict[str, Table]:
    """Parents before their children."""
    found = MetaData()
    await connection.run_sync(found.reflect)
    return {table.name: table for table in found.sorted_tables if table.name != "alembic_version"}


async def _is_empty(connection: AsyncConnection, revision: str) -> bool:
    """Blank, or with this very schema and only what the bot notes at its first start."""
    tables = await _tables(connection)
    if tables and await migrate.revision(connection) != revision:
        return False
    tables.pop(installation.name, None)
    return not any([await connection.scalar(select(t.select().exists())) for t in tables.values()])


async def _copy_rows(
    reader: AsyncConnection, original: Table, writer: AsyncConnection, table: Table
) -> int:
    count = 0
    await writer.execute(delete(table))
    async with reader.stream(select(original)) as result:
        async for rows in result.mappings().partitions(ROWS_AT_A_TIME):
            await writer.execute(insert(table), [dict(row) for row in rows])
            count += len(rows)
    return count


_READ_SEQUENCES = {
    "sqlite": "SELECT name, seq FROM sqlite_sequence WHERE seq > 0",
    "postgresql": """
        SELECT replace(sequencename, '_id_seq', ''), last_value FROM pg_sequences
        WHERE schemaname = current_schema() AND last_value > 0
    """,
}
_WRITE_SEQUENCE = {
    "sqlite": (
        "DELETE FROM sqlite_sequence WHERE name = :name",
        "INSERT INTO sqlite_sequence VALUES (:name, :last)",
    ),
    "postgresql": ("SELECT setval(pg_get_serial_sequence(:name, 'id'), :last)",),
}


async def _copy_sequences(reader: AsyncConnection, writer: AsyncConnection) -> None:
    """The highest id in use is not enough: old buttons still name those of deleted rows."""
    for name, last in await reader.execute(text(_READ_SEQUENCES[reader.dialect.name])):
        for statement in _WRITE_SEQUENCE[writer.dialect.name]:
            await writer.execute(text(statement), {"name": name, "last": last})
