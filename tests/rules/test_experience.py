import pytest

from rules.play import routing
from rules.play.experience import Advanced, GainedExperience
from rules.skirmish.edit import NumberEdit
from rules.skirmish.soldier import Fate, Status
from rules.troops.troop import Kind, Troop
from tests.rules.playing import ANNA, BEN, CARL, only, skirmish, soldier
from tests.rules.standard import standard_profile


def battle(*wolves, **options):
    game = skirmish(*wolves, **options)
    game.start("Wolves", "Bears")
    return game


def test_surviving_and_each_takedown_earn_a_point_when_the_battle_ends():
    game = battle(soldier(xp=6))
    game.fell("Rocco", 13, by="Bruno")
    game.fell("Bear 1", by="Bruno", later=True)
    assert game["Bruno"].xp == 6
    facts = game.end("Wolves", 2, 13)
    assert GainedExperience(game.who("Bruno"), points=3, total=9) in facts
    [advanced] = only(Advanced, facts)
    assert (advanced.who, advanced.gain.die) == (game.who("Bruno"), 2)
    assert [mark.changes for mark in advanced.gain.marks] == [game["Bruno"].changes]
    assert (game["Bruno"].xp, game["Bruno"].profile, game.asks) == (
        9,
        standard_profile(strength=4),
        [],
    )


@pytest.mark.parametrize(("row", "xp"), [(13, 1), (14, 1), (1, 0), (18, 0)])
def test_the_fallen_the_routed_and_the_captured_survive_but_not_the_dead_or_retired(row, xp):
    game = battle(soldier(), soldier("Ill", misses=1))
    game.fell("Bruno", row)
    game.do(routing.flee, game.id("Wolves"))
    game.end("Wolves")
    assert [game[name].xp for name in ("Bruno", "Wolf 1", "Ill")] == [xp, 1, 0]


def test_an_attacker_from_outside_gets_his_point_at_once():
    game = battle(soldier()).muster("Ravens", CARL, soldier("Corvo"), soldier("Crow"))
    game.start("Ravens")
    assert game.fell("Bruno", 13, by="Corvo")[-1] == GainedExperience(game.who("Corvo"), 1, 1)


@pytest.mark.parametrize("by", ["Wolf 1", "Guard", "Bears"])
def test_only_an_enemy_soldier_earns_a_takedown(by):
    game = battle(soldier(), bears=[Troop("Guard", Kind.SOLDIERS, 40)])
    assert only(GainedExperience, game.fell("Bruno", 13, by=by)) == []
    assert game["Wolves"].battle.takedowns == game["Bears"].battle.takedowns == ()


def test_edited_experience_earns_no_advance():
    game = skirmish(soldier(xp=7))
    game.edit("Bruno", xp=NumberEdit(+10, relative=True))
    assert (game["Bruno"].xp, game["Wolves"].decisions) == (17, ())


def test_experience_stops_at_its_limit():
    game = battle(soldier(xp=9999))
    game.end("Wolves")
    assert game["Bruno"].xp == 9999


def test_a_soldier_with_an_open_injury_gets_his_experience_when_it_is_settled():
    game = battle(soldier(xp=6))
    game.fell("Rocco", 13, by="Bruno")
    game.fell("Bruno", 7, overkill=1)
    game.end("Wolves")
    assert game["Bruno"].xp == 6
    game.answer("8", 2)
    assert [change.after for change in game["Bruno"].changes] == [2, 3]
    assert (game["Bruno"].xp, game.asks) == (8, [])


def test_a_captive_advances_on_his_return():
    game = battle(soldier(xp=7))
    game.fell("Bruno", 14)
    game.end("Wolves")
    assert (game["Bruno"].xp, game["Bruno"].profile, game.asks) == (8, standard_profile(), [])
    game.turn("Wolves", 6, 3)
    assert game["Bruno"].profile == standard_profile(defence=4)


