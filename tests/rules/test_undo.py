"""An entry goes back, and the later ones are done again on what is left."""

from dataclasses import replace

import pytest

from rules.decision import DecisionKind
from rules.play import corrections, morale, muster, results, routing, troops
from rules.play.results import StatedResult
from rules.record import Ending, GameRecord, GameResult
from rules.skirmish.edit import ListEdit, NumberEdit
from rules.skirmish.links import Link
from rules.skirmish.soldier import Fate, Role, Status
from rules.skirmish.wounds import Injury
from rules.troops.troop import Event, Troop
from rules.undo.merge import Clash, merged
from rules.warband import Warband
from tests.rules.playing import ANNA, BEN, CARL, GM, soldier
from tests.rules.standard import standard_profile, standard_wound
from tests.rules.test_rout_rulebook import adopt
from tests.rules.undoing import Journalled

CHEST, ROBBED, UNHURT = 5, 11, 13


@pytest.fixture
def game():
    return Journalled(soldier("Vico", gear=("pike",)), Troop("Guard", "soldiers", 100))


@pytest.fixture
def battle(game):
    game.start("Wolves", "Bears")
    return game


# The merge.


@pytest.mark.parametrize(
    ("base", "theirs", "ours", "right"),
    [
        (10, 7, 20, 17),
        ("old", "later", "earlier", "later"),
        ("old", "old", "earlier", "earlier"),
        (False, True, True, True),
        (("axe",), ("axe", "rope"), ("axe", "pike"), ("axe", "pike", "rope")),
        (("axe", "axe"), ("axe",), ("pike", "axe", "axe"), ("pike", "axe")),
        ((1, 2), (2,), (2,), (2,)),
    ],
)
def test_counters_move_by_the_amount_lists_by_the_item_and_else_the_later_wins(
    base, theirs, ours, right
):
    assert merged(base, theirs, ours) == right


def test_games_to_miss_are_set_and_not_counted():
    base, theirs, ours = (soldier(misses=n, xp=n) for n in (2, 3, 0))
    assert merged(base, theirs, ours) == soldier(misses=3, xp=1)


def test_ids_are_set_and_not_counted():
    assert merged(Link(1), Link(2), Link(3)) == Link(2)
    bands = (Warband(1, "Wolves", ANNA, last_member=n, coins=n) for n in (1, 2, 3))
    assert merged(*bands) == Warband(1, "Wolves", ANNA, last_member=2, coins=4)


@pytest.mark.parametrize(
    "field", ["size", "start", "deserted", "reinforced", "earlier_losses", "actions_lost"]
)
def test_a_troops_figures_are_counted(field):
    troops = (replace(Troop("Guard", "soldiers", 9), **{field: n}) for n in (1, 2, 3))
    assert getattr(merged(*troops), field) == 4


def test_members_are_merged_by_id_and_keep_their_places():
    a, b, c, d = (soldier(name, id=n) for n, name in enumerate("abcd", 1))
    theirs = (replace(c, xp=1), d)
    assert merged((a, c), theirs, (a, b, replace(c, xp=5))) == (b, replace(c, xp=6), d)
    assert merged((a, c), (a, replace(c, xp=1)), (a,)) == (a,)


def test_a_wound_that_is_gone_does_not_heal_and_the_others_do():
    leg, poison = standard_wound(Injury.LEG), standard_wound(Injury.BLOOD_POISONING, turns=2)
    healing = replace(poison, turns=1)
    assert merged((leg, poison), (leg, healing), (poison,)) == (healing,)
    assert merged((leg, poison), (leg, healing), (leg,)) == (leg,)


def test_what_is_not_there_can_be_neither_spent_nor_changed():
    band = Warband(1, "Wolves", ANNA)
    for versions in [(("axe",), (), ("pike",)), (band, replace(band, coins=1), None)]:
        with pytest.raises(Clash):
            merged(*versions)


# Values that were typed outright.


def test_a_size_that_was_set_stays_when_an_earlier_loss_goes(battle):
    loss = battle.do(morale.face, battle.who("Guard"), None, 10)
    battle.edit("Guard", size=NumberEdit(100))
    battle.do(morale.face, battle.who("Guard"), None, 5)
    battle.undo(loss)
    guard = battle["Guard"]
    assert (guard.size, guard.start, guard.fallen) == (95, 100, 5)


