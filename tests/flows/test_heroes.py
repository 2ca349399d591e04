from pathlib import Path

import pytest

from rules.play.heroes import played_by
from rules.settings import Edition
from rules.troops.hero import Hero
from tests.flows.archives import BACKUP, restore
from tests.flows.armies import refusal, troops
from tests.flows.stored import stored
from tests.tabletop import befriend

HEROES = Path(__file__).parents[2] / "examples" / "heroes"
RONDRIANE, YASINDE = "Rondriane von Löwenstein", "Yasinde Süßmund"


async def bring(table, file, *, by, options="", data=None):
    files = {"file": (file, data or (HEROES / file).read_bytes())}
    return await table.run(f"/hero import {options}".strip(), by=by, files=files)


async def heroes(table):
    return {hero.name: hero for hero in (await stored(table)).all(Hero)}


async def rallies(table, troop="Garde"):
    found = (await troops(table))[troop].rallies
    return [(rally.hero, rally.change, rally.present) for rally in found]


@pytest.fixture
async def party(table):
    """Anna plays Rondriane (DSA 4.1), and Ben plays Yasinde (DSA 5)."""
    await bring(table, "rondriane.xml", by="Anna")
    await bring(table, "yasinde.json", by="Ben")
    return table


@pytest.fixture
async def siege(party):
    """The GM's Garde and Miliz against Eve's Orks."""
    await party.run("/warband create name:Garde size:50")
    await party.run("/warband troop warband:Garde name:Miliz kind:militia size:20")
    await party.run("/warband create name:Orks size:50", by="Eve")
    await befriend(party, "GM", "Anna", "Ben")
    await party.run("/battle start warband:Garde against:Orks")
    return party


async def test_a_player_brings_changes_switches_and_removes_heroes(party):
    await party.run("/hero set values:MU 16, Klettern 7", by="Anna")
    await party.run("/hero set name:Alrik values:MU 9", by="Anna")
    await party.restart()
    found, campaign = await heroes(party), await stored(party)
    anna = found[RONDRIANE].player
    assert (found[RONDRIANE].sheet.scores[0].value, len(found[RONDRIANE].sheet.talents)) == (16, 8)
    assert played_by(campaign, anna).name == "Alrik"
    await party.run("/hero play name:rondriane", by="Anna")
    seen = await party.run("/hero show", by="Anna")
    assert seen.private
    assert all(each in seen.text for each in (RONDRIANE, "MU 16", "Climbing 7", "Alrik", YASINDE))
    await bring(party, "rondriane.xml", by="Anna")
    assert (await heroes(party))[RONDRIANE].sheet.scores[0].value == 15
    await party.run("/hero remove name:Rondriane", by="Anna")
    assert played_by(await stored(party), anna).name == "Alrik"
    await party.run("/undo", by="Anna")
    await party.press("confirm", by="Anna")
    assert played_by(await stored(party), anna).name == RONDRIANE


async def test_a_spells_variant_is_checked_by_its_own_name(party, dice):
    spells = "".join(
        f'<zauber name="Adlerschwinge" probe="(MU/IN/GE)" value="{value}" variante="{variant}"/>'
        for variant, value in (("Rabe", 11), ("Otter", 3))
    )
    data = (HEROES / "rondriane.xml").read_bytes().replace(b"<zauberliste/>", spells.encode())
    await bring(party, "rondriane.xml", by="Anna", data=data)
    dice.load(2, 3, 4)
    seen = await party.run("/check talent:Otter", by="Anna")
    assert "Adlerschwinge (Otter) (MU/IN/GE) · 15/11/13, skill 3" in seen.text


async def test_only_his_player_or_a_gm_touches_a_hero(party, dice):
    before = await heroes(party)
    theirs = {"hero": RONDRIANE, "player": "Anna"}
    for line in (
        "/hero set name:Rondriane values:MU 1",
        "/hero remove name:Rondriane",
        "/hero play name:Rondriane",
        "/check talent:MU hero:Rondriane",
    ):
        assert refusal(await party.run(line, by="Ben"), "not-your-hero", **theirs)
    assert refusal(await bring(party, "rondriane.xml", by="Ben"), "not-your-hero", **theirs)
    assert refusal(await party.run("/hero set owner:Eve", by="Ben"), "no-hero-values")
    assert refusal(await party.run("/hero set name:Yasinde owner:Eve", by="Ben"), "gm-only")
    assert (await heroes(party), dice.asked) == (before, [])
    await party.run("/hero set name:Rondriane owner:Eve")
    assert (await heroes(party))[RONDRIANE].player.name == "Eve"


