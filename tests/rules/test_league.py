"""Rounds, the table, and the end of a season."""

from dataclasses import replace

import pytest

from rules.book import STANDARD, read
from rules.league.fixtures import Progress, fixtures, owed_by
from rules.league.rounds import Pairing
from rules.league.season import season
from rules.league.standings import rating
from rules.play import deployment, league
from rules.play.aftermath import TurnPassed
from rules.play.league import ByeGiven, Crowned, LeftOut, Paired, RoundClosed
from rules.skirmish.soldier import Fate, Soldier
from tests.rules.club import Club
from tests.rules.playing import only, refused


@pytest.fixture
def club():
    """1 meets 2, 3 meets 4, and 5 has the bye."""
    club = Club(5)
    club.do(league.next_round)
    return club


def seats(club):
    current = season(club.campaign).rounds[-1]
    return [each.warbands for each in current.pairings], current.bye


def table(club, number=None):
    rows = season(club.campaign, number).table
    return [(row.rank, row.who.warband, row.points) for row in rows]


def test_closing_a_round_scores_the_bye_rests_the_idle_and_pairs_by_the_table(club):
    assert seats(club) == ([(1, 2), (3, 4)], 5)
    club.play(1, 2, winner=2)
    club.do(deployment.start, (3,))
    facts = club.do(league.next_round)
    assert [(each.number, each.unplayed) for each in only(RoundClosed, facts)] == [(1, 1)]
    assert [each.who.warband for each in only(TurnPassed, facts)] == [4, 5]
    assert seats(club) == ([(2, 5), (1, 3)], 4)
    assert only(Paired, facts)[0] == Paired(club.side(2), club.side(5), 2)
    assert only(ByeGiven, facts) == [ByeGiven(club.side(4), 2)]


def test_level_warbands_are_parted_by_their_own_games_and_then_by_wins():
    club = Club(5)
    club.play(1, 2, winner=2)
    club.play(1, 3, winner=1)
    assert table(club)[:2] == [(1, 2, 3), (2, 1, 3)]
    club = Club(5)
    for other in (2, 3, 4):
        club.play(1, other, draw=True)
    club.play(4, 5, winner=5)
    assert table(club) == [(1, 5, 3), (2, 1, 3), (3, 2, 1), (3, 3, 1), (3, 4, 1)]


def test_a_pairing_is_owed_until_a_game_of_both_has_a_result(club):
    def progress():
        return fixtures(club.campaign, season(club.campaign).rounds[-1])[0].progress

    anna = club["Wolves"].owner
    club.play(1, 3, winner=1)
    league.check_owed(club.campaign, Pairing(1, 2))
    club.play(1, 2)
    assert (progress(), len(owed_by(club.campaign, anna))) == (Progress.UNDECIDED, 1)
    with refused(league.PairingPlayed("Wolves", "Ravens", False)):
        league.check_owed(club.campaign, Pairing(1, 2))
    club.play(1, 2, 5, winner=5)
    assert (progress(), owed_by(club.campaign, anna)) == (Progress.CLOSED, ())
    with refused(league.PairingGone()):
        league.check_owed(club.campaign, Pairing(1, 3))


def test_a_swap_trades_places_until_a_game_has_begun(club):
    club.do(league.swap, 2, 5)
    assert seats(club) == ([(1, 5), (3, 4)], 2)
    with refused(league.SwapChangesNothing("Bears", "Foxes")):
        club.do(league.swap, 3, 4)
    club.do(deployment.start, (3, 4))
    with refused(league.PairingBegun("Bears", "Foxes")):
        club.do(league.swap, 1, 3)


def test_whoever_loses_his_opponent_or_joins_late_meets_the_bye_or_gets_it(club):
    facts = club.do(league.drop, 1)
    assert facts == [LeftOut(club.side(1), 1, True), Paired(club.side(5), club.side(2), 1)]
    assert seats(club) == ([(3, 4), (5, 2)], None)
    with refused(league.AlreadyAbsent("Wolves")):
        club.do(league.drop, 1)
    club.do(league.next_round)
    assert 1 not in season(club.campaign).rounds[-1].seated
    assert club.do(league.add, 1) == [ByeGiven(club.side(1), 2)]
    with refused(league.AlreadySeated("Wolves")):
        club.do(league.add, 1)
    club.do(league.drop, 1)
    assert seats(club)[1] is None


def test_a_game_that_has_begun_stands_when_one_of_its_warbands_drops_out(club):
    club.play(1, 2, winner=1)
    club.do(league.drop, 1)
    assert seats(club) == ([(1, 2), (3, 4)], 5)
    assert club.do(league.add, 1) == [Paired(club.side(1), club.side(2), 1)]


def test_a_season_ends_with_its_champions_and_keeps_its_table(club):
    club.play(1, 2, winner=1)
    facts = club.do(league.end_season)
    assert only(Crowned, facts) == [Crowned(club.side(n), 1, 3, shared=True) for n in (1, 5)]
    club.play(1, 2, winner=2)
    assert table(club, 1)[:3] == [(1, 1, 3), (1, 5, 3), (3, 2, 0)]
    assert table(club)[:2] == [(1, 2, 3), (2, 1, 0)]


def test_a_league_needs_two_warbands_a_round_to_change_and_a_game_to_end():
    alone = Club(1)
    for refusal, change, *arguments in (
        (league.TooFewToPair(), league.next_round),
        (league.NoRoundYet(), league.add, 1),
        (league.NothingPlayed(), league.end_season),
    ):
        with refused(refusal):
            alone.do(change, *arguments)


def test_a_rating_is_the_rulebooks_or_else_5_and_his_xp_for_each_who_serves():
    veteran = Soldier("Vico", xp=3, gear=("bow", "rope"), value=40)
    band = replace(Club(1)["Wolves"], soldiers=(veteran, Soldier("Ugo", xp=9, fate=Fate.DEAD)))
    house = 'base = "standard"\nroles.all = { rating = 1, price = 20 }\nprices.bow = "d6+9"\n'
    assert rating(STANDARD, band) == 5 + 3
    assert rating(read(house + "rating.per_xp = 2"), band) == 1 + 2 * 3
    assert rating(read(house + "rating.add_value = true"), band) == 1 + 20 + 10 + 40
