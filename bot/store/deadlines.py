"""When the next reminder is due, and in which campaigns."""

from sqlalchemy import select

from bot.store.campaigns import Address
from bot.store.schema import STAGING, campaign, warband
from bot.store.transactions import Transaction

_ON_A_SERVER = warband.c.campaign_id.not_in(
    select(campaign.c.id).where(campaign.c.guild_id == STAGING).correlate(None)
)


async def earliest(connection: Transaction) -> float | None:
    # The condition is what lets the partial index answer.
    query = select(warband.c.notify_at).where(warband.c.notify_at.is_not(None), _ON_A_SERVER)
    when: float | None = await connection.scalar(query.order_by(warband.c.notify_at).limit(1))
    return when


async def due(connection: Transaction, now: float) -> list[Address]:
    waiting = select(warband.c.campaign_id).where(warband.c.notify_at <= now, _ON_A_SERVER)
    query = select(campaign.c.guild_id, campaign.c.channel_id, campaign.c.id)
    rows = await connection.execute(query.where(campaign.c.id.in_(waiting)))
    return [Address(*row) for row in rows]
