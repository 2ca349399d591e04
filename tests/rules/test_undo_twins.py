"""Whichever entry nothing built on, the game without it is the game that never had it.

For a long run: METTLE_TWINS=200 pytest tests/rules/test_undo_twins.py
"""

import os
from copy import copy
from dataclasses import replace
from itertools import islice
from random import Random

import pytest

from rules.checks import invariants
from rules.errors import Refusal
from rules.play import aftermath, corrections, deployment, morale, routing, troops
from rules.play.experience import EarnedNothing
from rules.skirmish.edit import ListEdit, NumberEdit
from rules.skirmish.profile import Stat
from rules.troops.morale import Threat
from rules.troops.troop import Troop
from tests.rules.playing import only, soldier
from tests.rules.undoing import Journalled

TWINS = int(os.environ.get("METTLE_TWINS", "8"))
MOVES = 10
MEN = {"Wolves": ("Vico", "Wolf 1", "Wolf 2"), "Bears": ("Rocco", "Bear 1", "Bear 2")}


def fall(game, man, row, foe):
    game.hurt(man, row, foe)
    if only(EarnedNothing, game.play.facts) or not game[foe].serving:
        raise Refusal  # Whom the players name as the attacker is not rewritten.


def start(game):
    game.start(*MEN)


def end(game, side):
    """An end stands even if the entry that opened its battle goes."""

    def open_and_end(play):
        deployment.open_if_needed(play, game.id(side))
        aftermath.end(play, game.id(side))

    game.do(open_and_end)


def turn(game, side):
    game.turn(side)


def flee(game, side):
    game.do(routing.flee, game.id(side))


def edit(game, name, option, value):
    game.edit(name, **{option: value})


def set_defence(game, man, value):
    game.edit(man, profile=game[man].profile.with_values({Stat.DEFENCE: value}))


def remove(game, man):
    game.do(corrections.remove, game.who(man))


def face(game, event, lost):
    if game["Guard"].last_faced(event):
        raise Refusal  # It would roll nothing, and leave nothing to be done again.
    game.do(morale.face, game.who("Guard"), event and Threat(event), lost)


def reinforce(game, men):
    game.do(troops.reinforce, game.who("Guard"), men)


def move(random):
    side, other = random.sample(list(MEN), 2)
    man, foe, n = random.choice(MEN[side]), random.choice(MEN[other]), random.randint(1, 5)
    row = random.choice((1, 1, 3, 5, 5, 7, 10, 11, 12, 13, 14, 15, 18, 19))
    either = random.random() < 0.5
    return random.choice(
        [
            *[(fall, man, row, foe)] * 6,
            *[(start,), (end, side)] * 2,
            (turn, side),
            (flee, side),
            (edit, side, "coins", NumberEdit(n, either)),
            (edit, man, "xp", NumberEdit(n, either)),
            (edit, man, "gear", ListEdit(("torch",), afresh=either)),
            (edit, "Guard", "size", NumberEdit(90 + 4 * n)),
            (set_defence, man, n),
            (remove, man),
            (face, None, 5 * n),
            (face, random.choice(("demons", "cavalry")), 0),
            (reinforce, n),
        ]
    )


def played(faces, moves):
    """The game, and the moves that it allowed, by the last entry of each."""
    game, made = Journalled(soldier("Vico", gear=("pike",)), Troop("Guard", "soldiers", 100)), {}
    game.faces = faces
    for action, *arguments in moves:
        before = game.campaign, {side: list(line) for side, line in game.lines.items()}
        try:
            action(game, *arguments)
            invariants.check(game.play)
        except (Refusal, KeyError):
            game.campaign, game.lines = before
        else:
            made[game.entry] = (action, *arguments)
    return game, made


def ids_aside(game):
    campaign = game.campaign

    def figures(troop):
        faced = [(each.event, each.die) for each in troop.faced]
        return troop.size, troop.start, troop.deserted, troop.actions_lost, faced

    def plain(band):
        return replace(
            band,
            battle=band.battle and replace(band.battle, id=1, began=None),
            troops=list(map(figures, band.troops)),
            record=[each.participant(band.id) for each in campaign.games_of(band.id)],
            decisions=sorted((d.matter, d.soldier, str(d.question)) for d in band.decisions),
        )

    return [plain(band) for band in campaign.warbands.values()]


@pytest.mark.parametrize("seed", range(TWINS))
def test_the_game_is_as_if_played_without_the_entry(seed):
    random = Random(seed)
    # Every die of a kind shows the same, so both games have the same dice in whatever order.
    faces = {3: random.randint(1, 3), 6: random.choice((2, 5)), 20: random.choice((3, 9))}
    game, made = played(faces, [move(random) for _ in range(MOVES)])
    free = (n for n in random.sample(list(made), len(made)) if not game.resting_on(n))
    for number in islice(free, 3):
        undone = copy(game)
        undone.lines = {side: list(line) for side, line in game.lines.items()}
        undone.undo(number)
        twin, _ = played(faces, [each for n, each in made.items() if n != number])
        assert ids_aside(undone) == ids_aside(twin), (number, made)
