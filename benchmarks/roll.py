"""`/roll` against the d20 package. Both keep what they have parsed, and both end in an embed."""

import inspect
from collections.abc import AsyncIterator
from functools import partial

import d20
import discord

from benchmarks.host import hosting
from benchmarks.plan import Plan
from benchmarks.report import Row, at_least, span
from benchmarks.timing import race
from bot.client import system_dice
from bot.core.call import Call
from bot.text.card import Card
from bot.ui import messages
from rules.decision import Place, Player

EXPRESSIONS = ("1d20", "3d6+2", "4d6kh3", "100d6")


async def measure(plan: Plan) -> AsyncIterator[Row]:
    async with hosting(plan.new_sqlite()) as host:
        now = discord.utils.utcnow()
        call = Call(host.bot.database, system_dice, Player(1, "Anna"), 1, Place(1, None), now)
        command = host.bot.tree.get_command("roll")
        assert isinstance(command, discord.app_commands.Command)
        roll = partial(inspect.unwrap(command.callback), command.binding)

        async def ours(dice: str) -> None:
            _embed(await roll(call, dice))

        async def theirs(dice: str) -> None:
            rolled = d20.roll(dice)
            _embed([Card(f"🎲 {rolled.total}", [str(rolled)])])

        for dice in EXPRESSIONS:
            sides = partial(ours, dice), partial(theirs, dice)
            time, other = await race(sides, plan.size.rounds, 4 * plan.size.batch)
            detail = f"{span(time)} against {span(other)}"
            yield at_least(f"`/roll dice:{dice}`, against d20", 1, other / time, detail)


def _embed(cards: list[Card]) -> None:
    for message in messages.pack(cards):
        message.parts()
