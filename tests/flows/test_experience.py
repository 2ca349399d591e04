from tests.flows.scenes import refused
from tests.flows.stored import warbands
from tests.tabletop import row


async def test_survival_and_two_takedowns_earn_three_points_and_one_advance(battle):
    await battle.run("/warband edit who:Tano xp:6")
    for victim in ("Pino", "Meo"):
        await battle.run(f"/injury who:{victim} by:Tano row:13", by="Anna")
    recap = await battle.run("/battle end", by="Anna")
    assert "+3 XP: Tano → 9\n+1 XP: Tancredi → 15, Bruno → 8, Nicolò → 10," in recap.text
    assert "Tano advances: defence 3 → 4 (🎲 3)" in recap.text
    assert recap.text.count("Tano advances") == 1
    assert "Advance: defence 3 → 4" in (await battle.run("/warband status who:Tano")).text


async def test_the_owner_picks_a_category_and_an_arquebusier_gets_fast_reload(battle, dice):
    await battle.run("/warband edit who:Bruno gear:+arquebus")
    dice.load(6)
    assert (await battle.run("/battle end", by="Ben")).pings == ["Anna"]
    assert refused(await battle.press("shooting", by="Ben"), "This is Anna's choice")
    await battle.restart()
    dice.load(1)
    assert "Bruno advances: Fast reload" in (await battle.press("shooting", by="Anna")).text


async def test_at_the_maximum_the_opponent_picks_and_the_owner_makes_the_sub_choice(battle, dice):
    await battle.run("/warband edit who:Bruno profile:S5 D5")
    dice.load(2)
    recap = await battle.run("/battle end", by="Anna")
    assert (recap.pings, recap.answers[-4:]) == (["Ben"], ["mastery", "wounds", "courage", "skill"])
    picked = await battle.press("mastery", by="Ben")
    assert (picked.pings, picked.labels) == (["Anna"], ["Melee 3 → 4", "Shooting 4+ → 3+"])
    await battle.press("shooting", by="Anna")
    assert (await row(battle, "Bruno"))["shooting"] == "3"


async def test_an_open_advance_blocks_no_battle_and_waits_for_an_injury(battle, dice):
    dice.load(1)
    recap = await battle.run("/battle end", by="Anna")
    await battle.run("/battle start warband:Wolves against:Ravens", by="Anna")
    await battle.run('/injury who:Bruno rolled:"13 5"', by="Ben")
    assert "/todo" in (await battle.press("melee", by="Anna", on=recap)).text
    assert (await row(battle, "Bruno"))["melee"] == "3"
    dice.load()
    assert (await battle.press("keep", by="Anna")).answers == ["melee", "shooting"]
    await battle.press("melee", by="Anna")
    assert ((await row(battle, "Bruno"))["melee"], dice.asked) == ("4", [])


async def test_the_haggler_earns_and_the_charismatic_save(battle):
    recap = await battle.run('/battle end rolled:"3 3 3 4"')
    assert "Haggler D'Arco 🎲 4: the coins are now 4" in recap.text
    await battle.run("/warband edit who:Pino skills:+charismatic", by="Ben")
    hire = '/warband recruit warband:Ravens name:Dan rolled:"4 3" cost:'
    assert refused(await battle.run(hire + "5", by="Ben"), "Ravens has 4")
    assert "Cost: 1 · Coins left: 3" in (await battle.run(hire + "4", by="Ben")).text
    assert (await warbands(battle))["Ravens"].coins == 3


async def test_dealers_add_one_to_a_rarity_roll_however_many_they_are(rivals):
    roll = '/warband rarity warband:Wolves item:Elven bow rolled:"4 5"'
    assert "for Elven bow: 9" in (await rivals.run(roll, by="Anna")).text
    for name in ("Tano", "Vico"):
        await rivals.run(f"/warband edit who:{name} skills:+dealer", by="Anna")
    assert "for Elven bow: 10" in (await rivals.run(roll, by="Anna")).text
    assert refused(await rivals.run(roll, by="Ben"), "belongs to Anna")
    assert refused(await rivals.run("/warband rarity warband:Wolves dice:3x 1d6"), "one total")
