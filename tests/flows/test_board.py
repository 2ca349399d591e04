"""A mass battle run from its board."""

import pytest

from rules.book import STANDARD
from tests.flows.armies import refusal, troops
from tests.flows.fields import played
from tests.flows.stored import warbands
from tests.tabletop import befriend, import_roster

ORCS = "name,kind,size\nRiders,mercenaries,20\nGarde,fanatics,40\nPack 2,soldiers,30\n"


@pytest.fixture
async def board(table):
    """Anna's Gareth against Ben's Orcs, and both have a troop called Garde."""
    await import_roster(table, "Gareth", owner="Anna")
    await import_roster(table, "Orcs", owner="Ben", text=ORCS)
    await befriend(table, "Anna", "Ben")
    await table.run("/battle start warband:Gareth against:Orcs", by="Anna")
    return await table.press("show")


async def clock(table):
    [(day, number)] = {(b.battle.day, b.battle.round) for b in (await warbands(table)).values()}
    return day, number


async def test_a_round_takes_four_taps_and_one_form_with_a_restart_after_each(table, board, dice):
    picked = await table.pick(["Stadtwehr", "Söldner", "Bannstrahler"], by="Anna")
    await table.restart()
    dice.load(1, 4, 9)
    rolled = await table.press("demons", by="Anna")
    renewed, result = rolled.messages
    assert (renewed.id, result.private) == (picked.messages[0].id, False)
    assert renewed.text.count("⏳") == 2
    await table.restart()
    form = await table.press("losses", by="Anna", on=renewed)
    text = form.form.fields[0].default
    for name, men in (
        ("Bauern", 9),
        ("Skelette", 12),
        ("Riders", 3),
        ("Orcs/Garde", 7),
        ("Pack 2", 1),
    ):
        text = text.replace(f"{name}: ", f"{name}: {men}")
    await table.restart()
    lost = await table.submit(form, text)
    assert "51 of 60" in lost.messages[0].text
    now = await troops(table)
    assert [now[name].actions_lost for name in ("Stadtwehr", "Söldner", "Bannstrahler")] == [
        2,
        0,
        1,
    ]
    assert {name: troop.fallen for name, troop in now.items() if troop.fallen} == {
        "Bauern": 9,
        "Skelette": 12,
        "Riders": 3,
        "Garde": 7,
        "Pack 2": 1,
    }
    await table.restart()
    old, new = (await table.press("round", by="Anna", on=lost.messages[0])).messages
    assert (old.live, "⏳" in new.text, await clock(table)) == ([], False, (1, 2))


async def test_a_round_of_dsa_5_pays_off_one_action(table, board):
    await table.run("/campaign settings edition:5")
    await table.run("/morale who:Stadtwehr event:cavalry rolled:10")
    await table.press("round")
    assert (await troops(table))["Stadtwehr"].actions_lost == 1


async def test_a_new_day_keeps_the_count_and_the_rallies_and_the_end_comes_once(table, board):
    await table.run("/rally who:Söldner hero:Alrik result:4")
    await table.run("/morale who:Söldner event:demons lost:10 rolled:16")
    await table.run("/troop reinforce who:Söldner men:5")
    await table.press("day", on=board)
    troop = (await troops(table))["Söldner"]
    assert (troop.start, troop.deserted, troop.faced, troop.morale(book=STANDARD)) == (
        23,
        2,
        (),
        14,
    )
    assert await clock(table) == (2, 1)
    await table.run("/morale who:Söldner lost:3")
    await table.run("/morale who:Skelette lost:80")
    await table.press("day")
    recap = (await table.press("end", by="Ben")).text
    assert "Söldner: 20 of 35 left · 30 at the start, 5 joined · 13 fell · 2 deserted" in recap
    assert "In all: 190 of 285 left · 280 at the start, 5 joined · 93 fell · 2 deserted" in recap
    assert [len(game.participants) for game in await played(table)] == [2]


async def test_two_presses_for_the_next_round_pass_one(table, board):
    await table.press_together("round", by=["Anna", "Ben"])
    assert await clock(table) == (1, 2)


