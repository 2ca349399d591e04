"""Who won: named, reported, disputed and amended, between any number of sides."""

import pytest

from bot.cogs.battles.commands import CancelledHasNoResult
from bot.cogs.reports.lines import TwoScenarios
from bot.core.view import GmOnly
from bot.locales.text import Text
from rules.play.deployment import AgainstItself, GameOver
from rules.play.reports import ForfeitButFought, TwoResults
from rules.play.results import ResultKnown, SameResult, WinnerDidNotPlay, WinnerRouted
from rules.play.treasury import NotEnoughCoins
from tests.flows import club
from tests.flows.fields import (
    adopt,
    muster,
    played,
    preview,
    report,
    requests,
    results,
    says,
    soldier,
)
from tests.flows.stored import warbands
from tests.tabletop import befriend

WINNINGS = "[money]\nincome_win = 10\n[roles.soldier]\nxp_win = 2"


@pytest.fixture
async def four(rivals):
    await muster(rivals, "Bears", "Cleo")
    await muster(rivals, "Foxes", "Dario")
    await befriend(rivals, "Anna", "Ben", "Cleo", "Dario")
    return rivals


async def test_without_a_winner_there_is_no_result_until_a_side_presses_one(battle):
    ended = await battle.run("/battle end", by="Anna")
    assert await results(battle) == {"Wolves": "unknown", "Ravens": "unknown"}
    assert (await soldier(battle, "Vico")).xp == 1
    await battle.restart()
    assert (await battle.press("draw", by="Eve", on=ended)).private
    await battle.press("draw", by="Ben", on=ended)
    assert await results(battle) == {"Wolves": "drawn", "Ravens": "drawn"}


async def test_the_command_names_the_winner_at_the_end_or_after_it_but_only_once(battle):
    seen = await battle.run('/battle end winner:Ravens scenario:"The bridge"', by="Anna")
    [game] = await played(battle)
    assert (game.scenario, game.results) == ("The bridge", {1: "lost", 2: "won"})
    assert "Ben" in seen.pings
    assert says(await battle.run("/battle end winner:Wolves", by="Ben"), ResultKnown("Wolves"))
    await battle.run("/battle amend warband:Wolves winner:none")
    await battle.run("/battle end winner:Wolves", by="Anna")
    assert await results(battle) == {"Wolves": "won", "Ravens": "lost"}


async def test_a_disputed_result_stands_until_a_gm_rules_and_the_winnings_follow(rivals):
    await adopt(rivals, WINNINGS)
    await rivals.run("/battle start warband:Wolves against:Ravens", by="Anna")
    ended = await rivals.run("/battle end winner:Wolves", by="Anna")
    assert ((await warbands(rivals))["Wolves"].coins, (await soldier(rivals, "Vico")).xp) == (10, 3)
    asked = await rivals.press_together("dispute", by=["Ben", "Ben"], on=ended)
    assert await requests(rivals) == [("dispute", "Ravens")]
    assert asked.pings == (await rivals.wait(hours=25)).pings == ["GM"]
    assert await results(rivals) == {"Wolves": "won", "Ravens": "lost"}
    await rivals.restart()
    await rivals.press("Ravens won", on=await rivals.run("/todo"))
    bands = await warbands(rivals)
    assert await results(rivals) == {"Wolves": "lost", "Ravens": "won"}
    assert (bands["Wolves"].coins, bands["Ravens"].coins) == (0, 10 + 3)  # 3 from the haggler
    assert [(await soldier(rivals, name)).xp for name in ("Vico", "Meo")] == [1, 3]


