"""The dice of a fight, and its odds."""

from fractions import Fraction

import icepool
import pytest
from icepool import d6

from rules.facts import Who
from rules.odds import chances_of
from rules.odds.fights import fight_odds
from rules.skirmish import fight
from rules.skirmish.attack import Fighter
from rules.skirmish.fight import Combatant, Edge
from rules.skirmish.skills import Skill
from rules.skirmish.weapons import Weapon
from rules.skirmish.wounds import LEFT, Injury
from tests.rules.playing import played, soldier
from tests.rules.standard import standard_wound


def man(name="Bruno", weapon=Weapon.SWORD, *gear, left=1, first=True, **fields):
    """Melee 3, shooting 4+, strength 3 and defence 3, unless `fields` say otherwise."""
    fighter = Fighter(soldier(name, gear=(weapon.value, *gear), **fields), f"{name}'s")
    return Combatant(Who(1, sum(name.encode()), name), fighter, weapon, left, first)


def melee(attackers, target, *dice):
    return played(lambda script: fight.melee(script, attackers, target), *dice)


def shot(by, target, *dice, cover=False):
    return played(lambda script: fight.shot(script, by, target, cover=cover), *dice)


def hating(name):
    return (standard_wound(Injury.HATRED, detail=name),)


@pytest.mark.parametrize(
    ("defence", "needs"), [(1, 3), (2, 4), (3, 4), (4, 5), (5, 5), (6, 6), (9, 6)]
)
def test_a_wound_needs_more_as_defence_passes_strength(defence, needs):
    assert fight.strike(man(), man("Pino", defence=defence)).needs == needs


def test_the_highest_single_die_wins_and_all_of_its_side_strike():
    ours = [man(attacks=2), man("Ugo")]
    fought = melee(ours, man("Pino", attacks=2), 1, 6, 1, 5, 5, 4, 3, 6)
    assert [(each.by.name, each.taken) for each in fought.strikes] == [("Bruno", 1), ("Ugo", 1)]


@pytest.mark.parametrize(
    ("ours", "tie", "winner"),
    [(4, (), "Bruno"), (2, (), "Pino"), (3, (3,), "Bruno"), (3, (4,), "Pino")],
)
def test_a_tie_goes_to_the_best_melee_value_and_then_to_a_die(ours, tie, winner):
    fought = melee([man(melee=ours)], man("Pino"), 2, 2, *tie, 1)
    assert [each.by.name for each in fought.strikes] == [winner]


def test_a_lone_winner_strikes_whom_he_is_likeliest_to_fell_or_the_first_of_equals():
    ours = [man(left=2), man("Tano", Weapon.SWORD, "shield"), man("Ugo"), man("Vico")]
    [strike] = melee(ours, man("Pino"), 1, 1, 1, 1, 6, 4).strikes
    assert strike.target.name == "Ugo"


@pytest.mark.parametrize(
    ("fields", "dice"),
    [
        ({}, 1),
        ({"skills": (Skill.WEAPON_MASTER,)}, 2),
        ({"wounds": hating("Pino")}, 2),
        ({"wounds": hating("Meo")}, 1),
        ({"skills": (Skill.WEAPON_MASTER,), "wounds": hating("Pino")}, 2),
        ({"skills": (Skill.WEAPON_MASTER,), "wounds": hating("Pino"), "first": False}, 1),
    ],
)
def test_mastery_or_hatred_gives_one_more_duel_die_in_a_first_round(fields, dice):
    assert fight.duel_rolls([man(**fields)], man("Pino"))[0].count == dice


def test_a_target_has_his_mastery_but_does_not_count_as_charging():
    master, hater = man("Pino", skills=(Skill.WEAPON_MASTER,)), man("Pino", wounds=hating("Bruno"))
    assert [fight.duel_rolls([man()], each)[-1].count for each in (master, hater)] == [2, 1]


def test_several_against_a_seasoned_fighter_leave_out_their_last_die():
    veteran = man("Pino", skills=(Skill.SEASONED_FIGHTER,))
    assert [each.count for each in fight.duel_rolls([man()], veteran)] == [1, 1]
    fought = melee([man(), man("Ugo")], veteran, 6, 1, 4, 4)
    assert [each.dice for each in fought.duel.attackers] == [(6,), ()]
    assert [each.taken for each in fought.strikes] == [1, 1]


def test_a_shield_that_an_axe_breaks_is_gone_for_the_same_fight():
    axes, target = (
        [man("Tano", Weapon.AXE), man("Meo", Weapon.AXE)],
        man("Pino", Weapon.MACE, "shield"),
    )
    assert [each.needs for each in melee(axes, target, 5, 5, 6, 6, 1, 1, 1).strikes] == [5, 5]
    assert [each.needs for each in melee(axes, target, 6, 6, 6, 1, 1, 1).strikes] == [4, 4]


@pytest.mark.parametrize(
    ("weapon", "fields", "defence"),
    [
        (Weapon.SWORD, {}, 4),
        (Weapon.TWO_HANDED, {}, 3),
        (Weapon.TWO_HANDED, {"skills": (Skill.STRONG_ARM,)}, 4),
        (Weapon.SWORD, {"wounds": (standard_wound(Injury.ARM, detail=LEFT),)}, 3),
    ],
)
def test_a_shield_counts_only_with_a_hand_for_it(weapon, fields, defence):
    assert fight.strike(man(), man("Pino", weapon, "shield", **fields)).defence == defence


