"""Kinds of fighter, groups, counted things, holdings, and the tables after a battle."""

import pytest

from rules.decision import DecisionKind
from rules.play import holdings, market, muster
from rules.skirmish.soldier import Fate
from tests.flows.club import adopt, assert_refused
from tests.flows.stored import last_entry, stored, warbands
from tests.flows.test_chronicle import chronicle
from tests.flows.undoing import latest, state, undo
from tests.tabletop import befriend

BOOK = """
format = 1
after_battle = AFTER_BATTLE
stats.Fight = { start = 2, max = 4 }
skills = { combat = ["Parry", "Lunge"], lore = ["Herbs", "Stars"] }
money = { start = 200, sell_percent = 50, per_xp = 2, unpaid = "ask" }
prices = { dagger = 3, sling = "d6", relic = { price = "d6+15", rare = 8 }, amber.sells = 15 }
holdings = { Ferry.income = "d6x5", Mill.income = 1 }

[roles]
all = { injury = "hurt", advance = "learn", xp_steps = 3, xp_survive = 1, rating = 10 }
hand = { price = 5 }
spearman = { faction = "Fen", price = 10, advances = "together" }
hero = { faction = "Fen", limit = 1 }
eeler = { faction = "Reed", price = 10 }
ogre = { upkeep = 300, advance = false }

[roles.warden]
faction = "Fen"
leads = true
price = 60
xp = 20
gear = ["dagger"]
profile.Fight = 4
max.Fight = 7
skills = ["combat"]

[tables.hurt]
dice = "d6"
1 = { fate = "dead" }
2 = { name = "Robbed", lose = "dagger" }
3-6 = { name = "Fine" }

[tables.learn]
dice = "d6"
1 = { skill = "pick" }
2-5 = { better = "Fight" }
6 = { role = "hero", skill = "pick" }

[tables.underdog]
by = "rating_gap"
0-9 = { name = "An even match" }
10-up = { name = "Against the odds", xp = 2 }

[tables.mouths]
by = "size"
0-3 = {}
4-up = { pay = 7 }

[tables.search]
pool = { die = "d6", each = ["spearman"], win = 1, keep = 3 }
matches = "finds"
0-5 = { gain = "amber" }
6-up = { gain = "d3 x amber" }

[tables.finds]
by = "matches"
"1,1" = { name = "A well", coins = 9 }
"2,2" = { name = "A pedlar", choose = [{ name = "Barter", lose = "2 amber", gain = "relic" }, {}] }
"6,6,6" = { name = "A barrow", gain = "relic" }
"""


async def found(table, *after_battle):
    """Anna's Herons are a warden and three Pikes, and Ben's Eels two eelers."""
    await adopt(table, BOOK.replace("AFTER_BATTLE", str(list(after_battle))))
    for by, line in (
        ("Anna", "create name:Herons"),
        ("Anna", "recruit warband:Herons name:Maud role:warden"),
        ("Anna", "recruit warband:Herons name:Pikes role:spearman number:3"),
        ("Ben", "create name:Eels"),
        ("Ben", "recruit warband:Eels name:Reeds role:eeler number:2"),
    ):
        assert not (await table.run(f"/warband {line}", by=by)).private
    await befriend(table, "Anna", "Ben")
    return table


@pytest.fixture
async def club(table):
    return await found(table)


async def herons(table):
    return (await warbands(table))["Herons"]


async def men(table, group="Pikes"):
    return [
        s for band in (await warbands(table)).values() for s in band.soldiers if s.group == group
    ]


async def holders(table):
    return {holding: name for name, b in (await warbands(table)).items() for holding in b.holdings}


async def report(table, *lines, by="GM"):
    form = await table.run("/battle report warband:Herons against:Eels", by=by)
    preview = await table.submit(form, "\n".join(lines))
    assert "confirm" in preview.answers, preview.text
    return await table.press("confirm", by=by, on=preview)


async def shop(table, card, errand, text):
    return await table.submit(await table.press(f"Herons: {errand}", by="Anna", on=card), text)


async def test_a_role_brings_its_profile_xp_and_gear_for_its_price(club):
    band = await herons(club)
    maud = band.soldiers[0]
    assert (maud.xp, maud.gear, band.coins, band.decisions) == (20, ("dagger",), 110, ())
    assert "Fight 4" in (await club.run("/warband status who:Maud")).text


