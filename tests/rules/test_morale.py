from dataclasses import replace

import pytest

from rules.book import STANDARD
from rules.settings import HeroBonus, Settings, UnseenUndead
from rules.troops import morale
from rules.troops.morale import MoraleChain, MoraleResult, MoraleRoll, Threat, TooManyLosses
from rules.troops.talent import Verdict
from rules.troops.troop import Event, Faced, Kind, Quality, Rally, Reaction, Troop
from tests.rules.playing import DAWN, played, refused

CAVALRY, DEMONS = Threat(Event.CAVALRY), Threat(Event.DEMONS)


def troop(size=40, kind=Kind.SOLDIERS, quality=Quality.REGULAR):
    return Troop("Guard", kind, size, quality).deployed()


def face(troop, threat, *dice, **options):
    return played(lambda script: morale.face(script, troop, threat, **options), *dice)


def events(ordeal):
    return [chain.threat.event for chain in ordeal.chains]


@pytest.mark.parametrize(
    ("kind", "morales"),
    [
        (Kind.MILITIA, [0, 4, 8]),
        (Kind.SOLDIERS, [4, 8, 12]),
        (Kind.MERCENARIES, [8, 12, 16]),
        (Kind.FANATICS, [12, 16, 20]),
        (Kind.UNDEAD, [None, None, None]),
    ],
)
def test_morale_comes_from_kind_and_quality(kind, morales):
    assert [troop(40, kind, quality).morale(book=STANDARD) for quality in Quality] == morales


@pytest.mark.parametrize(("setting", "dread"), [("easier", -4), ("harder", +4)])
def test_plus_is_harder_and_a_setting_turns_unseen_and_undead_round(setting, dread):
    settings = Settings(unseen_undead=UnseenUndead(setting))
    assert {
        event: morale.difficulty(Threat(event), settings, book=STANDARD) for event in Event
    } == {
        "unseen": dread,
        "undead": dread,
        "cavalry": 0,
        "half": 0,
        "quarter": 4,
        "surrounded": 4,
        "demons": 8,
        "other": 0,
    }


def test_the_target_is_morale_less_the_event_less_the_gms_modifier():
    threat = Threat(Event.UNSEEN, modifier=1)
    _, ordeal = face(troop(), threat, 3, settings=Settings(unseen_undead=UnseenUndead.HARDER))
    assert ordeal.chains == (MoraleChain(threat, 5, (MoraleRoll(3, 3, Reaction.HOLDS, 0, None),)),)


def test_the_margin_decides_the_reaction():
    reactions = [morale.reaction_of(STANDARD.morale.band(margin)) for margin in range(-1, 15)]
    assert reactions == [0, 0, 1, 1, 1, 1, 2, 2, 2, 2, 3, 3, 3, 3, 4, 4]


@pytest.mark.parametrize(
    ("before", "threat", "lost", "dice", "size"),
    [
        (troop(40), CAVALRY, 0, [8], 40),
        (troop(40), CAVALRY, 0, [17], 36),
        (troop(25), CAVALRY, 0, [20], 22),
        (troop(4, Kind.MILITIA), CAVALRY, 0, [13], 3),
        (troop(40, Kind.MILITIA), Threat(Event.UNSEEN), 0, [8], 40),
        (troop(40), DEMONS, 0, [13, 4], 30),
        (troop(30, Kind.MERCENARIES), None, 15, [], 15),
        (troop(30, Kind.MERCENARIES), None, 24, [6, 4], 6),
        (troop(1, Kind.MILITIA, Quality.GREEN), DEMONS, 0, [20], 0),
        (
            replace(troop(60, Kind.MILITIA, Quality.GREEN), size=45),
            DEMONS,
            0,
            [14, 15, 2, 17, 8],
            19,
        ),
    ],
)
def test_the_worked_examples_leave_the_expected_size(before, threat, lost, dice, size):
    after, ordeal = face(before, threat, *dice, lost=lost)
    assert after.size == ordeal.size == size


def test_each_retest_is_4_easier_and_half_strength_follows_the_whole_chain():
    peasants = replace(troop(60, Kind.MILITIA, Quality.GREEN), size=45)
    _, ordeal = face(peasants, DEMONS, 14, 15, 2, 17, 8)
    rolls = [(roll.target, roll.deserters) for roll in ordeal.rolls]
    assert rolls == [(-8, 11), (-4, 9), (0, 0), (0, 6), (4, 0)]
    assert events(ordeal) == [Event.DEMONS, Event.HALF]
    assert (ordeal.reaction, ordeal.deserters, ordeal.actions_lost) == (Reaction.GREAT_PANIC, 26, 2)


