"""A secret leaves no trace in what is public: no die, no gap in the ids, no weapon."""

import json
import re

import pytest

from tests.flows.archives import as_file, download
from tests.flows.stored import warbands
from tests.flows.test_chronicle import chronicle
from tests.tabletop import import_roster

SPIES = "name,role,gear,skills\nMole,leader,mace,aimed blow\nFox,soldier,mace,\n"
TELLING = re.compile(r'(?i)Mole|Fox|(?<!")\bmace|"mace"(?!: ?false)|aimed blow|_blow": ?true')


async def export(table, name, by):
    return await download(table, f"/warband export who:{name} format:JSON", by=by)


async def read_by(table, player, warband):
    """All that he has seen in the channel, and all that he can look up."""
    for line in (
        "/log",
        "/todo",
        f"/warband status who:{warband}",
        f"/warband history who:{warband}",
    ):
        await table.run(line, by=player)
    await table.press("dice", by=player)
    story = (await chronicle(table, by=player)).between("The battles", "The warbands")
    file = (await export(table, warband, player)).decode()
    return "\n".join([*(message.text for message in table.history(player)), story, file])


async def test_after_a_secret_rally_no_die_of_an_open_test_is_shown(table, dice):
    await table.run("/warband create name:Guard size:40", by="Anna")
    await table.run("/rally who:Guard hero:Spy result:18 private:true", by="Anna")
    dice.load(17)
    own, told = (await table.run("/morale who:Guard event:cavalry", by="Anna")).messages
    assert ("🎲 17 against 17" in own.text, "HOLDS" in told.text) == (True, True)
    await table.run("/rally who:Guard hero:Spy result:leaves", by="Anna")
    await table.run("/morale who:Guard event:cavalry", by="Anna")
    await table.run("/warband status who:Guard/Guard", by="Eve")
    seen = await read_by(table, "Eve", "Guard")
    assert ("already tested" in seen, "It has rolled none" in seen) == (True, True)
    assert not re.search(r'🎲 17|"die": ?17', seen)
    file = as_file(await export(table, "Guard", "Eve"))
    await table.slash("warband import", name="Copy", file=file, by="Eve")
    assert [each.event for each in (await warbands(table))["Copy"].troops[0].faced] == ["cavalry"]


async def test_the_dice_of_visible_troops_count_beside_a_hidden_one(gareth, dice):
    await gareth.run("/troop hide who:Garde")
    await gareth.run("/morale who:Gareth event:cavalry")
    assert len(dice.asked) == 5
    await gareth.run("/log", by="Eve")
    assert "d20 · 4 rolls" in (await gareth.press("dice", by="Eve")).text
    assert "4 dice" in (await chronicle(gareth)).text


async def test_an_export_is_the_same_with_and_without_a_hidden_troop(table):
    for name, hidden in ("Open", False), ("Sly", True):
        await table.run(f"/warband create name:{name}", by="Anna")
        await table.run(f"/warband troop warband:{name} name:Van kind:militia size:9", by="Anna")
        if hidden:
            await table.run("/warband troop warband:Sly name:Trap kind:militia size:5 hidden:true")
        await table.run(f"/warband recruit warband:{name} name:Aldo", by="Anna")
    await table.run("/battle start warband:Open against:Sly")
    for name in "Open", "Sly":
        await table.run(f"/injury who:{name}/Aldo later:true")
    files = [await export(table, name, "Eve") for name in ("Open", "Sly")]
    plain, sly = (json.loads(file)["warband"] for file in files)
    for field in "troops", "soldiers", "last_member":
        assert sly[field] == plain[field]
    assert (sly["battle"]["fallen"], sly["battle"]["postponed"][0]["soldier"]) == ([2], 2)
    await table.slash("warband import", name="Copy", file=as_file(files[1]), by="Eve")
    assert (await warbands(table))["Copy"].battle.fallen == (2,)


@pytest.fixture
async def ambush(table):
    """Ben's hidden Spies, who carry maces, face Anna's Wolves."""
    await import_roster(table, "Wolves", owner="Anna")
    file = ("spies.csv", SPIES.encode())
    await table.slash("warband import", by="Ben", name="Spies", file=file, hidden=True)
    await table.run("/battle start warband:Spies against:Wolves")
    return table


