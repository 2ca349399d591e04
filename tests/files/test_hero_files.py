import json
import re
import tracemalloc
from pathlib import Path

import pytest

from bot.cogs.heroes.files import HeroFileLacks, NoHeroFile, read
from bot.files.structured import (
    MAX_PARTS,
    BrokenAtLine,
    HasDocumentType,
    NestedTooDeep,
    TooManyParts,
)
from rules.errors import OutOfRange, Refusal
from rules.settings import Edition
from rules.troops.hero import MOST_TALENTS, TooManyTalents

HEROES = Path(__file__).parents[2] / "examples" / "heroes"
HELDEN, DATEN, OPTOLITH, DARK_AID = (
    (HEROES / name).read_text("utf-8")
    for name in ("rondriane.xml", "hesindian.xml", "yasinde.json", "torben.tdc")
)


def only(text):
    [found] = read(text.encode())
    return found


def scores(found):
    return [score.value for score in found.sheet.scores]


def talents(found):
    return {t.name: ("/".join(t.attributes or ()), t.value) for t in found.sheet.talents}


def test_helden_software_adds_each_attributes_mod_and_leaves_combat_out():
    found = only(HELDEN)
    assert (found.name, found.sheet.edition) == ("Rondriane von Löwenstein", Edition.DSA4)
    assert scores(found) == [15, 12, 11, 14, 9, 13, 13, 15]
    assert talents(found) == {
        "Kriegskunst": ("MU/KL/CH", 9),
        "Reiten": ("CH/GE/KK", 8),
        "Schleichen": ("MU/IN/GE", -1),
        "Sinnenschärfe": ("KL/IN/IN", 5),
        "Sprachen kennen Garethi": ("KL/IN/CH", 10),
        "Überreden": ("MU/IN/CH", 4),
        "Überzeugen": ("KL/IN/CH", 6),
    }


@pytest.mark.parametrize("lists", [("talente", "zauber"), ("talentliste", "zauberliste")])
def test_the_export_for_other_tools_keeps_the_better_of_a_spell_that_stands_twice(lists):
    text = DATEN.replace("talente>", f"{lists[0]}>")
    found = only(re.sub(r"(?m)^(  </?)zauber>", rf"\1{lists[1]}>", text))
    assert (found.name, scores(found)) == ("Hesindian", [13, 15, 14, 12, 11, 10, 11, 9])
    assert talents(found)["Balsam Salabunde"] == ("KL/IN/CH", 9)
    assert talents(found)["Attributo"] == ("", 4)
    assert "Stäbe" not in talents(found)


def test_optolith_leaves_out_what_has_its_starting_value():
    found = only(OPTOLITH)
    assert (found.sheet.edition, found.spells_left_out) == (Edition.DSA5, 1)
    assert scores(found) == [13, 11, 14, 15, 12, 13, 11, 8]
    assert len(talents(found)) == 59
    assert talents(found)["Kriegskunst"] == ("MU/KL/IN", 2)
    assert talents(found)["Bekehren & Überzeugen"] == ("MU/KL/CH", 4)
    assert talents(found)["Klettern"] == ("MU/GE/KK", 0)


def test_an_old_optolith_file_with_a_portrait_reads_like_a_new_one():
    hero = json.loads(OPTOLITH) | {"avatar": "data:image/png;base64," + "A" * 3_000_000}
    hero["attr"]["values"] = [[each["id"], each["value"], 0] for each in hero["attr"]["values"]]
    assert only(json.dumps(hero)) == only(OPTOLITH)


def test_an_older_helden_software_file_has_no_lists():
    spell = '<zauber name="Odem Arcanum" probe=" (KL/IN/IN)" value="5"/>'
    text = HELDEN.replace("<zauberliste/>", f"<zauberliste>{spell}</zauberliste>")
    flat = re.sub(r"</?(eigenschaften|talentliste|zauberliste)>", "", text)
    assert only(flat) == only(text)
    assert talents(only(flat))["Odem Arcanum"] == ("KL/IN/IN", 5)


def test_each_variant_of_a_spell_has_its_own_value():
    long = "Transformatio der Formgestalt aus Feuer, Eis und Erz"
    spells = "".join(
        f'<zauber name="{name}" probe="(MU/IN/GE)" value="{value}" variante="{variant}"/>'
        for name in ("Adlerschwinge", long)
        for variant, value in (("Schneeeule", 11), ("Schneehase", 3), ("", 1))
    )
    found = talents(only(HELDEN.replace("<zauberliste/>", f"<zauberliste>{spells}</zauberliste>")))
    assert {name: value for name, (_, value) in found.items() if name.startswith("Adler")} == {
        "Adlerschwinge": 1,
        "Adlerschwinge (Schneeeule)": 11,
        "Adlerschwinge (Schneehase)": 3,
    }
    assert sorted(value for name, (_, value) in found.items() if "Feuer" in name) == [1, 3, 11]


