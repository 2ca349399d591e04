import pytest

from rules.book import STANDARD
from rules.errors import OutOfRange
from rules.play import corrections, muster
from rules.play.corrections import (
    Corrected,
    NothingToChange,
    OptionDoesNotApply,
    Removed,
    RemoveInBattle,
    StashFull,
)
from rules.play.muster import MemberNameTaken, WarbandNameTaken
from rules.skirmish.captivity import Advantage, Information
from rules.skirmish.edit import (
    Edit,
    ListEdit,
    NoSuchWound,
    NotOnTheList,
    NumberEdit,
    healed,
    inflict,
    reequipped,
    with_values,
    with_wounds,
)
from rules.skirmish.links import Link
from rules.skirmish.profile import Stat
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Cause, Fate, Role, ServingAtZero, Status
from rules.skirmish.wounds import Injury
from rules.troops.troop import Kind, Quality, Troop
from tests.rules.playing import ANNA, BEN, CARL, Game, refused, skirmish, soldier
from tests.rules.standard import standard_change, standard_profile, standard_wound

BRUNO, GUARD = soldier(), Troop("Guard", Kind.SOLDIERS, 40)
NO_RIGHT_ARM, POISON = (
    standard_wound(Injury.ARM, "right"),
    standard_wound(Injury.BLOOD_POISONING, turns=2),
)


def edit(man=BRUNO, **fields):
    change = Edit(**fields)
    equipped, _ = reequipped(with_wounds(man, change, STANDARD), ())
    return with_values(equipped, change, STANDARD).checked(STANDARD)


def differences(facts):
    return {
        f.stat.key if f.stat else f.detail: ("|".join(f.before), "|".join(f.after)) for f in facts
    }


def test_an_amount_sets_a_number_or_moves_it():
    assert [NumberEdit(5).applied_to(20), NumberEdit(-5, relative=True).applied_to(20)] == [5, 15]


def test_a_list_is_replaced_or_changed_one_item_at_a_time():
    gear = ("axe", "Map", "Map")
    assert ListEdit(("bow",), afresh=True).applied_to(gear) == ("bow",)
    assert ListEdit(("bow",), ("map",)).applied_to(gear) == ("axe", "Map", "bow")
    with refused(NotOnTheList("bow")):
        ListEdit(remove=("bow",)).applied_to(gear)


def test_an_edited_profile_is_recorded_and_keeps_his_movement():
    bruno = edit(soldier(move=-2), profile=standard_profile(melee=5))
    assert bruno.profile == standard_profile(melee=5, move=-2)
    assert bruno.changes == (standard_change(Stat.MELEE, 3, 5, Cause.EDIT),)


@pytest.mark.parametrize(
    ("profile", "refusal"),
    [
        (standard_profile(melee=9), OutOfRange("melee", 9, 0, 5)),
        (standard_profile(melee=0), ServingAtZero("Bruno", Stat.MELEE)),
    ],
)
def test_an_impossible_profile_is_refused_and_not_clamped(profile, refusal):
    with refused(refusal):
        edit(profile=profile)


def test_a_value_given_outright_wins_over_the_wound():
    assert edit(injure=standard_wound(Injury.LEG), move=1).profile.move == 1


@pytest.mark.parametrize(
    ("wound", "misses", "games", "turns"),
    [
        (standard_wound(Injury.DEEP_WOUND), None, 1, 0),
        (standard_wound(Injury.ARM), None, 1, 0),
        (standard_wound(Injury.BLOOD_POISONING), 3, 3, 3),
        (POISON, None, 2, 2),
        (NO_RIGHT_ARM, None, 0, 0),
        (standard_wound(Injury.LEG), None, 0, 0),
    ],
)
def test_a_wound_by_edit_rolls_no_dice_and_costs_the_games_given_or_one(
    wound, misses, games, turns
):
    bruno = edit(injure=wound, misses=misses)
    assert (bruno.misses, bruno.wounds[0].turns) == (games, turns)


@pytest.mark.parametrize("wound", [*map(standard_wound, Injury), NO_RIGHT_ARM, POISON], ids=str)
def test_healing_takes_back_all_that_a_wound_did(wound):
    assert edit(edit(injure=wound), heal=wound.injury) == BRUNO


