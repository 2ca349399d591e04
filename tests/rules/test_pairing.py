import random
from collections import Counter
from itertools import combinations

import pytest

from rules.league.pairing import bye, pair


def met(*pairs):
    return Counter(map(frozenset, pairs))


def every_pairing(order):
    """Those that keep the top of the table closest together come first."""
    if not order:
        yield []
    for other in order[1:]:
        for rest in every_pairing([one for one in order[1:] if one != other]):
            yield [(order[0], other), *rest]


def test_neighbours_meet():
    assert pair([5, 3, 9, 1], met(), set()) == [(5, 3), (9, 1)]


def test_the_top_gives_way_so_that_the_bottom_has_no_rematch():
    assert pair([1, 2, 3, 4], met((3, 4)), set()) == [(1, 3), (2, 4)]


def test_a_pairing_that_was_never_played_returns_only_to_avoid_a_rematch():
    unplayed = {frozenset((1, 2))}
    assert pair([1, 2, 3, 4], met(), unplayed) == [(1, 3), (2, 4)]
    assert pair([1, 2, 3, 4], met((1, 3), (1, 4)), unplayed) == [(1, 2), (3, 4)]


def test_once_all_have_met_those_who_met_least_go_first():
    twice = met(*combinations([1, 2, 3, 4], 2), (1, 2), (1, 3))
    assert pair([1, 2, 3, 4], twice, set()) == [(1, 4), (2, 3)]


@pytest.mark.parametrize(
    ("order", "byes", "resting"),
    [([1, 2, 3], [], 3), ([1, 2, 3], [3], 2), ([1, 2, 3], [1, 2, 3, 3], 2), ([1, 2], [], None)],
)
def test_the_bye_goes_to_the_lowest_with_the_fewest(order, byes, resting):
    assert bye(order, Counter(byes)) == resting


def test_it_agrees_with_trying_every_pairing():
    chance = random.Random(13)
    for _ in range(400):
        order = chance.sample(range(1, 30), chance.choice((2, 4, 6, 8, 10)))
        density = chance.random()
        earlier = met(*(two for two in combinations(order, 2) if chance.random() < density))

        def rematches(pairs, earlier=earlier):
            return sum(frozenset(two) in earlier for two in pairs)

        best, found = min(every_pairing(order), key=rematches), pair(order, earlier, set())
        assert sorted(one for two in found for one in two) == sorted(order)
        assert rematches(found) == rematches(best)
        assert rematches(best) or found == best


def test_two_odd_groups_that_have_met_across_need_one_rematch():
    """Stepping back from every dead end would never finish this."""
    order = list(range(1, 201))
    across = met(*((one, other) for one in order[:99] for other in order[99:]))
    assert sum(frozenset(two) in across for two in pair(order, across, set())) == 1


def test_the_bye_passes_over_one_whose_rest_would_force_a_rematch():
    assert bye([1, 2, 3], Counter(), met((1, 2)).keys()) == 2


def test_nobody_has_a_second_bye_to_spare_others_a_rematch():
    assert bye([1, 2, 3], Counter([1, 2]), met((1, 2)).keys()) == 3


def test_the_bye_agrees_with_trying_every_bye():
    chance = random.Random(17)
    for _ in range(400):
        order = chance.sample(range(1, 30), chance.choice((1, 3, 5, 7, 9)))
        density, byes = chance.random(), Counter(chance.choices(order, k=chance.randrange(9)))
        earlier = met(*(two for two in combinations(order, 2) if chance.random() < density))

        def cost(resting, order=order, byes=byes, earlier=earlier):
            rounds = every_pairing([one for one in order if one != resting])
            rematches = (sum(frozenset(two) in earlier for two in pairs) for pairs in rounds)
            return byes[resting], min(rematches)

        assert bye(order, byes, earlier.keys()) == min(reversed(order), key=cost)


def test_only_the_top_group_can_spare_one_of_199():
    order = list(range(1, 200))
    across = met(*((one, other) for one in order[:99] for other in order[99:]))
    assert bye(order, Counter(), across.keys()) == 99
