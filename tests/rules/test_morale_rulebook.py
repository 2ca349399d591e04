"""Morale under a GM's own rulebook."""

from dataclasses import replace

import pytest

from rules.book import read
from rules.odds import chances_of, morale_odds
from rules.script import Script
from rules.settings import Settings, UnseenUndead
from rules.troops import morale
from rules.troops.morale import Threat
from rules.troops.troop import Event, Kind, Quality, Troop

HOUSE = 'base = "standard"\n'
PIKE_AND_SHOT = read("""
[morale]
dice = "2d6"
kinds = { levy = 6, regulars = 8, automata = "never" }
qualities = { drilled = 0, raw = -1 }
events = { cannon = 2, mauled = 1 }
below_percent = { mauled = 70 }
[morale.bands]
1-2 = { name = "Wavers", lose_actions = 3, note = "Falls back" }
3-up = { name = "Breaks", desert_percent = 50, retest_easier = 5 }
""")
LEVY = Troop("Levy", "levy", 40, "drilled").deployed()


def face(troop, threat, *dice, book=PIKE_AND_SHOT, **options):
    script = Script(None, table=dice)
    result = morale.face(script, troop, threat, book=book, **options)
    assert not script.table
    return result


def test_dice_events_bands_and_lines_are_the_rulebooks():
    after, ordeal = face(LEVY, Threat("cannon"), 3, 4, 5, 5, 2, 3)
    assert [(roll.die, roll.target) for roll in ordeal.rolls] == [(7, 4), (10, 9), (5, 5)]
    assert [band.name for band in ordeal.bands] == ["Breaks", "Wavers"]
    assert [faced.event for faced in after.faced] == ["cannon", "mauled"]
    assert (after.size, after.actions_lost) == (20, 3)


def test_a_kind_may_never_test_and_one_that_was_dropped_counts_as_the_first():
    assert face(replace(LEVY, kind="automata"), Threat("cannon"), lost=30)[1].chains == ()
    assert Troop("Bones", Kind.UNDEAD, 9, Quality.VETERAN).morale(book=PIKE_AND_SHOT) == 6


def test_without_morale_a_troop_only_takes_losses():
    after, ordeal = face(LEVY, None, lost=39, book=read('name = "Skirmish"'))
    assert (after.size, after.kind, ordeal.morale) == (1, "levy", None)


def test_the_setting_turns_only_the_standards_own_numbers_round():
    book = read(HOUSE + "morale.events.unseen = -2")
    settings = Settings(unseen_undead=UnseenUndead.HARDER)
    events = Event.UNSEEN, Event.UNDEAD
    assert [morale.difficulty(Threat(event), settings, book=book) for event in events] == [-2, 4]


@pytest.mark.parametrize("lost", [0, 13])
def test_the_odds_equal_every_way_that_the_test_can_roll(lost):
    book = read(PIKE_AND_SHOT.text.replace("2d6", "2d3").replace("cannon = 2", "cannon = 4"))
    threat, troop = Threat("cannon"), replace(LEVY, own_morale=4)
    sizes = chances_of(lambda s: morale.face(s, troop, threat, lost=lost, book=book)[0].size)
    assert morale_odds(troop, threat, lost=lost, book=book).sizes == sizes


def test_odds_with_too_many_retests_count_the_first_roll_and_say_so():
    bands = (f"{n} = {{ desert_percent = {n}, retest_easier = {1 + n % 3} }}" for n in range(1, 13))
    book = read(HOUSE + "[morale.bands]\n" + "\n".join(bands))
    horde = Troop("Horde", Kind.MILITIA, 100_000).deployed()
    odds = morale_odds(horde, Threat(), book=book)
    assert (odds.complete, sum(odds.sizes.values()), min(odds.sizes)) == (False, 1, 75_000)
    assert morale_odds(horde, Threat(Event.DEMONS, modifier=99)).complete
