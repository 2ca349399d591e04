"""`/roll` against the d20 package. Both keep what they have parsed, and both end in an embed."""

from collections.abc import AsyncIterator
from functools import partial

import d20

from benchmarks.host import finish, hosting
from benchmarks.plan import Plan
from benchmarks.report import Row, at_least, span
from benchmarks.timing import race
from bot.cards.card import Card

EXPRESSIONS = ("1d20", "3d6+2", "4d6kh3", "100d6")


async def measure(plan: Plan) -> AsyncIterator[Row]:
    async with hosting(plan.new_sqlite()) as host:
        call, roll = host.call(1), host.methods["roll"]

        async def ours(dice: str) -> None:
            finish(call, await roll(call, dice))

        async def theirs(dice: str) -> None:
            rolled = d20.roll(dice)
            finish(call, [Card(f"🎲 {rolled.total}", [str(rolled)])])

        for dice in EXPRESSIONS:
            sides = partial(ours, dice), partial(theirs, dice)
            time, other = await race(sides, plan.size.rounds, 4 * plan.size.batch)
            detail = f"{span(time)} against {span(other)}"
            yield at_least(f"`/roll {dice}`, against d20", 1, other / time, detail)