@pytest.mark.parametrize(
    "steps",
    [
        pytest.param(["/injury who:Vico by:Fox rolled:12 1"], id="no re-roll"),
        pytest.param(["/injury who:Vico by:Fox rolled:12 6", "keep"], id="kept"),
        pytest.param(["/injury who:Vico by:Fox rolled:12 6", "reroll"], id="re-rolled"),
        pytest.param(["/injury who:Ugo by:Fox rolled:12 6", "reroll", "3"], id="die hard"),
        pytest.param(["/injury who:Bruno by:Fox rolled:12 6", "keep"], id="sword first"),
        pytest.param(["/injury who:Vico by:Mole rolled:12 1", "11"], id="aimed blow"),
        pytest.param(["/injury who:Vico by:Mole later:true", "/battle end"], id="postponed"),
    ],
)
async def test_a_hidden_attackers_weapon_and_skill_are_never_named(ambush, steps):
    for step in steps:
        if step.startswith("/"):
            seen = await ambush.run(step)
        else:
            seen = await ambush.press(step, on=await ambush.run("/todo"))
        assert "Nothing has changed" not in seen.text
        for player in "Anna", "Eve":
            assert TELLING.findall(await read_by(ambush, player, "Wolves")) == []


async def test_the_attacker_chooses_in_private_and_the_channel_gets_the_roll_that_counts(ambush):
    own, told = (await ambush.run("/injury who:Vico by:Fox rolled:12 6", by="Ben")).messages
    assert (own.private, [each.answer for each in own.live]) == (True, ["keep", "reroll"])
    assert ("a hidden choice about Vico" in told.text, told.live) == (True, [])
    own, told = (await ambush.press("reroll", by="Ben")).messages[:2]
    assert ("Mace 🎲 6" in own.text, re.findall(r"🎲 \d+", told.text)) == (True, ["🎲 3"])
    await ambush.run("/troop reveal who:Spies", by="Ben")
    assert "Mace 🎲 6" in (await ambush.run("/log", by="Anna")).text


async def test_the_victims_side_applies_the_default_of_a_hidden_choice(ambush):
    await ambush.run("/injury who:Bruno by:Fox rolled:12 6", by="Ben")
    await ambush.run("/injury who:Vico by:Fox rolled:12 6", by="Ben")
    await ambush.wait(days=3)
    await ambush.press("Apply the default: keep (Vico)", by="Anna")
    vico = (await warbands(ambush))["Wolves"].soldiers[-1]
    assert [wound.injury for wound in vico.wounds] == ["hatred"]
    assert TELLING.findall(await read_by(ambush, "Anna", "Wolves")) == []


async def test_a_log_that_shows_the_maces_die_is_private(ambush, dice):
    await ambush.run("/injury who:Bruno by:Fox rolled:12 6", by="Ben")
    for _ in range(6):  # The fall, which names Fox, must be off the first page.
        await ambush.run("/morale who:Wolves rolled:1", by="Anna")
    dice.load(6)
    await ambush.press("keep", by="Anna", on=await ambush.run("/todo", by="Anna"))
    assert "🎲 6" not in (await ambush.run("/log", by="Anna")).text
    assert (await ambush.run("/log", by="Ben")).private


async def test_an_export_with_a_hidden_choice_open_can_be_imported(ambush):
    await ambush.run("/injury who:Vico by:Fox rolled:12 6", by="Ben")
    file = as_file(await export(ambush, "Wolves", "Anna"))
    await ambush.slash("warband import", name="Copy", file=file, by="Anna")
    [injury] = (await warbands(ambush))["Copy"].decisions
    assert injury.question.side == "gm"


async def test_a_report_that_awaits_consent_does_not_name_the_mace(ambush):
    await ambush.run("/battle end cancel:true")
    await ambush.run("/campaign settings consent:ask")
    form = await ambush.run("/battle report warband:Spies against:Wolves", by="Ben")
    assert "mace" in (await ambush.submit(form, "Spies won\nVico down by Fox")).text
    await ambush.press("confirm", by="Ben")
    seen = await read_by(ambush, "Anna", "Wolves")
    assert ("Vico" in (await ambush.run("/todo", by="Anna")).text, TELLING.findall(seen)) == (
        True,
        [],
    )
