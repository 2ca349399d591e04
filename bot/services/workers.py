"""Where a command runs: on the event loop while it is light, else in a thread and in its turn."""

import asyncio
import gc
from collections import OrderedDict, defaultdict, deque
from collections.abc import Awaitable, Callable, Iterator
from concurrent.futures import ThreadPoolExecutor
from contextlib import contextmanager, suppress
from contextvars import copy_context
from datetime import datetime
from math import ceil
from time import thread_time
from typing import TypeVar
from weakref import WeakValueDictionary

from bot.right_of_way import RIGHT_OF_WAY
from bot.services.call import Call
from bot.store import effort
from bot.store.effort import Attempt, Heavy
from bot.store.transactions import Overtaken
from rules.errors import Refusal
from rules.script import Dice

T = TypeVar("T")

THREADS = 3
FREE = 0.25
"""Seconds of processor time for each command that are not held against its caller."""
CREDIT = 30.0
"""Seconds that one member may run up before he has to wait."""
FORGIVEN = 0.25
"""Seconds of that for each second that passes."""

_FULL_COLLECTION_AFTER = gc.get_threshold()[2]


class TooMuchWork(Refusal):
    seconds: int


class Workers:
    """A server has one thread at most, so that it cannot keep another waiting."""

    def __init__(self) -> None:
        self._threads = ThreadPoolExecutor(THREADS, "mettle-worker", RIGHT_OF_WAY.enlist_worker)
        self._turns: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._debts: OrderedDict[int, float] = OrderedDict()
        """By member, when his will have been forgiven; the longest idle first."""

    async def run(self, call: Call, work: Callable[[Call], Awaitable[T]]) -> T:
        """The work may be begun more than once, but never again after it has saved anything."""
        dice = _SameDice(call.dice)

        async def attempt(home: asyncio.AbstractEventLoop | None = None) -> T:
            while True:
                with effort.counting(Attempt(home)), suppress(Overtaken):
                    return await work(call._replace(dice=dice.from_the_start()))

        with RIGHT_OF_WAY.claimed(), suppress(Heavy):
            return await attempt()
        home = asyncio.get_running_loop()

        def in_thread() -> T:
            began = thread_time()
            try:
                with _no_full_collection():
                    return asyncio.run(attempt(home))
            finally:
                home.call_soon_threadsafe(self._charge, call, thread_time() - began - FREE)

        async with self._turns.setdefault(call.guild_id or call.player.id, asyncio.Lock()):
            self._check_credit(call.player.id, call.now)
            return await home.run_in_executor(self._threads, copy_context().run, in_thread)

    def close(self) -> None:
        self._threads.shutdown(wait=False)

    def _check_credit(self, member: int, now: datetime) -> None:
        while self._debts and next(iter(self._debts.values())) <= now.timestamp():
            self._debts.popitem(last=False)
        if (wait := self._debts.get(member, 0) - now.timestamp() - CREDIT / FORGIVEN) > 0:
            raise TooMuchWork(ceil(wait))

    def _charge(self, call: Call, seconds: float) -> None:
        if seconds > 0:
            owed_until = max(self._debts.pop(call.player.id, 0), call.now.timestamp())
            self._debts[call.player.id] = owed_until + seconds / FORGIVEN


class _SameDice:
    """What a die has shown stands, however often the work is begun."""

    def __init__(self, dice: Dice) -> None:
        self._dice = dice
        self._shown: defaultdict[int, list[int]] = defaultdict(list)

    def from_the_start(self) -> Dice:
        again = {sides: deque(faces) for sides, faces in self._shown.items()}

        def roll(sides: int) -> int:
            if faces := again.get(sides):
                return faces.popleft()
            self._shown[sides].append(face := self._dice(sides))
            return face

        return roll


@contextmanager
def _no_full_collection() -> Iterator[None]:
    """One would stop every thread while it walked through all that the heavy work has made."""
    gc.set_threshold(*gc.get_threshold()[:2], 2**30)
    try:
        yield
    finally:
        gc.set_threshold(*gc.get_threshold()[:2], _FULL_COLLECTION_AFTER)
