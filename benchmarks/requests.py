"""Requests to Discord for one command, as the simulator counts them."""

from collections.abc import AsyncIterator

from benchmarks import orders
from benchmarks.plan import Plan
from benchmarks.report import Invalid, Row
from benchmarks.stock import seeded_dice
from bot.client import create_bot
from bot.config import Settings
from bot.table.simulator import open_table

LINES = (
    "/morale who:Wolves event:cavalry",
    '/injury who:"Wolves 1" row:13',
    "/warband status who:Wolves",
    "/log",
    "/roll dice:3d6+2",
    "/odds morale",
    "/battle end warband:Wolves",
)


async def measure(plan: Plan) -> AsyncIterator[Row]:
    settings = Settings.model_construct(database_url=plan.new_sqlite())
    roster = orders.muster(0, "Wolves").options["file"]
    async with open_table(lambda: create_bot(settings, dice=seeded_dice())) as table:
        await table.run("/warband import name:Wolves", files={"file": roster})
        replies = [await table.run(line) for line in LINES]
    if refused := [seen.text for seen in replies if seen.private]:
        raise Invalid(refused)
    most = max(seen.requests for seen in replies)
    result = f"{most} (the most among {len(LINES)} commands)"
    yield Row("Requests to Discord for a command that pings nobody", "1", result, most == 1)