async def test_an_amended_win_tells_of_the_advance_that_it_brought_and_offers_the_undo(rivals):
    await adopt(rivals, WINNINGS)
    await rivals.run("/warband edit who:Vico xp:5")
    await rivals.run("/battle start warband:Wolves against:Ravens", by="Anna")
    await rivals.press("Wolves won", by="Anna", on=await rivals.run("/battle end", by="Anna"))
    amended = await rivals.run("/battle amend warband:Wolves winner:Ravens")
    vico = await soldier(rivals, "Vico")
    assert (vico.xp, vico.profile.defence) == (6, 4)
    await rivals.press("confirm", on=await rivals.press("Vico: undo the advance", on=amended))
    await rivals.run("/battle amend warband:Wolves winner:Ravens")
    vico = await soldier(rivals, "Vico")
    assert (vico.xp, vico.profile.defence, vico.advanced_at) == (6, 3, 0)


async def test_with_no_gm_known_a_dispute_says_that_nobody_was_pinged(table):
    await club.found(table, 2)
    await table.run("/battle start warband:Wolves against:Ravens", by="Anna")
    await table.press("Accept", by="Ben")
    await table.run("/battle end winner:Wolves", by="Anna")
    asked = await table.press("dispute", by="Ben")
    assert (asked.pings, Text()("tell-a-gm") in asked.text) == ([], True)


async def test_only_a_gm_rules_on_a_dispute_and_amending_settles_it(battle):
    await battle.run("/battle end winner:Wolves", by="Anna")
    asked = await battle.press("dispute", by="Ben")
    assert (await battle.press("Ravens won", by="Ben", on=asked)).private
    await battle.run("/battle amend warband:Wolves winner:draw")
    assert (await requests(battle), (await results(battle))["Wolves"]) == ([], "drawn")


async def test_a_gm_amends_an_earlier_game_by_its_entry_and_can_undo_that(battle):
    await battle.run("/rout who:Wolves result:flee", by="Anna")
    await battle.run("/battle end", by="Anna")
    await report(battle, "draw\nVico row 13")
    first, _ = await played(battle)
    line = f"/battle amend warband:Ravens winner:Wolves entry:{first.entry}"
    assert says(await battle.run(line, by="Anna"), GmOnly())
    await battle.run(line)
    assert [game.results[1] for game in await played(battle)] == ["won", "drawn"]
    assert says(await battle.run(line), SameResult())
    await battle.press("confirm", on=await battle.run("/undo"))
    assert [game.results[1] for game in await played(battle)] == ["lost", "drawn"]


async def test_a_result_that_cannot_be_changes_nothing(four):
    twice = await four.run("/battle start warband:Wolves allies:Bears against:Bears", by="Anna")
    assert says(twice, AgainstItself("Bears"))
    await four.run("/battle start warband:Wolves against:Ravens", by="Anna")
    await four.run("/rout who:Wolves result:flee", by="Anna")
    before = await warbands(four)
    sides = (before["Wolves"].who(), before["Ravens"].who())
    for line, refusal in {
        "/battle end winner:Bears": WinnerDidNotPlay("Bears", sides),
        "/battle end winner:Wolves": WinnerRouted("Wolves"),
        "/battle end winner:Ravens cancel:true": CancelledHasNoResult(),
        "/rout who:Ravens result:flee": GameOver("Ravens"),
    }.items():
        assert says(await four.run(line, by="Ben"), refusal), line
    assert await warbands(four) == before


async def test_a_three_way_game_goes_on_until_one_side_is_left(four):
    await four.run('/battle start warband:Wolves against:"Ravens, Bears"', by="Anna")
    await four.run('/injury who:"Bears 1" by:Pino row:14', by="Ben")
    assert (await four.run("/rout who:Wolves result:flee", by="Anna")).answers == []
    await four.run('/injury who:"Bears 2" by:Meo row:13', by="Ben")
    await four.press("flee", by="Cleo")
    await four.press("confirm", by="Cleo")
    assert await results(four) == {"Wolves": "lost", "Ravens": "won", "Bears": "lost"}
    assert (await soldier(four, "Bears 1")).captor == "Ravens"
    assert (await soldier(four, "Meo")).xp == 2


