"""Buying, selling, gifts, awards, a rulebook's money, and successors."""

from bot.core.view import GmOnly
from rules.checks.permissions import NotYourWarband
from rules.play import market
from rules.play.treasury import NotEnoughCoins, PriceMayBeTooHigh
from tests.flows.club import adopt, assert_refused, exported, play
from tests.flows.stored import warbands
from tests.tabletop import row

PRICED = """
[money]
name = "gold"
start = 100
income = "d6"
income_win = "2d6x10"
[prices]
Schwert = 10
"Elf bow" = "d6+30"
[roles]
soldier = { price = 25, upkeep = 2, rating = 1 }
[rating]
per_xp = 2
add_value = true
"""


async def coins(table):
    return [band.coins for band in (await warbands(table)).values()]


async def leader(table):
    soldiers = (await warbands(table))["Wolves"].soldiers
    return [each.name for each in soldiers if each.serving and each.role == "leader"]


async def test_shopping_moves_coins_and_gear_and_has_its_own_lines(rivals):
    await rivals.run("/warband award who:Wolves coins:20 reason:Loot")
    await rivals.run("/warband buy who:Vico item:Schwert, 2 x rope cost:12", by="Anna")
    await rivals.run("/warband buy who:Wolves item:10 foot pole cost:1", by="Anna")
    await rivals.run("/warband sell who:Vico item:ROPE cost:2", by="Anna")
    wolves = (await warbands(rivals))["Wolves"]
    assert (wolves.coins, wolves.stash) == (9, ("10 foot pole",))
    assert (await row(rivals, "Vico"))["gear"] == "crossbow|sword|rope"
    history = (await rivals.run("/warband history who:Wolves")).text
    assert all(line in history for line in ("Loot", "Bought for Vico", "Sold by Vico: rope"))
    for line, refusal in (
        ("buy who:Vico item:axe", market.NoPrice("axe")),
        ("buy who:Vico item:axe cost:10", NotEnoughCoins("Wolves", 9, 10)),
        ("sell who:Vico item:2 x rope cost:1", market.NotOwned("Vico", "rope", True)),
        ("sell who:Pino item:halberd cost:1", NotYourWarband("Ravens", await owner(rivals))),
        ("award who:Vico xp:1", GmOnly()),
    ):
        await assert_refused(rivals, f"/warband {line}", refusal, by="Anna")


async def owner(table):
    return (await warbands(table))["Ravens"].owner


async def test_a_rulebook_sets_purse_prices_income_winnings_upkeep_and_rating(table, dice):
    await adopt(table, PRICED)
    for name in ("Wolves", "Ravens"):
        await table.run(f"/warband create name:{name}")
    await table.run("/warband recruit warband:Wolves name:Ugo gear:sword, rope")
    assert await coins(table) == [65, 100]
    assert "gold: 65 → 32" in (await table.run("/warband buy who:Ugo item:elf bow")).text
    await assert_refused(
        table, "/warband buy who:Ugo item:Elf bow", PriceMayBeTooHigh("Wolves", 32, 36)
    )
    assert "gold" in (await table.run("/warband buy who:Ugo item:rope cost:33")).text
    await table.run("/warband sell who:Ugo item:sword")
    await play(table, "Wolves", "Ravens", "Wolves")
    assert await coins(table) == [42 + 60 + 3 - 2, 103]
    dice.load(1, 1)
    await table.run("/battle amend warband:Wolves winner:Ravens")
    assert await coins(table) == [43, 123]
    assert (await exported(table))[0][1] == f"2,Wolves,1,0,0,1,0,{1 + 2 + 25 + 31}"


async def test_a_gift_moves_only_when_it_is_accepted_and_still_there(rivals):
    await rivals.run("/warband award who:Wolves coins:10")
    offer = "/warband give who:Tano to:Ravens coins:8 item:axe"
    assert (await rivals.run(offer, by="Anna")).pings == ["Ben"]
    assert (await rivals.press("confirm", by="Anna")).private
    await rivals.press("cancel", by="Ben")
    assert await coins(rivals) == [10, 0]
    await rivals.run(offer, by="Anna")
    await rivals.run("/warband award who:Wolves coins:-5")
    await assert_refused(rivals, "confirm", market.GiftNoLongerThere("Wolves"), by="Ben")
    await rivals.run("/warband award who:Wolves coins:5")
    await rivals.run("/campaign settings consent:ask")
    await rivals.restart()
    await rivals.press("confirm", by="Ben", on=await rivals.run("/todo", by="Ben"))
    assert await coins(rivals) == [2, 8]
    assert (await warbands(rivals))["Ravens"].stash == ("axe",)
    assert (await row(rivals, "Tano"))["gear"] == "shield"
    for options, refusal in (
        ("to:Ravens", market.NothingGiven()),
        ("to:Wolves coins:1", market.GiftToItself("Wolves")),
        ("to:Ravens coins:3", NotEnoughCoins("Wolves", 2, 3)),
        ("to:Ravens captive:Pino", market.NotTheCaptor("Wolves", "Pino")),
    ):
        await assert_refused(rivals, f"/warband give who:Wolves {options}", refusal, by="Anna")


