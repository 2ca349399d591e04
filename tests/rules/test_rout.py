import pytest

from rules.book import STANDARD
from rules.play import routing
from rules.play.deployment import BattleOpened
from rules.play.routing import AlreadyRouted, NoRoutTestDue, NoRoutTests, Routed, RoutTested
from rules.record import Ending
from rules.script import Question, Side
from rules.settings import CourageTest
from rules.skirmish import rout
from rules.skirmish.rout import Flight, Nerve, Pressure
from rules.skirmish.soldier import Fate, Role
from rules.skirmish.wounds import Injury
from rules.troops.troop import Kind, Troop
from tests.rules.playing import ANNA, BEN, Game, only, played, refused, soldier
from tests.rules.standard import standard_wound


def battle(fielded=4, *others, **settings):
    """Soldiers A, B, C and so on, and any others, against the Bears."""
    game = Game(**settings).muster("Wolves", ANNA, *map(soldier, "ABCDEFG"[:fielded]), *others)
    game.muster("Bears", BEN, soldier("Rocco"), soldier("Orso"))
    game.start("Wolves", "Bears")
    return game


def due(game, name="Wolves"):
    return len(game[name].decisions)


def roll(game, *dice, pressure=None, **options):
    return game.do(
        routing.roll_test, game.id("Wolves"), pressure or Pressure(), dice=dice, **options
    )


def enter(game, passed):
    return game.do(routing.enter_result, game.id("Wolves"), passed=passed)


@pytest.mark.parametrize(
    ("courage", "pressure", "two_dice", "one_die"),
    [
        (4, Pressure(), 6, 4),
        (4, Pressure(modifier=2), 8, 2),
        (4, Pressure(scars=True), 7, 3),
        (4, Pressure(scars=True, fearsome=True), 8, 2),
        (1, Pressure(scars=True, fearsome=True), 10, 0),
    ],
)
def test_plus_is_harder_and_each_fright_costs_1_courage(courage, pressure, two_dice, one_die):
    targets = [Nerve(method, courage, pressure, ()).target for method in CourageTest]
    assert targets == [two_dice, one_die]


def test_the_courage_test_is_2d6_plus_courage_against_10():
    nerve = rout.nerve_of(STANDARD, CourageTest.TWO_D6, 3, rout.Pressure())
    nerves = [played(nerve.rolled, 3, die) for die in (3, 4)]
    assert [nerve.passed for nerve in nerves] == [False, True]


@pytest.mark.parametrize(("die", "passed"), [(3, True), (4, False)])
def test_a_setting_makes_it_a_d6_at_or_under_courage(die, passed):
    game = battle(courage_test=CourageTest.D6)
    game.lose(*"AB")
    assert roll(game, die)[0].passed is passed


@pytest.mark.parametrize(
    ("fielded", "others", "first"),
    [(7, [], 4), (6, [soldier("Ill", misses=1), soldier("Held", fate=Fate.CAPTIVE)], 3)],
)
def test_the_first_test_is_due_when_half_of_those_fielded_are_lost(fielded, others, first):
    game = battle(fielded, *others)
    game.lose(*"ABC"[: first - 1])
    assert due(game) == 0
    game.lose("F")
    (ask,) = game.asks
    assert ask.question == Question("rout", Side.OWNER, ("roll", "flee"), "roll")
    assert (ask.decider, ask.waiting, game["Wolves"].battle.routed) == (ANNA, BEN, False)


def test_each_loss_owes_one_test_and_they_are_asked_one_at_a_time():
    game = battle()
    game.lose(*"ABC")
    queued = game["Wolves"].decisions[1]
    assert (due(game), len(game.asks)) == (2, 1)
    game.answer("roll", 6, 6)
    assert (due(game), game.asks[0].decision.asked_at) == (1, game.now)
    assert game.asks[0].decision.id != queued.id
    assert enter(game, passed=True) == [RoutTested(game.who("Wolves"), None, None, True)]
    with refused(NoRoutTestDue("Wolves", 3, 4, next_at=4)):
        roll(game)


def test_no_test_can_be_rolled_when_none_is_due():
    game = battle(7)
    game.lose("A")
    with refused(NoRoutTestDue("Wolves", 1, 7, next_at=4)):
        roll(game)
    game.end("Wolves")
    with refused(NoRoutTestDue("Wolves", 0, 7, next_at=4)):
        enter(game, passed=False)


