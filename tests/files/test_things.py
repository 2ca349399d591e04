"""Counting things, which one function does for every command and file."""

import pytest

from bot.text import words
from rules.book import read

BOOK = read("""
[prices]
dagger = 2
Dolch = 2
pugnale = 2
cap = 1
"leichte Rüstung" = 20
"lancia lunga" = 9
"Throwing knives" = 15
"hook and line" = 1
"3 pounder" = 90
""")


@pytest.mark.parametrize(
    ("typed", "count", "thing"),
    [
        *((each, 2, "dagger") for each in ("2x Dagger", "2 daggers", "two daggers", "2×dagger")),
        *((each, 2, "dagger") for each in ("dagger, dagger", "Dagger x2", "dagger (2)")),
        ("3 Dolche", 3, "Dolch"),
        ("due pugnali", 2, "pugnale"),
        ("2 leichte Rüstungen", 2, "leichte Rüstung"),
        ("2 lance lunghe", 2, "lancia lunga"),
        ("2 throwing knives", 2, "Throwing knives"),
        ("2 x hook and line", 2, "hook and line"),
        ("2 Äxte", 2, "axe"),
        ("2 Fackeln", 2, "Fackel"),
        ("2 amber", 2, "amber"),
        ("3 torches", 3, "torch"),
        ("2 vials of poison", 2, "vial of poison"),
        *((each, 1, each) for each in ("cape", "10 foot pole", "3 pounder", "Mark 2", "20 arrows")),
    ],
)
def test_a_thing_is_counted_and_spelt_as_the_rulebook_or_its_owner_has_it(typed, count, thing):
    assert words.gear(typed, BOOK, ["Fackel"]) == (thing,) * count


def test_a_stash_takes_no_bundles():
    assert words.gear("20 arrows", carried=False) == ("arrow",) * 20
