from collections import Counter
from dataclasses import replace
from fractions import Fraction
from itertools import product
from math import sqrt

import icepool
import pytest
from icepool import Again, d6, d20

from rules.book import STANDARD
from rules.odds import (
    End,
    Policy,
    RerollOdds,
    blood_poisoning_odds,
    chances_of,
    check_odds,
    injury_odds,
    morale_odds,
    rally_odds,
    reroll_odds,
    rout_odds,
)
from rules.odds.ends import TOLERANCE, outlooks
from rules.odds.tree import explore, mean, resolve
from rules.script import Answer, Die, Misfit, Side
from rules.settings import CourageTest, HeroBonus, Settings, UnseenUndead
from rules.skirmish.injuries import STANDARD_TABLE, Blow, injury_row
from rules.skirmish.rout import Pressure
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Soldier
from rules.skirmish.wounds import LEFT, ROWS, Injury
from rules.troops import morale, talent
from rules.troops.morale import Threat, TooManyLosses
from rules.troops.talent import Verdict
from rules.troops.troop import Event, Faced, Kind, Quality, Rally, Reaction, Troop
from tests.rules.standard import standard_profile, standard_wound

GUARD = Troop("Guard", Kind.SOLDIERS, 40).deployed()
BRUNO = Soldier("Bruno")
FRAIL = Soldier("Nico", profile=standard_profile(melee=1, strength=1, defence=1, courage=1))


def fractions(die):
    return {outcome: die.probability(outcome) for outcome in die if die.quantity(outcome)}


def possible(chances):
    return {result: chance for result, chance in chances.items() if chance}


def twentieths(**ends):
    return {End[name.upper()]: Fraction(count) / 20 for name, count in ends.items()}


def test_any_finite_procedure_has_odds():
    sums = chances_of(lambda script: script.roll("first", 6) + script.roll("second", 6))
    assert sums == fractions(2 @ d6)


@pytest.mark.parametrize(
    ("side", "harm", "chosen"),
    [
        (Side.OPPONENT, None, "b"),
        (Side.OPPONENT, {"a": 0, "b": 1, "c": 2}, "c"),
        (Side.OWNER, {"a": 0, "b": 1, "c": 2}, "a"),
        (Side.OPPONENT, {"a": 1, "b": 1, "c": 1}, "b"),
        (Side.OWNER, {"a": 1, "b": 1, "c": 1}, "b"),
    ],
)
def test_a_side_leaves_the_default_only_for_a_gain(side, harm, chosen):
    tree = explore(lambda script: script.choose("pick", side, "abc", default="b"))
    assert resolve(tree, harm) == {chosen: 1}


@pytest.mark.parametrize(
    ("target", "percent"),
    [
        (12, [60, 20, 20, 0, 0]),
        (8, [40, 20, 20, 20, 0]),
        (4, [20, 20, 20, 20, 20]),
        (0, [0, 20, 20, 20, 40]),
        (-4, [0, 0, 20, 20, 60]),
        (-8, [0, 0, 0, 20, 80]),
    ],
)
def test_the_first_morale_test_has_the_expected_reactions(target, percent):
    threat = Threat(modifier=8 - target)
    odds = morale_odds(GUARD, threat)
    assert (odds.threat, odds.target, list(odds.reactions)) == (threat, target, list(Reaction))
    assert [100 * chance for chance in odds.reactions.values()] == percent


@pytest.mark.parametrize(
    ("troop", "threat", "lost"),
    [
        (GUARD, Threat(Event.DEMONS), 0),
        (GUARD, Threat(Event.CAVALRY), 19),
        (GUARD, Threat(Event.HALF), 19),
        (GUARD, Threat(Event.HALF, "again"), 19),
        (replace(GUARD, quality=Quality.VETERAN), None, 31),
        (Troop("Pair", Kind.MILITIA, 2, Quality.GREEN).deployed(), Threat(Event.DEMONS), 0),
        (Troop("Body", Kind.SOLDIERS, 3), Threat(Event.DEMONS), 0),
    ],
)
def test_morale_odds_equal_every_way_that_the_command_can_roll(troop, threat, lost):
    sizes = chances_of(lambda script: morale.face(script, troop, threat, lost=lost)[0].size)
    odds = morale_odds(troop, threat, lost=lost)
    assert list(odds.sizes.items()) == sorted(sizes.items())
    assert odds.expected_deserters == sum((troop.size - lost - n) * p for n, p in sizes.items())
    assert odds.below_half == sum(p for n, p in sizes.items() if 2 * n < troop.size)