def test_a_warband_that_fielded_no_soldiers_never_tests():
    game = battle(0, Troop("Guard", Kind.SOLDIERS, 40))
    assert (due(game), game["Wolves"].battle.routed) == (0, False)
    with refused(NoRoutTests("Wolves")):
        roll(game)


def test_a_failed_test_routs_the_warband_and_drops_the_other_tests():
    game = battle()
    game.lose(*"ABC")
    wolves, nerve = game.who("Wolves"), Nerve(CourageTest.TWO_D6, 3, Pressure(), (3, 3))
    assert roll(game, 3, 3) == [
        RoutTested(wolves, game.who("D"), nerve, False),
        Routed(wolves, Flight.FAILED),
    ]
    assert due(game) == 0
    with refused(AlreadyRouted("Wolves")):
        roll(game)


def test_the_leader_tests_else_the_bravest_else_the_most_experienced_else_the_first():
    line = [
        soldier("Capo", role=Role.LEADER, courage=1),
        soldier("Brave", courage=4),
        soldier("Old", xp=9),
        soldier("First"),
        soldier("Second", role=Role.SERGEANT),
    ]
    for number, expected in enumerate(line[:-1]):
        assert (
            rout.leader_of([*line[max(number, 3) :], *line[number:3][::-1]], STANDARD) == expected
        )


def test_a_leader_with_scars_fears_none_and_the_command_may_name_his_courage():
    game = battle(3, soldier("Capo", role=Role.LEADER, wounds=(standard_wound(Injury.SCARS),)))
    game.lose(*"AB")
    (test,) = roll(game, 6, 6, pressure=Pressure(1, scars=True, fearsome=True), courage=5)
    assert test.nerve == Nerve(CourageTest.TWO_D6, 5, Pressure(1, fearsome=True), (6, 6))
    assert game["Capo"].profile.courage == 3


def test_a_leader_without_scars_feels_just_what_he_faces():
    pressures = [Pressure(), Pressure(scars=True)]
    assert [routing.felt_by(soldier(), pressure) for pressure in pressures] == pressures


def test_with_nobody_standing_the_warband_is_routed_with_no_roll():
    game = battle(2)
    assert only(Routed, game.lose(*"AB")) == [Routed(game.who("Wolves"), Flight.NOBODY_STANDING)]


def test_a_warband_may_flee_in_place_of_a_test():
    game = battle()
    game.lose(*"AB")
    assert game.answer("flee")[-1] == Routed(game.who("Wolves"), Flight.CHOICE)


def test_a_warband_may_flee_at_any_time_but_only_once():
    game = Game().muster("Wolves", ANNA, soldier())
    wolves = game.who("Wolves")
    facts = game.do(routing.flee, wolves.warband)
    assert facts == [BattleOpened(wolves), Routed(wolves, Flight.CHOICE)]
    with refused(AlreadyRouted("Wolves")):
        game.do(routing.flee, wolves.warband)


def test_parting_hits_owe_neither_side_a_test():
    game = battle()
    game.do(routing.flee, game.id("Wolves"))
    game.lose(*"ABC", "Rocco")
    assert game.asks == []


def test_the_rout_stays_in_the_record_and_the_next_battle_starts_clean():
    game = battle()
    game.lose(*"AB")
    enter(game, passed=False)
    game.end("Bears")
    endings = [game.career(name)[0].ending for name in ("Wolves", "Bears")]
    assert endings == [Ending.ROUTED, Ending.ENEMY_ROUTED]
    game.start("Wolves", "Bears")
    assert (game["Wolves"].losses, game["Wolves"].battle.routed, game.asks) == (0, False, [])


def test_ending_the_battle_drops_any_test_still_due():
    game = battle()
    game.lose(*"ABC")
    game.end("Wolves")
    assert (due(game), game.career("Wolves")[0].ending) == (0, Ending.FOUGHT)


def test_a_man_brought_back_by_a_correction_takes_the_last_test_with_him():
    game = battle(6)
    game.lose(*"ABCDE")
    first, second, _ = game["Wolves"].decisions
    game.edit("A", standing=True)
    assert game["Wolves"].decisions == (first, second)
    game.edit("A", standing=False)
    assert due(game) == 3


def test_a_rout_entered_by_correction_drops_the_tests():
    game = battle()
    game.lose(*"AB")
    game.edit("Wolves", routed=True)
    assert due(game) == 0
