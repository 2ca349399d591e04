"""One version of Mettle in a process of its own, which saves commands when it is told to.

python -m benchmarks.contender URL SERVERS    then a line `SERVERS COMMANDS CALLERS` for each turn
"""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from itertools import cycle
from pathlib import Path
from time import perf_counter

from benchmarks import baseline, orders
from benchmarks.report import Invalid
from benchmarks.stock import audited, stock
from benchmarks.timing import crowd
from bot.hosting.process import settle_in

COLD, WARM = "cold", "warm"
"""Servers that have had no command since the process started, or those that are playing."""
WARM_SERVERS = 250


class Contender:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        assert process.stdin
        assert process.stdout
        self._orders, self._times = process.stdin, process.stdout

    async def turn(self, servers: str, commands: int, callers: int) -> float:
        """The seconds that it took."""
        self._orders.write(f"{servers} {commands} {callers}\n".encode())
        if not (seconds := await self._times.readline()):
            raise Invalid("a contender has stopped")
        return float(seconds)


@asynccontextmanager
async def started(source: Path, url: str, servers: int) -> AsyncIterator[Contender]:
    process = await baseline.start(source, "benchmarks.contender", url, str(servers))
    try:
        yield Contender(process)
    finally:
        await process.communicate(b"\n")
    if process.returncode:
        raise Invalid("a contender has failed its audit")


async def _serve(url: str, count: int) -> None:
    servers = await stock(url, count)
    warm, kinds = min(WARM_SERVERS, count // 2), (orders.morale, orders.takedown)
    unplayed = orders.shuffled(servers[warm:], COLD)
    async with audited(url) as host:
        steps = {
            WARM: host.playing(orders.traffic(servers[:warm], *kinds)),
            COLD: host.playing(kind(server, 0) for server, kind in zip(unplayed, cycle(kinds))),
        }
        settle_in()
        while line := (await asyncio.to_thread(sys.stdin.readline)).split():
            began = perf_counter()
            await crowd(steps[line[0]], int(line[1]), int(line[2]))
            print(perf_counter() - began, flush=True)


if __name__ == "__main__":
    asyncio.run(_serve(sys.argv[1], int(sys.argv[2])))
