"""Who won, and what follows when that is named late, disputed or amended."""

import pytest

from rules.facts import Who
from rules.play import aftermath, deployment, disputes, market, results, routing
from rules.play.results import UNSAID, AdvanceKept, ExperienceRevoked, Score, StatedResult, judge
from rules.play.treasury import Booked
from tests.rules.club import Club
from tests.rules.playing import only, refused

A, B, C, D = (Who(number, 0, name) for number, name in enumerate("ABCD", 1))
DUEL, THREE, ALLIED = ((A,), (B,)), ((A,), (B,), (C,)), ((A, B), (C, D))
WINNINGS = "money.income_win = 10\nroles.all.xp_win = 2"


@pytest.mark.parametrize(
    ("teams", "routed", "verdict", "score"),
    [
        (DUEL, (), UNSAID, Score()),
        (DUEL, (), StatedResult(B), Score((B,))),
        (DUEL, (), StatedResult(draw=True), Score(drawn=(A, B))),
        (DUEL, (1,), UNSAID, Score((B,))),
        (DUEL, (), StatedResult(forfeits=(B,)), Score((A,), forfeits=(B,))),
        (DUEL, (), StatedResult(forfeits=(A, B)), Score(forfeits=(A, B), beaten=True)),
        (((A,),), (), UNSAID, Score()),
        (((A,),), (1,), UNSAID, Score(beaten=True)),
        (THREE, (1,), UNSAID, Score()),
        (THREE, (1,), StatedResult(draw=True), Score(drawn=(B, C))),
        (ALLIED, (1,), StatedResult(A), Score((A, B))),
        (ALLIED, (), StatedResult(A, forfeits=(B,)), Score((A,), forfeits=(B,))),
    ],
)
def test_a_rout_or_forfeit_that_leaves_one_team_decides_and_else_the_players_do(
    teams, routed, verdict, score
):
    assert judge(teams, routed, verdict) == score


@pytest.mark.parametrize(
    ("routed", "verdict", "refusal"),
    [
        ((), StatedResult(C), results.WinnerDidNotPlay("C", (A, B))),
        ((1,), StatedResult(A), results.WinnerRouted("A")),
        ((), StatedResult(A, forfeits=(A,)), results.WinnerForfeited("A")),
        ((1,), StatedResult(draw=True), results.DecidedAlready((B,))),
    ],
)
def test_a_verdict_that_cannot_be_is_refused(routed, verdict, refusal):
    with refused(refusal):
        judge(DUEL, routed, verdict)


def xp(club):
    return [band.soldiers[0].xp for band in club.campaign.warbands.values()]


def test_a_result_is_named_once_and_pays_as_if_it_had_been_known():
    club = Club(house=WINNINGS)
    club.play(1, 2, scenario="Ford")
    assert (club.game.has_result, club.coins, xp(club)) == (False, [0, 0], [1, 1])
    club.do(results.name_result, club.game, StatedResult.of_answer("2", club.game.teams))
    assert (club.game.results, club.game.scenario) == ({1: "lost", 2: "won"}, "Ford")
    assert (club.coins, xp(club)) == ([0, 10], [1, 3])
    with refused(results.ResultKnown("Wolves")):
        club.do(results.name_result, club.game, StatedResult(draw=True))


def test_amending_moves_the_winnings_as_far_as_the_coins_reach():
    club = Club(house=WINNINGS)
    club.play(1, 2, winner=1)
    club.do(market.buy, club.side(1), ("rope",), 6)
    facts = club.do(results.amend, club.game, StatedResult(club.side(2)), "Ford")
    assert only(ExperienceRevoked, facts) == [ExperienceRevoked(club.who("Wolves 1"), 2, 1)]
    assert {each.who.name: each.short for each in only(Booked, facts)} == {"Wolves": 6, "Ravens": 0}
    assert (club.coins, xp(club), club.game.scenario) == ([0, 10], [1, 3], "Ford")
    assert not only(AdvanceKept, facts)
    with refused(results.SameResult()):
        club.do(results.amend, club.game, StatedResult(club.side(2)))
    club.do(results.amend, club.game, UNSAID)
    assert (club.game.has_result, club.coins, xp(club)) == (False, [0, 0], [1, 1])


def test_a_win_is_worth_what_the_rulebook_said_when_it_was_played():
    club = Club(house=WINNINGS)
    club.play(1, 2, winner=1)
    club.adopt("money.income_win = 50\nroles.all.xp_win = 3")
    club.do(results.amend, club.game, StatedResult(club.side(2)))
    assert (club.coins, xp(club)) == ([0, 10], [1, 3])


def test_an_advance_outlasts_the_win_that_earned_it_and_its_step_pays_no_second_time():
    club = Club(house=f"{WINNINGS}\nroles.all.xp_steps = [3, 9]")
    club.play(1, 2, winner=1, rolled=[2])
    facts = club.do(results.amend, club.game, StatedResult(draw=True))
    assert only(AdvanceKept, facts) == [AdvanceKept(club.who("Wolves 1"), next_at=9)]
    club.do(results.amend, club.game, StatedResult(club.side(1)))
    assert (club["Wolves 1"].xp, club["Wolves 1"].profile.strength, club.asks) == (3, 4, [])


def test_a_gm_overrules_a_rout():
    club = Club()
    club.do(deployment.start, (1, 2))
    club.do(routing.flee, 1)
    club.do(aftermath.end, 1)
    assert (club.game.by_rout, club.game.winners) == (True, (club.side(2),))
    club.do(results.amend, club.game, StatedResult(club.side(1)))
    assert (club.game.by_rout, club.game.winners) == (False, (club.side(1),))


def test_an_ally_who_forfeited_shares_an_amended_result_only_if_he_is_named():
    club = Club(3)
    club.play((1, 2), 3, winner=3, forfeits=[2])
    club.do(results.amend, club.game, StatedResult(club.side(1)))
    assert club.game.results == {1: "won", 2: "lost", 3: "lost"}
    club.do(results.amend, club.game, StatedResult(club.side(2)))
    assert club.game.results == {1: "won", 2: "won", 3: "lost"}


@pytest.mark.parametrize(
    ("answer", "first"), [("keep", "won"), ("draw", "drawn"), ("2", "lost"), ("3", "lost")]
)
def test_a_disputed_result_stands_until_a_gm_picks_another(answer, first):
    club = Club(3)
    club.play(1, 2, 3, winner=1)
    club.do(disputes.dispute, club.game, club.side(2))
    [ask] = club.asks
    assert (ask.decider, ask.question.options) == (None, ("2", "3", "draw", "keep"))
    assert club.game.results[1] == "won"
    with refused(disputes.AlreadyDisputed("GM")):
        club.do(disputes.dispute, club.game, club.side(3))
    club.answer(ask, answer)
    assert (club.game.results[1], club.asks) == (first, [])


def test_a_draw_can_be_disputed_but_not_a_game_without_a_result():
    club = Club()
    club.play(1, 2)
    with refused(disputes.NoResultToDispute()):
        club.do(disputes.dispute, club.game, club.side(2))
    club.play(1, 2, draw=True)
    club.do(disputes.dispute, club.game, club.side(2))
    assert club.asks[0].question.options == ("1", "2", "keep")
    club.do(disputes.amend, club.game, StatedResult(draw=True), "Ford")
    assert club.asks == []
