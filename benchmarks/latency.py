"""How long a player waits under a steady load, while others are typing names."""

import asyncio
import gc
from collections.abc import AsyncIterator
from itertools import cycle
from random import Random
from statistics import median, quantiles
from time import perf_counter

from benchmarks import orders
from benchmarks.plan import Plan
from benchmarks.report import Invalid, Row, span, within
from benchmarks.stock import audited, stock
from benchmarks.timing import Step, crowd
from bot.hosting.process import settle_in
from bot.services import lookup

PER_SECOND = 100


async def measure(plan: Plan) -> AsyncIterator[Row]:
    url, count = plan.new_sqlite(), round(PER_SECOND * plan.size.seconds)
    servers = await stock(url, plan.size.servers)
    typists = cycle(orders.shuffled(servers, "typists"))
    async with audited(url) as host:

        async def suggest() -> None:
            if not await lookup.suggest(host.call(next(typists)), "rav", lookup.SOLDIER):
                raise Invalid("nothing was suggested")

        command = host.playing(orders.traffic(servers, orders.morale, orders.takedown))
        for step in (command, suggest):
            await crowd(step, plan.size.batch, callers=4)
        settle_in()
        waits = await asyncio.gather(_waits(command, count, seed=1), _waits(suggest, count, seed=2))
        gc.unfreeze()

    titles = f"p99 at {PER_SECOND} commands a second", "p99 of as many autocompletes meanwhile"
    for title, target, times in zip(titles, (0.050, 0.020), waits, strict=True):
        p99 = quantiles(times, n=100, method="inclusive")[-1]
        yield within(title, target, p99, f"median {span(median(times))}, worst {span(max(times))}")


async def _waits(step: Step, count: int, seed: int) -> list[float]:
    """Arrivals are random and wait for nobody. Each is timed from when it was due."""

    async def timed(due: float) -> float:
        await step()
        return perf_counter() - due

    random, due, tasks = Random(seed), perf_counter(), []
    async with asyncio.TaskGroup() as group:
        for _ in range(count):
            due += random.expovariate(PER_SECOND)
            await asyncio.sleep(due - perf_counter())
            tasks.append(group.create_task(timed(due)))
    return [task.result() for task in tasks]
