"""Timing several things in turns, so that a noisy moment hits them all."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from time import perf_counter

Step = Callable[[], Awaitable[object]]


async def race(sides: Sequence[Step], rounds: int, batch: int, callers: int = 1) -> list[float]:
    """The mean seconds for a step of each side. Means, so that rare long steps count too."""
    for side in sides:
        await crowd(side, callers, callers)  # Opens connections and fills caches.
    totals = dict.fromkeys(sides, 0.0)
    for turn in range(rounds):
        for side in reversed(sides) if turn % 2 else sides:
            began = perf_counter()
            await crowd(side, batch, callers)
            totals[side] += perf_counter() - began
    return [total / (rounds * batch) for total in totals.values()]


async def crowd(step: Step, times: int, callers: int) -> None:
    """Each caller takes the next step as soon as his last is done."""
    left = iter(range(times))

    async def caller() -> None:
        for _ in left:
            await step()

    async with asyncio.TaskGroup() as group:
        for _ in range(callers):
            group.create_task(caller())
