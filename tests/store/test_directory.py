"""Finding names among many warbands gives what reading them all would."""

from dataclasses import replace
from datetime import UTC, datetime
from random import Random

import pytest

from bot.core import lookup
from bot.store import cache, codec
from bot.store.cache import Cache, Contents, WarbandRow
from bot.store.directory import listings
from bot.store.warbands import columns
from rules.facts import NOBODY
from rules.journal import Entry
from rules.play.corrections import Removed
from rules.skirmish.soldier import Soldier
from rules.warband import Warband
from tests.rules.playing import ANNA


def row(number, name, *men):
    soldiers = tuple(Soldier(man, id=n) for n, man in enumerate(men, 1))
    return WarbandRow(number, **columns(Warband(number, name, ANNA, soldiers=soldiers)))


@pytest.fixture(scope="module")
def league():
    random = Random(0)

    def name():
        return "".join(random.choice("bdgklmnrstvž") + random.choice("aeiou") for _ in range(4))

    rows = {n: row(n, name(), *(name() for _ in range(20))) for n in range(1, 120, 3)}
    return Contents().amended(1, 1, rows, {})


def test_every_name_is_found_in_each_form_by_reading_few_warbands(league):
    for each in list(listings(league.directory))[::7]:
        for text in (each.who.name, lookup.full_name(each), lookup.label(each)):
            assert lookup.find(league.directory, text.upper(), lookup.ANYONE) == each.who
        assert len(league.directory.containing(f"\t{each.key}\t")) <= 2


@pytest.mark.parametrize("sorts", [lookup.ANYONE, lookup.WARBAND])
def test_a_name_with_a_letter_missing_is_hinted_at(league, sorts):
    for each in list(listings(league.directory, sorts=sorts))[::5]:
        with pytest.raises(lookup.UnknownName) as refusal:
            lookup.find(league.directory, each.who.name[:-1], sorts)
        assert lookup.full_name(each) in refusal.value.near


def test_a_change_shows_in_the_next_version_and_not_in_the_last(league):
    old = next(listings(league.directory)).who
    assert lookup.find(league.directory, old.name, lookup.ANYONE) == old
    new = league.amended(2, 2, {1: row(1, "Wolves", "Bruno"), 2: row(2, "Ravens"), 4: None}, {})
    assert list(new.warbands)[:3] == [1, 2, 7]
    assert lookup.find(new.directory, "bruno", lookup.ANYONE).warband == 1
    assert lookup.find(league.directory, old.name, lookup.ANYONE) == old
    for directory, name in ((new.directory, old.name), (league.directory, "Bruno")):
        with pytest.raises(lookup.UnknownName):
            lookup.find(directory, name, lookup.ANYONE)


def test_the_cache_forgets_the_longest_idle_and_knows_only_the_current_stamp():
    kept = Cache()
    for number in range(cache.CAMPAIGNS + 1):
        kept.keep(number, Contents(stamp=7))
    found = [kept.contents(*each) is not None for each in ((0, 7), (1, 7), (1, 8))]
    assert found == [False, True, False]


def test_an_entry_with_a_line_for_each_fact_is_the_same_entry():
    facts = (Removed(replace(NOBODY, name=',"facts":[\n')),) * 3
    long = Entry(number=1, at=datetime.now(UTC), player=ANNA, facts=facts, origin=1)
    assert codec.load_entry(codec.dump_entry(long)) == long
