import pytest

from rules.book import STANDARD
from rules.play import aftermath, captives, corrections, transfer
from rules.play.aftermath import Convalesced
from rules.play.captives import (
    EscapeTried,
    GearSeized,
    NotCaptive,
    Ransomed,
    RansomOffered,
    Tortured,
    TortureLapsed,
)
from rules.play.deployment import InformationUsed
from rules.play.treasury import NotEnoughCoins
from rules.script import Question, Side
from rules.skirmish.captivity import (
    Advantage,
    Information,
    Interrogation,
    interrogate,
    under_torture,
)
from rules.skirmish.edit import Edit, ListEdit, NumberEdit
from rules.skirmish.injuries import RowResult
from rules.skirmish.soldier import Fate, Role, SoldierGone, Status
from rules.skirmish.wounds import Injury
from tests.rules.playing import ANNA, BEN, CARL, GM, only, played, refused, skirmish, soldier
from tests.rules.standard import standard_wound

SERGEANT = soldier(role=Role.SERGEANT, gear=("axe",))


def held(*wounds, captor="Bears", **fields):
    wounds = (standard_wound(Injury.CAPTURED, captor), *wounds)
    return soldier(fate=Fate.CAPTIVE, gear=("axe",), wounds=wounds, **fields)


def tortured(*dice):
    return played(lambda script: interrogate(under_torture(script, STANDARD, held(), 0)), *dice)


def captured(man=SERGEANT, **options):
    """The Bears have taken Bruno, and the battle is over."""
    game = skirmish(man).muster("Ravens", CARL, soldier("Corvo"))
    game.start("Wolves", "Bears")
    game.fell("Bruno", 14)
    game.end("Wolves", **options)
    return game


def offer(game, coins, to=Side.OPPONENT):
    return game.do(captives.offer_ransom, game.who("Bruno"), coins, to)


@pytest.mark.parametrize(
    ("by", "captor"), [("Corvo", "Ravens"), (None, "Bears"), ("Wolf 1", "Bears")]
)
def test_the_captor_is_the_attackers_warband_else_the_opposing_one(by, captor):
    game = skirmish(SERGEANT).muster("Ravens", CARL, soldier("Corvo"))
    game.start("Wolves", "Bears")
    game.fell("Bruno", 14, by=by)
    assert list(game.campaign.captives_of(game[captor])) == [(game["Wolves"], game["Bruno"])]


def test_the_latest_captor_holds_him():
    assert (
        held(
            standard_wound(Injury.CAPTURED, "Ravens"), standard_wound(Injury.CAPTURED, "Orcs")
        ).captor
        == "Orcs"
    )


@pytest.mark.parametrize("die", [1, 2])
def test_on_1_or_2_he_dies_having_said_nothing(die):
    bruno, interrogation = tortured(die)
    assert (bruno.fate, interrogation) == (Fate.DEAD, Interrogation(die, Fate.DEAD))


@pytest.mark.parametrize("die", [3, 4])
def test_on_3_or_4_he_talks_after_a_plain_injury_roll(die):
    bruno, result = tortured(die, 12, 1, 6)
    marks = (RowResult(standard_wound(Injury.HATRED, "Bears"), 12, (1,), bruno.changes),)
    told = Information("Bears", Advantage.FIRST_TURN)
    assert result == Interrogation(die, Fate.CAPTIVE, marks, 6, told)


@pytest.mark.parametrize("die", [5, 6])
def test_on_5_or_6_he_talks_unharmed_and_stays_captive(die):
    told = Information("Bears", Advantage.SCENARIO)
    assert tortured(die, 1) == (held(), Interrogation(die, Fate.CAPTIVE, (), 1, told))


@pytest.mark.parametrize(
    ("rows", "last"),
    [([11], "robbed"), ([14], "captured"), ([2, 11], "robbed"), ([2, 3, 14], "captured")],
)
def test_robbed_and_captured_mean_death_even_inside_row_2_and_the_information_stands(rows, last):
    bruno, result = tortured(3, *rows, 3)
    assert (bruno.fate, result.fate, result.information_die) == (Fate.DEAD, Fate.DEAD, 3)
    assert (result.marks[-1], bruno.wounds[-1]) == (
        RowResult(standard_wound(last), rows[-1]),
        standard_wound(last),
    )


