"""`/league`."""

import re

from bot.core.view import GmOnly
from rules.league.season import NoSuchSeason
from rules.play import league
from rules.settings import UnreadablePoints
from tests.flows.archives import download, restore
from tests.flows.club import assert_refused, exported, found, next_round, play
from tests.flows.stored import warbands


async def games(table):
    return (await exported(table))[1]


async def test_points_rank_first_then_the_games_between_the_level_then_wins(table):
    await found(table, 5)
    await play(table, "Wolves", "Ravens", "Ravens")
    await play(table, "Wolves", "Bears", "Wolves")
    for _ in range(2):
        await play(table, "Foxes", "Bears", "draw")
    await play(table, "Foxes", "Owls", "draw")
    await play(table, "Owls", "Ravens", None)
    assert (await exported(table))[0] == [
        "1,Ravens,1,1,0,0,3,0",
        "2,Wolves,2,1,0,1,3,0",
        "3,Foxes,3,0,3,0,3,0",
        "4,Bears,3,0,2,1,2,0",
        "5,Owls,1,0,1,0,1,0",
    ]
    await table.slash("campaign settings", points="2/1/0")
    assert (await exported(table))[0][0] == "1,Foxes,3,0,3,0,3,0"
    await assert_refused(table, "/campaign settings points:0 1 3", UnreadablePoints())


async def test_a_pairing_is_in_its_players_todo_until_it_has_a_result(table):
    await found(table, 3)
    assert "league" not in (await table.run("/todo", by="Anna")).text.lower()
    assert (await next_round(table)).pings == ["Anna", "Ben", "Cleo"]
    assert (await table.run("/todo", by="Cleo")).answers == []
    todo = await table.run("/todo", by="Ben")
    assert todo.answers == ["start", "report"]
    await table.restart()
    assert (await table.press("start", by="Cleo", on=None)).private
    await table.press("start", by="Ben", on=todo)
    await table.run("/battle end", by="Ben")
    assert "Name the result: Ravens against Wolves" in (await table.run("/todo", by="Anna")).text
    await assert_refused(table, "start", league.PairingPlayed("Wolves", "Ravens", False), "Ben")
    await table.run("/battle amend warband:Wolves winner:draw")
    assert "Wolves" not in (await table.run("/todo", by="Anna")).text
    assert await games(table) == ["1,Ravens|Wolves,draw,", "1,Bears,Bears,"]


async def test_closing_a_round_heals_the_idle_once_and_can_be_undone(table):
    await found(table, 3)
    for name in ("Wolves", "Bears"):
        await table.run(f"/warband recruit warband:{name} name:Sick")
        await table.run(f"/warband edit who:{name}/Sick misses:3")

    async def misses():
        return [s.misses for band in (await warbands(table)).values() for s in band.soldiers]

    await next_round(table)
    assert await misses() == [3, 3]
    await play(table, "Wolves", "Ravens", "Wolves")
    stale = await table.run("/league round")
    await next_round(table)
    assert await misses() == [2, 2]
    assert "Things have changed" in (await table.press("confirm", on=stale)).text
    assert (await games(table))[2:] == ["2,Wolves|Bears,,", "2,Ravens,Ravens,"]
    await table.press("confirm", on=await table.run("/undo"))
    assert (await misses(), len(await games(table))) == ([2, 3], 2)


async def test_the_preview_names_open_games_and_they_score_nothing(table):
    await found(table, 4)
    await next_round(table)
    ended = await play(table, "Wolves", "Ravens", "Wolves")
    assert "1. Wolves · 3 points" in (await table.press("Standings", on=ended)).text
    preview = await table.run("/league round")
    assert "Bears – Foxes · Cleo, Dario" in preview.text
    await table.press("confirm", on=preview)
    table_rows, rows = await exported(table)
    assert [row.split(",")[6] for row in table_rows] == ["3", "0", "0", "0"]
    assert rows[1:] == ["1,Bears|Foxes,,", "2,Wolves|Bears,,", "2,Ravens|Foxes,,"]


async def test_a_warband_is_dropped_before_the_first_round(table):
    await found(table, 4)
    for name in ("Ravens", "Bears", "Foxes"):
        assert "not paired from round 1" in (await table.slash("league drop", warband=name)).text
    await assert_refused(table, "/league drop warband:Bears", league.AlreadyAbsent("Bears"))
    await table.run("/undo")
    await table.press("confirm")
    assert "Bears: paired from round 1" in (await table.run("/league add warband:Bears")).text
    await table.restart()
    await next_round(table)
    assert await games(table) == ["1,Wolves|Bears,,", "1,Foxes,Foxes,"]
    await next_round(table)
    assert not any("Ravens" in game for game in await games(table))


async def test_each_button_of_a_round_names_its_game_and_a_cut_name_ends_in_an_ellipsis(table):
    await found(table, 3)
    await table.run("/warband create name:The Most Honourable Company of Foxes", by="Dario")
    assert (await next_round(table)).labels[:4] == [
        "Start Wolves – Ravens",
        "Report Wolves – Ravens",
        "Start Bears – The Most Honourable Company o…",
        "Report Bears – The Most Honourable Company o…",
    ]


