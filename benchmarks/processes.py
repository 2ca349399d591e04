"""Coroutines in fresh processes, which share no memory and no cache with this one."""

import asyncio
from collections.abc import Callable, Coroutine, Sequence
from concurrent.futures import ProcessPoolExecutor
from multiprocessing import get_context
from typing import Any, TypeVar

T = TypeVar("T")
Work = Callable[..., Coroutine[Any, Any, T]]


async def in_parallel(work: Work[T], arguments: Sequence[tuple[object, ...]]) -> list[T]:
    """One process for each tuple of arguments."""
    loop = asyncio.get_running_loop()
    with ProcessPoolExecutor(len(arguments), get_context("spawn")) as pool:
        return await asyncio.gather(*(loop.run_in_executor(pool, _run, work, a) for a in arguments))


def _run(work: Work[T], arguments: tuple[object, ...]) -> T:
    return asyncio.run(work(*arguments))