def test_the_d6_names_what_the_captor_gains():
    gains = [tortured(6, die)[1].information.advantage for die in range(1, 7)]
    assert gains == ["scenario"] * 2 + ["deployment"] * 2 + ["first_turn"] * 2


@pytest.mark.parametrize("cancel", [False, True])
def test_the_captor_is_asked_about_a_sergeant_when_the_battle_ends(cancel):
    (ask,) = captured(cancel=cancel).asks
    assert ask.question == Question("torture", Side.OPPONENT, ("torture", "spare"), "spare")
    assert (ask.decider, ask.waiting) == (BEN, ANNA)


@pytest.mark.parametrize("role", [Role.LEADER, Role.SOLDIER])
def test_only_a_sergeant_can_be_tortured(role):
    assert captured(soldier(role=role)).asks == []


def test_a_sergeant_who_fell_but_is_free_is_not_tortured():
    game = skirmish(SERGEANT)
    game.lose("Bruno")
    game.end("Wolves")
    assert not game.play.asked


def test_a_gm_acts_for_an_unknown_captor_and_the_gear_is_lost():
    game = skirmish(SERGEANT)
    game.fell("Bruno", 14)
    game.end("Wolves")
    assert (game["Bruno"].captor, game.questions) == ("", [("torture", None)])
    assert game.answer("torture", 1)[-1] == GearSeized(game.who("Bruno"), None, ("axe",))
    assert game["Wolves"].stash == game["Bears"].stash == game["Bruno"].gear == ()


def test_a_spared_sergeant_is_never_asked_about_again():
    game = captured()
    game.answer("spare")
    assert game.asks == []
    game.start("Wolves", "Bears")
    game.end("Wolves", 3)
    assert (game["Bruno"].fate, game.asks) == (Fate.CAPTIVE, [])


def test_a_captive_who_dies_under_torture_leaves_his_gear_to_the_captor():
    game = captured()
    bruno, bears = game.who("Bruno"), game.who("Bears")
    assert game.answer("torture", 1)[1:] == [
        Tortured(bruno, bears, Interrogation(1, Fate.DEAD)),
        GearSeized(bruno, bears, ("axe",)),
    ]
    assert (game["Bears"].stash, game["Wolves"].betrayed) == (("axe",), ())


@pytest.mark.parametrize("move_on", ["start", "turn"])
def test_the_offer_lapses_when_the_captor_starts_a_battle_or_passes_a_turn(move_on):
    game = captured()
    lapsed = TortureLapsed(game.who("Bruno"), game.asks[0].decision.id, game.who("Bears"))
    if move_on == "turn":
        facts = game.do(aftermath.pass_turn, game.id("Bears"), player=BEN)
    else:
        facts = game.start("Bears", player=BEN)
    assert (only(TortureLapsed, facts), game.asks) == ([lapsed], [])


@pytest.mark.parametrize("player", [ANNA, GM])
@pytest.mark.parametrize("enemy", ["Ravens", "Bears"])
def test_nobody_else_can_make_the_offer_lapse(player, enemy):
    game = captured()
    offer = game.asks[0].decision
    game.start("Wolves", enemy, player=player)
    game.fell("Wolf 1", 13, player=player)
    game.end("Wolves", 3, player=player)
    game.do(aftermath.pass_turns, [game.id("Wolves"), game.id("Bears")], dice=[3], player=player)
    assert [ask.decision for ask in game.asks] == [offer]


def test_the_offer_lapses_when_the_captor_plays_or_ends_a_battle_that_another_started():
    playing, ending = captured(), captured()
    for game in (playing, ending):
        game.start("Wolves", "Bears", player=ANNA)
    playing.fell("Wolf 1", 13, player=BEN)
    ending.end("Wolves", 3, player=BEN)
    assert (playing.asks, ending["Wolves"].decisions) == ([], ())


