"""`mettle doctor --discord`, against the stand-in."""

import asyncio

import pytest
from discord import Permissions
from discord.http import Route

from bot.client import create_bot
from bot.config import Settings
from bot.ui.servers import PERMISSIONS
from tests.hosting.standin import APPLICATION, TOKEN


@pytest.fixture(autouse=True)
def _only_the_stand_in(discord, monkeypatch):
    monkeypatch.setattr(Route, "BASE", f"http://127.0.0.1:{discord.port}/api")


@pytest.fixture
def doctor(mettle, discord, tmp_path):
    """Gives the exit code and the output, and checks that nothing was changed or given away."""

    def files():
        return list(tmp_path.iterdir())

    async def doctor(token=TOKEN):
        discord.methods.clear()
        code, output = await asyncio.to_thread(mettle, "doctor", "--discord", DISCORD_TOKEN=token)
        assert discord.methods <= {"GET"}
        assert (discord.identified, files()) == ([], [])
        assert "fake" not in output
        return code, output

    return doctor


async def sync():
    async with create_bot(Settings(database_url="sqlite:///:memory:")) as bot:
        await bot.login(TOKEN)


async def test_before_the_first_start_it_says_what_comes_next(doctor):
    code, output = await doctor()
    assert code == 0
    assert "ok    Discord accepts DISCORD_TOKEN, which belongs to Mettle." in output
    assert "note  Discord has no commands yet. Start mettle run" in output
    assert "note  The bot is on no server yet. Invite it: https://" in output


async def test_a_sound_bot_passes_and_one_of_another_release_names_its_commands(doctor, discord):
    await sync()
    discord.add_server("Club", PERMISSIONS)
    code, output = await doctor()
    assert (code, {line[:4] for line in output.splitlines()}) == (0, {"ok  "})

    commands = {command["name"]: command for command in discord.commands}
    commands["roll"]["name"] = "dice"
    commands["hero"]["options"][0]["options"].pop()
    assert "release's: /dice, /hero, /roll. Restart mettle run" in (await doctor())[1]


async def test_each_server_that_lacks_a_permission_is_named(doctor, discord):
    for number in range(200):
        discord.add_server(f"Club {number}", Permissions(administrator=True))
    discord.add_server(
        "Tavern\x1b", PERMISSIONS & ~Permissions(view_channel=True, embed_links=True)
    )
    code, output = await doctor()
    assert code == 0
    assert "note  On Tavern (201) the bot lacks View Channels, Embed Links, which" in output
    assert f"client_id={APPLICATION}" in output
    assert "it needs on 200 of 201" in output


async def test_every_wrong_setting_of_the_application_fails_with_its_remedy(doctor, discord):
    discord.application |= {
        "integration_types_config": {"0": {}},
        "interactions_endpoint_url": "http://127.0.0.1/interactions",
        "bot_require_code_grant": True,
    }
    code, output = await doctor()
    failed = [line.rpartition("under ")[2] for line in output.splitlines() if line[:4] == "fail"]
    assert (code, failed) == (78, ["Installation.", "General Information.", "Bot."])
    assert "ok    Guild Install is on.\nfail  User Install is off." in output


@pytest.mark.parametrize(
    ("token", "words"), [("fake.x", "Discord refused DISCORD_TOKEN"), ("", "is not set")]
)
async def test_a_refused_or_missing_token_ends_the_checks(doctor, token, words):
    code, output = await doctor(token)
    assert code == 78
    assert words in output.splitlines()[-1]


async def test_without_the_option_discord_is_not_asked(mettle, discord):
    code, _ = await asyncio.to_thread(mettle, "doctor", DISCORD_TOKEN=TOKEN)
    assert (code, discord.methods) == (0, set())
