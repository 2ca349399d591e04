"""Serves `/health` for a supervisor, and `/metrics` for Prometheus."""

import asyncio
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from aiohttp import web
from prometheus_client import CollectorRegistry, Gauge, Histogram, ProcessCollector
from prometheus_client.aiohttp import make_aiohttp_handler

from bot.client import Mettle
from bot.hosting.errors import FatalError
from bot.store.faults import DatabaseUnavailable
from bot.ui.responder import Result

PATIENCE = 3


@asynccontextmanager
async def serving(bot: Mettle, host: str, port: int) -> AsyncIterator[None]:
    async def health(_request: web.Request) -> web.Response:
        checks = {"discord": _is_connected(bot), "database": await _database_answers(bot)}
        return web.json_response(checks, status=200 if all(checks.values()) else 503)

    app = web.Application()
    app.router.add_get("/health", health)
    app.router.add_get("/metrics", make_aiohttp_handler(_metrics(bot)))
    runner = web.AppRunner(app, access_log=None)
    await runner.setup()
    try:
        await _listen(runner, host, port)
        yield
    finally:
        await runner.cleanup()


async def _listen(runner: web.AppRunner, host: str, port: int) -> None:
    try:
        await web.TCPSite(runner, host, port).start()
    except OSError as error:
        line = f"HEALTH_HOST and HEALTH_PORT cannot be used ({error.strerror}). Choose others."
        raise FatalError(line) from error


def _is_connected(bot: Mettle) -> bool:
    return bot.is_ready() and not any(shard.is_closed() for shard in bot.shards.values())


async def _database_answers(bot: Mettle) -> bool:
    try:
        await asyncio.wait_for(bot.database.ping(), PATIENCE)
    except (DatabaseUnavailable, TimeoutError):
        return False
    return True


def _metrics(bot: Mettle) -> CollectorRegistry:
    registry = CollectorRegistry()
    ProcessCollector(registry=registry)
    for name, meaning, read in (
        ("mettle_connected", "1 while every shard is connected", lambda: _is_connected(bot)),
        ("mettle_servers", "Servers on this process's shards", lambda: len(bot.guilds)),
        ("mettle_gateway_latency_seconds", "Mean over the shards", lambda: bot.latency),
    ):
        Gauge(name, meaning, registry=registry).set_function(read)
    seconds = Histogram(
        "mettle_interaction_seconds",
        "From a command, press or form to its answer",
        ["result"],
        registry=registry,
    )
    by_result = {result: seconds.labels(result) for result in Result}
    bot.responder.observers.append(lambda result, took: by_result[result].observe(took))
    return registry
