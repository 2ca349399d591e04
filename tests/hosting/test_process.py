"""What `mettle run` does, but in this process, which is much quicker to start."""

import asyncio
import socket
import ssl

import aiohttp
import pytest
from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.client import create_bot
from bot.config import Settings
from bot.hosting import health, process
from bot.hosting.errors import diagnose
from tests.hosting.standin import PATIENCE, TOKEN, gateway_url
from tests.postgres import free_port, self_signed


@pytest.fixture
def serve(discord, database_url, monkeypatch):
    """Runs the bot to its end, and gives the exit code and the last line."""

    async def serve(port=discord.port, scheme="http", **given):
        monkeypatch.setattr(Route, "BASE", f"{scheme}://127.0.0.1:{port}/api")
        monkeypatch.setattr(DiscordWebSocket, "DEFAULT_GATEWAY", URL(gateway_url(port)))
        settings = Settings(**{"discord_token": TOKEN, "database_url": database_url} | given)
        try:
            async with asyncio.timeout(PATIENCE):
                await process.serve(settings)
        except Exception as error:
            fatal = diagnose(error)
            return fatal.exit_code, str(fatal)
        return 0, ""

    return serve


@pytest.fixture
def deaf_port():
    with socket.socket() as deaf:
        deaf.bind(("127.0.0.1", 0))
        yield deaf.getsockname()[1]


async def fetch(port, path):
    url = f"http://127.0.0.1:{port}{path}"
    async with aiohttp.ClientSession() as session, session.get(url) as response:
        return response.status, await response.text()


async def test_an_unreachable_discord_is_worth_another_try(serve, deaf_port):
    code, line = await serve(deaf_port)
    assert code == 75
    assert line.startswith("Discord cannot be reached")


async def test_an_unreachable_database_is_worth_another_try_and_costs_no_login(
    serve, discord, deaf_port
):
    code, line = await serve(database_url=f"postgres://me:secret@127.0.0.1:{deaf_port}/mettle")
    assert (code, discord.synced, discord.identified) == (75, [], [])
    assert line.startswith("The database cannot be used")
    assert "secret" not in line


async def test_the_last_logins_of_the_day_are_not_spent(serve, discord):
    discord.logins_left = 20
    code, line = await serve()
    assert (code, discord.identified) == (75, [])
    assert "60 minutes" in line


@pytest.mark.parametrize(("close_code", "cure"), [(4004, "Reset Token"), (4011, "SHARD_COUNT")])
async def test_a_gateway_that_turns_the_bot_out_for_good_is_no_reason_to_restart(
    serve, discord, close_code, cure
):
    serving = asyncio.create_task(serve(shard_count=1))
    await discord.until(lambda: discord.identified)
    await discord.close_connection(close_code)
    code, line = await serving
    assert code == 78
    assert cure in line


NO_USER_INSTALL = {
    "0": {"integration_types": {"_errors": [{"code": "X", "message": "Not set up"}]}}
}


@pytest.mark.parametrize(
    ("status", "body", "reason"),
    [
        (400, {"code": 50035, "message": "Invalid Form", "errors": NO_USER_INSTALL}, "Not set up"),
        (403, {"code": 50001, "message": "Missing Access"}, "Missing Access"),
    ],
)
async def test_a_refused_sync_gets_advice_and_is_no_reason_to_restart(
    serve, discord, status, body, reason
):
    discord.sync_error = status, body
    code, line = await serve()
    assert (code, discord.identified, line.count("\n")) == (78, [], 0)
    assert reason in line
    assert "User Install" in line


@pytest.mark.parametrize("status", [429, 503])
async def test_a_sync_that_discord_is_too_busy_for_is_worth_another_try(serve, discord, status):
    discord.sync_error = status, {"code": 0, "message": "Later"}
    assert (await serve())[0] == 75


async def test_too_few_shards_are_cured_by_a_restart_if_discord_chooses_how_many(serve, discord):
    serving = asyncio.create_task(serve())
    await discord.until(lambda: discord.identified)
    await discord.close_connection(4011)
    assert (await serving)[0] == 75


async def test_a_python_that_trusts_no_certificate_is_told_how_to_get_some(serve, tmp_path):
    context = ssl.create_default_context(ssl.Purpose.CLIENT_AUTH)
    context.load_cert_chain(*self_signed(tmp_path))
    async with await asyncio.start_server(print, "127.0.0.1", 0, ssl=context) as untrusted:
        code, line = await serve(untrusted.sockets[0].getsockname()[1], scheme="https")
    assert code == 78
    assert "Install Certificates.command" in line


async def test_a_health_port_that_is_taken_is_named(serve, discord):
    code, line = await serve(health_port=discord.port)
    assert code == 78
    assert "HEALTH_PORT" in line


@pytest.mark.long
async def test_health_and_metrics_follow_the_bot(serve, discord, monkeypatch):
    ready, port = asyncio.Event(), free_port()

    def create_watched_bot(settings):
        async def on_ready():
            ready.set()

        bot = create_bot(settings)
        bot.add_listener(on_ready)
        return bot

    monkeypatch.setattr(process, "create_bot", create_watched_bot)
    serving = asyncio.create_task(serve(health_port=port))
    await discord.until(lambda: discord.identified)
    await discord.run("roll", dice="1d20")
    await discord.run("morale", who="Nobody")
    await ready.wait()
    assert await fetch(port, "/health") == (200, '{"discord": true, "database": true}')
    _, metrics = await fetch(port, "/metrics")
    serving.cancel()
    assert await serving == (0, "")
    assert 'mettle_interaction_seconds_count{result="done"} 1.0' in metrics
    assert 'mettle_interaction_seconds_count{result="refused"} 1.0' in metrics
    assert "mettle_connected 1.0" in metrics


@pytest.mark.long
async def test_health_says_what_is_down(deaf_port):
    bot, port = create_bot(Settings(database_url=f"postgres://127.0.0.1:{deaf_port}")), free_port()
    async with health.serving(bot, "127.0.0.1", port):
        assert await fetch(port, "/health") == (503, '{"discord": false, "database": false}')
