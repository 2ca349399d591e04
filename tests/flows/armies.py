"""For the flows of mass battles."""

from bot.locales.text import Text
from tests.flows.stored import warbands


async def troops(table):
    """By name. Of two namesakes, the later warband's."""
    return {troop.name: troop for band in (await warbands(table)).values() for troop in band.troops}


def refusal(seen, kind, **fields):
    """It is that refusal, however it is worded."""
    return seen.private and Text()(f"error-{kind}", **fields).split("`")[0] in seen.raw
