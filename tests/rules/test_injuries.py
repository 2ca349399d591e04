from dataclasses import replace

import pytest

from rules.book import STANDARD
from rules.script import Die, Question, Side
from rules.skirmish.injuries import (
    STANDARD_TABLE,
    Blow,
    InjuryResult,
    InjuryStep,
    RowResult,
    Salvage,
    blow_by,
    convalesce,
    injure,
    injury_row,
    run,
)
from rules.skirmish.profile import Stat
from rules.skirmish.results import Occasion
from rules.skirmish.rows import Chain
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Fate, Status
from rules.skirmish.weapons import Weapon
from rules.skirmish.wounds import TABLE, Injury
from tests.rules.playing import asked, played, soldier
from tests.rules.standard import standard_change, standard_profile, standard_wound

BRUNO = soldier()
BY_ROCCO = Blow(attacker="Rocco", enemy="Bears")
BOTH = Blow(sword=True, mace=True)


def injured(victim, *moves, blow=BY_ROCCO):
    return played(lambda script: injure(script, victim, blow), *moves)


def after(victim, *moves, blow=BY_ROCCO):
    return injured(victim, *moves, blow=blow)[0]


def row(blow, *moves):
    return played(lambda script: injury_row(script, blow, table=STANDARD_TABLE), *moves)


def question(blow, *moves, victim=BRUNO):
    return asked(lambda script: injure(script, victim, blow), *moves)


def history(victim):
    return "|".join(wound.injury for wound in victim.wounds)


def test_the_table_is_in_the_books_order():
    assert " ".join(TABLE[row] for row in range(1, 21)) == (
        "dead multiple leg arm chest eye old_wound weakened hand deep_wound robbed hatred "
        "recovered captured hardened scars miracle retired blood_poisoning shaken_mind"
    )


@pytest.mark.parametrize(
    ("dice", "profile", "status", "misses"),
    [
        ([1], {}, "dead", 0),
        ([3], {"move": -2}, "fit", 0),
        ([4, 4], {}, "recovering", 1),
        ([4, 3, 3], {"melee": 1}, "fit", 0),
        ([4, 3, 4], {}, "fit", 0),
        ([5], {"defence": 2}, "fit", 0),
        ([6], {"shooting": 5}, "fit", 0),
        ([7], {}, "fit", 0),
        ([8], {"strength": 2}, "fit", 0),
        ([9], {"melee": 2, "shooting": 5}, "fit", 0),
        ([10, 3], {}, "recovering", 3),
        ([11], {}, "fit", 0),
        ([12, 6], {"courage": 4}, "fit", 0),
        ([13], {}, "fit", 0),
        ([14], {}, "captive", 0),
        ([15], {"courage": 4}, "fit", 0),
        ([16], {}, "fit", 0),
        ([17], {}, "fit", 0),
        ([18], {}, "retired", 0),
        ([19, 2], {}, "recovering", 2),
        ([20], {"courage": 2}, "fit", 0),
    ],
)
def test_each_row_does_what_the_book_says(dice, profile, status, misses):
    bruno, harm = injured(BRUNO, *dice)
    assert (bruno.profile, bruno.status, bruno.misses) == (
        standard_profile(**profile),
        status,
        misses,
    )
    mark = RowResult(*bruno.wounds, dice[0], tuple(dice[1:]), bruno.changes, misses)
    way = (InjuryStep("injury", dice[0], id=TABLE[dice[0]]),)
    assert harm == InjuryResult((mark,), Status(status).fate, misses, way=way)
    assert (mark.wound.injury, bruno.first_profile) == (TABLE[dice[0]], standard_profile())


@pytest.mark.parametrize(
    ("weapon", "side", "blow"),
    [("sword", Side.OWNER, Blow(sword=True)), ("mace", Side.OPPONENT, Blow(mace=True))],
)
def test_sword_and_mace_offer_their_side_a_reroll_on_4_or_more(weapon, side, blow):
    assert question(blow, 7, 4) == Question(weapon, side, ("keep", "reroll"), "keep")
    assert [row(blow, 7, 3), row(blow, 7, 4, "keep"), row(blow, 7, 4, "reroll", 1)] == [7, 7, 1]