async def test_a_captive_changes_hands_and_is_free_when_given_home(battle):
    await battle.run("/injury who:Vico by:Pino row:14", by="Ben")
    await battle.run("/battle end", by="Ben")
    await battle.run("/warband create name:Bears", by="Cleo")
    sale = "/warband sell who:Vico item:crossbow cost:9"
    await assert_refused(battle, sale, market.OutOfReach("Vico"), by="Anna")
    await battle.run("/warband give who:Ravens to:Bears captive:Vico", by="Ben")
    await battle.press("confirm", by="Cleo")
    assert (await row(battle, "Vico"))["injuries"] == "captured:Bears"
    await battle.run("/warband give who:Bears to:Wolves captive:Vico", by="Cleo")
    await battle.press("confirm", by="Anna")
    vico = await row(battle, "Vico")
    assert (vico["status"], vico["gear"]) == ("fit", "crossbow")


async def test_awarded_xp_earns_an_advance_but_no_threshold_pays_twice(rivals, dice):
    dice.load(2)
    await rivals.run("/warband award who:Bruno xp:1")
    await rivals.run("/warband edit who:Bruno xp:7")
    await rivals.run("/warband award who:Bruno xp:1")
    bruno = await row(rivals, "Bruno")
    assert (bruno["xp"], bruno["strength"], bruno["defence"]) == ("8", "4", "3")
    await assert_refused(rivals, "/warband award who:Bruno", market.NothingAwarded())


async def test_a_successor_is_asked_for_however_the_leader_was_lost(rivals):
    for loss, heir in (
        ("/warband edit who:Tancredi status:retired", "Bruno"),
        ("/warband edit who:Bruno role:soldier", "Tano"),
        ("/warband remove who:Tano", "Vico"),
    ):
        asked = await rivals.run(loss)
        await rivals.press(heir, by="Anna", on=asked)
        assert ("Anna" in asked.pings, await leader(rivals)) == (True, [heir])
    asked = await rivals.run("/injury who:Vico row:1")
    assert "Anna" in asked.pings
    await rivals.run("/battle end warband:Wolves")
    assert not (await rivals.run("/battle start warband:Wolves against:Ravens", by="Anna")).private
    assert (await rivals.press("Ugo", by="Ben", on=asked)).private
    await rivals.press("Ugo", by="Anna", on=asked)
    assert await leader(rivals) == ["Ugo"]


async def test_the_question_goes_when_there_is_a_leader_again_and_undo_asks_none(rivals):
    await rivals.run("/warband edit who:Tancredi status:dead")
    await rivals.run("/warband edit who:Ugo role:leader")
    assert not (await warbands(rivals))["Wolves"].decisions
    await rivals.run("/warband create name:Bears")
    for options in ("name:Hans", "name:Orso role:leader"):
        await rivals.run(f"/warband recruit warband:Bears {options}")
    await rivals.press("confirm", on=await rivals.run("/undo who:Orso"))
    bears = (await warbands(rivals))["Bears"]
    assert (len(bears.soldiers), bears.decisions) == (1, ())


async def test_things_are_counted_on_every_path(table):
    await adopt(table, "[money]\nstart = 20\n[prices]\ndagger = 2\namber = 5")
    await table.run("/warband create name:Wolves")
    recruit = await table.run("/warband recruit warband:Wolves name:Ugo gear:2x Dagger")
    assert "2 × dagger" in recruit.text
    await table.run("/warband buy who:Ugo item:2 daggers")
    await table.run("/warband edit who:Wolves stash:+3 x amber")
    await table.run("/warband sell who:Wolves item:2 Amber")
    await table.run("/warband edit who:Ugo stow:three daggers")
    wolves = (await warbands(table))["Wolves"]
    assert (wolves.coins, wolves.stash) == (20 - 4 - 4 + 10, ("amber", *["dagger"] * 3))


async def test_a_gift_that_is_called_off_says_which_it_was_and_by_which_side(rivals):
    await rivals.run("/warband award who:Wolves coins:8")
    for by, verb in (("Ben", "declined"), ("Anna", "withdrawn")):
        await rivals.run("/warband give who:Wolves to:Ravens coins:8", by="Anna")
        told = (await rivals.press("cancel", by=by)).text
        assert f"Gift {verb}: Wolves → Ravens\nCoins: 8" in told
