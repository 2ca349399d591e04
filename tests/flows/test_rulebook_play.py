"""The skirmish game under a GM's own rulebook, through the commands."""

from pathlib import Path

import pytest

from rules.skirmish.soldier import Fate
from tests.flows.archives import download
from tests.flows.stored import warbands
from tests.tabletop import befriend

SALTMARSH = (Path(__file__).parents[2] / "examples/rulebooks/saltmarsh.toml").read_text("utf-8")
ODD_ROWS = """base = "standard"
money.name = "crowns"
skills.odd = ["Dodge", "Leap"]
tables.advance.5 = { name = "Trick", skill = "random" }
"""


async def adopt(table, text):
    await table.run("/rulebook import", files={"file": ("rules.toml", text.encode())})
    await table.press("confirm")


async def soldier(table, name):
    everyone = (each for band in (await warbands(table)).values() for each in band.soldiers)
    return next(each for each in everyone if each.name == name)


@pytest.fixture
async def crews(table):
    await adopt(table, SALTMARSH)
    for band, owner, names in (("Eels", "Anna", ("Ida", "Jem")), ("Gulls", "Ben", ("Kit",))):
        await table.run(f"/warband create name:{band}", by=owner)
        for name in names:
            await table.run(f"/warband recruit warband:{band} name:{name}", by=owner)
    await befriend(table, "Anna", "Ben")
    return table


async def test_a_battle_and_its_aftermath_play_under_another_game(crews, dice):
    await crews.run("/warband edit who:Kit profile:Brawl 3", by="Ben")
    await crews.run("/battle start warband:Eels against:Gulls", by="Anna")
    asked = await crews.run('/injury who:Ida by:Kit rolled:"3 1"', by="Ben")
    assert asked.answers[:2] == ["1", "Pace"]
    await crews.restart()
    await crews.press("Pace", by="Anna", on=asked)
    assert "Ida: Walk it off." in (await crews.run("/log")).text
    ida = await soldier(crews, "Ida")
    assert ([wound.name for wound in ida.wounds], ida.profile["Pace"]) == (
        ["Broken ankle", "Walk it off"],
        4,
    )
    await crews.run("/battle end", by="Anna")
    await crews.press("Brawl", by="Ben")
    assert (await soldier(crews, "Kit")).profile["Brawl"] == 4
    assert "Pace 4 in" in (await crews.run("/warband status who:Ida")).text
    assert "Brawl 2" in (await crews.run("/odds injury")).text
    assert (await crews.run("/injury who:Jem row:17")).private


async def test_any_table_is_rolled_and_applied_only_to_whom_it_names(crews):
    purse = (await warbands(crews))["Eels"].coins
    assert "A keg" in (await crews.run('/rulebook roll table:flotsam rolled:"4 1 1"')).text
    assert (await crews.run("/rulebook roll table:Flotsam who:Ida", by="Ben")).private
    await crews.run('/rulebook roll table:Flotsam who:Eels rolled:"4 2 3"', by="Anna")
    await crews.run("/rulebook roll table:Flotsam who:Ida rolled:6", by="Anna")
    ida = await soldier(crews, "Ida")
    assert ((await warbands(crews))["Eels"].coins, ida.value, ida.wounds) == (purse + 5, 5, ())
    assert ida.notes[0] in (await crews.run("/warband status who:Eels")).text
    await crews.run('/rulebook roll table:Mishaps rolled:"3 1"', by="Anna")
    assert "Pace 5 in → 4 in" in (await crews.press("Pace", by="Anna")).text


async def test_a_pilot_advances_on_request(crews):
    assert (await crews.run("/warband advance who:Ida", by="Anna")).private
    await crews.run("/warband edit who:Ida role:pilot xp:3", by="Anna")
    asked = await crews.run("/warband advance who:Ida", by="Anna")
    assert asked.answers == ["Nerve", "Aim"]
    assert "🎲" not in asked.text
    assert all("→" in label and "XP" in label for label in asked.labels)
    await crews.press("Aim", by="Anna")
    ida = await soldier(crews, "Ida")
    assert (ida.xp, ida.profile["Aim"]) == (0, 4)


async def test_with_no_lists_a_skill_is_typed_and_stays_text(rivals):
    await adopt(rivals, 'base = "standard"\nskills = false')
    await rivals.run("/rulebook roll table:advance who:Vico rolled:6", by="Anna")
    form = await rivals.press("=", by="Anna")
    seen = await rivals.submit(form, "**Juggler**")
    assert (await soldier(rivals, "Vico")).skills[-1] == "**Juggler**"
    assert r"\*\*Juggler\*\*" in seen.raw