def test_healing_takes_back_only_the_latest_such_wound_and_only_what_it_did():
    once = inflict(
        inflict(soldier(courage=5), standard_wound(Injury.HARDENED), book=STANDARD),
        standard_wound(Injury.LEG),
        book=STANDARD,
    )
    twice = inflict(
        inflict(once, standard_wound(Injury.HARDENED), book=STANDARD),
        standard_wound(Injury.EYE),
        book=STANDARD,
    )
    assert healed(twice, Injury.HARDENED, STANDARD) == inflict(
        once, standard_wound(Injury.EYE), book=STANDARD
    )


def test_healing_an_arm_gives_back_a_lost_one_first_and_leaves_him_in_bed():
    bruno = inflict(
        inflict(BRUNO, NO_RIGHT_ARM, book=STANDARD), standard_wound(Injury.ARM), 1, book=STANDARD
    )
    assert healed(bruno, Injury.ARM, STANDARD) == inflict(
        BRUNO, standard_wound(Injury.ARM), 1, book=STANDARD
    )


def test_healing_a_deep_wound_leaves_the_turns_of_a_poisoning():
    bruno = inflict(
        inflict(BRUNO, POISON, 2, book=STANDARD),
        standard_wound(Injury.DEEP_WOUND),
        3,
        book=STANDARD,
    )
    assert healed(bruno, Injury.DEEP_WOUND, STANDARD).misses == 2


def test_healing_an_imported_wound_gives_back_what_the_table_took():
    bruno = healed(
        soldier(move=-2, fate=Fate.CAPTIVE, wounds=(standard_wound(Injury.LEG),)),
        Injury.LEG,
        STANDARD,
    )
    assert (bruno.changes, bruno.fate) == (
        (standard_change(Stat.MOVE, -2, 0, Cause.EDIT),),
        Fate.CAPTIVE,
    )


def test_only_a_wound_that_he_has_can_be_healed():
    with refused(NoSuchWound("Bruno", Injury.EYE)):
        edit(heal=Injury.EYE)


def test_swiftness_comes_and_goes_with_its_movement():
    swift = edit(skills=ListEdit((Skill.SWIFT, Skill.SWIFT)))
    tough = edit(swift, skills=ListEdit((Skill.TOUGH,)))
    assert (tough.skills, tough.profile.move) == ((Skill.SWIFT, Skill.TOUGH), 2)
    assert edit(tough, skills=ListEdit(remove=(Skill.SWIFT,))) == edit(
        skills=ListEdit((Skill.TOUGH,))
    )


@pytest.mark.parametrize(
    ("fields", "status", "misses", "turns"),
    [
        ({"status": Status.FIT}, "fit", 0, 0),
        ({"status": Status.RECOVERING}, "recovering", 2, 2),
        ({"status": Status.RECOVERING, "misses": 1}, "recovering", 1, 1),
        ({"status": Status.FIT, "misses": 3}, "recovering", 3, 2),
        ({"status": Status.CAPTIVE}, "captive", 2, 2),
        ({"status": Status.RETIRED}, "retired", 0, 0),
    ],
)
def test_a_poisoning_never_outlasts_the_games_to_miss(fields, status, misses, turns):
    bruno = edit(inflict(BRUNO, POISON, 2, book=STANDARD), **fields)
    assert (bruno.status, bruno.misses, bruno.wounds[0].turns) == (status, misses, turns)


def test_a_status_can_bring_back_the_dead():
    assert edit(soldier(fate=Fate.DEAD), status=Status.RECOVERING) == soldier(misses=1)


def test_a_captor_makes_him_captive_and_a_new_one_corrects_the_last():
    freed = soldier(wounds=(standard_wound(Injury.CAPTURED, "Orcs"),) * 2)
    assert edit(freed, status=Status.CAPTIVE).captor == ""
    bruno = edit(edit(edit(freed, captor="Bears"), captor="Ravens"), xp=NumberEdit(1))
    assert [wound.detail for wound in bruno.wounds] == ["Orcs", "Orcs", "Ravens"]
    assert bruno.fate is Fate.CAPTIVE


def test_every_difference_to_a_soldier_is_noted():
    game = skirmish(soldier(gear=("axe",)))
    facts = game.edit(
        "Bruno",
        name="Bruce",
        role=Role.SERGEANT,
        xp=NumberEdit(3),
        gear=ListEdit(("bow",)),
        skills=ListEdit((Skill.TOUGH,)),
        injure=standard_wound(Injury.LEG),
        captor="Bears",
        misses=2,
    )
    assert {fact.who for fact in facts} == {game.who("Bruce")}
    assert differences(facts) == {
        "name": ("Bruno", "Bruce"),
        "role": ("soldier", "sergeant"),
        "xp": ("0", "3"),
        "move": ("0", "-2"),
        "gear": ("axe", "axe|bow"),
        "skills": ("", "tough"),
        "injuries": ("", "leg|captured"),
        "status": ("fit", "captive"),
        "misses": ("0", "2"),
        "captor": ("", "Bears"),
    }