def test_a_pike_takes_two_from_cavalry_and_a_tough_man_takes_a_point_of_strength():
    rider = man("Pino", Weapon.SWORD, "horse")
    [strike] = melee([man("Ugo", Weapon.PIKE)], rider, 6, 1, 4).strikes
    assert (strike.taken, strike.edges) == (2, (Edge.CAVALRY,))
    assert fight.strike(man("Ugo", Weapon.HALBERD), rider).strength == 4
    assert fight.strike(man(), man("Pino", skills=(Skill.TOUGH,))).strength == 2


def test_the_save_comes_straight_after_each_die_that_wounds():
    feinter = man("Pino", skills=(Skill.FEINT,))
    [strike] = melee([man(attacks=3)], feinter, 6, 1, 1, 1, 4, 6, 3, 5, 5).strikes
    assert [(each.die, each.save) for each in strike.rolls] == [(4, 6), (3, None), (5, 5)]
    assert strike.taken == 1


def test_a_shot_hits_at_the_shooting_value_and_rolls_one_die_to_wound():
    archer = man("Vico", Weapon.BOW, attacks=3)
    assert shot(archer, man("Pino"), 3)[1] == ()
    assert shot(archer, man("Pino", skills=(Skill.FEINT,)), 4, 4)[1][0].taken == 1
    assert shot(archer, man("Pino", skills=(Skill.LIGHTNING_REFLEXES,)), 4, 4, 6)[1][0].taken == 0


@pytest.mark.parametrize(("skills", "defence"), [((), 5), ((Skill.MARKSMAN,), 4)])
def test_shield_and_cover_add_up_but_a_marksman_ignores_cover(skills, defence):
    archer, target = man("Vico", Weapon.BOW, skills=skills), man("Pino", Weapon.SWORD, "shield")
    assert shot(archer, target, 6, 1, cover=True)[1][0].defence == defence


def possible(chances):
    return {result: chance for result, chance in chances.items() if chance}


def fractions(die):
    return {outcome: die.probability(outcome) for outcome in die if die.quantity(outcome)}


def test_the_odds_of_a_large_melee_agree_with_icepool():
    ours = [
        man("Tano", Weapon.AXE, "shield", attacks=2, skills=(Skill.WEAPON_MASTER,)),
        man("Ugo", Weapon.PIKE, attacks=2, defence=2, left=2),
        man("Meo", Weapon.AXE, strength=4, left=3),
    ]
    skills = (Skill.FEINT, Skill.SEASONED_FIGHTER)
    rider = man(
        "Pino", Weapon.MACE, "shield", "horse", attacks=3, strength=4, left=3, skills=skills
    )
    lead = d6.highest(5) - d6.highest(3)
    wins = lead.map(lambda by: d6 <= 3 if by == 0 else by > 0)

    def wounds(tano, ugo, meo):
        through = [(d6 >= needs) & (d6 < 6) for needs in (tano, ugo, meo)]
        return 2 @ through[0] + 2 * (2 @ through[1]) + 1 @ through[2]

    breaks = d6.highest(2) == 6
    taken = wins.if_else(breaks.if_else(wounds(4, 3, 4), wounds(5, 4, 4)), 0)
    odds = fight_odds(ours, rider, cover=False)
    assert (odds.wins, odds.shield_breaks) == (wins.probability(True), breaks.probability(True))
    assert possible(odds.target.taken) == fractions(taken)
    assert odds.target.falls == taken.probability(">=", 3)
    assert odds.attacker.soldier.who.name == "Tano"
    assert possible(odds.attacker.taken) == fractions(wins.if_else(0, 3 @ (d6 >= 4)))


def test_the_odds_of_a_shot_agree_with_icepool():
    target = man("Pino", Weapon.SWORD, "shield", left=2, skills=(Skill.LIGHTNING_REFLEXES,))
    odds = fight_odds([man("Vico", Weapon.BOW, shooting=3, strength=2)], target, cover=True)
    wounds = icepool.map(lambda hit, die, save: hit >= 3 and die == 6 and save < 6, d6, d6, d6)
    assert (odds.target.wounded, odds.target.falls) == (wounds.probability(True), 0)
    assert odds.wins == Fraction(2, 3)


@pytest.mark.parametrize(
    ("attacker", "target"),
    [
        (man("Tano", Weapon.AXE), man("Pino", Weapon.MACE, "shield", melee=4)),
        (man("Ugo", Weapon.PIKE), man("Pino", Weapon.SWORD, "horse", skills=(Skill.FEINT,))),
    ],
)
def test_the_odds_are_those_of_the_dice_that_a_fight_rolls(attacker, target):
    def taken_from(who):
        def procedure(script):
            strikes = fight.melee(script, [attacker], target).strikes
            return sum(each.taken for each in strikes if each.target == who)

        return chances_of(procedure)

    odds = fight_odds([attacker], target, cover=False)
    assert possible(odds.target.taken) == taken_from(target.who)
    assert possible(odds.attacker.taken) == taken_from(attacker.who)