async def test_allies_share_a_win_and_earn_nothing_for_felling_each_other(four):
    await four.run('/battle start warband:Wolves allies:Foxes against:"Ravens + Bears"', by="Anna")
    await four.run('/injury who:"Foxes 1" by:Vico row:14', by="Anna")
    await four.press("Ravens", by="Dario")
    await four.run("/rout who:Foxes result:flee", by="Dario")
    await four.run("/battle end winner:Wolves", by="Cleo")
    assert await results(four) == {
        "Wolves": "won",
        "Foxes": "won",
        "Ravens": "lost",
        "Bears": "lost",
    }
    assert (await soldier(four, "Foxes 1")).captor == "Ravens"
    assert (await soldier(four, "Vico")).xp == 1


async def test_the_enemy_is_asked_for_only_when_it_matters(four):
    await four.run('/battle start warband:Wolves against:"Ravens, Bears"', by="Anna")
    assert (await four.run("/injury who:Tano rolled:13", by="Anna")).answers == []
    asked = await four.run("/injury who:Vico overkill:1 rolled:13", by="Anna")
    await four.restart()
    shift = await four.press("Bears", by="Anna", on=asked)
    assert "Cleo" in shift.pings
    await four.press("14", by="Cleo", on=shift)
    assert (await soldier(four, "Vico")).captor == "Bears"


async def test_lists_are_suggested_and_an_exact_name_wins_over_one(four):
    assert "Ravens, Bears" in await four.suggest("battle start", "against", "Ravens, Be")
    assert "Draw" in await four.suggest("battle end", "winner", "dr")
    await muster(four, "Ravens + Bears", "Elsa")
    await befriend(four, "Anna", "Dario", "Elsa")
    await four.run('/battle start warband:Wolves against:"Ravens + Bears, Foxes"', by="Anna")
    bands = await warbands(four)
    teams = tuple((bands[name].id,) for name in ("Wolves", "Ravens + Bears", "Foxes"))
    assert bands["Wolves"].battle.teams == teams


async def test_a_warband_joins_a_running_battle_by_command_or_by_button(four):
    await four.run("/battle start warband:Wolves against:Ravens", by="Anna")
    joined = await four.run("/battle join warband:Bears allies:Ravens", by="Cleo")
    assert sorted(joined.pings) == ["Anna", "Ben"]
    offered = await four.run("/battle start warband:Foxes against:Wolves", by="Dario")
    await four.press("confirm", by="Dario", on=offered)
    assert {band.battle.teams for band in (await warbands(four)).values()} == {((1,), (2, 3), (4,))}


async def test_a_report_gives_result_scenario_spoils_and_advance_dice(rivals):
    english, *others = (
        "Wolves won\nScenario: The bridge\nWolves gain 20 coins\nWolves find a sword\n"
        "Bruno gains 2 xp\nBruno advance dice 2",
        "Sieger: Wolves\nSzenario: The bridge\nWolves gewinnen 20 Münzen\n"
        "Wolves finden ein Schwert\nBruno erhält 2 EP\nBruno Aufstieg 2",
        "Wolves battono Ravens\nScenario: The bridge\nWolves guadagnano 20 monete\n"
        "Wolves trovano una spada\nBruno +2 PE\nBruno avanzamento dadi 2",
    )
    seen = await preview(rivals, english)
    for text in others:
        assert (await preview(rivals, text)).text == seen.text
    await rivals.press("confirm", by="Anna", on=seen)
    [game], wolves = await played(rivals), (await warbands(rivals))["Wolves"]
    bruno = await soldier(rivals, "Bruno")
    assert (game.winners, game.scenario) == ((wolves.who(),), "The bridge")
    assert (wolves.coins, wolves.stash) == (20, ("sword",))
    assert (bruno.xp, bruno.profile.strength) == (10, 4)


