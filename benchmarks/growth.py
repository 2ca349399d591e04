"""What a command costs when there are more servers, or longer journals."""

from collections.abc import AsyncIterator
from contextlib import AsyncExitStack

from benchmarks import orders
from benchmarks.plan import Plan
from benchmarks.report import Row, at_most, span
from benchmarks.stock import audited, stock
from benchmarks.timing import race


async def measure(plan: Plan) -> AsyncIterator[Row]:
    size, steps = plan.size, []
    many, few = size.servers, size.servers // 10
    async with AsyncExitStack() as stack:
        for count, journals in ((few, 1), (many, 1), (few, 10)):
            url = plan.new_sqlite()
            # As many play in each, spread over the file, so that warbands grow alike.
            playing = (await stock(url, count, journals))[:: count // few]
            host = await stack.enter_async_context(audited(url))
            steps.append(host.playing(orders.traffic(playing, orders.morale, orders.takedown)))
        usual, wider, longer = await race(steps, max(1, size.rounds // 2), size.batch)

    for title, time in (
        (f"A command at {many:,} servers, against {few:,}", wider),
        ("A command at 10× the journal", longer),
    ):
        yield at_most(title, 1.2, time / usual, f"{span(time)} against {span(usual)}")
