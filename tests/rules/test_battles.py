import pytest

from rules.battle import Battle
from rules.decision import Place
from rules.facts import NOBODY
from rules.play.aftermath import (
    BattleEnded,
    Convalesced,
    GeneralTurn,
    TurnInBattle,
    TurnPassed,
    Withdrew,
)
from rules.play.casualties import (
    AlreadyFell,
    CannotFight,
    Fell,
    FelledByHimself,
    Injured,
    NotFielded,
)
from rules.play.deployment import (
    AgainstItself,
    AlreadyInBattle,
    BattleOpened,
    BattleStarted,
    CarriedOn,
    Deployed,
    OldWoundTried,
    SatOut,
    TacticsTried,
)
from rules.play.treasury import Haggled
from rules.record import Ending, PastGame
from rules.script import Die
from rules.skirmish.injuries import Salvage
from rules.skirmish.links import Link
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Fate, Role, SoldierGone, Status
from rules.skirmish.wounds import Injury
from rules.troops.troop import Kind, Troop
from rules.warband import InjuryOpen, NotInBattle
from tests.rules.playing import ANNA, CARL, HERE, Game, only, refused, skirmish, soldier
from tests.rules.standard import standard_wound

OLD_WOUND = (standard_wound(Injury.OLD_WOUND),)
TACTICIAN, HAGGLER = (Skill.TACTICIAN,), (Skill.HAGGLER,)


def poisoned(name="Bruno", turns=2, **fields):
    return soldier(
        name, misses=turns, wounds=(standard_wound(Injury.BLOOD_POISONING, turns=turns),), **fields
    )


def dice_keys(game):
    return " ".join(die.key for die in game.play.script.thrown)


def test_a_battle_starts_with_the_roll_call_then_the_tactician_then_the_count():
    game = Game().muster(
        "Wolves",
        ANNA,
        soldier("Held", fate=Fate.CAPTIVE, wounds=OLD_WOUND),
        soldier("Ill", misses=1, wounds=OLD_WOUND),
        soldier("Late", fate=Fate.DEAD, wounds=OLD_WOUND),
        soldier("Sly", skills=TACTICIAN),
        soldier("Twice", wounds=OLD_WOUND * 2, skills=TACTICIAN),
        soldier("Once", wounds=OLD_WOUND),
        Troop("Guard", Kind.SOLDIERS, 40),
    )
    who = game.who
    assert game.start("Wolves", dice=[6, 1, 2, 4]) == [
        BattleStarted(who("Wolves"), None),
        SatOut(who("Held"), Status.CAPTIVE),
        SatOut(who("Ill"), Status.RECOVERING),
        OldWoundTried(who("Twice"), (6, 1), opens=True),
        OldWoundTried(who("Once"), (2,), opens=False),
        TacticsTried(who("Sly"), 4, helps=True),
        Deployed(who("Wolves"), soldiers=2, troops=1, men=40, sizes=((7, 40),)),
    ]
    sides = (game.id("Wolves"),)
    assert game["Wolves"].battle == Battle(
        game.entry, sides, HERE, game.now, True, (4, 6), (2,), (1,), tactics=True
    )


def test_each_side_rolls_its_own_dice_before_the_game_in_turn():
    old_hand = {"wounds": OLD_WOUND, "skills": TACTICIAN}
    game = skirmish(soldier(**old_hand), bears=[soldier("Rocco", **old_hand)])
    facts = game.start("Bears", "Wolves", dice=[2, 3, 2, 6])
    assert facts[0] == BattleStarted(game.who("Bears"), game.who("Wolves"))
    tactics = [(fact.who.name, fact.helps) for fact in only(TacticsTried, facts)]
    assert tactics == [("Rocco", False), ("Bruno", True)]


def test_a_game_from_a_real_table_rolls_nothing_and_says_who_sat_out():
    game = skirmish(soldier(wounds=OLD_WOUND, skills=TACTICIAN))
    game.start("Wolves", "Bears", absent=frozenset({game.who("Wolf 1")}))
    assert (game["Wolves"].battle.fielded, game["Wolves"].opponent) == (
        (1, 3, 4, 5),
        game.id("Bears"),
    )
    with refused(NotFielded("Wolf 1", game.who("Wolves"))):
        game.fell("Wolf 1")


def test_a_warband_is_in_one_battle_at_a_time_and_never_against_itself():
    game = skirmish()
    with refused(AgainstItself("Wolves")):
        game.start("Wolves", "Wolves")
    game.start("Bears")
    with refused(AlreadyInBattle("Bears")):
        game.start("Wolves", "Bears")


def test_an_unsettled_injury_blocks_the_start():
    game = skirmish(soldier())
    game.fell("Bruno", 13, overkill=1)
    game.end("Wolves")
    with refused(InjuryOpen("Bruno")):
        game.start("Bears", "Wolves")
    with refused(InjuryOpen("Bruno")):
        game.fell("Wolf 1")


