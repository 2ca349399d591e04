"""Captors and hated enemies are followed by id, whatever becomes of their names."""

from tests.flows.fields import muster, soldier
from tests.tabletop import import_roster

HATERS = "name,injuries\nKuno,hatred:everyone\nHans,hatred:AC/DC\nJost,hatred:AC/AC 1\n"


async def hatreds(table):
    return [(await soldier(table, name)).wounds[0].detail for name in ("Kuno", "Hans", "Jost")]


async def test_a_rename_changes_only_what_meant_that_warband_and_undo_follows(table):
    await import_roster(table, "Bears", owner="Cleo", text=HATERS)
    for name in ("AC", "AC/DC", "Everyone"):
        await muster(table, name, "Ben")
    await table.run("/warband edit who:Everyone name:Nobody", by="Ben")
    await table.run("/warband edit who:AC name:Volt", by="Ben")
    assert await hatreds(table) == ["everyone", "AC/DC", "Volt/AC 1"]
    await table.run('/warband edit who:"AC 1" name:Angus', by="Ben")
    assert await hatreds(table) == ["everyone", "AC/DC", "Volt/Angus"]
    await table.press("confirm", by="Ben", on=await table.run("/undo", by="Ben"))
    assert await hatreds(table) == ["everyone", "AC/DC", "Volt/AC 1"]


async def test_removing_a_captor_frees_his_captives_and_a_namesake_inherits_nothing(battle):
    await battle.run("/injury who:Vico by:Pino row:14", by="Ben")
    await battle.run('/injury who:Tano by:Pino rolled:"12 3"', by="Ben")
    await battle.run("/battle end", by="Ben")
    removed = await battle.run("/warband remove who:Ravens", by="Ben")
    assert ("Vico" in removed.text, removed.pings) == (True, ["Anna"])
    assert (await soldier(battle, "Vico")).fate == "free"
    await muster(battle, "Ravens", "Eve")
    assert "hates" not in (await battle.run('/attack by:Tano target:"Ravens 1"')).text.lower()
    await battle.run("/warband edit who:Ravens name:Crows", by="Eve")
    assert (await soldier(battle, "Tano")).wounds[-1].detail == "Ravens"


async def test_a_warbands_file_finds_its_captor_by_name_in_another_campaign(battle):
    await battle.run("/injury who:Vico by:Pino row:14", by="Ben")
    await battle.run("/battle end", by="Ben")
    [file] = (await battle.run("/warband export who:Wolves format:json")).files.items()
    await battle.run("/warband edit who:Ravens name:Crows")
    await muster(battle, "Ravens", "Eve")
    seen = await battle.run("/warband import name:Hounds", files={"file": file})
    if "confirm" in seen.answers:
        await battle.press("confirm", on=seen)
    await battle.run("/warband edit who:Ravens name:Rooks")
    status = await battle.run("/warband status who:Hounds/Vico")
    assert "Rooks" in status.text
