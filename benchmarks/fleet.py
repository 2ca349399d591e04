"""Two processes on one PostgreSQL, each with servers of its own as shards have, against one."""

from collections.abc import AsyncIterator, Sequence
from contextlib import ExitStack
from multiprocessing import get_context
from threading import Barrier
from time import perf_counter

from sqlalchemy import text

from benchmarks import cluster, orders, processes
from benchmarks.host import hosting
from benchmarks.plan import Plan, Size
from benchmarks.report import Row, rates, reported
from benchmarks.stock import changes, check_changes, stock
from benchmarks.timing import crowd
from bot.store.engine import maintaining
from bot.store.schema import metadata
from bot.store.url import parse_url

TITLE = "Two processes on PostgreSQL, against one"


async def measure(plan: Plan) -> AsyncIterator[Row]:
    with ExitStack() as stack:
        if plan.postgres:
            server = plan.postgres
        elif programs := cluster.programs():
            server = stack.enter_context(cluster.private_server(programs))
        else:
            yield Row(TITLE, "none", "skipped: no server is named or installed")
            return
        async with cluster.private_schema(server) as url:
            one, two = await _compare(url, plan.size)
    yield reported(TITLE, one / two, rates(two, one))


async def _compare(url: str, size: Size) -> tuple[float, float]:
    """The seconds for a command with one process at work, and with two."""
    servers = await stock(url, size.servers)
    async with maintaining(parse_url(url), writes=True) as connection:
        await connection.execute(text(f"ANALYZE {', '.join(metadata.tables)}"))
    before = await changes(url)
    with get_context("spawn").Manager() as manager:
        barrier = manager.Barrier(2, timeout=120)
        shards = [(url, servers[n::2], size, barrier, n == 0) for n in range(2)]
        (alone, together, first), (_, _, second) = await processes.in_parallel(_shard, shards)
    await check_changes(url, before + first + second)
    return alone, together


async def _shard(
    url: str, servers: Sequence[int], size: Size, barrier: Barrier, leads: bool
) -> tuple[float, float, int]:
    """The leader works alone and then with the other, in turns. Also counts its commands."""
    rounds, batch = max(1, size.rounds // 5), 3 * size.callers
    async with hosting(url) as host:
        step = host.playing(orders.traffic(servers, orders.morale, orders.injury))

        async def turn(commands: int, callers: int) -> float:
            barrier.wait()
            began = perf_counter()
            await crowd(step, commands, callers)
            barrier.wait()
            return (perf_counter() - began) / (rounds * batch)

        await turn(size.callers, size.callers)
        alone = together = 0.0
        for _ in range(rounds):
            alone += await turn(batch if leads else 0, size.callers)
            together += await turn(batch // 2, size.callers // 2)
    return alone, together, host.orders
