"""One whole warband as JSON."""

import gzip
import json

from tests.flows.archives import BACKUP, WARBAND, as_file, download, restore
from tests.flows.stored import stored, warbands
from tests.tabletop import import_roster


async def export(table, name="Wolves", **where):
    return await download(table, f"/warband export who:{name} format:json", **where)


async def bring(table, name, content, **where):
    return await table.run(
        f"/warband import name:{name}", files={"file": as_file(content)}, **where
    )


async def test_json_carries_coins_stash_and_record(battle):
    await battle.run("/battle end")
    await battle.run("/warband edit who:Wolves coins:17 stash:rope, lantern")
    await bring(battle, "Foxes", await export(battle), by="Cleo")
    bands = await warbands(battle)
    foxes, wolves = bands["Foxes"], bands["Wolves"]
    assert (foxes.owner.name, foxes.coins, foxes.stash) == ("Cleo", 17, ("rope", "lantern"))
    [game] = (await stored(battle)).career(wolves)
    assert (foxes.soldiers, foxes.record) == (wolves.soldiers, (game,))


async def test_a_battle_goes_on_alone_and_its_choices_are_asked_afresh(table):
    seen = await bring(table, "Foxes", WARBAND, by="Cleo", channel="war")
    assert {"keep", "reroll", "roll", "flee"} <= set(seen.answers)
    foxes = (await warbands(table))["Foxes"]
    assert foxes.battle.sides == (foxes.id,)
    assert {(d.origin, d.opponent, d.place.channel, d.asker.name) for d in foxes.decisions} == {
        (foxes.id, None, table.channel("war").id, "Cleo")
    }
    await table.press("keep", by="Cleo")
    assert "Leg wound" in (await table.press("3", by="Cleo")).text
    assert "Battle over" in (await table.run("/battle end", by="Cleo")).text


async def test_an_enemy_of_the_same_name_takes_over_its_choices(table):
    await table.run("/warband create name:orks", by="Ben")
    await bring(table, "Foxes", WARBAND, by="Cleo")
    assert (await table.press("keep", by="Cleo")).pings == ["Ben"]
    assert (await warbands(table))["orks"].battle is None


async def test_replacing_a_warband_is_previewed_journalled_and_undoable(rivals):
    before = await warbands(rivals)
    seen = await bring(rivals, "Wolves", await export(rivals, "Ravens"), by="Anna")
    assert seen.private
    assert await warbands(rivals) == before
    seen = await rivals.press_together("confirm", by=["Anna", "Anna"], on=seen)
    assert seen.text.count("Wolves is replaced") == 1
    wolves = (await warbands(rivals))["Wolves"]
    assert (wolves.owner.name, wolves.soldiers[0].name) == ("Anna", "Ottavia")
    assert "replaced from a file" in (await rivals.run("/log")).text
    await rivals.run("/undo", by="Anna")
    await rivals.press("confirm", by="Anna")
    assert await warbands(rivals) == before


async def test_a_namesake_keeps_his_history_and_nobody_inherits_one(table):
    await import_roster(table, "Foxes", text="name\nStranger\nUgo\n")
    await bring(table, "Foxes", WARBAND)
    await table.press("confirm")
    foxes = (await warbands(table))["Foxes"]
    ids = {soldier.name: soldier.id for soldier in foxes.soldiers}
    assert ids["Ugo"] == foxes.battle.postponed[0].soldier == 2
    assert 1 not in ids.values()


async def test_in_a_battle_only_a_file_of_that_battle_replaces_a_side(battle):
    assert "End the battle first" in (await bring(battle, "Wolves", WARBAND)).text
    before = await warbands(battle)
    await bring(battle, "Wolves", await export(battle))
    await battle.press("confirm")
    assert await warbands(battle) == before


async def test_a_file_is_no_way_out_of_an_open_injury_or_into_anothers_warband(battle):
    healthy = await export(battle)
    await battle.run("/injury who:Bruno rolled:1 5", by="Ben")
    assert "Bruno" in (seen := await bring(battle, "Wolves", healthy, by="Anna")).text
    assert "confirm" not in seen.answers
    assert "belongs to Anna" in (await bring(battle, "Wolves", healthy, by="Ben")).text


async def test_json_may_be_pasted_compressed_or_saved_again_by_an_editor(gareth):
    data = await export(gareth, "Gareth")
    await gareth.submit(await gareth.run("/warband import name:Pasted"), data.decode())
    await bring(gareth, "Packed", gzip.compress(data))
    for encoding in ("utf-16", "utf-8-sig", "cp1252"):
        await bring(gareth, encoding, data.decode().replace("\n", "\r\n").encode(encoding))
    bands = await warbands(gareth)
    assert [band.troops for band in bands.values()] == [bands["Gareth"].troops] * 6


async def test_one_soldier_is_not_exported_as_json(rivals):
    assert "Export Wolves" in (await rivals.run("/warband export who:Bruno format:json")).text


async def test_each_kind_of_file_is_sent_to_its_own_command(table):
    assert "/campaign import" in (await bring(table, "Foxes", BACKUP)).text
    assert "/warband import" in (await restore(table, WARBAND)).text
    assert "not one warband's file" in (await bring(table, "Foxes", [{"name": "Bruno"}])).text


async def test_a_bad_value_is_named_and_no_warband_is_raised(table):
    file = json.loads(WARBAND)
    file["warband"]["soldiers"][2]["profile"]["courage"] = 7
    seen = await bring(table, "Foxes", file)
    assert "warband.soldiers[2]" in seen.text
    assert "courage" in seen.text
    assert "from 0 to 6" in seen.text
    assert not await warbands(table)
