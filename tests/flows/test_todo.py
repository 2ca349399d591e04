from tests.flows.scenes import refused, sword_question
from tests.tabletop import import_roster, roster, row


async def test_each_player_privately_sees_their_own_side_of_a_decision(battle):
    await sword_question(battle)
    anna, ben, cleo, gm = [await battle.run("/todo", by=by) for by in ("Anna", "Ben", "Cleo", "GM")]
    assert all(seen.private and not seen.pings for seen in (anna, ben, cleo, gm))
    assert ("1 choice is yours" in anna.text, anna.answers) == (True, ["keep", "reroll"])
    assert ("Waiting for Anna" in ben.text, ben.answers) == (True, [])
    assert ("Waiting for Anna" in gm.text, gm.answers) == (True, ["keep", "reroll"])
    assert "Bruno" not in cleo.text


async def test_one_visit_settles_a_battle(table, dice):
    men = "".join(f"Man {number},7\n" for number in range(6))
    await import_roster(table, "Band", owner="Anna", text=f"name,xp\n{men}")
    await table.run("/battle start warband:Band")
    dice.load(*[1] * 6)
    await table.run("/battle end")
    seen = await table.run("/todo", by="Anna")
    assert "6 choices are yours" in seen.text
    assert "Man 5" in (await table.press("Next ▶", by="Anna", on=seen)).text
    for _ in range(6):
        seen = await table.press("melee", by="Anna")
        refreshed, result = seen.messages
        assert (refreshed.private, refreshed.edited, result.private) == (True, True, False)
    assert "Nothing is waiting for you" in refreshed.text
    assert {man["melee"] for man in (await roster(table, "Band")).values()} == {"4"}


async def test_a_deleted_card_strands_no_decision(battle):
    battle.delete(await sword_question(battle))
    await battle.run("/todo", by="Anna", channel="elsewhere")
    assert "Bruno: Leg wound" in (await battle.press("keep", by="Anna")).text


async def test_a_button_works_after_thirty_days_and_a_late_press_is_told_the_answer(battle):
    card = await sword_question(battle)
    await battle.wait(days=31)
    await battle.restart()
    await battle.press("keep", by="Anna", on=card)
    late = await battle.press("reroll", by="Anna", on=card)
    assert refused(late, "Anna has already decided this: keep")
    assert (await row(battle, "Bruno"))["injuries"] == "leg"


async def test_the_waiting_player_may_apply_only_the_default_and_only_after_the_deadline(battle):
    card = await sword_question(battle)
    battle.leave("Anna")
    await battle.wait(hours=47)
    assert refused(await battle.press("keep", by="Ben", on=card), "then you may apply the default")
    await battle.wait(hours=1, seconds=1)
    assert refused(await battle.press("keep", by="Cleo", on=card), "This is Anna's choice")
    assert refused(await battle.press("reroll", by="Ben", on=card), "and only that: keep")
    assert (await battle.run("/todo", by="Ben")).labels == ["Apply the default: keep (Bruno)"]
    assert "Ben applied the default for Bruno" in (await battle.press("keep", by="Ben")).text


async def test_a_new_owner_inherits_the_decisions_of_one_who_left(battle):
    await sword_question(battle)
    battle.leave("Anna")
    await battle.run("/warband edit who:Wolves owner:Cleo")
    assert (await battle.run("/todo", by="Cleo")).answers == ["keep", "reroll"]
    assert "Bruno: Leg wound" in (await battle.press("keep", by="Cleo")).text
    assert "Cleo chose for Bruno" in (await battle.run("/log")).text
