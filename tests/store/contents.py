"""Putting a little into a database, and reading out all that it holds."""

from sqlalchemy import MetaData, select

from bot.store.campaigns import Address, OpenCampaign
from bot.store.engine import maintaining
from bot.store.url import parse_place
from tests.faults.horde import opened


async def found_campaign(url, server, *, erase=False):
    async with opened(url) as database, database.writing() as connection:
        stored = await OpenCampaign.open(connection, Address(server), lock=True)
        if erase:
            await stored.erase()
    return stored.campaign.id


async def contents(place):
    """By table, without migrating it."""
    async with maintaining(parse_place(str(place)), writes=False) as connection:
        found = MetaData()
        await connection.run_sync(found.reflect)
        return {
            name: (await connection.execute(select(table).order_by(*table.primary_key))).all()
            for name, table in found.tables.items()
        }