def test_every_difference_to_a_warband_is_noted():
    game = skirmish()
    game.start("Wolves")
    force = {"name": "Dogs", "kind": Kind.MILITIA, "quality": Quality.GREEN}
    goods = {"coins": NumberEdit(5), "stash": ListEdit(("axe",))}
    assert differences(game.edit("Wolves", owner=CARL, routed=True, **force, **goods)) == {
        "name": ("Wolves", "Dogs"),
        "kind": ("soldiers", "militia"),
        "quality": ("regular", "green"),
        "owner": ("Anna", "Carl"),
        "coins": ("0", "5"),
        "routed": ("False", "True"),
        "stash": ("", "axe"),
    }


def test_every_difference_to_a_troop_is_noted():
    game = skirmish(GUARD)
    facts = game.edit(
        "Guard", name="Mob", kind=Kind.MILITIA, quality=Quality.GREEN, size=NumberEdit(0)
    )
    assert list(differences(facts)) == ["name", "kind", "quality", "size"]
    assert game["Mob"] == Troop("Mob", Kind.MILITIA, 0, Quality.GREEN, id=1)


@pytest.mark.parametrize(("size", "start"), [(10, 10), (50, 50)])
def test_a_corrected_size_rolls_nothing_and_before_any_loss_is_the_start_too(size, start):
    game = skirmish(BRUNO, GUARD)
    game.start("Wolves")
    game.edit("Wolves", size=NumberEdit(size), kind=Kind.UNDEAD)
    assert game["Guard"] == Troop("Guard", Kind.SOLDIERS, size, id=2, start=start)


def test_a_warband_and_its_troop_of_the_same_name_are_corrected_as_one():
    game = Game().muster("Guard", ANNA, Troop("Mob", Kind.MILITIA, 9), GUARD)
    game.edit("Guard", name="Watch", quality=Quality.VETERAN)
    assert game["Watch"].troops[1] == Troop("Watch", Kind.SOLDIERS, 40, Quality.VETERAN, id=2)


@pytest.mark.parametrize(
    ("name", "fields", "refusal"),
    [
        ("Bruno", {"size": 3}, OptionDoesNotApply("size", "Bruno")),
        ("Guard", {"coins": NumberEdit(1)}, OptionDoesNotApply("coins", "Guard")),
        ("Wolves", {"misses": 1}, OptionDoesNotApply("misses", "Wolves")),
        ("Bears", {"size": 3}, OptionDoesNotApply("size", "Bears")),
        ("Bruno", {"misses": 0}, NothingToChange("Bruno")),
        ("Bruno", {"name": "Guard"}, MemberNameTaken("Guard", "Wolves")),
        ("Wolves", {"name": "bears"}, WarbandNameTaken("Bears")),
        ("Wolves", {"coins": NumberEdit(-1, relative=True)}, OutOfRange("coins", -1, 0, 1_000_000)),
        ("Wolves", {"stash": ListEdit(("axe",) * 501)}, StashFull(500)),
        ("Bruno", {"take": ("axe",)}, NotOnTheList("axe")),
    ],
)
def test_a_correction_that_makes_no_sense_is_refused(name, fields, refusal):
    with refused(refusal):
        skirmish(BRUNO, GUARD).edit(name, **fields)


@pytest.mark.parametrize(("stashed", "stow"), [(500, ("axe",)), (600, None)])
def test_gear_moves_between_a_soldier_and_even_a_full_stash(stashed, stow):
    game = Game().muster("Wolves", ANNA, soldier(gear=("axe",)), stash=("bow",) * stashed)
    game.edit("Bruno", take=("bow",), stow=stow)
    assert game["Bruno"].gear == (("bow",) if stow else ("axe", "bow"))
    assert game["Wolves"].stash == ("bow",) * (stashed - 1) + (stow or ())