def test_the_sword_goes_first_and_there_is_one_reroll_in_all():
    assert row(BOTH, 7, 6, "reroll", 13) == 13
    assert question(BOTH, 7, 6, "keep", 6).key == question(BOTH, 7, 1, 6).key == "mace"


def test_rocco_fells_bruno_as_in_the_worked_example():
    rocco = soldier("Rocco", gear=("mace",), skills=(Skill.AIMED_BLOW,))
    blow = blow_by(rocco, soldier(gear=("sword",)), overkill=1, book=STANDARD)
    assert blow == Blow(True, True, 1, True, "Rocco")
    shift = Question("shift", Side.OPPONENT, ("18", "19", "20"), "20")
    assert question(blow, 3, 5, "reroll", 20) == shift


def test_what_the_command_names_wins_over_what_the_two_carry():
    armed = soldier("", gear=("sword", "mace"))
    assert blow_by(armed, armed, weapon=Weapon.AXE, sword=False, book=STANDARD) == Blow()
    assert blow_by(None, BRUNO, weapon=Weapon.MACE, sword=True, book=STANDARD) == BOTH
    assert (
        blow_by(None, BRUNO, book=STANDARD) == blow_by(soldier(""), BRUNO, book=STANDARD) == Blow()
    )


def test_a_shift_goes_up_or_down_by_the_overkill_and_never_wraps():
    assert question(Blow(overkill=3), 2).options == ("1", "2", "3", "4", "5")


def test_the_die_hard_shifts_by_1_after_the_opponent():
    tough = soldier(skills=(Skill.DIE_HARD,))
    expected = Question("die_hard", Side.OWNER, ("4", "5", "6"), "5")
    assert question(Blow(overkill=2), 7, "5", victim=tough) == expected
    assert history(after(tough, 7, "5", "6", blow=Blow(overkill=2))) == "eye"


def test_a_row_from_a_real_table_is_final():
    assert history(after(BRUNO, blow=replace(BOTH, overkill=3, row=3))) == "leg"


def test_the_dice_fall_in_the_order_of_the_rules():
    def steps(script):
        injure(script, soldier(melee=2, gear=("sword",)), BOTH)
        return " ".join(step.key for step in script.steps if isinstance(step, Die))

    assert played(steps, 7, 1, 6, "reroll", 2, 4, 1, 1, 10, 1, 6) == (
        "injury sword mace injury.again injury.multiple arm arm.side injury.multiple games gear"
    )


def test_row_2s_rolls_are_plain():
    tough, blow = soldier(skills=(Skill.DIE_HARD,)), replace(BOTH, overkill=1)
    assert history(after(tough, 2, 1, 1, "2", "2", 3, 6, blow=blow)) == "multiple|leg|eye"


def test_row_2_can_recur():
    assert history(after(BRUNO, 2, 2, 3, 6, 7)) == "multiple|multiple|leg|eye|old_wound"


def test_repeated_injuries_stack_and_defence_0_is_death():
    bruno, harm = injured(soldier(defence=2), 2, 5, 5)
    assert (history(bruno), bruno.fate) == ("multiple|chest|chest", Fate.DEAD)
    assert harm.marks[-1].changes == (standard_change(Stat.DEFENCE, 1, 0, Injury.CHEST),)


def test_death_stops_the_rolling():
    assert history(after(BRUNO, 2, 1)) == "multiple|dead"


@pytest.mark.parametrize(
    ("rows", "fate"),
    [((14, 18), "retired"), ((18, 14), "retired"), ((18, 1), "dead"), ((14, 13), "captive")],
)
def test_death_outranks_retirement_which_outranks_capture(rows, fate):
    bruno = after(BRUNO, 2, *rows)
    assert (bruno.fate, bruno.captor) == (fate, "Bears" if fate == "captive" else "")


def test_missed_games_overlap_and_the_longest_counts():
    bruno = after(BRUNO, 2, 10, 3, 4, 6)
    assert (history(bruno), bruno.misses) == ("multiple|deep_wound|arm", 3)


def test_a_man_who_is_gone_has_no_games_to_miss_and_no_poison_to_fear():
    bruno = after(BRUNO, 2, 19, 3, 18)
    assert (bruno.misses, [wound.turns for wound in bruno.wounds]) == (0, [0, 0, 0])


@pytest.mark.parametrize(("stat", "die"), [("melee", 9), ("strength", 8), ("courage", 20)])
def test_melee_strength_or_courage_0_is_retirement(stat, die):
    assert after(soldier(**{stat: 1}), die).fate is Fate.RETIRED


