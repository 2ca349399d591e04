import asyncio
from dataclasses import replace

import pytest

from bot.store.campaigns import Address, OpenCampaign
from bot.store.faults import DatabaseBusy
from tests.faults.horde import opened


async def add_an_hour(database):
    async with database.writing() as connection:
        stored = await OpenCampaign.open(connection, Address(1), lock=True)
        settings = stored.campaign.settings
        await stored.save_settings(replace(settings, deadline_hours=settings.deadline_hours + 1))


async def hours_added(database):
    async with database.reading() as connection:
        stored = await OpenCampaign.open(connection, Address(1), lock=False)
    return stored.campaign.settings.deadline_hours - 48


async def test_none_of_200_concurrent_updates_is_lost(database_url):
    async with opened(database_url) as database:
        await asyncio.gather(*(add_an_hour(database) for _ in range(200)))
        assert await hours_added(database) == 200


async def test_a_reader_sees_one_moment_and_holds_up_no_writer(database_url):
    async with opened(database_url) as database:
        await add_an_hour(database)
        async with database.reading() as connection:
            before = await OpenCampaign.open(connection, Address(1), lock=False)
            await add_an_hour(database)
            after = await OpenCampaign.open(connection, Address(1), lock=False)
        assert (before.seq, after.seq, await hours_added(database)) == (1, 1, 2)


@pytest.mark.postgres
async def test_a_deadlock_fails_one_side_as_busy_and_lets_the_other_through(database_url):
    both_hold_one = asyncio.Barrier(2)

    async def lock(first, second):
        async with database.writing() as connection:
            await OpenCampaign.open(connection, Address(first), lock=True)
            await both_hold_one.wait()
            await OpenCampaign.open(connection, Address(second), lock=True)

    async with opened(database_url) as database:
        results = await asyncio.gather(lock(1, 2), lock(2, 1), return_exceptions=True)
    assert {type(result) for result in results} == {DatabaseBusy, type(None)}
