import pytest

from bot.store.campaigns import Address, OpenCampaign
from rules.settings import Language, Settings
from tests.faults.horde import opened

HERE = Address(1, 7)


async def choose(database, language):
    async with database.changing(HERE.guild_id) as connection:
        stored = await OpenCampaign.open(connection, HERE, lock=True)
        await stored.save_settings(Settings(language=language))


def cached(database):
    known = database.cache.settings(HERE.guild_id, HERE.channel_id)
    return known and known[1].language


@pytest.fixture
async def database(database_url):
    async with opened(database_url) as database:
        await choose(database, Language.DE)
        yield database


async def test_settings_stay_cached_until_they_change(database):
    async with database.changing(HERE.guild_id) as connection:
        await OpenCampaign.open(connection, HERE, lock=True)
    assert cached(database) is Language.DE
    await choose(database, Language.IT)
    assert cached(database) is None


async def test_a_slow_reader_does_not_cache_settings_that_have_changed(database):
    async with database.reading() as connection:
        await OpenCampaign.open(connection, HERE, lock=False)
        await choose(database, Language.IT)
        stored = await OpenCampaign.open(connection, HERE, lock=False)
    assert stored.campaign.settings.language is Language.DE
    assert cached(database) is None
