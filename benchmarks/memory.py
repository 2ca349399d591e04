"""The memory of a whole bot over a long run, with only the network left out."""

import asyncio
import os
import subprocess
from collections import Counter
from collections.abc import AsyncIterator, Iterator, Sequence
from itertools import count
from typing import Any

import discord
from discord.webhook.async_ import AsyncWebhookAdapter, async_context

from benchmarks import orders, processes
from benchmarks.orders import Order
from benchmarks.plan import Plan, Size
from benchmarks.report import Invalid, Row
from benchmarks.stock import changes, check_changes, stock
from benchmarks.timing import crowd
from bot.client import create_bot
from bot.cogs import COGS
from bot.config import Settings
from bot.ui.responder import Result

MOST_MB = 150
FLAT_MB = 2
"""Over the second half of the full run, that is 40 bytes a command."""
SAMPLES = 10
CALLERS = 8
SAVING = 5
"""One command in so many saves a change."""


async def measure(plan: Plan) -> AsyncIterator[Row]:
    size, url = plan.size, plan.new_sqlite()
    servers = await stock(url, size.servers)
    before = await changes(url)
    [samples] = await processes.in_parallel(_marathon, [(url, servers, size)])
    await check_changes(url, before + size.marathon // SAVING)
    most, growth = max(samples), samples[-1] - samples[SAMPLES // 2 - 1]
    yield Row(
        f"Memory after {size.marathon:,} commands",
        f"under {MOST_MB} MB, and flat",
        f"{most:.0f} MB ({growth:+.1f} MB over the second half)",
        most < MOST_MB and growth <= FLAT_MB,
    )


async def _marathon(url: str, servers: Sequence[int], size: Size) -> list[float]:
    async_context.set(_Unplugged())  # type: ignore[no-untyped-call]
    traffic, ids = _traffic(servers), count(2**60)
    async with create_bot(Settings.model_construct(database_url=url)) as bot:
        # What logging in would do.
        state: Any = bot._connection
        state.user = discord.ClientUser(state=state, data=_user(0))
        for cog in COGS:
            await bot.add_cog(cog())

        results = Counter[Result]()
        bot.responder.observers.append(lambda result, _seconds: results.update([result]))

        async def step() -> None:
            data = _payload(next(ids), next(traffic))
            await bot.tree._call(discord.Interaction(data=data, state=state))

        samples = []
        for _ in range(SAMPLES):
            await crowd(step, size.marathon // SAMPLES, CALLERS)
            samples.append(await asyncio.to_thread(_resident_mb))
            if results.keys() != {Result.DONE}:
                raise Invalid(f"the commands ended as {results}")
    return samples


def _traffic(servers: Sequence[int]) -> Iterator[Order]:
    for turn, saving in enumerate(orders.traffic(servers, orders.morale, orders.takedown)):
        server = saving.server
        yield saving
        yield Order(server, "morale" if turn % 2 else "rout", {})
        for sides in range(2, SAVING):
            yield Order(server, "roll", {"dice": f"3d{sides}+{turn}"})


class _Unplugged(AsyncWebhookAdapter):
    """Takes each finished reply, and sends it nowhere."""

    async def request(self, *_route: Any, **_body: Any) -> Any:
        """One answer serves for a response, and for the edit that follows a deferral."""
        return {"interaction": {"id": 0}, "id": 0, "channel_id": 0, "type": 0, "content": ""}


def _payload(interaction_id: int, order: Order) -> Any:
    """What the gateway would send, from a member who manages the server."""
    text = discord.AppCommandOptionType.string.value
    options = [{"name": name, "type": text, "value": v} for name, v in order.options.items()]
    manager = discord.Permissions(manage_guild=True).value
    return {
        "id": interaction_id,
        "type": discord.InteractionType.application_command.value,
        "data": {"name": order.command, "options": options},
        "guild_id": order.server,
        "member": {"user": _user(order.server), "roles": [], "flags": 0, "permissions": manager},
        "application_id": 1,
        "token": "none",
        "version": 1,
        "attachment_size_limit": 0,
    }


def _user(user_id: int) -> Any:
    return {"id": user_id, "username": "anna", "discriminator": "0", "avatar": None}


def _resident_mb() -> float:
    kibibytes = subprocess.check_output(["ps", "-o", "rss=", "-p", str(os.getpid())])
    return int(kibibytes) * 1024 / 1e6
