"""The servers that have added the bot, those that have removed it, and since when."""

from collections.abc import Collection
from importlib import import_module

from sqlalchemy import delete, select, update

from bot.store import staging
from bot.store.schema import STAGING, campaign, draft, installation
from bot.store.transactions import Transaction


async def applications(connection: Transaction) -> dict[int, int]:
    """For each server, the Discord application that was first seen on it."""
    return {
        row.guild_id: row.application_id for row in await connection.execute(select(installation))
    }


async def install(connection: Transaction, application: int, servers: Collection[int]) -> None:
    if rows := [{"guild_id": server, "application_id": application} for server in servers]:
        name = "sqlite" if connection.is_sqlite else "postgresql"  # Only the one in use is loaded.
        adding = import_module(f"sqlalchemy.dialects.{name}").insert(installation)
        await connection.execute(adding.on_conflict_do_nothing(), rows)


async def uninstall(connection: Transaction, servers: Collection[int]) -> None:
    for server in servers:
        await connection.execute(delete(installation).where(installation.c.guild_id == server))


async def servers(connection: Transaction) -> dict[int, float | None]:
    """Every server that has a campaign, with the time since which the bot is known to be off it."""
    query = select(campaign.c.guild_id, campaign.c.left_at).where(campaign.c.guild_id != STAGING)
    found: dict[int, float | None] = {}
    for server, left_at in await connection.execute(query):
        # A campaign that is newer than the mark shows that the bot has been back.
        found[server] = left_at if found.get(server, left_at) is not None else None
    return found


async def mark(connection: Transaction, servers: Collection[int], left_at: float | None) -> None:
    for server in servers:
        theirs = update(campaign).where(campaign.c.guild_id == server)
        await connection.execute(theirs.values(left_at=left_at))


async def forget(connection: Transaction, server: int) -> None:
    """`Database.forget_erased` then deletes the rows."""
    await uninstall(connection, [server])
    await connection.execute(delete(draft).where(draft.c.guild_id == server))
    theirs = select(campaign.c.id).where(campaign.c.guild_id == server)
    for number in (await connection.scalars(theirs)).all():
        await staging.retire(connection, number)
