"""Import, export and chronicle, at the usual size and at ten times that."""

import gc
import tracemalloc
from collections.abc import AsyncIterator
from functools import partial
from itertools import count

from benchmarks import orders
from benchmarks.host import Answer, Host, hosting
from benchmarks.orders import Order, Upload
from benchmarks.plan import Plan
from benchmarks.report import Invalid, Row, span
from benchmarks.stock import seeded_dice
from benchmarks.timing import Step, race


async def measure(plan: Plan) -> AsyncIterator[Row]:
    size, target = plan.size, 1.2 * plan.size.scale
    async with hosting(plan.new_sqlite(), seeded_dice()) as host:
        clerk = _Clerk(host)
        errands = [await clerk.errands(scale, size.evenings) for scale in (1, size.scale)]
        for command in errands[0]:
            steps = [each[command] for each in errands]
            usual, large = await race(steps, max(1, size.rounds // 8), 1)
            low, high = [await _peak(step) for step in steps]
            time, memory = large / usual, high / low
            result = f"time {time:.1f}× ({span(large)}), memory {memory:.1f}× ({high / 1e6:.1f} MB)"
            met = max(time, memory) <= target
            yield Row(
                f"`/{command}` at {size.scale}× the size", f"at most {target:g}×", result, met
            )


class _Clerk:
    def __init__(self, host: Host) -> None:
        self._host = host
        self._new_ids = count(1)

    async def errands(self, scale: int, evenings: int) -> dict[str, Step]:
        """Sets up a roster and a campaign of this size, and returns each command for them."""
        roster = orders.muster(next(self._new_ids), "Host", scale * orders.SOLDIERS)
        await self._host.run(roster)
        server = next(self._new_ids)
        for pair in range(scale):
            for order in orders.feud(server, f"Wolves{pair}", f"Ravens{pair}", evenings):
                await self._host.run(order)
        backup = Order(server, "campaign export", {})
        restore = Order(0, "campaign import", {"file": await self._export(backup)})
        exports = (
            Order(roster.server, "warband export", {"who": "Host"}),
            backup,
            Order(server, "campaign chronicle", {}),
        )
        return {
            **{order.command: partial(self._import, order) for order in (roster, restore)},
            **{order.command: partial(self._export, order) for order in exports},
        }

    async def _import(self, order: Order) -> None:
        """To an empty server, where nothing needs to be confirmed."""
        answer = await self._run(order._replace(server=next(self._new_ids)))
        if any(button.endswith(":confirm") for button in answer.buttons):
            raise Invalid(f"/{order.command} imported nothing")

    async def _export(self, order: Order) -> Upload:
        [file] = (await self._run(order)).files
        return file

    async def _run(self, order: Order) -> Answer:
        """By a new member each time, since one alone would meet the limit for a minute."""
        return await self._host.run(order, next(self._new_ids))


async def _peak(step: Step) -> int:
    """The most bytes that Python had allocated for it at any moment."""
    gc.collect()
    tracemalloc.start()
    try:
        await step()
        return tracemalloc.get_traced_memory()[1]
    finally:
        tracemalloc.stop()