async def test_a_role_has_its_own_maximum_and_skills(club, dice):
    assert "Fight 4 → 5" in (await club.run("/warband award who:Maud xp:1")).text
    dice.load(1)
    assert (await club.run("/warband award who:Maud xp:3")).answers == ["Parry", "Lunge"]


async def test_a_role_has_a_limit_and_another_factions_takes_a_confirmation(club):
    await club.run("/warband recruit warband:Herons name:Ida role:hero")
    line = "/warband recruit warband:Herons name:Odo role:"
    await assert_refused(club, f"{line}hero", muster.RoleFull("Herons", "hero", 1))
    offered = await club.suggest("warband recruit", "role", by="Anna")
    assert list(offered) == ["hand", "spearman", "hero", "ogre", "warden"]
    asked = await club.run(f"{line}eeler", by="Anna")
    assert "eeler belongs to Reed, and Herons to Fen" in asked.text
    assert len((await herons(club)).soldiers) == 5
    await club.press("confirm", by="Anna", on=asked)
    assert (await herons(club)).soldiers[-1].role == "eeler"


async def test_with_no_role_a_recruit_has_the_one_that_he_is_named_after_or_his_factions_first(
    club,
):
    await adopt(club, BOOK.replace("AFTER_BATTLE", "[]").replace("hand = { price = 5 }", ""))
    await club.run("/warband recruit warband:Eels name:Ogres number:2")
    await club.run("/warband recruit warband:Eels name:Odo")
    hired = (await warbands(club))["Eels"].soldiers[2:]
    assert [man.role for man in hired] == ["ogre", "ogre", "eeler"]


async def test_a_groups_name_buys_sells_notes_and_shows_for_all_of_it(club):
    await club.run("/warband buy who:Pikes item:2 daggers")
    await club.run("/warband sell who:Pikes item:Dagger")
    await club.run("/warband note who:Pikes add:Sworn")
    assert {(man.gear, man.notes) for man in await men(club)} == {(("dagger",), ("Sworn",))}
    assert (await herons(club)).coins == 110 - 6 * 3 + 3 * 1
    assert "3 × Pikes" in (await club.run("/warband status who:Pikes")).text
    sheet = await club.press("Sheet to print", on=await club.run("/warband status who:Herons"))
    assert sheet.files["herons.html"].count(b"<article") == 2


async def test_a_group_rolls_one_advance_and_a_newcomer_pays_for_it(club, dice):
    dice.load(2)
    await club.run("/warband award who:Pikes xp:3")
    assert dice.asked == [6]
    hired = await club.run("/warband recruit warband:Herons name:Pikes")
    assert "Cost: 16" in hired.text
    assert [(man.xp, man.profile["Fight"]) for man in await men(club)] == [(3, 3)] * 4


async def test_a_group_without_that_key_advances_man_by_man(club, dice):
    dice.load(2, 2)
    await club.run("/warband award who:Reeds xp:3")
    assert dice.asked == [6, 6]


async def test_a_group_falls_one_by_one_and_earns_once(club):
    await report(club, "Pikes by Reeds row 1", "Pikes row 3", "Pikes gain 1 xp", "Herons won")
    assert [(man.fate, man.xp) for man in await men(club)] == [
        (Fate.FREE, 2),
        (Fate.FREE, 2),
        (Fate.DEAD, 0),
    ]


async def test_a_new_role_takes_the_man_whom_the_owner_picks_out_of_the_group(club, dice):
    dice.load(6)
    await club.run("/warband award who:Pikes xp:3")
    await club.press("Pikes 2", by="Anna")
    # The warband goes on while his skill is open: the role's last place is still his.
    await club.run("/warband remove who:Pikes 3")
    await club.run("/warband remove who:Pikes 1")
    await club.press("lore", by="Anna")
    await club.press("Herbs", by="Anna")
    [_, hero] = (await herons(club)).soldiers
    assert (hero.name, hero.role, hero.group, hero.skills) == ("Pikes 2", "hero", "", ("Herbs",))


async def test_a_role_that_fills_up_while_a_choice_waits_strands_nothing(club, dice):
    dice.load(6)
    await club.run("/warband award who:Pikes xp:3")
    await club.press("Pikes 1", by="Anna")
    await club.run("/warband recruit warband:Herons name:Ida role:hero")
    await club.press("lore", by="Anna")
    await club.press("Herbs", by="Anna")
    assert (await herons(club)).decisions == ()


