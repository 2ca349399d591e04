from functools import partial

import pytest

from bot.cogs.rosters.files import fields
from bot.text import terms, words
from bot.text.glossary import Glossary, UnknownWord, word_lists
from rules.book import STANDARD
from rules.errors import OutOfRange
from rules.settings import Language
from rules.skirmish.skills import Skill
from rules.skirmish.weapons import ARMS, HORSE, SHIELD
from rules.skirmish.wounds import Injury
from rules.typed import NameTooLong
from tests.rules.standard import standard_profile, standard_wound

KNOWN_GEAR = (*(weapon.value for weapon in ARMS), SHIELD, HORSE)

GLOSSARIES = [each for each in vars(terms).values() if isinstance(each, Glossary)]


@pytest.mark.parametrize("glossary", [*GLOSSARIES, fields.HEADINGS])
def test_no_word_means_two_things(glossary):
    for (term, _), spellings in glossary.words.items():
        assert {glossary[word] for word in (term, *spellings)} == {term}


def test_every_key_of_the_rules_is_understood():
    assert words.gear("|".join(KNOWN_GEAR)) == KNOWN_GEAR
    assert words.skills("|".join(Skill), STANDARD) == tuple(Skill)
    assert [words.wound(injury, STANDARD).injury for injury in Injury] == list(Injury)


@pytest.mark.parametrize(
    ("text", "gear"),
    [
        ("Schwert; SCUDO | bows", ("sword", "shield", "bow")),
        ("a sword, l’ascia, ein Pferd", ("sword", "axe", "horse")),
        ("2 Aexte, pike x2", ("axe", "axe", "pike", "pike")),
        ("spada e scudo", ("sword", "shield")),
        ("20 arrows, salt and pepper", ("20 arrows", "salt and pepper")),
        ('rope (10 m, hemp), "a, b"', ("rope (10 m, hemp)", "a, b")),
        ('12" blade, 6" nail', ('12" blade', '6" nail')),
        ("keine", ()),
    ],
)
def test_known_gear_becomes_its_key_and_the_rest_stays(text, gear):
    assert words.gear(text) == gear
    assert all(type(item) is str for item in words.gear(text))


@pytest.mark.parametrize(
    ("text", "wound"),
    [
        ("Ferito alla gamba", standard_wound(Injury.LEG)),
        ("Vecchia ferita di guerra", standard_wound(Injury.OLD_WOUND)),
        ("arm", standard_wound(Injury.ARM)),
        ("Arm rechts", standard_wound(Injury.ARM, "right")),
        ("linker Arm", standard_wound(Injury.ARM, "left")),
        ("braccio (destro)", standard_wound(Injury.ARM, "right")),
        ("captured:Ravens", standard_wound(Injury.CAPTURED, "Ravens")),
        (
            "captured by The Old Black Ravens",
            standard_wound(Injury.CAPTURED, "The Old Black Ravens"),
        ),
        ("blood_poisoning:2", standard_wound(Injury.BLOOD_POISONING, turns=2)),
        ("Hass: alle", standard_wound(Injury.HATRED, "everyone")),
        ("hatred:Ravens/Rocco", standard_wound(Injury.HATRED, "Ravens/Rocco")),
    ],
)
def test_a_wound_is_read_with_its_detail(text, wound):
    assert words.wound(text, STANDARD) == wound


@pytest.mark.parametrize(
    "text",
    ["4/3+ 2 5 1 2 6", "M 4/3+ S2 D5 A1 W2 C6", "M 4/3+ Fo 2 D 5 A 1 Fe 2 C 6", "4 3 2 5 1 2 6"],
)
def test_a_profile_is_read_in_the_rulebooks_order_or_by_its_letters(text):
    assert words.profile(text, book=STANDARD) == standard_profile(4, 3, 2, 5, 1, 2, 6)


def test_a_partial_profile_keeps_the_rest_of_its_base():
    base = standard_profile(melee=5, move=-2)
    assert words.profile("C4 Stärke 4", base, book=STANDARD) == standard_profile(
        5, strength=4, courage=4, move=-2
    )


@pytest.mark.parametrize(
    ("text", "result"),
    [("7", 7), ("7 ZfP*", 7), ("fallito", "failed"), ("Patzer", "botch"), ("verlässt", "leaves")],
)
def test_a_rally_result_is_points_or_a_word(text, result):
    assert words.rally_result(text) == result


def test_none_is_understood_in_three_languages():
    assert all(map(words.means_none, ["None", "keine", "nessuno", "-", "–"]))
    assert not words.means_none("0")


@pytest.mark.parametrize(
    ("read", "text", "fault"),
    [
        (words.gear, "x" * 61, NameTooLong),
        (words.gear, "9999 swords", OutOfRange),
        (partial(words.wound, book=STANDARD), "arm:middle", words.UnreadableWound),
        (partial(words.wound, book=STANDARD), "toothache", UnknownWord),
        (partial(words.profile, book=STANDARD), "3/4+ 3 3", words.UnreadableProfile),
        (partial(words.profile, book=STANDARD), "S3 S4", words.UnreadableProfile),
        (partial(words.profile, book=STANDARD), "S9", OutOfRange),
        (words.rally_result, "maybe", words.UnreadableRallyResult),
        (words.rally_result, "−1", OutOfRange),
    ],
)
def test_what_cannot_be_understood_is_refused(read, text, fault):
    with pytest.raises(fault):
        read(text)


def test_an_unknown_skill_is_answered_with_near_ones_in_its_language():
    with pytest.raises(UnknownWord) as refused:
        words.skills("Falkenaug", STANDARD)
    assert refused.value.near[0] == "Hawk eye"


@pytest.mark.parametrize("language", Language)
def test_every_language_has_words_for_the_same_keys(language):
    own = word_lists(language)
    for table, english in word_lists(Language.EN).items():
        assert list(own[table]) == list(english)
        assert all(isinstance(each, list) and each for each in own[table].values())
