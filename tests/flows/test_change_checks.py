"""Whatever path a change takes, the same things hold and the same people must agree."""

import json
from dataclasses import replace

import pytest

from bot.store.campaigns import Address, OpenCampaign
from rules.decision import DecisionKind, Place
from rules.journal import Entry
from rules.play.state import Moment, Play
from rules.skirmish.soldier import Role
from tests.flows.archives import download
from tests.flows.scenes import capture_bruno, refused
from tests.flows.stored import last_entry, warbands
from tests.tabletop import import_roster, row

HELD = "is held by Ravens"


async def bring(table, data, name="Wolves", by="Anna"):
    seen = await table.run(f"/warband import name:{name}", files={"file": ("file", data)}, by=by)
    return await table.press("confirm", by=by, on=seen) if "confirm" in seen.answers else seen


@pytest.fixture
async def held(battle):
    await capture_bruno(battle)
    return battle


async def test_no_command_takes_a_captive_from_his_captor(held):
    before = await warbands(held)
    for line in (
        "/warband edit who:Bruno status:fit",
        "/warband edit who:Bruno injure:dead",
        "/warband edit who:Bruno injure:robbed",
        "/warband edit who:Bruno heal:captured",
        "/warband edit who:Bruno role:soldier",
        "/warband edit who:Bruno stow:sword",
        "/warband remove who:Bruno",
        "/warband remove who:Wolves",
    ):
        assert refused(await held.run(line, by="Anna"), HELD), line
    assert await warbands(held) == before
    assert not (await held.run("/warband edit who:Bruno xp:+1", by="Anna")).private


async def test_no_file_frees_a_captive_or_spares_him_torture(held):
    before = await warbands(held)
    assert refused(await bring(held, b"name,role\nBruno,sergeant\n"), HELD)
    file = json.loads(await download(held, "/warband export who:Wolves format:json"))
    [torture] = [each for each in file["warband"]["decisions"] if each["matter"] == "torture"]
    question = {"key": "ransom", "side": "owner", "options": ["confirm", "cancel"]}
    forged = torture | {
        "id": "1.9",
        "matter": "ransom",
        "question": question | {"default": "cancel"},
    }
    for decisions in ([], [torture, forged]):
        file["warband"]["decisions"] = decisions
        assert refused(await bring(held, json.dumps(file).encode()), HELD)
    assert await warbands(held) == before


async def test_no_path_leaves_two_leaders_or_lets_a_dead_one_displace_the_living(rivals):
    two = b"name,role\nAda,leader\nEva,leader\n"
    assert refused(await bring(rivals, two, "Twins"), "leader")
    assert refused(await bring(rivals, b"name,role\nAda,leader\n"), "leader")
    await rivals.run("/warband edit who:Tancredi status:dead", by="Anna")
    await rivals.run("/warband edit who:Bruno role:leader", by="Anna")
    assert refused(await rivals.run("/warband edit who:Tancredi status:fit", by="Anna"), "leader")
    assert refused(await rivals.run("/undo entry:3"), "#4")
    await rivals.run("/warband edit who:Vico status:dead", by="Anna")
    await rivals.run("/warband edit who:Vico role:leader", by="Anna")
    wolves = (await warbands(rivals))["Wolves"]
    assert [s.name for s in wolves.soldiers if s.serving and s.role is Role.LEADER] == ["Bruno"]


async def test_a_stored_warband_with_two_leaders_plays_on_and_gets_no_third(rivals):
    last = await last_entry(rivals)
    async with rivals.bot.database.writing() as connection:
        opened = await OpenCampaign.open(connection, Address(rivals.server().id), lock=True)
        play = Play(opened.campaign, None, Moment(opened.seq, last.at, last.player, Place(1)))
        wolves = opened.campaign.named("Wolves")
        play.put_soldier(wolves.id, replace(wolves.soldiers[1], role=Role.LEADER))
        opened.record(Entry(opened.seq, last.at, last.player, (), origin=1), play, None, {})
        opened.save_changes([play])
    assert not (await rivals.run("/injury who:Vico row:5", by="Anna")).private
    assert refused(await bring(rivals, b"name,role\nAda,leader\n"), "leader")


@pytest.mark.parametrize("correction", ["heal:chest", "profile:D3", "standing:true"])
async def test_an_owner_may_reverse_a_roll_but_his_opponent_hears_of_it(battle, correction):
    await battle.run("/warband edit who:Vico profile:D3")
    await battle.run("/injury who:Vico by:Pino row:5", by="Ben")
    assert not (await battle.run("/warband edit who:Vico xp:+1", by="Anna")).pings
    seen = await battle.run(f"/warband edit who:Vico {correction} reason:wrong *man*", by="Anna")
    assert seen.pings == ["Ben"]
    assert "wrong *man*" in (await battle.run("/log who:Vico")).text


async def test_an_owner_is_told_what_was_done_to_his_warband(battle):
    assert (await battle.run("/injury who:Vico by:Pino row:5", by="Ben")).pings == ["Anna"]
    assert not (await battle.run("/injury who:Ugo by:Pino row:5", by="Anna")).pings


async def test_where_the_campaign_asks_first_a_stranger_changes_nothing(rivals):
    await import_roster(rivals, "Gareth", owner="Cleo")
    await rivals.run("/campaign settings consent:ask")
    rally = "/rally who:Garde attributes:12/12/12 skill:6"
    assert refused(await rivals.run(rally, by="Eve"), "Cleo has accepted")
    xp = int((await row(rivals, "Rocco"))["xp"])
    for answer, gained in (("cancel", 0), ("confirm", 1)):
        victim = "Vico" if gained else "Ugo"
        fell = await rivals.run(f"/injury who:{victim} by:Rocco row:13", by="Anna")
        assert fell.pings == ["Ben"]
        assert (await warbands(rivals))["Ravens"].pending(DecisionKind.REQUEST)
        await rivals.press(answer, by="Ben", on=fell)
        assert int((await row(rivals, "Rocco"))["xp"]) == xp + gained


@pytest.mark.parametrize(
    "name", ["id:1.0", "\u3164", "\u2800\u2800", "Wolves\ufe0f", "Wol\u3164ves"]
)
async def test_a_name_that_could_pass_for_another_is_refused(rivals, name):
    assert (await rivals.slash("warband create", name=name, by="Eve")).private
    assert (await rivals.slash("warband edit", who="Ravens", name=name, by="Ben")).private
    assert list(await warbands(rivals)) == ["Wolves", "Ravens"]


@pytest.mark.parametrize("name", ["⚔\ufe0f Wolves", "1\ufe0f\u20e3 Legion", "Idris: 1.0"])
async def test_an_emoji_keeps_its_selector(table, name):
    await table.slash("warband create", name=name)
    assert list(await warbands(table)) == [name]


@pytest.mark.parametrize("consent", ["trust", "ask"])
async def test_a_third_player_can_end_a_battle_in_which_anothers_captive_dies(held, dice, consent):
    await import_roster(held, "Bears", owner="Cleo", text="name\nOrso\n")
    await held.run(f"/campaign settings consent:{consent}")
    await held.run("/battle start warband:Bears against:Wolves")
    dice.load(1)
    assert not (await held.run("/battle end", by="Cleo")).private
    assert (await warbands(held))["Ravens"].stash == ("sword",)
    assert "Ben" in (await held.run("/warband edit who:Bruno status:fit", by="Anna")).pings
    wolves, ravens, _ = (await warbands(held)).values()
    assert (wolves.soldiers[1].gear, ravens.stash) == (("sword",), ())