async def test_things_are_counted_alike_on_every_path(club, dice):
    await club.run("/warband recruit warband:Herons name:Odo gear:2x Dagger")
    assert (await herons(club)).coins == 110 - 5 - 6
    await club.run("/warband edit who:Odo gear:+dagger, +1 dagger")
    await club.run("/warband edit who:Herons stash:+3 x amber")
    dice.load(2, 6, 1)
    await report(club, "Herons find 2 amber, d3 x amber", "Herons gain 2d6 gold", "Herons won")
    band = await herons(club)
    assert (band.soldiers[-1].gear, band.stash) == (("dagger",) * 4, ("amber",) * 7)
    assert band.coins == 99 + 7
    assert "Stash: 7 × amber" in (await club.run("/warband status who:Herons")).text
    await club.run("/warband sell who:Herons item:2 amber")
    assert (await herons(club)).coins == 106 + 30


async def test_a_report_takes_a_word_of_a_name_that_fits_one_man(club):
    await club.run("/warband edit who:Maud name:Deckard Cain")
    seen = await report(club, "Deckard row 3", "Herons/Deckard +1 xp", "draw")
    assert "Deckard Cain fell" in seen.text


async def test_a_soldier_has_one_try_for_a_rare_thing_between_battles(club):
    line = "/warband buy who:Maud item:relic"
    assert "in vain" in (await club.run(f"{line} rolled:3 4")).text
    await assert_refused(club, line, market.HasSearched("Maud"))
    await assert_refused(club, "/warband buy who:Herons item:relic", market.RareForOne("relic"))
    recruit = "/warband recruit warband:Herons name:Odo gear:relic"
    await assert_refused(club, recruit, muster.RareWithRecruit("relic"))
    await report(club, "draw")
    await club.run(f"{line} rolled:4 4 2")
    band = await herons(club)
    assert (band.soldiers[0].gear, band.coins) == (("dagger", "relic"), 110 - 17)


async def test_a_lost_thing_is_lasting_harm_in_the_odds(club):
    assert "lasting harm" in (await club.run("/odds injury who:Maud")).text
    assert "lasting harm" not in (await club.run("/odds injury who:Pikes 1")).text


async def test_a_holding_follows_the_result_and_pays_its_holder(club, dice):
    await club.run("/warband award who:Eels item:ferry")
    await club.run("/battle start warband:Herons against:Eels stake:Ferry")
    dice.load(3, 4)  # Maud's advance, and the Ferry.
    await club.run("/battle end winner:Herons")
    assert (await holders(club), (await herons(club)).coins) == ({"Ferry": "Herons"}, 130)
    for winner, holder in (("draw", "Eels"), ("Herons", "Herons"), ("Eels", "Eels")):
        await club.slash("battle amend", warband="Herons", winner=winner)
        assert await holders(club) == {"Ferry": holder}
    assert "Ferry: Eels\nMill: –" in (await club.run("/warband status")).text
    assert "Ferry passes from Eels to Herons" in (await chronicle(club)).text


async def test_a_stake_needs_its_holder_in_the_game_and_his_yes(club):
    await club.run("/warband create name:Gulls", by="Cleo")
    await club.run("/warband award who:Gulls item:Mill")
    line = "/battle start warband:Herons against:Eels stake:Mill"
    await assert_refused(club, line, holdings.HolderNotInGame("Mill"), by="Anna")
    await club.run("/warband give who:Gulls to:Eels item:Mill", by="Cleo")
    await club.press("confirm", by="Ben")
    assert (await report(club, "Stake: Mill", "Herons won", by="Anna")).pings == ["Ben"]
    assert await holders(club) == {"Mill": "Eels"}
    await club.press("confirm", by="Ben")
    assert await holders(club) == {"Mill": "Herons"}


async def test_of_allies_the_first_named_takes_the_stake(club):
    await club.run("/warband create name:Gulls")
    await club.run("/battle start warband:Eels allies:Herons against:Gulls stake:Mill")
    await club.run("/battle end winner:Herons")
    assert await holders(club) == {"Mill": "Eels"}


async def test_tables_go_by_the_ratings_at_the_start_and_by_those_who_serve(table):
    await found(table, "underdog", "mouths")
    await table.run("/warband recruit warband:Eels name:Grub role:ogre")
    await table.run("/warband edit who:Eels coins:300")
    await report(table, "Pikes row 1", "draw")
    herons, eels = (await warbands(table)).values()
    assert [man.xp for man in eels.soldiers] == [3, 3, 1]
    assert ([man.xp for man in herons.soldiers], herons.coins) == ([21, 1, 1, 0], 110)
    await table.run("/warband recruit warband:Herons name:Odo")
    await report(table, "draw")
    assert (await warbands(table))["Herons"].coins == 110 - 5 - 7


