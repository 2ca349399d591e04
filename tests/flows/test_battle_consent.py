"""What waits for the other side: battles and reports among strangers, and calling a game off."""

import pytest

from rules.decision import DecisionKind
from tests.flows.fields import fighting, muster, played, report, requests, results, soldier
from tests.flows.scenes import capture_bruno
from tests.flows.stored import warbands

START = "/battle start warband:Wolves against:Ravens"


@pytest.fixture
async def strangers(rivals):
    await rivals.run("/campaign settings consent:ask")
    return rivals


async def test_a_battle_waits_until_every_player_has_accepted(strangers):
    await muster(strangers, "Bears", "Cleo")
    asked = await strangers.run('/battle start warband:Wolves against:"Ravens, Bears"', by="Anna")
    assert "Ben" in asked.pings
    assert (await strangers.press("confirm", by="Anna", on=asked)).private
    assert (await strangers.run("/injury who:Pino row:1", by="Anna")).private
    await strangers.restart()
    await strangers.press("confirm", by="Ben", on=asked)
    assert (await requests(strangers), await fighting(strangers)) == ([("battle", "Bears")], [])
    await strangers.press("confirm", by="Cleo", on=await strangers.run("/todo", by="Cleo"))
    assert await fighting(strangers) == ["Wolves", "Ravens", "Bears"]
    await strangers.run("/injury who:Pino by:Vico row:5", by="Anna")
    await strangers.run("/battle end winner:Wolves", by="Anna")
    assert (await results(strangers))["Wolves"] == "won"


async def test_a_battle_can_be_declined_and_asking_again_piles_nothing_up(strangers):
    before = await warbands(strangers)
    await strangers.run(START, by="Anna")
    asked = await strangers.run(START, by="Anna")
    assert await requests(strangers) == [("battle", "Ravens")]
    assert "Anna" in (await strangers.press("cancel", by="Ben", on=asked)).pings
    assert await warbands(strangers) == before


async def test_a_report_changes_nothing_until_it_is_accepted(strangers, dice):
    asked = await report(strangers, "Pino by Vico\nWolves won")
    assert (dice.asked, await played(strangers)) == ([], [])
    dice.load(3, 5)  # The Wolves go first, and Bruno advances.
    await strangers.press("confirm", by="Ben", on=asked)
    assert (await soldier(strangers, "Pino")).profile.defence == 2
    assert await results(strangers) == {"Wolves": "won", "Ravens": "lost"}


async def test_when_both_report_accepting_one_drops_the_other(strangers):
    annas = await report(strangers, "draw")
    await report(strangers, "draw", "warband:Ravens against:Wolves", by="Ben")
    await strangers.press("confirm", by="Ben", on=annas)
    assert (len(await played(strangers)), await requests(strangers)) == (1, [])


async def test_a_report_of_an_accepted_battle_waits_only_for_whoever_pays(strangers):
    await strangers.run("/warband award who:Ravens coins:5")
    await strangers.run(START)
    asked = await report(strangers, "Ravens pay 5 coins\nWolves gain 5 coins")
    assert (await requests(strangers), await played(strangers)) == ([("report", "Ravens")], [])
    await strangers.press("confirm", by="Ben", on=asked)
    assert (await warbands(strangers))["Wolves"].coins == 5


async def test_joining_needs_those_who_are_fighting(strangers):
    await muster(strangers, "Bears", "Cleo")
    await strangers.run(START)
    await strangers.run("/battle join warband:Bears", by="Cleo")
    await strangers.press("confirm", by="Anna")
    assert await fighting(strangers) == ["Wolves", "Ravens"]
    await strangers.press("confirm", by="Ben")
    assert await fighting(strangers) == ["Wolves", "Ravens", "Bears"]


@pytest.mark.parametrize("blood", ["/rout who:Wolves result:flee", "/injury who:Vico row:13"])
async def test_once_anyone_has_fallen_or_routed_the_other_side_must_agree_to_cancel(rivals, blood):
    started = await rivals.run(START, by="Anna")
    await rivals.run(blood, by="Anna")
    await rivals.press("cancel", by="Anna", on=started)
    assert await requests(rivals) == [("cancel", "Ravens")]
    await rivals.press("Let it count", by="Ben")
    assert await fighting(rivals) == ["Wolves", "Ravens"]
    await rivals.run("/battle end cancel:true", by="Anna")
    await rivals.press("confirm", by="Ben")
    assert (await fighting(rivals), await played(rivals)) == ([], [])


async def test_a_cancelled_battle_costs_the_captor_no_choice(battle, dice):
    offered = await capture_bruno(battle)
    assert "too late" in (await battle.run("/battle start warband:Ravens", by="Ben")).text
    await battle.run("/battle end cancel:true", by="Ben")
    dice.load(1)
    await battle.press("torture", by="Ben", on=offered)
    assert (await soldier(battle, "Bruno")).fate == "dead"


async def test_a_battle_that_is_fought_out_ends_the_choice(battle):
    await capture_bruno(battle)
    await battle.run("/battle start warband:Ravens", by="Ben")
    await battle.run("/battle end", by="Ben")
    assert not (await warbands(battle))["Wolves"].pending(DecisionKind.TORTURE)
