import pytest

from bot.cogs.heroes.values import UnknownTalent, UnreadableValues, converted, read
from bot.text import talents
from rules.errors import OutOfRange
from rules.settings import Edition
from rules.troops.hero import Sheet


def values(sheet):
    scores = [f"{score.attribute} {score.value}" for score in sheet.scores]
    return ", ".join(
        scores + [f"{t.name} {'/'.join(t.attributes)} {t.value}" for t in sheet.talents]
    )


@pytest.mark.parametrize(
    ("typed", "meant"),
    [
        ("MU 14 KL 12", "MU 14, KL 12"),
        ("kl12,mu14", "MU 14, KL 12"),
        ("Mut: 14; Koerperkraft = 12.", "MU 14, KK 12"),
        ("MU - 14 | IN - 12", "MU 14, IN 12"),
        ("MU 14 / KL 12", "MU 14, KL 12"),
        ("COU 14\ncoraggio 15", "MU 15"),
        ("14 12 13 16 15 14 12 11", "MU 14, KL 12, IN 13, CH 16, FF 15, GE 14, KO 12, KK 11"),
        ("climbing −2", "Klettern MU/GE/KK -2"),
        ("Heilkunde: Wunden TaW 5", "Heilkunde: Wunden KL/CH/FF 5"),
        (
            "Brett-/Kartenspiel 3 Arte bellica 4",
            "Brett-/Kartenspiel KL/KL/IN 3, Kriegskunst MU/KL/CH 4",
        ),
        ("Odem (KL/IN/IN) 5 MU 9", "MU 9, Odem KL/IN/IN 5"),
        ("Blitz dich find: 5 (kl/in/ge)", "Blitz dich find KL/IN/GE 5"),
        ("Sinnenschärfe KL/IN/FF 5", "Sinnenschärfe KL/IN/FF 5"),
    ],
)
def test_values_are_read_as_people_type_them(typed, meant):
    assert values(read(typed, Sheet(Edition.DSA4))) == meant


@pytest.mark.parametrize(
    ("typed", "fault"),
    [
        ("MU", UnreadableValues),
        ("14 MU 12 KL", UnreadableValues),
        ("MU 14/15", UnreadableValues),
        ("MU 1,5", UnreadableValues),
        ("MU 14 12", UnreadableValues),
        pytest.param("MU" + " :" * 2999, UnreadableValues, id="the longest option"),
        ("MU 0", OutOfRange),
        ("Klettern 100", OutOfRange),
        ("MU KL 12", UnknownTalent),
        ("Kletern 3", UnknownTalent),
        ("Willenskraft 3", UnknownTalent),
        ("Schwerter 12", talents.CombatTalent),
    ],
)
def test_what_could_be_misread_is_refused(typed, fault):
    with pytest.raises(fault):
        read(typed, Sheet(Edition.DSA4))


def test_a_slip_is_answered_with_the_nearest_names_in_its_own_language():
    for typed, nearest in {"Kletern": "Klettern", "climbng": "Climbing", "Muut": "Mut"}.items():
        with pytest.raises(UnknownTalent) as unknown:
            read(f"{typed} 3", Sheet(Edition.DSA4))
        assert unknown.value.near == (nearest,)


def test_a_talent_has_its_editions_name_and_attributes():
    typed = "Kriegskunst 3 Sinnenschärfe 4 Bekehren 5 Odem (KL/IN/IN) 6"
    fifth = read(typed, Sheet(Edition.DSA5))
    assert values(fifth) == (
        "Kriegskunst MU/KL/IN 3, Sinnesschärfe KL/IN/IN 4, "
        "Bekehren & Überzeugen MU/KL/CH 5, Odem KL/IN/IN 6"
    )
    assert converted(read(typed, Sheet(Edition.DSA4)), Edition.DSA5) == fifth


def test_convincing_is_typed_beside_converting_and_not_over_it():
    sheet = read("Überzeugen 7", Sheet(Edition.DSA4))
    assert values(read("Bekehren 3", sheet)) == "Bekehren KL/IN/CH 3"


def test_no_word_names_two_talents():
    for (key, _), words in talents.TALENTS.words.items():
        assert {talents.TALENTS[word] for word in words} == {key}
        assert not any(word in talents.ATTRIBUTES for word in words)