@pytest.mark.parametrize("relative", [False, True])
@pytest.mark.parametrize(("whom", "option"), [("Wolves", "coins"), ("Vico", "xp")])
def test_a_number_is_set_or_moved_as_it_was_typed(game, whom, option, relative):
    first = game.edit(whom, **{option: NumberEdit(2)})
    second = game.edit(whom, **{option: NumberEdit(2, relative=True)})
    game.edit(whom, **{option: NumberEdit(3, relative)})
    game.undo(second)
    assert getattr(game[whom], option) == (5 if relative else 3)
    game.undo(first)
    assert getattr(game[whom], option) == 3


def test_a_value_that_was_typed_back_does_not_overshoot_when_the_wound_goes(battle):
    before = battle["Vico"]
    wound = battle.hurt("Vico", CHEST)
    battle.edit("Vico", profile=before.profile)
    battle.undo(wound)
    assert battle["Vico"] == before


def test_his_first_profile_outlasts_a_typed_value_and_an_undo(battle):
    first = battle["Vico"].profile
    wound = battle.hurt("Vico", CHEST)
    battle.edit("Vico", profile=standard_profile(defence=5), move=7)
    battle.undo(wound)
    assert (battle["Vico"].profile, battle["Vico"].first_profile) == (
        standard_profile(defence=5, move=7),
        first,
    )


@pytest.mark.parametrize(("afresh", "right"), [(True, ("axe",)), (False, ("pike", "axe"))])
def test_gear_that_was_listed_afresh_is_all_that_he_has(battle, afresh, right):
    robbery = battle.hurt("Vico", ROBBED)
    battle.edit("Vico", gear=ListEdit(("axe",), afresh=afresh))
    battle.undo(robbery)
    assert battle["Vico"].gear == right


def test_a_roster_sets_what_it_changes(game):
    earlier = game.edit("Vico", xp=NumberEdit(4)), game.edit("Guard", size=NumberEdit(50))
    roster = soldier("Vico", xp=1, defence=5), Troop("Guard", "soldiers", 80)
    game.do(muster.enlist, game.id("Wolves"), roster)
    game.undo(*earlier)
    assert (game["Vico"].xp, game["Vico"].profile.defence, game["Guard"].size) == (1, 5, 80)


# Battles that began and ended since.


@pytest.mark.parametrize(
    "later",
    [
        lambda game: game.edit("Guard", name="Watch"),
        lambda game: game.do(troops.reinforce, game.who("Guard"), 5),
        lambda game: game.do(corrections.remove, game.who("Wolf 1")),
    ],
)
def test_a_battle_that_an_undone_fall_opened_is_not_opened_by_paperwork(game, later):
    twin = Journalled(soldier("Vico", gear=("pike",)), Troop("Guard", "soldiers", 100))
    fall = game.hurt("Vico", UNHURT)
    for each in (game, twin):
        later(each)
    game.undo(fall)
    assert game["Wolves"] == twin["Wolves"]


def test_it_is_opened_by_the_next_loss(game):
    fall = game.hurt("Vico", UNHURT)
    game.do(morale.face, game.who("Guard"), None, 5)
    game.undo(fall)
    assert (game["Wolves"].losses, game["Guard"].fallen) == (0, 5)


def test_one_who_comes_back_to_life_survives_and_takes_the_field_again(battle):
    death = battle.hurt("Vico", 1, "Rocco", 6)
    battle.end("Wolves")
    battle.start("Wolves", "Bears")
    battle.undo(death)
    wolves = battle["Wolves"]
    assert (battle["Vico"].xp, battle["Rocco"].xp, wolves.stash) == (1, 1, ())
    assert battle["Vico"] in wolves.standing


def test_one_who_was_struck_off_by_mistake_has_his_place_and_his_point(battle):
    removal = battle.do(corrections.remove, battle.who("Wolf 2"))
    battle.end("Wolves")
    battle.do(corrections.remove, battle.who("Vico"))
    battle.undo(removal)
    assert [(s.name[-1], s.xp) for s in battle["Wolves"].soldiers] == [(n, 1) for n in "1234"]


def test_a_takedown_rests_on_the_start_that_brought_two_battles_together(game):
    for name in ("Vico", "Rocco"):
        game.hurt(name, UNHURT)
    start = game.start("Wolves", "Bears")
    takedown = game.hurt("Wolf 1", UNHURT, "Bear 1")
    assert game.resting_on(start) == {takedown}


