import discord
import pytest

from rules.decision import DecisionKind
from rules.league.rounds import Round
from rules.record import GameRecord
from tests.flows.scenes import capture_bruno, refused, sword_question
from tests.flows.stored import last_entry, stored, warbands
from tests.flows.undoing import undo
from tests.tabletop import befriend, import_roster, row


async def depends(table, what):
    """The entries that the refusal names, after the one that was asked for."""
    before = await warbands(table)
    seen = await table.run(f"/undo {what}")
    assert refused(seen, "cannot be taken back alone"), seen.text
    assert await warbands(table) == before
    return seen.text.splitlines()[1]


async def test_undoing_a_death_restores_both_warbands_exactly(battle):
    for name in ("Vico", "Ugo"):
        await battle.run(f"/injury who:{name} row:13", by="Ben")
    before = await warbands(battle)
    death = await battle.run('/injury who:Tano by:Pino rolled:"1 6"', by="Ben")
    assert "Tano: DEAD" in (await battle.run("/undo who:Wolves")).text
    await battle.restart()
    done = await battle.press("confirm")
    assert not done.private
    assert sorted(done.pings) == ["Anna", "Ben"]
    assert await warbands(battle) == before
    assert "no longer open" in (await battle.press("roll", by="Anna", on=death)).text
    assert "UNDONE by #7\nTano is down" in (await battle.run("/log who:Tano")).text


async def test_one_mans_injury_goes_back_whatever_has_happened_to_others(battle):
    vico = await row(battle, "Vico")
    await battle.run("/injury who:Vico by:Pino row:11", by="Ben")
    await battle.run("/injury who:Meo by:Tano row:5", by="Anna")
    meo = await row(battle, "Meo")
    await undo(battle, "who:Vico")
    assert (await row(battle, "Vico"), await row(battle, "Meo")) == (vico, meo)
    wolves, ravens = (await warbands(battle)).values()
    assert (wolves.losses, len(wolves.battle.takedowns)) == (0, 1)
    assert (ravens.losses, ravens.battle.takedowns) == (1, ())


async def test_the_log_has_a_button_for_each_entry(battle):
    await battle.run("/warband edit who:Wolves coins:+5", by="Anna")
    await battle.run("/warband edit who:Wolves coins:+7", by="Anna")
    await battle.run("/log", by="Anna")
    await battle.press("Undo #4", by="Anna")
    await battle.press("confirm", by="Anna")
    assert (await warbands(battle))["Wolves"].coins == 7


@pytest.mark.parametrize("first", ["Bruno", "Vico"])
async def test_either_of_two_interleaved_injuries_can_be_undone(battle, first):
    before = {name: await row(battle, name) for name in ("Bruno", "Vico")}
    question = await sword_question(battle)
    shift = await battle.run("/injury who:Vico by:Pino overkill:1 rolled:5", by="Ben")
    await battle.press("keep", by="Anna", on=question)
    await battle.press(5, by="Ben", on=shift)
    await undo(battle, f"who:{first}")
    assert [name for name in before if await row(battle, name) == before[name]] == [first]


async def test_a_man_who_comes_back_to_life_gets_his_point_and_his_killer_loses_one(battle):
    vico, pino = await row(battle, "Vico"), await row(battle, "Pino")
    await battle.run('/injury who:Vico by:Pino rolled:"1 6"', by="Ben")
    await battle.run("/battle end", by="Anna")
    await battle.run("/campaign turn warband:Wolves")
    await battle.press("confirm")
    await undo(battle, "who:Vico")
    for was in (vico, pino):
        assert await row(battle, was["name"]) == was | {"xp": str(int(was["xp"]) + 1)}
    assert (await warbands(battle))["Wolves"].stash == ()


async def test_the_end_can_be_undone_after_an_injury_of_that_battle_was(battle):
    before = await warbands(battle)
    await battle.run("/injury who:Vico by:Pino row:5", by="Ben")
    await battle.run("/battle end", by="Anna")
    await undo(battle, "entry:4")
    await undo(battle, "entry:5")
    assert await warbands(battle) == before


