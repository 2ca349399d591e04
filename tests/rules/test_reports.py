from dataclasses import replace

import pytest

from rules.book import STANDARD
from rules.decision import DecisionKind
from rules.errors import BadLine
from rules.play import rallies, reports, routing
from rules.play.casualties import FallReported, Fell, Injured
from rules.play.deployment import AbsenceReported, BattleStarted
from rules.play.morale import MoraleTested
from rules.play.reports import BothRouted, FellTwice, SatOutButFought, TookNoPart
from rules.play.routing import Routed
from rules.record import Ending
from rules.report import Absence, FallLine, Losses, Report, Rout, SideState
from rules.settings import HeroBonus
from rules.skirmish.injuries import Blow
from rules.skirmish.rout import Flight
from rules.skirmish.soldier import Fate, Status
from rules.skirmish.wounds import Injury
from rules.troops.morale import TooManyLosses
from rules.troops.talent import Talent, Verdict
from rules.troops.troop import Kind, Troop
from tests.rules.playing import ANNA, CARL, Game, only, skirmish, soldier
from tests.rules.standard import standard_wound

UNHURT = Blow(row=13)


def report(game, *items, sides=("Wolves", "Bears")):
    kinds = (Absence, FallLine, Losses, Rout)
    footings = tuple(SideState.of(game.campaign, game[side]) for side in sides)
    return Report(footings, *(tuple(only(kind, items)) for kind in kinds))


def fall(game, name, *dice, line=1, by=None, blow=UNHURT):
    return FallLine(line, game.who(name), by and game.who(by), blow, dice)


def enter(game, *items, **options):
    return game.do(reports.enter, report(game, *items, **options))


def enter_and_conclude(game, *items, dice=(), **options):
    def both(play, entered):
        reports.enter(play, entered)
        reports.conclude(play, entered)

    return game.do(both, report(game, *items, **options), dice=dice)


def fault(game, *items, **options):
    """The line that is blamed, and the kind and fields of the cause."""
    with pytest.raises(BadLine) as raised:
        enter(game, *items, **options)
    cause = raised.value.cause
    return raised.value.line, type(cause), *vars(cause).values()


def army(**settings):
    return Game(**settings).muster("Gareth", ANNA, Troop("Guard", Kind.SOLDIERS, 100))


def test_a_footing_moves_with_every_battle_begun_or_ended():
    game = skirmish()
    wolves = game.who("Wolves")
    assert SideState.of(game.campaign, game["Wolves"]) == SideState(wolves, games=0, battle=None)
    game.start("Wolves")
    assert SideState.of(game.campaign, game["Wolves"]) == SideState(
        wolves, games=0, battle=game.entry
    )
    game.end("Wolves")
    assert SideState.of(game.campaign, game["Wolves"]) == SideState(wolves, games=1, battle=None)


def test_a_battle_is_open_only_between_exactly_these_sides_in_either_order():
    game = skirmish().muster("Foxes", CARL)
    assert not reports.is_open([game["Wolves"]])
    game.start("Wolves", "Bears")
    assert reports.is_open([game["Bears"], game["Wolves"]])
    assert not reports.is_open([game["Wolves"]])
    assert not reports.is_open([game["Wolves"], game["Foxes"]])


def test_entering_starts_the_battle_and_rolls_no_die():
    game = skirmish(soldier(wounds=(standard_wound(Injury.OLD_WOUND),)))
    facts = enter(game, fall(game, "Bruno", by="Rocco", blow=Blow()))
    assert only(BattleStarted, facts) == [BattleStarted(game.who("Wolves"), game.who("Bears"))]
    assert only(Fell, facts) == [FallReported(game.who("Bruno"), game.who("Rocco"), 1, 5, True)]
    assert game["Bears"].battle.takedowns == (game["Rocco"].id,)


@pytest.mark.parametrize("already_open", [False, True])
def test_who_sat_out_is_not_fielded_and_is_named_once(already_open):
    game = skirmish(soldier())
    if already_open:
        game.start("Wolves", "Bears")
    facts = enter(game, Absence(1, game.who("Bruno")), Absence(2, game.who("Bruno")))
    assert only(AbsenceReported, facts) == [AbsenceReported(game.who("Bruno"))]
    assert game["Wolves"].battle.fielded == tuple(game[f"Wolf {n}"].id for n in range(1, 5))
    assert len(only(BattleStarted, facts)) == (not already_open)


@pytest.mark.parametrize("name", ["Bruno", "Rocco"])
def test_who_has_fallen_or_felled_cannot_have_sat_out(name):
    game = skirmish(soldier())
    game.start("Wolves", "Bears")
    game.fell("Bruno", 13, by="Rocco")
    assert fault(game, Absence(3, game.who(name))) == (3, SatOutButFought, name)


@pytest.mark.parametrize("absent", ["Bruno", "Rocco"])
def test_who_sat_out_neither_falls_nor_fells(absent):
    game = skirmish(soldier())
    items = Absence(1, game.who(absent)), fall(game, "Bruno", by="Rocco", line=2)
    assert fault(game, *items) == (2, TookNoPart, absent, Status.FIT)


