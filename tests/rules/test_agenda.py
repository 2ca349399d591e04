from datetime import timedelta

import pytest

from rules.agenda import Urgency, agenda
from rules.skirmish.soldier import Role
from tests.rules.playing import ANNA, BEN, CARL, GM, skirmish, soldier

DEADLINE = timedelta(hours=48)


def standings(game, player, later=timedelta(), gm=False):
    todo = agenda(game.campaign, player, game.now + later, gm=gm)
    assert (todo.campaign, todo.gm) == (game.campaign, gm)
    return [(standing, ask.question.key) for standing, ask in todo.asks]


@pytest.mark.parametrize(
    ("player", "later", "expected"),
    [
        (BEN, DEADLINE, [Urgency.MINE]),
        (ANNA, DEADLINE - timedelta(seconds=1), [Urgency.AWAITED]),
        (ANNA, DEADLINE, [Urgency.OVERDUE]),
        (GM, DEADLINE, [Urgency.OTHERS]),
        (CARL, DEADLINE, []),
    ],
)
def test_a_question_concerns_who_answers_who_waits_and_the_gm(player, later, expected):
    game = skirmish(soldier())
    game.fell("Bruno", 13, by="Rocco", overkill=1)
    assert [standing for standing, _ in standings(game, player, later, player is GM)] == expected


def test_a_question_with_no_player_to_answer_is_the_gms():
    game = skirmish(soldier(role=Role.SERGEANT))
    game.fell("Bruno", 14)
    game.end("Wolves")
    assert standings(game, GM, gm=True) == [(Urgency.MINE, "torture")]
    assert standings(game, BEN) == []


def test_my_questions_come_first_and_of_them_what_blocks_a_battle():
    game = skirmish(soldier(gear=("sword",)), soldier("Nico", xp=7))
    game.start("Bears")
    game.lose("Wolf 1", "Wolf 2", "Wolf 3")
    game.fell("Bruno", 13, 6)
    game.fell("Rocco", 13, overkill=1, player=ANNA)
    game.fell("Bear 1", 13, 1, by="Nico")
    game.fell("Wolf 4", 13, by="Bear 2", overkill=1)
    keys = [key for _, key in standings(game, ANNA)]
    assert keys == ["rout", "sword", "shift", "mastery", "shift"]


def test_each_open_battle_is_listed_once_for_its_owners_and_the_gm():
    game = skirmish().muster("Ravens", CARL, soldier("Corvo")).muster("Doves", CARL)
    game.start("Ravens")
    game.start("Wolves", "Bears")
    battles = [agenda(game.campaign, p, game.now, gm=p is GM).battles for p in (BEN, CARL, GM)]
    assert battles == [(game["Bears"],), (game["Ravens"],), (game["Ravens"], game["Wolves"])]
