"""The production path, which the simulator replaces: the real process, over real sockets."""

from urllib.parse import parse_qs, urlsplit

import pytest
from discord import Intents, Permissions

from tests.faults import horde
from tests.hosting.program import connected, started
from tests.hosting.standin import APPLICATION, TOKEN


@pytest.mark.long
async def test_it_logs_in_plays_resumes_and_finishes_its_work_before_it_stops(
    discord, tmp_path, database_url
):
    (tmp_path / ".env").write_text(f"DISCORD_TOKEN={TOKEN}\nLOG_LEVEL=debug\n", "utf-8-sig")
    async with connected(discord, tmp_path, discord_token=None, database_url=database_url) as bot:
        [link] = [word for word in bot.output.split() if "/oauth2/authorize" in word]
        invite = parse_qs(urlsplit(link).query)
        asked = {name for name, on in Permissions(int(invite["permissions"][0])) if on}
        assert invite["client_id"] == [str(APPLICATION)]
        assert asked == {
            "read_messages",
            "send_messages",
            "send_messages_in_threads",
            "embed_links",
            "attach_files",
        }
        assert discord.identified[0]["intents"] == Intents(guilds=True).value
        assert {"morale", "injury", "warband"} <= set(discord.synced[0])
        assert "Horde" in (await discord.run("warband create", **horde.RAISE)).text

        discord.cut_connection()
        missed = await discord.send("morale", **horde.LOSE_ONE)
        assert not (await discord.reply_to(missed)).private
        assert (discord.resumed, len(discord.identified)) == (1, 1)

        async with horde.locked(database_url):
            slow = await discord.send("morale", **horde.LOSE_ONE)
            await discord.until(lambda: slow in discord.deferred)
            bot.process.terminate()
            await bot.says("Stopping")
            late = await discord.run("morale", **horde.LOSE_ONE)
            bot.process.terminate()
        assert await bot.exit_code() == 0

    assert late.private
    assert "shutting down" in late.text
    assert "Horde" in (await discord.reply_to(slow)).text
    assert await horde.losses(database_url) == {missed, slow}
    assert discord.close_codes[-1] == 1000
    assert [each for each in (TOKEN, "secret-", "Traceback", "ERROR") if each in bot.output] == []


@pytest.mark.long
async def test_two_processes_share_a_campaign_and_only_shard_0_syncs(
    discord, tmp_path, database_url
):
    fleet = {"database_url": database_url, "shard_count": 2}
    async with (
        started(discord.port, tmp_path, shard_ids="0", **fleet),
        started(discord.port, tmp_path, shard_ids="1", **fleet),
    ):
        await discord.until(lambda: len(discord.identified) == 2)
        await discord.run("warband create", **horde.RAISE)
        sent = [await discord.send("morale", shard=n % 2, **horde.LOSE_ONE) for n in range(60)]
        replies = [await discord.reply_to(number) for number in sent]

    assert sorted(each["shard"] for each in discord.identified) == [[0, 2], [1, 2]]
    assert len(discord.synced) == 1
    assert [reply for reply in replies if reply.private] == []
    assert await horde.losses(database_url) == set(sent)


@pytest.mark.long
async def test_a_refused_token_is_one_line_and_no_reason_to_restart(discord, tmp_path):
    async with started(discord.port, tmp_path, discord_token="fake.x", log_level="warning") as bot:
        assert await bot.exit_code() == 78
    [line] = bot.output.splitlines()
    assert line.startswith("Discord refused DISCORD_TOKEN")
    assert "fake" not in line