def test_a_captive_who_escapes_after_a_battle_advances_in_roster_order():
    game = battle(soldier(xp=7), soldier("Nico", xp=6))
    game.fell("Bruno", 14)
    game.end("Wolves")
    game.start("Wolves")
    game.end("Wolves", 6, 2, 3)
    assert (game["Bruno"].profile.strength, game["Nico"].profile.defence) == (4, 4)


def test_the_last_battles_opponent_picks_at_the_maximum():
    game = battle(soldier(xp=5, strength=5)).muster("Ravens", CARL, soldier("Corvo"))
    game.end("Wolves")
    game.start("Wolves", "Ravens")
    game.end("Wolves")
    game.fell("Rocco", 13, 2, by="Bruno")
    assert game.questions == [("advance.other", CARL)]


def test_with_no_last_opponent_the_victims_owner_picks():
    game = skirmish(soldier(xp=7, strength=5))
    game.fell("Rocco", 13, 2, by="Bruno")
    assert game.questions == [("advance.other", BEN)]
    game.answer("mastery")
    assert game.questions == [("mastery", ANNA)]


def test_after_a_battle_alone_the_attackers_owner_picks_for_a_late_injury():
    game = skirmish(soldier(xp=7, strength=5))
    game.fell("Bruno", 13, by="Rocco", overkill=1)
    game.end("Wolves")
    game.answer("13", 2)
    assert game.questions == [("advance.other", BEN)]


def test_with_no_opponent_at_all_a_gm_picks():
    game = skirmish(soldier(xp=7, strength=5))
    game.start("Wolves")
    game.end("Wolves", 2)
    assert game.questions == [("advance.other", None)]


def test_two_advances_are_taken_one_after_the_other():
    game = battle(soldier(xp=7), bears=[soldier(f"Cub {n}") for n in range(15)])
    for number in range(8):
        game.fell(f"Cub {number}", 13, by="Bruno")
    game.end("Wolves", 1)
    assert (len(game["Wolves"].decisions), len(game.asks)) == (2, 1)
    game.answer("melee", 5)
    assert (game["Bruno"].profile, game.asks) == (standard_profile(melee=4, courage=4), [])


def choosing_mastery():
    game = battle(soldier(xp=7))
    game.end("Wolves", 1)
    return game


def test_an_open_advance_never_blocks_the_next_battle_and_keeps_its_question():
    game = choosing_mastery()
    before = game.asks[0].decision
    game.start("Wolves", "Bears")
    game.fell("Wolf 1", 13, overkill=1)
    assert game.asks[0].decision == before


def test_an_advance_waits_for_an_injury_and_keeps_its_die():
    game = choosing_mastery()
    game.fell("Bruno", 9, overkill=1)
    assert [key for key, _ in game.questions] == ["shift"]
    game.answer("9")
    game.answer("melee")
    assert game["Bruno"].profile == standard_profile(shooting=5)


def test_an_advance_waits_for_an_injury_left_for_later():
    game = choosing_mastery()
    game.fell("Bruno", later=True)
    assert game.asks == []
    game.end("Wolves", 13)
    assert game.questions == [("mastery", ANNA)]


def test_an_advance_works_out_its_options_again():
    game = choosing_mastery()
    game.edit("Bruno", profile=standard_profile(melee=5))
    assert (game["Bruno"].profile, game.asks) == (standard_profile(melee=5, shooting=3), [])


def test_a_choice_made_for_the_man_he_was_is_void_but_the_die_stands():
    game = battle(soldier(xp=7, strength=5))
    game.end("Wolves", 2)
    game.answer("skill")
    game.edit("Bruno", profile=standard_profile(strength=1))
    assert (game["Bruno"].profile, game["Wolves"].decisions) == (standard_profile(strength=2), ())


def test_the_dead_do_not_advance():
    game = choosing_mastery()
    game.edit("Bruno", status=Status.DEAD)
    assert (game["Bruno"].fate, game["Wolves"].decisions) == (Fate.DEAD, ())
