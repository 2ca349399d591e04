"""Where a command runs: on the event loop if it is light, and else in a worker thread."""

import asyncio
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Coroutine
from concurrent.futures import Executor, ThreadPoolExecutor
from contextvars import copy_context
from datetime import datetime
from enum import Enum, auto
from math import ceil
from time import thread_time
from typing import Any, TypeVar
from weakref import WeakValueDictionary

from bot.core.call import Call
from bot.store import campaigns
from rules.errors import Refusal

T = TypeVar("T")
Work = Callable[[Call], Awaitable[T]]

THREADS = 3
LARGE = 100_000
"""Characters. A server whose campaigns have more is large: about 16 warbands of 12."""
FREE = 0.25
"""Seconds of processor time for each command that are not held against its caller."""
CREDIT = 30.0
"""Seconds that one member may run up before he has to wait."""
FORGIVEN = 0.25
"""Seconds of that for each second that passes."""


class Cost(Enum):
    """What a command declares about the work that it does."""

    LIGHT = auto()
    """It reads a few warbands."""
    GROWS = auto()
    """It may read every warband or much of the journal, and so is heavy on a large server."""
    HEAVY = auto()
    """It is heavy on any server."""


class TooMuchWork(Refusal):
    seconds: int


class Workers:
    """Runs each command once. A server has one worker at most, and leaves the rest to others."""

    def __init__(self) -> None:
        self._commands = ThreadPoolExecutor(THREADS, "mettle-worker")
        self._suggestions = ThreadPoolExecutor(1, "mettle-suggestions")
        self._queues: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._debts: OrderedDict[int, float] = OrderedDict()
        """By member, when his will have been forgiven; the longest idle first."""

    async def run(self, call: Call, work: Work[T], cost: Cost = Cost.LIGHT) -> T:
        if not await _is_heavy(call, cost):
            return await work(call)
        loop = asyncio.get_running_loop()

        async def charged(call: Call) -> T:
            began = thread_time()
            try:
                return await work(call)
            finally:
                loop.call_soon_threadsafe(self._charge, call, thread_time() - began - FREE)

        async with self._queues.setdefault(call.guild_id or call.player.id, asyncio.Lock()):
            self._check_credit(call.player.id, call.now)
            return await _in_thread(self._commands, call, charged)

    async def suggest(self, call: Call, work: Work[T]) -> T:
        """Run an autocomplete. It cannot be deferred, so it never queues behind a command."""
        if await _is_heavy(call, Cost.LIGHT):
            return await _in_thread(self._suggestions, call, work)
        return await work(call)

    def close(self) -> None:
        self._commands.shutdown(wait=False)
        self._suggestions.shutdown(wait=False, cancel_futures=True)

    def _check_credit(self, member: int, now: datetime) -> None:
        while self._debts and next(iter(self._debts.values())) <= now.timestamp():
            self._debts.popitem(last=False)
        if (wait := self._debts.get(member, 0) - now.timestamp() - CREDIT / FORGIVEN) > 0:
            raise TooMuchWork(ceil(wait))

    def _charge(self, call: Call, seconds: float) -> None:
        if seconds > 0:
            owed_until = max(self._debts.pop(call.player.id, 0), call.now.timestamp())
            self._debts[call.player.id] = owed_until + seconds / FORGIVEN


async def _is_heavy(call: Call, cost: Cost) -> bool:
    if cost is Cost.HEAVY or call.guild_id is None:
        return cost is Cost.HEAVY
    if cost is Cost.LIGHT:
        return call.database.cache.is_demanding(call.guild_id)
    async with call.database.reading() as connection:
        return await campaigns.size_on(connection, call.guild_id) > LARGE


async def _in_thread(executor: Executor, call: Call, work: Work[T]) -> T:
    """Run the work on an event loop of its own. Discord and the timers stay on the bot's."""
    loop = asyncio.get_running_loop()

    def ask_discord(request: Coroutine[Any, Any, Any]) -> Awaitable[Any]:
        return asyncio.wrap_future(asyncio.run_coroutine_threadsafe(request, loop))

    def remind_by(when: float) -> None:
        loop.call_soon_threadsafe(call.remind_by, when)

    async def main() -> T:
        database = call.database.for_workers()
        return await work(
            call._replace(database=database, ask_discord=ask_discord, remind_by=remind_by)
        )

    return await loop.run_in_executor(executor, copy_context().run, lambda: asyncio.run(main()))