@pytest.mark.parametrize(
    ("faces", "stash", "coins"),
    [
        ((6, 1, 6, 6, 2), ("amber", "amber", "relic"), 110),
        ((1, 1, 1, 2), ("amber",), 119),  # The third 1 is not kept.
        ((1, 1, 5, 4, 1), ("amber",), 110),
    ],
)
async def test_a_pool_keeps_its_highest_dice_and_looks_for_equal_ones(
    table, dice, faces, stash, coins
):
    await found(table, "search")
    dice.load(*faces)
    await report(table, "Herons won")
    band, eels = (await warbands(table)).values()
    assert (band.stash, band.coins, eels.stash) == (stash, coins, ("amber",))


async def test_a_pool_with_a_die_for_the_winner_waits_for_the_result_and_rolls_once(table, dice):
    await found(table, "search")
    await table.run("/battle start warband:Herons against:Eels")
    await table.run("/injury who:Pikes 3 row:3")
    ended = await table.run("/battle end")
    assert ((await herons(table)).stash, (await men(table))[0].xp) == ((), 1)
    dice.load(1, 3, 1)
    await table.press("Herons won", on=ended)
    assert dice.asked == [6, 6, 6]
    await table.run("/battle amend warband:Herons winner:Eels")
    assert (dice.asked, (await herons(table)).stash) == ([6, 6, 6], ("amber",))


@pytest.mark.parametrize(("sold", "stash"), [(False, ("relic",)), (True, ("amber",))])
async def test_what_is_sold_while_a_choice_waits_cannot_be_bartered(table, dice, sold, stash):
    await found(table, "search")
    await table.run("/warband award who:Herons item:amber")
    dice.load(2, 2, 1)  # A second amber, and the pedlar.
    card = await report(table, "draw")
    if sold:
        await table.run("/warband sell who:Herons item:amber")
    await table.press("Barter", by="Anna", on=card)
    band = await herons(table)
    assert (band.stash, band.decisions) == (stash, ())


async def test_an_unpaid_man_sits_out_until_he_is_paid_or_dismissed(club):
    for name in ("Grub", "Snag"):
        await club.run(f"/warband recruit warband:Herons name:{name} role:ogre")
    card = await report(club, "Herons find 20 amber", "draw")
    grub, snag = (each for each in card.messages if each.live and each.live[0].answer == "pay")
    assert [man.name for man in (await herons(club)).standing][-1] == "Pikes 3"
    assert "the treasury has 110" in (await club.press("pay", by="Anna", on=grub)).text
    await shop(club, card, "Sell", "20 amber")
    await club.press("pay", by="Anna", on=grub)
    await club.press("dismiss", by="Anna", on=snag)
    band = await herons(club)
    assert (band.coins, band.standing[-1].name, band.soldiers[-1].fate) == (
        110,
        "Grub",
        Fate.RETIRED,
    )


async def test_a_shopping_list_is_refused_whole_with_each_bad_line_and_is_kept(club):
    card = await report(club, "draw")
    assert (await club.press("Herons: Buy", by="Ben", on=card)).form is None
    before, text = await herons(club), "Maud: dagger\nMort: dagger\n# Later\nPikes: cannon"
    refused = await shop(club, card, "Buy", text)
    assert "Line 2" in refused.text
    assert "Line 4" in refused.text
    assert "Pikes: cannon" in refused.text
    assert await herons(club) == before
    assert (await club.press("edit", by="Anna", on=refused)).form.fields[0].default == text


async def test_a_list_of_recruits_must_be_affordable_at_its_dearest(club, dice):
    card = await report(club, "draw")
    await club.run("/warband edit who:Herons coins:15")
    dice.load()
    refused = await shop(club, card, "Recruit", "Odo: hand, sling\nIda: hand")
    assert (refused.private, dice.asked) == (True, [])


async def test_a_hidden_warband_shows_its_holdings_and_nothing_of_its_aftermath(table):
    await found(table, "underdog", "search")
    await table.run("/troop hide who:Herons", by="Anna")
    await table.run("/battle start warband:Herons against:Eels stake:Mill")
    ended = await table.run("/battle end winner:Herons", by="Ben")
    await table.run("/warband buy who:Pikes item:dagger", by="Anna")
    seen = [ended, *[await table.run(line, by="Ben") for line in ("/log", "/warband status")]]
    text = "\n".join(each.text for each in seen)
    assert "Mill goes to Herons" in text
    assert "Mill: Herons" in text
    for secret in ("Pikes", "Maud", "Herons, search", "Herons: after", "20 behind"):
        assert secret not in text
    assert not await table.suggest("warband status", "who", "Pik", by="Ben")