async def test_an_advance_from_that_takedown_is_named_and_can_go_with_it(battle):
    await battle.run("/warband edit who:Pino xp:6")
    before = await warbands(battle)
    await battle.run("/injury who:Vico by:Pino row:13", by="Ben")
    await battle.run("/battle end", by="Anna")
    assert "#6" in await depends(battle, "who:Vico")
    await battle.press("confirm")
    assert await warbands(battle) == before


async def test_a_rout_test_goes_with_its_loss_unless_it_has_been_rolled(battle):
    for name in ("Vico", "Ugo", "Tano"):
        await battle.run(f"/injury who:{name} row:13", by="Ben")
    await undo(battle, "who:Vico")
    assert not (await warbands(battle))["Wolves"].decisions
    await battle.run("/injury who:Vico row:13", by="Ben")
    await battle.run('/rout who:Wolves rolled:"6 6"', by="Anna")
    assert "#9" in await depends(battle, "who:Ugo")


async def test_a_rout_goes_back_after_the_end_and_the_players_name_the_result(battle):
    await battle.run("/rout who:Wolves result:flee", by="Anna")
    await battle.run("/battle end", by="Anna")
    assert (await undo(battle, "entry:4", by="Anna")).pings == ["Ben"]
    done = await battle.press("confirm", by="Ben")
    assert "Ravens won" not in (await battle.run("/log")).text
    await battle.press("draw", by="Anna", on=done)
    [game] = (await stored(battle)).all(GameRecord)
    assert list(game.results.values()) == ["drawn"] * 2
    assert not any(band.battle for band in (await warbands(battle)).values())


async def test_coins_that_have_been_spent_name_the_purchase(rivals):
    await rivals.run("/warband edit who:Wolves coins:10", by="Anna")
    await rivals.run("/warband recruit warband:Wolves name:Lia cost:8", by="Anna")
    assert "#4" in await depends(rivals, "entry:3")


async def test_an_injury_that_opened_the_battle_leaves_it_open_for_the_next(rivals):
    await rivals.run("/injury who:Vico row:5", by="Anna")
    await rivals.run("/injury who:Ugo row:5", by="Anna")
    await undo(rivals, "who:Vico")
    wolves = (await warbands(rivals))["Wolves"]
    assert [wolves.soldier(each).name for each in wolves.battle.fallen] == ["Ugo"]


async def test_a_troops_losses_go_back_by_the_amount(gareth):
    size = int((await row(gareth, "Garde"))["size"])
    for lost in (3, 2):
        await gareth.run(f"/morale who:Garde lost:{lost}")
    await gareth.run("/battle end")
    await undo(gareth, "entry:2")
    assert int((await row(gareth, "Garde"))["size"]) == size - 2


async def test_dice_go_back_only_if_the_other_side_agrees(battle):
    await battle.run("/injury who:Tano by:Pino", by="Anna")
    assert refused(await battle.run("/undo who:Wolves", by="Cleo"), "the other side or a GM")
    request = await undo(battle, "who:Tano", by="Ben")
    assert request.pings == ["Anna"]
    assert refused(await undo(battle, "who:Tano", by="Ben"), "asked for that already")
    for name in ("Ben", "Cleo"):
        assert refused(await battle.press("confirm", by=name, on=request), "Anna's choice")
    assert (await row(battle, "Tano"))["injuries"] == "leg|leg"
    await battle.restart()
    await battle.run("/todo", by="Anna")
    assert "Tano is down" in (await battle.press("confirm", by="Anna")).text
    assert (await row(battle, "Tano"))["injuries"] == "leg"
    assert not any(band.decisions for band in (await warbands(battle)).values())


async def test_a_request_can_be_declined_and_a_gm_needs_none(battle):
    await battle.run("/injury who:Tano row:5", by="Ben")
    before = await warbands(battle)
    await undo(battle, by="Ben")
    await battle.press("cancel", by="Anna")
    assert await warbands(battle) == before
    await undo(battle, by="Ben")
    await undo(battle, "who:Tano")
    wolves = (await warbands(battle))["Wolves"]
    assert (wolves.losses, wolves.decisions) == (0, ())


