"""FORGET_AFTER_DAYS erases what a server left behind, and nothing else."""

import pytest

from bot.client import create_bot
from bot.config import Settings
from bot.table.simulator import HOME, open_table
from tests.flows.stored import stored
from tests.store.contents import contents

OTHER = "Other"


@pytest.fixture
def settings(database_url):
    return Settings.model_construct(database_url=database_url, forget_after_days=2)


@pytest.fixture
async def table(settings):
    async with open_table(lambda: create_bot(settings)) as table:
        for server in (HOME, OTHER):
            await table.run("/warband create name:Guard", server=server)
        yield table


async def kept(table):
    return [server for server in (HOME, OTHER) if (await stored(table, server)).warbands]


@pytest.mark.parametrize("restart", [False, True])
async def test_a_removal_that_the_bot_never_heard_of_is_found(table, database_url, restart):
    table.remove_bot(OTHER, unnoticed=True)
    if restart:
        await table.restart()
    await table.wait(hours=47)
    assert await kept(table) == [HOME, OTHER]
    await table.wait(hours=14)
    assert await kept(table) == [HOME]
    assert [row.guild_id for row in (await contents(database_url))["installation"]] == [
        table.server().id
    ]


async def test_a_removal_from_before_the_setting_was_made_is_found(database_url):
    settings = Settings.model_construct(database_url=database_url)
    async with open_table(lambda: create_bot(settings)) as table:
        await table.run("/warband create name:Guard")
        table.remove_bot()
        settings.forget_after_days = 2
        await table.restart()
        await table.wait(days=3)
        assert await kept(table) == []


async def test_a_server_that_adds_the_bot_again_in_time_keeps_its_campaign(table):
    table.remove_bot(OTHER)
    await table.wait(hours=40)
    table.world.without_bot.clear()
    await table.wait(hours=7)
    table.remove_bot(OTHER, unnoticed=True)
    await table.wait(hours=40)
    assert await kept(table) == [HOME, OTHER]


async def test_another_applications_token_erases_nothing_and_is_warned_of(table, caplog):
    table.remove_bot(OTHER)
    await table.wait(hours=40)
    await table.restart(as_another_application=True)
    await table.wait(days=3)
    table.remove_bot(HOME)
    await table.wait(days=3)
    assert await kept(table) == [HOME, OTHER]
    assert "Keeping the campaigns of 2 server(s)" in caplog.text


async def test_nothing_is_erased_while_discord_does_not_list_the_servers(table):
    table.inject_error("GET", "/users/@me/guilds", status=503, times=None)
    table.remove_bot(OTHER)
    await table.wait(days=3)
    assert await kept(table) == [HOME, OTHER]
