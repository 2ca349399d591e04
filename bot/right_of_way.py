"""Commands on the event loop go before the heavy work in threads.

All threads share one interpreter. Python would give a worker half of it, and waste much of the
rest on taking turns. So what heavy work does again and again begins with `give_way`.
"""

import threading
from collections.abc import Iterator
from contextlib import contextmanager
from time import monotonic

PAUSE = 0.05
"""Seconds. A command that takes longer is waiting for something else, perhaps for that worker."""
TURN = 0.02
"""Seconds for which a worker goes on after a whole pause, so that a busy bot cannot starve it."""


class _Thread(threading.local):
    is_worker = False
    turn_ends = 0.0


class RightOfWay:
    def __init__(self) -> None:
        self._thread = _Thread()
        self._claims = 0
        self._lapses = 0.0
        self._clear = threading.Event()

    def enlist_worker(self) -> None:
        """From now on, the calling thread gives way."""
        self._thread.is_worker = True

    @contextmanager
    def claimed(self) -> Iterator[None]:
        """By a command on the event loop."""
        self._claims += 1
        self._lapses = monotonic() + PAUSE
        self._clear.clear()
        try:
            yield
        finally:
            self._claims -= 1
            if not self._claims:
                self._clear.set()

    def give_way(self) -> None:
        if self._claims and self._thread.is_worker:
            now = monotonic()
            if self._thread.turn_ends < now < self._lapses and not self._clear.wait(PAUSE):
                self._thread.turn_ends = monotonic() + TURN


RIGHT_OF_WAY = RightOfWay()
"""One for the process, as there is one interpreter."""
give_way = RIGHT_OF_WAY.give_way