async def test_with_no_other_side_it_takes_a_gm(rivals):
    await rivals.run("/injury who:Vico row:5", by="Anna")
    await undo(rivals, by="Anna")
    [request] = (await warbands(rivals))["Wolves"].pending(DecisionKind.REQUEST)
    assert request.question.side == "gm"
    await rivals.press("confirm")
    assert (await warbands(rivals))["Wolves"].battle is None


async def test_a_button_of_format_1_still_carries_its_request(battle):
    await battle.run("/injury who:Tano row:5", by="Ben")
    campaign, entry = await stored(battle), await last_entry(battle)
    old = f"m:undo:{campaign.id}:{entry.number}:{entry.player.id}:confirm"
    view = discord.ui.View(timeout=None)
    view.add_item(discord.ui.Button(label="Posted then", custom_id=old))
    view.stop()
    await battle.bot.get_partial_messageable(battle.channel("general").id).send("Undo?", view=view)
    assert "the other side or a GM" in (await battle.press("Posted then", by="Ben")).text
    await battle.press("Posted then", by="Anna")
    assert (await warbands(battle))["Wolves"].losses == 0


async def test_a_choice_is_taken_back_only_with_its_roll(battle):
    before = await warbands(battle)
    question = await sword_question(battle)
    preview = await battle.run("/undo who:Wolves")
    await battle.press("reroll", by="Anna", on=question)
    answered = await warbands(battle)
    again = await battle.press("confirm", on=preview)
    assert "Things have changed" in again.text
    assert "Re-rolled" in again.text
    assert await warbands(battle) == answered
    await battle.press("confirm", on=again)
    assert await warbands(battle) == before


async def test_an_owner_walks_back_through_changes_without_dice(rivals):
    before = await warbands(rivals)
    assert refused(await rivals.run("/undo", by="Anna"), "no change here to take back")
    await rivals.run("/warband edit who:Wolves name:Hounds", by="Anna")
    await rivals.run("/warband remove who:Hounds", by="Anna")
    for _ in range(2):
        await undo(rivals, by="Anna")
    assert await warbands(rivals) == before


async def test_a_gm_takes_back_all_that_a_stranger_did_and_her_removal_too(rivals):
    before = (await warbands(rivals))["Wolves"]
    await import_roster(rivals, "Rats", owner="Eve", text="name\nRat\n")
    await befriend(rivals, "Anna", "Eve")
    await rivals.run("/battle start warband:Rats against:Wolves", by="Eve")
    for name in ("Vico", "Ugo"):
        await rivals.run(f"/injury who:{name} by:Rat row:1", by="Eve")
    await rivals.run("/battle end", by="Eve")
    await rivals.run("/warband remove who:Rats", by="Eve")
    await undo(rivals, "who:Vico")
    assert (await row(rivals, "Vico"))["status"] == "fit"
    assert "#6, #7" in await depends(rivals, "entry:4")
    await rivals.press("confirm")
    assert (await warbands(rivals))["Wolves"] == before
    await undo(rivals, "who:Rats")
    assert "Rats" in await warbands(rivals)
    assert not (await stored(rivals)).all(GameRecord)


async def test_a_removed_warband_can_be_named_but_not_return_to_a_name_that_is_taken(rivals):
    before = await warbands(rivals)
    await rivals.run("/warband remove who:Wolves", by="Anna")
    await undo(rivals, "who:Wolves")
    assert await warbands(rivals) == before
    await rivals.run("/warband remove who:Wolves", by="Anna")
    await rivals.run("/warband create name:Wolves", by="Cleo")
    assert refused(await undo(rivals, by="Anna"), "already a warband called Wolves")