def test_the_dead_are_refused_as_dead_and_not_as_absent():
    game = skirmish(soldier(fate=Fate.DEAD))
    line, cause, *_ = fault(game, fall(game, "Bruno", line=4))
    assert (line, cause) == fault(game, Absence(4, game.who("Bruno")))[:2]
    assert cause is not TookNoPart


def test_nobody_falls_twice():
    game = skirmish(soldier())
    items = fall(game, "Bruno", line=2), fall(game, "Bruno", line=5)
    assert fault(game, *items) == (5, FellTwice, "Bruno", 2)


def test_a_face_that_its_die_cannot_show_is_found_before_anything_is_rolled():
    game = skirmish(soldier())
    assert fault(game, fall(game, "Bruno", 12, 7, line=6, blow=Blow()))[0] == 6


def test_a_troops_losses_are_taken_with_no_test():
    game = army()
    facts = enter(game, Losses(1, game.who("Guard"), 60), sides=["Gareth"])
    [tested] = only(MoraleTested, facts)
    ordeal = tested.ordeal
    assert (tested.who, game["Guard"].size) == (game.who("Guard"), 40)
    assert (ordeal.start, ordeal.before, ordeal.lost, ordeal.chains) == (100, 100, 60, ())
    assert (ordeal.threat, ordeal.earlier) == (None, None)


@pytest.mark.parametrize("bonus", HeroBonus)
def test_losses_show_the_morale_that_the_campaigns_rules_give(bonus):
    game = army(hero_bonus=bonus)
    for hero in ("Alrik", "Rondrian"):
        success = Verdict.SUCCESS, 6
        game.do(rallies.rally_troop, game.who("Guard"), hero, Talent.WARFARE, success)
    guard = game["Guard"]
    [tested] = only(MoraleTested, enter(game, Losses(1, game.who("Guard"), 1), sides=["Gareth"]))
    assert tested.ordeal.morale == guard.morale(bonus, book=STANDARD)
    assert tested.ordeal.influences == guard.influences(bonus, STANDARD)


def test_a_troop_loses_from_none_to_all_of_its_men():
    game = army()
    guard = game.who("Guard")
    assert fault(game, Losses(2, guard, 101), sides=["Gareth"]) == (2, TooManyLosses, 101, 100)
    assert not only(MoraleTested, enter(game, Losses(1, guard, 0), sides=["Gareth"]))
    enter(game, Losses(1, guard, 100), sides=["Gareth"])
    assert game["Guard"].size == 0


def test_a_side_routs_once_and_the_other_cannot_follow():
    game = skirmish()
    wolves = Rout(1, game.who("Wolves"), Flight.FAILED)
    bears = Rout(2, game.who("Bears"), Flight.CHOICE)
    assert fault(game, wolves, bears) == (2, BothRouted, "Wolves")
    facts = enter(game, wolves, replace(wolves, line=2))
    assert only(Routed, facts) == [Routed(game.who("Wolves"), Flight.FAILED, reported=True)]


def test_a_rout_that_the_open_battle_knows_is_not_told_again():
    game = skirmish()
    game.start("Wolves", "Bears")
    game.do(routing.flee, game.id("Wolves"))
    assert enter(game, Rout(1, game.who("Wolves"), Flight.CHOICE)) == []


def test_a_side_with_nobody_standing_has_routed():
    game = skirmish()
    enter_and_conclude(game, *(fall(game, f"Wolf {n}", line=n) for n in range(1, 5)))
    assert [game.career(side)[-1].ending for side in ("Wolves", "Bears")] == [
        Ending.ROUTED,
        Ending.ENEMY_ROUTED,
    ]


def test_table_dice_go_to_their_own_soldier_and_the_spare_ones_to_nobody():
    game = skirmish(soldier())
    bruno, wolf = fall(game, "Bruno", blow=Blow()), fall(game, "Wolf 1", 13, 1, line=2, blow=Blow())
    facts = enter_and_conclude(game, bruno, wolf, dice=[12, 5])
    assert [fact.who.name for fact in only(Injured, facts)] == ["Wolf 1", "Bruno"]
    assert game["Bruno"].wounds == (standard_wound(Injury.HATRED, "everyone"),)
    assert game.play.dropped == [1]
    assert game["Wolves"].battle is game["Bears"].battle is None


def test_an_injury_that_needs_a_choice_stays_open_after_the_report():
    game = skirmish(soldier())
    enter_and_conclude(game, fall(game, "Bruno", 1, 4, blow=Blow(sword=True)))
    assert [ask.decision.matter for ask in game.asks] == [DecisionKind.INJURY]
    assert game["Wolves"].battle is None


def test_a_report_may_have_only_one_side():
    game = army()
    enter_and_conclude(game, Losses(1, game.who("Guard"), 10), sides=["Gareth"])
    assert (game["Gareth"].battle, game["Guard"].size) == (None, 90)
