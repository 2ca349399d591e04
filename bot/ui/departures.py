"""Notices which servers have removed the bot, for a host who sets FORGET_AFTER_DAYS."""

import asyncio
import logging
from collections.abc import Iterable
from datetime import timedelta

import discord

from bot.core import departures
from bot.store.database import Database
from bot.store.faults import DatabaseUnavailable
from bot.ui.poster import UNREACHABLE

log = logging.getLogger(__name__)

LOOK_EVERY = 6 * 3600


class Departures:
    def __init__(self, client: discord.Client, database: Database, days: int | None) -> None:
        self.noted: set[int] = set()
        self._client = client
        self._database = database
        self._after = timedelta(days=days) if days else None
        self._timer: asyncio.TimerHandle | None = None
        self._closed = False

    async def note(self, guilds: Iterable[discord.Guild]) -> None:
        """Records that the bot is on these servers, even while erasing is switched off."""
        if self._closed:
            return
        try:
            await self._arrive({guild.id for guild in guilds})
        except DatabaseUnavailable as fault:
            log.warning("Could not note which servers have the bot: %s", fault)

    async def look(self) -> None:
        """Compares all servers with the records, as a removal during downtime raises no event."""
        self._look_again_later()
        if self._closed or not self._client.is_ready():
            return
        if self._after is None:
            await self.note(self._client.guilds)
            return
        try:
            await self._sweep(self._after)
        except (DatabaseUnavailable, *UNREACHABLE) as fault:
            log.warning("Servers that removed the bot must wait for the next look: %s", fault)

    def close(self) -> None:
        self._closed = True
        self._look_again_later()

    @property
    def _application(self) -> int:
        assert self._client.application_id is not None
        return self._client.application_id

    async def _arrive(self, servers: set[int]) -> None:
        await departures.arrive(self._database, self._application, servers)
        self.noted |= servers

    async def _sweep(self, after: timedelta) -> None:
        # Asked of Discord: the client's own list keeps a server that left during a disconnect.
        listed = self._client.fetch_guilds(limit=None, with_counts=False)
        present, now = {guild.id async for guild in listed}, discord.utils.utcnow()
        if self._closed:
            return
        await self._arrive(present)
        swept = await departures.sweep(self._database, self._application, present, now, after)
        for server in swept.erased:
            log.info("Erased the campaigns of server %s, which removed the bot", server)
        if swept.foreign:
            log.warning(
                "Keeping the campaigns of %s server(s) that this application is not known to have"
                " served. Is DISCORD_TOKEN the one that belongs with this database?",
                len(swept.foreign),
            )

    def _look_again_later(self) -> None:
        if self._timer:
            self._timer.cancel()
        if self._after and not self._closed:
            loop = asyncio.get_running_loop()
            self._timer = loop.call_later(LOOK_EVERY, self._client.dispatch, "departures_due")
