"""What format 2 leaves on disk and in Discord, which every later release must open."""

import json
import shutil
from pathlib import Path

import discord
import pytest

from bot.client import create_bot
from bot.config import Settings
from bot.table.simulator import open_table
from tests.flows.archives import answer_everything, backup_of, restore
from tests.flows.moved import assert_carried_over, assert_same_file, assert_same_final_tables
from tests.flows.test_backup import without_places

FOLDER = Path(__file__).parent.parent / "fixtures" / "format-2"
BACKUP = json.loads((FOLDER / "backup.json").read_bytes())
BUTTON = json.loads((FOLDER / "button.json").read_text())
REQUESTS = {
    each["request"]["kind"]
    for b in BACKUP["warbands"]
    for each in b["decisions"]
    if each["request"]
}


@pytest.fixture
async def reopened(tmp_path):
    """The simulator gives out the same ids when the same things are made in the same order."""
    database = shutil.copy(FOLDER / "mettle.sqlite", tmp_path)
    settings = Settings.model_construct(database_url=f"sqlite+aiosqlite:///{database}")
    async with open_table(lambda: create_bot(settings, dice=lambda sides: min(3, sides))) as table:
        assert table.server().id == BUTTON["guild"]
        yield table


async def test_the_database_opens_whole_and_a_button_posted_then_still_answers(reopened):
    assert_carried_over(await backup_of(reopened), BACKUP)
    await assert_same_final_tables(reopened, BACKUP)
    await assert_same_file(reopened, "Foxes", json.loads((FOLDER / "warband.json").read_bytes()))
    view = discord.ui.View(timeout=None)
    view.add_item(discord.ui.Button(label="Posted then", custom_id=BUTTON["custom_id"]))
    view.stop()
    await reopened.bot.get_partial_messageable(reopened.channel("general").id).send("?", view=view)
    assert "Carries a relic" in (await reopened.press("Posted then")).text


async def test_the_backup_restores_whole_and_play_goes_on(table):
    await restore(table, BACKUP)
    again = await backup_of(table)
    again["journal"].pop()
    assert_carried_over(again, without_places(BACKUP))
    await assert_same_final_tables(table, BACKUP)
    await table.run("/undo who:Tano")
    assert not (await table.press("confirm")).private
    assert await answer_everything(table) >= len(REQUESTS)
