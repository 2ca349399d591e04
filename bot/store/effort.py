"""How much work a command has taken on, so that a heavy one can leave the event loop.

Whatever hands a command something large counts it here, before the work on it begins. Once that
is too much, `Heavy` ends the attempt, and `bot.services.workers` begins it again in a thread.
"""

import asyncio
from collections.abc import Coroutine, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass
from typing import Any, TypeVar

T = TypeVar("T")

ALLOWANCE = 100_000
"""Characters of stored text that a command may work on without leaving the event loop."""


class Heavy(BaseException):
    """Like a cancellation, it is not for a command to catch."""


@dataclass(slots=True)
class Attempt:
    home: asyncio.AbstractEventLoop | None = None
    """The bot's own event loop, if the attempt runs elsewhere."""
    spent: int = 0
    saved: bool = False
    """Something has been committed, so there is no beginning again."""


_attempt: ContextVar[Attempt | None] = ContextVar("attempt", default=None)


@contextmanager
def counting(attempt: Attempt) -> Iterator[None]:
    token = _attempt.set(attempt)
    try:
        yield
    finally:
        _attempt.reset(token)


def spend(characters: int) -> None:
    if attempt := _attempt.get():
        attempt.spent += characters
        if attempt.spent > ALLOWANCE and not attempt.home and not attempt.saved:
            raise Heavy


def heavy() -> None:
    """For work that is heavy whatever it reads."""
    spend(ALLOWANCE + 1)


def saved() -> None:
    if attempt := _attempt.get():
        attempt.saved = True


async def at_home(work: Coroutine[Any, Any, T]) -> T:
    """Connections and locks belong to the bot's own event loop, so they are used from there."""
    attempt = _attempt.get()
    if attempt is None or attempt.home in (None, asyncio.get_running_loop()):
        return await work
    assert attempt.home
    return await asyncio.wrap_future(asyncio.run_coroutine_threadsafe(work, attempt.home))