def test_without_the_rout_the_enemys_parting_losses_owe_their_test(battle):
    flight = battle.do(routing.flee, battle.id("Bears"))
    for name in ("Vico", "Wolf 1", "Wolf 2"):
        battle.hurt(name, UNHURT)
    battle.undo(flight)
    assert battle.questions == [("rout", ANNA)]


def test_a_warband_has_fought_whichever_of_two_ends_goes(game):
    first = game.start("Wolves"), game.end("Wolves")
    game.start("Wolves")
    game.end("Wolves")
    game.undo(*first)
    assert (game["Wolves"].fought, len(game.campaign.all(GameRecord))) == (True, 1)


def test_men_who_joined_after_an_end_that_goes_are_not_its_fallen(battle):
    battle.do(morale.face, battle.who("Guard"), None, 10)
    end = battle.end("Wolves")
    battle.do(troops.reinforce, battle.who("Guard"), 4)
    battle.undo(end)
    assert (battle["Guard"].size, battle["Guard"].fallen) == (94, 10)


def test_a_man_who_was_struck_off_after_an_end_that_goes_is_not_among_its_fallen(battle):
    battle.hurt("Vico", UNHURT)
    end = battle.end("Wolves")
    battle.do(corrections.remove, battle.who("Vico"))
    battle.undo(end)
    assert battle["Wolves"].losses == 0


def results_of(game, *names):
    *_, last = game.campaign.all(GameRecord)
    return [(each.ending, each.result) for each in map(last.participant, map(game.id, names))]


def test_a_flight_that_opened_its_battle_leaves_no_rout_in_the_record(game):
    flight = game.do(routing.flee, game.id("Wolves"))
    game.end("Wolves")
    game.undo(flight)
    assert results_of(game, "Wolves") == [(Ending.FOUGHT, GameResult.UNKNOWN)]


def test_the_end_stands_without_the_rout_and_the_game_has_no_result(battle):
    flight = battle.do(routing.flee, battle.id("Wolves"))
    battle.end("Wolves")
    battle.undo(flight)
    assert results_of(battle, "Wolves", "Bears") == [(Ending.FOUGHT, GameResult.UNKNOWN)] * 2
    assert (battle["Wolves"].battle, battle["Vico"].xp) == (None, 1)


def test_what_the_win_brought_goes_back_once_even_if_the_end_follows(game):
    adopt(game, "roles.soldier.xp_win = 2\nmoney.income_win = 10")
    game.start("Wolves", "Bears")
    flight, end = game.do(routing.flee, game.id("Wolves")), game.end("Wolves")
    assert (game["Rocco"].xp, game["Bears"].coins) == (3, 10)
    game.undo(flight)
    assert (game["Rocco"].xp, game["Bears"].coins) == (1, 0)
    game.undo(end)
    assert (game["Rocco"].xp, game["Bears"].coins) == (0, 0)


def test_a_failed_test_is_not_due_again_in_the_next_battle(battle):
    for name in ("Vico", "Wolf 1", "Wolf 2"):
        battle.hurt(name, UNHURT)
    test = battle.answer("roll", 6, 6)
    battle.end("Wolves")
    battle.start("Wolves", "Bears")
    battle.undo(test)
    assert not battle["Wolves"].pending(DecisionKind.ROUT)


@pytest.mark.parametrize("named", [False, True])
def test_a_winner_whom_the_players_named_stays_the_winner(game, named):
    game.muster("Owls", CARL, soldier("Owl"))
    game.start("Wolves", "Bears", "Owls")
    flight = game.do(routing.flee, game.id("Wolves"))
    if not named:
        game.do(routing.flee, game.id("Bears"))
    game.end("Owls", verdict=StatedResult(game.who("Owls") if named else None))
    game.undo(flight)
    results = [result for _, result in results_of(game, "Wolves", "Bears", "Owls")]
    assert results == (["lost", "lost", "won"] if named else ["unknown"] * 3)


# What a later entry rests on.


def test_a_gms_word_on_a_result_rests_on_the_rout_that_it_overruled(battle):
    flight = battle.do(routing.flee, battle.id("Wolves"))
    battle.end("Wolves")
    [played] = battle.campaign.all(GameRecord)
    amended = battle.do(results.amend, played, StatedResult(draw=True))
    assert battle.resting_on(flight) == {amended}


