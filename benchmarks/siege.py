"""One server at every limit does its worst, while the others play on at a steady pace.

python -m benchmarks.siege URL SIZE PACE    only its two imports, which is what the baseline runs
"""

import asyncio
import json
import sys
from collections.abc import AsyncIterator, Awaitable, Callable
from contextlib import asynccontextmanager
from dataclasses import asdict
from itertools import count
from random import Random
from statistics import median, quantiles
from time import perf_counter

from benchmarks import baseline, giants, orders
from benchmarks.host import Answer, Host, hosting
from benchmarks.orders import Order, Upload
from benchmarks.plan import Plan, Size
from benchmarks.report import Invalid, Row, at_most, span
from benchmarks.stock import stock
from benchmarks.timing import Step, race
from bot.hosting.process import settle_in

GIANT, SCRATCH = 10**9, 10**9 + 1
TICK = 0.002
IMPORT, RULEBOOK = "the import", "a rulebook"


async def measure(plan: Plan) -> AsyncIterator[Row]:
    size = plan.size
    async with _prepared(plan.new_sqlite(), size) as (giant, command):
        [ordinary] = await race([command], 4, size.batch)
        [at_capacity] = await race([command], 1, 2 * size.callers, size.callers)
        pace = 1 / at_capacity / 4
        calm = await _waits(command, pace, asyncio.sleep(size.seconds))
        besieged = await _waits(command, pace, giant.do_the_worst())

    usual, worse = (quantiles(each, n=100, method="inclusive")[-1] for each in (calm, besieged))
    detail = (
        f"{span(worse)} against {span(usual)}; median {span(median(besieged))},"
        f" worst {span(max(besieged))}, for {len(besieged) / pace:.0f} s"
    )
    title = f"Other servers' p99 at {pace:.0f} a second, while one does its worst"
    yield at_most(title, 5, worse / usual, detail)
    during, hold = max(giant.holds.items(), key=lambda each: each[1])
    detail = f"{span(hold)} during {during}, against {span(ordinary)} for a saved command"
    yield at_most("Longest hold on the event loop", 100, hold / ordinary, detail)

    before = await _baseline_times(plan, pace)
    for title, what in (
        ("Time for the largest import beside that load, against the baseline", IMPORT),
        ("The same for the largest rulebook change", RULEBOOK),
    ):
        if before is None:
            yield Row(title, "at most 1×", baseline.MISSING)
        else:
            ours, theirs = giant.times[what], before[what]
            yield at_most(title, 1, ours / theirs, f"{span(ours)} against {span(theirs)}")


@asynccontextmanager
async def _prepared(url: str, size: Size) -> AsyncIterator[tuple["_Giant", Step]]:
    """The large server, and the others' next command."""
    servers = await stock(url, size.servers)
    async with hosting(url) as host:
        file = await giants.backup(host, SCRATCH, size.warbands, size.soldiers, size.backup_mb, 3)
        settle_in()
        command = host.playing(orders.traffic(servers, orders.morale, orders.takedown))
        yield _Giant(host, size, file), command


async def _baseline_times(plan: Plan, pace: float) -> dict[str, float] | None:
    if (source := baseline.unpacked(plan.scratch / "baseline")) is None:
        return None
    arguments = plan.new_sqlite(), json.dumps(asdict(plan.size)), str(pace)
    process = await baseline.start(source, "benchmarks.siege", *arguments)
    printed, _ = await process.communicate()
    if process.returncode:
        raise Invalid("the baseline has failed")
    times: dict[str, float] = json.loads(printed)
    return times


async def _print_import_times(url: str, size: Size, pace: float) -> None:
    async with _prepared(url, size) as (giant, command):
        await race([command], 1, size.batch)
        await _waits(command, pace, giant.do_the_imports())
    print(json.dumps(giant.times))


