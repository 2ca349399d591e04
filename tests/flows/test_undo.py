import pytest

from tests.flows.scenes import refused, sword_question
from tests.flows.stored import warbands
from tests.tabletop import row


async def test_undoing_a_death_restores_both_warbands_exactly(battle):
    for name in ("Vico", "Ugo"):
        await battle.run(f"/injury who:{name} row:13", by="Ben")
    before = await warbands(battle)
    death = await battle.run('/injury who:Tano by:Pino rolled:"1 6"', by="Ben")
    preview = await battle.run("/undo who:Wolves")
    assert preview.private
    assert "Tano: DEAD" in preview.text
    await battle.restart()
    done = await battle.press("confirm")
    assert not done.private
    assert "Tano: DEAD" in done.messages[-1].text
    assert await warbands(battle) == before
    assert refused(await battle.press("roll", by="Anna", on=death), "no longer open")
    assert "UNDONE by #7\nTano is down" in (await battle.run("/log who:Tano")).text


async def test_dice_are_undone_only_if_the_other_side_agrees(battle):
    await battle.run("/injury who:Tano by:Pino", by="Anna")
    assert refused(await battle.run("/undo who:Wolves", by="Cleo"), "the other side or a GM")
    assert "free re-roll" in (await battle.run("/undo", by="Anna")).text
    request = await battle.press("Ask for it", by="Anna")
    assert request.pings == ["Ben"]
    for name in ("Anna", "Cleo"):
        assert refused(await battle.press("Agree and undo", by=name), "the other side or a GM")
    assert (await row(battle, "Tano"))["injuries"] == "leg|leg"
    seen = await battle.press_together("Agree and undo", by=["Ben", "GM"])
    assert (seen.text.count("Undone by"), seen.text.count("taken back already")) == (1, 1)
    assert (await row(battle, "Tano"))["injuries"] == "leg"


async def test_a_choice_is_taken_back_only_with_its_roll(battle):
    before = await warbands(battle)
    await sword_question(battle)
    await battle.run("/undo who:Wolves")
    await battle.press("reroll", by="Anna")
    assert refused(await battle.press("confirm"), "More has happened since that preview")
    await battle.run("/undo who:Wolves")
    await battle.press("confirm")
    assert await warbands(battle) == before


async def test_an_owner_walks_back_through_changes_without_dice(rivals):
    before = await warbands(rivals)
    assert refused(await rivals.run("/undo", by="Anna"), "no change here to take back")
    await rivals.run("/warband edit who:Wolves name:Hounds", by="Anna")
    await rivals.run("/warband remove who:Hounds", by="Anna")
    await rivals.run("/undo", by="Anna")
    assert "Nothing has changed" in (await rivals.press("cancel", by="Anna")).text
    for _ in range(2):
        await rivals.run("/undo", by="Anna")
        await rivals.press("Undo", by="Anna")
    assert await warbands(rivals) == before


async def test_a_later_change_to_either_warband_blocks_an_undo_until_it_is_undone(battle):
    await battle.run("/injury who:Tano by:Pino row:13")
    await battle.run("/warband edit who:Ravens coins:5", by="Ben")
    assert refused(await battle.run("/undo who:Wolves"), "#5 by Ben has changed Ravens since")
    for who in ("Ravens", "Wolves"):
        await battle.run(f"/undo who:{who}")
        await battle.press("confirm")
    assert (await warbands(battle))["Wolves"].losses == 0


async def test_a_change_between_a_roll_and_its_choice_is_not_offered_as_the_way_out(battle):
    await sword_question(battle)
    await battle.run("/warband edit who:Wolves coins:5", by="Anna")
    await battle.press("keep", by="Anna")
    seen = await battle.run("/undo who:Wolves")
    assert refused(seen, "between that roll and its choice")
    assert "Undo that first" not in seen.text


@pytest.mark.parametrize("memory", ["captor:Crows", "injure:hatred:Crows"])
async def test_a_name_is_not_undone_while_another_warband_remembers_it(rivals, memory):
    await rivals.run("/warband edit who:Ravens name:Crows", by="Ben")
    await rivals.run(f"/warband edit who:Vico {memory}", by="Anna")
    assert refused(await rivals.run("/undo", by="Ben"), "#4 by Anna has changed Wolves")


async def test_a_removed_warband_cannot_return_to_a_name_that_is_taken(rivals):
    await rivals.run("/warband remove who:Wolves", by="Anna")
    await rivals.run("/warband create name:Wolves", by="Cleo")
    await rivals.run("/undo", by="Anna")
    assert refused(await rivals.press("confirm", by="Anna"), "already a warband called Wolves")


async def test_a_bargain_needs_the_other_side_to_undo_and_is_then_on_offer_again(rivals):
    await rivals.run("/warband edit who:Vico captor:Ravens")
    await rivals.run("/warband ransom who:Vico coins:0", by="Anna")
    await rivals.press("confirm", by="Ben")
    assert "since it is not yours alone" in (await rivals.run("/undo", by="Ben")).text
    await rivals.press("Ask for it", by="Ben")
    done = await rivals.press("Agree and undo", by="Anna")
    assert (done.pings, done.labels) == (["Ben"], ["Accept", "Decline"])
    assert "Vico is back" in (await rivals.press("Accept", by="Ben")).text


async def test_two_changes_that_block_each_other_send_nobody_in_a_circle(battle):
    await battle.run("/injury who:Vico by:Pino overkill:1 rolled:5", by="Ben")
    await battle.run("/injury who:Meo by:Tano row:13", by="Anna")
    await battle.press(5, by="Ben")
    assert "between that roll and its choice" in (await battle.run("/undo who:Wolves")).text
