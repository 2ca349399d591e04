"""What many tests do at the table."""

import csv
import io
from dataclasses import replace
from itertools import combinations
from pathlib import Path

from bot.store.campaigns import Address, OpenCampaign
from bot.table.simulator import HOME
from rules.acceptance import acceptances

ROSTERS = Path(__file__).parent.parent / "examples" / "rosters"


async def import_roster(table, name, *, owner=None, text=None, **where):
    """The sample roster of that name, or the given CSV."""
    data = text.encode() if text else (ROSTERS / f"{name.lower()}.csv").read_bytes()
    line = f"/warband import name:{name}" + (f" owner:{owner}" if owner else "")
    seen = await table.run(line, files={"file": ("roster.csv", data)}, **where)
    assert not seen.private, seen.text
    return seen


async def roster(table, who, **where):
    """The exported rows, by name."""
    seen = await table.slash("warband export", who=who, **where)
    assert seen.files, seen.text
    sheets = (csv.DictReader(io.StringIO(data.decode("utf-8-sig"))) for data in seen.files.values())
    return {row["name"]: row for sheet in sheets for row in sheet}


async def row(table, who, **where):
    """One soldier's or troop's exported row."""
    [only] = (await roster(table, who, **where)).values()
    return only


async def befriend(table, *names, server=HOME):
    """These members have all accepted each other, as after earlier games. It leaves no entry."""
    ids = sorted(table.member(name, server=server).id for name in names)
    address = Address(table.server(server).id)
    async with table.bot.database.writing(address.guild_id) as connection:
        opened = await OpenCampaign.open(connection, address, lock=True)
        known = acceptances(opened.campaign)
        pairs = tuple(dict.fromkeys((*known.accepted, *combinations(ids, 2))))
        opened.campaign.documents[known.key] = replace(known, accepted=pairs)
        opened._file(known.key)
        await opened.leave_no_entry()