def test_an_injury_opens_a_battle_with_no_dice_and_the_attacker_does_not_join_it():
    game = skirmish(soldier(wounds=OLD_WOUND, skills=TACTICIAN))
    opened, fell, injured, _ = game.fell("Bruno", 3, by="Rocco")
    assert opened == BattleOpened(game.who("Wolves"))
    assert fell == Fell(game.who("Bruno"), game.who("Rocco"), losses=1, fielded=5, later=False)
    assert (injured.who, injured.steps) == (game.who("Bruno"), (Die("injury", 20, 3),))
    assert list(fell.involved()) == [game.who("Bruno"), game.who("Rocco")]
    assert (game["Wolves"].battle.declared, game["Bears"].battle) == (False, None)


def test_a_battle_that_opened_by_itself_can_be_carried_on():
    game = skirmish(soldier(wounds=OLD_WOUND))
    game.lose("Wolf 1")
    facts = game.start("Wolves", "Bears", place=Place(7))
    assert facts[1:3] == [CarriedOn(game.who("Wolves")), Deployed(game.who("Wolves"), 5, 0, 0)]
    ours, theirs = game["Wolves"].battle, game["Bears"].battle
    assert (ours.id, ours.sides, ours.place) == (theirs.id, theirs.sides, Place(7))
    assert (ours.declared, ours.fallen) == (True, (2,))


def test_a_soldier_falls_once_per_battle():
    game = skirmish(soldier())
    game.lose("Bruno")
    with refused(AlreadyFell("Bruno", game.who("Wolves"))):
        game.fell("Bruno")
    game.end("Wolves")
    assert only(Injured, game.fell("Bruno", 13))


@pytest.mark.parametrize(
    ("fields", "refusal"),
    [
        ({"misses": 1}, CannotFight("Bruno", Status.RECOVERING)),
        ({"fate": Fate.CAPTIVE}, CannotFight("Bruno", Status.CAPTIVE)),
        ({"fate": Fate.RETIRED}, SoldierGone("Bruno", Fate.RETIRED)),
    ],
)
def test_only_those_who_can_fight_can_fall(fields, refusal):
    with refused(refusal):
        skirmish(soldier(**fields)).fell("Bruno")


def test_nobody_fells_himself():
    with refused(FelledByHimself("Rocco")):
        skirmish().fell("Rocco", by="Rocco")


@pytest.mark.parametrize(
    ("by", "hated"), [("Rocco", "Bears/Rocco"), ("Bears", "Bears"), ("Wolf 1", "Wolves/Wolf 1")]
)
def test_hatred_names_whoever_felled_him_and_never_puts_a_comrade_in_the_enemys_ranks(by, hated):
    game = skirmish(soldier())
    game.start("Wolves", "Bears")
    game.fell("Bruno", 12, 1, by=by)
    link = Link(game.who(by).warband, game.who(by).member)
    assert game["Bruno"].wounds == (standard_wound(Injury.HATRED, hated, link=link),)


@pytest.mark.parametrize(("dice", "injury"), [((12, 3), Injury.HATRED), ((14,), Injury.CAPTURED)])
def test_after_a_comrades_blow_the_warband_hated_or_holding_him_is_the_enemy(dice, injury):
    game = skirmish(soldier())
    game.start("Wolves", "Bears")
    game.fell("Bruno", *dice, by="Wolf 1")
    assert game["Bruno"].wounds == (standard_wound(injury, "Bears", link=Link(game.id("Bears"))),)


def test_a_comrades_blow_follows_new_names_until_it_is_rolled():
    game = skirmish(soldier())
    game.start("Wolves", "Bears")
    game.fell("Bruno", by="Wolf 1", later=True)
    game.edit("Wolf 1", name="Ugo")
    game.edit("Wolves", name="Hounds")
    game.end("Hounds", 12, 2)
    ugo = Link(game.id("Hounds"), game["Ugo"].id)
    assert game["Bruno"].wounds == (standard_wound(Injury.HATRED, "Hounds/Ugo", link=ugo),)


@pytest.mark.parametrize(("die", "stash"), [(4, ()), (5, ("axe", "map"))])
def test_recovered_gear_goes_to_the_stash_and_the_rest_is_lost(die, stash):
    game = skirmish(soldier(gear=("axe", "map")))
    game.fell("Bruno", 1, die)
    assert (game["Wolves"].stash, game["Bruno"].gear) == (stash, ())


def test_an_injury_left_for_later_counts_now_and_is_rolled_at_the_end_in_roster_order():
    game = skirmish(soldier())
    game.fell("Wolf 1", later=True)
    assert game.fell("Bruno", later=True) == [Fell(game.who("Bruno"), None, 2, 5, later=True)]
    game.end("Wolves", 3, 6)
    assert [game[name].wounds[0].injury for name in ("Bruno", "Wolf 1")] == ["leg", "eye"]


def test_an_injury_left_for_later_is_not_rolled_for_a_man_since_marked_dead():
    game = skirmish(soldier())
    game.fell("Bruno", later=True)
    game.edit("Bruno", status=Status.DEAD)
    assert only(Injured, game.end("Wolves")) == []