@pytest.mark.parametrize(("size", "fled"), [(1, 1), (14, 1), (15, 2), (25, 3), (1000, 100)])
def test_deserters_round_half_up_and_are_at_least_one(size, fled):
    assert morale.deserting(size, morale.STANDARD_BANDS[Reaction.PANIC]) == fled


def test_neither_a_1_nor_a_20_is_automatic():
    assert face(troop(), DEMONS, 1)[1].reaction is Reaction.SURPRISED
    assert face(troop(40, Kind.FANATICS, Quality.VETERAN), CAVALRY, 20)[1].reaction == 0


def test_the_undead_take_losses_and_never_test():
    after, ordeal = face(troop(40, Kind.UNDEAD), DEMONS, lost=39)
    assert (after.size, ordeal.reaction) == (1, None)


def test_a_troop_tests_once_per_event():
    tested, _ = face(troop(), DEMONS, 13, 4, now=DAWN)
    again, ordeal = face(tested, DEMONS)
    earlier = Faced(Event.DEMONS, "", 13, Reaction.GREAT_PANIC, DAWN, STANDARD.morale.bands[-1])
    assert (again, ordeal) == (
        tested,
        MoraleResult(DEMONS, 8, (), 40, 30, 0, (), earlier, kind=tested.kind),
    )


def test_an_event_is_its_type_and_its_label():
    tested, _ = face(troop(), Threat(Event.OTHER, "Second Démon"), 1)
    assert face(tested, Threat(Event.OTHER, "second demon"))[1].earlier.die == 1
    assert face(tested, Threat(Event.OTHER, "third demon"), 2)[1].earlier is None
    assert face(tested, Threat(Event.CAVALRY, "second demon"), 2)[1].earlier is None


@pytest.mark.parametrize("threat", [Threat(), Threat(label="noise"), Threat(Event.OTHER)])
def test_a_test_with_no_event_or_an_unlabelled_other_is_never_remembered(threat):
    assert face(troop(), threat, 1)[0] == troop()


def test_an_event_declared_new_is_rolled_again_and_that_roll_stands():
    tested, _ = face(troop(), CAVALRY, 1)
    tested, _ = face(tested, replace(CAVALRY, anew=True), 2)
    assert face(tested, CAVALRY)[1].earlier.die == 2


@pytest.mark.parametrize(
    ("lost", "tests"), [(20, []), (21, ["half"]), (30, ["half"]), (31, ["half", "quarter"])]
)
def test_half_and_quarter_are_strict_and_half_comes_first(lost, tests):
    assert events(face(troop(), None, *[1] * len(tests), lost=lost)[1]) == tests


def test_losses_come_first_and_modifiers_never_add_up():
    _, ordeal = face(troop(100), Threat(Event.SURROUNDED, modifier=2), 11, 13, 5, lost=80)
    assert [(roll.target, roll.deserters) for roll in ordeal.rolls] == [(2, 2), (8, 0), (4, 0)]
    assert ordeal.actions_lost == 3


def test_half_is_rolled_once_and_is_the_same_event_as_half_by_hand():
    by_hand, _ = face(troop(), Threat(Event.HALF), 1)
    by_itself, _ = face(troop(), None, 1, lost=21)
    assert face(by_hand, None, lost=21)[1].chains == ()
    assert face(by_itself, Threat(Event.HALF), lost=1)[1].chains == ()


def test_an_event_already_faced_does_not_spare_the_test_for_half():
    tested, _ = face(troop(), CAVALRY, 1)
    assert events(face(tested, CAVALRY, 1, lost=21)[1]) == [Event.HALF]


def test_a_troop_at_size_0_tests_no_more():
    assert face(troop(), DEMONS, lost=40)[1].chains == ()


def test_a_troop_cannot_lose_more_than_it_has():
    with refused(TooManyLosses(41, 40)):
        face(troop(), None, lost=41)


def test_the_test_uses_and_names_the_rallies_that_count():
    rallies = (Rally("Alrik", Verdict.SUCCESS, 2), Rally("Yasmina", Verdict.SUCCESS, 3))
    best = Settings(hero_bonus=HeroBonus.BEST)
    _, ordeal = face(replace(troop(), rallies=rallies), CAVALRY, 1, settings=best)
    assert (ordeal.morale, ordeal.rolls[0].target, ordeal.influences) == (11, 11, rallies[1:])
