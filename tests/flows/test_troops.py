"""Troops that change, the lists that name them, and those who command them."""

import re

from rules.book import STANDARD
from tests.flows.armies import refusal, troops
from tests.flows.stored import warbands
from tests.tabletop import import_roster


async def last_entry(table):
    return int(re.search(r"#(\d+)", (await table.run("/log")).text)[1])


async def test_splitting_merging_and_filling_up_roll_nothing_and_can_be_undone(gareth, dice):
    await gareth.run("/morale who:Garde event:demons lost:10 rolled:13")
    before = await troops(gareth)
    await gareth.run("/troop split who:Garde name:Tor size:9")
    part = (await troops(gareth))["Tor"]
    assert (part.size, part.start, part.faced) == (9, 13, before["Garde"].faced)
    await gareth.run("/troop merge who:Tor into:Söldner")
    await gareth.run("/troop reinforce who:Söldner men:+22")
    await gareth.run("/troop regroup who:Garde men:3")
    now = await troops(gareth)
    assert [(now[name].size, now[name].start) for name in ("Garde", "Söldner")] == [
        (30, 37),
        (61, 65),
    ]
    assert ("Tor" in now, dice.asked) == (False, [])
    for _ in range(4):
        await gareth.run("/undo")
        await gareth.press("confirm")
    assert await troops(gareth) == before


async def test_what_cannot_be_done_to_a_troop_is_refused(gareth):
    await import_roster(gareth, "Wolves")
    await gareth.run("/warband create name:Mob size:9")
    before = await warbands(gareth)
    for line in (
        "/troop split who:Garde name:Tor size:50",
        "/troop split who:Garde name:bauern size:5",
        "/troop split who:Wolves name:Tor size:1",
        "/troop split who:Gareth name:Tor size:1",
        "/troop merge who:Garde into:Skelette",
        "/troop merge who:Garde into:Garde",
        "/troop merge who:Garde into:Mob",
        "/troop reinforce who:Garde men:100000",
        "/troop regroup who:Garde men:1",
        "/troop morale who:Skelette value:5",
        "/troop morale who:Garde value:12",
        "/morale who:Garde lost:0",
        "/morale who:Garde, Nobody event:demons",
    ):
        assert (await gareth.run(line)).private, line
    assert (await gareth.run("/troop reinforce who:Garde men:1", by="Eve")).private
    assert await warbands(gareth) == before


async def test_a_troop_tests_against_a_morale_of_its_own_until_that_is_taken_back(gareth):
    await gareth.run("/warband troop warband:Gareth name:Zwerge kind:soldiers size:9 morale:0")
    assert "against 0" in (await gareth.run("/morale who:Zwerge")).text
    await gareth.run("/troop morale who:Zwerge value:14")
    assert "against 14" in (await gareth.run("/morale who:Zwerge")).text
    await gareth.run("/troop morale who:Zwerge")
    assert (await troops(gareth))["Zwerge"].morale(book=STANDARD) == 8


async def test_an_imported_morale_that_differs_is_adopted_by_a_button(table):
    text = "name,kind,size,morale\nGarde,soldiers,9,11\nWehr,militia,9,4\nMob,militia,9,0\n"
    seen = await import_roster(table, "Gareth", text=text)
    assert [troop.morale(book=STANDARD) for troop in (await troops(table)).values()] == [8, 4, 4]
    assert (await table.press("adopt", by="Eve")).private
    await table.press("adopt")
    assert [troop.own_morale for troop in (await troops(table)).values()] == [11, None, 0]
    assert refusal(await table.press("adopt", on=seen), "button-outdated")


async def test_a_list_tests_each_troop_once_and_an_exact_name_wins(gareth, dice):
    await gareth.run("/morale who:Garde, söldner, Gareth/Garde event:cavalry")
    assert dice.asked == [20, 20]
    await gareth.slash("troop split", who="Bannstrahler", name="Garde, Bauern", size=5)
    await gareth.run("/morale who:Garde, Bauern event:unseen")
    faced = {name: len(troop.faced) for name, troop in (await troops(gareth)).items()}
    assert {name: n for name, n in faced.items() if n} == {
        "Garde": 1,
        "Söldner": 1,
        "Garde, Bauern": 1,
    }


async def test_a_list_is_suggested_name_by_name(gareth):
    [value, *_] = (await gareth.suggest("morale", "who", "Garde, Stadt")).values()
    await gareth.slash("morale", who=value, lost=2)
    assert [name for name, troop in (await troops(gareth)).items() if troop.fallen] == [
        "Stadtwehr",
        "Garde",
    ]


async def test_losses_on_a_warbands_namesake_offer_the_test_to_its_other_troops(table):
    await table.run("/warband create name:Guard size:40")
    await table.run("/warband troop warband:Guard name:Archers kind:soldiers size:20")
    seen = await table.run("/morale who:Guard event:demons lost:8")
    assert not (await troops(table))["Archers"].faced
    await table.press("roll")
    assert [(t.size, len(t.faced)) for t in (await troops(table)).values()] == [(32, 1), (20, 1)]
    assert (await table.press("roll", on=seen)).private


async def test_a_size_with_a_sign_changes_the_number_and_one_without_sets_it(table):
    await table.run("/warband create name:Guard size:40")
    for typed, size in ("+5", 45), ("-10", 35), ("5", 5):
        await table.run(f"/warband edit who:Guard size:{typed}")
        assert (await troops(table))["Guard"].size == size
    assert (await table.run("/warband edit who:Guard size:-6")).private


async def test_commanders_run_the_army_but_name_no_others(table):
    await import_roster(table, "Gareth", owner="Anna")
    assert (await table.run("/warband share warband:Gareth player:Ben", by="Ben")).private
    await table.run("/warband share warband:Gareth player:Ben", by="Anna")
    assert not (await table.run("/morale who:Garde event:demons", by="Ben")).private
    assert not (await table.run("/troop split who:Garde name:Tor size:5", by="Ben")).private
    assert (await table.run("/warband share warband:Gareth player:Eve", by="Ben")).private
    await table.run("/warband share warband:Gareth player:Ben remove:true", by="Ben")
    assert (await table.run("/morale who:Garde event:cavalry", by="Ben")).private


async def test_undoing_an_earlier_entry_never_makes_or_mislays_a_man(gareth):
    await gareth.run("/battle start warband:Gareth")
    before = await troops(gareth)
    for later in (
        "/troop split who:Garde name:Tor size:20",
        "/troop merge who:Garde into:Söldner",
        "/troop regroup who:Garde men:4",
    ):
        await gareth.run("/morale who:Garde event:demons lost:10 rolled:13")
        entry = await last_entry(gareth)
        await gareth.run(later)
        await gareth.run(f"/undo entry:{entry}")
        await gareth.press("confirm")
        assert await troops(gareth) == before, later


async def test_what_was_set_or_suffered_later_outlasts_an_undo(gareth):
    await gareth.run("/troop morale who:Garde value:3")
    await gareth.run("/troop morale who:Garde value:14")
    await gareth.run("/morale who:Stadtwehr event:cavalry rolled:12")
    shock = await last_entry(gareth)
    await gareth.press("round")
    await gareth.run("/morale who:Stadtwehr event:surrounded rolled:1")
    await gareth.run("/troop morale who:Garde value:10")
    for entry in shock, shock - 1:
        await gareth.run(f"/undo entry:{entry}")
        await gareth.press("confirm")
    now = await troops(gareth)
    assert (now["Garde"].own_morale, now["Stadtwehr"].actions_lost) == (10, 1)
    assert [faced.event for faced in now["Stadtwehr"].faced] == ["surrounded"]
