import pytest

from rules.book import STANDARD
from rules.play import morale, muster, rallies
from rules.play.aftermath import TroopCounted
from rules.play.casualties import AlreadyDeserted
from rules.play.deployment import BattleOpened
from rules.play.morale import Deserted, MoraleTested, SoldiersFallByName
from rules.play.rallies import HeroLeft, Rallied
from rules.settings import HeroBonus, UnseenUndead
from rules.skirmish.soldier import Role
from rules.troops.morale import Threat
from rules.troops.rally import AlreadyRallied, RememberedHero
from rules.troops.talent import Check, Talent, Verdict
from rules.troops.troop import Event, Kind, Quality, Troop
from rules.warband import NobodyToTest, WhichTroop
from tests.rules.playing import ANNA, BEN, GM, Game, only, refused, soldier

GUARD, PEASANTS = Troop("Guard", Kind.SOLDIERS, 40), Troop("Peasants", Kind.MILITIA, 60)
CAVALRY = Threat(Event.CAVALRY)


def army(*troops, **settings):
    return Game(**settings).muster("Gareth", ANNA, *troops or (GUARD, PEASANTS))


def face(game, name, *dice, threat=CAVALRY, **options):
    return game.do(morale.face, game.who(name), threat, dice=dice, **options)


def rally(game, name, hero="Alrik", result=(Verdict.SUCCESS, 6)):
    return game.do(rallies.rally_troop, game.who(name), hero, Talent.WARFARE, result)


def test_a_warband_tests_troop_by_troop_in_roster_order():
    game = army()
    opened, *tests = face(game, "Gareth", 17, 20, 1)
    assert opened == BattleOpened(game.who("Gareth"))
    assert [(test.who, test.ordeal.size) for test in tests] == [
        (game.who("Guard"), 36),
        (game.who("Peasants"), 45),
    ]
    assert (game["Guard"].size, game["Guard"].faced[0].at) == (36, game.now)


def test_an_event_is_remembered_per_troop():
    game = army()
    face(game, "Guard", 1)
    assert [len(test.ordeal.chains) for test in face(game, "Gareth", 1)] == [0, 1]


def test_the_campaigns_settings_apply():
    game = army(unseen_undead=UnseenUndead.HARDER)
    assert face(game, "Guard", 1, threat=Threat(Event.UNDEAD))[-1].ordeal.rolls[0].target == 4


def test_losses_open_a_battle_and_count_against_the_size_before_them():
    game = army()
    face(game, "Guard", threat=None, lost=20)
    face(game, "Guard", 1, threat=None, lost=1)
    assert (game["Guard"].size, game["Guard"].start) == (19, 40)


@pytest.mark.parametrize("troop", [Troop("Bones", Kind.UNDEAD, 9), Troop("None", Kind.MILITIA, 0)])
def test_a_test_that_nobody_takes_opens_no_battle(troop):
    game = army(troop)
    assert [type(fact) for fact in face(game, "Gareth")] == [MoraleTested]
    assert not game.play.changed


def test_losses_need_one_troop():
    game = army(*(Troop(name, Kind.MILITIA, 9) for name in "ABCDEF"))
    with refused(WhichTroop("Gareth", tuple("ABCDE"))):
        face(game, "Gareth", lost=1)


@pytest.mark.parametrize("troops", [[GUARD], [PEASANTS, Troop("gareth", Kind.UNDEAD, 40)]])
def test_a_warband_stands_for_its_only_troop_or_its_namesake(troops):
    game = army(*troops)
    face(game, "Gareth", threat=None, lost=1)
    assert game["Gareth"].troops[-1].size == 39


def test_an_empty_warband_has_nobody_to_test():
    with refused(NobodyToTest("Gareth")):
        face(Game().muster("Gareth", ANNA), "Gareth")


def test_when_the_battle_ends_only_the_survivors_are_remembered():
    game = army(GUARD, Troop("None", Kind.MILITIA, 0))
    face(game, "Guard", 17)
    rally(game, "Guard", result=(Verdict.FAILURE, 0))
    assert only(TroopCounted, game.end("Gareth")) == [
        TroopCounted(game.who("Guard"), 40, 36, deserted=4)
    ]
    assert game["Guard"] == Troop("Guard", Kind.SOLDIERS, 36, id=1)
    assert game["None"].size == 0


def test_a_troop_raised_in_a_battle_takes_the_field_at_its_size():
    game = army(GUARD)
    game.start("Gareth")
    game.do(muster.raise_troop, game.id("Gareth"), PEASANTS)
    assert game["Peasants"].start == 60


def wolves(**fields):
    capo, veteran = soldier("Capo", role=Role.LEADER), soldier("Ugo", xp=5)
    return Game().muster("Wolves", ANNA, soldier("Nico"), soldier(), veteran, capo, **fields)


def test_soldiers_test_as_one_body_of_the_warbands_kind_and_quality():
    game = wolves(kind=Kind.FANATICS, quality=Quality.VETERAN)
    game.lose("Ugo")
    (test,) = face(game, "Wolves", 20)
    assert (test.who, test.ordeal.morale, test.ordeal.size) == (game.who("Wolves"), 20, 3)
    assert face(game, "Wolves")[0].ordeal.earlier.die == 20


