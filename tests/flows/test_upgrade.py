"""What the upgrade to format 3 works out from a campaign of format 2, and what format 3 adds."""

import copy
import json
import shutil
from itertools import combinations

import pytest

from bot.client import create_bot
from bot.cogs.backups import writer
from bot.config import Settings
from bot.store import copying
from bot.store.url import file_url, parse_url
from bot.table.simulator import open_table
from tests.flows.archives import backup_of, download, restore
from tests.flows.club import exported
from tests.flows.moved import assert_carried_over, assert_same_final_tables, documents
from tests.flows.stored import last_entry, stored, warbands
from tests.flows.test_backup import AWAY, without_places
from tests.flows.test_format_2 import BACKUP, FOLDER
from tests.flows.test_privacy import ZOE, erase, everything_stored

HOUNDS, OTTERS = 6, 7


@pytest.fixture
def old():
    """The backup of format 2, to be edited."""
    return copy.deepcopy(BACKUP)


def facts(file, kind):
    return [fact[kind] for each in file["journal"] for fact in each["facts"] if kind in fact]


def band(file, name):
    return next(each for each in file["warbands"] if each["name"] == name)


def set_consents(file, *consents):
    """One for each time that the settings were changed."""
    before = "trust"
    for change, after in zip(facts(file, "SettingsChanged"), consents, strict=True):
        change["before"]["consent"], change["after"]["consent"] = before, after
        before = file["settings"]["consent"] = after


async def undo(table, entry, **where):
    """Returns the number of the undo."""
    seen = await table.run(f"/undo entry:{entry}", **where)
    assert not (await table.press("confirm", on=seen)).private
    return (await last_entry(table, **where)).number


@pytest.mark.parametrize(
    ("consents", "now"),
    [
        (("trust", "trust", "trust", "trust"), "once"),
        (("trust", "ask", "trust", "trust"), "trust"),
        (("trust", "trust", "trust", "ask"), "ask"),
    ],
)
async def test_trust_stays_only_where_a_gm_chose_it(table, old, consents, now):
    set_consents(old, *consents)
    await restore(table, old)
    assert (await stored(table)).settings.consent == now


async def test_players_who_both_acted_in_one_battle_have_accepted_each_other(table):
    await restore(table, BACKUP)
    names = {e["entry"]["player"]["id"]: e["entry"]["player"]["name"] for e in BACKUP["journal"]}
    [found] = documents(await backup_of(table), "Acceptances")
    siege = ("Anna", "Ben", "Clara", "David", "Emma", "GM")
    assert {frozenset(map(names.get, pair)) for pair in found["accepted"]} == {
        *map(frozenset, combinations(siege, 2)),
        frozenset(("Cleo", "Finn")),  # She started the battle, and he fled from it.
        frozenset(("Cleo", "Gina")),  # Gina joined.
    }


async def test_friends_play_on_after_the_upgrade_and_others_are_asked(table, old):
    set_consents(old, "trust", "trust", "trust", "trust")
    await restore(table, old)
    for name in ("Cleo", "Finn", "Elsa", "Hugo"):
        await table.run(f"/warband create name:{name}s size:9", by=name)
    await table.run("/battle start warband:Elsas against:Hugos", by="Elsa", channel="one")
    await table.run("/battle start warband:Cleos against:Finns", by="Cleo", channel="two")
    bands = await warbands(table)
    assert (bool(bands["Finns"].battle), bool(bands["Hugos"].battle)) == (True, False)


async def test_an_ended_season_keeps_the_points_of_its_time(table, old):
    later = {"win": 5, "draw": 2, "loss": 1}
    _, change, *rest = facts(old, "SettingsChanged")
    for settings in (
        old["settings"],
        change["after"],
        *(f[k] for f in rest for k in ("before", "after")),
    ):
        settings["points"] = later
    await restore(table, old)
    await assert_same_final_tables(table, BACKUP)
    assert (await stored(table)).settings.points.win == 5


async def test_a_removed_warband_keeps_its_place_though_the_backup_has_lost_its_record(table, old):
    old["undo"] = []
    old["warbands"].remove(band(old, "Foxes"))
    for each in old["warbands"]:
        each["decisions"] = []
    await restore(table, old)
    await assert_same_final_tables(table, BACKUP)


async def test_an_amendment_after_a_removal_also_holds_for_the_removed(table, old):
    """Format 2 amended only the records of the warbands that were left."""
    hounds, otters = band(old, "Hounds"), band(old, "Otters")
    old["warbands"].remove(otters)
    hounds["record"][0]["named"] = "won"
    old["undo"] = [
        {
            "entry": 104,
            "kind": "Warband",
            "id": HOUNDS,
            "patch": {"record": {"0": {"named": "drawn"}}},
        },
        {"entry": 103, "kind": "Warband", "id": OTTERS, "patch": otters},
    ]
    await restore(table, old)
    standings, games = await exported(table, "/league export season:1")
    assert "1,Hounds|Otters,Hounds," in games
    assert standings[-1] == "7,Otters,2,0,0,2,0,21"


