"""Limits how often one member may ask for something that is costly to work out."""

from collections import OrderedDict, deque
from datetime import datetime, timedelta
from math import ceil
from threading import Lock

from bot.core.call import Call
from rules.errors import Refusal

PER_MINUTE = 30
MINUTE = timedelta(minutes=1)


class TooOften(Refusal):
    limit: int
    seconds: int


class Throttle:
    """Counts each member's calls in the last minute, in this process only."""

    def __init__(self) -> None:
        self._recent: OrderedDict[int, deque[datetime]] = OrderedDict()
        """Holds the times of each member's calls, with the member who is idle longest first."""
        self._lock = Lock()
        """It is needed because worker threads call `check` too."""

    def check(self, call: Call) -> None:
        """Counts this call, or refuses it. A refused one does not lengthen the wait."""
        with self._lock:
            self._count(call)

    def _count(self, call: Call) -> None:
        since = call.now - MINUTE
        while self._recent and next(iter(self._recent.values()))[-1] <= since:
            self._recent.popitem(last=False)
        times = self._recent.setdefault(call.player.id, deque(maxlen=PER_MINUTE))
        if len(times) == PER_MINUTE and times[0] > since:
            raise TooOften(PER_MINUTE, ceil((times[0] - since).total_seconds()))
        times.append(call.now)
        self._recent.move_to_end(call.player.id)