async def test_a_shift_over_more_results_than_a_menu_holds_offers_them_all(rivals):
    await adopt(rivals, 'base = "standard"\n[tables.injury]\ndice = "d100"\n1-100 = { miss = 1 }')
    seen = await rivals.run("/injury who:Vico by:Pino overkill:19 sword:false rolled:50")
    assert seen.answers[-39:] == [str(number) for number in range(31, 70)]
    await rivals.press("69", by="Ben")
    assert (await soldier(rivals, "Vico")).misses == 1


async def test_a_row_changed_in_mid_campaign_leaves_the_history_as_it_was(rivals):
    limp = 'base = "standard"\n[tables.injury]\n18 = { name = "Limp", worse = "move", note = "x" }'
    await rivals.run("/injury who:Vico row:18")
    await adopt(rivals, limp)
    before_limp = await soldier(rivals, "Tano")
    await rivals.run("/injury who:Tano row:18")

    async def record():
        told = [(await rivals.run(f"/warband history who:{n}")).text for n in ("Vico", "Tano")]
        chronicle = await download(rivals, "/campaign chronicle")
        return told, [chronicle.count(word) for word in (b"Limp", b"Retires", b"Doom")]

    before = await record()
    await adopt(rivals, 'base = "standard"\n[tables.injury]\n18 = { name = "Doom", fate = "dead" }')
    assert await record() == before
    await rivals.run("/warband edit who:Tano heal:limp")
    assert await soldier(rivals, "Tano") == before_limp


async def test_healing_a_robbery_or_a_death_brings_the_gear_back(rivals):
    bruno = await soldier(rivals, "Bruno")
    await rivals.run("/rulebook roll table:injury who:Bruno rolled:11")
    await rivals.run("/warband edit who:Bruno heal:robbed")
    assert await soldier(rivals, "Bruno") == bruno
    seen = await rivals.run("/injury who:Bruno row:1 overkill:2 rolled:6")
    assert "Overkill 2 does not count" in seen.text
    assert (await soldier(rivals, "Bruno")).fate is Fate.DEAD
    await rivals.run("/warband edit who:Bruno status:fit")
    assert (await soldier(rivals, "Bruno"), (await warbands(rivals))["Wolves"].stash) == (bruno, ())


async def test_a_choice_shows_every_price_and_its_row_is_not_called_idle(rivals):
    options = '[{ id = "surgeon", pay = "2d6x10" }, { name = "Quack", miss = 1 }]'
    row = f'4 = {{ name = "Cut", choose = {options} }}'
    await adopt(rivals, f'base = "standard"\n[tables.injury]\n{row}')
    asked = await rivals.run("/rulebook roll table:injury who:Vico rolled:4", by="Anna")
    assert "2d6×10" in asked.text
    assert "no effect" not in asked.text + (await rivals.press("2", by="Anna")).text


async def test_a_card_says_only_what_came_of_its_rows_and_says_it_once(rivals, dice):
    await adopt(rivals, ODD_ROWS)
    await rivals.run("/battle start warband:Wolves against:Ravens")
    assert "held by" not in (await rivals.run('/injury who:Vico by:Pino rolled:"2 14 18"')).text
    for who, die in (("Tano", 5), ("Ugo", 6)):
        dice.load(die, 2)
        await rivals.run(f"/warband award who:{who} xp:6")
        assert (await rivals.press("odd", by="Anna")).messages[-1].text.count("Leap") == 1
    assert "now 3 crowns" in (await rivals.run("/battle end warband:Ravens")).text


async def test_a_test_on_request_is_rolled_before_any_loss_by_the_owner_alone(rivals):
    await adopt(rivals, 'base = "standard"\nrout.again = "on_request"')
    assert (await rivals.run('/rout who:Wolves rolled:"1 1"', by="Ben")).private
    await rivals.run('/rout who:Wolves rolled:"1 1"', by="Anna")
    assert (await warbands(rivals))["Wolves"].battle.routed


async def test_hints_follow_the_game_that_is_played(crews):
    assert "`3 1`" in (await crews.run("/injury who:Ida rolled:31", by="Anna")).raw
    due = await crews.run('/injury who:Ida rolled:"4 4"', by="Anna")
    assert "flee" in due.answers
    assert "fearsome" not in due.text