async def test_a_stale_board_changes_nothing_and_offers_the_present_one(table, board):
    picked = await table.pick(["Bauern"])
    form = await table.press("losses")
    await table.press("day")
    before = await warbands(table)
    for control in "Bauern", "demons", "losses", "round", "day", "end":
        seen = await table.press(control, on=picked)
        assert (seen.private, seen.answers) == (True, ["show"])
    assert refusal(await table.submit(form, "Bauern: 1"), "stale-board", day=2, round=1)
    assert await warbands(table) == before
    assert "Day 2" in (await table.press("show")).text
    await table.run("/battle end")
    await table.run("/battle start warband:Gareth against:Orcs")
    assert refusal(await table.press("round", on=board), "battle-over")


async def test_a_board_that_a_typed_command_has_outdated_is_renewed_and_rolls_nothing(
    table, board, dice
):
    picked = await table.pick(["Bauern", "Söldner"])
    await table.run("/troop merge who:Bauern into:Stadtwehr")
    before = await warbands(table)
    for control in "demons", "Bauern":
        renewed, reason = (await table.press(control, on=picked)).messages
        assert (renewed.id, "Bauern" in renewed.text) == (picked.messages[0].id, False)
        assert refusal(reason, "troop-gone")
    assert (await table.submit(await table.press("losses", on=picked), "Bauern: 1")).private
    assert (await warbands(table), dice.asked) == (before, [])


async def test_only_those_in_the_battle_use_it_and_each_tests_his_own_troops(table, board):
    picked = await table.pick(["Bauern"], by="Anna")
    before = await warbands(table)
    for control in "Bauern", "demons", "losses", "round", "day", "end":
        assert (await table.press(control, by="Eve", on=picked)).private
    assert (await table.pick(["Riders", "Bauern"], by="Ben")).private
    assert refusal(await table.press("demons", by="Ben"), "picked-by-another")
    assert await warbands(table) == before


async def test_losses_are_read_as_people_type_them(table, board):
    typed = "bauern -3\nSoldner = 2+1\n\n4 Riders\nPack 2 5\nGareth/Garde:\nBAUERN: 1\nSkelette"
    await table.submit(await table.press("losses"), typed)
    fallen = {name: troop.fallen for name, troop in (await troops(table)).items() if troop.fallen}
    assert fallen == {"Bauern": 4, "Söldner": 3, "Riders": 4, "Pack 2": 5}


async def test_a_mistyped_form_enters_nothing_and_opens_again_as_it_was(table, board):
    before = await warbands(table)
    for line in "Riders: many", "Riders: 21", "Raiders: 2", "Garde: 2", "Riders: 1.5":
        seen = await table.submit(await table.press("losses", on=board), f"Bauern: 3\n{line}")
        again = await table.press("retype")
        assert (seen.private, again.form.fields[0].default) == (True, f"Bauern: 3\n{line}")
    assert refusal(await table.submit(again, "Bauern: 0"), "no-losses-entered")
    assert await warbands(table) == before


async def test_a_result_card_leads_on_to_losses_and_a_board_that_shows_them(table, board):
    await table.run("/morale who:Bauern event:unseen")
    result, fresh = (await table.submit(await table.press("losses"), "Bauern: 6")).messages
    assert (result.edited, fresh.edited) == (False, False)
    assert "54 of 60" in fresh.text


async def test_the_largest_armies_are_paged_and_every_troop_can_be_picked(table):
    rows = "".join(f"{'*' * 50} {n},militia,100000\n" for n in range(100))
    for name in "North", "South":
        await import_roster(table, name, text=f"name,kind,size\n{rows}")
    await table.run("/battle start warband:North against:South")
    seen, offered = await table.run("/battle board"), set()
    while True:
        offered |= {control.value for control in seen.messages[0].live if control.value}
        if "Next ▶" not in seen.labels:
            break
        seen = await table.press("Next ▶")
    form = await table.press("losses")
    assert (len(offered), form.form.fields[0].default.endswith(" 99: ")) == (200, True)
    assert "Next ▶" not in (await table.pick([seen.answers[0]])).labels
