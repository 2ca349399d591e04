from dataclasses import replace

import pytest

from rules import limits
from rules.book import STANDARD
from rules.errors import OutOfRange
from rules.play import muster, treasury
from rules.play.muster import (
    HasALeader,
    MemberNameTaken,
    Recruited,
    RosterImported,
    TooManySoldiers,
    TooManyTroops,
    TooManyWarbands,
    TroopRaised,
    WarbandNameTaken,
    WarbandRaised,
)
from rules.play.treasury import Charmed, NotEnoughCoins, RarityRolled
from rules.skirmish.profile import Stat
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Fate, Role, ServingAtZero, Soldier, TooMuchGear
from rules.troops.troop import Kind, Quality, Troop
from rules.warband import Warband
from tests.rules.playing import ANNA, BEN, Game, refused, soldier
from tests.rules.standard import standard_profile

GUARD = Troop("Guard", Kind.SOLDIERS, 40)
CHARMERS = [soldier(name, skills=(Skill.CHARISMATIC,)) for name in ("Bella", "Dario")]


def wolves(*members, **fields):
    return Game().muster("Wolves", ANNA, *members, **fields)


def recruit(game, man, cost=0, *dice):
    return game.do(muster.recruit, game.id("Wolves"), man, cost, assumed=True, dice=dice)


def enlist(game, *members):
    return game.do(muster.enlist, game.id("Wolves"), members)


def test_a_warband_is_raised_under_a_name_of_its_own():
    game = Game()
    facts = game.do(muster.raise_warband, " Wolves ", ANNA, Kind.MILITIA, Quality.GREEN)
    assert facts == [WarbandRaised(game.who("Wolves"), "Anna", ANNA)]
    assert game["Wolves"] == Warband(game.entry, "Wolves", ANNA, Kind.MILITIA, Quality.GREEN)
    with refused(WarbandNameTaken("Wolves")):
        game.do(muster.raise_warband, "WOLVES", BEN)


def test_a_full_campaign_takes_no_more_warbands_but_may_rename_one(monkeypatch):
    monkeypatch.setattr(limits, "WARBANDS", 1)
    game = wolves()
    with refused(TooManyWarbands(1)):
        game.do(muster.raise_warband, "Bears", BEN)
    assert game.edit("Wolves", name="WOLVES")


def test_a_soldier_entered_without_a_profile_gets_the_default():
    assert Soldier("Bruno").profile == standard_profile(3, 4, 3, 3, 1, 1, 3, 0)


def test_a_recruit_is_paid_for():
    game = wolves(soldier("Nico"), soldier("Ugo"), coins=10)
    facts = recruit(game, soldier(role=Role.SERGEANT, gear=("axe",)), 4)
    bruno, stats = game.who("Bruno"), tuple(STANDARD.stats.values())
    assert facts == [
        Recruited(
            bruno, "Wolves", "sergeant", standard_profile(), True, ("axe",), 4, 6, False, stats
        )
    ]
    assert (bruno.member, game["Wolves"].coins) == (3, 6)


def test_a_recruit_is_too_late_for_a_battle_under_way():
    game = wolves(soldier("Nico"))
    game.start("Wolves")
    assert recruit(game, soldier())[0].too_late
    assert [enlist(game, soldier(name))[0].too_late for name in ("Nico", "Ugo")] == [False, True]
    assert game["Wolves"].standing == [game["Nico"]]


@pytest.mark.parametrize(
    ("cost", "dice", "discount", "paid"), [(5, [3], 0, 5), (5, [4, 2], 2, 3), (1, [6, 3], 3, 0)]
)
def test_charisma_counts_once_and_a_cost_never_drops_below_0(cost, dice, discount, paid):
    game = wolves(*CHARMERS, coins=5)
    charmed, recruited = recruit(game, soldier(), cost, *dice)
    assert charmed == Charmed(game.who("Bella"), dice[0], discount)
    assert (recruited.paid, game["Wolves"].coins) == (paid, 5 - paid)


def test_charisma_rolls_nothing_for_a_free_recruit_or_one_beyond_the_purse():
    game = wolves(*CHARMERS, coins=5)
    with refused(NotEnoughCoins("Wolves", 5, 6)):
        recruit(game, soldier(), 6)
    assert recruit(game, soldier())[0].paid == 0


def test_a_cost_cannot_be_negative():
    with refused(OutOfRange("cost", -1, 0, 1_000_000)):
        recruit(wolves(), soldier(), -1)


def test_coins_stop_at_their_limit():
    game = wolves(coins=999_999)
    game.do(treasury.receive, game.id("Wolves"), 4)
    assert game["Wolves"].coins == 1_000_000


