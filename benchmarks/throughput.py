"""Saved commands a second, against the released commit and against raw `sqlite3`."""

import subprocess
import tarfile
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack
from io import BytesIO
from pathlib import Path

from benchmarks import baselines, contender
from benchmarks.contender import BUSY, BUSY_SERVERS, EVERY, Contender
from benchmarks.plan import Plan
from benchmarks.report import Row, at_least, rates, reported
from benchmarks.stock import stock
from benchmarks.timing import race

RELEASE = "3036225"
CHECKOUT = Path(__file__).parents[1]
TITLE = "Saved commands a second, one caller, against the released commit"


async def measure(plan: Plan) -> AsyncIterator[Row]:
    size, release = plan.size, unpacked(plan.scratch / "release")
    if release is None:
        yield Row(TITLE, "at least 1×", f"skipped: git cannot find {RELEASE}")
        return
    crowds = max(1, size.rounds // 5), 4 * size.callers, size.callers
    async with AsyncExitStack() as stack:
        sides = [
            await stack.enter_async_context(
                contender.started(each, plan.new_sqlite(), size.servers)
            )
            for each in (CHECKOUT, release)
        ]
        for side in sides:  # Each has made its first command of the evening.
            await side.turn(BUSY, 2 * min(BUSY_SERVERS, size.servers // 2), size.callers)
        alone = await _race(sides, BUSY, size.rounds, size.batch, 1)
        crowded = await _race(sides, BUSY, *crowds)
        cold = await _race(sides, EVERY, size.rounds // 2 + 1, size.batch, 1)
    url = plan.new_sqlite()
    with baselines.on_sqlite3(url, await stock(url, size.servers)) as step:
        [raw] = await race([step], *crowds)

    yield at_least(TITLE, 1, alone[1] / alone[0], rates(*alone))
    title = f"The same with {size.callers} callers"
    yield at_least(title, 1.5, crowded[1] / crowded[0], rates(*crowded))
    title = "The same for one caller, if each command is its server's first of the evening"
    yield reported(title, cold[1] / cold[0], rates(*cold))
    title = f"{size.callers} callers, against raw `sqlite3`"
    yield reported(title, raw / crowded[0], rates(crowded[0], raw))


def unpacked(folder: Path) -> Path | None:
    command = ["git", "archive", RELEASE, "bot", "migrations", "rules"]
    archive = subprocess.run(command, cwd=CHECKOUT, capture_output=True)
    if archive.returncode:
        return None
    with tarfile.open(fileobj=BytesIO(archive.stdout)) as files:
        files.extractall(folder, filter="data")
    return folder


async def _race(
    sides: Sequence[Contender], servers: str, rounds: int, batch: int, callers: int
) -> list[float]:
    """The mean seconds for a command on each side. They take turns."""
    totals = dict.fromkeys(sides, 0.0)
    for turn in range(rounds):
        for side in reversed(sides) if turn % 2 else sides:
            totals[side] += await side.turn(servers, batch, callers)
    return [total / (rounds * batch) for total in totals.values()]
