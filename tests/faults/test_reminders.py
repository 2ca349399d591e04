"""Reminders, when several processes share a database."""

import asyncio
from datetime import timedelta

from bot.core.reminders import campaigns_due, claim
from bot.ui import reminders
from tests.faults.horde import opened


async def test_of_processes_that_wake_together_one_gets_the_reminder(rivals, database_url):
    await rivals.run("/injury who:Bruno rolled:3 5")
    then = rivals.now + timedelta(hours=25)
    async with opened(database_url) as first, opened(database_url) as second:
        [address] = await campaigns_due(first, then)
        claims = [claim(each, address, then) for each in (first, second, first, second)]
        counts = [len(notices.due) for notices in await asyncio.gather(*claims)]
    assert sorted(counts) == [0, 0, 0, 1]
    assert (await rivals.wait(hours=25)).pings == []


async def test_a_reminder_is_sent_when_the_process_that_set_its_timer_is_gone(
    rivals, database_url, monkeypatch
):
    monkeypatch.setattr(reminders, "PATROL_EVERY", 10 * 3600)
    async with opened(database_url) as database:
        survivor = reminders.Reminders(rivals.bot, database)

        async def on_interaction(_interaction):
            """From here, the simulator takes the patrol for the bot's, and moves its clock."""
            await survivor.patrol()

        rivals.bot.add_listener(on_interaction)
        await rivals.run("/injury who:Bruno rolled:3 5")
        await rivals.bot.reminders.close()
        assert (await rivals.wait(hours=23)).pings == []
        assert (await rivals.wait(hours=2)).pings == ["Anna"]
        await survivor.close()