def test_the_captors_cancelled_battle_costs_him_nothing_whatever_the_other_side_plays():
    game = captured()
    game.start("Bears", player=BEN)
    game.start("Wolves", "Ravens", player=ANNA)
    game.end("Wolves", 3, player=ANNA)
    game.end("Bears", cancel=True, player=BEN)
    assert game.questions == [("torture", BEN)]


def test_the_offer_lapses_when_the_captor_starts_by_carrying_a_battle_on():
    game = skirmish(SERGEANT)
    game.lose("Bear 1")
    game.fell("Bruno", 14, by="Rocco")
    game.end("Wolves")
    assert game.questions == [("torture", BEN)]
    game.start("Bears", player=BEN)
    assert game.asks == []


def test_a_third_warband_does_not_end_the_offer():
    game = captured()
    game.start("Ravens")
    assert game.questions == [("torture", BEN)]


@pytest.mark.parametrize(("turns", "questions"), [([], [("torture", BEN)]), (["Bears"], [])])
def test_a_capture_settled_after_the_battle_is_offered_unless_the_captor_plays_on(turns, questions):
    game = skirmish(SERGEANT)
    game.start("Wolves", "Bears")
    game.fell("Bruno", 13, overkill=1)
    game.end("Wolves")
    for warband in turns:
        game.do(aftermath.pass_turn, game.id(warband), player=BEN)
    game.answer("14")
    assert game.questions == questions


def test_another_mans_open_injury_does_not_hold_up_the_offer():
    game = skirmish(SERGEANT)
    game.start("Wolves", "Bears")
    game.fell("Bruno", 14)
    game.fell("Wolf 1", 13, overkill=1)
    game.end("Wolves")
    assert game.questions == [("shift", BEN), ("torture", BEN)]


def test_the_gain_is_used_up_at_their_next_game_against_each_other():
    game = captured()
    game.answer("torture", 5, 3)
    assert only(InformationUsed, game.start("Wolves", "Ravens")) == []
    game.end("Wolves", 3)
    used = InformationUsed(game.who("Bears"), game.who("Wolves"), Advantage.DEPLOYMENT)
    assert only(InformationUsed, game.start("Bears", "Wolves")) == [used]
    game.end("Wolves", 3)
    assert game["Wolves"].betrayed == ()


def test_an_unknown_captors_gain_goes_to_the_next_enemy_and_a_cancelled_game_gives_it_back():
    told = (Information("", Advantage.SCENARIO),)
    game = skirmish().muster("Ravens", CARL, soldier("Corvo"), betrayed=told)
    assert only(InformationUsed, game.start("Ravens", "Bears"))[0].who == game.who("Bears")
    game.end("Ravens", cancel=True)
    assert game["Ravens"].betrayed == told


@pytest.mark.parametrize(
    ("die", "fate"), [(1, Fate.DEAD), (2, Fate.CAPTIVE), (5, Fate.CAPTIVE), (6, Fate.FREE)]
)
def test_each_turn_he_dies_escaping_on_1_and_is_back_without_his_gear_on_6(die, fate):
    game = skirmish(held())
    assert game.turn("Wolves", die)[1] == EscapeTried(game.who("Bruno"), die, fate)
    gear = (("axe",), ()) if fate is Fate.CAPTIVE else ((), ("axe",))
    assert (game["Bruno"].fate, game["Bruno"].gear, game["Bears"].stash) == (fate, *gear)


def test_a_poisoned_captive_rolls_for_the_poison_and_then_for_escape():
    game = skirmish(held(standard_wound(Injury.BLOOD_POISONING, turns=2), misses=2))
    bruno = game.who("Bruno")
    assert game.turn("Wolves", 4, 3)[1:] == [
        Convalesced(bruno, (4,), 1, False, None),
        EscapeTried(bruno, 3, Fate.CAPTIVE),
    ]
    assert game.turn("Wolves", 1)[1:] == [
        Convalesced(bruno, (1,), 0, True, None),
        GearSeized(bruno, game.who("Bears"), ("axe",)),
    ]


def rich_wolves(**options):
    game = skirmish(held(**options))
    game.edit("Wolves", coins=NumberEdit(30))
    return game


