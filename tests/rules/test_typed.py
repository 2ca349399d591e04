import pytest

from rules import typed
from rules.errors import NotANumber
from tests.rules.playing import refused


@pytest.mark.parametrize(
    ("one", "other"),
    [
        ("Söldner", "SOLDNER"),
        ("Niccolò il Rosso", "niccoloilrosso"),
        ("D´Artagnan", "d'artagnan"),
        ("Søren Łuk", "Soren Luk"),
        ("Straße", "strasse"),
        ("Jean–Luc", "jean-luc"),
        ("Br\u200buno\u200d", "Ｂruno"),
        ("a\u036f", "a"),
    ],
)
def test_case_accents_spacing_and_apostrophes_do_not_matter_in_a_name(one, other):
    assert typed.key(one) == typed.key(other)


def test_the_letters_of_a_name_do_matter():
    assert [typed.key(name) for name in ("Max X", "Иван")] == ["maxx", "иван"]


@pytest.mark.parametrize(
    ("text", "stored"),
    [
        ("  Old \n Tom ", "Old Tom"),
        ("D´Arc", "D’Arc"),
        ("Old \u202e \x00Tom\ud800", "Old Tom"),
        ("👩\u200d🚀", "👩\u200d🚀"),
        ("x" * 60, "x" * 60),
    ],
)
def test_a_name_is_stored_on_one_line_with_nothing_hidden(text, stored):
    assert typed.name(text) == stored


def test_a_name_has_at_most_60_characters():
    with refused(typed.NameTooLong(61, 60)):
        typed.name("x" * 61)


@pytest.mark.parametrize("text", ["", " \u200b", "\u200d"])
def test_a_name_cannot_be_blank(text):
    with refused(typed.EmptyName()):
        typed.name(text)


@pytest.mark.parametrize(("text", "number"), [("+3", 3), (" −4", -4), ("１２", 12)])
def test_a_number_may_have_any_dash_and_any_width(text, number):
    assert typed.number("size", text) == number


@pytest.mark.parametrize("text", ["", "1.5", "1_0", "9" * 13])
def test_anything_else_is_not_a_number(text):
    with refused(NotANumber("size", text)):
        typed.number("size", text)


@pytest.mark.parametrize("text", ["4 2 5", "4,2, 5,", "4/2/5", "4;2|5"])
def test_numbers_may_be_parted_in_any_usual_way(text):
    assert typed.numbers("rolled", text) == (4, 2, 5)


def test_one_bad_part_refuses_the_numbers():
    with refused(NotANumber("rolled", "4X2")):
        typed.numbers("rolled", "1 4X2")


def test_a_list_is_parted_by_commas_semicolons_or_bars():
    assert typed.items("sword, old map;; axe|bow ") == ("sword", "old map", "axe", "bow")


def test_a_plain_name_has_the_key_of_its_accented_twin():
    plain = "".join(map(chr, range(32, 127)))
    assert typed.key(f"{plain}e") == typed.key(f"{plain}é")
