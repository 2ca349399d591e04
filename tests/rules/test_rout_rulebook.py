from fractions import Fraction

import pytest

from rules.book import read
from rules.book.revisions import InForce, Revision
from rules.decision import DecisionKind
from rules.odds import forecasts
from rules.play import routing
from rules.play.routing import RoutTested
from rules.settings import CourageTest, Settings
from rules.skirmish.rout import NoRoutRule, Pressure
from tests.rules.playing import ANNA, Game, only, refused, soldier


def toml(rout):
    return f'base = "standard"\n{rout}'


def adopt(game, rout):
    def change(play):
        play.save(Revision(play.moment.entry, toml(rout)))
        play.save(InForce(0, play.moment.entry))

    game.do(change)
    return game


def eight(rout):
    game = adopt(Game().muster("Wolves", ANNA, *map(soldier, "ABCDEFGH")), rout)
    game.start("Wolves")
    return game


def due(game):
    return len(game["Wolves"].pending(DecisionKind.ROUT))


def roll(game, *dice):
    facts = game.do(routing.roll_test, game.id("Wolves"), Pressure(), dice=dice)
    return only(RoutTested, facts)[0]


def test_on_request_owes_one_test_and_allows_others_at_any_time():
    game = eight('[rout]\nat_percent = 25\nagain = "on_request"')
    game.lose("A")
    assert roll(game, 6, 6).passed
    game.lose(*"BCD")
    assert due(game) == 1
    assert [roll(game, 6, 6).passed, roll(game, 6, 6).passed, due(game)] == [True, True, 0]


@pytest.mark.parametrize(("die", "passed"), [(4, True), (5, False)])
def test_roll_and_losses_must_not_exceed_those_fielded(die, passed):
    game = eight('[rout]\ndice = "d6"\ntest = "plus_losses"')
    game.lose(*"ABCD")
    assert (roll(game, die).passed, game["Wolves"].battle.routed) == (passed, not passed)


def test_a_note_stands_in_place_of_the_rout():
    game = eight('[rout]\nnote = "One man runs"')
    game.lose(*"ABCD")
    assert (roll(game, 1, 1).note, game["Wolves"].battle.routed) == ("One man runs", False)


def test_without_a_rout_rule_nothing_is_owed_or_rolled():
    game = eight("rout = false")
    game.lose(*"ABCDEFG")
    assert due(game) == 0
    with refused(NoRoutRule()):
        roll(game)


def test_a_new_rulebook_keeps_a_due_test_as_it_was_and_owes_none_for_earlier_losses():
    game = eight("")
    game.lose(*"ABCD")
    adopt(game, '[rout]\nat_percent = 10\ndice = "d6"\nneeds = 5')
    game.lose("E")
    assert due(game) == 2
    assert [roll(game, 6, 6).nerve.target, roll(game, 6).nerve.target] == [7, 2]


@pytest.mark.parametrize(
    ("rout", "holds"),
    [
        ("at_percent = 33", Fraction(1, 2)),
        ("needs = 11", Fraction(15, 36)),
        ('test = "under_stat"\nstat = "strength"', Fraction(3, 36)),
    ],
)
def test_the_setting_counts_only_while_the_rulebook_keeps_the_standards_test(rout, holds):
    settings, book = Settings(courage_test=CourageTest.D6), read(toml(f"[rout]\n{rout}"))
    assert forecasts.courage_test(None, Pressure(), settings, book).holds == holds
