import pytest

from rules.play import casualties
from rules.play.casualties import AlreadyFell, Attacked, AttacksHimself, SaveRolled
from rules.skirmish.attack import Attack, Ban, Fighter, Point, Remark, attack, weapon_in_hand
from rules.skirmish.skills import Skill
from rules.skirmish.weapons import Weapon
from rules.skirmish.wounds import Injury
from rules.warband import InjuryOpen
from tests.rules.playing import only, played, refused, skirmish, soldier
from tests.rules.standard import standard_wound

NO_LEFT, NO_RIGHT = (standard_wound(Injury.ARM, "left"),), (standard_wound(Injury.ARM, "right"),)
SCARS = (standard_wound(Injury.SCARS),)


def strike(rocco, bruno, *dice, weapon=None, **options):
    """Rocco of the Bears attacks Bruno of the Wolves; each is given by his fields."""
    by = Fighter(soldier("Rocco", **rocco), "Bears")
    target = Fighter(soldier("Bruno", **bruno), "Wolves")
    return played(lambda script: attack(script, by, target, weapon, **options), *dice)


def points(result, about="Rocco"):
    return [remark.point for remark in result.remarks if remark.about == about]


def hating(whom):
    return {"wounds": (standard_wound(Injury.HATRED, whom),)}


def test_an_attack_states_mastery_strength_and_defence():
    rocco = {"melee": 5, "shooting": 2, "strength": 4}
    assert strike(rocco, {"defence": 1}) == Attack(Weapon.OTHER, None, 5, 4, 4, 1)
    assert strike(rocco | {"gear": ("bow",)}, {}) == Attack(Weapon.BOW, None, 2, 4, 4, 3)


@pytest.mark.parametrize(
    ("weapon", "gear", "strength", "wounds"),
    [
        ("halberd", ("horse",), 4, 0),
        ("pike", ("horse",), 5, 1),
        ("pike", (), 3, 0),
        ("sword", ("horse",), 3, 0),
    ],
)
def test_halberd_and_pike_are_stronger_against_a_horse(weapon, gear, strength, wounds):
    result = strike({"gear": (weapon,)}, {"gear": gear})
    assert (result.own_strength, result.strength, result.extra_wounds) == (3, strength, wounds)
    assert points(result, "Bruno") == [Point.CAVALRY] * (strength > 3)


def test_attacks_on_the_tough_have_1_strength_less():
    result = strike({"strength": 1}, {"skills": (Skill.TOUGH,)})
    assert (result.strength, result.remarks) == (0, (Remark(Point.TOUGH, "Bruno"),))


def test_an_axe_rolls_against_a_shield_and_breaks_it_on_a_6():
    results = [strike({"gear": ("axe",)}, {"gear": ("shield",)}, die) for die in (5, 6)]
    assert [(each.axe_die, each.breaks_shield) for each in results] == [(5, False), (6, True)]


@pytest.mark.parametrize(
    ("weapon", "gear"), [("axe", ()), ("axe", ("two-handed", "shield")), ("mace", ("shield",))]
)
def test_no_die_is_rolled_without_an_axe_and_a_shield_in_use(weapon, gear):
    assert strike({"gear": (weapon,)}, {"gear": gear}).axe_die is None


@pytest.mark.parametrize(
    ("fields", "expected"),
    [
        ({"gear": ("sword", "shield")}, []),
        ({"gear": ("halberd", "shield")}, [Point.POLE_AND_SHIELD]),
        ({"gear": ("pike", "shield")}, [Point.POLE_AND_SHIELD]),
        ({"gear": ("two-handed", "shield")}, [Point.NO_SHIELD]),
        ({"gear": ("two-handed", "shield"), "skills": (Skill.STRONG_ARM,)}, [Point.STRONG_ARM]),
        ({"skills": (Skill.WEAPON_MASTER,)}, [Point.WEAPON_MASTER]),
        ({"skills": (Skill.SEASONED_FIGHTER,)}, [Point.SEASONED_FIGHTER]),
        ({"wounds": NO_RIGHT}, [Point.LEFT_HANDED]),
        ({"wounds": NO_LEFT}, []),
        (hating("everyone"), [Point.HATRED_IF_CHARGING]),
        (hating(""), [Point.HATRED_UNKNOWN]),
    ],
)
def test_what_matters_in_a_melee_is_stated_for_either_side(fields, expected):
    assert points(strike(fields, {})) == points(strike({}, fields), "Bruno") == expected


@pytest.mark.parametrize(
    ("whom", "hated"),
    [
        ("Wolves/Bruno", True),
        ("wolves", True),
        ("Bruno", True),
        ("everyone", True),
        ("Wolves/Nico", False),
        ("Ravens/Bruno", False),
    ],
)
def test_hatreds_extra_die_applies_only_against_the_hated(whom, hated):
    assert points(strike(hating(whom), {}, charge=True)) == [Point.HATRED] * hated


def test_an_unknown_hatred_is_not_one_of_a_nameless_warband():
    assert not soldier(**hating("")).hates("", "Rocco")