async def test_bad_input_gets_a_private_reason_and_changes_nothing(party, dice):
    await bring(party, "hesindian.xml", by="Eve")
    before = await heroes(party)
    assert refusal(await bring(party, "x.xml", by="Ben", data=b"<html/>"), "no-hero-file")
    assert refusal(await party.run("/check talent:MU"), "no-hero-yet")
    lacking = {"hero": "Hesindian", "talent": "Kriegskunst", "near": ()}
    for line, kind, fields in (
        ("/check talent:Kriegskunst", "lacks-talent", lacking),
        ("/check talent:Attributo", "open-talent", {"talent": "Attributo", "value": 4}),
        ("/check talent:Stäbe", "combat-talent", {"talent": "Stäbe"}),
        ("/check talent:MU everyone:true", "gm-only", {}),
        ("/hero set values:MU 12 KL", "unreadable-values", {"typed": "KL"}),
    ):
        assert refusal(await party.run(line, by="Eve"), kind, **fields), line
    assert (await heroes(party), dice.asked) == (before, [])


async def test_a_file_may_hold_a_party_and_a_player_only_so_many(table):
    head, held = (HEROES / "rondriane.xml").read_text("utf-8").split("<held ")
    held = held.removesuffix("</helden>\n")
    party = "".join("<held " + held.replace(RONDRIANE, f"Held {n}") for n in range(11))
    data = f"{head}{party}</helden>".encode()
    assert refusal(
        await bring(table, "a.xml", by="Anna", data=data), "too-many-own-heroes", limit=10
    )
    await bring(table, "a.xml", by="Anna", data=data, options="name:held 3")
    assert list(await heroes(table)) == ["Held 3"]
    await bring(table, "a.xml", by="GM", data=data)
    owners = [hero.player.name for hero in (await heroes(table)).values()]
    assert owners == ["Anna", *["GM"] * 10]


async def test_a_long_sheet_has_pages(table):
    names = (f"Zauber {a}{b} des Westens" for a in "abcdefghijkl" for b in "abcdefghijklmnop")
    await table.slash("hero set", values=" ".join(f"{name} (MU/KL/IN) 3" for name in names))
    first, second = (await table.run("/hero show")).text, (await table.press("page")).text
    assert ("Zauber aa" in first, "Zauber aa" in second, "Zauber hh" in second) == (
        True,
        False,
        True,
    )


async def test_a_check_follows_the_heros_own_edition(party):
    for by, line, words in (
        ("Anna", "talent:warfare modifier:2 rolled:15 13 14", ("2 harder", "with 6 points")),
        ("Anna", "talent:Garethi", ("Sprachen kennen Garethi", "with 10 points")),
        ("Anna", "talent:Convert", ("skill 6",)),
        ("Anna", "talent:mut modifier:1 rolled:20 15", ("botch",)),
        ("Ben", "talent:Sinnenschärfe modifier:2 rolled:14 16 16", ("2 easier", "QS 2 (6 left)")),
        ("Ben", "talent:Schleichen", ("FW 6",)),
    ):
        seen = await party.run(f"/check {line}", by=by)
        assert not seen.private
        assert all(each in seen.text for each in words), seen.text


async def test_a_private_check_leaves_no_trace(party):
    log = (await party.run("/log")).text
    assert (await party.run("/check talent:Reiten private:true", by="Anna")).private
    assert (await party.run("/log")).text == log


async def test_talents_and_heroes_are_suggested(party):
    assert await party.suggest("check", "talent", "krieg", by="Anna") == {"Warfare": "Kriegskunst"}
    assert await party.suggest("check", "talent", "klett", by="Anna") == {}
    assert await party.suggest("check", "talent", "klett") == {"Climbing": "Klettern"}
    assert list(await party.suggest("check", "hero", by="Ben")) == [YASINDE, RONDRIANE]


