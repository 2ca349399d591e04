"""A campaign as the database holds it, for what no card or export shows whole."""

from bot.store.campaigns import Address, OpenCampaign
from bot.table.simulator import HOME


async def stored(table, server=HOME):
    """The campaign of every channel that has none of its own."""
    async with table.bot.database.reading() as connection:
        stored = await OpenCampaign.open(connection, Address(table.server(server).id), lock=False)
    return stored.campaign


async def warbands(table):
    return {band.name: band for band in (await stored(table)).warbands.values()}


async def last_entry(table, server=HOME):
    async with table.bot.database.reading() as connection:
        opened = await OpenCampaign.open(connection, Address(table.server(server).id), lock=False)
        [entry] = await opened.journal.get([opened.seq])
    return entry
