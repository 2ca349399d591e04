"""The memory of a whole bot over a long run."""

import asyncio
import os
import subprocess
from collections.abc import AsyncIterator, Iterator, Sequence

from benchmarks import orders, processes
from benchmarks.host import hosting
from benchmarks.orders import Order
from benchmarks.plan import Plan, Size
from benchmarks.report import Row
from benchmarks.stock import changes, check_changes, stock
from benchmarks.timing import crowd

MOST_MB = 150
FLAT_MB = 2
"""Over the second half of the full run, that is 200 bytes a command."""
SAMPLES = 10
CALLERS = 8
SAVING = 10
"""One command in so many saves a change."""


async def measure(plan: Plan) -> AsyncIterator[Row]:
    size, url = plan.size, plan.new_sqlite()
    servers = await stock(url, size.servers)
    before = await changes(url)
    [samples] = await processes.in_parallel(_marathon, [(url, servers, size)])
    await check_changes(url, before + size.marathon // SAVING)
    most, growth = max(samples), samples[-1] - samples[SAMPLES // 2 - 1]
    yield Row(
        f"Memory after {size.marathon:,} commands",
        f"under {MOST_MB} MB, and flat",
        f"{most:.0f} MB ({growth:+.1f} MB over the second half)",
        most < MOST_MB and growth <= FLAT_MB,
    )


async def _marathon(url: str, servers: Sequence[int], size: Size) -> list[float]:
    samples = []
    async with hosting(url) as host:
        step = host.playing(_traffic(servers))
        for _ in range(SAMPLES):
            await crowd(step, size.marathon // SAMPLES, CALLERS)
            samples.append(await asyncio.to_thread(_resident_mb))
    return samples


def _traffic(servers: Sequence[int]) -> Iterator[Order]:
    for turn, saving in enumerate(orders.traffic(servers, orders.morale, orders.takedown)):
        server = saving.server
        yield saving
        yield Order(server, "morale" if turn % 2 else "rout", {})
        for sides in range(2, SAVING):
            yield Order(server, "roll", {"dice": f"3d{sides}+{turn}"})


def _resident_mb() -> float:
    kibibytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])
    return int(kibibytes) * 1024 / 1e6