async def test_one_warbands_share_of_a_turn_goes_back_alone(rivals):
    for name in ("Vico", "Meo"):
        await rivals.run(f"/warband edit who:{name} misses:2")
    await rivals.run("/campaign turn")
    await rivals.press("confirm")
    await undo(rivals, "who:Wolves")
    assert [(await row(rivals, name))["misses"] for name in ("Vico", "Meo")] == ["2", "1"]
    await undo(rivals, "entry:5")
    assert [(await row(rivals, name))["misses"] for name in ("Vico", "Meo")] == ["2", "2"]


async def test_a_rename_is_taken_back_from_those_who_remember_the_name(rivals):
    await rivals.run("/warband edit who:Ravens name:Crows", by="Ben")
    await rivals.run("/warband edit who:Vico captor:Crows", by="Anna")
    await undo(rivals, by="Ben")
    [vico] = (await warbands(rivals))["Wolves"].captives
    assert vico.captor == "Ravens"


async def test_a_bargain_needs_the_other_side_to_undo_and_is_then_on_offer_again(rivals):
    await rivals.run("/warband edit who:Vico captor:Ravens")
    await rivals.run("/warband ransom who:Vico coins:0", by="Anna")
    await rivals.press("confirm", by="Ben")
    await undo(rivals, by="Ben")
    done = await rivals.press("confirm", by="Anna")
    assert done.pings == ["Ben"]
    assert (await warbands(rivals))["Wolves"].pending(DecisionKind.RANSOM)


async def test_a_capture_is_blocked_by_torture_and_not_by_a_failed_escape(battle, dice):
    await capture_bruno(battle)
    dice.load(3)
    await battle.run("/campaign turn warband:Wolves")
    await battle.press("confirm")
    await undo(battle, "entry:4")
    wolves = (await warbands(battle))["Wolves"]
    assert not wolves.captives
    assert not wolves.pending(DecisionKind.TORTURE)


async def test_an_owner_can_refuse_a_point_that_a_stranger_has_given_his_man(rivals):
    await rivals.run("/warband edit who:Rocco xp:7")
    before = (await warbands(rivals))["Ravens"]
    fell = await rivals.run("/injury who:Vico by:Rocco row:13", by="Anna")
    assert fell.pings == ["Ben"]
    [refusal] = [label for label in fell.labels if "Rocco" in label and "Refuse" in label]
    assert refused(await rivals.press(refusal, by="Anna", on=fell), "belongs to Ben")
    await rivals.press(refusal, by="Ben", on=fell)
    wolves, ravens = (await warbands(rivals)).values()
    assert (wolves.losses, ravens) == (1, before)


async def test_a_recruit_goes_back_alone_and_the_next_one_gets_an_id_of_his_own(rivals):
    for name in ("Lia", "Mia"):
        await rivals.run(f"/warband recruit warband:Wolves name:{name}", by="Anna")
    await undo(rivals, "who:Lia", by="Anna")
    await rivals.run("/warband recruit warband:Wolves name:Pia", by="Anna")
    *_, mia, pia = (await warbands(rivals))["Wolves"].soldiers
    assert [(mia.name, mia.id), (pia.name, pia.id)] == [("Mia", 8), ("Pia", 9)]


@pytest.mark.parametrize(
    ("what", "reason"),
    [("entry:99", "no entry #99"), ("entry:-1", "no entry"), ("entry:1 who:Ravens", "no part in")],
)
async def test_an_entry_that_is_not_there_is_refused(rivals, what, reason):
    assert refused(await rivals.run(f"/undo {what}"), reason)


async def test_one_who_has_been_removed_can_still_be_named(rivals):
    before = await warbands(rivals)
    await rivals.run("/warband remove who:Vico", by="Anna")
    await undo(rivals, "who:Vico", by="Anna")
    assert await warbands(rivals) == before


async def test_a_league_round_goes_back_only_with_those_after_it(rivals):
    for _ in range(2):
        await rivals.press("confirm", on=await rivals.run("/league round"))
    assert "#4" in await depends(rivals, "entry:3")
    assert " for ." not in (await undo(rivals, "entry:3")).text
    assert not (await stored(rivals)).all(Round)
