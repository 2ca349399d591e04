"""The real cogs on a real database, from a command's method to the embeds of its reply."""

import inspect
from collections.abc import AsyncIterator, Callable, Iterator
from contextlib import asynccontextmanager
from itertools import count
from typing import Any

import discord

from benchmarks.orders import Order
from benchmarks.report import Invalid
from benchmarks.timing import Step
from bot.cards import outcome
from bot.cards.card import Card, Form, Reply
from bot.client import system_dice
from bot.cogs import COGS
from bot.services.call import Call
from bot.store.database import Database
from bot.ui import messages
from rules.decision import Place, Player
from rules.journal import Outcome
from rules.script import Dice

ANNA = Player(1, "Anna")
PLACE = Place(1, None)


class Host:
    def __init__(self, database: Database, dice: Dice = system_dice) -> None:
        self.database = database
        self.orders = 0
        self._dice = dice
        self._interactions = count(discord.utils.time_snowflake(discord.utils.utcnow()))
        self.methods: dict[str, Callable[..., Any]] = {
            command.qualified_name: inspect.unwrap(command.callback).__get__(cog)
            for cog in (kind() for kind in COGS)
            for command in (cog.app_command.commands if cog.app_command else cog.get_app_commands())
            if isinstance(command, discord.app_commands.Command)
        }

    def call(self, server: int, player: Player = ANNA) -> Call:
        now, interaction = discord.utils.utcnow(), next(self._interactions)
        return Call(
            self.database, self._dice, player, server, PLACE, now, interaction, manages_server=True
        )

    async def run(self, order: Order, player: Player = ANNA) -> list[Card]:
        self.orders += 1
        call = self.call(order.server, player)
        return finish(call, await self.methods[order.command](call, **order.options))

    def playing(self, orders: Iterator[Order]) -> Step:
        return lambda: self.run(next(orders))


def finish(call: Call, reply: Reply) -> list[Card]:
    """All that remains after this is the request to Discord."""
    if isinstance(reply, Form):
        raise Invalid("a form is no card")
    cards = (
        outcome.cards(call.public(reply.campaign), reply)
        if isinstance(reply, Outcome)
        else list(reply)
    )
    for message in messages.pack(cards):
        message.parts()
    return cards


@asynccontextmanager
async def hosting(url: str, dice: Dice = system_dice) -> AsyncIterator[Host]:
    database = Database(url)
    try:
        await database.open()
        yield Host(database, dice)
    finally:
        await database.close()
