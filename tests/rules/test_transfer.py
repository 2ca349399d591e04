from dataclasses import replace
from datetime import timedelta

from rules.decision import DecisionKind, Place
from rules.play import muster, transfer
from rules.play.transfer import ReplaceInBattle, Transfer, WarbandImported
from rules.script import KEEP
from rules.skirmish.links import Link
from rules.troops.rally import RememberedHero
from rules.troops.talent import Talent
from rules.troops.troop import Kind, Troop
from tests.rules.playing import ANNA, BEN, CARL, Game, refused, skirmish, soldier

THERE = Place(200)


def packed(game, name="Wolves"):
    return transfer.depart(game.campaign, game[name])


def abroad(*warbands):
    """Another campaign, in which no id is what it was at home. Carl's Hounds await a file."""
    game = Game()
    game.entry = 50
    for name in warbands:
        game.muster(name, BEN)
    return game.muster("Hounds", CARL, last_member=20)


def arrive(game, parcel, name="Hounds"):
    return game.do(transfer.arrive, game.id(name), parcel, player=CARL, place=THERE)


def battle(*wolves):
    game = skirmish(*wolves)
    game.start("Wolves", "Bears")
    return game


def test_a_warband_departs_with_the_name_of_each_that_it_refers_to():
    game = skirmish(soldier(), soldier("Vico", gear=("sword",)))
    for name in ("Foxes", "Hares", "Owls", "Moles"):
        game.muster(name, CARL)
    assert packed(game) == Transfer(game["Wolves"])
    game.start("Wolves", "Foxes")
    game.end("Wolves")
    game.start("Wolves", "Bears")
    game.fell("Vico", 1, 4, by="Hares")
    game.fell("Bruno", by="Owls", later=True)
    game.fell("Wolf 1", by="Bears", later=True)
    assert packed(game).others == tuple(map(game.who, ("Bears", "Foxes", "Hares", "Owls")))


def test_it_takes_the_name_and_owner_here_and_brings_the_rest():
    home = Game().muster("Wolves", ANNA, soldier(xp=3), Troop("Guard", Kind.SOLDIERS, 9), coins=7)
    game = abroad()
    hounds = game.who("Hounds")
    assert arrive(game, packed(home)) == [WarbandImported(hounds, 1, 1, 7, False, replaced=True)]
    assert game["Hounds"] == replace(
        home["Wolves"],
        id=hounds.warband,
        name="Hounds",
        owner=CARL,
        soldiers=(replace(home["Bruno"], id=21),),
        troops=(replace(home["Guard"], id=22),),
        last_member=22,
    )


def test_a_warband_raised_to_receive_the_file_replaces_nothing():
    def raise_and_arrive(play):
        transfer.arrive(play, muster.raise_warband(play, "Hounds", CARL).id, packed(battle()))

    imported = Game().do(raise_and_arrive)[-1]
    assert (imported.fighting, imported.replaced) == (True, False)


def test_a_namesake_keeps_his_id_and_nobody_inherits_anothers():
    game = Game().muster("Hounds", CARL, soldier("Ugo"), soldier("bruno"), soldier("Guard"))
    home = Game().muster(
        "Wolves", ANNA, Troop("Guard", Kind.SOLDIERS, 9), soldier(), soldier("Pio")
    )
    arrive(game, packed(home))
    assert [game[name].id for name in ("Bruno", "Guard", "Pio")] == [2, 4, 5]


def test_the_ids_of_those_whom_the_file_drops_are_not_given_out_again():
    game = abroad()
    arrive(game, packed(Game().muster("Wolves", ANNA)))
    assert game["Hounds"].last_member == 20


def test_old_enemies_are_found_by_name_but_it_never_fought_itself():
    home = battle()
    home.end("Wolves")
    for others, name, linked in (
        (["bears"], "Hounds", True),
        ([], "Hounds", False),
        (["Bears"], "Bears", False),
    ):
        game = abroad(*others)
        arrive(game, packed(home), name)
        opponent = game.id("bears") if linked else None
        assert game[name].record == (replace(home.career("Wolves")[0], opponent=opponent),)


