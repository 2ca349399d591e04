from tests.flows.scenes import refused, sword_question
from tests.flows.stored import warbands
from tests.tabletop import befriend, import_roster, roster, row

START = "/battle start warband:Wolves against:Ravens"


async def test_a_start_says_who_sits_out_and_pings_only_the_other_owner(rivals, dice):
    dice.load(1, 4)
    seen = await rivals.run(START, by="Anna")
    assert (seen.pings, dice.asked) == (["Ben"], [6, 6])
    assert "Ugo's old wound 🎲 1: it opens" in seen.text
    assert "Tactician Tancredi 🎲 4: +1 on the roll for who starts" in seen.text
    assert "Lapo sits out: recovering" in seen.text
    assert "Wolves: 5 soldiers in the field" in seen.text
    assert refused(await rivals.run("/injury who:Ugo", by="Ben"), "did not take the field")


async def test_actions_out_of_order_are_refused_with_the_next_step(rivals):
    assert refused(await rivals.run(START, by="Ben"), "Wolves belongs to Anna")
    assert refused(await rivals.run("/battle end", by="Anna"), "/battle start")
    itself = await rivals.run("/battle start warband:Wolves against:Wolves", by="Anna")
    assert refused(itself, "cannot fight itself")
    await rivals.run(START, by="Anna")
    before = await warbands(rivals)
    assert refused(await rivals.run(START, by="Anna"), "Finish that one with /battle end")
    assert refused(await rivals.run("/battle end", by="Cleo"), "Only Anna, a GM, or")
    assert refused(await rivals.run("/campaign turn warband:Wolves"), "counts as its turn")
    assert await warbands(rivals) == before


async def test_the_challenged_may_cancel_and_the_button_never_ends_a_later_battle(rivals):
    before = await roster(rivals, "Ravens")
    first = await rivals.run(START, by="Anna")
    assert refused(await rivals.press("cancel", by="Cleo"), "Only Anna")
    assert "Battle cancelled" in (await rivals.press("cancel", by="Ben")).text
    assert await roster(rivals, "Ravens") == before
    await rivals.run(START, by="Anna")
    assert refused(await rivals.press("cancel", by="Ben", on=first), "That battle has ended")


async def test_the_recap_rolls_postponed_injuries_and_ticks_only_old_ones(battle, dice):
    await battle.run("/injury who:Meo by:Tano later:true", by="Anna")
    await battle.restart()
    dice.load(3, 10, 2)  # Bruno's advance, then Meo's deep wound.
    recap = await battle.run("/battle end", by="Ben")
    assert "Battle over: Wolves against Ravens" in recap.text
    assert "0 of 6 lost · takedowns: 1" in recap.text
    assert "+2 XP: Tano → 5" in recap.text
    ravens = await roster(battle, "Ravens")
    assert (ravens["Meo"]["misses"], ravens["Meo"]["xp"]) == ("2", "1")
    assert (ravens["Lapo"]["misses"], ravens["Lapo"]["xp"]) == ("1", "1")


async def test_two_presses_end_a_battle_once(battle):
    await battle.run("/rout who:Wolves result:flee", by="Anna")
    seen = await battle.press_together("End the battle", by=["Anna", "Ben"])
    assert (seen.text.count("Battle over"), seen.text.count("That battle has ended")) == (1, 1)
    assert (await row(battle, "Vico"))["xp"] == "1"


async def test_several_battles_share_a_channel_or_have_threads(battle):
    for name, owner in (("Bears", "Cleo"), ("Foxes", "Dario")):
        await import_roster(battle, name, owner=owner, text=f"name\n{owner}'s man")
    await befriend(battle, "Cleo", "Dario")
    start = "/battle start warband:Bears against:Foxes"
    await battle.run(start, by="Cleo")
    assert refused(await battle.run("/battle end"), "Several battles are open")
    assert "Bears against Foxes" in (await battle.run("/battle end", by="Dario")).text
    await battle.run(start, by="Cleo", channel=battle.thread("mill"))
    assert "Bears against Foxes" in (await battle.run("/battle end", channel="mill")).text
    assert (await warbands(battle))["Wolves"].battle


