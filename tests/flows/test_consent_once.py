"""The default: nobody changes another player's warband until its owner has accepted him."""

import pytest

from rules.book import STANDARD
from rules.decision import DecisionKind
from tests.flows.armies import troops
from tests.flows.club import next_round
from tests.flows.fields import fighting, muster, played, preview, report, requests, results, soldier
from tests.flows.scenes import refused
from tests.flows.stored import last_entry, stored, warbands
from tests.tabletop import befriend, import_roster

WOLVES = "warband:Wolves against:Ravens"
RAVENS = "warband:Ravens against:Wolves"
RATS = "warband:Rats against:Wolves"
MASSACRE = "Vico dead\nTano dead\nUgo dead\nWolves pay 100 coins"


@pytest.fixture
async def eve(rivals):
    """Anna and Ben have accepted each other, and nobody has accepted Eve."""
    await muster(rivals, "Rats", "Eve")
    return rivals


@pytest.fixture
async def army(table):
    await import_roster(table, "Gareth", owner="Anna")
    return table


async def starts_at_once(table, sides, by):
    """Leaves neither a battle nor a request behind."""
    seen = await table.run(f"/battle start {sides}", by=by)
    started = bool(await fighting(table))
    await table.press("Cancel this battle" if started else "Decline", on=seen)
    return started


async def test_a_new_campaign_asks_once(table):
    assert (await stored(table)).settings.consent == "once"
    assert "once" in (await table.run("/campaign settings")).text


async def test_one_tap_on_the_first_challenge_holds_both_ways_for_good(newcomers):
    asked = await newcomers.run(f"/battle start {RAVENS}", by="Ben")
    assert (asked.pings, await fighting(newcomers)) == (["Anna"], [])
    assert "from now on" in asked.text
    assert (await newcomers.press("Accept", by="Ben", on=asked)).private
    await newcomers.press("Accept", by="Anna", on=asked)
    await newcomers.run("/battle end winner:Ravens", by="Ben")
    await newcomers.run("/league end")
    await newcomers.restart()
    assert await starts_at_once(newcomers, RAVENS, "Ben")
    assert await starts_at_once(newcomers, WOLVES, "Anna")


async def test_a_no_accepts_nobody(newcomers):
    await newcomers.run(f"/battle start {RAVENS}", by="Ben")
    await newcomers.press("Decline", by="Anna")
    assert not await starts_at_once(newcomers, RAVENS, "Ben")
    assert not await starts_at_once(newcomers, WOLVES, "Anna")


async def test_a_challenge_keeps_its_table_dice_while_it_waits(newcomers, dice):
    asked = await newcomers.run(f'/battle start {RAVENS} rolled:"1 5"', by="Ben")
    assert "dropped" not in asked.text
    await newcomers.restart()
    await newcomers.press("Accept", by="Anna", on=asked)
    assert ([die.face for die in (await last_entry(newcomers)).dice], dice.asked) == ([1, 5], [])


async def test_one_tap_on_the_first_report_holds(newcomers):
    assert "after a yes from Wolves" in (await preview(newcomers, "draw", RAVENS, "Ben")).text
    await newcomers.press("confirm", by="Ben")
    assert await played(newcomers) == []
    await newcomers.press("Accept", by="Anna")
    assert await results(newcomers) == {"Wolves": "drawn", "Ravens": "drawn"}
    assert await starts_at_once(newcomers, WOLVES, "Anna")


async def test_one_tap_on_the_first_rally_holds(army, dice):
    line = '/rally who:Garde attributes:14/12/13 skill:8 rolled:"9 13 6"'
    asked = await army.run(line, by="Ben")
    assert (asked.pings, (await troops(army))["Garde"].morale(book=STANDARD)) == (["Anna"], 12)
    await army.restart()
    await army.press("confirm", by="Anna", on=asked)
    assert ((await troops(army))["Garde"].morale(book=STANDARD), dice.asked) == (16, [])
    await army.run("/rally who:Bauern result:failed", by="Ben")
    assert len((await troops(army))["Bauern"].rallies) == 1


async def test_own_play_in_a_battle_that_the_other_started_accepts_him(newcomers):
    await next_round(newcomers)
    await newcomers.run(f"/battle start {RAVENS}", by="Ben")
    await newcomers.run("/injury who:Pino by:Vico row:13", by="Anna")
    await newcomers.run("/battle end winner:Ravens", by="Ben")
    assert await starts_at_once(newcomers, RAVENS, "Ben")


