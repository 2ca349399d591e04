"""What a new day and a merge do to morale, and the way back from a tap on the board."""

import pytest

from rules.book import STANDARD
from rules.troops.troop import Troop
from tests.flows.armies import troops
from tests.flows.stored import warbands
from tests.flows.test_chronicle import chronicle
from tests.tabletop import import_roster

CITY = "name,kind,quality,size\nOld,soldiers,veteran,60\nMob,militia,regular,4\n"


@pytest.fixture
async def siege(table):
    await import_roster(table, "City", owner="Anna", text=CITY)
    await table.run("/warband create name:Orcs size:100", by="Ben")
    await table.run("/battle start warband:City against:Orcs")
    return table


async def tap(table, control):
    return await table.press(control, by="Anna", on=await table.run("/battle board"))


async def undo(table, entry):
    await table.run(f"/undo entry:{entry}")
    return await table.press("confirm")


@pytest.mark.parametrize(
    ("result", "next_day", "once_he_leaves"), [("failed", 10, 10), ("botch", 6, 6), ("6", 15, 12)]
)
async def test_a_penalty_lasts_the_battle_and_a_bonus_until_the_hero_leaves(
    siege, result, next_day, once_he_leaves
):
    await siege.run(f"/rally who:Old hero:Alrik result:{result}", by="Anna")
    assert f"Old · morale {next_day}" in (await tap(siege, "day")).text
    await siege.run("/rally who:Old hero:Alrik result:leaves", by="Anna")
    assert (await troops(siege))["Old"].morale(book=STANDARD) == once_he_leaves
    await siege.run("/battle end")
    assert (await troops(siege))["Old"].morale(book=STANDARD) == 12


@pytest.mark.parametrize("format_2", [False, True])
async def test_a_rally_of_the_day_before_can_be_undone(siege, monkeypatch, format_2):
    await siege.run("/rally who:Old hero:Alrik result:botch", by="Anna")
    [entry] = [n for n in (await siege.run("/log")).answers if n.isdecimal()][:1]
    with monkeypatch.context() as patch:
        if format_2:  # Its new day forgot the rallies.
            patch.setattr(Troop, "after_night", lambda troop: troop.rested().deployed())
        await tap(siege, "day")
    await undo(siege, entry)
    city = (await warbands(siege))["City"]
    assert (city.troops[0].rallies, city.battle.day) == ((), 2)


async def test_so_can_a_rally_of_soldiers_as_one_body(battle):
    await battle.run("/rally who:Wolves hero:Alrik result:botch", by="Anna")
    entry = next(n for n in (await battle.run("/log")).answers if n.isdecimal())
    await tap(battle, "day")
    assert (await warbands(battle))["Wolves"].troop(0).morale(book=STANDARD) == 4
    await undo(battle, entry)
    assert (await warbands(battle))["Wolves"].troop(0).morale(book=STANDARD) == 8


@pytest.mark.parametrize(
    ("result", "who", "into", "morale", "shown"),
    [
        ("botch", "Mob", "Old", 12, []),
        ("6", "Mob", "Old", 15, ["Old: morale 12 → 15"]),
        ("botch", "Old", "Mob", 4, ["Mob: morale 2 → 4", "Old: morale 12 → 4"]),
    ],
)
async def test_a_merge_shows_each_change_in_morale(siege, result, who, into, morale, shown):
    await siege.run(f"/rally who:Mob hero:Alrik result:{result}", by="Anna")
    card = await siege.run(f"/troop merge who:{who} into:{into}", by="Anna")
    assert (await troops(siege))[into].morale(book=STANDARD) == morale
    assert [line for line in card.text.splitlines() if "→" in line] == shown
    assert "In its ranks: Alrik" in (await siege.run("/battle board")).text


async def test_losses_that_decided_which_part_was_larger_go_back_only_with_the_merge(siege):
    await siege.run("/rally who:Old hero:Alrik result:failed")
    await siege.run("/warband edit who:Old size:3")
    entry = next(n for n in (await siege.run("/log")).answers if n.isdecimal())
    await siege.run("/troop merge who:Mob into:Old")
    assert "Take them back together" in (await siege.run(f"/undo entry:{entry}")).labels


@pytest.mark.parametrize("control", ["day", "end"])
async def test_a_mistaken_tap_is_taken_back_from_its_card(siege, control):
    await siege.run("/rally who:Old hero:Alrik result:failed", by="Anna")
    await siege.run("/morale who:Old event:cavalry lost:5 rolled:16", by="Anna")
    before = await warbands(siege)
    card = await tap(siege, control)
    assert await warbands(siege) != before
    await siege.restart()
    assert (await siege.press("undo", by="Anna", on=card)).private
    undone = await siege.press("confirm", by="Anna")
    if control == "end":  # The game is on record, and it is Ben's too.
        undone = await siege.press("confirm", by="Ben", on=undone)
    assert await warbands(siege) == before
    assert "Day 1, round 1" in (await siege.press("show", by="Anna", on=undone)).text


async def test_the_chronicles_table_counts_the_fallen_of_troops(siege):
    await siege.run("/morale who:Old lost:12")
    await siege.run("/morale who:Orcs lost:90 rolled:1 1")
    await tap(siege, "day")
    await siege.run("/morale who:Orcs lost:10 private:true")
    await tap(siege, "day")
    for battles in 0, 1:
        page = await chronicle(siege)
        assert "112 fallen" in page.text
        assert f"City Anna {battles} 0 0 12 " in page.text
        assert f"Orcs Ben {battles} 0 0 100 " in page.text
        await siege.run("/battle end")