async def test_a_game_that_came_in_a_warbands_file_stays_its_own_and_counts_in_no_table(table, old):
    line = band(old, "Wolves")["record"][0] | {"ended": "2025-05-05T00:00:00Z", "encounter": None}
    band(old, "Greifenfurt")["record"].insert(0, line)
    await restore(table, old)
    again = await backup_of(table)
    again["journal"].pop()
    assert_carried_over(again, without_places(old))
    await assert_same_final_tables(table, BACKUP)


async def test_a_result_that_was_amended_before_the_upgrade_can_be_taken_back(table):
    await restore(table, BACKUP)
    await undo(table, 15)
    assert "1,Bears|Foxes,Bears,The mill" in (await exported(table, "/league export season:1"))[1]


async def test_a_copy_of_a_format_2_file_is_migrated_to_what_its_backup_gives(
    database_url, tmp_path
):
    file = shutil.copy(FOLDER / "mettle.sqlite", tmp_path)
    await copying.copy(file_url(tmp_path / file), parse_url(database_url))
    settings = Settings.model_construct(database_url=database_url)
    async with open_table(lambda: create_bot(settings)) as table:
        migrated = await backup_of(table)
        await restore(table, BACKUP, **AWAY)
        imported = await backup_of(table, **AWAY)
    assert_carried_over(migrated, BACKUP)
    for field in ("settings", "warbands", "documents", "undo"):
        assert without_places(migrated[field]) == without_places(imported[field]), field


async def test_an_undo_is_taken_back_after_a_restore(battle):
    await battle.run("/injury who:Bruno rolled:1 5", by="Anna")
    await battle.run("/battle end winner:Ravens")
    played = await backup_of(battle)
    number = await undo(battle, len(played["journal"]))
    undone = await backup_of(battle)
    assert {row["kind"] for row in undone["undo"] if row["set_aside_by"]} == {
        "Entry",
        "GameRecord",
        "Warband",
    }
    await restore(battle, undone, **AWAY)
    assert without_places((await backup_of(battle, **AWAY))["undo"]) == without_places(
        undone["undo"]
    )
    await undo(battle, number, **AWAY)
    again = await backup_of(battle, **AWAY)
    again["journal"] = again["journal"][: number - 1]
    for field in ("warbands", "documents", "journal"):
        assert without_places(again[field]) == without_places(played[field])


async def test_an_undo_is_taken_back_though_the_backup_had_room_for_nothing_older(
    rivals, monkeypatch
):
    for change in ("coins:+5", "coins:+7"):
        await rivals.run(f"/warband edit who:Wolves {change}")
    number = await undo(rivals, 3)
    own = [row for row in (await backup_of(rivals))["undo"] if row["entry"] == number]
    monkeypatch.setattr(writer, "UNDO_BYTES", len(json.dumps(own)))
    seen = await rivals.run("/campaign export")
    assert "reaches back 1 change" in seen.text
    await restore(rivals, *seen.files.values())
    assert (await warbands(rivals))["Wolves"].coins == 7
    await undo(rivals, number)
    assert (await warbands(rivals))["Wolves"].coins == 12


async def test_privacy_erases_him_from_acceptances_and_from_what_undos_keep(table):
    for name in (ZOE, "Ben", "Cleo"):
        await table.run(f"/warband create name:{name[0]}s size:30", by=name)
    for asker, other in ((ZOE, "Ben"), ("Cleo", ZOE), ("Ben", "Cleo")):
        await table.run(f"/battle start warband:{asker[0]}s against:{other[0]}s", by=asker)
        await table.press("confirm", by=other)
        await table.run("/battle end winner:draw", by=asker)
    await table.run("/rally who:Zs attributes:14/12/13 skill:8", by=ZOE)
    played = await warbands(table)
    number = await undo(table, 1)
    await erase(table)
    left = await everything_stored(table)
    assert (ZOE in left, str(table.member(ZOE).id) in left) == (False, False)
    [found] = documents(await backup_of(table), "Acceptances")
    assert found["accepted"] == [sorted(table.member(name).id for name in ("Ben", "Cleo"))]
    await restore(table, await download(table))
    await undo(table, number)
    assert (await warbands(table)).keys() == played.keys()
    assert ZOE not in await everything_stored(table)


async def test_privacy_finds_an_owner_whom_format_2_only_named_in_an_entry_undone_since(table):
    await restore(table, BACKUP)
    await undo(table, 35)  # The GM raised Greifenfurt for Anna.
    await table.run("/privacy", by="Anna")
    await table.press("confirm", by="Anna")
    assert '"Anna"' not in await everything_stored(table)
