import pytest

from tests.tabletop import import_roster


async def lose(table, *names):
    for name in names:
        seen = await table.run(f"/injury who:{name} row:13")
    return seen


async def test_of_seven_fielded_the_fourth_loss_owes_the_first_test(table):
    await import_roster(table, "Band", text="name\nA1\nA2\nA3\nA4\nA5\nA6\nA7", owner="Anna")
    assert (await lose(table, "A1", "A2", "A3")).answers == []
    assert "has lost 3 of 7, and tests next at 4" in (await table.run("/rout who:Band")).text
    due = await lose(table, "A4")
    assert (due.answers, due.pings) == (["roll", "flee"], ["Anna"])


async def test_the_dead_captive_and_recovering_do_not_count(table):
    absent = "B1,dead,0\nB2,captive,0\nB3,recovering,1\n"
    fit = "".join(f"A{number},fit,0\n" for number in range(1, 7))
    await import_roster(table, "Band", text=f"name,status,misses\n{absent}{fit}")
    assert (await lose(table, "A1", "A2")).answers == []
    assert "3 of 6 are lost" in (await lose(table, "A3")).text


async def test_each_loss_owes_one_test_and_none_is_rolled_by_itself(battle, dice):
    dice.load()
    await lose(battle, "Vico", "Tano", "Ugo", "Bruno")
    await battle.restart()
    assert dice.asked == []
    dice.load(3, 3, 6, 6)
    assert "Wolves: HOLDS" in (await battle.press("roll", by="Anna")).text
    assert "Wolves: HOLDS" in (await battle.run("/rout who:Wolves", by="Anna")).text
    assert "No rout test is due" in (await battle.run("/rout who:Wolves", by="Anna")).text
    assert (await lose(battle, "Nicolò")).answers == ["roll", "flee"]


async def test_a_double_press_takes_one_of_two_due_tests(battle, dice):
    due = await lose(battle, "Vico", "Tano", "Ugo", "Bruno")
    dice.load(6, 6)
    await battle.press_together("roll", by=["Anna", "Anna"], on=due)
    assert dice.asked == [6, 6]
    assert "a rout test is due" in (await battle.run("/warband status who:Wolves")).text


async def test_a_failure_routs_and_the_parting_hits_owe_nothing(battle):
    due = await lose(battle, "Vico", "Tano", "Ugo")
    seen = await battle.run("/rout who:Wolves rolled:2 3", by="Anna")
    assert "Wolves: ROUTED" in seen.text
    assert "Parting hits" in seen.text
    assert (await lose(battle, "Bruno")).answers == []
    assert "already decided this" in (await battle.press("roll", by="Anna", on=due)).text
    await battle.restart()
    assert "ROUTED" in (await battle.run("/warband status")).text
    await battle.press("End the battle", by="Ben", on=seen)
    await battle.run("/battle start warband:Wolves")
    status = (await battle.run("/warband status who:Wolves")).text
    assert "routed in 1" in status
    assert "0 of 6 lost" in status


@pytest.mark.parametrize(
    ("options", "holds"),
    [
        ("rolled:3 3", True),
        ("rolled:3 3 modifier:1", False),
        ("rolled:3 3 scars:true", False),
        ("rolled:4 4 scars:true fearsome:true", True),
        ("rolled:3 3 courage:3", False),
        ("result:passed", True),
        ("result:failed", False),
    ],
)
async def test_the_leader_needs_ten_with_his_courage(battle, options, holds):
    await lose(battle, "Vico", "Tano", "Ugo")
    seen = await battle.run(f"/rout who:Wolves {options}", by="Anna")
    assert ("HOLDS" if holds else "ROUTED") in seen.text


async def test_with_the_leader_down_the_bravest_leads(battle):
    due = await lose(battle, "Tancredi", "Tano", "Vico")
    assert "Nicolò leads, with courage 3" in due.text


async def test_a_warband_may_flee_at_any_time_but_only_its_owner_says_so(rivals, dice):
    assert (await rivals.run("/rout who:Wolves result:flee", by="Ben")).private
    assert "flees by choice" in (await rivals.run("/rout who:Wolves result:flee", by="Anna")).text
    assert "already routed" in (await rivals.run("/rout who:Wolves result:flee", by="Anna")).text
    assert dice.asked == []


async def test_with_nobody_standing_it_routs_with_no_roll(table, dice):
    await import_roster(table, "Pair", text="name\nOtto\nUdo")
    assert "Nobody is left standing" in (await lose(table, "Otto", "Udo")).text
    assert dice.asked == []


async def test_troops_take_no_rout_test(gareth):
    assert "Troops test with /morale" in (await gareth.run("/rout who:Gareth")).text


async def test_a_quick_rout_assumes_courage_3_and_follows_the_campaigns_test(table):
    seen = await table.run("/rout rolled:3 4", channel="dm")
    assert "HOLDS" in seen.text
    assert "Assumed: courage 3" in seen.text
    await table.run("/campaign settings courage_test:d6")
    assert "🎲 4, needs 3 or less" in (await table.run("/rout rolled:4")).text
