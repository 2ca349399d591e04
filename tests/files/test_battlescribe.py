import json
import tracemalloc
from io import BytesIO
from xml.etree.ElementTree import Element, SubElement, tostring
from zipfile import ZIP_BZIP2, ZIP_DEFLATED, ZipFile

import pytest

from bot.cogs.rosters.files import battlescribe
from bot.cogs.rosters.files.battlescribe import ArmyItem, ItemKind, read
from bot.files import structured


def profile(name, kind, **stats):
    characteristics = [{"name": stat, "$text": value} for stat, value in stats.items()]
    return {"name": name, "typeName": kind, "characteristics": characteristics}


def entry(name, *selections, kind="upgrade", number=1, cost=0, profiles=(), category="", **more):
    return more | {
        "name": name,
        "type": kind,
        "number": number,
        "costs": [{"name": "Rating", "value": 1}, {"name": " gc", "value": cost}],
        "profiles": list(profiles),
        "categories": [{"name": category, "primary": True}],
        "selections": list(selections),
    }


def weapon(name, **more):
    return entry(name, profiles=[profile(name, "Melee Weapon", S="4")], **more)


def model(name, *selections, **more):
    more = {"kind": "model", "profiles": [profile(name, "Model", M='4"', S="3")]} | more
    return entry(name, *selections, **more)


def roster(*selections, forces=()):
    costs = [{"name": "Rating", "value": 40}, {"name": " gc", "value": 500}]
    force = {"name": "Warband", "selections": list(selections), "forces": list(forces)}
    return {"name": "Fährleute", "costs": costs, "forces": [force]}


def as_json(tree):
    return json.dumps({"roster": tree}, ensure_ascii=False).encode()


def as_xml(tree):
    def fill(element, fields):
        for name, value in fields.items():
            if isinstance(value, list):
                parent = SubElement(element, name)
                for each in value:
                    fill(SubElement(parent, name.removesuffix("s")), each)
            elif name == "$text":
                element.text = value
            else:
                element.set(name, str(value))
        return element

    return tostring(fill(Element("roster"), tree), "utf-8", xml_declaration=True)


def zipped(files, compression=ZIP_DEFLATED):
    packed = BytesIO()
    with ZipFile(packed, "w", compression) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return packed.getvalue()


def fighters(*selections):
    return read(as_json(roster(*selections))).fighters


def carried(fighter):
    return {thing.name: thing.count for thing in fighter.things}


WARBAND = roster(
    entry("Campaign rules", entry("Grade 1"), category="Configuration"),
    entry("Stash", entry("Gold", number=35, cost=35), entry("Amber", number=2), kind="model"),
    model(
        "Captain",
        entry("Experience", number=20),
        entry("Equipment", weapon("Dagger", number=2, cost=4), entry("Lantern")),
        entry("Skills", entry("Dodge")),
        entry("Serious Injuries", entry("Old wound")),
        entry("Characteristic Increases"),
        entry("Helmet", cost=10, profiles=[profile("Helmet", "Armour", Save="6+")]),
        entry("Leader"),
        customName="Jörg ‘the Eel’",
        cost=60,
        category="Heroes",
    ),
    forces=[{"selections": [model("Rower", weapon("Oar", number=3, cost=6), number=3, cost=75)]}],
)


def test_a_warband_has_its_names_things_stats_experience_and_treasury():
    found = read(as_xml(WARBAND))
    assert found.treasury == 35
    assert found.stash == (ArmyItem("Amber", 2, ItemKind.GEAR),)
    captain, rowers = found.fighters
    assert (captain.type, captain.custom_name) == ("Captain", "Jörg ‘the Eel’")
    assert (captain.count, captain.category, captain.experience) == (1, "Heroes", 20)
    assert captain.characteristics == {"M": '4"', "S": "3"}
    assert captain.things == (
        ArmyItem("Dagger", 2, ItemKind.WEAPON),
        ArmyItem("Lantern", 1, ItemKind.GEAR),
        ArmyItem("Dodge", 1, ItemKind.SKILL),
        ArmyItem("Old wound", 1, ItemKind.INJURY),
        ArmyItem("Helmet", 1, ItemKind.GEAR),
        ArmyItem("Leader", 1, ItemKind.OTHER),
    )
    assert (rowers.count, rowers.category, rowers.experience) == (3, "", None)
    assert carried(rowers) == {"Oar": 1}


def test_every_form_reads_the_same():
    xml = as_xml(WARBAND)
    resaved = ("\r\n" + xml.decode()).encode("utf-16")
    for data in (as_json(WARBAND), zipped({"Fährleute.ros": xml}), resaved):
        assert read(data) == read(xml)


def test_an_old_version_keeps_selections_under_categories_and_values_in_attributes():
    body = {"name": "Guide", "profileTypeName": "Model"}
    body["characteristics"] = [{"name": "M", "value": "5"}, {"name": "XP", "value": "3"}]
    old = {"forces": [{"categories": [{"selections": [model("Guide", profiles=[body])]}]}]}
    [guide] = read(as_xml(old)).fighters
    assert (guide.characteristics["M"], guide.experience) == ("5", 3)