async def test_a_gms_call_is_as_hard_for_all_and_answered_once(party, dice):
    called = await party.run("/check talent:Perception modifier:2 everyone:true")
    assert called.pings == ["Anna", "Ben"]
    await party.restart()
    dice.load(*[12] * 6)
    await party.press_together("roll", by=["Anna", "Ben", "Anna"], on=called)
    assert refusal(await party.press("roll", by="Ben"), "already-checked", hero=YASINDE)
    assert refusal(await party.press("roll", by="Eve"), "no-hero-yet")
    [card] = [each.text for each in party.history() if "Everyone" in each.text]
    assert f"{RONDRIANE}: success with 1 point" in card
    assert f"{YASINDE}: success, QS 2 (4 left)" in card
    assert len(dice.asked) == 6


async def test_the_results_of_a_secret_call_are_for_each_player_and_the_gm(party):
    await party.run("/campaign settings edition:5")
    called = await party.run("/check talent:IN modifier:-3 everyone:true private:true")
    assert (called.private, "3 harder" in called.text) == (False, True)
    seen = await party.press("roll", by="Anna")
    assert (seen.private, "3 harder" in seen.text) == (True, True)
    assert not any("success" in each.text for each in party.history("Ben"))
    assert refusal(await party.press("results", by="Ben"), "gm-only")
    assert f"{RONDRIANE}: success" in (await party.press("results")).text


async def test_a_rally_uses_the_players_hero_and_best_talent(siege):
    await siege.run("/rally who:Garde/Garde", by="Anna")
    seen = await siege.run("/rally who:Garde/Garde modifier:-1 rolled:13 14 15", by="Ben")
    assert "Persuade (MU/IN/CH)" in seen.text
    assert await rallies(siege) == [(RONDRIANE, 5, True), (YASINDE, 4, True)]
    await siege.run("/rally who:Miliz result:QS 3", by="Ben")
    await siege.run("/rally who:Miliz talent:convert", by="Anna")
    assert await rallies(siege, "Miliz") == [(YASINDE, 4, True), (RONDRIANE, 3, True)]
    assert [present for *_, present in await rallies(siege)] == [False, False]


async def test_typed_values_and_odds_follow_the_edition(siege):
    typed = "attributes:11/9/9 skill:4 modifier:-1"
    assert "1 easier" in (await siege.run(f"/odds rally {typed}", by="Ben")).text
    assert "1 harder" in (await siege.run("/odds rally modifier:-1", by="Ben")).text
    await siege.run("/campaign settings edition:5")
    seen = await siege.run(f"/rally who:Miliz {typed} rolled:9 9 9")
    assert "Warfare (MU/KL/IN)" in seen.text
    assert await rallies(siege, "Miliz") == [("GM", 1, True)]
    await siege.run("/hero set name:Alrik values:MU 12")
    assert (await heroes(siege))["Alrik"].sheet.edition is Edition.DSA5


async def test_whoever_does_not_command_a_troop_is_held_to_one_hero_and_one_side(siege, dice):
    await siege.run("/rally who:Miliz result:4", by="Anna")
    await siege.run("/rally who:Miliz hero:Alrik result:4", by="Ben")
    before = await troops(siege)
    for by, line, kind, fields in (
        ("Ben", "Miliz hero:Bosper result:9", "one-attempt-each", {"hero": "Alrik"}),
        ("Ben", "Miliz", "one-attempt-each", {"hero": "Alrik"}),
        ("Eve", "Miliz result:botch", "rally-for-the-enemy", {}),
        ("Anna", "Orks result:botch", "rally-for-the-enemy", {"troop": "Orks"}),
        ("Anna", "Miliz hero:Alrik result:leaves", "anothers-hero-stays", {"hero": "Alrik"}),
        ("Eve", "Orks hero:Rondriane", "anothers-hero-stays", {"hero": RONDRIANE}),
        ("Anna", "Garde/Garde hero:Yasinde", "not-your-hero", {"hero": YASINDE, "player": "Ben"}),
    ):
        seen = await siege.run(f"/rally who:{line}", by=by)
        assert refusal(seen, kind, **{"troop": "Miliz"} | fields), (line, seen.text)
    assert (await troops(siege), dice.asked) == (before, [])
    await siege.run("/rally who:Miliz hero:Alrik result:leaves", by="Ben")
    for hero in ("Urk", "Gorm"):
        await siege.run(f"/rally who:Orks hero:{hero} result:2", by="Eve")
    assert len(await rallies(siege, "Orks")) == 2
    assert await rallies(siege, "Miliz") == [(RONDRIANE, 2, True), ("Alrik", 2, False)]