@pytest.mark.parametrize("end", ["}", ",\n}\n", "},\n"])
def test_dark_aid_names_its_values_by_id_and_may_end_in_a_comma(end):
    found = only(DARK_AID.rstrip().removesuffix("}") + end)
    assert (found.name, found.sheet.edition) == ("Torben Föhrenwald", Edition.DSA5)
    assert (scores(found), found.spells_left_out) == ([14, 12, 13, 11, 8, 13, 12, 15], 2)
    assert len(talents(found)) == 59
    assert {name: value for name, (_, value) in talents(found).items() if value} == {
        "Klettern": 6,
        "Sinnesschärfe": 7,
        "Bekehren & Überzeugen": 4,
        "Brett- & Glücksspiel": 2,
        "Heilkunde Wunden": 3,
    }


def test_a_dark_aid_id_may_be_spelt_in_another_case():
    assert only(DARK_AID.replace('"klettern"', '" Klettern"')) == only(DARK_AID)


@pytest.mark.parametrize(
    "text", [HELDEN, DATEN, OPTOLITH, DARK_AID], ids=["helden", "daten", "optolith", "dark aid"]
)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "cp1252"])
def test_a_file_that_an_editor_saved_again_reads_the_same(text, encoding):
    assert read(("\n" + text).replace("\n", "\r\n").encode(encoding)) == [only(text)]


@pytest.mark.parametrize(
    ("data", "fault"),
    [
        (b"", NoHeroFile),
        (b"\x89PNG\r\n\x1a\n\0\0", NoHeroFile),
        (b"name,role\nBruno,leader", NoHeroFile),
        (b"<html><p>Alrik</html>", NoHeroFile),
        (b"<helden/>", NoHeroFile),
        (b'{"name": "Alrik"}', NoHeroFile),
        (b'{"attr": ' + b"[" * 100_000, NestedTooDeep),
        (b'<!DOCTYPE helden [<!ENTITY a "aa">]><helden>&a;</helden>', HasDocumentType),
        (b"<helden>" + b"<held/>" * 200_001 + b"</helden>", TooManyParts),
        (
            b'<!DOCTYPE helden [<!ATTLIST held a CDATA "b">]><helden><held/></helden>',
            HasDocumentType,
        ),
        (HELDEN[:900].encode(), BrokenAtLine),
        (OPTOLITH[:200].encode(), BrokenAtLine),
        (HELDEN.replace('name="Mut"', 'name="Glück"').encode(), HeroFileLacks),
        (DATEN.replace("<wert>6", "<wert>viel").encode(), HeroFileLacks),
        (OPTOLITH.replace('"TAL_10": 7', '"TAL_10": null').encode(), HeroFileLacks),
        (DARK_AID.replace('"level": 14', '"level": null').encode(), HeroFileLacks),
        (OPTOLITH.replace('"value": 14', '"value": ' + "9" * 5000).encode(), HeroFileLacks),
        (OPTOLITH.replace('"value": 14', '"value": 140').encode(), OutOfRange),
    ],
    ids=lambda each: getattr(each, "__name__", ""),
)
def test_a_file_that_is_no_whole_hero_is_refused_with_its_cause(data, fault):
    with pytest.raises(fault):
        read(data)


def test_a_hero_has_only_so_many_talents():
    spells = "".join(f'<zauber name="Z{n}" value="1"/>' for n in range(MOST_TALENTS))
    with pytest.raises(TooManyTalents):
        only(HELDEN.replace("<zauberliste/>", f"<zauberliste>{spells}</zauberliste>"))


def many(pattern, count):
    return "".join(map(pattern.format, range(count)))


OUTSIZE = {
    "attributes": lambda: "<helden" + many(' a{}=""', 850_000) + "/>",
    "lines": lambda: "<helden>" + "ä\n" * MAX_PARTS + "</helden>",
    "namespace": lambda: f'<helden xmlns="{"u" * 100_000}">{many("<a{}/>", 1000)}</helden>',
    "number": lambda: HELDEN.replace('value="14"', f'value="{"ä 1" * 500_000}"', 1),
    "arrays": lambda: '{"attr": [' + "[]," * 3_000_000 + "[]]}",
    "bad attributes": lambda: '{"attr": {"values": [' + "1," * 50_000 + "1]}}",
    "bad skills": lambda: OPTOLITH.replace(": 7", ": null" + many(', "{}": null', 50_000)),
}


@pytest.mark.parametrize("make", OUTSIZE.values(), ids=OUTSIZE)
def test_an_outsize_file_is_refused_in_little_memory(make):
    data = make().encode("cp1252" if make is OUTSIZE["lines"] else "utf-8")
    only(HELDEN)  # The first file of a process loads chardet's models.
    tracemalloc.start()
    try:
        with pytest.raises(Refusal):
            read(data)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 15 * 2**20


def test_a_signed_export_with_a_long_history_is_read():
    events = many('<ereignis time="{}" text="Talent" obj="Reiten" Alt="1" Neu="2"/>\r\n', 10_000)
    signature = '<Signature xmlns="http://www.w3.org/2000/09/xmldsig#"/>'
    assert only(HELDEN.replace("</held>", f"{events}{signature}</held>")) == only(HELDEN)
