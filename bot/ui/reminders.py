"""Runs a timer for the next reminder or deadline, and posts what is due."""

import asyncio
import logging
from collections import defaultdict
from collections.abc import Hashable, Sequence
from contextlib import suppress
from datetime import datetime, timedelta
from operator import itemgetter

import discord
from cachetools import LRUCache

from bot.core.reminders import Notices, ReminderKind, campaigns_due, claim, next_due, try_again
from bot.locales.text import Text
from bot.store.campaigns import Address
from bot.store.database import Database
from bot.store.faults import DatabaseUnavailable
from bot.text import questions
from bot.text.card import Card
from bot.ui import servers
from bot.ui.poster import UNREACHABLE, poster_of
from rules.campaign import Ask
from rules.decision import Place
from rules.settings import Language

log = logging.getLogger(__name__)

RETRY_AFTER = 60
PATROL_EVERY = 300
REMEMBERED = 10_000


class Reminders:
    def __init__(self, client: discord.Client, database: Database) -> None:
        self._client = client
        self._database = database
        self._timer: asyncio.TimerHandle | None = None
        self._wakes_at = 0.0
        self._rounds: set[asyncio.Task[None]] = set()
        self._closed = False
        self._sent = LRUCache[Hashable, None](REMEMBERED)
        """Holds the notices that got through, since a warband's notices are retried together."""

    def wake_by(self, when: float) -> None:
        """Sets the timer to that timestamp, unless it is due sooner already."""
        if self._closed or (self._timer and self._wakes_at <= when):
            return
        if self._timer:
            self._timer.cancel()
        delay = max(0.0, when - discord.utils.utcnow().timestamp())
        self._timer, self._wakes_at = asyncio.get_running_loop().call_later(delay, self._wake), when

    async def patrol(self) -> None:
        """Polls until cancelled for deadlines set by another process, which may have died.

        A bot on the simulator does not poll: each simulated day would replay hundreds of rounds.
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
        """Posts the notices of every campaign that has any due. Returns when to look again."""
        failed = False
        for address in await campaigns_due(self._database, now):
            if self._closed:
                return None
            try:
                await self._announce(address, now)
            except DatabaseUnavailable:
                raise
            except Exception:  # One broken campaign must not silence the others.
                log.exception("Reminders failed in campaign %s", address.campaign_id)
                failed = True
        return now.timestamp() + RETRY_AFTER if failed else await next_due(self._database)

    async def _announce(self, address: Address, now: datetime) -> None:
        notices = await claim(self._database, address, now)
        if not notices.due:
            return
        t, unsent = Text(await self._language(notices)), list[tuple[int, datetime]]()
        groups: defaultdict[tuple[ReminderKind, Place], dict[Hashable, Ask]] = defaultdict(dict)
        for occasion, ask in sorted(notices.due, key=itemgetter(0)):
            notice = notices.campaign.id, ask.warband.id, ask.decision.id, occasion.moment(ask)
            if notice not in self._sent:
                groups[occasion, ask.decision.place][notice] = ask
        for (occasion, place), group in groups.items():
            asks = [*group.values()]
            if await self._send(place, _cards(t, notices, occasion, asks)):
                self._sent.update(dict.fromkeys(group))
            else:
                unsent += ((ask.warband.id, occasion.moment(ask)) for ask in asks)
        await try_again(self._database, address, unsent, now)

    async def _language(self, notices: Notices) -> Language:
        settings, client = notices.campaign.settings, self._client
        if settings.language:
            return settings.language
        spoken = None
        with suppress(*UNREACHABLE):
            # Only the servers on this process's shards are at hand.
            guild = client.get_guild(notices.guild_id) or await client.fetch_guild(notices.guild_id)
            spoken = servers.language(guild, guild.preferred_locale)
        return spoken or settings.founder_language or Language.EN

    async def _send(self, place: Place, notice: Sequence[Card]) -> bool:
        poster = poster_of(self._client)
        for message in await poster.pack(notice):
            if await poster.post(place.channel, message):
                continue
            # Whoever can read a channel can read its public threads, and one may be locked.
            if not (place.parent and await self._is_public_thread(place.channel)):
                return False
            if not await poster.post(place.parent, message):
                return False
        return True

    async def _is_public_thread(self, channel: int) -> bool:
        with suppress(*UNREACHABLE):
            found = self._client.get_channel(channel) or await self._client.fetch_channel(channel)
            return isinstance(found, discord.Thread) and not found.is_private()
        return False


def _cards(t: Text, notices: Notices, occasion: ReminderKind, asks: Sequence[Ask]) -> list[Card]:
    if occasion.hidden:
        return [questions.hidden_reminder(t, asks, notices.gm, overdue=occasion.overdue)]
    if occasion.overdue:
        return questions.overdue_cards(t, notices.campaign.id, asks)
    return questions.reminder_cards(t, notices.campaign.id, asks, notices.gm)
