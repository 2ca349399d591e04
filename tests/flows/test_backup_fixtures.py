"""What format 1 left on disk and in Discord, which every release must open."""

import json
import shutil

import discord
import pytest

from bot.client import create_bot
from bot.config import Settings
from bot.simulator.table import open_table
from bot.store import codec
from rules.decision import Matter
from tests.fixtures.saga import FOLDER
from tests.flows.archives import BACKUP, WARBAND, answer_everything, backup_of, download

BUTTON = json.loads((FOLDER / "button.json").read_text())


def holds(new, old):
    """A later format may add fields, but loses and changes none."""
    if isinstance(old, dict):
        return all(key in new and holds(new[key], old[key]) for key in old.keys() - {"format"})
    if isinstance(old, list):
        return len(new) == len(old) and all(map(holds, new, old))
    return new == old


@pytest.fixture
async def reopened(tmp_path):
    """The simulator gives out the same ids when the same things are made in the same order."""
    database = shutil.copy(FOLDER / "mettle.sqlite", tmp_path)
    settings = Settings.model_construct(database_url=f"sqlite+aiosqlite:///{database}")
    async with open_table(lambda: create_bot(settings, dice=lambda sides: min(3, sides))) as table:
        assert table.server().id == BUTTON["guild"]
        assert table.channel("general").id == BUTTON["channel"]
        await table.wait(days=100)
        yield table


def test_the_fixtures_hold_every_kind_of_fact_and_of_decision():
    """A fact that is added after the release gets a fixture of its own, and is excepted here."""
    file = json.loads(BACKUP)
    facts = {name for entry in file["journal"] for fact in entry["facts"] for name in fact}
    assert facts == set(codec.FACTS)
    assert {d["matter"] for band in file["warbands"] for d in band["decisions"]} == set(Matter)


async def test_the_database_opens_whole(reopened):
    assert holds(await backup_of(reopened), json.loads(BACKUP))
    foxes = await download(reopened, "/warband export who:Foxes format:json")
    assert holds(json.loads(foxes), json.loads(WARBAND))
    assert b"Slain by Meo" in await download(reopened, "/campaign chronicle")
    assert await answer_everything(reopened) >= 5


async def test_a_button_that_was_posted_then_still_answers_its_decision(reopened):
    view = discord.ui.View(timeout=None)
    view.add_item(discord.ui.Button(label="Posted then", custom_id=BUTTON["custom_id"]))
    view.stop()
    await reopened.bot.get_partial_messageable(BUTTON["channel"]).send("Bruno?", view=view)
    seen = await reopened.press("Posted then")
    assert "GM chose for Tancredi: re-roll" in seen.text
