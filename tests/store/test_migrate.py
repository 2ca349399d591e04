import asyncio

import pytest
from alembic.autogenerate import compare_metadata
from alembic.runtime.migration import MigrationContext

from bot.store import migrate, schema
from bot.store.engine import maintaining
from bot.store.url import parse_url
from tests.faults.horde import opened
from tests.store.contents import contents
from tests.store.releases import install_next_release


async def test_the_migrations_build_the_tables_that_the_code_uses(database_url):
    def differences(connection):
        return compare_metadata(MigrationContext.configure(connection), schema.metadata)

    async with (
        opened(database_url) as database,
        maintaining(database.url, writes=False) as connection,
    ):
        assert await connection.run_sync(differences) == []


async def test_processes_that_start_together_migrate_one_at_a_time(database_url):
    await asyncio.gather(*(migrate.upgrade(parse_url(database_url)) for _ in range(4)))
    assert (await contents(database_url))["alembic_version"] == [(migrate.newest(),)]


async def test_a_migration_keeps_every_row(gareth, database_url, monkeypatch, tmp_path):
    before = await contents(database_url)
    install_next_release(monkeypatch, tmp_path)
    await gareth.restart()
    after = await contents(database_url)
    assert after["alembic_version"] == [("next",)]
    assert (after["warband"], after["entry"]) == (before["warband"], before["entry"])


@pytest.mark.sqlite
async def test_a_file_is_backed_up_before_a_migration_and_only_then(
    gareth, database_url, monkeypatch, tmp_path
):
    before = await contents(database_url)
    await gareth.restart()
    assert list(tmp_path.glob("*.before-*")) == []
    install_next_release(monkeypatch, tmp_path)
    await gareth.restart()
    assert await contents(tmp_path / "mettle.db.before-next") == before


async def test_a_failed_migration_leaves_the_database_to_the_previous_release(
    gareth, database_url, monkeypatch, tmp_path
):
    before = await contents(database_url)
    with monkeypatch.context() as release:
        install_next_release(release, tmp_path, then='op.execute("DELETE FROM entry"); 1 / 0')
        with pytest.raises(migrate.MigrationFailed, match="division by zero"):
            await migrate.upgrade(parse_url(database_url))
    assert await contents(database_url) == before
    await gareth.restart()
    assert "Garde" in (await gareth.run("/warband status who:Gareth")).text


async def test_a_database_from_a_newer_release_is_left_alone(database_url, monkeypatch, tmp_path):
    with monkeypatch.context() as release:
        install_next_release(release, tmp_path)
        await migrate.upgrade(parse_url(database_url))
    before = await contents(database_url)
    with pytest.raises(migrate.NewerDatabase, match="schema next, from a newer release"):
        await migrate.upgrade(parse_url(database_url))
    assert await contents(database_url) == before
