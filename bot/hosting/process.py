"""Runs the process of `mettle run`, from the login to the shutdown."""

import asyncio
import logging
import math
import signal
import sys
from contextlib import AsyncExitStack, suppress

import discord

from bot.client import Mettle, create_bot
from bot.config import Settings
from bot.hosting import health
from bot.hosting.errors import Exit, FatalError, diagnose, is_about_shards
from bot.ui import servers

log = logging.getLogger(__name__)

SWITCH_INTERVAL = 0.0001
"""Seconds for which a worker may keep the interpreter from the event loop. Python's own 0.005
would be paid dozens of times by each command."""

SPARE_LOGINS = 20
"""Logins kept for reconnecting. Discord resets the token of a bot that uses up a day's."""


async def serve(settings: Settings) -> None:
    token = token_of(settings)
    _stop_on_sigterm()
    # There is no voice here, so its missing libraries deserve no warning.
    discord.VoiceClient.warn_nacl = discord.VoiceClient.warn_dave = False
    try:
        with suppress(asyncio.CancelledError):
            await _serve(create_bot(settings), settings, token)
    except Exception as error:
        if is_about_shards(error) and settings.shard_count is None:
            line = "Discord now wants more shards. Start again, and Mettle asks it how many."
            raise FatalError(line, Exit.TRY_LATER) from None
        if diagnose(error):
            raise
        log.exception("The bot crashed")  # Through the log, which leaves secrets out.
        raise FatalError("Mettle stopped on an error of its own.", Exit.TRY_LATER) from None
    log.info("Stopped")


def token_of(settings: Settings) -> str:
    token = settings.discord_token.get_secret_value().strip() if settings.discord_token else ""
    if not token:
        raise FatalError(
            "DISCORD_TOKEN is not set. Put your bot's token in .env or the environment,"
            " or try the bot without one: mettle play"
        )
    if not (token.isascii() and token.isprintable()) or " " in token:
        raise FatalError("DISCORD_TOKEN has spaces or stray characters. Paste the token alone.")
    return token


def settle_in() -> None:
    """Prepare the interpreter for sharing between the event loop and the workers."""
    sys.setswitchinterval(SWITCH_INTERVAL)


async def _serve(bot: Mettle, settings: Settings, token: str) -> None:
    async with bot, AsyncExitStack() as extras:
        # First what can fail on this side, so that a restart loop never troubles Discord.
        await bot.database.open()
        if settings.health_port:
            endpoint = health.serving(bot, settings.health_host, settings.health_port)
            await extras.enter_async_context(endpoint)
        await bot.login(token)
        await _require_spare_logins(bot)
        assert bot.application_id is not None
        link = servers.invite(bot.application_id)
        print(f"Logged in as {bot.user}. Invite it to a server: {link}", flush=True)
        extras.callback(asyncio.create_task(bot.reminders.patrol()).cancel)
        settle_in()
        await bot.connect()


async def _require_spare_logins(bot: Mettle) -> None:
    advised_shards, _, limit = await bot.http.get_bot_gateway()
    needed = len(bot.shard_ids or range(bot.shard_count or advised_shards))
    if limit["remaining"] < needed + SPARE_LOGINS:
        minutes = math.ceil(limit["reset_after"] / 60_000)
        raise FatalError(
            f"Only {limit['remaining']} of today's logins are left, and Discord resets the token"
            f" when they run out. Start again in {minutes} minutes.",
            Exit.TRY_LATER,
        )


def _stop_on_sigterm() -> None:
    """Makes SIGTERM cancel this task, like Ctrl-C. A second one does not cut that short."""
    task = asyncio.current_task()
    assert task is not None

    def stop() -> None:
        log.info("Stopping once the work in flight is done")
        if not task.cancelling():
            task.cancel()

    with suppress(NotImplementedError):  # Windows
        task.get_loop().add_signal_handler(signal.SIGTERM, stop)
