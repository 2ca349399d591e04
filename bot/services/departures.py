"""Erasing the campaigns of servers that removed the bot long enough ago."""

from collections.abc import Callable
from datetime import datetime, timedelta

from bot.store import departures
from bot.store.database import Database


async def sweep(
    database: Database,
    has_bot: Callable[[int], bool | None],
    now: datetime,
    after: timedelta | None,
) -> list[int]:
    """Returns the servers erased. `has_bot` gives None for one that another process serves."""
    async with database.reading() as connection:
        known = await departures.servers(connection)
    absent = {server: since for server, since in known.items() if has_bot(server) is False}
    gone = [server for server, since in absent.items() if since is None and after]
    back = [server for server, since in known.items() if since and has_bot(server)]
    if gone or back:
        async with database.writing() as connection:
            await departures.mark(connection, gone, now.timestamp())
            await departures.mark(connection, back, None)
    if after is None:
        return []
    limit = (now - after).timestamp()
    due = [server for server, since in absent.items() if since and since <= limit]
    for server in due:
        async with database.writing(server) as connection:
            await departures.forget(connection, server)
    if due:
        await database.forget_erased()
    return due
