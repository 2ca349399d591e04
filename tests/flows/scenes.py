"""Moments that several flows start from. Each takes the table of the `battle` fixture."""


async def sword_question(table, **where):
    """Anna must keep or re-roll Bruno's leg wound, and Ben waits for her."""
    return await table.run('/injury who:Bruno by:Pino rolled:"3 5"', by="Ben", **where)


async def capture_bruno(table):
    """The Ravens hold the Wolves' sergeant. The battle is over, and Ben may torture him."""
    await table.run("/injury who:Bruno by:Pino row:14", by="Ben")
    return await table.run("/battle end", by="Anna")


def refused(seen, reason):
    return seen.private and seen.text.startswith("Nothing has changed") and reason in seen.text