def busy_warband(name):
    """Somebody for each step of the aftermath, in the reverse of the steps' order."""
    return [
        soldier(f"{name} haggler", skills=HAGGLER),
        soldier(f"{name} veteran", xp=7),
        soldier(f"{name} captive", fate=Fate.CAPTIVE),
        poisoned(f"{name} patient"),
        soldier(f"{name} sergeant", role=Role.SERGEANT),
    ]


def busy_battle():
    game = skirmish(*busy_warband("Wolf"), bears=busy_warband("Bear"))
    game.start("Wolves", "Bears")
    game.fell("Bear sergeant", later=True)
    game.fell("Wolf sergeant", later=True)
    return game


def test_the_aftermath_goes_warband_by_warband_and_step_by_step():
    game = busy_battle()
    game.end("Bears", 13, 2, 3, 2, 1, 13, 2, 3, 2, 4)
    assert (
        dice_keys(game).split() == ["injury", "blood_poisoning", "escape", "advance", "haggler"] * 2
    )
    assert (game["Wolves"].coins, game["Bears"].coins) == (1, 4)


def test_a_cancelled_battle_rolls_its_injuries_and_skips_the_rest():
    game = busy_battle()
    facts = game.end("Bears", 13, 13, cancel=True)
    assert facts[0] == BattleEnded(game.who("Wolves"), game.who("Bears"), cancelled=True)
    wolves = game["Wolves"]
    assert (wolves.battle, game.career("Wolves"), wolves.fought) == (None, [], False)
    assert (game["Wolf veteran"].xp, game["Wolf patient"].misses) == (7, 2)


def test_the_end_reports_each_side_and_enters_the_game_in_its_record():
    game = skirmish(soldier())
    game.start("Wolves", "Bears")
    game.fell("Bruno", 13, by="Rocco")
    assert only(Withdrew, game.end("Wolves")) == [
        Withdrew(game.who("Wolves"), Ending.FOUGHT, fielded=5, losses=1, takedowns=0),
        Withdrew(game.who("Bears"), Ending.FOUGHT, fielded=5, losses=0, takedowns=1),
    ]
    assert game.career("Wolves") == [PastGame(game.now, Ending.FOUGHT, game.id("Bears"), "Bears")]


def test_a_battle_alone_is_recorded_with_no_opponent():
    game = skirmish()
    game.start("Wolves")
    assert game.end("Wolves")[0] == BattleEnded(game.who("Wolves"), None, cancelled=False)
    assert game.career("Wolves") == [PastGame(game.now, Ending.FOUGHT)]
    with refused(NotInBattle("Wolves")):
        game.end("Wolves")


def test_nobody_hurt_or_taken_in_this_battle_ticks():
    game = skirmish(soldier(), soldier("Nico"), soldier("Ugo", misses=2))
    game.fell("Bruno", 19, 1)
    game.fell("Nico", 14)
    game.end("Wolves")
    assert (game["Bruno"].misses, game["Nico"].fate, game["Ugo"].misses) == (1, Fate.CAPTIVE, 1)


def test_a_death_by_blood_poisoning_rolls_for_the_gear():
    game = skirmish(poisoned(gear=("axe",)))
    wolves, bruno = game.who("Wolves"), game.who("Bruno")
    assert game.turn("Wolves", 2) == [TurnPassed(wolves), Convalesced(bruno, (2,), 1, False, None)]
    salvage = Salvage(5, ("axe",), recovered=True, needs=5)
    assert game.turn("Wolves", 1, 5)[1] == Convalesced(bruno, (1,), 0, True, salvage)
    assert (game["Bruno"].fate, game["Wolves"].stash) == (Fate.DEAD, ("axe",))


def test_each_haggler_who_serves_and_is_free_rolls_even_from_his_bed():
    game = skirmish(
        soldier(skills=HAGGLER),
        soldier("Ill", skills=HAGGLER, misses=2),
        soldier("Held", skills=HAGGLER, fate=Fate.CAPTIVE),
        soldier("Late", skills=HAGGLER, fate=Fate.DEAD),
    )
    game.start("Wolves")
    assert only(Haggled, game.end("Wolves", 3, 4, 2)) == [
        Haggled(game.who("Bruno"), 4, coins=4),
        Haggled(game.who("Ill"), 2, coins=6),
    ]


def test_a_general_turn_passes_for_all_that_have_fought_no_battle_since_the_last():
    game = skirmish().muster("Ravens", CARL, soldier("Corvo"))
    game.start("Wolves")
    game.end("Wolves")
    game.start("Bears")
    assert game.turn() == [GeneralTurn(NOBODY, idle=1), TurnPassed(game.who("Ravens"))]
    assert [fact.who.name for fact in only(TurnPassed, game.turn())] == ["Wolves", "Ravens"]


def test_a_named_turn_passes_for_that_warband_alone_and_never_in_a_battle():
    game = skirmish()
    game.start("Wolves", "Bears")
    with refused(TurnInBattle("Wolves")):
        game.turn("Wolves")
    game.end("Wolves")
    assert game.turn("Wolves") == [TurnPassed(game.who("Wolves"))]
    assert game["Bears"].fought
