from collections import Counter
from fractions import Fraction
from itertools import product

import pytest

from rules.odds import check_odds
from rules.script import Script
from rules.settings import Edition
from rules.troops import talent
from rules.troops.talent import CannotBeTried, Verdict

FIFTH = Edition.DSA5


def table(*faces):
    return Script(lambda _: pytest.fail("one die too many"), table=faces)


@pytest.mark.parametrize(
    ("attributes", "skill", "modifier", "dice", "result"),
    [
        ((11, 9, 9), 4, 0, (12, 2, 12), (0, 1)),
        ((11, 9, 9), 4, -1, (9, 9, 9), (2, 1)),
        ((11, 9, 9), 7, 0, (2, 2, 2), (7, 3)),
        ((11, 9, 9), 26, 0, (2, 2, 2), (26, 6)),
        ((11, 9, 9), 4, +3, (14, 12, 12), (4, 2)),
        ((11, 9, 9), 9, 0, (1, 1, 14), (4, 2)),
        ((11, 9, 9), 2, 0, (1, 1, 20), (0, 1)),
        ((5, 3, 4), 16, -2, (9, 9, 9), Verdict.FAILURE),
        ((18, 18, 18), 3, +2, (20, 20, 20), Verdict.BOTCH),
    ],
)
def test_a_dsa_5_modifier_changes_the_attributes(attributes, skill, modifier, dice, result):
    check = talent.check(table(*dice), attributes, skill, talent.harder(modifier, FIFTH), FIFTH)
    passed = check.verdict is Verdict.SUCCESS
    assert ((check.points, talent.quality(check.points)) if passed else check.verdict) == result


def test_in_dsa_5_an_attribute_below_1_cannot_be_tried():
    with pytest.raises(CannotBeTried):
        talent.check(table(), (2, 3, 4), 4, 2, FIFTH)
    with pytest.raises(CannotBeTried):
        talent.check_attribute(table(), 2, 2, FIFTH)
    assert talent.check_attribute(table(1, 2), 2, 2).verdict is Verdict.SUCCESS


@pytest.mark.parametrize(
    ("value", "harder", "dice", "verdict", "critical"),
    [
        (13, 2, (11,), Verdict.SUCCESS, False),
        (13, 2, (12,), Verdict.FAILURE, False),
        (13, 2, (1, 11), Verdict.SUCCESS, True),
        (13, 2, (1, 12), Verdict.SUCCESS, False),
        (13, 2, (20, 11), Verdict.FAILURE, False),
        (13, 2, (20, 12), Verdict.BOTCH, False),
        (19, -5, (20, 20), Verdict.BOTCH, False),
    ],
)
def test_a_second_die_confirms_a_1_or_a_20(value, harder, dice, verdict, critical):
    check = talent.check_attribute(table(*dice), value, harder)
    assert (check.dice, check.verdict, check.critical) == (dice, verdict, critical)


def test_an_entered_quality_counts_as_points_that_give_it():
    assert [talent.points_of(level) for level in talent.QUALITIES] == [2, 5, 8, 11, 14, 17]


@pytest.mark.parametrize(("skill", "harder"), [(0, 3), (12, -2)])
def test_dsa_5_odds_are_those_of_all_8000_throws(skill, harder):
    throws = product(range(1, 21), repeat=3)
    counted = Counter(talent.judge(dice, (14, 9, 12), skill, harder, FIFTH) for dice in throws)
    exact = {result: Fraction(ways, 8000) for result, ways in counted.items()}
    assert check_odds((14, 9, 12), skill, harder, FIFTH).results == exact
