"""A troop whose books are easy to check: undead never test, so each command takes exactly one."""

from contextlib import asynccontextmanager

from sqlalchemy import func, select

from bot.store import codec
from bot.store.database import Database
from bot.store.schema import campaign, difference, entry, warband

SIZE = 100_000
RAISE = {"name": "Horde", "kind": "undead", "size": SIZE}
LOSE_ONE = {"who": "Horde", "lost": 1}


@asynccontextmanager
async def opened(url):
    database = Database(url)
    try:
        await database.open()
        yield database
    finally:
        await database.close()


@asynccontextmanager
async def locked(url):
    """Every campaign, as by a slow transaction in another process."""
    async with opened(url) as database, database.writing() as connection:
        await connection.execute(campaign.update().values(seq=campaign.c.seq))
        yield connection


async def losses(url):
    """The interactions that cost a horde a man. Fails if any was applied in part, or twice."""
    async with opened(url) as database, database.reading() as connection:
        hordes = select(campaign.c.id, campaign.c.seq, warband.c.document).join(warband)
        found = []
        for number, seq, document in await connection.execute(hordes):
            journal = select(entry.c.number, entry.c.interaction_id).order_by(entry.c.number)
            rows = (await connection.execute(journal.where(entry.c.campaign_id == number))).all()
            differences = select(func.count()).where(difference.c.campaign_id == number)
            [troop] = codec.load_warband(document).troops
            assert [row.number for row in rows] == list(range(1, seq + 1))
            assert await connection.scalar(differences) == seq
            assert troop.size == SIZE - len(rows[1:])
            found += [row.interaction_id for row in rows[1:]]
    assert len(found) == len(set(found))
    return set(found)