async def test_advance_dice_wait_for_an_open_injury_and_outlast_a_choice(rivals, dice):
    await report(rivals, "Bruno by Pino dice 13 5\nBruno gains 8 xp\nBruno advance 1 2")
    await rivals.restart()
    dice.asked.clear()
    await rivals.press("keep", by="Anna")
    await rivals.press("melee", by="Anna")
    profile = (await soldier(rivals, "Bruno")).profile
    assert (profile.melee, profile.strength, dice.asked) == (4, 4, [])


async def test_a_forfeit_is_a_win_with_no_experience(rivals):
    await report(rivals, "Ravens forfeit")
    assert await results(rivals) == {"Wolves": "won", "Ravens": "lost"}
    assert (await soldier(rivals, "Vico")).xp == 0
    assert (await played(rivals))[0].forfeit


async def test_a_report_of_two_against_two(four):
    sides = 'warband:Wolves allies:Foxes against:"Ravens + Bears"'
    await report(four, "Bears 1 ferita da Vico, 2 ferite di scarto\nRavens and Bears won", sides)
    assert [name for name, won in (await results(four)).items() if won == "won"] == [
        "Ravens",
        "Bears",
    ]
    assert (await warbands(four))["Bears"].decisions[0].blow.overkill == 2


async def test_an_ally_who_forfeits_has_no_share_in_the_win(four):
    sides = "warband:Wolves allies:Foxes against:Ravens"
    await four.press("1", by="Anna", on=await report(four, "Foxes forfeit", sides))
    assert await results(four) == {"Wolves": "won", "Ravens": "lost", "Foxes": "lost"}


async def test_a_report_names_all_its_bad_lines_at_once(rivals):
    lines = "Brunno\nWolves won\ndraw\nWolves pay 5 coins\nScenario: A\nScenario: B\nVico dice 21"
    seen = await preview(rivals, lines)
    assert [n for n in range(1, 8) if f"Line {n}:" in seen.text] == [1, 3, 4, 6, 7]
    for refusal in (TwoResults(2), NotEnoughCoins("Wolves", 0, 5), TwoScenarios()):
        assert says(seen, refusal)
    assert says(await preview(rivals, "Ravens forfeit\nVico by Pino"), ForfeitButFought("Ravens"))


async def test_a_game_that_both_report_counts_once_unless_it_was_another(rivals):
    theirs = "warband:Ravens against:Wolves"
    await report(rivals, "Vico by Pino row 13\nRavens won")
    twin = await preview(rivals, "Vico row 13", theirs, by="Ben")
    assert ("another" in twin.answers, "confirm" in twin.answers) == (True, False)
    await rivals.press("dispute", by="Anna", on=await preview(rivals, "Vico row 13\ndraw"))
    assert await requests(rivals) == [("dispute", "Wolves")]
    assert "confirm" in (await preview(rivals, "Tano row 13", theirs, by="Ben")).answers
    await rivals.press("another", by="Ben", on=twin)
    assert len(await played(rivals)) == 2
    await rivals.wait(days=3, minutes=1)
    await report(rivals, "Vico by Pino dead")
    assert "another" in (await preview(rivals, "Vico by Pino dead")).answers


async def test_a_turn_that_skips_everyone_offers_to_heal_the_idle(rivals):
    await report(rivals, "draw")
    assert (await soldier(rivals, "Lapo")).misses == 1
    await rivals.press("alone", on=await rivals.run("/campaign turn"))
    assert (await soldier(rivals, "Lapo")).misses == 0


async def test_a_backup_keeps_sides_results_and_what_is_still_asked(four):
    await report(four, "Wolves won")
    await four.press("dispute", by="Ben")
    await four.run('/battle start warband:Bears allies:Foxes against:"Wolves, Ravens"', by="Cleo")
    await four.run('/injury who:"Bears 1" row:14', by="Cleo")
    before, games = await warbands(four), await played(four)
    [file] = (await four.run("/campaign export")).files.items()
    await four.run("/battle amend warband:Wolves winner:draw")
    await four.press("confirm", on=await four.run("/campaign import", files={"file": file}))
    assert (await warbands(four), await played(four)) == (before, games)
