"""`/odds`, against results that a separate model of the rules worked out."""

import re

from bot.core.throttle import PER_MINUTE
from bot.locales.text import Text
from tests.flows.fields import adopt
from tests.tabletop import import_roster, roster

REACTIONS = ("holds", "surprised", "shocked", "panic", "great panic")


def bars(seen):
    return {label: chance for chance, label in re.findall(r"[▰▱]{10} (.*?)% (.*)", seen.text)}


def reactions(seen):
    return "/".join(bars(seen)[reaction] for reaction in REACTIONS)


async def test_each_target_gives_its_five_chances_even_in_a_direct_message(table):
    by_target = {
        12: "60/20/20/0/0",
        8: "40/20/20/20/0",
        4: "20/20/20/20/20",
        0: "0/20/20/20/40",
        -4: "0/0/20/20/60",
        -8: "0/0/0/20/80",
    }
    for target, expected in by_target.items():
        seen = await table.run(f"/odds morale modifier:{8 - target}", channel="dm")
        assert reactions(seen) == expected
        assert ("no roll can pass" in seen.text) == (target < 1)
        assert "Assumed: regular soldiers" in seen.text


async def test_morale_odds_follow_the_troop_and_the_campaign(gareth, dice):
    ask = "/odds morale who:Garde event:unseen"
    assert reactions(await gareth.run(ask, by="Anna")) == "80/20/0/0/0"
    await gareth.run("/campaign settings unseen_undead:harder")
    assert reactions(await gareth.run(ask)) == "40/20/20/20/0"
    await gareth.run("/rally who:Garde hero:Alrik result:8")
    assert reactions(await gareth.run(ask)) == "60/20/20/0/0"
    await gareth.run("/morale who:Garde event:unseen rolled:2")
    assert "it has faced this already" in (await gareth.run(ask)).text
    assert reactions(await gareth.run(f"{ask} label:snipers")) == "60/20/20/0/0"
    assert "never test" in (await gareth.run("/odds morale who:Skelette")).text
    assert dice.asked == []


async def test_losses_bring_the_half_test_and_change_nothing(gareth):
    before = await roster(gareth, "Gareth")
    assert "No test" in (await gareth.run("/odds morale who:Söldner lost:15")).text
    seen = await gareth.run("/odds morale who:Söldner lost:16")
    assert "Below half strength" in seen.text
    assert reactions(seen) == "60/20/20/0/0"
    seen = await gareth.run("/odds morale who:Stadtwehr event:unseen")
    assert (bars(seen)["nobody"], bars(seen)["4 men"]) == ("80", "20")
    assert "cannot lose 31" in (await gareth.run("/odds morale who:Söldner lost:31")).text
    assert await roster(gareth, "Gareth") == before
    assert "In battle" not in (await gareth.run("/warband status who:Gareth")).text


async def test_the_largest_army_is_compared_troop_by_troop(table):
    troops = "".join(f"{'*' * 50}{number},fanatics,100000\n" for number in range(100))
    await import_roster(table, "Horde", text=f"name,kind,size\n{troops}")
    seen = await table.run("/odds morale who:Horde event:demons private:true")
    assert seen.private
    assert set(bars(seen).values()) == {"40"}
    assert "and 75 more" in seen.text


async def test_a_rally_succeeds_as_often_as_its_8000_rolls_say(table):
    successes = {
        "10/10/10 skill:0": 1030,
        "12/12/12 skill:5": 4267,
        "14/12/13 skill:8 modifier:3": 5120,
        "14/12/13 skill:8 modifier:-3": 7560,
        "15/15/15 skill:18": 7942,
        "12/12/12 skill:4 modifier:7": 762,
    }
    for values, count in successes.items():
        chances = bars(await table.run(f"/odds rally attributes:{values}", channel="dm"))
        assert float(chances["success"]) == round(count / 80, 1)
        assert chances["botch"] == chances["morale 4"] == "0.7"