async def test_a_paired_game_needs_no_tap_but_the_next_does(newcomers):
    await next_round(newcomers)
    await newcomers.run(f"/battle start {RAVENS}", by="Ben")
    await newcomers.run("/injury who:Vico by:Pino row:13", by="Ben")
    await newcomers.run("/battle end winner:Ravens", by="Ben")
    assert (await results(newcomers))["Ravens"] == "won"
    assert not await starts_at_once(newcomers, RAVENS, "Ben")


async def test_a_gms_game_needs_no_tap_but_the_next_does(newcomers):
    await newcomers.run(f"/battle start {RAVENS}")
    await newcomers.run("/injury who:Vico by:Pino row:13", by="Ben")
    await newcomers.run("/injury who:Pino by:Ugo row:13", by="Anna")
    await newcomers.run("/battle end winner:Ravens", by="Ben")
    assert (await results(newcomers))["Ravens"] == "won"
    assert not await starts_at_once(newcomers, RAVENS, "Ben")


@pytest.mark.parametrize("paired", [False, True])
async def test_a_report_that_makes_the_other_side_pay_still_waits(rivals, paired):
    await rivals.run("/warband edit who:Wolves coins:30", by="Anna")
    if paired:
        await next_round(rivals)
    asked = await report(rivals, "Ravens won\nWolves pay 10 coins", RAVENS, by="Ben")
    assert (await played(rivals), "from now on" in asked.text) == ([], False)
    await rivals.press("Accept", by="Anna", on=asked)
    assert (await warbands(rivals))["Wolves"].coins == 20


@pytest.mark.parametrize(("consent", "at_once"), [("trust", True), ("ask", False)])
async def test_trust_never_asks_and_ask_always_does(eve, consent, at_once):
    await eve.run(f"/campaign settings consent:{consent}")
    assert await starts_at_once(eve, RATS, "Eve") is at_once
    assert await starts_at_once(eve, RAVENS, "Ben") is at_once


async def test_a_ping_has_a_button_that_withdraws_it_both_ways(rivals):
    ping = await report(rivals, "Ravens won", RAVENS, by="Ben")
    assert (ping.pings, "Stop accepting Ben" in ping.labels) == (["Anna"], True)
    await rivals.restart()
    assert (await rivals.press("withdraw", by="Eve", on=ping)).private
    assert await starts_at_once(rivals, RAVENS, "Ben")
    assert not (await rivals.press("withdraw", by="Anna", on=ping)).private
    assert not await starts_at_once(rivals, RAVENS, "Ben")
    assert not await starts_at_once(rivals, WOLVES, "Anna")
    await report(rivals, "Vico dead", RAVENS, by="Ben")
    assert (await soldier(rivals, "Vico")).serving


async def test_after_a_withdrawal_the_battle_goes_on_and_only_a_tap_accepts_again(rivals):
    await rivals.press(
        "withdraw", by="Anna", on=await rivals.run(f"/battle start {RAVENS}", by="Ben")
    )
    await rivals.run("/injury who:Pino by:Vico row:13", by="Anna")
    await rivals.run("/battle end winner:Ravens", by="Ben")
    assert (await results(rivals))["Ravens"] == "won"
    await rivals.run(f"/battle start {RAVENS}", by="Ben")
    await rivals.press("Accept", by="Anna")
    await rivals.run("/battle end cancel:true", by="Ben")
    assert await starts_at_once(rivals, RAVENS, "Ben")


async def test_a_strangers_report_kills_nobody(eve, dice):
    await eve.run("/warband edit who:Wolves coins:100", by="Anna")
    before = await warbands(eve)
    asked = await report(eve, MASSACRE, RATS, by="Eve")
    assert (asked.pings, dice.asked, await played(eve)) == (["Anna"], [], [])
    await eve.wait(days=3)
    for by in "Eve", "Ben":
        assert (await eve.press("Accept", by=by, on=asked)).private
    await eve.press("Decline", by="Anna", on=asked)
    assert await warbands(eve) == before


async def test_a_stranger_joins_a_battle_only_when_all_its_players_have_said_yes(eve):
    await eve.run(f"/battle start {WOLVES}", by="Anna")
    await eve.run("/battle join warband:Rats", by="Eve")
    for player in "Anna", "Ben":
        for line in "/battle end winner:Rats", "/injury who:Vico row:1":
            assert (await eve.run(line, by="Eve")).private
        assert await fighting(eve) == ["Wolves", "Ravens"]
        await eve.press("Accept", by=player)
    assert await fighting(eve) == ["Wolves", "Ravens", "Rats"]


