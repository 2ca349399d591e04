"""What the tests of the league and the market share."""

import csv
import io

from bot.locales.text import Text
from tests.flows.stored import stored

OWNERS = {"Wolves": "Anna", "Ravens": "Ben", "Bears": "Cleo", "Foxes": "Dario", "Owls": "Elsa"}


async def found(table, count):
    for name, owner in list(OWNERS.items())[:count]:
        await table.run(f"/warband create name:{name}", by=owner)


async def play(table, warband, against, winner):
    await table.slash("battle start", warband=warband, against=against)
    return await table.slash("battle end", warband=warband, **{"winner": winner} if winner else {})


async def next_round(table):
    return await table.press("confirm", on=await table.run("/league round"))


async def adopt(table, toml):
    text = f'base = "standard"\n{toml}' if "format" not in toml else toml
    seen = await table.run("/rulebook import", files={"file": ("rules.toml", text.encode())})
    await table.press("confirm", on=seen)


async def exported(table, line="/league export"):
    """The rows of standings.csv and of games.csv, each as one line."""
    files = (await table.run(line)).files
    sheets = (files[name].decode("utf-8-sig") for name in ("standings.csv", "games.csv"))
    return [[",".join(row) for row in csv.reader(io.StringIO(text))][1:] for text in sheets]


async def assert_refused(table, line, refusal, by="GM"):
    """With this refusal's own message, in private, and with no change."""
    before = await stored(table)
    seen = await (table.run(line, by=by) if line.startswith("/") else table.press(line, by=by))
    after = await stored(table)
    assert seen.private
    assert Text().plain.refusal(refusal).partition("`")[0].strip() in seen.text
    assert dict(after.warbands) == dict(before.warbands)
    assert dict(after.documents) == dict(before.documents)
