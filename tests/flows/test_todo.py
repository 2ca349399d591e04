from dataclasses import replace

from bot.table.seen import Control
from tests.flows import by_post
from tests.flows.club import play
from tests.flows.scenes import refused, sword_question
from tests.tabletop import import_roster, roster, row


def tasks(seen):
    [message] = seen.messages
    return [line[2:] for line in message.text.splitlines() if line.startswith(("▸", "•"))]


async def veterans(table, dice, names):
    """Anna's band ends a battle, and each man has to pick melee or shooting."""
    await import_roster(table, "Band", owner="Anna", text="name,xp\n" + ",7\n".join([*names, ""]))
    await table.run("/battle start warband:Band")
    dice.load(*[1] * len(names))
    await table.run("/battle end warband:Band")


async def test_each_player_privately_sees_their_own_side_of_a_decision(battle):
    await sword_question(battle)
    anna, ben, cleo, gm = [await battle.run("/todo", by=by) for by in ("Anna", "Ben", "Cleo", "GM")]
    assert all(seen.private and not seen.pings for seen in (anna, ben, cleo, gm))
    assert ("keep Bruno's roll?" in anna.text, anna.answers) == (True, ["keep", "reroll"])
    assert ("⏳ Anna: keep Bruno's roll?" in ben.text, ben.answers) == (True, [])
    assert ("Waiting for Anna" in gm.text, gm.answers) == (True, ["keep", "reroll"])
    assert "Bruno" not in cleo.text


async def test_one_visit_settles_a_battle(table, dice):
    await veterans(table, dice, [f"Man {number}" for number in range(6)])
    seen = await table.run("/todo", by="Anna")
    assert len(tasks(seen)) == 6
    for _ in range(6):
        seen = await table.press("melee", by="Anna")
        refreshed, result = seen.messages
        assert (refreshed.private, refreshed.edited, result.private) == (True, True, False)
    assert "Nothing is waiting for you" in refreshed.text
    assert {man["melee"] for man in (await roster(table, "Band")).values()} == {"4"}


async def test_one_screen_lists_everything_with_what_blocks_a_battle_first(rivals, dice):
    await veterans(rivals, dice, [f"Man {number}" for number in range(12)])
    await import_roster(rivals, "Spare", owner="Anna", text="name\nAldo\nBeppe")
    await rivals.run("/warband create name:Owls", by="Ben")
    await play(rivals, "Spare", "Owls", None)
    await by_post.start(rivals, dice)
    await rivals.run("/injury who:Aldo row:15")
    todo = await rivals.run("/todo", by="Anna")
    assert tasks(todo) == [
        "Spare must take a rout test",
        "Turn 1 for Wolves",
        *(f"Melee or shooting for Man {number}?" for number in range(12)),
        "Name the result: Spare against Owls",
    ]
    turn = await rivals.press("Turn 1 for Wolves", by="Anna")
    assert (turn.messages[0].edited, tasks(turn)) == (True, tasks(todo))
    assert (await rivals.press("Play the turn", by="Anna", on=turn)).form
    result = await rivals.press("Name the result: Spare against Owls", by="Anna")
    assert "Owls won" in (await rivals.press("Owls won", by="Anna", on=result)).text
    assert tasks(await rivals.press("Melee or shooting for Man 7?", by="Anna")) == tasks(todo)[:-1]
    assert "Man 7" in (await rivals.press("shooting", by="Anna")).messages[-1].text


async def test_a_long_list_of_long_names_stays_one_message_and_reaches_its_end(table, dice):
    await veterans(table, dice, [f"M{number:02}{'_*' * 28}" for number in range(45)])
    seen = await table.run("/todo", by="Anna")
    assert (len(tasks(seen)), "and 25 more" in seen.text) == (20, True)
    for _ in range(2):
        seen = await table.press("Next ▶", by="Anna", on=seen)
    assert [task[22:25] for task in tasks(seen)] == ["M40", "M41", "M42", "M43", "M44"]
    assert "M20" in tasks(await table.press("◀ Previous", by="Anna", on=seen))[0]


async def test_a_battle_that_a_rout_has_decided_is_ended_from_the_list(battle):
    assert (await battle.run("/todo", by="Ben")).answers == []
    await battle.run("/rout who:Wolves result:flee", by="Anna")
    todo = await battle.run("/todo", by="Ben")
    assert "Battle over" in (await battle.press("End the battle", by="Ben", on=todo)).text


async def test_the_page_button_of_an_older_list_shows_the_list(battle):
    await sword_question(battle)
    [todo] = (await battle.run("/todo", by="Anna")).messages
    campaign = todo.controls[0].custom_id.split(":")[2]
    older = replace(todo, controls=[Control(f"m:agenda:{campaign}:3:page", "Next ▶")])
    assert (await battle.press("page", by="Anna", on=older)).answers == ["keep", "reroll"]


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
