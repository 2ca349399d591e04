"""What the tests of battles between several players share."""

from bot.locales.text import Text
from rules.record import GameRecord
from tests.flows.stored import stored, warbands
from tests.tabletop import import_roster


async def muster(table, name, owner):
    """Four men, named after their warband: `Bears 1` to `Bears 4`."""
    men = "".join(f"{name} {number}\n" for number in range(1, 5))
    await import_roster(table, name, owner=owner, text=f"name\n{men}")


async def preview(table, text, sides="warband:Wolves against:Ravens", by="Anna"):
    return await table.submit(await table.run(f"/battle report {sides}", by=by), text)


async def report(table, text, sides="warband:Wolves against:Ravens", by="Anna"):
    return await table.press("confirm", by=by, on=await preview(table, text, sides, by))


async def results(table):
    """The last game of each warband that has played."""
    campaign = await stored(table)
    careers = {band.name: campaign.career(band) for band in campaign.warbands.values()}
    return {name: career[-1].result for name, career in careers.items() if career}


async def played(table):
    return (await stored(table)).all(GameRecord)


async def soldier(table, name):
    bands = (await warbands(table)).values()
    return next(each for band in bands for each in band.soldiers if each.name == name)


async def requests(table):
    """The kind of each open request, with the warband in which it waits."""
    bands = (await warbands(table)).values()
    return [(d.request.kind, band.name) for band in bands for d in band.decisions if d.request]


async def adopt(table, toml):
    file = ("rules.toml", f'base = "standard"\n{toml}'.encode())
    await table.press("confirm", on=await table.run("/rulebook import", files={"file": file}))


def says(seen, refusal):
    """It is this refusal, up to the first command that its message names."""
    return seen.private and Text().plain.refusal(refusal).partition("`")[0].strip() in seen.text


async def fighting(table):
    return [name for name, band in (await warbands(table)).items() if band.battle]