@pytest.mark.parametrize(("names", "dealer", "total"), [([], "", 7), (["Ugo", "Nico"], "Ugo", 8)])
def test_dealers_add_1_to_a_rarity_roll_once_per_warband(names, dealer, total):
    def search(play, warband_id):
        rolled = play.script.roll("courage", 6) + play.script.roll("courage", 6)
        treasury.note_rarity(play, warband_id, "pike", "2d6", rolled)

    game = wolves(*(soldier(name, skills=(Skill.DEALER,)) for name in names))
    facts = game.do(search, game.id("Wolves"), dice=[3, 4])
    assert facts == [RarityRolled(game.who("Wolves"), "pike", "2d6", (3, 4), dealer, total)]


def test_a_warband_has_one_serving_leader():
    game = wolves(soldier("Late", role=Role.LEADER, fate=Fate.DEAD), soldier("Nico"))
    recruit(game, soldier("Capo", role=Role.LEADER))
    recruit(game, soldier("Ugo"))
    with refused(HasALeader("Capo", "Wolves")):
        recruit(game, soldier(role=Role.LEADER))


def test_soldiers_and_troops_of_a_warband_have_different_names():
    with refused(MemberNameTaken("Guard", "Wolves")):
        enlist(wolves(GUARD), soldier("guard"))


def test_a_warband_holds_200_serving_soldiers_and_100_troops():
    troops = (replace(GUARD, name=f"Troop {n}") for n in range(100))
    game = wolves(soldier("Late", fate=Fate.DEAD), *map(soldier, map(str, range(200))), *troops)
    with refused(TooManySoldiers(200)):
        recruit(game, soldier())
    with refused(TooManyTroops(100)):
        game.do(muster.raise_troop, game.id("Wolves"), GUARD)


@pytest.mark.parametrize(
    ("member", "refusal"),
    [
        (soldier(melee=6), OutOfRange("melee", 6, 0, 5)),
        (soldier(shooting=1), OutOfRange("shooting", 1, 2, 99)),
        (soldier(attacks=2), OutOfRange("attacks", 2, 0, 1)),
        (soldier(move=-100), OutOfRange("move", -100, -99, 99)),
        (soldier(defence=0), ServingAtZero("Bruno", Stat.DEFENCE)),
        (soldier(xp=-1), OutOfRange("xp", -1, 0, 9999)),
        (soldier(misses=100), OutOfRange("misses", 100, 0, 99)),
        (soldier(gear=("axe",) * 21), TooMuchGear(20)),
        (replace(GUARD, size=100_001), OutOfRange("size", 100_001, 0, 100_000)),
    ],
)
@pytest.mark.parametrize("known", [(), (soldier(), GUARD)])
def test_a_value_that_nobody_can_have_is_refused(known, member, refusal):
    with refused(refusal):
        enlist(wolves(*known), member)


def test_the_dead_may_be_listed_with_a_value_at_0():
    late = soldier(defence=0, fate=Fate.DEAD, gear=("axe",) * 20)
    assert wolves(late)["Bruno"] == replace(late, id=1)


def test_a_troop_is_raised_with_its_morale():
    game = wolves(replace(GUARD, name="Old"), replace(GUARD, name="Older"))
    facts = game.do(muster.raise_troop, game.id("Wolves"), replace(GUARD, name=" Guard "))
    assert facts == [TroopRaised(game.who("Guard"), "Wolves", "soldiers", "regular", 40, 8)]
    assert game["Guard"] == replace(GUARD, id=3)


def test_an_import_replaces_namesakes_in_their_places_and_adds_the_rest():
    game = wolves(soldier(), GUARD, soldier("Nico"))
    roster = [
        soldier("Ugo"),
        Troop("GUARD", Kind.MILITIA, 9, Quality.GREEN),
        soldier("BRUNO", xp=9),
    ]
    assert muster.namesakes(game["Wolves"], roster) == [game["Guard"], game["Bruno"]]
    facts = enlist(game, *roster)
    assert facts == [RosterImported(game.who("Wolves"), ("Ugo", "BRUNO"), ("GUARD",), 2, False)]
    assert game["Wolves"].members == (
        soldier("BRUNO", xp=9, id=1),
        soldier("Nico", id=3),
        soldier("Ugo", id=4),
        replace(roster[1], id=2),
    )
    assert game["Wolves"].decisions == ()


@pytest.mark.parametrize(("move", "first"), [(-2, 0), (-4, -4)])
def test_an_import_keeps_the_story_of_a_profile_that_it_does_not_change(move, first):
    game = wolves(soldier())
    game.fell("Bruno", 3)
    enlist(game, soldier(move=move))
    assert game["Bruno"].first_profile.move == first
