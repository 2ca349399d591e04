"""What is owed follows from what stands: rout tests, idle turns and upkeep."""

import pytest

from rules.decision import DecisionKind
from tests.flows.club import adopt, next_round
from tests.flows.stored import warbands
from tests.flows.undoing import latest, report, state, undo
from tests.tabletop import row

WOLVES = ("Vico", "Ugo", "Tano", "Nicolò", "Bruno")


async def fall(table, *names):
    """The options of `/undo` that name their falls."""
    falls = []
    for name in names:
        await table.run(f"/injury who:{name} row:13", by="Ben")
        falls.append(await latest(table))
    return falls


async def take_test(table, rolled):
    await table.run(f'/rout who:Wolves rolled:"{rolled}"', by="Anna")
    return await latest(table)


async def due(table):
    return len((await warbands(table))["Wolves"].pending(DecisionKind.ROUT))


async def dependents(table, what):
    """The preview's line on what depends on the entry."""
    preview = await table.run(f"/undo {what}")
    assert "cannot be taken back alone" in preview.text, preview.text
    return preview.text.splitlines()[1].replace("#", "entry:")


PASSES, FAILS = "6 6", "1 1"


@pytest.mark.parametrize("which", range(4))
async def test_a_passed_test_pays_for_the_losses_that_are_left(battle, which):
    falls = await fall(battle, *WOLVES[:4])
    assert await due(battle) == 2
    await take_test(battle, PASSES)
    await undo(battle, falls[which])
    assert await due(battle) == 0
    await undo(battle, await latest(battle))
    assert await due(battle) == 1


async def test_a_rout_depends_on_the_fall_that_made_its_test_due(rivals):
    for name in ("Lia", "Mia"):
        await rivals.run(f"/warband recruit warband:Wolves name:{name}", by="Anna")
    await rivals.run("/battle start warband:Wolves against:Ravens", by="Anna")
    *_, fifth = await fall(rivals, *WOLVES)
    await take_test(rivals, PASSES)
    rout = await take_test(rivals, FAILS)
    assert (await warbands(rivals))["Wolves"].battle.routed
    assert f"{rout} by Anna depends" in await dependents(rivals, fifth)
    await rivals.press("confirm")
    assert ((await warbands(rivals))["Wolves"].battle.routed, await due(rivals)) == (False, 0)


@pytest.mark.parametrize("by_button", [True, False])
async def test_a_test_stands_if_later_falls_owe_it_anyway(battle, dice, by_button):
    first, *_ = await fall(battle, *WOLVES[:3])
    if by_button:
        dice.load(6, 6)
        await battle.press("roll", by="Anna")
    else:
        await take_test(battle, PASSES)
    await fall(battle, WOLVES[3])
    assert "depend" not in (await battle.run(f"/undo {first}")).text
    await battle.press("confirm")
    wolves = (await warbands(battle))["Wolves"]
    assert (wolves.losses, wolves.battle.rout_tests_taken, await due(battle)) == (3, 1, 0)
    await fall(battle, WOLVES[0])
    assert await due(battle) == 1


async def test_a_test_that_is_taken_back_is_due_again(battle):
    await fall(battle, *WOLVES[:4])
    first = await take_test(battle, PASSES)
    await take_test(battle, PASSES)
    await undo(battle, first)
    assert await due(battle) == 1


async def test_a_game_goes_back_only_with_the_close_that_would_have_passed_a_turn(rivals):
    await next_round(rivals)
    before = await state(rivals)
    await report(rivals, "Wolves won")
    game = await latest(rivals)
    await next_round(rivals)
    assert f"{await latest(rivals)} by GM depends" in await dependents(rivals, game)
    await rivals.press("confirm")
    assert await state(rivals) == before
    await next_round(rivals)
    assert (await row(rivals, "Lapo"))["misses"] == "1"


async def test_a_turn_goes_back_only_with_the_general_turn_that_found_its_warband_rested(rivals):
    await report(rivals, "Wolves won")
    await rivals.press("confirm", on=await rivals.run("/campaign turn warband:Wolves"))
    own = await latest(rivals)
    await rivals.press("confirm", on=await rivals.run("/campaign turn"))
    assert f"{await latest(rivals)} by GM depends" in await dependents(rivals, own)


async def test_an_end_goes_back_only_with_a_later_point_that_would_have_waited_for_it(battle):
    await battle.run("/battle end", by="Anna")
    end = await latest(battle)
    await battle.run("/injury who:Vico by:Pino row:13")
    assert f"{await latest(battle)} by GM depends" in await dependents(battle, end)


async def test_an_end_goes_back_only_with_the_later_end_of_one_sides_own_battle(battle):
    await battle.run("/battle end", by="Anna")
    end = await latest(battle)
    await battle.run("/injury who:Vico row:13", by="Anna")
    await battle.run("/battle end warband:Wolves", by="Anna")
    assert await latest(battle) in await dependents(battle, end)
    assert not (await battle.press("confirm")).private


async def test_a_fine_goes_back_only_with_the_upkeep_that_it_left_unpaid(rivals):
    await adopt(rivals, "roles.soldier.upkeep = 2")
    await rivals.run("/warband award who:Wolves coins:10")
    await rivals.run("/warband award who:Wolves coins:-10")
    fine = await latest(rivals)
    await report(rivals, "Wolves won")
    assert f"{await latest(rivals)} by Anna depends" in await dependents(rivals, fine)


async def test_the_preview_says_what_stays_of_a_rulebook(rivals):
    await adopt(rivals, "money.income_win = 10")
    rulebook = await latest(rivals)
    await report(rivals, "Wolves won")
    preview = await rivals.run(f"/undo {rulebook}")
    assert "under that rulebook stays: #4." in preview.text
    await rivals.press("confirm", on=preview)
    await rivals.wait(days=7)
    await report(rivals, "Wolves won")
    assert (await warbands(rivals))["Wolves"].coins == 10