@pytest.mark.parametrize("melee", [1, 2])
def test_losing_the_right_arm_costs_2_melee_but_no_value_goes_below_0(melee):
    bruno = after(soldier(melee=melee), 4, 2, 1)
    assert (bruno.lost_arm, bruno.profile.melee, bruno.fate) == ("right", 0, Fate.RETIRED)


@pytest.mark.parametrize(("side", "other"), [(1, "left"), (6, "right")])
def test_a_second_amputation_takes_the_other_arm_and_retires_him(side, other):
    bruno, harm = injured(after(soldier(melee=5), 4, 1, side), 4, 1)
    assert (harm.marks[0].wound, harm.marks[0].dice) == (standard_wound(Injury.ARM, other), (1,))
    assert (bruno.fate, bruno.profile.melee) == (Fate.RETIRED, 3)


def test_a_healed_arm_is_no_amputation():
    assert after(after(BRUNO, 4, 6), 4, 1, 6).fate is Fate.FREE
    assert after(after(BRUNO, 4, 1, 6), 4, 6).fate is Fate.FREE


@pytest.mark.parametrize("dice", [[12, 1], [15]])
def test_the_maximum_caps_courage_from_injuries(dice):
    assert after(soldier(courage=6), *dice).profile.courage == 6


def test_past_6_he_cannot_shoot_but_stays():
    once = after(soldier(shooting=5), 6)
    twice = after(once, 6)
    assert (once.profile.can_shoot, twice.profile.can_shoot, twice.serving) == (True, False, True)


def test_the_robbed_lose_all_gear_and_others_keep_theirs():
    bruno = soldier(gear=("axe", "horse"))
    assert (after(bruno, 11).gear, after(bruno, 14).gear) == ((), bruno.gear)


@pytest.mark.parametrize(
    ("blow", "man", "warband"),
    [
        (BY_ROCCO, "Bears/Rocco", "Bears"),
        (Blow(enemy="Bears"), "Bears", "Bears"),
        (Blow(attacker="Rocco"), "Rocco", ""),
    ],
)
def test_he_hates_the_man_if_known_or_the_warband_or_everyone(blow, man, warband):
    hated = [after(BRUNO, 12, die, blow=blow).wounds[0].detail for die in range(1, 7)]
    assert hated == [man, man, warband, warband, "everyone", "everyone"]


@pytest.mark.parametrize(
    ("die", "gear_die", "recovered"),
    [(1, 4, False), (1, 5, True), (18, 3, False), (18, 4, True), (5, 5, True), (8, 4, True)],
)
def test_gear_is_recovered_from_the_dead_on_5_and_the_retired_on_4(die, gear_die, recovered):
    bruno, harm = injured(soldier(defence=1, strength=1, gear=("axe",)), die, gear_die)
    needs = {Fate.DEAD: 5, Fate.RETIRED: 4}[bruno.fate]
    assert (bruno.gear, harm.salvage) == ((), Salvage(gear_die, ("axe",), recovered, needs))


def test_a_quick_roll_always_rolls_for_the_gear_of_the_dead():
    def quick_roll(script):
        chain = Chain(script, STANDARD, BRUNO, Occasion.INJURY)
        return run(chain, STANDARD_TABLE, BY_ROCCO, always_salvage=True)[1].salvage

    assert played(quick_roll, 1, 6) == Salvage(6, (), True, 5)
    assert played(quick_roll, 13) is None


def test_each_blood_poisoning_keeps_its_own_count_of_turns():
    bruno = after(BRUNO, 2, 2, 19, 1, 19, 2, 10, 3)
    for dice, misses in [((2, 6), 2), ((3,), 1), ((), 0), ((), 0)]:
        bruno, rolled = played(lambda script, bruno=bruno: convalesce(script, bruno), *dice)
        assert (rolled, bruno.misses, bruno.fate) == (dice, misses, Fate.FREE)


def test_blood_poisoning_kills_on_a_1_and_stops_the_rolling():
    poisoned = after(BRUNO, 2, 19, 1, 19, 2)
    bruno, dice = played(lambda script: convalesce(script, poisoned), 1)
    assert (bruno.fate, dice) == (Fate.DEAD, (1,))
