"""Saved commands a second, against the baseline."""

from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack

from benchmarks import baseline, contender
from benchmarks.contender import COLD, WARM, WARM_SERVERS, Contender
from benchmarks.plan import Plan
from benchmarks.report import Row, at_least, rates

TITLE = "Saved commands a second when each is its server's first in hours, against the baseline"


async def measure(plan: Plan) -> AsyncIterator[Row]:
    size, old = plan.size, baseline.unpacked(plan.scratch / "baseline")
    if old is None:
        yield Row(TITLE, "at least 1×", baseline.MISSING)
        return
    async with AsyncExitStack() as stack:
        sides = [
            await stack.enter_async_context(
                contender.started(each, plan.new_sqlite(), size.servers)
            )
            for each in (baseline.CHECKOUT, old)
        ]
        for side in sides:  # Each warm server has made its first command.
            await side.turn(WARM, 2 * min(WARM_SERVERS, size.servers // 2), size.callers)
        alone = await _race(sides, WARM, size.rounds, size.batch, 1)
        crowded = await _race(sides, WARM, max(1, size.rounds // 5), 4 * size.callers, size.callers)
        cold = await _race(sides, COLD, size.rounds, size.batch, 1)

    for title, target, (ours, theirs) in (
        (TITLE, 1, cold),
        ("The same when warm, for one caller", 0.7, alone),
        (f"The same when warm, for {size.callers} callers", 0.7, crowded),
    ):
        yield at_least(title, target, theirs / ours, rates(ours, theirs))


async def _race(
    sides: Sequence[Contender], servers: str, rounds: int, batch: int, callers: int
) -> list[float]:
    """The mean seconds for a command on each side. They take turns."""
    totals = dict.fromkeys(sides, 0.0)
    for turn in range(rounds):
        for side in reversed(sides) if turn % 2 else sides:
            totals[side] += await side.turn(servers, batch, callers)
    return [total / (rounds * batch) for total in totals.values()]