def test_a_captor_is_not_hated_for_that_alone():
    assert points(strike({"wounds": (standard_wound(Injury.CAPTURED, "Wolves"),)}, {})) == []


def test_scars_frighten_those_who_have_none_and_the_fearsome_frighten_all():
    ogre = {"wounds": SCARS, "skills": (Skill.FEARSOME,)}
    assert points(strike({}, ogre)) == [Point.SCARED_BY_SCARS, Point.SCARED_BY_SIZE]
    assert points(strike({"wounds": SCARS}, ogre)) == [Point.SCARED_BY_SIZE]


@pytest.mark.parametrize(
    ("weapon", "quick"),
    [("bow", Point.QUICK_BOW), ("crossbow", Point.QUICK_CROSSBOW), ("arquebus", Point.FAST_RELOAD)],
)
def test_a_shot_states_the_shooting_skills_that_fit_its_weapon(weapon, quick):
    result = strike({"gear": (weapon,), "skills": tuple(Skill)}, hating("everyone"))
    assert [remark.point for remark in result.remarks] == [quick, Point.HAWK_EYE, Point.MARKSMAN]


def test_quick_shot_never_helps_an_arquebus():
    assert points(strike({"gear": ("arquebus",), "skills": (Skill.QUICK_SHOT,)}, {})) == []


@pytest.mark.parametrize(
    ("weapon", "save"), [(Weapon.SWORD, Skill.FEINT), (Weapon.BOW, Skill.LIGHTNING_REFLEXES)]
)
def test_feint_saves_in_melee_and_reflexes_against_shooting(weapon, save):
    both = {"skills": (Skill.FEINT, Skill.LIGHTNING_REFLEXES)}
    assert strike({}, both, weapon=weapon).save is save


@pytest.mark.parametrize("weapon", ["two-handed", "bow", "crossbow", "arquebus"])
def test_one_arm_bans_two_handed_and_missile_weapons(weapon):
    assert strike({"wounds": NO_LEFT, "gear": (weapon,)}, {}) == Attack(weapon, Ban.ONE_ARM)


def test_past_6_he_cannot_shoot_but_can_still_strike():
    assert strike({"shooting": 7}, {}, weapon=Weapon.BOW).ban is Ban.CANNOT_SHOOT
    assert strike({"shooting": 7}, {}, weapon=Weapon.SWORD).ban is None


def test_a_named_weapon_that_he_does_not_carry_is_remarked_on():
    assert points(strike({}, {}, weapon=Weapon.PIKE)) == [Point.NOT_CARRIED]


def test_the_weapon_in_hand_is_the_first_melee_weapon_that_he_can_use():
    gear = ("lute", "bow", "two-handed", "sword", "axe")
    assert weapon_in_hand(soldier(gear=gear)) is Weapon.TWO_HANDED
    assert weapon_in_hand(soldier(gear=gear, wounds=NO_LEFT)) is Weapon.SWORD


def axe_fight(**bruno):
    rocco = soldier("Rocco", gear=("axe",), **hating("Wolves"))
    game = skirmish(soldier(gear=("shield",), **bruno), bears=[rocco])

    def swing(*dice, weapon=None, charge=False):
        pair = game.who("Rocco"), game.who("Bruno")
        return game.do(casualties.strike, *pair, weapon, charge=charge, dice=dice)

    return game, swing


def test_an_attack_alone_changes_nothing():
    game, swing = axe_fight()
    (fact,) = swing(weapon=Weapon.OTHER, charge=True)
    result = Attack(Weapon.OTHER, None, 3, 3, 3, 3, remarks=(Remark(Point.HATRED, "Rocco"),))
    assert (fact, game.play.changed) == (Attacked(game.who("Rocco"), game.who("Bruno"), result), {})


def test_a_broken_shield_is_out_of_use_until_the_battle_ends():
    game, swing = axe_fight()
    swing(6)
    assert points(swing()[0].attack, "Bruno") == [Point.SHIELD_BROKEN]
    game.end("Wolves")
    assert only(Attacked, swing(1))[0].attack.axe_die == 1


def test_the_fallen_are_not_attacked():
    game, swing = axe_fight()
    game.lose("Bruno")
    with refused(AlreadyFell("Bruno", game.who("Wolves"))):
        swing()


def test_an_open_injury_from_the_last_battle_refuses_an_attack_before_its_die():
    game, swing = axe_fight()
    game.fell("Wolf 1", 13, overkill=1)
    game.end("Wolves")
    with refused(InjuryOpen("Wolf 1")):
        swing()


def test_nobody_attacks_himself():
    game = skirmish()
    with refused(AttacksHimself("Rocco")):
        game.do(casualties.strike, game.who("Rocco"), game.who("Rocco"), None, charge=False)


@pytest.mark.parametrize(("die", "saved"), [(5, False), (6, True)])
def test_a_save_needs_a_6(die, saved):
    game = skirmish()
    facts = game.do(casualties.roll_save, game.who("Rocco"), Skill.FEINT, dice=[die])
    assert facts == [SaveRolled(game.who("Rocco"), Skill.FEINT, die, saved)]
