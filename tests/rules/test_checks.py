"""What every change must pass: the invariants, whose consent it needs, and who hears of it."""

from dataclasses import replace

import pytest

from rules import limits
from rules.bounds import Impossible
from rules.checks import invariants, notifications, permissions
from rules.checks.invariants import BattleOneSided, CaptorGone, OwnCaptive, RollFull, SecondLeader
from rules.checks.permissions import (
    HeldByAnother,
    InjuryUnsettled,
    NotAccepted,
    NotYourWarband,
    OnlyTheOwner,
)
from rules.play import captives, casualties, corrections, deployment, leaders, muster
from rules.play.muster import MemberNameTaken, WarbandNameTaken
from rules.script import Side
from rules.settings import Consent
from rules.skirmish.edit import Edit, ListEdit, NumberEdit
from rules.skirmish.injuries import Blow
from rules.skirmish.soldier import Fate, Role, Status
from rules.skirmish.wounds import Injury
from rules.troops.troop import Troop
from tests.rules.playing import ANNA, BEN, CARL, GM, refused, skirmish, soldier
from tests.rules.standard import standard_profile, standard_wound

CHEST, UNHURT, CAPTURED = 5, 13, 14


def rivals(**settings):
    bruno = soldier("Bruno", role=Role.SERGEANT, gear=("axe",))
    guard = Troop("Guard", "soldiers", 100)
    game = skirmish(soldier("Capo", role=Role.LEADER), bruno, guard, **settings)
    return game.muster("Owls", CARL, soldier("Owl"))


@pytest.fixture
def game():
    return rivals()


@pytest.fixture
def battle(game):
    game.start("Wolves", "Bears")
    return game


@pytest.fixture
def held(battle):
    """The Bears hold Bruno, and may torture him."""
    battle.fell("Bruno", CAPTURED, by="Rocco")
    battle.end("Wolves")
    return battle


def put(game, name, /, **fields):
    """A change by no rule at all, such as a file or an undo might make."""
    band, member = game.campaign.warbands[game.id(name)], replace(game[name], **fields)
    if game.who(name).member:
        member = band.with_troop(member) if isinstance(member, Troop) else band.with_soldier(member)
    game.do(lambda play: play.put(member))
    return game.play


def edit(game, name, by, **fields):
    game.do(corrections.correct, game.who(name), Edit(**fields), player=by)
    return game.play


def objections(game, *agreed):
    return [type(each) for each in permissions.objections(game.play, {p.id for p in agreed})]


# Invariants.


def test_a_second_leader_is_refused_unless_he_is_dead(game):
    invariants.check(put(game, "Wolf 1", role=Role.LEADER, fate=Fate.DEAD))
    with refused(SecondLeader("Wolves", ("Capo", "Bruno"))):
        invariants.check(put(game, "Bruno", role=Role.LEADER))


@pytest.mark.parametrize(
    ("flaw", "kind"), [({"role": Role.LEADER}, SecondLeader), ({"name": "Capo"}, MemberNameTaken)]
)
def test_a_flaw_that_is_there_plays_on_and_may_not_grow(game, flaw, kind):
    put(game, "Bruno", **flaw)
    invariants.check(edit(game, "Wolf 1", ANNA, xp=NumberEdit(1)))
    with pytest.raises(kind):
        invariants.check(put(game, "Wolf 2", **flaw))


def test_a_number_that_is_out_of_bounds_may_only_come_closer(game):
    most = limits.COINS[-1]
    invariants.check(put(game, "Wolves", coins=most))
    put(game, "Wolves", coins=most + 2)
    invariants.check(put(game, "Wolves", coins=most + 1))
    with pytest.raises(invariants.OutOfBounds):
        invariants.check(put(game, "Wolves", coins=most + 2))


def test_a_troops_figures_add_up(battle):
    with pytest.raises(invariants.OutOfBounds) as raised:
        invariants.check(put(battle, "Guard", size=101))
    assert (raised.value.place, type(raised.value.cause)) == ("troops[0]", Impossible)


def test_the_dead_count_towards_the_roll(game, monkeypatch):
    monkeypatch.setattr(limits, "ROLL", len(game["Owls"].soldiers) + 1)
    game.do(muster.enlist, game.id("Owls"), [soldier("Lia", fate=Fate.DEAD)])
    invariants.check(game.play)
    game.do(muster.enlist, game.id("Owls"), [soldier("Mia", fate=Fate.DEAD)])
    with refused(RollFull("Owls", limits.ROLL)):
        invariants.check(game.play)


def test_a_warband_takes_no_name_that_another_has(game):
    invariants.check(put(game, "Owls", name="OWLS"))
    with refused(WarbandNameTaken("Bears")):
        invariants.check(put(game, "OWLS", name="bears"))


def test_a_captive_is_held_by_another_warband_that_exists(held):
    with refused(OwnCaptive("Wolves")):
        invariants.check(edit(held, "Capo", GM, captor="Wolves"))
    held.do(lambda play: play.strike(held.id("Bears")))
    with refused(CaptorGone("Bruno", "Bears")):
        invariants.check(held.play)


def test_no_side_leaves_a_battle_by_itself(battle):
    with refused(BattleOneSided("Bears")):
        invariants.check(put(battle, "Wolves", battle=None))


# Rights.


