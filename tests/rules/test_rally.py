from dataclasses import replace

import pytest

from rules.book import STANDARD
from rules.settings import HeroBonus
from rules.troops import talent
from rules.troops.rally import AlreadyRallied, HeroNotThere, NobodyToRally, UndeadCannotRally, rally
from rules.troops.talent import Check, Verdict
from rules.troops.troop import Kind, Quality, Rally, Troop
from tests.rules.playing import leave, played, refused

SUCCESS, FAILURE, BOTCH = Verdict
GUARD = Troop("Guard", Kind.SOLDIERS, 40)


@pytest.mark.parametrize(
    ("dice", "skill", "modifier", "verdict", "points"),
    [
        pytest.param((14, 12, 13), 8, 0, SUCCESS, 8, id="at each attribute, in order"),
        pytest.param((12, 14, 16), 8, 0, SUCCESS, 3, id="each excess comes off the pool"),
        pytest.param((18, 16, 13), 8, 0, SUCCESS, 1, id="an empty pool leaves 1 point"),
        pytest.param((18, 16, 14), 8, 0, FAILURE, 0, id="an overdrawn pool fails"),
        pytest.param((2, 2, 2), 8, -5, SUCCESS, 8, id="never more points than skill"),
        pytest.param((11, 9, 10), 4, 7, SUCCESS, 1, id="a negative pool lowers the attributes"),
        pytest.param((2, 10, 2), 4, 7, FAILURE, 0, id="and pays for no excess"),
        pytest.param((20, 1, 20), 99, 0, BOTCH, 0, id="two 20s botch"),
        pytest.param((1, 20, 1), 8, 99, SUCCESS, 8, id="two 1s give the full skill"),
        pytest.param((1, 1, 1), -2, 0, SUCCESS, 1, id="or at least 1 point"),
    ],
)
def test_the_talent_check_is_dsa_4_1s(dice, skill, modifier, verdict, points):
    check = played(lambda script: talent.check(script, (14, 12, 13), skill, modifier), *dice)
    assert check == Check((14, 12, 13), skill, modifier, dice, verdict, points)


@pytest.mark.parametrize(("points", "bonus"), [(0, 1), (1, 1), (2, 1), (5, 3), (8, 4)])
def test_a_success_adds_half_the_points_rounded_up(points, bonus):
    assert rally(GUARD, "Alrik", SUCCESS, points, book=STANDARD).rallies == (
        Rally("Alrik", SUCCESS, bonus),
    )


@pytest.mark.parametrize(("verdict", "morale"), [(SUCCESS, 8), (FAILURE, 6), (BOTCH, 4)])
def test_a_bonus_leaves_with_the_hero_and_a_penalty_stays(verdict, morale):
    assert (
        leave(rally(GUARD, "Alrik", verdict, 6, book=STANDARD), "alrik").morale(book=STANDARD)
        == morale
    )


def test_only_the_hero_who_leaves_takes_his_bonus_along():
    troop = rally(
        rally(GUARD, "Alrik", SUCCESS, 2, book=STANDARD), "Yasmina", SUCCESS, 6, book=STANDARD
    )
    assert leave(troop, "Yasmina").morale(book=STANDARD) == 9


def test_a_botch_halves_what_the_rallies_that_still_count_leave():
    troop = rally(
        rally(GUARD, "Alrik", SUCCESS, 6, book=STANDARD), "Rondrian", BOTCH, book=STANDARD
    )
    assert (troop.morale(book=STANDARD), leave(troop, "Alrik").morale(book=STANDARD)) == (6, 4)


def test_a_botch_is_never_milder_than_a_failure():
    peasants = Troop("Peasants", Kind.MILITIA, 40, Quality.GREEN)
    assert rally(peasants, "Rondrian", BOTCH, book=STANDARD).morale(book=STANDARD) == -2


def test_bonuses_add_up_unless_the_setting_keeps_the_best():
    troop = GUARD
    for hero, verdict, points in [("A", SUCCESS, 2), ("B", FAILURE, 0), ("C", SUCCESS, 6)]:
        troop = rally(troop, hero, verdict, points, book=STANDARD)
    assert (troop.morale(book=STANDARD), troop.morale(HeroBonus.BEST, book=STANDARD)) == (10, 9)
    assert GUARD.morale(HeroBonus.BEST, book=STANDARD) == 8


def test_a_hero_has_one_attempt_even_after_leaving():
    with refused(AlreadyRallied("ALRIK", "Guard")):
        rally(
            leave(rally(GUARD, "Alrik", FAILURE, book=STANDARD), "Alrik"),
            "ALRIK",
            SUCCESS,
            book=STANDARD,
        )


def test_undead_cannot_be_rallied():
    with refused(UndeadCannotRally("Guard")):
        rally(replace(GUARD, kind=Kind.UNDEAD), "Alrik", SUCCESS, book=STANDARD)


def test_an_empty_troop_cannot_be_rallied():
    with refused(NobodyToRally("Guard")):
        rally(replace(GUARD, size=0), "Alrik", SUCCESS, book=STANDARD)


@pytest.mark.parametrize(
    "troop", [GUARD, leave(rally(GUARD, "Alrik", SUCCESS, book=STANDARD), "Alrik")]
)
def test_a_hero_who_is_not_there_cannot_leave(troop):
    with refused(HeroNotThere("Alrik", "Guard")):
        leave(troop, "Alrik")
