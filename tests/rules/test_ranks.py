"""Troops that are corrected, split, merged and filled up, over rounds and days."""

import random
from contextlib import suppress
from dataclasses import replace

import pytest

from rules.book import STANDARD
from rules.errors import Refusal
from rules.script import Script
from rules.settings import HeroBonus
from rules.troops import morale, ranks
from rules.troops.morale import Threat
from rules.troops.rally import rally
from rules.troops.talent import Verdict
from rules.troops.troop import Event, Kind, Rally, Troop
from tests.rules.playing import leave, played, refused

CAVALRY, DEMONS = Threat(Event.CAVALRY), Threat(Event.DEMONS)


def guard(size=100, **fields):
    return replace(Troop("Guard", Kind.SOLDIERS, size, id=1).deployed(), **fields)


def face(troop, threat, *dice, **options):
    return played(lambda script: morale.face(script, troop, threat, **options), *dice)


def figures(troop):
    return troop.mustered, troop.reinforced, troop.fallen, troop.deserted, troop.size


def test_a_half_test_no_longer_stands_once_the_size_is_corrected_above_half():
    mistyped, _ = face(guard(60), None, 1, lost=40)
    _, ordeal = face(ranks.resized(mistyped, 56, STANDARD), None, 2, lost=30)
    assert [(chain.threat.event, chain.rolls[0].die) for chain in ordeal.chains] == [("half", 2)]


def test_a_correction_that_stays_below_half_keeps_that_test_and_voids_the_quarter():
    mistyped, _ = face(guard(), None, 1, 1, lost=80)
    assert [faced.event for faced in ranks.resized(mistyped, 40, STANDARD).faced] == [Event.HALF]


def test_a_line_tested_by_hand_is_named_when_it_is_really_crossed_and_only_then():
    early, _ = face(guard(30), Threat(Event.HALF), 5)
    fallen, crossing = face(early, None, lost=20)
    assert (crossing.chains, crossing.spared) == ((), early.faced)
    assert face(fallen, None, lost=1)[1].spared == ()


@pytest.mark.parametrize(
    ("troop", "size", "after"),
    [
        pytest.param(guard(500), 50, (50, 0, 0, 0, 50), id="before any loss"),
        pytest.param(guard(size=100, start=100), 120, (120, 0, 0, 0, 120), id="or upwards"),
        pytest.param(guard(80, start=100, deserted=10), 70, (100, 0, 20, 10, 70), id="more fell"),
        pytest.param(guard(80, start=100, deserted=10), 85, (100, 0, 5, 10, 85), id="fewer fell"),
        pytest.param(guard(90, start=100, deserted=10), 100, (100, 0, 0, 0, 100), id="none left"),
        pytest.param(guard(80, earlier_losses=20), 75, (100, 0, 25, 0, 75), id="on a later day"),
    ],
)
def test_a_corrected_size_keeps_the_figures_adding_up(troop, size, after):
    assert figures(ranks.resized(troop, size, STANDARD)) == after


def test_a_released_troop_whose_figures_do_not_add_up_plays_on():
    broken = guard(deserted=10)
    assert figures(broken) == (100, 0, 0, 0, 100)
    assert figures(face(broken, None, lost=20)[0]) == (100, 0, 20, 0, 80)


def test_morale_is_worked_out_again_from_the_rallies_that_still_count():
    militia = Troop("Watch", Kind.MILITIA, 40)
    raised = rally(militia, "Alrik", Verdict.SUCCESS, 16, book=STANDARD)
    botched = rally(raised, "Bosper", Verdict.BOTCH, book=STANDARD)
    steps = militia, raised, botched, leave(botched, "Alrik")
    assert [troop.morale(book=STANDARD) for troop in steps] == [4, 12, 6, 2]
    assert replace(botched, own_morale=12).morale(HeroBonus.BEST, book=STANDARD) == 10


def test_a_part_keeps_the_events_faced_and_its_share_but_no_hero():
    rallies = Rally("Alrik", Verdict.SUCCESS, 3), Rally("Bosper", Verdict.FAILURE, -2)
    troop, _ = face(guard(rallies=rallies), CAVALRY, 20, lost=20)
    rest, part = ranks.split(troop, 18)
    assert (figures(rest), figures(part)) == ((75, 0, 15, 6, 54), (25, 0, 5, 2, 18))
    assert part.faced == rest.faced == troop.faced
    assert (rest.morale(book=STANDARD), part.morale(book=STANDARD)) == (9, 6)


def test_merging_a_part_back_restores_the_troop():
    troop, _ = face(guard(rallies=(Rally("Alrik", Verdict.BOTCH, -4),)), CAVALRY, 13, lost=7)
    rest, part = ranks.split(troop, 11)
    assert ranks.merged(replace(part, id=2), rest, STANDARD) == troop


