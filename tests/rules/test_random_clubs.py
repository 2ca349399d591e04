"""Under any rulebook, a club may trade while its choices wait, and each can still be answered.

METTLE_CLUBS=2000 plays more of them.
"""

import os
from contextlib import suppress
from dataclasses import replace
from random import Random

import pytest

from rules import groups
from rules.decision import MISFIT
from rules.errors import Refusal
from rules.play import (
    aftermath,
    casualties,
    deployment,
    leaders,
    market,
    muster,
    rule_changes,
    treasury,
)
from rules.play.results import StatedResult
from rules.skirmish.injuries import Blow
from rules.skirmish.soldier import Soldier
from rules.tabletop import Tabletop
from rules.warband import InjuryOpen
from tests import rulebooks
from tests.rules.playing import ANNA, BEN

MOVES = 40


@pytest.mark.parametrize("seed", range(int(os.environ.get("METTLE_CLUBS", "15"))))
def test_trading_strands_no_choice_and_a_group_keeps_one_total(seed):
    random = Random(seed)
    club = Tabletop(lambda sides: random.randint(1, sides))
    club.do(rule_changes.adopt, rulebooks.sound(random))
    for name, owner in (("Ants", ANNA), ("Bees", BEN)):
        club.muster(name, owner, Soldier.fresh(f"{name} 0", club.campaign.rulebook))
    for _ in range(MOVES):
        band = random.choice(list(club.campaign.warbands.values()))
        with suppress(Refusal):
            random.choice((hire, hire, trade, trade, fight))(club, band, random)
        for _ in range(random.randrange(4)):
            answer(club, random)
        assert MISFIT not in [ask.question.key for ask in club.asks]
        for each in club.campaign.warbands.values():
            for mates in groups.earners(club.campaign.rulebook, each.soldiers):
                assert len({man.xp for man in mates}) == 1


def hire(club, band, random):
    book = club.campaign.rulebook
    role = random.choice(list(book.roles))
    name = f"{band.name} {list(book.roles).index(role)}s"
    man = replace(Soldier.fresh(name, book, role), group=name)
    club.do(muster.recruit, band.id, man, 0, assumed=True, number=random.randint(1, 3))


def trade(club, band, random):
    owner, thing = band.who(random.choice((None, *band.soldiers))), random.choice(rulebooks.THINGS)
    club.do(random.choice((market.buy, market.sell)), owner, (thing,), random.choice((0, 3)))


def fight(club, band, random):
    club.do(deployment.start_teams, tuple((each,) for each in club.campaign.warbands))
    for victim in club.campaign.warbands[band.id].standing[-2:]:
        club.do(casualties.fall, band.who(victim), None, Blow())
    club.do(aftermath.end, band.id, verdict=StatedResult(band.who()))


def answer(club, random):
    if asks := club.asks:
        ask = random.choice(asks)
        choice = random.choice(ask.question.options)
        with suppress(treasury.CannotPayYet, InjuryOpen, leaders.CannotLead):  # Each says why.
            club.answer(ask, choice + "Name" * (choice == "="))
