"""One version of Mettle in a process of its own, which saves commands when it is told to.

python -m benchmarks.contender URL SERVERS    then a line `SERVERS COMMANDS CALLERS` for each turn
"""

import asyncio
import sys
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from time import perf_counter

from benchmarks import orders
from benchmarks.report import Invalid
from benchmarks.stock import audited, stock
from benchmarks.timing import crowd
from bot.hosting.process import settle_in

EVERY, BUSY = "every", "busy"
"""All the servers in turn, so that none is in a cache; or only those that play tonight."""
BUSY_SERVERS = 250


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
    """`bot` and `rules` come from the source folder, which Python searches first."""
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "benchmarks.contender", url, str(servers)),
        cwd=source,
        env={"PYTHONPATH": str(Path(__file__).parents[1])},
        stdin=asyncio.subprocess.PIPE,
        stdout=asyncio.subprocess.PIPE,
    )
    try:
        yield Contender(process)
    finally:
        await process.communicate(b"\n")
    if process.returncode:
        raise Invalid("a contender has failed its audit")


async def _serve(url: str, count: int) -> None:
    servers = await stock(url, count)
    busy = min(BUSY_SERVERS, count // 2)
    async with audited(url) as host:
        steps = {
            name: host.playing(orders.traffic(some, orders.morale, orders.takedown))
            for name, some in ((BUSY, servers[:busy]), (EVERY, servers[busy:]))
        }
        settle_in()
        while line := (await asyncio.to_thread(sys.stdin.readline)).split():
            began = perf_counter()
            await crowd(steps[line[0]], int(line[1]), int(line[2]))
            print(perf_counter() - began, flush=True)


if __name__ == "__main__":
    asyncio.run(_serve(sys.argv[1], int(sys.argv[2])))
