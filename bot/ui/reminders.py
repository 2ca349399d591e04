"""A timer for the next reminder or deadline."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from functools import partial

import discord

from bot.cards import todo
from bot.cards.card import Card
from bot.locales.text import Text, language_of
from bot.services import reminders
from bot.services.reminders import Notices
from bot.store.database import Database
from bot.store.faults import DatabaseUnavailable
from bot.ui import messages
from bot.ui.delivery import UNREACHABLE, post
from bot.ui.mentions import mentions_of
from rules.campaign import Ask
from rules.decision import Place
from rules.settings import Language

log = logging.getLogger(__name__)

RETRY_AFTER = 60
PATROL_EVERY = 300


class Reminders:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self._client = client
        self._database = database
        self._timer: asyncio.TimerHandle | None = None
        self._wakes_at = 0.0
        self._rounds: set[asyncio.Task[None]] = set()
        self._closed = False

    def wake_by(self, when: float) -> None:
        if self._closed or (self._timer and self._wakes_at <= when):
            return
        if self._timer:
            self._timer.cancel()
        delay = max(0.0, when - discord.utils.utcnow().timestamp())
        self._timer, self._wakes_at = asyncio.get_running_loop().call_later(delay, self._wake), when

    async def patrol(self) -> None:
        """Until cancelled, look out for deadlines that another process set and may not live to see.

        A bot on the simulator goes without: each simulated day would replay hundreds of rounds.
        """
        while True:
            await asyncio.sleep(PATROL_EVERY)
            self.wake_by(0)

    async def close(self) -> None:
        self._closed = True
        if self._timer:
            self._timer.cancel()
        await asyncio.gather(*self._rounds)

    def _wake(self) -> None:
        self._timer = None
        task = asyncio.create_task(self._round(self._wakes_at))
        self._rounds.add(task)
        task.add_done_callback(self._rounds.discard)

    async def _round(self, meant_for: float) -> None:
        now = discord.utils.utcnow()
        # A timer may fire a hair early, and would then find nothing due, again and again.
        if 0 < (early := meant_for - now.timestamp()) < 1:
            now += timedelta(seconds=early, microseconds=1)
        next_round: float | None = now.timestamp() + RETRY_AFTER
        try:
            next_round = await self._announce_all(now)
        except DatabaseUnavailable as fault:
            log.warning("Reminders must wait for the database: %s", fault)
        except Exception:
            log.exception("Reminders failed")
        if next_round:
            self.wake_by(next_round)

    async def _announce_all(self, now: datetime) -> float | None:
        """Returns when to look again."""
        failed = False
        for address in await reminders.campaigns_due(self._database, now):
            if self._closed:
                return None
            try:
                await self._announce(await reminders.claim(self._database, address, now))
            except DatabaseUnavailable:
                raise
            except Exception:  # One broken campaign must not silence the others.
                log.exception("Reminders failed in campaign %s", address.campaign_id)
                failed = True
        return now.timestamp() + RETRY_AFTER if failed else await reminders.next_due(self._database)

    async def _announce(self, notices: Notices) -> None:
        if not (notices.reminders or notices.overdue):
            return
        t = Text(notices.campaign.settings.language or await self._language(notices.guild_id))
        await self._send(notices.reminders, partial(todo.reminder_cards, t, notices.campaign.id))
        await self._send(notices.overdue, partial(todo.overdue_cards, t, notices.campaign.id))

    async def _language(self, guild_id: int) -> Language:
        with suppress(*UNREACHABLE):
            # Only the servers on this process's shards are at hand.
            guild = self._client.get_guild(guild_id) or await self._client.fetch_guild(guild_id)
            return language_of(guild.preferred_locale.value) or Language.EN
        return Language.EN

    async def _send(self, asks: Sequence[Ask], cards: Callable[[list[Ask]], list[Card]]) -> None:
        by_place: defaultdict[Place, list[Ask]] = defaultdict(list)
        for ask in asks:
            by_place[ask.decision.place].append(ask)
        for place, together in by_place.items():
            for message in messages.pack(cards(together), mentions_of(self._client)):
                # A locked or deleted thread still has its channel. Failing that, /todo has it all.
                if not await post(self._client, place.channel, message) and place.parent:
                    await post(self._client, place.parent, message)