def test_a_squads_models_share_its_profiles_and_its_weapons():
    squad = entry(
        "Watch",
        model("Watchman", number=4, profiles=()),
        model("Watchman Sergeant", profiles=()),
        entry("Pike and knife", weapon("Pike"), weapon("Knife")),
        weapon("Sling", number=2),
        kind="unit",
        profiles=[profile("Watchman", "Unit", W="1"), profile("Watchman Sergeant", "Unit", W="2")],
    )
    assert [(f.count, f.characteristics["W"], carried(f)) for f in fighters(squad)] == [
        (2, "1", {"Pike": 1, "Knife": 1, "Sling": 1}),
        (2, "1", {"Pike": 1, "Knife": 1}),
        (1, "2", {"Pike": 1, "Knife": 1}),
    ]


@pytest.mark.parametrize(
    ("selection", "expected"),
    [
        (model("Ogre", kind="unit"), [("Ogre", 1)]),
        (entry("Ogre", model("Ogre"), kind="unit", customName="Grum"), [("Grum", 1)]),
        (entry("Crew", model("Gunner", kind="upgrade", number=2), kind="unit"), [("Gunner", 2)]),
        (model("Knight", model("Horse", kind="upgrade")), [("Knight", 1)]),
        (model("Hunter", model("Dog", number=2)), [("Hunter", 1), ("Dog", 2)]),
        (model("Archers", model("Archer", number=5)), [("Archer", 5)]),
        (entry("Levy", model("10 Spearmen", number=2), kind="unit"), [("Spearmen", 20)]),
        (entry("Allegiance", entry("The Crown"), kind="unit"), []),
        (model("Watchtower", kind="unit", category="Faction Terrain"), []),
        (model("Deserter", number=0), []),
    ],
)
def test_who_is_a_model(selection, expected):
    assert [(f.custom_name or f.type, f.count) for f in fighters(selection)] == expected


def test_a_weapon_may_be_a_profile_of_the_model_itself():
    profiles = [profile("Bear", "Model", Move="6"), profile("Claws", "Weapon", Range="1")]
    assert carried(*fighters(model("Bear", profiles=profiles))) == {"Claws": 1}


def test_other_formats_are_left_to_other_readers():
    workbook = zipped({"xl/workbook.xml": "<workbook/>"})
    for data in (b"", b"roster\nAldo", b'{"warband": {}}', b"<helden/>", workbook):
        assert read(data) is None


def with_false_size(archive):
    at = archive.rindex(b"PK\1\2") + 24
    return archive[:at] + (1000).to_bytes(4, "little") + archive[at + 4 :]


def bomb():
    return zipped({"a.ros": b"<roster>" + b" " * structured.MAX_BYTES})


BAD = {
    "cut XML": (lambda: as_xml(WARBAND)[:500], structured.BrokenAtLine),
    "cut JSON": (lambda: as_json(WARBAND)[:500], structured.BrokenAtLine),
    "cut archive": (lambda: zipped({"a.ros": as_xml(WARBAND)})[:300], structured.DamagedArchive),
    "bzip2": (lambda: zipped({"a.ros": "<roster/>"}, ZIP_BZIP2), structured.DamagedArchive),
    "bomb": (bomb, structured.UnpackedTooLarge),
    "false size": (lambda: with_false_size(bomb()), structured.DamagedArchive),
    "files": (lambda: zipped({f"{n}": "" for n in range(1001)}), structured.TooManyArchived),
    "tags": (lambda: b"<roster>" + b"<a/>" * 200_001, structured.TooManyParts),
    "deep XML": (
        lambda: b"<roster>" + b"<a>" * 5000 + b"</a>" * 5000 + b"</roster>",
        structured.NestedTooDeep,
    ),
    "deep JSON": (lambda: b'{"roster":' + b"[" * 70 + b"]" * 70 + b"}", structured.NestedTooDeep),
    "endless JSON": (lambda: b'{"roster":' + b"[" * 100_000, structured.NestedTooDeep),
    "doctype": (lambda: b"<!DOCTYPE roster><roster/>", structured.HasDocumentType),
    "no object": (lambda: b'{"roster": 5}', battlescribe.BadSelection),
    "number": (lambda: as_xml(roster(model("Ogre", number="many"))), battlescribe.BadSelection),
    "selections": (lambda: as_json(roster(*[{}] * 5001)), battlescribe.TooManySelections),
    "choices": (
        lambda: as_json(roster(model("Ogre", *({"name": f"{n}"} for n in range(101))))),
        battlescribe.TooManyChoices,
    ),
}


@pytest.mark.parametrize(("make", "fault"), BAD.values(), ids=BAD)
def test_a_bad_file_is_refused_with_its_cause_in_little_memory(make, fault):
    data = make()
    read(as_xml(WARBAND))  # The first file of a process loads chardet's models.
    tracemalloc.start()
    try:
        with pytest.raises(fault):
            read(data)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 15 * 2**20