@pytest.mark.parametrize(
    "change",
    [
        {"status": Status.FIT},
        {"status": Status.DEAD},
        {"captor": "Owls"},
        {"stow": ("axe",)},
        {"role": Role.SOLDIER},
    ],
)
def test_a_captives_lot_changes_only_with_his_captors_consent(held, change):
    edit(held, "Bruno", ANNA, **change)
    assert (objections(held, ANNA), objections(held, ANNA, BEN)) == ([HeldByAnother], [])


def test_the_chance_to_torture_him_is_part_of_his_lot_and_his_experience_is_not(held):
    edit(held, "Bruno", ANNA, xp=NumberEdit(3))
    assert objections(held, ANNA) == []
    put(held, "Wolves", decisions=())
    assert objections(held, ANNA) == [HeldByAnother]


def test_the_rules_may_free_him_or_give_his_gear_to_the_captor(held):
    held.do(captives.offer_ransom, held.who("Bruno"), 0, Side.OPPONENT)
    assert objections(held, ANNA) == []
    held.turn("Wolves", 6)
    assert (objections(held, ANNA), held["Bears"].stash) == ([], ("axe",))


def test_his_owner_may_bring_back_a_dead_captive_and_the_captor_hears_of_it(held):
    held.turn("Wolves", 1)
    play = edit(held, "Bruno", ANNA, status=Status.FIT)
    assert (held["Bears"].stash, objections(held, ANNA)) == ((), [])
    assert list(notifications.affected(play)) == [BEN]


def test_an_injury_whose_dice_were_seen_is_only_left_by_answering(battle):
    battle.edit("Capo", gear=ListEdit(("sword",)))
    battle.fell("Capo", CHEST, 6)
    waiting = battle.campaign
    battle.answer("keep")
    assert objections(battle, ANNA) == []
    battle.campaign = waiting
    put(battle, "Wolves", decisions=())
    assert objections(battle, ANNA) == [InjuryUnsettled]


@pytest.mark.parametrize(
    ("change", "to_a_commander"),
    [
        ({"coins": 1}, []),
        ({"stash": ("axe",)}, []),
        ({"name": "Curs"}, []),
        ({"owner": CARL}, [OnlyTheOwner]),
    ],
)
def test_a_stranger_changes_nothing_and_a_commander_all_but_the_owner(game, change, to_a_commander):
    game.do(leaders.name_commander, game.id("Wolves"), BEN)
    put(game, "Wolves", **change)
    found = [objections(game, each) for each in (CARL, ANNA, BEN)]
    assert found == [[NotYourWarband], [], to_a_commander]


def test_an_enemy_may_wound_but_not_rename_and_a_bystander_may_do_neither(battle):
    battle.fell("Bruno", CHEST)
    assert (objections(battle, BEN), objections(battle, CARL)) == ([], [NotYourWarband])
    put(battle, "Bruno", name="Fool")
    assert objections(battle, BEN) == [NotYourWarband]


@pytest.mark.parametrize(("consent", "right"), [(Consent.TRUST, []), (Consent.ASK, [NotAccepted])])
def test_only_among_friends_does_a_battle_begin_unasked(consent, right):
    game = rivals(consent=consent)
    game.start("Wolves", "Bears")
    assert (objections(game, ANNA), objections(game, ANNA, BEN)) == (right, [])


def test_one_member_cannot_fill_the_campaign(game, monkeypatch):
    monkeypatch.setattr(limits, "OWN_WARBANDS", 2)
    game.do(muster.raise_warband, "Second", ANNA)
    assert objections(game, ANNA) == []
    game.do(muster.raise_warband, "Third", ANNA)
    assert objections(game, ANNA) == [permissions.TooManyOwnWarbands]


# Tidings.


@pytest.mark.parametrize(("by", "told"), [(BEN, {ANNA}), (ANNA, set()), (GM, {ANNA})])
def test_an_owner_hears_what_another_has_done_to_his_warband(battle, by, told):
    battle.do(casualties.fall, battle.who("Bruno"), None, Blow(row=UNHURT), player=by)
    assert set(notifications.affected(battle.play)) == told


def test_every_side_hears_of_a_battle_and_nobody_of_a_quiet_turn(game):
    game.turn()
    assert not list(notifications.affected(game.play))
    game.do(deployment.start, tuple(map(game.id, ("Wolves", "Bears", "Owls"))), player=ANNA)
    assert set(notifications.affected(game.play)) == {BEN, CARL}


def test_a_captor_hears_that_his_commander_has_let_his_choice_lapse(held):
    held.campaign.warbands[held.id("Bears")] = replace(held["Bears"], commanders=(CARL,))
    held.start("Bears", "Owls", player=CARL)
    assert BEN in notifications.affected(held.play)


@pytest.mark.parametrize(
    ("correction", "told"),
    [
        ({"heal": Injury.CHEST}, [BEN]),
        ({"standing": True}, [BEN]),
        ({"profile": standard_profile()}, [BEN]),
        ({"profile": standard_profile(defence=1)}, []),
        ({"injure": standard_wound(Injury.LEG)}, []),
        ({"xp": NumberEdit(5)}, []),
    ],
)
def test_the_enemy_hears_of_a_correction_that_reverses_a_roll(battle, correction, told):
    battle.fell("Bruno", CHEST)
    assert (
        list(notifications.opponents_to_notify(edit(battle, "Bruno", ANNA, **correction))) == told
    )


def test_after_the_battle_it_is_the_last_enemy_who_hears(battle):
    battle.fell("Bruno", CHEST)
    battle.end("Wolves")
    battle.do(corrections.remove, battle.who("Bruno"), player=ANNA)
    assert list(notifications.opponents_to_notify(battle.play)) == [BEN]
