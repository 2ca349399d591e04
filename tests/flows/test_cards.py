"""Cards explain themselves, name the next step, and say nothing twice."""

import re

from tests.flows.club import adopt
from tests.tabletop import import_roster


async def test_a_first_morale_says_how_to_read_it_and_its_next_steps_work(table):
    seen = await table.run("/morale", by="Zoe")
    assert "A d20 at or under the target holds" in seen.text
    create, test = seen.raw.split("`")[1::2][-2:]
    await table.run(create, by="Zoe")
    assert "Guard: HOLDS" in (await table.run(test, by="Zoe")).text


async def test_an_armys_test_is_titled_by_its_event_and_leaves_out_what_is_unchanged(gareth):
    seen = await gareth.run("/morale who:Gareth event:cavalry rolled:9 1 1 1 1")
    assert seen.text.startswith("Cavalry charge: 6 troops, 6 deserters\nBauern: PANIC\n")
    assert [line for line in seen.text.splitlines() if "▰" in line] == ["▰▰▰▰▰▰▰▰▰▱ 54 of 60"]
    assert "Skelette: never tests\n\n⚔ A battle has opened" in seen.text
    assert "/rally for a hero" in seen.text


async def test_a_battle_of_one_warband_names_it_once(gareth):
    await gareth.run("/battle start warband:Gareth")
    assert (await gareth.run("/battle end")).text.count("Gareth") == 1


async def test_a_reported_battle_names_its_sides_once(rivals):
    form = await rivals.run("/battle report warband:Ravens against:Wolves", by="Ben")
    await rivals.submit(form, "Wolves routed")
    recap = (await rivals.press("confirm", by="Ben")).messages[-1].text
    assert recap.count("Ravens against Wolves") == 1
    assert "in the field" not in recap


async def test_a_battles_start_recalls_the_moving_skills_of_those_in_the_field(rivals):
    skills = {"Tano": "athletic", "Vico": "athletic", "Meo": "skirmisher", "Lapo": "skirmisher"}
    for soldier, skill in skills.items():
        await rivals.run(f"/warband edit who:{soldier} skills:+{skill}")
    seen = await rivals.run("/battle start warband:Wolves against:Ravens", by="Anna")
    assert "Athletic (Tano, Vico): may re-roll climbs and jumps" in seen.text
    assert (
        "Ravens: 6 soldiers in the field.\n"
        "Lapo sits out: recovering.\n"
        "Skirmisher (Meo): ignores rough ground."
    ) in seen.text

    (backup,) = (await rivals.run("/campaign export")).files.items()
    assert "confirm" in (await rivals.run("/campaign import", files={"file": backup})).answers


async def test_the_axe_says_who_picks_among_several_shields(battle):
    seen = await battle.run("/attack by:Meo target:Tano", by="Ben")
    assert "Against several shields the attacker picks which" in seen.text


async def test_a_choice_is_told_once_on_the_card_and_by_name_in_the_log(battle):
    await battle.run("/injury who:Vico by:Pino overkill:2 rolled:3", by="Ben")
    seen = await battle.press(5, by="Ben")
    assert "The opponent shifts it to 5" in seen.text
    assert "Ben chose" not in seen.text
    assert "Ben chose for Vico: row 5" in (await battle.run("/log")).text


async def test_a_roll_that_stood_is_shown_once(battle):
    seen = await battle.run("/injury who:Bruno rolled:5 1", by="Ben")
    assert "🎲 5 Chest wound: defence 3 → 2\nSword 🎲 1: no re-roll" in seen.text


async def test_what_only_a_gm_can_do_is_not_marked_as_done_by_one(rivals):
    assert "as GM" not in (await rivals.run("/campaign settings deadline:72")).text
    await rivals.run("/campaign turn")
    assert "as GM" not in (await rivals.press("confirm")).text


async def test_a_week_old_todo_tells_the_waiting_player_what_he_may_do(battle):
    await battle.run("/injury who:Ugo rolled:9", by="Ben")
    await battle.wait(days=7)
    seen = await battle.run("/todo", by="Ben")
    assert "You may apply the default" in seen.text
    assert seen.labels == ["Apply the default: row 9, Hand wound (Ugo)"]


async def test_a_recap_of_a_large_warband_names_everybody(table):
    names = [f"Man {number}" for number in range(30)]
    roster = ("mob.csv", "\n".join(["name", *names]).encode())
    await table.run("/warband import name:Mob", files={"file": roster})
    await table.run("/battle start warband:Mob")
    recap = (await table.run("/battle end")).text
    assert [name for name in names if f"{name} → 1" not in recap] == []


async def test_a_skirmish_speaks_of_no_morale(rivals):
    start = await rivals.run("/battle start warband:Wolves against:Ravens")
    board = await rivals.run("/battle board")
    assert ("/injury" in start.text, "Bruno" in board.text) == (True, True)
    assert "morale" not in start.text + board.text


async def test_beside_a_public_card_the_private_one_has_only_what_is_hidden(gareth):
    await gareth.run("/warband troop warband:Gareth name:Sappers kind:militia size:20 hidden:true")
    await gareth.run("/warband create name:Orks size:80")
    for line, secret in (
        ("/battle start warband:Gareth against:Orks", "300 men in 7 troops"),
        ("/battle board", "Sappers"),
        ("/morale who:Gareth event:cavalry", "Sappers"),
        ("/battle end", "Sappers"),
    ):
        public, own = sorted((await gareth.run(line)).messages, key=lambda each: each.private)
        assert (secret in own.text, secret in public.text) == (True, False), line
        assert not re.search("Orks|Bauern", own.text), own.text
        assert public.controls
        assert bool(own.controls) == (line == "/battle board")


async def test_a_result_that_does_nothing_is_listed_as_no_injury(table):
    rows = '[tables.injury]\n15 = { name = "Fine" }'
    await adopt(table, rows)
    await import_roster(table, "Band", text="name,injuries\nAldo,recovered|eye\nBeppe,\nCarlo,")
    await table.run("/injury who:Aldo row:15")
    await table.run("/battle end")
    sheet = (await table.run("/warband status who:Aldo")).text
    history = (await table.run("/warband history who:Aldo")).text.splitlines()[1]
    [page] = (await table.run("/campaign chronicle")).files.values()
    hurt = " ".join(re.findall(r'class="hurt">(.*)', page.decode()))
    for listing in (sheet, history, hurt):
        assert ("Lost eye" in listing, re.findall("Fine|ecover", listing)) == (True, []), listing


async def test_a_harmless_roll_that_can_be_shifted_names_the_fates_in_reach(battle):
    seen = await battle.run('/injury who:Bruno by:Pino overkill:1 rolled:"13 5"')
    assert "If it stands" not in seen.text.replace("% if it stands", "")
    assert "Before the shift: no harm done" in seen.text
    assert "From 13 that reaches 14 Captured" in seen.text


async def test_a_choice_among_many_skills_names_their_lists_alone(table, dice):
    lists = {"Might": range(17), "Wits": range(17, 34)}
    skills = (f"{name} = {[f'Trick {n}' for n in numbers]}" for name, numbers in lists.items())
    await adopt(table, "\n".join(["[skills]", *skills]))
    await import_roster(table, "Band", text="name,xp\nAldo,7")
    await table.run("/battle start warband:Band")
    dice.load(6)
    seen = await table.run("/battle end")
    assert {"Might", "Wits"} <= set(seen.labels)
    assert "Trick" not in seen.text
    assert "Trick 33" in (await table.run("/help topic:skills")).text
