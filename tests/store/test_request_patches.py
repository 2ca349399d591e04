"""A patch may lead from one kind of request to another, in the same place of the queue."""

from dataclasses import replace

from bot.store import patches
from rules.requests import TakedownClaim, UndoRequest
from rules.warband import Warband
from tests.rules.playing import ANNA, Game, soldier


def test_a_request_of_another_kind_is_replaced_whole():
    game = Game()
    game.muster("Wolves", ANNA, soldier("Vico"))
    game.do(lambda play: play.request(game.who("Vico"), UndoRequest(1, (1,))))
    have = game["Wolves"]
    other = replace(have.decisions[0], request=TakedownClaim(game.who("Vico")))
    want = replace(have, decisions=(other,))
    assert patches.applied(Warband, have, patches.between(have, want)) == want
