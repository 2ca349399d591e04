"""Databases full of servers: one is played through the commands, and the others are its copies.

The tables are read off the database, so that this serves the baseline too.
"""

import os
from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from functools import partial
from random import Random
from typing import Any

from sqlalchemy import (
    ColumnElement,
    MetaData,
    Table,
    Text,
    cast,
    func,
    insert,
    null,
    select,
    update,
)
from sqlalchemy.ext.asyncio import AsyncConnection

from benchmarks import orders
from benchmarks.host import Host, hosting
from benchmarks.orders import MARK
from benchmarks.report import Invalid
from bot.store.engine import maintaining
from bot.store.url import parse_url
from rules.script import Dice

FIRST = 1
"""The server that is played, and the id of its campaign."""
EVENINGS = 2

Tables = Mapping[str, Table]


def seeded_dice() -> Dice:
    return partial(Random(0).randint, 1)


async def stock(url: str, servers: int, journals: int = 1) -> range:
    """Returns the servers' ids. Each has its journal so many times over."""
    async with hosting(url, seeded_dice()) as host:
        for order in orders.feud(FIRST, orders.wolves(FIRST), orders.ravens(FIRST), EVENINGS):
            await host.run(order)
    async with maintaining(parse_url(url), writes=True) as connection:
        tables = await _tables(connection)
        await _repeat_journal(connection, tables, host.orders, journals)
        await _copy_campaign(connection, tables, servers)
    os.sync()  # Or the disk would still be busy with this while commands are timed.
    return range(FIRST, FIRST + servers)


@asynccontextmanager
async def audited(url: str) -> AsyncIterator[Host]:
    """A host whose every order must turn out to have changed a warband."""
    before = await changes(url)
    async with hosting(url) as host:
        yield host
    await check_changes(url, before + host.orders)


async def changes(url: str) -> int:
    """How many entries have changed something."""
    async with maintaining(parse_url(url), writes=False) as connection:
        tables = await _tables(connection)
        undo = tables["difference"].c
        entries = select(undo.campaign_id, undo.entry).distinct()
        return await connection.scalar(select(func.count()).select_from(entries.subquery())) or 0


async def check_changes(url: str, expected: int) -> None:
    if (found := await changes(url)) != expected:
        raise Invalid(f"the journals have {found} changes, not {expected}")


async def _tables(connection: AsyncConnection) -> Tables:
    found = MetaData()
    await connection.run_sync(found.reflect)
    return found.tables


async def _repeat_journal(
    connection: AsyncConnection, tables: Tables, length: int, times: int
) -> None:
    for shift in range(length, length * times, length):
        for table in tables.values():
            if (number := table.c.get("number", table.c.get("entry"))) is not None:
                changed = {number.name: number + shift, "interaction_id": null()}
                copies = select(*(changed.get(each.name, each) for each in table.c))
                copying = insert(table).from_select(table.c.keys(), copies.where(number <= length))
                await connection.execute(copying)
    await connection.execute(update(tables["campaign"]).values(seq=length * times))


async def _copy_campaign(connection: AsyncConnection, tables: Tables, servers: int) -> None:
    campaign = tables["campaign"]

    def for_campaign(column: ColumnElement[Any]) -> ColumnElement[Any]:
        if column.name in ("names", "document"):
            return func.replace(column, f"{FIRST}{MARK}", cast(campaign.c.id, Text) + MARK)
        return campaign.c.id if column.name == "campaign_id" else column

    [first] = (await connection.execute(select(campaign))).mappings()
    others = [{**first, "id": n, "guild_id": n} for n in range(FIRST + 1, FIRST + servers)]
    await connection.execute(insert(campaign), others)
    for table in (each for each in tables.values() if each.foreign_keys):
        original = select(table).where(table.c.campaign_id == FIRST).subquery()
        copies = select(*map(for_campaign, original.c))
        copies = copies.join_from(campaign, original, campaign.c.id != FIRST)
        await connection.execute(
            insert(table).from_select(table.c.keys(), copies.order_by(campaign.c.id))
        )