async def test_an_open_injury_blocks_the_next_start_and_holds_back_experience(battle):
    await sword_question(battle)
    await battle.run("/battle end", by="Ben")
    assert refused(await battle.run(START, by="Anna"), "Bruno's injury still awaits a choice")
    assert "Bruno: +1 XP, now 8" in (await battle.press("keep", by="Anna")).text
    assert not (await battle.run(START, by="Anna")).private


async def test_a_battle_that_opened_by_itself_can_be_carried_on(rivals):
    await rivals.run("/injury who:Vico row:13", by="Anna")
    assert (await rivals.run(START, by="Anna")).private
    await rivals.restart()
    await rivals.press("Carry it on", by="Anna")
    status = await rivals.run("/warband status who:Wolves")
    assert "In battle with Ravens" in status.text
    assert "1 of 6 lost" in status.text


async def test_only_its_owner_may_end_such_a_battle_to_start_afresh(rivals):
    await rivals.run("/injury who:Vico row:13", by="Anna")
    await rivals.run("/battle start warband:Ravens against:Wolves", by="Ben")
    assert refused(await rivals.press("End it, then start", by="Ben"), "belongs to Anna")
    await rivals.run(START, by="Anna")
    seen = await rivals.press("End it, then start", by="Anna")
    assert "Vico → 1" in seen.text
    assert seen.text.endswith("When it is over: /battle end.")
    assert (await warbands(rivals))["Wolves"].losses == 0


async def test_a_battle_with_more_losses_than_were_shown_is_not_ended(rivals):
    await rivals.run("/injury who:Vico row:13", by="Anna")
    prompt = await rivals.run(START, by="Anna")
    await rivals.run("/injury who:Tano row:13", by="Anna")
    again = await rivals.press("End it, then start", by="Anna", on=prompt)
    assert "Things have changed" in again.text
    assert (await warbands(rivals))["Wolves"].losses == 2
    await rivals.press("End it, then start", by="Anna", on=again)
    assert (await warbands(rivals))["Wolves"].losses == 0


async def test_two_gms_who_close_one_turn_pass_it_once(rivals):
    rivals.member("Greta", roles=["Managers"])
    assert refused(await rivals.run("/campaign turn", by="Anna"), "Only a GM")
    preview = await rivals.run("/campaign turn")
    assert preview.private
    assert "Ravens: 1 recovering, 0 captive" in preview.text
    await rivals.run("/campaign turn", by="Greta")
    assert "Lapo: 1 more game to miss" in (await rivals.press("confirm")).text
    assert refused(await rivals.press("confirm", by="Greta"), "GM has already passed this turn")
    assert (await row(rivals, "Lapo"))["misses"] == "1"


async def test_a_general_turn_skips_those_who_have_fought_since_the_last(battle):
    await battle.run("/battle end", by="Anna")
    await import_roster(battle, "Bears", text="name,status,misses\nOrso,recovering,3")
    assert "since the last turn: Wolves, Ravens" in (await battle.run("/campaign turn")).text
    assert "Lapo" not in (await battle.press("confirm")).text
    await battle.run("/campaign turn")
    assert "Lapo: recovered" in (await battle.press("confirm")).text
    assert (await row(battle, "Orso"))["misses"] == "1"


async def test_blood_poisoning_can_kill_in_a_campaign_turn(rivals, dice):
    await rivals.run("/warband edit who:Vico injure:blood_poisoning:2")
    await rivals.run("/campaign turn warband:Wolves")
    dice.load(1, 5)
    assert "Vico, blood poisoning 🎲 1: dies" in (await rivals.press("confirm")).text
    assert (await row(rivals, "Vico"))["status"] == "dead"
    assert (await warbands(rivals))["Wolves"].stash == ("crossbow",)
