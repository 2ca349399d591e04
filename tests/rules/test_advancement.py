import pytest

from rules.book import STANDARD
from rules.script import Question, Side
from rules.skirmish import advancement
from rules.skirmish.profile import Stat
from rules.skirmish.results import Occasion, Void
from rules.skirmish.rows import Chain
from rules.skirmish.skills import Category, Skill
from rules.skirmish.soldier import Cause, advances_earned
from tests.rules.playing import asked, played, soldier
from tests.rules.standard import standard_change, standard_profile

BRUNO = soldier()
MAXIMUM = {"melee": 5, "shooting": 2, "strength": 5, "defence": 5, "wounds": 5, "courage": 6}


def advance(script, man):
    chain = Chain(script, STANDARD, man, Occasion.ADVANCE)
    return advancement.run(chain, STANDARD.tables["advance"])


def advanced(man, *moves):
    return played(lambda script: advance(script, man), *moves)


def question(man, *moves):
    return asked(lambda script: advance(script, man), *moves)


@pytest.mark.parametrize(
    ("before", "after", "count"), [(6, 7, 0), (7, 8, 1), (6, 9, 1), (8, 15, 0), (7, 16, 2)]
)
def test_one_advance_for_each_multiple_of_8_crossed(before, after, count):
    assert advances_earned(soldier(xp=before), after, STANDARD) == count


@pytest.mark.parametrize(
    ("moves", "stat", "value"),
    [
        ([1, "melee"], "melee", 4),
        ([1, "shooting"], "shooting", 3),
        ([2], "strength", 4),
        ([3], "defence", 4),
        ([4], "wounds", 2),
        ([5], "courage", 4),
    ],
)
def test_the_d6_names_the_advance(moves, stat, value):
    bruno, gain = advanced(BRUNO, *moves)
    change = standard_change(Stat(stat), BRUNO.profile[stat], value, Cause.ADVANCE)
    assert bruno.profile == standard_profile(**{stat: value})
    assert (gain.die, [mark.changes for mark in gain.marks]) == (moves[0], [(change,)])


def test_the_owner_picks_the_half_of_mastery():
    assert question(BRUNO, 1) == Question("mastery", Side.OWNER, ("melee", "shooting"), "melee")


def test_with_one_half_of_mastery_left_he_gets_that_one_unasked():
    assert advanced(soldier(melee=5), 1)[0].profile.shooting == 3
    assert advanced(soldier(shooting=2), 1)[0].profile.melee == 4


def test_at_the_maximum_the_opponent_picks_among_the_legal_advances():
    bruno = soldier(melee=5, shooting=2, defence=5)
    legal = ("strength", "wounds", "courage", "skill")
    assert question(bruno, 1) == Question("advance.other", Side.OPPONENT, legal, "strength")


def test_the_owner_still_makes_the_sub_choice():
    categories = ("melee", "shooting", "speed", "physique", "mind")
    expected = Question("category", Side.OWNER, categories, "melee")
    assert question(soldier(strength=5), 2, "skill") == expected


def test_every_value_can_reach_its_maximum():
    nearly = soldier(melee=4, shooting=3, strength=4, defence=4, wounds=4, courage=5)
    for moves in [[1, "melee"], [1], [2], [3], [4], [5]]:
        nearly, _ = advanced(nearly, *moves)
    assert nearly.profile == standard_profile(**MAXIMUM)


def test_with_nothing_legal_left_the_advance_lapses():
    bruno = soldier(skills=tuple(Skill), **MAXIMUM)
    after, gain = advanced(bruno, 3)
    assert (after, [mark.void for mark in gain.marks]) == (bruno, [Void.MAXED])


@pytest.mark.parametrize(
    ("category", "gear", "skills"),
    [
        ("melee", (), "aimed_blow seasoned_fighter weapon_master feint"),
        ("shooting", ("bow",), "quick_shot hawk_eye marksman quick_shot"),
        ("shooting", ("arquebus",), "fast_reload hawk_eye marksman fast_reload"),
        ("speed", (), "athletic skirmisher swift lightning_reflexes"),
        ("physique", (), "tough strong_arm fearsome die_hard"),
        ("mind", (), "haggler charismatic dealer tactician"),
    ],
)
def test_the_d4_names_the_skill(category, gear, skills):
    rolled = [advanced(soldier(gear=gear), 6, category, die)[0].skills for die in range(1, 5)]
    assert rolled == [(skill,) for skill in skills.split()]


def test_the_swap_comes_first_and_then_a_skill_he_has_is_rolled_again():
    bruno, gain = advanced(soldier(skills=(Skill.QUICK_SHOT,)), 6, "shooting", 4, 1, 2)
    assert (gain.die, gain.skill, gain.skill_dice) == (6, Skill.HAWK_EYE, (4, 1, 2))
    assert bruno == soldier(skills=(Skill.QUICK_SHOT, Skill.HAWK_EYE))


@pytest.mark.parametrize(("gear", "offered"), [((), False), (("arquebus",), True)])
def test_an_exhausted_category_is_not_offered(gear, offered):
    bruno = soldier(gear=gear, skills=(Skill.QUICK_SHOT, Skill.HAWK_EYE, Skill.MARKSMAN))
    assert (Category.SHOOTING in question(bruno, 6).options) is offered


def test_the_swift_move_2_cm_more():
    assert advanced(BRUNO, 6, "speed", 3)[0].changes == (
        standard_change(Stat.MOVE, 0, 2, Skill.SWIFT),
    )