async def test_a_hero_whom_rallies_remember_can_check_and_be_taken_over(siege):
    await siege.run("/rally who:Miliz hero:Alrik attributes:14/12/13 skill:8")
    assert (
        "14/12/13, skill 8" in (await siege.run("/check talent:Warfare hero:Alrik", by="Ben")).text
    )
    assert (await siege.run("/hero remove name:Alrik", by="Ben")).private
    await siege.run("/hero play name:Alrik", by="Ben")
    assert "14/12/13, skill 8" in (await siege.run("/check talent:Warfare", by="Ben")).text


async def test_a_rulebook_without_rallies_has_none(siege):
    book = b'format = 1\nname = "Stille"\nbase = "standard"\nuses = []\n'
    await siege.run("/rulebook import", files={"file": ("book.toml", book)})
    await siege.press("confirm")
    for line in ("/rally who:Miliz", "/rally who:Miliz result:3", "/odds rally"):
        assert refusal(await siege.run(line, by="Anna"), "no-rallies")


async def test_heroes_survive_a_backup(party):
    before = await heroes(party)
    [(name, data)] = (await party.run("/campaign export")).files.items()
    await party.run("/hero remove name:Yasinde", by="Ben")
    await party.run("/campaign import", files={"file": (name, data)})
    await party.press("confirm")
    assert await heroes(party) == before


async def test_a_hero_that_format_1_remembered_still_rallies(table):
    await restore(table, BACKUP)
    await table.run("/warband create name:Aufgebot size:20", by="Eve")
    assert "Warfare 8" in (await table.run("/hero show name:Rondrian", by="Eve")).text
    await table.run("/rally who:Aufgebot hero:Rondrian")
    assert await rallies(table, "Aufgebot") == [("Rondrian", 4, True)]


async def values_of(table, name):
    return {each.name: each for each in (await heroes(table))[name].sheet.talents}


async def test_a_typed_spell_outlasts_every_import_and_the_card_says_so(party):
    await party.run("/hero set values:Odem (KL/IN/IN) 5, Kriegskunst 11, MU 9", by="Ben")
    for _ in range(2):
        assert "Kept from before: Odem 5\n" in (await bring(party, "yasinde.json", by="Ben")).text
    values = await values_of(party, YASINDE)
    assert (values["Odem"].value, values["Kriegskunst"].value) == (5, 2)
    assert (await heroes(party))[YASINDE].sheet.scores[0].value == 13


async def test_a_talent_that_left_the_file_goes_unless_it_was_typed_since(party):
    await party.run("/hero set values:Reiten 12", by="Anna")
    text = (HEROES / "rondriane.xml").read_text("utf-8")
    text = text.replace('"Reiten"', '"Zechen"').replace('"Schleichen"', '"Tanzen"')
    await bring(party, "rondriane.xml", by="Anna", data=text.encode())
    values = await values_of(party, RONDRIANE)
    assert (values["Reiten"].value, "Schleichen" in values) == (12, False)


async def test_typed_attributes_of_an_open_spell_stay_and_its_value_follows_the_file(table):
    await bring(table, "hesindian.xml", by="Anna")
    await table.run("/hero set values:Attributo (KL/CH/KK) 1", by="Anna")
    await bring(table, "hesindian.xml", by="Anna")
    spell = (await values_of(table, "Hesindian"))["Attributo"]
    assert (spell.attributes, spell.value) == (("KL", "CH", "KK"), 4)


async def test_a_file_of_too_many_parts_is_refused_with_the_limit(table):
    seen = await bring(table, "hero.xml", by="Anna", data=b"<helden" + b' a=""' * 200_000)
    assert "over 200,000 lines, tags and values" in seen.text
