"""Databases full of servers: one is played through the commands, and the others are its copies."""

import os
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from functools import partial
from random import Random
from typing import Any

from sqlalchemy import ColumnElement, Table, Text, cast, func, insert, null, select, update
from sqlalchemy.ext.asyncio import AsyncConnection

from benchmarks import orders
from benchmarks.host import Host, hosting
from benchmarks.orders import MARK
from benchmarks.report import Invalid
from bot.store.engine import maintaining
from bot.store.schema import campaign, difference, entry, mention, warband
from bot.store.url import parse_url
from rules.script import Dice

FIRST = 1
"""The server that is played, and the id of its campaign."""
EVENINGS = 2


def seeded_dice() -> Dice:
    return partial(Random(0).randint, 1)


async def stock(url: str, servers: int, journals: int = 1) -> range:
    """Returns the servers' ids. Each has its journal so many times over."""
    async with hosting(url, seeded_dice()) as host:
        for order in orders.feud(FIRST, orders.wolves(FIRST), orders.ravens(FIRST), EVENINGS):
            await host.run(order)
    async with maintaining(parse_url(url), writes=True) as connection:
        await _repeat_journal(connection, host.orders, journals)
        await _copy_campaign(connection, servers)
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
    changed = select(difference.c.campaign_id, difference.c.entry).distinct()
    async with maintaining(parse_url(url), writes=False) as connection:
        return await connection.scalar(select(func.count()).select_from(changed.subquery())) or 0


async def check_changes(url: str, expected: int) -> None:
    if (found := await changes(url)) != expected:
        raise Invalid(f"the journals have {found} changes, not {expected}")


async def _repeat_journal(connection: AsyncConnection, length: int, times: int) -> None:
    for shift in range(length, length * times, length):
        number, of = entry.c.number, difference.c.entry
        await _copy(
            connection, entry, number <= length, number=number + shift, interaction_id=null()
        )
        await _copy(connection, difference, of <= length, entry=of + shift)
        of = mention.c.entry
        await _copy(connection, mention, of <= length, entry=of + shift)
    await connection.execute(update(campaign).values(seq=length * times))


async def _copy_campaign(connection: AsyncConnection, servers: int) -> None:
    [first] = (await connection.execute(select(campaign))).mappings()
    others = [{**first, "id": n, "guild_id": n} for n in range(FIRST + 1, FIRST + servers)]
    await connection.execute(insert(campaign), others)
    for table in (warband, entry, mention, difference):
        original = select(table).where(table.c.campaign_id == FIRST).subquery()
        columns = map(_for_campaign, original.c)
        copies = select(*columns).join_from(campaign, original, campaign.c.id != FIRST)
        in_order = copies.order_by(campaign.c.id)
        await connection.execute(insert(table).from_select(table.c.keys(), in_order))


def _for_campaign(column: ColumnElement[Any]) -> ColumnElement[Any]:
    if column.name in ("names", "document"):
        return func.replace(column, f"{FIRST}{MARK}", cast(campaign.c.id, Text) + MARK)
    return campaign.c.id if column.name == "campaign_id" else column


async def _copy(
    connection: AsyncConnection, table: Table, which: ColumnElement[bool], **changed: Any
) -> None:
    copies = select(*(changed.get(each.name, each) for each in table.c)).where(which)
    await connection.execute(insert(table).from_select(table.c.keys(), copies))