def test_the_least_experienced_desert_first_from_the_rosters_end_and_the_leader_last():
    game = wolves()
    facts = face(game, "Wolves", 20, 20, 20, 20, threat=Threat(modifier=99))
    order = ["Bruno", "Nico", "Ugo", "Capo"]
    assert only(Deserted, facts) == [Deserted(game.who(name)) for name in order]


def test_deserters_leave_unhurt_and_owe_rout_tests_in_place_of_half_and_quarter():
    game = wolves()
    face(game, "Wolves", 20, threat=Threat())
    face(game, "Wolves", 20, 17, threat=Threat(modifier=4))
    assert (game["Wolves"].losses, len(game["Wolves"].decisions)) == (3, 2)
    with refused(AlreadyDeserted("Bruno", game.who("Wolves"))):
        game.fell("Bruno")
    game.end("Wolves")
    assert game["Bruno"] == soldier(id=2, xp=1)


def test_a_deserter_can_be_stood_up_again():
    game = wolves()
    face(game, "Wolves", 20)
    assert game.edit("Bruno", standing=True)
    assert game["Wolves"].losses == 0


def test_soldiers_beside_troops_do_not_test():
    game = army(soldier(), GUARD)
    assert [fact.who.name for fact in face(game, "Gareth", 17)] == ["Gareth", "Guard"]
    assert game["Gareth"].losses == 0


def test_soldiers_fall_by_name_and_not_by_number():
    with refused(SoldiersFallByName("Wolves")):
        face(wolves(), "Wolves", lost=1)


def test_a_rally_opens_a_battle_and_raises_morale():
    game, check = army(), Check((14, 12, 13), 8, 0, (2, 3, 16), Verdict.SUCCESS, 5)
    assert rally(game, "Guard", result=check) == [
        BattleOpened(game.who("Gareth")),
        Rallied(game.who("Guard"), "Alrik", Talent.WARFARE, check, Verdict.SUCCESS, 5, 8, 11),
    ]
    assert game["Guard"].morale(book=STANDARD) == 11


def test_the_body_can_be_rallied():
    game = wolves()
    rally(game, "Wolves")
    assert face(game, "Wolves", 11)[0].ordeal.rolls[0].target == 11


def test_a_result_from_a_real_table_has_no_check_and_may_leave_morale_at_0():
    game = army(PEASANTS)
    rally(game, "Peasants", "Rondrian", (Verdict.FAILURE, 0))
    (rallied,) = rally(game, "Peasants", "Alrik", (Verdict.FAILURE, 0))
    (left,) = game.do(rallies.hero_leaves, game.who("Peasants"), "Alrik")
    assert (rallied.check, rallied.after, left.before, left.after) == (None, 0, 0, 0)


def test_rallying_another_troop_ends_the_first_bonus_even_in_another_warband():
    game = army(Troop("Mob", Kind.MILITIA, 9, Quality.GREEN), GUARD).muster("Orcs", BEN, PEASANTS)
    assert rally(game, "Mob")[-1].before == 0
    assert only(HeroLeft, rally(game, "Peasants")) == [HeroLeft(game.who("Mob"), "Alrik", 3, 0)]
    assert (game["Mob"].morale(book=STANDARD), game["Peasants"].morale(book=STANDARD)) == (0, 7)


def test_under_best_only_the_best_bonus_is_shown_and_halved():
    game = army(hero_bonus=HeroBonus.BEST)
    facts = [rally(game, "Guard", hero, (Verdict.SUCCESS, 8))[-1] for hero in "ABC"]
    facts += game.do(rallies.hero_leaves, game.who("Guard"), "A")
    facts += rally(game, "Guard", "D", (Verdict.BOTCH, 0))
    assert [(f.before, f.after) for f in facts] == [(8, 12), (12, 12), (12, 12), (12, 12), (12, 6)]


def test_a_hero_has_one_attempt_per_troop_and_battle():
    game = army()
    rally(game, "Guard")
    with refused(AlreadyRallied("Alrik", "Guard")):
        rally(game, "Guard")
    game.end("Gareth")
    assert rally(game, "Guard")[-1].after == 11


def test_a_heros_latest_values_are_remembered_per_talent():
    game = army().muster("Orcs", BEN)
    old, new = (RememberedHero("Alrik", Talent.WARFARE, (12, 12, 12), 5, entry) for entry in (1, 3))
    speech = RememberedHero("alrik", Talent.PERSUADE, (14, 12, 13), 8, 2)
    for warband, hero in [("Gareth", old), ("Gareth", speech), ("Gareth", new), ("Orcs", old)]:
        game.do(rallies.remember, game.id(warband), hero)
    assert game["Gareth"].heroes == (speech, new)
    recalled = [rallies.recall(game.campaign, "ALRIK", talent, GM) for talent in (None, *Talent)]
    assert recalled == [new, new, speech, None]
    assert rallies.recall(game.campaign, "Yasmina", None, GM) is None


def test_a_warband_remembers_its_last_50_heroes():
    game = army()
    for number in range(51):
        hero = RememberedHero(str(number), Talent.WARFARE, (12, 12, 12), 5, number)
        game.do(rallies.remember, game.id("Gareth"), hero)
    assert [hero.entry for hero in game["Gareth"].heroes] == list(range(1, 51))
