from dataclasses import replace
from fractions import Fraction

import pytest

from rules import odds
from rules.book import STANDARD
from rules.odds import Policy, forecasts
from rules.odds.forecasts import InjuryForecast, MoraleForecast, RallyForecast, RoutForecast
from rules.play import routing
from rules.settings import CourageTest, HeroBonus, Settings
from rules.skirmish.injuries import Blow
from rules.skirmish.rout import Nerve, Pressure
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Role
from rules.skirmish.wounds import Injury
from rules.troops.morale import Threat
from rules.troops.rally import RememberedHero
from rules.troops.talent import Talent, Verdict
from rules.troops.troop import Event, Faced, Kind, Quality, Rally, Reaction, Troop
from tests.rules.playing import ANNA, Game, refused, soldier
from tests.rules.standard import standard_wound

BONUSES = (Rally("Alrik", Verdict.SUCCESS, 2), Rally("Yasmina", Verdict.SUCCESS, 1))
GUARD = Troop("Guard", Kind.SOLDIERS, 40, id=1, rallies=BONUSES)
DEMONS = Threat(Event.DEMONS, "second")
HOUSE_RULES = Settings(hero_bonus=HeroBonus.BEST, courage_test=CourageTest.D6)


def test_a_troop_outside_a_battle_is_forecast_as_if_the_test_opened_one():
    chances = odds.morale_odds(GUARD.deployed(), DEMONS, lost=21, settings=HOUSE_RULES)
    expected = MoraleForecast(GUARD.deployed(), 21, 10, None, chances)
    assert forecasts.morale(GUARD, DEMONS, 21, HOUSE_RULES, STANDARD) == expected


@pytest.mark.parametrize("troop", [replace(GUARD, id=0), replace(GUARD, start=60)])
def test_a_body_of_soldiers_or_a_troop_in_battle_is_forecast_as_it_is(troop):
    assert forecasts.morale(troop, None, 0, HOUSE_RULES, STANDARD).troop == troop


def test_a_forecast_names_the_roll_that_already_stands():
    faced = Faced(Event.DEMONS, "second", 7, Reaction.SHOCKED)
    assert (
        forecasts.morale(replace(GUARD, faced=(faced,)), DEMONS, 0, HOUSE_RULES, STANDARD).earlier
        == faced
    )


def test_the_first_test_alone_has_the_same_reactions():
    first = forecasts.first_test(GUARD, DEMONS, HOUSE_RULES, STANDARD)
    whole = forecasts.morale(GUARD, DEMONS, 0, HOUSE_RULES, STANDARD)
    assert (first.troop, first.lost, first.odds.reactions) == (GUARD, 0, whole.odds.reactions)


@pytest.mark.parametrize(
    ("blow", "skills"),
    [
        (Blow(sword=True), ()),
        (Blow(mace=True), ()),
        (Blow(aimed_blow=True), ()),
        (Blow(), (Skill.DIE_HARD,)),
    ],
)
def test_a_player_who_has_a_choice_is_taken_to_choose_well(blow, skills):
    assert forecasts.injury(soldier(skills=skills), blow, STANDARD).odds.policy is Policy.BEST


def test_an_injury_forecast_adds_the_risk_of_blood_poisoning():
    bruno, poison = soldier(), (Fraction(1, 20), Fraction(193, 648))
    expected = InjuryForecast(bruno, Blow(), odds.injury_odds(bruno, Blow()), *poison, STANDARD)
    assert forecasts.injury(bruno, Blow(), STANDARD) == expected


def test_a_courage_test_with_no_leader_assumes_the_default_courage():
    expected = RoutForecast(Nerve(CourageTest.D6, 3, Pressure(1), ()), Fraction(2, 6))
    assert forecasts.courage_test(None, Pressure(1), HOUSE_RULES, STANDARD) == expected


@pytest.mark.parametrize(("named", "courage"), [(None, 5), (2, 2)])
def test_a_warbands_rout_is_forecast_for_its_leader(named, courage):
    capo = soldier("Capo", role=Role.LEADER, courage=5, wounds=(standard_wound(Injury.SCARS),))
    game = Game().muster("Wolves", ANNA, soldier(), capo)
    game.lose("Bruno")
    nerve = Nerve(CourageTest.D6, courage, Pressure(), ())
    forecast = forecasts.rout_test(
        game["Wolves"], named, Pressure(scars=True), HOUSE_RULES, STANDARD
    )
    assert forecast == RoutForecast(nerve, Fraction(courage, 6), "Wolves", "Capo", due=1)


def test_a_warband_with_no_soldiers_or_already_routed_has_no_rout_to_forecast():
    game = Game().muster("Gareth", ANNA, GUARD)
    with refused(routing.NoRoutTests("Gareth")):
        forecasts.rout_test(game["Gareth"], None, Pressure(), HOUSE_RULES, STANDARD)
    game.do(routing.flee, game.id("Gareth"))
    with refused(routing.AlreadyRouted("Gareth")):
        forecasts.rout_test(game["Gareth"], None, Pressure(), HOUSE_RULES, STANDARD)


def test_a_rally_is_forecast_from_morale_0_too():
    peasants = Troop("Peasants", Kind.MILITIA, 40, Quality.GREEN)
    hero = RememberedHero("Rondrian", Talent.WARFARE, (14, 12, 13), 8, entry=1)
    assert forecasts.rally(peasants, hero, 0, Settings(), book=STANDARD).morale == 0


def test_a_rally_is_forecast_under_the_campaigns_settings():
    hero = RememberedHero("Rondrian", Talent.WARFARE, (14, 12, 13), 8, entry=1)
    chances = odds.rally_odds(GUARD, (14, 12, 13), 8, 3, HeroBonus.BEST)
    assert forecasts.rally(GUARD, hero, 3, HOUSE_RULES, book=STANDARD) == RallyForecast(
        GUARD, 10, hero, 3, chances
    )
