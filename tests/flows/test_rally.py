import pytest

from tests.tabletop import befriend, row

RONDRIAN = "/rally who:Garde hero:Rondrian attributes:14/12/13 skill:8"


async def morale_of(table, who="Garde"):
    return int((await row(table, who))["morale"])


@pytest.mark.parametrize(
    ("d20s", "morale"),
    [((9, 13, 6), 16), ((14, 20, 13), 13), ((19, 19, 1), 10), ((20, 20, 1), 6), ((1, 1, 20), 16)],
)
async def test_any_accepted_member_may_roll_the_check(gareth, dice, d20s, morale):
    await befriend(gareth, "GM", "Eve")
    dice.load(*d20s)
    await gareth.run(RONDRIAN, by="Eve")
    assert await morale_of(gareth) == morale


async def test_a_modifier_comes_off_the_pool_once(gareth):
    seen = await gareth.run(f"{RONDRIAN} modifier:3 rolled:14 12 13")
    assert "skill 8, 3 harder" in seen.text
    assert "success with 5 points" in seen.text
    assert await morale_of(gareth) == 15


@pytest.mark.parametrize(
    ("result", "morale"),
    [("7", 16), ("failed", 10), ("botch", 6), ("Patzer", 6), ("fallito", 10)],
)
async def test_a_result_may_be_entered(gareth, dice, result, morale):
    await gareth.run(f"/rally who:Garde result:{result}")
    assert (await morale_of(gareth), dice.asked) == (morale, [])


async def test_a_bonus_leaves_with_the_hero_and_a_penalty_stays(gareth):
    await gareth.run("/rally who:Garde hero:Alrik result:6")
    await gareth.run("/rally who:Garde hero:Rondrian result:failed")
    seen = await gareth.run("/morale who:Garde")
    assert "against 13" in seen.text
    assert "+3 from Alrik's success, −2 from Rondrian's failure" in seen.text
    for hero in ("alrik", "Rondrian"):
        await gareth.run(f"/rally who:Garde hero:{hero} result:leaves")
    assert await morale_of(gareth) == 10
    await gareth.run("/battle end")
    assert await morale_of(gareth) == 12


async def test_a_hero_is_in_one_troop_at_a_time_and_his_values_are_remembered(gareth):
    await gareth.run("/warband create name:Reserve size:20")
    await gareth.run(f"{RONDRIAN} talent:persuade")
    await gareth.restart()
    seen = await gareth.run("/rally who:Reserve hero:rondrian")
    assert "Persuade (MU/IN/CH) · 14/12/13, skill 8" in seen.text
    assert (await morale_of(gareth), await morale_of(gareth, "Reserve")) == (12, 12)
    assert (await gareth.run("/rally who:Bauern hero:Rondrian talent:convert")).private


@pytest.mark.parametrize(("setting", "morale"), [("stack", 17), ("best", 15)])
async def test_bonuses_add_up_unless_the_campaign_takes_the_best(gareth, setting, morale):
    await gareth.run(f"/campaign settings hero_bonus:{setting}")
    await befriend(gareth, "GM", "Anna", "Ben")
    await gareth.run("/rally who:Garde result:4", by="Anna")
    await gareth.run("/rally who:Garde result:6", by="Ben")
    assert await morale_of(gareth) == morale


@pytest.mark.parametrize(
    ("options", "cause"),
    [
        ("who:Garde hero:Alrik attributes:14/12/13 skill:8", "already tried"),
        ("who:Skelette result:4", "cannot be rallied"),
        ("who:Gareth result:4", "has several troops"),
        ("who:Garde result:leaves", "GM is not with Garde"),
        ("who:Garde result:splendid", "splendid"),
        ("who:Garde result:-3", "-3"),
        ("who:Garde", "do not know GM's values"),
        ("who:Garde attributes:14/12 skill:8", "not three attributes"),
        ("who:Garde attributes:14/12/13 skill:100", "from -99 to 99"),
        ("who:Garde result:4 rolled:1 2 3", "do not go together"),
    ],
)
async def test_a_rally_that_cannot_be_is_refused_before_any_die(gareth, dice, options, cause):
    await gareth.run("/rally who:Garde hero:Alrik result:2")
    seen = await gareth.run(f"/rally {options}")
    assert seen.private
    assert cause in seen.text
    assert (await morale_of(gareth), dice.asked) == (13, [])


async def test_a_stranger_neither_overwrites_nor_takes_a_hero_whom_rallies_remember(table):
    for player, troop, values in ("Anna", "Guard", "14/12/13"), ("Eve", "Orcs", "5/5/5"):
        await table.run(f"/warband create name:{troop} size:40", by=player)
        await table.run(f"/rally who:{troop} hero:Rondrian attributes:{values} skill:8", by=player)
        await table.run(f"/battle end warband:{troop}", by=player)
    for line in ("/hero play name:Rondrian", "/hero set name:Rondrian values:MU 5"):
        assert "Anna" in (refusal := await table.run(line, by="Cleo")).text
        assert refusal.private
    for player in ("Anna", "Cleo"):
        assert "MU 14" in (await table.run("/hero show name:Rondrian", by=player)).text
    assert "MU 5" in (await table.run("/hero show name:Rondrian", by="Eve")).text
    assert (await table.run("/hero play name:Rondrian", by="Eve")).private
    assert not (await table.run("/hero play name:Rondrian", by="Anna")).private