def test_a_new_leader_takes_the_place_of_the_one_who_serves():
    late = soldier("Late", role=Role.LEADER, fate=Fate.DEAD)
    game = skirmish(
        BRUNO, soldier("Capo", role=Role.LEADER), late, soldier("Ugo", role=Role.SERGEANT)
    )
    assert game.edit("Bruno", role=Role.LEADER) == [
        Corrected(game.who("Bruno"), "role", ("soldier",), ("leader",), outright=True),
        Corrected(game.who("Capo"), "role", ("leader",), ("soldier",), outright=True),
    ]


def test_a_man_stood_up_again_has_no_injury_to_roll():
    game = skirmish(BRUNO)
    game.fell("Bruno", later=True)
    game.fell("Wolf 1", later=True)
    assert differences(game.edit("Bruno", standing=True)) == {"standing": ("False", "True")}
    game.end("Wolves", 3)
    assert (game["Bruno"].wounds, game["Wolf 1"].wounds) == ((), (standard_wound(Injury.LEG),))


def test_a_removed_member_leaves_the_battle_and_his_id_is_not_given_out_again():
    game = skirmish(GUARD, Troop("Mob", Kind.MILITIA, 9))
    game.lose("Wolf 4")
    for who in (game.who("Wolf 4"), game.who("Guard")):
        assert game.do(corrections.remove, who) == [Removed(who)]
    game.do(muster.enlist, game.id("Wolves"), [BRUNO])
    assert [member.id for member in game["Wolves"].members] == [3, 4, 5, 7, 2]
    assert (game["Wolves"].battle.fielded, game["Wolves"].battle.fallen) == ((3, 4, 5), ())


def test_a_warband_is_removed_only_when_no_enemy_is_fighting_it():
    game = skirmish()
    wolves = game.who("Wolves")
    game.start("Wolves", "Bears")
    with refused(RemoveInBattle("Wolves")):
        game.do(corrections.remove, wolves)
    game.end("Wolves")
    game.do(corrections.remove, wolves)
    assert (game.campaign.get(wolves.warband), list(game.play.changed)) == (None, [wolves.warband])


@pytest.mark.parametrize(
    ("old", "new", "details"),
    [
        ("Bears", "Ursi", ["Ursi", "Ursi/Rocco", "Bearskins", "Ursi", "left"]),
        ("Rocco", "Rock", ["bears", "Bears/Rock", "Bearskins", "Bears", "left"]),
        ("left", "Gone", ["bears", "Bears/Rocco", "Bearskins", "Bears", "left"]),
    ],
)
def test_hatred_and_captivity_follow_a_new_name(old, new, details):
    hatreds = (
        standard_wound(Injury.HATRED, whom) for whom in ("bears", "Bears/Rocco", "Bearskins")
    )
    wounds = (
        *hatreds,
        standard_wound(Injury.CAPTURED, "Bears"),
        standard_wound(Injury.ARM, "left"),
    )
    game = skirmish(soldier(wounds=wounds)).muster("left", CARL)
    game.edit(old, name=new)
    assert [wound.detail for wound in game["Bruno"].wounds] == details


def test_open_injuries_and_information_follow_a_new_name():
    told = (Information("Bears", Advantage.SCENARIO),)
    game = Game().muster("Wolves", ANNA, *map(soldier, "ABCDE"), betrayed=told)
    game.muster("Bears", BEN, soldier("Rocco"))
    game.start("Wolves", "Bears")
    game.fell("A", 13, by="Rocco", overkill=1)
    game.fell("B", by="Rocco", later=True)
    game.edit("Bears", name="Ursi")
    game.edit("Rocco", name="Rock")
    game.answer("12", 1)
    game.end("Wolves", 12, 1, cancel=True)
    ursi = game.id("Ursi")
    hatred = standard_wound(Injury.HATRED, "Ursi/Rock", link=Link(ursi, 1))
    assert game["A"].wounds == game["B"].wounds == (hatred,)
    game.edit("Ursi", name="Orsi")
    assert game["Wolves"].betrayed == (Information("Orsi", Advantage.SCENARIO, Link(ursi)),)


def test_healing_the_poisoning_that_killed_him_brings_him_back_with_his_gear():
    poisoning = standard_wound(Injury.BLOOD_POISONING, turns=2)
    game = skirmish(soldier(gear=("axe",), wounds=(poisoning,), misses=2))
    game.turn("Wolves", 1, 6)
    assert game["Bruno"].fate is Fate.DEAD
    game.edit("Bruno", heal=Injury.BLOOD_POISONING)
    bruno = game["Bruno"]
    assert (bruno.status, bruno.gear, game["Wolves"].stash) == (Status.FIT, ("axe",), ())