async def test_a_stranger_botches_no_rally(army):
    before = await warbands(army)
    for hero in "Urk", "Gorm":
        asked = await army.run(f"/rally who:Garde hero:{hero} result:botch", by="Eve")
        assert "Eve rolled at the table: botch" in asked.text
    assert (await army.run("/rally who:Garde result:botch private:true", by="Eve")).private
    assert await requests(army) == [("rally", "Gareth")]
    await army.press("cancel", by="Anna", on=await army.run("/todo", by="Anna"))
    assert await warbands(army) == before


async def test_a_friend_brings_no_stranger_into_a_three_way_game(eve):
    await befriend(eve, "Ben", "Eve")
    asked = await eve.run('/battle start warband:Ravens against:"Wolves, Rats"', by="Ben")
    assert (asked.pings, await fighting(eve)) == (["Anna"], [])


async def test_a_gm_who_accepts_for_his_own_warband_speaks_for_no_other(eve):
    await muster(eve, "Orcs", "GM")
    await report(eve, "Vico dead", 'warband:Rats against:"Orcs, Wolves"', by="Eve")
    await eve.press("Accept")
    assert (await requests(eve), await played(eve)) == ([("report", "Wolves")], [])


@pytest.mark.parametrize(
    ("by", "naming", "sides"),
    [("Ben", "Ravens player:Eve", RAVENS), ("Eve", "Rats player:Ben", RATS)],
)
async def test_a_friend_who_shares_a_warband_with_a_stranger_must_ask(eve, by, naming, sides):
    await eve.run(f"/warband share warband:{naming}", by=by)
    assert not await starts_at_once(eve, sides, "Ben")


async def test_a_friend_joins_a_battle_with_a_strangers_warband_only_after_a_yes(eve):
    await eve.run("/warband share warband:Rats player:Ben", by="Eve")
    await eve.run(f"/battle start {WOLVES}", by="Anna")
    await eve.run("/battle join warband:Rats", by="Ben")
    assert await requests(eve) == [("join", "Wolves")]


@pytest.mark.parametrize(
    "line", ["/warband share warband:Ravens player:Eve", "/warband edit who:Ravens owner:Eve"]
)
async def test_nobody_hands_a_stranger_a_warband_in_mid_battle(battle, line):
    assert "Anna, who has not accepted Eve" in (await battle.run(line, by="Ben")).text
    assert (await battle.run("/injury who:Vico row:1", by="Eve")).private
    await befriend(battle, "Anna", "Eve")
    assert not (await battle.run(line, by="Ben")).private


async def test_a_warband_that_is_handed_over_brings_no_acceptance_along(rivals):
    await rivals.run("/warband edit who:Ravens owner:Eve", by="Ben")
    assert not await starts_at_once(rivals, RAVENS, "Eve")


async def test_a_strangers_takedown_point_and_gift_wait(eve):
    await eve.run("/warband edit who:Rats coins:5", by="Eve")
    before = (await warbands(eve))["Wolves"]
    await eve.run('/injury who:"Rats 1" by:Vico row:13', by="Eve")
    await eve.run("/warband give who:Rats to:Wolves coins:5", by="Eve")
    after = (await warbands(eve))["Wolves"]
    assert (after.soldiers, after.coins) == (before.soldiers, before.coins)
    assert await requests(eve) == [("takedown", "Wolves"), ("gift", "Rats")]


async def test_a_stranger_who_is_given_a_captive_can_do_nothing_to_him(eve):
    await eve.run("/warband edit who:Wolves coins:20", by="Anna")
    await report(eve, "Bruno by Pino row 14\nRavens won", RAVENS, by="Ben")
    await eve.press("spare", by="Ben")
    await eve.run("/warband give who:Ravens captive:Bruno to:Rats", by="Ben")
    await eve.press("confirm", by="Eve")
    before = (await warbands(eve))["Wolves"]
    assert (await soldier(eve, "Bruno")).captor == "Rats"
    for line in "/warband edit who:Bruno status:dead", "/injury who:Bruno row:1":
        assert (await eve.run(line, by="Eve")).private
    await eve.run("/warband ransom who:Bruno coins:20", by="Eve")
    after = (await warbands(eve))["Wolves"]
    assert (after.soldiers, after.coins) == (before.soldiers, before.coins)


