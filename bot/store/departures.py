"""The servers that have removed the bot, and since when."""

from collections.abc import Collection

from sqlalchemy import delete, select, update

from bot.store import backstage
from bot.store.schema import BACKSTAGE, campaign, draft
from bot.store.transactions import Transaction


async def servers(connection: Transaction) -> dict[int, float | None]:
    """Every server that has a campaign, with the time since which the bot is known to be off it."""
    query = select(campaign.c.guild_id, campaign.c.left_at).where(campaign.c.guild_id != BACKSTAGE)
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
    await connection.execute(delete(draft).where(draft.c.guild_id == server))
    theirs = select(campaign.c.id).where(campaign.c.guild_id == server)
    for number in (await connection.scalars(theirs)).all():
        await backstage.retire(connection, number)
