"""Troops under a GM's own rulebook, through the commands."""

import pytest

from tests.flows.armies import troops

PIKE_AND_SHOT = """
[morale]
dice = "2d6"
kinds = { "Levy *" = 6, regulars = 8, automata = "never" }
qualities = { drilled = 0, raw = -1 }
events = { "Cannon: close" = 2, mauled = 1 }
below_percent = { mauled = 70 }
[morale.bands]
1-2 = { name = "Wavers", lose_actions = 3, note = "Falls back" }
3-up = { desert_percent = 50 }
"""


async def adopt(table, text):
    await table.run("/rulebook import", files={"file": ("rules.toml", text.encode())})
    await table.press("confirm")


@pytest.fixture
async def levy(table):
    await adopt(table, PIKE_AND_SHOT)
    await table.run("/warband create name:Town size:40")
    return table


async def test_a_word_that_fits_one_event_is_that_event(table):
    async def odds(word):
        return await table.run(f"/odds morale event:{word}")

    def is_about(event, seen):
        return seen.text.startswith("Morale odds") and event in seen.text

    meant = {
        "Attacked by undead": ("Untote", "non morti", "attacked"),
        "Cavalry charge": ("Sturmangriff", "Reiter", "carica", "charge"),
        "Surrounded": ("umzingelt", "accerchiati"),
        "Below half strength": ("Haelfte", "halber Stärke"),
    }
    for event, words in meant.items():
        for word in words:
            assert is_about(event, await odds(word))
    assert "are: Attacked by undead, Unseen attackers." in (await odds("Angriff")).text

    await adopt(table, 'base = "standard"\n[morale.events]\nwolf_charge = 3\n"Großer Drache" = 9')
    for word, event in (("wolf", "wolf_charge"), ("Drache", "Großer Drache")):
        assert is_about(event, await odds(word))
    assert "I do not know “charge”" in (await odds("charge")).text


async def test_every_way_to_test_uses_the_rulebooks_words_and_dice(levy, dice):
    await levy.run("/warband troop warband:Town name:Foot kind:regulars quality:raw size:10")
    odds = (await levy.run("/odds morale who:Foot event:cannon: close")).text
    assert all(part in odds for part in ("27.8% holds", "Wavers", "50% desert", "2d6"))
    assert "Levy *" in (await levy.run("/morale rolled:1 1")).text
    await levy.run("/battle start warband:Town")
    await levy.press("show")
    await levy.pick(["Town", "Foot"])
    dice.load(2, 3, 6, 6, 1, 1)
    seen = await levy.press("Cannon  close")
    assert (dice.asked, "Falls back" in seen.text) == ([6] * 6, True)
    await levy.restart()
    town, foot = (await troops(levy)).values()
    assert (town.kind, town.actions_lost, foot.size) == ("Levy *", 3, 5)
    assert [faced.event for faced in foot.faced] == ["Cannon: close", "mauled"]


async def test_the_standards_words_are_refused_where_the_rulebook_lacks_them(levy):
    for line in "/morale who:Town event:demons", "/warband edit who:Town kind:militia":
        assert (await levy.run(line)).private
    await levy.run("/warband edit who:Town kind:automata")
    assert (await troops(levy))["Town"].kind == "automata"


async def test_history_stays_as_it_was_recorded_when_the_bands_change(levy):
    await levy.run("/morale who:Town rolled:3 4")
    before = (await levy.run("/warband history who:Town")).text
    await adopt(levy, 'base = "standard"')
    assert "Wavers" in before
    assert before.partition("\n")[2] in (await levy.run("/warband history who:Town")).text
    assert "morale 8" in (await levy.run("/warband status who:Town")).text


async def test_without_morale_troops_take_losses_and_keep_their_kinds_unseen(gareth):
    await adopt(gareth, 'base = "standard"\nmorale = false')
    for line in "/morale who:Garde", "/morale", "/odds morale", "/troop morale who:Garde value:3":
        assert (await gareth.run(line)).private
    await gareth.run("/morale who:Garde lost:40")
    shown = (await gareth.run("/battle board")).text + (
        await gareth.run("/warband status who:Gareth")
    ).text
    assert ("10 of 50" in shown, "morale" in shown, "veteran" in shown) == (True, False, False)
    assert (await troops(gareth))["Garde"].quality == "veteran"
