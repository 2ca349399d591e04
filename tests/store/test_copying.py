import pytest
from sqlalchemy import delete

from bot.client import create_bot
from bot.config import Settings
from bot.store import copying
from bot.store.schema import entry
from bot.store.url import file_url, parse_url
from bot.table.simulator import open_table
from tests.faults.horde import locked, opened
from tests.store.contents import contents, found_campaign
from tests.store.releases import install_next_release
from tests.tabletop import import_roster, row


def table_on(url, dice):
    return open_table(lambda: create_bot(Settings.model_construct(database_url=url), dice=dice))


@pytest.fixture
def file(tmp_path):
    return tmp_path / "other.db"


async def test_a_copy_holds_every_row_and_its_open_choice_can_be_finished(
    database_url, file, dice, monkeypatch
):
    monkeypatch.setattr(copying, "ROWS_AT_A_TIME", 1)
    async with table_on(f"sqlite:///{file}", dice) as table:
        await import_roster(table, "Wolves", owner="Anna")
        await table.run("/injury who:Bruno rolled:3 5", by="Anna")
        await table.run("/injury sword:true rolled:3 5")

    counts = await copying.copy(file_url(file), parse_url(database_url))

    assert counts == {
        "installation": 1,
        "campaign": 1,
        "draft": 1,
        "entry": 2,
        "mention": 2,
        "difference": 2,
        "document": 0,
        "warband": 1,
    }
    assert await contents(database_url) == await contents(file)
    async with table_on(database_url, dice) as table:
        await table.run("/todo", by="Anna")
        await table.press("keep", by="Anna")
        assert "leg" in (await row(table, "Bruno"))["injuries"]


async def test_a_copy_never_gives_out_the_id_of_a_deleted_campaign(database_url, file, tmp_path):
    await found_campaign(f"sqlite:///{file}", 1)
    deleted = await found_campaign(f"sqlite:///{file}", 2, erase=True)
    await copying.copy(file_url(file), parse_url(database_url))
    await copying.copy(parse_url(database_url), file_url(tmp_path / "back.db"))
    assert await found_campaign(database_url, 3) == deleted + 1
    assert await found_campaign(f"sqlite:///{tmp_path}/back.db", 3) == deleted + 1


async def test_a_target_with_a_campaign_is_refused_and_one_with_only_tables_is_not(
    database_url, file
):
    await found_campaign(f"sqlite:///{file}", 1)
    async with opened(database_url):
        await copying.copy(file_url(file), parse_url(database_url))
    before = await contents(database_url)
    await found_campaign(f"sqlite:///{file}", 2)
    with pytest.raises(copying.TransferRefused, match="not empty"):
        await copying.copy(file_url(file), parse_url(database_url))
    assert await contents(database_url) == before


async def test_a_backup_beside_a_writer_restores_what_was_committed(
    gareth, database_url, file, tmp_path
):
    committed = await contents(database_url)
    async with locked(database_url) as writer:
        await writer.execute(delete(entry))
        await copying.back_up(parse_url(database_url), file)
    await copying.copy(file_url(file), file_url(tmp_path / "restored.db"))
    assert committed["entry"]
    assert await contents(tmp_path / "restored.db") == committed
    assert [path.name for path in tmp_path.glob("*other*")] == ["other.db"]


async def test_a_backup_from_an_older_release_restores_and_is_then_migrated(
    database_url, file, monkeypatch, tmp_path
):
    await found_campaign(f"sqlite:///{file}", 7)
    install_next_release(monkeypatch, tmp_path)
    await copying.copy(file_url(file), parse_url(database_url))
    async with opened(database_url):
        [campaign] = (await contents(database_url))["campaign"]
    assert (campaign.guild_id, campaign.motto) == (7, None)


async def test_a_database_on_which_the_bot_has_only_started_takes_a_copy(table, database_url, file):
    await table.run("/roll dice:1d6")
    assert (await contents(database_url))["installation"]
    await found_campaign(f"sqlite:///{file}", 2)
    await copying.copy(file_url(file), parse_url(database_url))
    assert await contents(database_url) == await contents(file)
