"""What format 2 leaves on disk and in Discord, which every later release must open."""

import json
import shutil
from typing import get_args

import discord
import pytest

from bot.client import create_bot
from bot.config import Settings
from bot.table.simulator import open_table
from rules.documents import DOCUMENTS
from rules.requests import Request
from tests.fixtures.saga import FOLDER
from tests.flows.archives import answer_everything, backup_of, restore
from tests.flows.moved import assert_carried_over, assert_same_file, assert_same_final_tables
from tests.flows.test_backup import without_places

BACKUP = json.loads((FOLDER / "backup.json").read_bytes())
BUTTON = json.loads((FOLDER / "button.json").read_text())
REQUESTS = {kind.__dataclass_fields__["kind"].default for kind in get_args(Request)} - {"rally"}


@pytest.fixture
async def reopened(tmp_path):
    """The simulator gives out the same ids when the same things are made in the same order."""
    database = shutil.copy(FOLDER / "mettle.sqlite", tmp_path)
    settings = Settings.model_construct(database_url=f"sqlite+aiosqlite:///{database}")
    async with open_table(lambda: create_bot(settings, dice=lambda sides: min(3, sides))) as table:
        assert table.server().id == BUTTON["guild"]
        yield table


def test_the_fixtures_hold_every_kind_of_document_and_of_request():
    """A kind that is added after the release gets a fixture of its own, and is excepted here."""
    kinds = {kind for document in BACKUP["documents"] for kind in document}
    assert kinds == set(DOCUMENTS) - {"Acceptances", "GameRecord"}
    requests = (each["request"] for band in BACKUP["warbands"] for each in band["decisions"])
    assert {each["kind"] for each in requests if each} == REQUESTS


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