def test_a_merged_troop_has_the_tests_and_lost_actions_of_its_larger_part():
    many, _ = face(guard(), CAVALRY, 9)
    few, _ = face(guard(20, id=2, kind=Kind.FANATICS), DEMONS, 14)
    for whole, kind in (
        (ranks.merged(few, many, STANDARD), "soldiers"),
        (ranks.merged(many, few, STANDARD), "fanatics"),
    ):
        assert [faced.event for faced in whole.faced] == [Event.CAVALRY]
        assert (whole.kind, whole.size, whole.start, whole.actions_lost) == (kind, 120, 120, 1)


def test_of_two_equal_parts_the_one_that_is_joined_counts():
    tested, _ = face(guard(id=2), CAVALRY, 1)
    assert (
        ranks.merged(tested, guard(), STANDARD).faced,
        ranks.merged(guard(), tested, STANDARD).faced,
    ) == (
        (),
        tested.faced,
    )


def test_one_tested_survivor_spares_a_hundred_fresh_men_no_test():
    survivor, _ = face(guard(10, id=2), None, 1, 1, lost=9)
    _, ordeal = face(ranks.merged(survivor, guard(), STANDARD), None, 1, lost=50)
    assert [chain.threat.event for chain in ordeal.chains] == [Event.HALF]


def test_the_smaller_part_brings_its_heroes_and_their_bonus_but_no_penalty():
    few = rally(
        rally(guard(4, id=2), "Alrik", Verdict.SUCCESS, 6, book=STANDARD),
        "Bosper",
        Verdict.BOTCH,
        book=STANDARD,
    )
    whole = ranks.merged(few, rally(guard(), "Cella", Verdict.FAILURE, book=STANDARD), STANDARD)
    assert whole.morale(book=STANDARD) == 8 - 2 + 3
    assert [each.hero for each in whole.rallies if each.present] == ["Cella", "Alrik", "Bosper"]
    assert leave(whole, "Alrik").morale(book=STANDARD) == 6


def test_a_hero_who_failed_with_the_larger_part_does_not_lift_that_by_a_merge():
    many = leave(rally(guard(), "Alrik", Verdict.FAILURE, book=STANDARD), "Alrik")
    few = rally(guard(4, id=2), "Alrik", Verdict.SUCCESS, 6, book=STANDARD)
    assert ranks.merged(few, many, STANDARD).morale(book=STANDARD) == 8 - 2 + 3


@pytest.mark.parametrize("men", [10, 90])
def test_splitting_and_merging_back_changes_no_rally(men):
    troop = rally(
        rally(guard(), "Alrik", Verdict.SUCCESS, 12, book=STANDARD),
        "Bosper",
        Verdict.BOTCH,
        book=STANDARD,
    )
    rest, part = ranks.split(troop, men)
    assert ranks.merged(replace(part, id=2), rest, STANDARD) == troop


def test_the_undead_merge_only_with_their_like():
    bones = guard(9, id=2, name="Bones", kind=Kind.UNDEAD)
    for pair in (bones, guard()), (guard(), bones):
        with refused(ranks.FearlessStayApart("Bones", "Guard")):
            ranks.merged(*pair, book=STANDARD)
    assert ranks.merged(bones, replace(bones, id=3), STANDARD).size == 18


def test_reinforcements_raise_the_starting_strength():
    troop = ranks.reinforced(guard(60, start=100), 22)
    assert (troop.start, figures(troop)) == (122, (100, 22, 40, 0, 82))


def test_deserters_come_back_on_a_later_day_too():
    morning = guard(70, start=100, deserted=10).after_night()
    assert (morning.start, figures(morning)) == (70, (100, 0, 20, 10, 70))
    back = ranks.regrouped(morning, 6)
    assert (back.start, figures(back)) == (76, (100, 0, 20, 4, 76))
    with refused(ranks.TooFewDeserters("Guard", 5, 4)):
        ranks.regrouped(back, 5)


@pytest.mark.parametrize("seed", range(20))
def test_whatever_befalls_an_army_no_man_is_made_or_mislaid(seed):
    chance = random.Random(seed)
    script = Script(lambda sides: chance.randint(1, sides))
    army = [guard(chance.randint(1, 60), id=number) for number in (1, 2, 3)]
    mustered, reinforced, fallen = sum(troop.size for troop in army), 0, 0
    for number in range(4, 150):
        troop, men = chance.choice(army), chance.randint(1, 12)
        others = [each for each in army if each is not troop]
        with suppress(Refusal):
            match chance.randrange(6):
                case 0:
                    army = [*others, morale.face(script, troop, DEMONS, lost=men)[0]]
                    fallen += men
                case 1:
                    rest, part = ranks.split(troop, men)
                    army = [*others, rest, replace(part, id=number)]
                case 2 if others:
                    army = [*others[1:], ranks.merged(troop, others[0], STANDARD)]
                case 3:
                    army = [*others, ranks.reinforced(troop, men)]
                    reinforced += men
                case 4:
                    army = [*others, ranks.regrouped(troop, men)]
                case 5:
                    army = [each.after_night() for each in army]
        assert all(each.possible and min(figures(each)) >= 0 for each in army)
        totals = [sum(column) for column in zip(*map(figures, army), strict=True)]
        assert totals[:3] == [mustered, reinforced, fallen]
        assert ranks.resized(troop, chance.randint(0, 80), STANDARD).possible
