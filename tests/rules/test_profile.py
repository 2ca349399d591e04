import pickle

import pytest

from rules import bounds
from rules.book import read
from rules.skirmish.profile import Profile
from rules.undo.merge import merged
from tests.rules.standard import standard_profile, standard_wound


def test_a_profile_is_a_mapping_of_only_its_rulebooks_stats():
    profile = Profile.starting(read("stats.grit = { start = 2 }"))
    assert (dict(profile), profile.grit) == ({"grit": 2}, 2)
    with pytest.raises(AttributeError):
        _ = profile.courage


def test_the_order_of_its_stats_makes_no_difference_and_it_can_be_copied():
    one, other = Profile({"a": 1, "b": 2}), Profile({"b": 2, "a": 1})
    assert len({one, other, pickle.loads(pickle.dumps(one))}) == 1


def test_each_of_its_values_has_bounds():
    assert [fault.place for fault in bounds.faults(Profile({"a": 1, "b": 1000}))] == ["stats.b"]


def test_an_undo_moves_each_value_by_itself():
    base, theirs = standard_profile(luck=2), standard_profile(luck=3, grit=1)
    ours = standard_profile(luck=1, melee=2)
    assert merged(base, theirs, ours) == standard_profile(luck=2, melee=2, grit=1)


def test_an_undo_does_not_mix_the_effects_of_two_wounds():
    assert merged(*map(standard_wound, ("leg", "eye", "chest"))) == standard_wound("eye")
