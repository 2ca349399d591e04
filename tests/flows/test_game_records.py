"""The campaign keeps one record of each game, however often and by whomever it is entered."""

import pytest

from tests.flows.club import exported, next_round
from tests.flows.fields import fighting, played, preview, report, requests, results, soldier
from tests.flows.stored import warbands
from tests.flows.test_chronicle import chronicle

WOLVES = "warband:Wolves against:Ravens"
RAVENS = "warband:Ravens against:Wolves"


@pytest.fixture
async def paired(newcomers):
    await next_round(newcomers)
    return newcomers


async def points(table, line="/league export"):
    standings, _ = await exported(table, line)
    return {row[1]: int(row[6]) for row in (each.split(",") for each in standings)}


async def games(table, line="/league export"):
    """Without the order of the sides, which is that of whoever reported."""
    rows = (row.split(",") for row in (await exported(table, line))[1])
    return [winner for _, _, winner, _ in rows]


async def bens(table, text):
    return await preview(table, text, RAVENS, by="Ben")


async def test_an_older_file_of_a_warband_changes_no_game(paired):
    files = (await paired.run("/warband export who:Ravens format:json", by="Ben")).files
    await report(paired, "Wolves won")
    before = await played(paired), await exported(paired)
    file = {"file": next(iter(files.items()))}
    await paired.run("/warband import name:Ravens", by="Ben", files=file)
    assert not (await paired.press("confirm", by="Ben")).private
    assert (await soldier(paired, "Meo")).xp == 0
    assert (await played(paired), await games(paired)) == (before[0], ["Wolves"])
    assert await points(paired) == {"Wolves": 3, "Ravens": 0}
    assert "won by Wolves" in (await paired.run("/league pairings")).text


async def test_a_warbands_own_file_does_not_double_its_games(paired):
    await report(paired, "Wolves won")
    files = (await paired.run("/warband export who:Wolves format:json", by="Anna")).files
    await paired.run(
        "/warband import name:Wolves", by="Anna", files={"file": next(iter(files.items()))}
    )
    await paired.press("confirm", by="Anna")
    assert (await warbands(paired))["Wolves"].record == ()
    assert await points(paired) == {"Wolves": 3, "Ravens": 0}


@pytest.mark.parametrize("days_later", [0, 20])
async def test_the_second_report_adds_its_own_casualties(paired, days_later):
    await report(paired, "Vico by Meo row 5\nWolves won")
    await paired.wait(days=days_later)
    shown = await bens(paired, "Vico by Meo row 5\nPino by Tano row 5\nWolves won")
    on_record, _, adds = shown.text.partition("Your report adds")
    assert ("Vico" in on_record, "Vico" in adds, "Pino" in adds) == (True, False, True)
    added = await paired.press("Add my lines", by="Ben", on=shown)
    assert added.pings == ["Anna"]
    men = [await soldier(paired, name) for name in ("Vico", "Pino", "Tano", "Meo", "Lapo")]
    assert [man.profile.defence for man in men[:2]] == [2, 2]
    assert ([man.xp for man in men[2:4]], men[4].misses) == ([5, 2], 1)
    assert (await games(paired), await fighting(paired)) == (["Wolves"], [])


async def test_a_second_report_with_nothing_new_can_only_be_another_game(paired):
    await report(paired, "Wolves won")
    shown = await bens(paired, "Wolves won")
    assert ("adds nothing" in shown.text, "confirm" in shown.answers) == (True, False)
    await paired.press("another", by="Ben", on=shown)
    assert await games(paired) == ["Wolves"]
    await paired.press("Accept", by="Anna")
    assert await games(paired) == ["Wolves", "Wolves"]


async def test_a_second_report_names_a_result_that_the_first_left_open(paired):
    await report(paired, "none")
    await report(paired, "Wolves won", RAVENS, by="Ben")
    assert await games(paired) == ["Wolves"]


async def test_a_second_report_with_another_result_offers_a_dispute(paired):
    await report(paired, "Wolves won")
    await paired.press("dispute", by="Ben", on=await bens(paired, "Ravens won"))
    assert (await games(paired), await requests(paired)) == (["Wolves"], [("dispute", "Ravens")])


async def test_lines_are_added_while_a_choice_of_the_first_report_is_open(paired):
    asked = await report(paired, "Bruno by Pino rolled 3 5\nWolves won")
    await report(paired, "Meo by Bruno row 5\nPino by Vico row 5", RAVENS, by="Ben")
    await paired.press("keep", by="Anna", on=asked)
    assert [(await soldier(paired, name)).xp for name in ("Bruno", "Vico")] == [7 + 2, 2]
    assert len(await played(paired)) == 1


async def test_spoils_and_experience_that_both_report_come_once(paired):
    lines = "Wolves won\nWolves gain 20 coins\nRavens find a rope\nVico +2 xp"
    await report(paired, lines)
    haggled = (await warbands(paired))["Ravens"].coins
    lines += "\nRavens gain 20 coins\nMeo +1 xp"
    await report(paired, lines, RAVENS, by="Ben")
    assert "adds nothing" in (await bens(paired, lines)).text
    wolves, ravens = (await warbands(paired)).values()
    assert (wolves.coins, ravens.coins - haggled, len(ravens.stash)) == (20, 20, 1)
    assert [(await soldier(paired, name)).xp for name in ("Vico", "Meo")] == [3, 2]


async def test_adding_lines_costs_no_captor_his_choice(paired):
    asked = await report(paired, "Bruno by Pino row 14\nWolves won")
    await report(paired, "Meo row 5", RAVENS, by="Ben")
    assert not (await paired.press("torture", by="Ben", on=asked)).private