async def test_an_undo_takes_back_a_whole_aftermath(table):
    await found(table, "underdog", "search")
    await table.run("/warband award who:Eels item:Ferry")
    await table.run("/warband recruit warband:Herons name:Grub role:ogre")
    before = await state(table)
    await report(table, "Stake: Ferry", "Pikes row 1", "Pikes gain 2 xp", "Herons won")
    await undo(table, await latest(table))
    assert await state(table) == before


@pytest.mark.parametrize(
    ("after_battle", "line", "depends"),
    [
        ("search", "/injury who:Pikes 1 row:3", True),
        ("search", "/injury who:Maud row:3", False),
        ("mouths", "/injury who:Pikes 1 row:1", True),
        ("mouths", "/injury who:Reeds 1 row:1", False),
    ],
)
async def test_a_battles_end_depends_on_what_its_tables_counted(table, after_battle, line, depends):
    await found(table, after_battle)
    await table.run("/battle start warband:Herons against:Eels")
    await table.run(line)
    fall = await last_entry(table)
    await table.run("/battle end winner:Eels")
    preview = await table.run(f"/undo entry:{fall.number}")
    assert ("cannot be taken back alone" in preview.text) is depends


async def test_a_man_whose_death_is_undone_gets_the_underdogs_xp(table):
    await found(table, "underdog")
    await table.run("/battle start warband:Herons against:Eels")
    await table.run("/injury who:Reeds 1 row:1")
    fall = await latest(table)
    await table.run("/battle end winner:Eels")
    await undo(table, fall)
    assert [man.xp for man in await men(table, "Reeds")] == [3, 3]


async def test_a_man_whose_death_is_undone_has_his_groups_xp(club):
    await club.run("/injury who:Pikes 1 row:1")
    fall = await latest(club)
    await club.run("/warband award who:Pikes xp:2")
    await undo(club, fall)
    assert [(man.fate, man.xp) for man in await men(club)] == [(Fate.FREE, 2)] * 3


async def test_a_holding_that_has_paid_cannot_be_taken_back_alone(club):
    await club.run("/warband award who:Herons item:Mill")
    award = await last_entry(club)
    await report(club, "draw")
    assert "cannot be taken back alone" in (await club.run(f"/undo entry:{award.number}")).text


async def test_a_backup_keeps_holdings_groups_and_tables_that_wait(table, dice):
    await found(table, "search")
    await table.run("/warband recruit warband:Herons name:Grub role:ogre")
    dice.load(1)
    await table.run("/warband award who:Pikes xp:3 item:Mill")
    await table.run("/battle start warband:Herons against:Eels stake:Ferry")
    await table.run("/battle end")
    [backup] = (await table.run("/campaign export")).files.items()
    await table.slash("campaign import", file=backup, server="Copy")
    band = (await stored(table, "Copy")).named("Herons")
    assert (band.soldiers, band.holdings) == ((await herons(table)).soldiers, ("Mill",))
    assert [each.matter for each in band.decisions] == [DecisionKind.ADVANCE, DecisionKind.REQUEST]
    await table.run("/battle amend warband:Herons winner:Herons", server="Copy")
    band = (await stored(table, "Copy")).named("Herons")
    assert (band.holdings, set(band.stash)) == (("Mill", "Ferry"), {"amber"})


@pytest.mark.parametrize(
    ("topic", "told"),
    [
        ("Fen", "Fight 4 (up to 7)"),
        ("groups", "one advance roll"),
        ("Ferry", "income d6×5"),
        ("relic", "rare 8+"),
        ("battles", "these tables: search"),
        ("search", "a d6 for each spearman still standing"),
        ("A barrow", "finds, 6,6,6"),
    ],
)
async def test_help_follows_the_rulebook(table, topic, told):
    await adopt(table, BOOK.replace("AFTER_BATTLE", "['search']"))
    assert told in (await table.slash("help", topic=topic)).text


async def test_under_the_standard_a_battle_ends_with_no_shopping(battle):
    assert "after the battle" not in (await battle.run("/battle end winner:Wolves")).text