async def test_rally_odds_know_the_hero_and_whom_he_has_tried(gareth):
    assert "attributes:14/12/13" in (await gareth.run("/odds rally who:Garde")).text
    await gareth.run("/rally who:Garde attributes:14/12/13 skill:8 rolled:9 9 9")
    chances = bars(await gareth.run("/odds rally who:Bannstrahler"))
    assert (chances["success"], chances["morale 8"]) == ("85.9", "0.7")
    assert "already tried" in (await gareth.run("/odds rally who:Garde")).text
    assert "cannot be rallied" in (await gareth.run("/odds rally who:Skelette")).text


async def test_a_courage_test_passes_on_so_many_of_36_rolls(table):
    for courage, passes in enumerate((10, 15, 21, 26, 30, 33), start=1):
        seen = await table.run(f"/odds rout courage:{courage}", channel="dm")
        assert float(bars(seen)["holds"]) == round(100 * passes / 36, 1)


async def test_rout_odds_take_whoever_leads_now_and_count_the_tests_due(battle):
    assert bars(await battle.run("/odds rout who:Wolves"))["holds"] == "72.2"
    for name in ("Tancredi", "Tano", "Ugo", "Vico"):
        await battle.run(f"/injury who:{name} later:true")
    await battle.run("/campaign settings courage_test:d6")
    seen = await battle.run("/odds rout who:Wolves")
    assert "Nicolò · courage 3" in seen.text
    assert "2 tests are due. Chance to pass them all: 25%" in seen.text


async def test_a_plain_injury_states_its_bound_and_the_later_deaths(table):
    seen = await table.run("/odds injury", channel="dm")
    assert bars(seen)["dead"] == "5.5"
    assert "0.01 points" in seen.text
    assert "kills in 29.8%" in seen.text
    assert bars(await table.run("/odds injury row:4")) == {
        "lasting harm": "50",
        "misses games": "50",
    }


async def test_injury_odds_take_both_soldiers_from_their_rosters(rivals):
    seen = await rivals.run("/odds injury who:Bruno by:Rocco overkill:18")
    assert bars(seen) == {"dead": "100"}
    assert "a sword, the attacker's mace, overkill 18, an aimed blow" in seen.text
    assert "at each re-roll or shift the owner seeks the best" in seen.text
    await rivals.run("/warband edit who:Vico profile:D1")
    assert bars(await rivals.run("/odds injury who:Vico row:5")) == {"dead": "100"}


async def test_what_is_assumed_of_a_rows_choice_is_said_for_his_own_table_alone(rivals):
    choice = '[{ pay = 5 }, { fate = "retired" }, { miss = 1 }]'
    hero = f'roles.leader.injury = "hero"\n[tables.hero]\ndice = "none"\n1.choose = {choice}'
    await adopt(rivals, hero)
    assumed = Text()("odds-rows-assumed", chosen=True, noted=False).strip()
    penniless = await rivals.run("/odds injury who:Tancredi")
    assert (bars(penniless), assumed in penniless.text) == ({"retires": "100"}, True)
    assert assumed not in (await rivals.run("/odds injury who:Vico")).text


async def test_bad_options_are_refused_as_they_are_for_the_roll(rivals):
    refusals = {
        "morale who:Wolves size:3": "for quick rolls",
        "morale who:Wolves lost:1": "fall one by one",
        "morale modifier:100": "from -99 to 99",
        "injury by:Rocco": "Add who",
        "injury who:Bruno by:Bruno": "both victim and attacker",
        "rout who:Bruno": "is a soldier",
    }
    for options, reason in refusals.items():
        seen = await rivals.run(f"/odds {options}")
        assert seen.private
        assert reason in seen.text


async def test_a_member_may_ask_thirty_times_a_minute(table):
    for _ in range(PER_MINUTE):
        await table.run("/odds rout", by="Anna")
    assert (await table.run("/odds morale", by="Anna")).private
    assert bars(await table.run("/odds morale", by="Ben"))
    await table.wait(minutes=1)
    assert bars(await table.run("/odds morale", by="Anna"))
