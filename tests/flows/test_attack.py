import pytest

from tests.flows.scenes import refused


async def test_anyone_may_read_the_modifiers_of_a_pair(battle, dice):
    await battle.run("/warband edit who:Ottavia skills:+tough,+fearsome")
    await battle.run("/warband edit who:Ugo injure:hatred:Ravens")
    dice.load()
    seen = await battle.run("/attack by:Ugo target:Ottavia charge:true", by="Cleo")
    assert (seen.private, dice.asked) == (False, [])
    for line in (
        "strength 4 (normally 3) against defence 4",
        "Wounds +1 against cavalry",
        "Ottavia is tough",
        "Ugo charges in hatred",
        "Ottavia is a weapon master",
        "Ugo faces a fearsome enemy",
    ):
        assert line in seen.text
    assert "Ugo faces horrible scars" in (await battle.run("/attack by:Ugo target:Rocco")).text


async def test_an_axe_breaks_a_shield_until_the_battle_ends(battle, dice):
    attack = "/attack by:Meo target:Tano"
    assert refused(await battle.run(attack + " rolled:6", by="Cleo"), "Only Anna")
    assert "Tano's shield breaks" in (await battle.run(attack + " rolled:6", by="Ben")).text
    await battle.restart()
    dice.load()
    assert "Tano's shield is broken" in (await battle.run(attack, by="Ben")).text
    assert dice.asked == []
    await battle.run("/battle end", by="Ben")
    assert "Tano's shield holds" in (await battle.run(attack, by="Anna")).text


async def test_a_save_is_the_owners_to_roll_and_only_once(battle, dice):
    await battle.run("/warband edit who:Tano skills:+feint")
    assert (await battle.run("/attack by:D'Arco target:Tano", by="Ben")).answers == []
    await battle.run("/attack by:Pino target:Tano", by="Ben")
    assert refused(await battle.press("roll", by="Ben"), "belongs to Anna")
    dice.load(6)
    seen = await battle.press_together("roll", by=["Anna", "Anna"])
    assert "Tano: saved" in seen.text
    assert "Anna has already rolled this save" in seen.text
    assert dice.asked == [6]


async def test_a_missing_arm_and_a_two_handed_weapon_forbid_things(battle):
    await battle.run("/warband edit who:Vico injure:arm:left")
    assert "Not allowed: with one arm" in (await battle.run("/attack by:Vico target:Pino")).text
    await battle.run("/warband edit who:Bruno gear:two-handed, shield")
    assert "cannot use a shield" in (await battle.run("/attack by:Bruno target:Pino")).text


async def test_only_those_on_the_field_attack_or_are_attacked(battle):
    await battle.run("/injury who:Vico row:1")
    await battle.run("/injury who:Ugo row:13")
    for pair, reason in (
        ("by:Vico target:Pino", "Vico is dead"),
        ("by:Pino target:Ugo", "Ugo has already fallen"),
        ("by:Lapo target:Tano", "Lapo is recovering"),
        ("by:Pino target:Pino", "both attacker and target"),
    ):
        assert refused(await battle.run(f"/attack {pair}"), reason)


@pytest.mark.parametrize("weapon", ["pike", "sword"])
async def test_a_man_with_one_hand_holds_no_shield_beside_his_weapon(battle, dice, weapon):
    await battle.run(f"/warband edit who:Vico injure:arm:left gear:{weapon}, shield")
    for line in ("/attack by:Vico target:Pino", "/attack by:Meo target:Vico"):
        dice.load()
        text = (await battle.run(line)).text
        assert "Vico has one hand" in text
        assert ("may use a shield" in text, dice.asked) == (False, [])


async def test_a_man_with_one_hand_and_no_weapon_uses_his_shield(battle):
    await battle.run("/warband edit who:Vico injure:arm:left gear:shield")
    assert "Vico's shield breaks" in (await battle.run("/attack by:Meo target:Vico rolled:6")).text


SWORD = "/attack by:Gigi target:Vico weapon:sword"


async def felled_by_mace(table, options=""):
    seen = await table.run(f'/injury who:Vico by:Gigi {options} rolled:"13 1"', by="Anna")
    assert not seen.private, seen.text
    return "Mace 🎲 1" in seen.text


@pytest.mark.parametrize(
    ("steps", "mace"),
    [
        ([], True),
        ([("Ben", SWORD)], False),
        ([("Anna", SWORD)], False),
        ([("Eve", SWORD)], True),
        ([("Ben", SWORD), ("Eve", "/attack by:Gigi target:Vico weapon:mace")], False),
        ([("Ben", SWORD), ("Ben", "/attack by:Gigi target:Vico weapon:mace")], True),
        ([("Ben", SWORD), ("Ben", "/attack by:Gigi target:Tano weapon:mace")], False),
        ([("Ben", "/attack by:Gigi target:Tano weapon:sword")], True),
        ([("Anna", "/attack by:Vico target:Gigi weapon:sword")], True),
        ([("Ben", SWORD), ("GM", "/battle end")], True),
    ],
)
async def test_an_injury_goes_by_the_weapon_last_used_on_that_victim(battle, steps, mace):
    await battle.run("/warband edit who:Gigi gear:mace, sword")
    for by, line in steps:
        assert not (await battle.run(line, by=by)).private
    assert await felled_by_mace(battle) == mace


async def test_a_weapon_named_with_the_injury_wins_over_the_last_attack(battle):
    await battle.run(SWORD, by="Ben")
    assert await felled_by_mace(battle, "weapon:mace")


async def test_a_two_handed_mace_is_still_a_mace(battle):
    await battle.run("/warband edit who:Gigi gear:two-handed mace")
    await battle.run("/attack by:Gigi target:Vico weapon:two-handed", by="Ben")
    assert await felled_by_mace(battle)


async def test_an_attack_counts_before_a_battle_opens_by_itself(rivals):
    await rivals.run(SWORD, by="Ben")
    await rivals.run("/injury who:Tano row:13", by="Anna")
    seen = await rivals.run('/injury who:Vico by:Gigi rolled:"13 1"', by="Anna")
    assert (seen.private, "Mace" in seen.text) == (False, False)