class _Giant:
    def __init__(self, host: Host, size: Size, file: Upload) -> None:
        self._host, self._size, self._file = host, size, file
        self._members = count(10**6)
        self.holds: dict[str, float] = {}
        """The longest that the event loop stood still during each thing that it did."""
        self.times: dict[str, float] = {}
        """How long each took."""

    async def do_the_imports(self) -> None:
        await self._run(IMPORT, "campaign import", file=self._file)
        await self._run(RULEBOOK, "rulebook import", confirm=True, file=giants.rulebook_of_stats())

    async def do_the_worst(self) -> None:
        """Back to back, and each by another member, so that none is throttled."""
        size, run = self._size, self._run
        home, man = giants.names(0, 0)[0], giants.names(-1, 2)[2]
        away, last = (giants.names(seed, 0)[0] for seed in (1, size.warbands - 1))
        await self.do_the_imports()
        await run("a removal", "warband remove", confirm=True, who=last)
        full = giants.roster(GIANT, -1, size.soldiers, dead=giants.most_dead(size.soldiers)).options
        await run("the longest roster", "warband import", confirm=True, **full)
        await run("the general turn", "campaign turn", confirm=True)
        await run("the log", "log")
        await run("its undo", "undo", confirm=True, who=home)
        await run("pairing", "league round", confirm=True)
        await run("the standings", "league standings")
        await run("the overview", "warband status")
        await run("the to-do list", "todo")
        await run("a rename", "warband edit", who=away, name="Renamed")
        await run("a battle", "battle start", warband=home, against=full["name"])
        await run("a correction", "warband edit", who=full["name"], coins="+1")
        await run("an injury", "injury", who=man, row=13)
        await run("its end", "battle end", warband=home)
        await run("a warband's history", "warband history", who=home)
        await run("a warband's export", "warband export", who=full["name"])
        await run("a mistyped name", "injury", refused=True, who="Nobody at all")
        nope = Order(GIANT, "injury", {"who": "nope/"})
        await self._watch("an autocomplete", lambda _: self._host.suggest(nope))
        await run("the chronicle", "campaign chronicle")
        await run("the export", "campaign export")
        await run("the erasure", "campaign delete", confirm=True)

    async def _run(
        self,
        what: str,
        command: str,
        *,
        confirm: bool = False,
        refused: bool = False,
        **options: object,
    ) -> None:
        async def work(member: int) -> Answer:
            answer = await self._host.run(Order(GIANT, command, options), member, refused=refused)
            if confirm and any(each.endswith(":confirm") for each in answer.buttons):
                return await self._host.confirm(GIANT, answer, member)
            return answer

        await self._watch(what, work)

    async def _watch(self, what: str, work: Callable[[int], Awaitable[object]]) -> None:
        """A hold is how late a timer comes, so it includes what others did in that moment."""
        working = asyncio.ensure_future(work(next(self._members)))
        began, longest = perf_counter(), 0.0
        while not working.done():
            due = perf_counter() + TICK
            await asyncio.sleep(TICK)
            longest = max(longest, perf_counter() - due)
        await working
        self.holds[what], self.times[what] = longest, perf_counter() - began
        print(f"  {what}: {span(self.times[what])}, held {span(longest)}", file=sys.stderr)


async def _waits(step: Step, per_second: float, during: Awaitable[None]) -> list[float]:
    """Arrivals are random and wait for nobody. Each is timed from when it was due."""
    waits: list[float] = []

    async def timed(due: float) -> None:
        await step()
        waits.append(perf_counter() - due)

    random, due, lasting = Random(1), perf_counter(), asyncio.ensure_future(during)
    async with asyncio.TaskGroup() as group:
        for arrivals in count():
            if lasting.done() and arrivals > 1:
                break
            due += random.expovariate(per_second)
            await asyncio.sleep(due - perf_counter())
            group.create_task(timed(due))
    await lasting
    return waits


if __name__ == "__main__":
    _, address, sizes, per_second = sys.argv
    asyncio.run(_print_import_times(address, Size(**json.loads(sizes)), float(per_second)))