def test_the_longest_chain_of_panics_agrees_with_icepool():
    def flees(size, percent):
        return size - max(1, (size * percent + 50) // 100)

    def chain(size, target):
        def after(margin):
            if margin >= 13:
                return chain(flees(size, 25), target + 4)
            return flees(size, 10) if margin >= 9 else size

        return (d20 - target).clip(8, 13).map(after).simplify() if size else icepool.Die([0])

    peasants = Troop("Peasants", Kind.MILITIA, 100_000, Quality.GREEN).deployed()
    expected = chain(100_000, -107).map(lambda n: chain(n, 0)).map(lambda n: chain(n, -4))
    odds = morale_odds(peasants, Threat(Event.DEMONS, modifier=99))
    assert (odds.sizes, odds.below_half) == (fractions(expected), 1)


def test_half_is_measured_against_the_start_of_the_battle():
    assert morale_odds(replace(GUARD, size=20), Threat()).below_half == Fraction(1, 5)


def test_with_losses_alone_the_first_test_is_the_one_for_half():
    odds = morale_odds(GUARD, None, lost=21)
    assert (odds.threat, odds.target) == (Threat(Event.HALF), 8)


@pytest.mark.parametrize(
    ("troop", "lost"),
    [
        (replace(GUARD, kind=Kind.UNDEAD), 0),
        (replace(GUARD, faced=(Faced(Event.DEMONS, "", 7, Reaction.SHOCKED),)), 0),
        (GUARD, 40),
    ],
)
def test_a_troop_that_would_roll_nothing_risks_nothing(troop, lost):
    odds = morale_odds(troop, Threat(Event.DEMONS), lost=lost)
    assert (odds.threat, odds.target, odds.reactions) == (None, None, {})
    assert (odds.sizes, odds.expected_deserters) == ({40 - lost: 1}, 0)


def test_morale_odds_follow_the_settings():
    rallies = (Rally("Alrik", Verdict.SUCCESS, 3), Rally("Rondrian", Verdict.SUCCESS, 2))
    settings = Settings(unseen_undead=UnseenUndead.HARDER, hero_bonus=HeroBonus.BEST)
    odds = morale_odds(replace(GUARD, rallies=rallies), Threat(Event.UNSEEN), settings=settings)
    assert odds.target == 8 + 3 - 4


def test_morale_odds_refuse_more_losses_than_men():
    with pytest.raises(TooManyLosses) as refusal:
        morale_odds(GUARD, None, lost=41)
    assert vars(refusal.value) == {"lost": 41, "size": 40}


@pytest.mark.parametrize(
    ("attributes", "skill", "modifier", "successes", "points"),
    [
        ((10, 10, 10), 0, 0, 1030, 1030),
        ((12, 12, 12), 5, 0, 4267, 13994),
        ((13, 13, 13), 7, 0, 6600, 28263),
        ((14, 12, 13), 8, 0, 6875, 34273),
        ((14, 12, 13), 8, +3, 5120, 17289),
        ((14, 12, 13), 8, -3, 7560, 47233),
        ((15, 15, 15), 18, 0, 7942, 125616),
        ((12, 12, 12), 4, +7, 762, 936),
    ],
)
def test_talent_checks_have_the_expected_counts(attributes, skill, modifier, successes, points):
    odds = check_odds(attributes, skill, modifier)
    assert [8000 * chance for chance in odds.verdicts.values()] == [successes, 7942 - successes, 58]
    assert 8000 * mean(odds.points, int) == points


@pytest.mark.parametrize(
    ("attributes", "skill", "modifier"),
    [((1, 1, 1), 99, 0), ((99, 20, 19), 3, -99), ((8, 25, 14), -3, 2), ((5, 5, 5), 0, 99)],
)
def test_merged_throws_give_what_all_8000_give(attributes, skill, modifier):
    throws = product(range(1, 21), repeat=3)
    counts = Counter(talent.judge(dice, attributes, skill, modifier) for dice in throws)
    results = check_odds(attributes, skill, modifier).results
    assert {result: 8000 * chance for result, chance in results.items()} == counts


def test_the_points_of_a_check_agree_with_icepool():
    def points(*dice):
        left = 8 - sum(max(0, die - limit) for die, limit in zip(dice, (14, 12, 13), strict=True))
        if dice.count(1) >= 2:
            return 8
        return 0 if dice.count(20) >= 2 or left < 0 else max(1, left)

    expected = fractions(icepool.map(points, d20, d20, d20))
    assert list(check_odds((14, 12, 13), 8).points.items()) == list(expected.items())


def test_a_rally_moves_morale_by_its_verdict():
    odds = rally_odds(GUARD, (10, 10, 10), 0)
    assert [(by, 8000 * p) for by, p in odds.changes.items()] == [(-4, 58), (-2, 6912), (1, 1030)]
    assert 8000 * odds.expected_change == -4 * 58 - 2 * 6912 + 1030
    assert odds.check == check_odds((10, 10, 10), 0)


@pytest.mark.parametrize("penalty", [0, -1])
def test_a_rally_may_start_or_end_at_morale_0(penalty):
    rallies = (Rally("Rondrian", Verdict.FAILURE, penalty),)
    peasants = Troop("Peasants", Kind.MILITIA, 40, Quality.GREEN, rallies=rallies)
    assert list(rally_odds(peasants, (10, 10, 10), 0).changes) == [-2, 1]


def test_under_best_a_lesser_bonus_moves_nothing():
    rallies = (Rally("Alrik", Verdict.SUCCESS, 4), Rally("Rondrian", Verdict.SUCCESS, 4))
    odds = rally_odds(replace(GUARD, rallies=rallies), (14, 12, 13), 8, 3, HeroBonus.BEST)
    assert {by: 8000 * p for by, p in odds.changes.items()} == {-6: 58, -2: 2822, 0: 5120}


def test_courage_1_to_6_passes_on_the_expected_rolls_of_36():
    assert [36 * rout_odds(courage) for courage in range(1, 7)] == [10, 15, 21, 26, 30, 33]


def test_rout_odds_follow_the_pressure_and_the_method():
    assert rout_odds(5, Pressure(1, scars=True), CourageTest.D6) == Fraction(3, 6)


def test_a_plain_roll_reaches_row_1_within_the_bound():
    # Even defence 5 can be worn down by row 5, but less than once in a million rolls.
    odds = injury_odds(replace(BRUNO, profile=standard_profile(defence=5)), Blow())
    assert odds.ends[End.DEAD] == pytest.approx(sqrt(82) - 9, abs=float(odds.bound))
    assert odds.rows == dict.fromkeys(ROWS, Fraction(1, 20))
    assert (odds.policy, list(odds.ends)) == (Policy.DEFAULTS, sorted(End, reverse=True))
    assert 0 < odds.bound <= TOLERANCE / 20


def test_row_2_agrees_with_icepool_within_the_bound():
    # Death at defence 2: row 1 counts as both chest wounds. Other rows count as none.
    roll = icepool.Die([2, Again + Again, 1, *[0] * 17], again_depth=4, again_end=0)
    odds = injury_odds(replace(BRUNO, profile=standard_profile(defence=2)), Blow(row=2))
    expected = (2 @ roll).probability(">=", 2)
    assert abs(odds.ends[End.DEAD] - expected) <= odds.bound <= Fraction(1, 10_000)
    assert (possible(odds.rows), sum(odds.ends.values())) == ({2: 1}, 1)


def test_every_end_of_row_2_is_within_the_bound_of_its_closed_form():
    # These ends are reached by a fixed set of rows, whatever came before.
    ends, bound = outlooks(
        replace(FRAIL, profile=FRAIL.profile.with_values({"courage": 6})), [2], STANDARD
    )[2]
    milder_rows = {End.UNHARMED: 5, End.MISSES_GAMES: 7.5, End.RETIRED: 17}
    for end, rows in milder_rows.items():
        one_roll = 10 - sqrt(100 - rows)  # x = (rows + x²) / 20
        at_most = sum(chance for other, chance in ends.items() if other <= end)
        assert at_most == pytest.approx(one_roll**2, abs=float(bound))


@pytest.mark.parametrize(
    ("soldier", "expected"),
    [
        (
            BRUNO,
            twentieths(
                dead=1, retired=1, captive=1, lasting_harm=8.5, misses_games=2.5, unharmed=5
            ),
        ),
        (
            FRAIL,
            twentieths(
                dead=2, retired=4.25, captive=1, lasting_harm=4.25, misses_games=2.5, unharmed=5
            ),
        ),
        (
            replace(BRUNO, wounds=(standard_wound(Injury.ARM, LEFT),)),
            twentieths(
                dead=1, retired=1.5, captive=1, lasting_harm=8, misses_games=2.5, unharmed=5
            ),
        ),
    ],
)
def test_every_row_but_2_has_exact_ends(soldier, expected):
    ends = Counter()
    for row in set(ROWS) - {2}:
        chances, bound = outlooks(soldier, [row], STANDARD)[row]
        assert bound == 0
        ends.update({end: chance / 20 for end, chance in chances.items()})
    assert ends == expected


def test_by_default_nobody_rerolls_or_shifts():
    odds = injury_odds(FRAIL, Blow(sword=True, mace=True, overkill=2))
    assert odds.rows == dict.fromkeys(ROWS, Fraction(1, 20))


@pytest.mark.parametrize(
    ("blow", "skills"),
    [(Blow(sword=True), ()), (Blow(mace=True), ()), (Blow(overkill=2), (Skill.DIE_HARD,))],
)
def test_best_play_stage_by_stage_equals_best_play_of_the_whole_roll(blow, skills):
    harm = {row: mean(outlooks(FRAIL, [row], STANDARD)[row].ends, int) for row in ROWS}
    whole = explore(
        lambda script: injury_row(script, blow, die_hard=bool(skills), table=STANDARD_TABLE)
    )
    odds = injury_odds(replace(FRAIL, skills=skills), blow, Policy.BEST)
    assert possible(odds.rows) == resolve(whole, harm)


def test_with_every_row_in_reach_the_opponent_kills():
    odds = injury_odds(FRAIL, Blow(sword=True, mace=True, overkill=19), Policy.BEST)
    assert (possible(odds.ends), odds.bound) == ({End.DEAD: 1}, 0)


def test_blood_poisoning_kills_193_in_648():
    assert blood_poisoning_odds() == Fraction(193, 648)


@pytest.mark.parametrize(
    ("blow", "row", "kept", "rerolled"),
    [
        (Blow(sword=True), 1, "1", "1/20"),
        (Blow(sword=True, overkill=2), 3, "1", "3/20"),
        (Blow(sword=True, overkill=1, aimed_blow=True), 4, "0", "3/20"),
        (Blow(sword=True, mace=True, overkill=2), 4, "3/40", "3/20"),
        (Blow(sword=True, mace=True, overkill=2), 3, "1", "3/20"),
    ],
)
def test_the_sword_card_knows_how_likely_dead_is_in_reach(blow, row, kept, rerolled):
    steps = [Die("injury", 20, row), Die("sword", 6, 5)]
    assert reroll_odds(blow, steps) == RerollOdds(Fraction(kept), Fraction(rerolled))


def test_the_mace_card_knows_it_too():
    steps = [Die("injury", 20, 9), Die("sword", 6, 5), Answer("sword", "keep"), Die("mace", 6, 4)]
    assert reroll_odds(Blow(sword=True, mace=True), steps) == RerollOdds(0, Fraction(1, 20))


@pytest.mark.parametrize("blow", [Blow(), Blow(overkill=1)])
def test_steps_that_stop_at_no_reroll_are_a_misfit(blow):
    with pytest.raises(Misfit):
        reroll_odds(blow, [Die("injury", 20, 9)])
