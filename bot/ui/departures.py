"""Noticing which servers have removed the bot, for a host who sets FORGET_AFTER_DAYS."""

import asyncio
import logging
from datetime import timedelta

import discord

from bot.services import departures
from bot.store.database import Database
from bot.store.faults import DatabaseUnavailable

log = logging.getLogger(__name__)

LOOK_EVERY = 6 * 3600


class Departures:
    def __init__(
        self, client: discord.AutoShardedClient, database: Database, days: int | None
    ) -> None:
        self._client = client
        self._database = database
        self._after = timedelta(days=days) if days else None
        self._timer: asyncio.TimerHandle | None = None
        self._closed = False

    async def look(self) -> None:
        """A removal while the bot is down raises no event, so each look compares in full."""
        self._look_again_later()
        if self._closed or not self._client.is_ready():
            return
        now = discord.utils.utcnow()
        try:
            for server in await departures.sweep(self._database, self._has_bot, now, self._after):
                log.info("Erased the campaigns of server %s, which removed the bot", server)
        except DatabaseUnavailable as fault:
            log.warning("Servers that removed the bot must wait for the database: %s", fault)

    def close(self) -> None:
        self._closed = True
        self._look_again_later()

    def _look_again_later(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._after and not self._closed:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(LOOK_EVERY, self._client.dispatch, "departures_due")

    def _has_bot(self, server: int) -> bool | None:
        """A server in an outage is still listed, as unavailable."""
        shard = self._client.get_shard((server >> 22) % (self._client.shard_count or 1))
        if shard is None or shard.is_closed():
            return None
        return self._client.get_guild(server) is not None
