"""What a long history costs: room on the disk, and the time to preview an undo."""

import sqlite3
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack, closing
from functools import partial

from benchmarks import orders
from benchmarks.host import hosting
from benchmarks.orders import Order
from benchmarks.plan import Plan
from benchmarks.report import Invalid, Row, at_most, span
from benchmarks.stock import seeded_dice
from benchmarks.timing import race
from bot.store.url import parse_url

SERVER = 1


async def measure(plan: Plan) -> AsyncIterator[Row]:
    size, sizes, previews = plan.size, [], []
    async with AsyncExitStack() as stack:
        for times in (1, size.scale):
            url = plan.new_sqlite()
            host = await stack.enter_async_context(hosting(url, seeded_dice()))
            for order in orders.feud(SERVER, "Wolves", "Ravens", 3 * size.evenings * times):
                await host.run(order)
            await host.run(Order(SERVER, "injury", {"who": "Ravens 1", "row": 13}))
            sizes.append(_bytes(url))
            previews.append(partial(host.run, Order(SERVER, "undo", {"who": "Ravens 1"})))
            if not any(each.endswith(":confirm") for each in (await previews[-1]()).buttons):
                raise Invalid("no undo was offered")
        usual, longer = await race(previews, size.rounds, size.batch // 5 + 1)

    detail = f"{sizes[1] / 1e6:.2f} MB against {sizes[0] / 1e6:.2f} MB"
    title = f"Database size at {size.scale}× the history"
    yield at_most(title, size.scale, sizes[1] / sizes[0], detail)
    title = f"An undo preview at {size.scale}× the history"
    yield at_most(title, 1.5, longer / usual, f"{span(longer)} against {span(usual)}")


def _bytes(url: str) -> int:
    with closing(sqlite3.connect(parse_url(url).database or "")) as database:
        query = "SELECT page_count * page_size FROM pragma_page_count, pragma_page_size"
        return int(database.execute(query).fetchone()[0])
