"""A limit on how often one member may ask for something that is costly to work out."""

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
    """Each process counts for itself, and remembers only the last minute."""

    def __init__(self) -> None:
        self._recent: OrderedDict[int, deque[datetime]] = OrderedDict()
        """By member, the longest idle first."""
        self._lock = Lock()
        """Workers check too."""

    def check(self, call: Call) -> None:
        """Count this call, or refuse it. A refused one does not lengthen the wait."""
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