async def test_a_gm_swaps_adds_and_drops(table):
    await found(table, 3)
    await assert_refused(table, "/league add warband:Bears", league.NoRoundYet())
    await next_round(table)
    await table.run("/league swap first:Ravens second:Bears")
    assert await games(table) == ["1,Wolves|Bears,,", "1,Ravens,Ravens,"]
    await table.run("/warband create name:Owls", by="Elsa")
    assert (await table.run("/league add warband:Owls")).pings == ["Ben", "Elsa"]
    assert await games(table) == ["1,Wolves|Bears,,", "1,Ravens|Owls,,"]
    await table.run("/battle start warband:Wolves against:Bears")
    for line, refusal in (
        ("/league add warband:Owls", league.AlreadySeated("Owls")),
        ("/league swap first:Owls second:Ravens", league.SwapChangesNothing("Owls", "Ravens")),
        ("/league swap first:Owls second:Bears", league.PairingBegun("Wolves", "Bears")),
    ):
        await assert_refused(table, line, refusal)
    for line in ("round", "end", "drop warband:Owls", "swap first:Owls second:Bears"):
        await assert_refused(table, f"/league {line}", GmOnly(), by="Anna")
    await table.run("/league drop warband:Owls")
    await next_round(table)
    assert (await games(table))[1:] == ["1,Ravens,Ravens,", "2,Ravens|Wolves,,", "2,Bears,Bears,"]


async def test_a_removed_warband_leaves_the_table_and_its_opponents_their_points(table):
    await found(table, 4)
    await next_round(table)
    await play(table, "Wolves", "Ravens", "Wolves")
    for name in ("Ravens", "Foxes"):
        await table.run(f"/warband remove who:{name}")
    assert await exported(table) == [
        ["1,Wolves,1,1,0,0,3,0", "2,Bears,0,0,0,0,0,0"],
        ["1,Wolves|Ravens,Wolves,"],
    ]
    assert "Bears" in (await table.run("/league pairings")).text
    assert b"Ravens" in await download(table, "/campaign chronicle")
    await table.run("/league add warband:Bears")
    assert (await games(table))[-1] == "1,Bears,Bears,"


async def test_a_new_season_starts_from_nothing_and_the_old_table_stays(table):
    await found(table, 2)
    await assert_refused(table, "/league end", league.NothingPlayed())
    await play(table, "Wolves", "Ravens", "Ravens")
    await next_round(table)
    assert "🏆" in (await table.press("confirm", on=await table.run("/league end"))).text
    await table.run("/campaign settings points:5 1 0")
    await restore(table, await download(table))
    assert await exported(table) == [["1,Wolves,0,0,0,0,0,0", "1,Ravens,0,0,0,0,0,0"], []]
    assert await exported(table, "/league export season:1") == [
        ["1,Ravens,1,1,0,0,3,0", "2,Wolves,1,0,0,1,0,0"],
        ["0,Wolves|Ravens,Ravens,", "1,Ravens|Wolves,,"],
    ]
    await assert_refused(table, "/league standings season:3", NoSuchSeason(3, 2))


async def test_the_end_asks_first_while_a_result_is_disputed(table):
    await found(table, 2)
    await play(table, "Wolves", "Ravens", "Wolves")
    await table.press("dispute", by="Ben")
    asked = await table.run("/league end")
    assert asked.private
    assert "Wolves – Ravens · won by Wolves" in asked.text
    assert "the title goes to: Wolves" in asked.text
    await table.run("/battle amend warband:Wolves winner:Ravens")
    again = await table.press("confirm", on=asked)
    assert "the title goes to: Ravens" in again.text
    assert "Disputed" not in again.text
    assert "🏆" in (await table.press("confirm", on=again)).text


async def test_the_end_asks_first_about_each_game_with_no_result(table):
    await found(table, 4)
    await play(table, "Wolves", "Bears", None)
    await next_round(table)
    await play(table, "Wolves", "Ravens", None)
    await play(table, "Bears", "Foxes", "Foxes")
    asked = await table.run("/league end")
    assert asked.text.count("Wolves – Ravens") == 1
    await table.run("/battle amend warband:Ravens winner:draw")
    assert "Wolves – Bears · no result" in (await table.run("/league end")).text
    await table.run("/battle amend warband:Wolves winner:draw entry:6")
    assert "🏆" in (await table.run("/league end")).text


async def test_the_bye_forces_no_rematch_that_another_avoids(table):
    await found(table, 3)
    await play(table, "Wolves", "Ravens", "draw")
    await next_round(table)
    assert (await games(table))[1:] == ["1,Wolves|Bears,,", "1,Ravens,Ravens,"]


async def test_a_large_round_has_menus_and_names_stay_text(table):
    for number in range(10):
        await table.slash("warband create", name=f"=**{number}**" + "_" * 50)
    seen = await next_round(table)
    assert len(seen.answers) == 2 * 5 + 1
    await table.press(seen.answers[0], on=seen)
    assert sum(bool(band.battle) for band in (await warbands(table)).values()) == 2
    assert "=**9**" in (await table.run("/league standings")).text
    assert all(",'=**" in row for sheet in await exported(table) for row in sheet)


async def test_a_new_campaign_says_what_it_hides(table):
    assert "/campaign delete" not in (await table.run("/campaign new name:A", channel="a")).text
    await found(table, 2)
    assert "/campaign delete" in (await table.run("/campaign new name:B")).text
    await table.press("confirm", on=await table.run("/campaign delete"))
    assert "Wolves" in (await table.run("/warband status")).text


async def test_a_turn_leaves_no_blank_entry_in_the_log_of_those_it_skips(table):
    await found(table, 3)
    await play(table, "Wolves", "Ravens", "draw")
    await table.press("confirm", on=await table.run("/campaign turn"))
    log = (await table.run("/log who:Wolves")).text
    assert not re.search(r"^#\d+.*\n(\n|$)", log, re.MULTILINE)