def test_a_rout_test_rests_on_its_losses_once_it_is_rolled(battle):
    first, *_ = (battle.hurt(name, UNHURT) for name in ("Vico", "Wolf 1", "Wolf 2"))
    assert battle.resting_on(first) == set()
    test = battle.answer("roll", 1, 1)
    assert battle.resting_on(first) == {test}


def test_a_fall_rests_on_his_being_there_and_standing(battle):
    fall = battle.hurt("Vico", UNHURT)
    stands = battle.edit("Vico", standing=True)
    again = battle.hurt("Vico", CHEST)
    assert (battle.resting_on(stands), battle.resting_on(again)) == ({again}, set())
    assert battle.resting_on(fall, stands) == set()


def test_a_robbery_rests_on_the_gear_that_it_took_and_a_chest_wound_does_not(battle):
    gifts = [battle.edit(name, gear=ListEdit(("rope",))) for name in ("Vico", "Wolf 1")]
    robbery = battle.hurt("Vico", ROBBED)
    battle.hurt("Wolf 1", CHEST)
    assert [battle.resting_on(each) for each in gifts] == [{robbery}, set()]


@pytest.mark.parametrize("rolled", [True, False])
def test_dice_rest_on_a_weapon_that_gives_a_say_in_them(rolled):
    game = Journalled(soldier("Vico", gear=("sword",)))
    lost = game.edit("Vico", gear=ListEdit(remove=("sword",)))
    fall = game.fell("Vico", CHEST) if rolled else game.hurt("Vico", CHEST)
    assert game.resting_on(lost) == ({fall} if rolled else set())


def test_a_morale_test_rests_on_the_line_that_the_losses_crossed(battle):
    guard = battle.who("Guard")
    few, many = (battle.do(morale.face, guard, None, lost) for lost in (2, 40))
    test = battle.do(morale.face, guard, None, 15, dice=(1,))
    assert [faced.event for faced in battle["Guard"].faced] == [Event.HALF]
    assert (battle.resting_on(few), battle.resting_on(many)) == (set(), {test})


@pytest.mark.parametrize(("spent", "rests"), [(6, True), (5, False)])
def test_spending_rests_on_coins_only_if_the_rest_would_not_have_paid(game, spent, rests):
    game.edit("Wolves", coins=NumberEdit(5, relative=True))
    income = game.edit("Wolves", coins=NumberEdit(5, relative=True))
    purchase = game.do(muster.recruit, game.id("Wolves"), soldier("Lia"), spent, assumed=True)
    assert game.resting_on(income) == ({purchase} if rests else set())


def test_an_advance_rests_on_the_takedown_that_earned_it(battle):
    battle.edit("Rocco", xp=NumberEdit(6))
    fall = battle.hurt("Vico", UNHURT, "Rocco")
    end = battle.end("Wolves", 3)
    assert battle.resting_on(fall) == {end}


def test_a_successor_rests_on_the_leaders_death():
    game = Journalled(soldier("Capo", role=Role.LEADER))
    death = game.edit("Capo", status=Status.DEAD)
    successor = game.edit("Wolf 1", role=Role.LEADER)
    assert game.resting_on(death) == {successor}
    game.undo(death, successor)
    assert game["Capo"].fate is Fate.FREE


# Who must agree.


def test_dice_go_back_if_every_side_agrees_and_with_no_other_side_by_a_gm(game):
    alone = game.hurt("Vico", UNHURT, player=ANNA)
    game.start("Wolves", "Bears")
    fought = game.hurt("Wolf 1", UNHURT, player=ANNA)
    assert game.missing(alone, ANNA) == []
    assert [game.missing(fought, each) for each in (ANNA, BEN)] == [["Bears"], ["Wolves"]]
    assert game.missing(fought, ANNA, BEN) is None


def test_what_had_no_dice_is_its_authors_but_anothers_doing_and_a_turn_are_not(game):
    start = game.start("Wolves", "Bears", player=ANNA)
    assert (game.missing(start, ANNA), game.missing(start, BEN)) == (None, ["Wolves"])
    game.end("Wolves")
    assert game.missing(game.turn("Wolves"), GM, ANNA, BEN) == []


def test_a_flight_that_has_decided_a_game_needs_the_winner(battle):
    flight = battle.do(routing.flee, battle.id("Wolves"), player=ANNA)
    assert battle.missing(flight, ANNA) is None
    assert battle.missing(flight, ANNA, ends=[battle.end("Wolves")]) == ["Bears"]