@pytest.mark.parametrize("later", [False, True])
async def test_a_former_owner_makes_no_choice_for_an_unknown_enemy(eve, later):
    await eve.run(f"/injury who:Rats 1 overkill:2 later:{later}", by="Eve")
    await eve.run("/warband edit who:Rats owner:Anna", by="Eve")
    if later:
        await eve.run("/battle end warband:Rats", by="Anna")
    campaign = await stored(eve)
    [ask] = campaign.asks(campaign.named("Rats"))
    assert ask.decider.name == "Anna"
    assert not (await eve.run("/todo", by="Eve")).answers


async def test_a_stranger_makes_nobody_a_captor_by_a_correction_or_a_file(eve):
    before = await warbands(eve)
    line = '/warband edit who:"Rats 1" captor:Wolves'
    assert refused(await eve.run(line, by="Eve"), "Anna has not accepted you")
    file = ("mice.csv", b"name,status,injuries\nPip,captive,captured:Wolves\n")
    seen = await eve.run("/warband import name:Mice", files={"file": file}, by="Eve")
    assert refused(seen, "Anna has not accepted you"), seen.text
    assert await warbands(eve) == before
    await befriend(eve, "Anna", "Eve")
    assert not (await eve.run(line, by="Eve")).private


async def test_a_stranger_takes_nothing_from_a_captors_stash(eve, dice):
    await eve.run('/warband edit who:"Rats 1" gear:sword captor:Wolves')
    dice.load(1)
    await eve.run("/campaign turn warband:Rats")
    await eve.press("confirm")
    assert (await warbands(eve))["Wolves"].stash == ("sword",)
    line = '/warband edit who:"Rats 1" status:fit'
    assert refused(await eve.run(line, by="Eve"), "Anna has not accepted you")
    assert (await warbands(eve))["Wolves"].stash == ("sword",)
    await eve.run(line)
    assert (await warbands(eve))["Wolves"].stash == ()


@pytest.mark.parametrize(
    "leaving",
    ["/warband share warband:Wolves player:Eve remove:true", "/warband edit who:Wolves owner:Cleo"],
)
async def test_a_gift_lapses_when_whoever_offered_it_leaves_the_warband(eve, leaving):
    giver = "Eve" if "share" in leaving else "Anna"
    await eve.run("/warband edit who:Wolves coins:100", by="Anna")
    await eve.run("/warband share warband:Wolves player:Eve", by="Anna")
    await eve.run("/warband give who:Wolves to:Ravens coins:100", by=giver)
    await eve.run(leaving, by="Anna")
    assert await requests(eve) == []
    assert (await warbands(eve))["Wolves"].coins == 100


@pytest.mark.parametrize(("by", "band"), [("Anna", "Wolves"), ("Ben", "Ravens")])
async def test_a_former_owners_offer_of_a_ransom_lapses_and_the_other_sides_stands(
    rivals, by, band
):
    await rivals.run("/warband edit who:Wolves coins:50")
    for name, player in ("Vico", "Anna"), ("Ugo", "Ben"):
        await rivals.run(f"/warband edit who:{name} captor:Ravens")
        await rivals.run(f"/warband ransom who:{name} coins:20", by=player)
    await rivals.run(f"/warband edit who:{band} owner:Cleo", by=by)
    [offer] = (await warbands(rivals))["Wolves"].pending(DecisionKind.RANSOM)
    assert offer.asker.name == {"Anna": "Ben", "Ben": "Anna"}[by]


async def test_the_offer_to_join_names_every_side_and_is_shown_again_if_one_is_added(eve):
    await muster(eve, "Bears", "Cleo")
    await befriend(eve, "Ben", "Cleo", "Eve")
    await eve.run("/battle start warband:Ravens against:Bears", by="Ben")
    offer = await eve.run(f"/battle start {WOLVES}", by="Anna")
    await eve.run("/battle join warband:Rats", by="Eve")
    again = await eve.press("confirm", by="Anna", on=offer)
    assert "Things have changed" in again.text
    assert ("Rats" in offer.text, "Rats" in again.text, await requests(eve)) == (False, True, [])
    await eve.press("confirm", by="Anna", on=again)
    assert await requests(eve) == [("join", "Bears")]


async def test_a_friends_request_comes_with_the_button_that_withdraws_consent(rivals):
    await rivals.run("/warband edit who:Wolves coins:30", by="Anna")
    asked = await report(rivals, "Wolves pay 10 coins", RAVENS, by="Ben")
    assert asked.pings == ["Anna"]
    await rivals.press("Stop accepting Ben", by="Anna", on=asked)
    assert not await starts_at_once(rivals, RAVENS, "Ben")
