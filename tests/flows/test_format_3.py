"""What format 3 leaves on disk and in Discord, which every later release must open."""

import json
import shutil
from functools import partial
from typing import get_args

import discord
import pytest

from bot.client import create_bot
from bot.config import Settings
from bot.table.simulator import open_table
from rules.documents import DOCUMENTS
from rules.requests import Request
from tests.fixtures.saga import FOLDER, SCRIPTS
from tests.flows.archives import answer_everything, as_file, backup_of, download, holds, restore
from tests.flows.by_post import play
from tests.flows.test_backup import without_places

BACKUPS = {name: json.loads((FOLDER / f"{name}.json").read_bytes()) for name in SCRIPTS}
BUTTONS = json.loads((FOLDER / "buttons.json").read_bytes())
WARBAND = json.loads((FOLDER / "warband.json").read_bytes())


@pytest.fixture
async def reopened(tmp_path):
    database = shutil.copy(FOLDER / "mettle.sqlite", tmp_path)
    settings = Settings.model_construct(database_url=f"sqlite+aiosqlite:///{database}")
    async with open_table(lambda: create_bot(settings, dice=partial(min, 3))) as table:
        yield table


def test_the_fixtures_hold_every_kind_of_document_and_of_request():
    """A kind that is added after the release gets a fixture of its own, and is excepted here."""
    kinds = {kind for each in BACKUPS.values() for one in each["documents"] for kind in one}
    assert kinds == set(DOCUMENTS)
    bands = (band for each in BACKUPS.values() for band in each["warbands"])
    requests = {d["request"]["kind"] for band in bands for d in band["decisions"] if d["request"]}
    assert requests == {kind.__dataclass_fields__["kind"].default for kind in get_args(Request)}


async def test_the_database_opens_whole_and_buttons_posted_then_still_answer(reopened):
    for channel, backup in BACKUPS.items():
        assert holds(await backup_of(reopened, channel=channel), backup), channel
        view = discord.ui.View(timeout=None)
        view.add_item(discord.ui.Button(label="Posted then", custom_id=BUTTONS[channel]))
        view.stop()
        await reopened.bot.get_partial_messageable(reopened.channel(channel).id).send(view=view)
        await reopened.press("Posted then")
        assert len((await backup_of(reopened, channel=channel))["journal"]) > len(backup["journal"])


async def test_its_game_by_post_goes_on_over_its_terrain(reopened):
    seen = await play(reopened, "Ben", "Rocco F4", channel="ford")
    assert "Tano → Rocco" in seen.text
    assert len(seen.pictures[0].data) > 50_000


@pytest.mark.parametrize("name", BACKUPS)
async def test_a_backup_restores_whole_and_every_choice_can_be_answered(table, name):
    await restore(table, BACKUPS[name])
    again = await backup_of(table)
    again["journal"].pop()
    assert holds(without_places(again), without_places(BACKUPS[name]))
    if name == "ford":
        await table.run("/battle end warband:Wolves")  # Or one turn would follow another.
    assert await answer_everything(table)


async def test_a_warbands_file_comes_out_as_it_went_in(table):
    await table.run("/rulebook import file:examples/rulebooks/saltmarsh.toml")
    await table.press("confirm")
    seen = await table.run("/warband import name:Herons", files={"file": as_file(WARBAND)})
    if "confirm" in seen.answers:
        await table.press("confirm")
    again = json.loads(await download(table, "/warband export who:Herons format:json"))
    assert holds(again["warband"]["soldiers"], WARBAND["warband"]["soldiers"])
    assert again["warband"]["stash"] == WARBAND["warband"]["stash"]
