"""Erases the campaigns of servers that removed the bot long enough ago."""

from collections.abc import Set
from datetime import datetime, timedelta
from typing import NamedTuple

from bot.store import departures
from bot.store.database import Database


class Swept(NamedTuple):
    erased: list[int]
    foreign: list[int]
    """Servers with campaigns that this application is not known to have served. They are kept."""


async def arrive(database: Database, application: int, servers: Set[int]) -> None:
    """Notes that the application is on these servers."""
    async with database.reading() as connection:
        new = servers - (await departures.applications(connection)).keys()
        left_at = await departures.servers(connection)
    back = [server for server in servers if left_at.get(server)]
    if new or back:
        async with database.writing() as connection:
            await departures.install(connection, application, new)
            await departures.mark(connection, back, None)


async def sweep(
    database: Database, application: int, present: Set[int], now: datetime, after: timedelta
) -> Swept:
    """Marks the servers that the application has left, and erases those gone for `after`.

    `present` is every server that the application is on, whichever process serves it.
    """
    async with database.reading() as connection:
        applications = await departures.applications(connection)
        left_at = await departures.servers(connection)
    own = {server for server, its in applications.items() if its == application}
    gone, limit = own - present, (now - after).timestamp()
    unmarked = [server for server in gone & left_at.keys() if left_at[server] is None]
    due = [server for server in gone if (since := left_at.get(server)) and since <= limit]
    if gone:
        async with database.writing() as connection:
            await departures.mark(connection, unmarked, now.timestamp())
            await departures.uninstall(connection, gone - left_at.keys())
    for server in due:
        async with database.writing(server) as connection:
            await departures.forget(connection, server)
    if due:
        await database.forget_erased()
    return Swept(due, sorted(left_at.keys() - own - present))
