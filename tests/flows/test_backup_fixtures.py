"""What format 1 left on disk and in Discord, which every release must open."""

import json
import shutil

import discord
import pytest

from bot.client import create_bot
from bot.config import Settings
from bot.store.campaigns import Address, OpenCampaign
from bot.table.simulator import open_table
from tests.flows.archives import BACKUP, FOLDER, WARBAND, answer_everything, backup_of, download
from tests.flows.moved import assert_carried_over, assert_same_file

BUTTON = json.loads((FOLDER / "button.json").read_text())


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


async def test_the_database_opens_whole(reopened):
    assert_carried_over(await backup_of(reopened), json.loads(BACKUP))
    await assert_same_file(reopened, "Foxes", json.loads(WARBAND))
    assert b"Slain by Meo" in await download(reopened, "/campaign chronicle")
    assert await answer_everything(reopened) >= 5


async def test_a_button_that_was_posted_then_still_answers_its_decision(reopened):
    view = discord.ui.View(timeout=None)
    view.add_item(discord.ui.Button(label="Posted then", custom_id=BUTTON["custom_id"]))
    view.stop()
    await reopened.bot.get_partial_messageable(BUTTON["channel"]).send("Bruno?", view=view)
    seen = await reopened.press("Posted then")
    assert "GM chose for Tancredi: re-roll" in seen.text


async def test_whoever_last_acted_as_gm_then_is_pinged_now(reopened):
    for owner, name in (("Cleo", "Owls"), ("Dario", "Cats")):
        await reopened.run(f"/warband create name:{name} kind:militia size:10", by=owner)
    await reopened.run("/battle start warband:Owls against:Cats", by="Cleo")
    await reopened.press("confirm", by="Dario")
    await reopened.run("/battle end winner:Owls", by="Cleo")
    assert (await reopened.press("dispute", by="Dario")).pings == ["GM"]


@pytest.mark.long
async def test_undo_walks_back_through_all_that_format_1_has_recorded(reopened):
    for _ in range(100):
        if "confirm" not in (await reopened.run("/undo who:Wolves")).answers:
            break
        assert not (await reopened.press("confirm")).private
        await reopened.wait(seconds=5)
    assert "Wolves" not in [band["name"] for band in (await backup_of(reopened))["warbands"]]


async def test_the_names_of_captors_and_hated_warbands_are_linked(reopened):
    async with reopened.bot.database.reading() as connection:
        here = Address(BUTTON["guild"], BUTTON["channel"])
        campaign = (await OpenCampaign.open(connection, here, lock=False)).campaign
    bands = {band.name: band for band in campaign.warbands.values()}
    named = [each for band in bands.values() for each in band.mentions if each.name in bands]
    assert named
    assert [each.link.warband for each in named] == [bands[each.name].id for each in named]


async def test_a_death_of_format_1_is_taken_back_with_the_gear_that_the_journal_names(reopened):
    await reopened.run("/warband edit who:Wolves/Vico heal:dead")
    await reopened.run("/warband edit who:Ravens/Meo status:fit")
    bands = {band["name"]: band for band in (await backup_of(reopened))["warbands"]}
    wolves, ravens = bands["Wolves"], bands["Ravens"]
    gear = {s["name"]: s["gear"] for s in wolves["soldiers"] + ravens["soldiers"]}
    assert (gear["Vico"], wolves["stash"]) == (["crossbow"], [])
    assert (gear["Meo"], ravens["stash"]) == (["axe"], ["axe", "shield"])