@pytest.mark.parametrize("coins", [0, 30])
def test_a_ransom_needs_the_other_owner_and_brings_him_back_with_his_gear(coins):
    game = rich_wolves()
    bruno, bears = game.who("Bruno"), game.who("Bears")
    assert offer(game, coins) == [RansomOffered(bruno, bears, coins)]
    assert game.asks[0].question == Question(
        "ransom", Side.OPPONENT, ("confirm", "cancel"), "cancel"
    )
    assert (game.asks[0].decider, game["Bruno"].fate) == (BEN, Fate.CAPTIVE)
    assert game.answer("confirm")[-1] == Ransomed(bruno, bears, coins)
    assert (game["Wolves"].coins, game["Bears"].coins) == (30 - coins, coins)
    assert (game["Bruno"].fate, game["Bruno"].gear) == (Fate.FREE, ("axe",))


def test_a_gm_takes_the_ransom_for_an_unknown_captor():
    game = rich_wolves(captor="")
    offer(game, 10)
    assert game.questions == [("ransom", None)]
    game.answer("confirm")
    assert (game["Wolves"].coins, game["Bears"].coins) == (20, 0)


def test_a_new_offer_replaces_the_last_and_a_declined_one_changes_nothing():
    game = rich_wolves()
    game.edit("Wolf 1", captor="Bears")
    game.do(captives.offer_ransom, game.who("Wolf 1"), 5, Side.OWNER)
    offer(game, 10)
    offer(game, 20, to=Side.OWNER)
    assert [(ask.decision.coins, ask.decider) for ask in game.asks] == [(5, ANNA), (20, ANNA)]
    game.answer("cancel")
    assert (game["Wolves"].coins, game["Wolf 1"].fate, len(game.asks)) == (30, Fate.CAPTIVE, 1)


def test_a_ransom_must_be_affordable_when_offered_and_when_paid():
    game = rich_wolves()
    with refused(NotEnoughCoins("Wolves", 30, 31)):
        offer(game, 31)
    offer(game, 30)
    game.edit("Wolves", coins=NumberEdit(-1, relative=True))
    with refused(NotEnoughCoins("Wolves", 29, 30)):
        game.answer("confirm")


@pytest.mark.parametrize(
    ("status", "refusal"),
    [(Status.FIT, NotCaptive("Bruno")), (Status.DEAD, SoldierGone("Bruno", Fate.DEAD))],
)
def test_only_a_captive_is_ransomed_and_his_offers_end_with_his_captivity(status, refusal):
    game = captured()
    offer(game, 0)
    game.edit("Bruno", status=status)
    assert game.asks == []
    with refused(refusal):
        offer(game, 0)
    with refused(refusal):
        game.do(captives.ransom, game.who("Bruno"), 0)


@pytest.fixture
def tortured_to_death():
    game = skirmish(soldier(role=Role.SERGEANT, gear=("axe", "rope")))
    game.start("Wolves", "Bears")
    game.fell("Bruno", 14, by="Rocco")
    game.end("Wolves")
    game.answer("torture", 3, 1, 1)
    return game


def test_healed_of_a_death_under_torture_he_is_held_again_with_his_gear(tortured_to_death):
    game = tortured_to_death
    game.edit("Bruno", heal=Injury.DEAD)
    bruno = game["Bruno"]
    assert (bruno.captor, bruno.gear, game["Bears"].stash) == ("Bears", ("axe", "rope"), ())


def test_what_the_captor_has_parted_with_does_not_come_back(tortured_to_death):
    game = tortured_to_death
    game.edit("Bears", stash=ListEdit(remove=("axe",)))
    game.edit("Bruno", status=Status.FIT)
    assert (game["Bruno"].fate, game["Bruno"].gear) == (Fate.FREE, ("rope",))


def test_a_file_gives_the_dead_no_claim_on_another_stash(tortured_to_death):
    game = tortured_to_death.muster("Owls", CARL)
    game.do(transfer.arrive, game.id("Owls"), transfer.depart(game.campaign, game["Wolves"]))
    copy = game["Owls"].who(game["Owls"].soldiers[0])
    game.do(corrections.correct, copy, Edit(status=Status.FIT))
    assert game["Bears"].stash == ("axe", "rope")