def test_its_heroes_keep_their_order_and_the_last_has_just_rallied():
    heroes = tuple(
        RememberedHero(name, Talent.WARFARE, (9, 9, 9), 5, 900) for name in ("Alrik", "Yasinde")
    )
    game = abroad()
    arrive(game, packed(Game().muster("Wolves", ANNA, heroes=heroes)))
    first, last = heroes
    now = game.entry
    assert game["Hounds"].heroes == (replace(first, entry=now - 1), replace(last, entry=now))


def relinked(blow, game):
    """There the Bears have another id, and no Rocco."""
    return replace(blow, attacker_link=None, enemy_link=Link(game.id("Bears")))


def test_its_battle_goes_on_alone_with_everyone_under_his_new_id():
    home = battle(soldier())
    home.fell("Bruno", by="Rocco", later=True)
    lists = {
        "recovering": (2,),
        "captive": (3,),
        "deserted": (4,),
        "takedowns": (5, 5),
        "broken_shields": (2, 5),
    }
    old = replace(home["Wolves"].battle, rout_tests_taken=1, **lists)
    removed = replace(old, takedowns=(5, 99, 5))
    game = abroad("Bears")
    arrive(game, replace(packed(home), warband=replace(home["Wolves"], battle=removed)))
    [casualty] = old.postponed
    assert game["Hounds"].battle == replace(
        old,
        id=game.entry,
        sides=(game.id("Hounds"),),
        place=THERE,
        declared=False,
        fielded=(21, 22, 23, 24, 25),
        fallen=(21,),
        postponed=(
            replace(
                casualty,
                blow=relinked(casualty.blow, game),
                soldier=21,
                opponent=game.id("Bears"),
                asker=CARL,
            ),
        ),
        **{name: tuple(20 + each for each in ids) for name, ids in lists.items()},
    )
    assert game["Bears"].battle is None


def test_a_battle_declared_against_nobody_stays_declared():
    home, game = skirmish(), abroad()
    home.start("Wolves")
    arrive(game, packed(home))
    assert game["Hounds"].battle.declared


def test_a_file_of_the_battle_being_fought_puts_the_warband_back_into_it():
    game = skirmish(soldier())
    game.start("Wolves", "Bears")
    before, here = packed(game), game["Wolves"].battle
    game.lose("Bruno")
    tampered = replace(here, sides=(7,), place=THERE, declared=False)
    arrive(game, replace(before, warband=replace(before.warband, battle=tampered)), "Wolves")
    assert game["Wolves"] == before.warband


def test_no_other_file_replaces_a_warband_while_it_has_an_enemy():
    game, elsewhere = battle(), battle()
    earlier = replace(elsewhere["Wolves"].battle, began=game.now - timedelta(days=1))
    for its_battle in (None, earlier):
        with refused(ReplaceInBattle("Wolves")):
            arrive(game, Transfer(replace(elsewhere["Wolves"], battle=its_battle)), "Wolves")


def test_a_battle_against_nobody_gives_way_to_the_file():
    game = abroad()
    game.start("Hounds")
    arrive(game, packed(skirmish()))
    assert game["Hounds"].battle is None


def test_an_open_injury_is_asked_afresh_with_the_dice_that_it_had():
    home, game = battle(soldier(gear=("sword",))), abroad("Bears")
    home.fell("Bruno", 13, 4, by="Rocco")
    arrive(game, packed(home))
    [old], [new] = home["Wolves"].decisions, game["Hounds"].decisions
    assert new == replace(
        old,
        id=f"{game.entry}.0",
        blow=relinked(old.blow, game),
        soldier=game["Bruno"].id,
        opponent=game.id("Bears"),
        asker=CARL,
        place=THERE,
        origin=game.entry,
        asked_at=game.now,
        due_at=game.now + timedelta(hours=48),
        battle=game.entry,
    )
    game.answer(KEEP)
    assert not game.asks


def test_a_rout_test_that_was_due_is_still_the_whole_warbands():
    home, game = battle(), abroad()
    home.lose("Wolf 1", "Wolf 2")
    arrive(game, packed(home))
    assert [(d.matter, d.soldier) for d in game["Hounds"].decisions] == [(DecisionKind.ROUT, 0)]