async def test_a_report_adds_to_a_game_that_was_played_in_the_channel(paired):
    await paired.run(f"/battle start {WOLVES}", by="Anna")
    await paired.run("/injury who:Pino by:Tano row:5", by="Anna")
    await paired.run("/battle end winner:Wolves", by="Anna")
    await report(paired, "Pino by Tano row 5\nMeo row 5", RAVENS, by="Ben")
    assert [(await soldier(paired, name)).profile.defence for name in ("Pino", "Meo")] == [2, 2]


async def test_a_man_whom_the_first_report_killed_is_not_refused_in_the_second(paired):
    await report(paired, "Vico dead\nMeo row 14\nWolves won")
    await report(paired, "Vico dead\nPino by Vico row 5\nGigi by Meo row 5", RAVENS, by="Ben")
    assert (await soldier(paired, "Pino")).profile.defence == 2


async def test_a_man_who_sat_the_game_out_cannot_fall_in_its_second_report(paired):
    await paired.run("/warband edit who:Lapo misses:1", by="Ben")
    await report(paired, "Wolves won")
    refused = await bens(paired, "Lapo row 5")
    assert ("Lapo" in refused.text, "confirm" in refused.answers) == (True, False)


async def test_lines_for_a_warband_that_fights_again_wait_until_it_is_through(paired):
    await report(paired, "Wolves won")
    await paired.run("/battle start warband:Wolves", by="Anna")
    refused = await bens(paired, "Pino by Tano row 5")
    assert "Wolves is in another battle" in refused.text
    await paired.run("/battle end", by="Anna")
    await report(paired, "Pino by Tano row 5", RAVENS, by="Ben")
    assert (await soldier(paired, "Pino")).profile.defence == 2


async def test_lines_that_wait_for_a_yes_say_that_they_are_no_new_game(paired):
    await paired.run("/warband edit who:Wolves coins:5", by="Anna")
    await report(paired, "Wolves won")
    asked = await report(paired, "Wolves pay 5 coins", RAVENS, by="Ben")
    assert "add to the game on record" in asked.text
    await paired.press("Accept", by="Anna", on=asked)
    assert ((await warbands(paired))["Wolves"].coins, await games(paired)) == (0, ["Wolves"])


@pytest.mark.parametrize(
    ("text", "told"), [("Pino by Tano row 5", "Report added"), ("Vico by Meo row 5", "Nothing new")]
)
async def test_two_reports_that_both_wait_for_a_yes_make_one_game(newcomers, text, told):
    first = await report(newcomers, "Vico by Meo row 5\nWolves won")
    second = await report(newcomers, f"{text}\nWolves won", RAVENS, by="Ben")
    await newcomers.press("Accept", by="Ben", on=first)
    assert told in (await newcomers.press("Accept", by="Anna", on=second)).text
    assert (len(await played(newcomers)), await requests(newcomers)) == (1, [])
    for name in "Vico", text.split()[0]:
        assert (await soldier(newcomers, name)).profile.defence == 2
    assert (await soldier(newcomers, "Meo")).xp == 2


async def test_a_report_with_no_enemy_means_the_paired_one(paired):
    await report(paired, "Wolves won", "warband:Wolves")
    assert await results(paired) == {"Wolves": "won", "Ravens": "lost"}
    assert "adds nothing" in (await preview(paired, "Wolves won", "warband:Ravens", "Ben")).text
    assert await points(paired) == {"Wolves": 3, "Ravens": 0}


async def test_an_ended_seasons_table_follows_its_games(paired):
    await report(paired, "Wolves won")
    await paired.run("/league end")
    assert "Champion: Wolves" in (await chronicle(paired)).text
    amended = await paired.run("/battle amend warband:Wolves winner:Ravens")
    assert "champion" in amended.text.lower()
    export = "/league export season:1"
    assert await points(paired, export) == {"Ravens": 3, "Wolves": 0}
    assert await games(paired, export) == ["Ravens"]
    standings = (await paired.run("/league standings season:1")).text
    assert standings.index("Ravens") < standings.index("Wolves")
    page = (await chronicle(paired)).text
    assert ("Champion: Ravens" in page, "Champion: Wolves" in page) == (True, False)


async def test_a_preview_is_shown_again_once_the_other_side_has_reported(paired):
    stale = await bens(paired, "Pino row 5\nWolves won")
    await report(paired, "Wolves won")
    again = await paired.press("confirm", by="Ben", on=stale)
    assert "Things have changed" in again.text
    assert all(message.private for message in again.messages)
    assert (await soldier(paired, "Pino")).profile.defence == 3
    await paired.press("Add my lines", by="Ben", on=again)
    assert ((await soldier(paired, "Pino")).profile.defence, await games(paired)) == (2, ["Wolves"])


async def test_a_preview_is_shown_again_once_it_would_have_to_wait(rivals):
    ping = await rivals.run(f"/battle start {RAVENS}", by="Ben")
    await rivals.run("/battle end cancel:true", by="Ben")
    stale = await bens(rivals, "Ravens won")
    await rivals.press("withdraw", by="Anna", on=ping)
    again = await rivals.press("confirm", by="Ben", on=stale)
    assert ("after a yes from Wolves" in again.text, await requests(rivals)) == (True, [])


async def test_a_preview_whose_man_has_died_since_keeps_its_text(rivals):
    stale = await bens(rivals, "Pino row 5\nRavens won")
    await rivals.run("/warband edit who:Pino status:dead", by="Ben")
    refused = await rivals.press("confirm", by="Ben", on=stale)
    assert ("Pino" in refused.text, await played(rivals)) == (True, [])
    await rivals.submit(await rivals.press("Correct my text", by="Ben", on=refused), "Ravens won")
    await rivals.press("confirm", by="Ben")
    assert (await results(rivals))["Ravens"] == "won"
