import asyncio

import pytest
from sqlalchemy import text
from sqlalchemy.exc import IntegrityError

from tests.faults.horde import opened

pytestmark = pytest.mark.sqlite

COUNT_TO = text(
    "WITH RECURSIVE up(n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM up WHERE n < :last)"
    " SELECT n FROM up"
)
ADD = text("INSERT INTO tally VALUES (:n)")


@pytest.fixture
async def database(database_url):
    async with opened(database_url) as database:
        async with database.writing() as connection:
            await connection.execute(text("CREATE TABLE tally (n INTEGER PRIMARY KEY)"))
        yield database


async def tally(database):
    async with database.reading() as connection:
        return list(await connection.scalars(text("SELECT n FROM tally")))


async def test_a_first_statement_of_many_rows_is_rolled_back_whole(database):
    with pytest.raises(IntegrityError):
        async with database.writing() as connection:
            await connection.execute(ADD, [{"n": 1}, {"n": 2}, {"n": 1}])
    assert await tally(database) == []


async def test_a_writer_cancelled_inside_a_statement_leaves_nothing_and_no_lock(database):
    added = asyncio.Event()

    async def dawdle():
        async with database.writing() as connection:
            await connection.execute(ADD, {"n": 1})
            added.set()
            await connection.execute(COUNT_TO, {"last": 10**6})

    writer = asyncio.create_task(dawdle())
    await added.wait()
    writer.cancel()
    await asyncio.wait([writer])
    async with database.writing() as connection:
        await connection.execute(ADD, {"n": 2})
    assert await tally(database) == [2]


async def test_a_writer_waits_for_the_disk_at_every_commit(database):
    async with database.writing() as connection:
        pragmas = ("journal_mode", "synchronous", "foreign_keys")
        assert [await connection.scalar(text(f"PRAGMA {p}")) for p in pragmas] == ["wal", 2, 1]
