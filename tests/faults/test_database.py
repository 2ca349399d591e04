"""The database fails under a running bot: a clear message, nothing lost, and no restart."""

import asyncio

import pytest
from sqlalchemy import text
from sqlalchemy.ext.asyncio import AsyncConnection

from bot.store import archive, engine
from tests import postgres
from tests.faults import horde
from tests.faults.kill import kill_under_load
from tests.flows.archives import BACKUP, restore
from tests.tabletop import import_roster

NOTHING_SAVED = "Nothing was saved"


def lose_one(table):
    return table.slash("morale", **horde.LOSE_ONE)


async def execute(table, *statements):
    async with table.bot.database.writing() as connection:
        for statement in statements:
            await connection.execute(text(statement))


@pytest.mark.long
async def test_kill_9_under_load_loses_nothing_that_was_acknowledged(database_url, tmp_path):
    tally = await kill_under_load(database_url, tmp_path, times=2)
    assert tally["acknowledged"] > 0


async def test_a_locked_database_is_called_busy_and_then_works_again(
    raised, database_url, monkeypatch
):
    monkeypatch.setattr(engine, "LOCK_WAIT", 0.2)
    await raised.restart()
    monkeypatch.undo()
    async with horde.locked(database_url):
        refused = await lose_one(raised)
        assert "Horde" in (await raised.run("/warband status")).text
    assert refused.private
    assert "database is busy" in refused.text
    assert NOTHING_SAVED in refused.text
    await lose_one(raised)
    assert len(await horde.losses(database_url)) == 1


@pytest.mark.sqlite
async def test_a_full_disk_is_named_and_the_command_works_once_there_is_room(
    raised, database_url, monkeypatch
):
    army = "name\n" + "\n".join(f"Soldier {number}" for number in range(100))
    monkeypatch.setattr(engine, "PRAGMAS", (*engine.PRAGMAS, "max_page_count=1"))
    files = {"file": ("army.csv", army.encode())}
    refused = await raised.run("/warband import name:Army", files=files)
    assert refused.private
    assert "run out of disk space" in refused.text
    assert NOTHING_SAVED in refused.text
    assert await horde.losses(database_url) == set()
    monkeypatch.undo()
    await import_roster(raised, "Army", text=army)


@pytest.mark.sqlite
async def test_a_full_disk_leaves_the_one_writing_connection_usable(raised, database_url):
    await execute(raised, "PRAGMA max_page_count=1")
    saved = 0
    while not (seen := await lose_one(raised)).private:
        saved += 1
    assert "run out of disk space" in seen.text
    await execute(raised, "PRAGMA max_page_count=100000")
    await lose_one(raised)
    assert len(await horde.losses(database_url)) == saved + 1


@pytest.mark.postgres
async def test_a_server_whose_disk_fills_at_the_commit_has_saved_nothing(raised, database_url):
    await execute(
        raised,
        "CREATE FUNCTION fill() RETURNS trigger LANGUAGE plpgsql AS 'BEGIN RAISE disk_full; END'",
        "CREATE CONSTRAINT TRIGGER fill AFTER INSERT ON entry INITIALLY DEFERRED"
        " FOR EACH ROW EXECUTE FUNCTION fill()",
    )
    refused = await lose_one(raised)
    assert "run out of disk space" in refused.text
    assert NOTHING_SAVED in refused.text
    await execute(raised, "DROP TRIGGER fill ON entry")
    await lose_one(raised)
    assert len(await horde.losses(database_url)) == 1


async def test_a_commit_whose_answer_is_lost_is_not_called_unsaved(
    raised, database_url, monkeypatch
):
    commit = AsyncConnection.commit

    async def commit_unheard(connection):
        await commit(connection)
        raise ConnectionResetError

    with monkeypatch.context() as patch:
        patch.setattr(AsyncConnection, "commit", commit_unheard)
        seen = await lose_one(raised)
    assert "cannot tell whether it was saved" in seen.text
    assert len(await horde.losses(database_url)) == 1


async def test_an_import_whose_commit_is_lost_with_the_database_is_not_called_unsaved(
    table, monkeypatch
):
    put_in_place = archive.replace
    commit = AsyncConnection.commit

    async def unreachable(_connection):
        raise ConnectionRefusedError

    async def commit_unheard(connection):
        await commit(connection)
        patch.setattr(engine, "begin_writing", unreachable)
        raise ConnectionResetError

    async def last_step(*arguments):
        patch.setattr(AsyncConnection, "commit", commit_unheard)
        return await put_in_place(*arguments)

    with monkeypatch.context() as patch:
        patch.setattr(archive, "replace", last_step)
        seen = await restore(table, BACKUP)
    assert "cannot tell whether it was saved" in seen.text
    assert "Campaign restored" in (await table.run("/log")).text


@pytest.mark.postgres
class TestARestartedServer:
    @pytest.fixture
    def cluster(self):
        with postgres.private_cluster() as own:
            yield own

    @pytest.fixture
    def database_url(self, cluster):
        return cluster.url

    async def test_it_is_called_unreachable_while_down_and_found_again(self, raised, cluster):
        await lose_one(raised)
        cluster.stop()
        for refused in (await lose_one(raised), await raised.run("/warband status")):
            assert refused.private
            assert "cannot reach my database" in refused.text
            assert NOTHING_SAVED in refused.text
        cluster.start()
        await lose_one(raised)
        assert len(await horde.losses(cluster.url)) == 2

    async def test_between_two_commands_it_goes_unnoticed(self, raised, cluster):
        cluster.stop()
        cluster.start()
        assert not (await lose_one(raised)).private

    async def test_inside_a_transaction_it_saves_nothing(self, raised, cluster, dice, monkeypatch):
        await import_roster(raised, "Gareth")
        monkeypatch.setattr(type(dice), "__call__", lambda _dice, _sides: cluster.stop() or 3)
        refused = await raised.run("/morale who:Garde event:demons")
        monkeypatch.undo()
        await asyncio.to_thread(cluster.start)
        assert "cannot reach my database" in refused.text
        assert NOTHING_SAVED in refused.text
        assert "no new test" not in (await raised.run("/morale who:Garde event:demons")).text
