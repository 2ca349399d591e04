"""When the next reminder is due, and in which campaigns."""

from sqlalchemy import func, select

from bot.store.campaigns import Address
from bot.store.schema import campaign, warband
from bot.store.transactions import Transaction


async def earliest(connection: Transaction) -> float | None:
    # The condition is what lets the partial index answer.
    query = select(func.min(warband.c.notify_at)).where(warband.c.notify_at.is_not(None))
    when: float | None = await connection.scalar(query)
    return when


async def due(connection: Transaction, now: float) -> list[Address]:
    waiting = select(warband.c.campaign_id).where(warband.c.notify_at <= now)
    query = select(campaign.c.guild_id, campaign.c.channel_id, campaign.c.id)
    rows = await connection.execute(query.where(campaign.c.id.in_(waiting)))
    return [Address(*row) for row in rows]
