"""An undo can itself be taken back."""

import pytest

from tests.flows.archives import download, restore
from tests.flows.scenes import refused, sword_question
from tests.flows.stored import warbands
from tests.flows.undoing import latest, report, state, undo
from tests.tabletop import row


async def nothing(table):
    pass


async def restart(table):
    await table.restart()


async def round_trip(table):
    await restore(table, await download(table))


async def erase_ben(table):
    await table.press("confirm", by="Ben", on=await table.run("/privacy", by="Ben"))


async def played(table):
    """Returns the report, on which a correction follows."""
    await report(table, "Vico by Pino row 1", "Meo by Ugo row 5", "Wolves won")
    game = await latest(table)
    await table.run("/warband edit who:Ravens coins:+5", by="Ben")
    return game


@pytest.mark.parametrize("what", ["", "who:Vico", "member:Ben", "entry:1"])
@pytest.mark.parametrize("between", [nothing, restart])
async def test_an_undo_and_its_undo_change_nothing(rivals, what, between):
    game = await played(rivals)
    before = await state(rivals)
    await undo(rivals, what or game)
    undone = await state(rivals)
    assert undone != before
    for expected in (before, undone, before):
        await between(rivals)
        await undo(rivals, await latest(rivals))
        assert await state(rivals) == expected


@pytest.mark.parametrize("between", [round_trip, erase_ben])
async def test_an_undo_is_taken_back_after_a_backup_and_after_an_erasure(rivals, between):
    unplayed = await row(rivals, "Vico"), await row(rivals, "Meo")
    game = await played(rivals)
    hurt = await row(rivals, "Vico"), await row(rivals, "Meo")
    table = (await rivals.run("/league standings")).text
    await undo(rivals, game)
    taken_back = await latest(rivals)
    await between(rivals)
    await undo(rivals, taken_back)
    assert (await row(rivals, "Vico"), await row(rivals, "Meo")) == hurt
    assert (await rivals.run("/league standings")).text == table
    await undo(rivals, game)
    assert (await row(rivals, "Vico"), await row(rivals, "Meo")) == unplayed
    assert (await warbands(rivals))["Ravens"].coins == 5


async def test_an_erased_name_does_not_come_back_with_an_undo(rivals):
    await rivals.run("/warband create name:Owls", by="Ben")
    await undo(rivals, by="Ben")
    taken_back = await latest(rivals)
    await erase_ben(rivals)
    await undo(rivals, taken_back)
    assert (await warbands(rivals))["Owls"].owner.id == 0
    assert b'"Ben"' not in await download(rivals)


async def test_what_was_played_since_stands(rivals):
    await rivals.run("/warband edit who:Wolves coins:+5", by="Anna")
    await undo(rivals, by="Anna")
    await rivals.run("/warband edit who:Wolves coins:+7", by="Anna")
    preview = await rivals.run("/undo entry:4", by="Anna")
    assert "This holds again:" in preview.text
    back = await rivals.press("confirm", by="Anna", on=preview)
    assert ("no longer holds" in back.text, back.labels) == (False, ["Undo"])
    assert (await warbands(rivals))["Wolves"].coins == 12
    await undo(rivals, "entry:3", by="Anna")
    assert (await warbands(rivals))["Wolves"].coins == 7


@pytest.mark.parametrize("order", [(3, 4, 5), (5, 4, 3), (4, 5, 3), (4, 3, 5)])
@pytest.mark.parametrize("again", [6, 7, 8])
async def test_later_undos_stand_or_are_named(rivals, order, again):
    coins = {3: 1, 4: 10, 5: 100}
    for amount in coins.values():
        await rivals.run(f"/warband edit who:Wolves coins:+{amount}")
    undos = dict(enumerate(order, 6))
    for number in order:
        await undo(rivals, f"entry:{number}")
    preview = await rivals.run(f"/undo entry:{again}")
    named = [n for n in undos if n == again or f"#{n}" in preview.text.splitlines()[1]]
    await rivals.press("confirm", on=preview)
    assert (await warbands(rivals))["Wolves"].coins == sum(coins[undos[n]] for n in named)
    await undo(rivals, await latest(rivals))
    assert (await warbands(rivals))["Wolves"].coins == 0


async def test_an_open_choice_comes_back_with_its_dice(battle):
    await sword_question(battle)
    await undo(battle, "who:Bruno")
    back = await undo(battle, await latest(battle))
    await battle.press("keep", by="Anna", on=back)
    assert (await row(battle, "Bruno"))["injuries"] == "leg"


async def test_dice_come_back_only_if_the_other_side_agrees(battle):
    await battle.run("/injury who:Vico by:Pino row:1", by="Ben")
    done = await undo(battle, "who:Vico")
    assert refused(await battle.press("Bring it back", by="Eve", on=done), "the other side or a GM")
    await battle.press("Bring it back", by="Ben", on=done)
    request = await battle.press("confirm", by="Ben")
    assert (request.pings, (await row(battle, "Vico"))["status"]) == (["Anna"], "fit")
    await battle.press("confirm", by="Anna", on=request)
    assert (await row(battle, "Vico"))["status"] == "dead"


async def test_a_fall_does_not_come_back_under_a_later_one_of_the_same_man(battle):
    await battle.run("/injury who:Vico row:1")
    await undo(battle, "who:Vico")
    await battle.run("/injury who:Vico row:5")
    assert "#6 by GM depends on it" in (await battle.run("/undo entry:5")).text


async def test_a_warband_comes_back_beside_one_that_was_raised_since(rivals):
    await undo(rivals, "who:Ravens")
    await rivals.run("/warband create name:Owls", by="Cleo")
    await undo(rivals, "entry:3")
    assert sorted(await warbands(rivals)) == ["Owls", "Ravens", "Wolves"]


async def test_a_recruit_is_not_mixed_up_with_one_who_was_hired_in_his_place(rivals):
    await rivals.run("/warband recruit warband:Wolves name:Lia")
    await undo(rivals, "who:Lia")
    await rivals.run("/warband recruit warband:Wolves name:Mia")
    assert "#5 by GM depends on it" in (await rivals.run("/undo entry:4")).text
    await rivals.press("confirm")
    assert (await warbands(rivals))["Wolves"].soldiers[-1].name == "Lia"
