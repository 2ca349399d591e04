"""Saved commands a second, against the least that a command could do."""

from collections.abc import AsyncIterator

from benchmarks import baselines, orders
from benchmarks.host import hosting
from benchmarks.plan import Plan
from benchmarks.report import Row, at_least, rates, reported
from benchmarks.stock import audited, stock
from benchmarks.timing import race


async def measure(plan: Plan) -> AsyncIterator[Row]:
    size, ours, theirs = plan.size, plan.new_sqlite(), plan.new_sqlite()
    servers = await stock(ours, size.servers)
    await stock(theirs, size.servers)
    async with (
        audited(ours) as host,
        hosting(theirs) as idle,
        baselines.on_sqlalchemy(theirs, servers) as bare,
    ):
        # Each kind has servers of its own, so that no man falls twice.
        sides = {
            "`/morale`": orders.traffic(servers[0::4], orders.morale),
            "`/injury`": orders.traffic(servers[1::4], orders.injury),
            "`/injury by:`, which saves two warbands": orders.traffic(
                servers[2::4], orders.takedown
            ),
        }
        tuned = baselines.on_our_store(idle.database, servers)
        steps = [*map(host.playing, sides.values()), bare, tuned]
        *commands, bare_time, tuned_time = await race(steps, size.rounds, size.batch)

        mixed = host.playing(orders.traffic(servers[3::4], orders.morale, orders.injury))
        with baselines.on_sqlite3(theirs, servers) as raw:
            rounds, batch = max(1, size.rounds // 5), 5 * size.callers
            crowded, raw_time = await race([mixed, raw], rounds, batch, size.callers)

    for name, time in zip(sides, commands, strict=True):
        title = f"{name}, against a bare read-change-write"
        yield at_least(title, 0.6, bare_time / time, rates(time, bare_time))
    usual = sum(commands[:2]) / 2
    title = "`/morale` and `/injury`, against the bare write on Mettle's own connection"
    yield reported(title, tuned_time / usual, rates(usual, tuned_time))
    title, ratio = f"Both under {size.callers} callers, against raw `sqlite3`", raw_time / crowded
    yield Row(title, "toward 0.33×", f"{ratio:.2f}× ({rates(crowded, raw_time)})", ratio >= 1 / 3)
