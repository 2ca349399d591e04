"""`/rulebook`, `/warband note`, and a campaign whose rules change."""

import json
import re
from pathlib import Path

import pytest

from rules.book import STANDARD
from tests.flows.stored import stored
from tests.tabletop import import_roster, roster, row

EXAMPLES = Path(__file__).parents[2] / "examples" / "rulebooks"
LIMP = 'base = "standard"\n[tables.injury]\n3 = { name = "Limp", miss = 2, note = "Cannot run" }\n'


def example(name):
    return (EXAMPLES / f"{name}.toml").read_text("utf-8")


async def offer(table, text, **where):
    data = text.encode() if isinstance(text, str) else text
    return await table.slash("rulebook import", file=("rules.toml", data), **where)


async def adopt(table, text):
    assert (await offer(table, text)).private
    assert not (await table.press("confirm")).private


async def book(table):
    return (await stored(table)).rulebook


async def exported(table):
    [data] = (await table.run("/rulebook export")).files.values()
    return data.decode()


async def test_only_a_gm_changes_the_rules_and_only_after_a_preview(rivals):
    assert (await offer(rivals, LIMP, by="Anna")).answers == []
    preview = await offer(rivals, LIMP)
    assert "Limp" in preview.text
    assert await exported(rivals) == STANDARD.text
    await rivals.press("confirm")
    await rivals.restart()
    assert await exported(rivals) == LIMP
    await adopt(rivals, STANDARD.text)
    assert await book(rivals) is STANDARD


async def test_the_form_holds_the_house_rules_and_a_faulty_text_comes_back(table):
    form = await table.run("/rulebook import")
    refused = await table.submit(form, LIMP.replace("miss", "mis"))
    assert (refused.private, refused.answers) == (True, ["edit"])
    again = await table.press("edit")
    assert "mis =" in again.form.fields[0].default
    await table.submit(again, LIMP)
    await table.press("confirm")
    assert (await table.run("/rulebook import")).form.fields[0].default == LIMP.strip()
    await adopt(table, LIMP + "#" * 4000)
    assert (await table.run("/rulebook import")).files


async def test_every_fault_is_told_however_many(table):
    rows = "".join(f"{n} = {{ wrong{n} = 1 }}\n" for n in range(1, 101))
    refused = await offer(table, f'[tables.loot]\ndice = "d100"\n{rows}')
    assert len(set(re.findall(r"wrong\d+", refused.files["faults.txt"].decode()))) == 100


async def test_a_file_is_read_in_any_encoding_and_refused_if_it_is_no_text(table):
    for data in (b"%PDF-1.7", b"PK\3\4", b"{\\rtf1 base}", b"", b"#" * 500_000):
        refused = await offer(table, data)
        assert (refused.private, refused.answers) == (True, [])
    text = LIMP.replace("Limp", "Übel")
    await adopt(table, text.replace("\n", "\r\n").encode("utf-16"))
    assert await exported(table) == text


async def test_a_preview_is_shown_again_once_the_rules_have_changed(rivals):
    stale = await offer(rivals, LIMP)
    await adopt(rivals, example("house-rules"))
    assert "Things have changed" in (await rivals.press("confirm", on=stale)).text
    assert (await book(rivals)).name == "Tuesday club"


async def test_dropped_roles_take_the_default_and_undo_brings_all_back(rivals):
    before = await roster(rivals, "Wolves")
    assert "Wolves/Bruno" in (await offer(rivals, example("saltmarsh"))).text
    await rivals.press("confirm")
    bruno = await row(rivals, "Bruno")
    assert (bruno["role"], bruno["Nerve"], "melee" in bruno) == ("hand", "6", False)
    assert list(await rivals.suggest("warband recruit", "role"))[:3] == ["hand", "pilot", "skipper"]
    await rivals.run("/undo")
    await rivals.press("confirm")
    assert (await book(rivals), await roster(rivals, "Wolves")) == (STANDARD, before)


async def test_a_dropped_kind_takes_the_default_and_without_morale_is_kept(gareth):
    await adopt(gareth, 'base = "standard"\nmorale = false')
    assert (await row(gareth, "Bauern"))["kind"] == "militia"
    await adopt(gareth, 'base = "standard"\nmorale.kinds.militia = false')
    assert (await row(gareth, "Bauern"))["kind"] == "soldiers"


async def test_a_changed_row_leaves_history_and_open_choices_as_they_were(battle):
    async def history():
        [page] = (await battle.run("/campaign chronicle")).files.values()
        return (await battle.run("/log who:Wolves")).text, page

    await battle.run("/injury who:Vico row:3")
    await battle.run('/injury who:Bruno rolled:"3 5"')
    before = await history()
    await adopt(battle, LIMP)
    assert await history() == before
    await battle.press("keep", by="Anna")
    assert (await row(battle, "Bruno"))["notes"] == ""
    await battle.run("/injury who:Ugo row:3")
    assert (await row(battle, "Ugo"))["notes"] == "Cannot run"


async def test_an_open_choice_and_a_value_outlive_a_new_bound(battle):
    await battle.run('/injury who:Bruno rolled:"8 5"')
    bounds = "[stats]\nstrength.min = 3\ndefence = { start = 1, max = 1 }"
    await adopt(battle, f'base = "standard"\n{bounds}')
    await battle.press("keep", by="Anna")
    await battle.run("/injury who:Vico row:5")
    assert (await row(battle, "Bruno"))["strength"] == "2"
    assert (await row(battle, "Vico"))["defence"] == "2"


async def test_a_backup_carries_the_rulebook_and_a_faulty_one_is_refused(rivals):
    await adopt(rivals, LIMP)
    [(name, data)] = (await rivals.run("/campaign export")).files.items()
    await adopt(rivals, example("saltmarsh"))
    faulty = json.dumps(json.loads(data)).replace("miss = 2", "mis = 2").encode()
    assert (await rivals.slash("campaign import", file=(name, faulty))).answers == []
    await rivals.slash("campaign import", file=(name, data))
    await rivals.press("confirm")
    assert await exported(rivals) == LIMP


@pytest.mark.parametrize("locale", ["en-GB", "de", "it"])
async def test_every_page_of_a_rulebook_is_shown_and_its_words_stay_text(table, locale):
    table.server(locale=locale)
    await adopt(table, example("saltmarsh").replace("Only wet", "**@everyone**"))
    pages = [await table.run("/rulebook show")]
    while any(c.gives(f"{len(pages)}:page") for c in pages[-1].messages[0].live):
        pages.append(await table.press(f"{len(pages)}:page"))
    assert "**@everyone**" in pages[0].text
    assert "cutlass" in pages[-1].text
    assert "Driftwood" in (await table.run("/rulebook show table:Flotsam")).text


async def test_a_battle_and_its_aftermath_in_the_saltmarsh(table, dice):
    await adopt(table, example("saltmarsh"))
    await import_roster(table, "Eels", owner="Anna", text="name,role\nIda,skipper\nJon,\nKit,")
    await table.run("/warband award who:Ida xp:1")
    await import_roster(table, "Terns", owner="Ben", text="name,Aim\nLew,4\nMay,5\nNed,5")
    await table.run("/battle start warband:Eels against:Terns")
    await table.run('/injury who:Lew by:Ida rolled:"2 4"')
    await table.run('/injury who:May rolled:"3 1"')
    await table.press("Pace", by="Ben")
    await table.run('/rout who:Terns rolled:"6 1"')
    dice.load(1, 1, 4, 4)
    await table.run("/battle end warband:Eels")
    lew, may, ida = [await row(table, name) for name in ("Lew", "May", "Ida")]
    assert (lew["Aim"], lew["injuries"], may["Pace"]) == ("5", "Powder burn", "4")
    assert ida["xp"] == "4"
    assert (await stored(table)).named("Eels").coins > 120


async def test_a_note_is_added_and_removed_by_its_owner_and_outlives_a_roster(rivals):
    assert (await rivals.run("/warband note who:Ugo add:Coward", by="Ben")).private
    for note in ("Owes Vico, again", "Fears dogs", "Sings"):
        await rivals.slash("warband note", who="Ugo", add=note, by="Anna")
    await rivals.run("/warband note who:Ugo remove:dogs", by="Anna")
    await rivals.slash("warband import", name="Wolves", file=("a.csv", b"name,xp\nUgo,2"))
    await rivals.press("confirm")
    assert (await row(rivals, "Ugo"))["notes"] == "Owes Vico, again|Sings"
    assert (await rivals.run("/warband note who:Ugo remove:3", by="Anna")).private
    await rivals.run("/warband note who:Ugo remove:1", by="Anna")
    assert "1. Sings" in (await rivals.run("/warband note who:Ugo")).text


async def test_a_great_sword_parries_and_the_card_names_gear_without_a_rule(rivals):
    recruited = await rivals.slash(
        "warband recruit", warband="Wolves", name="Ivo", gear="spadone, awl"
    )
    assert recruited.text.count("awl") == 2
    assert "keep" in (await rivals.run('/injury who:Ivo rolled:"3 5"')).answers


async def test_a_roster_with_two_leaders_is_refused_and_names_them(rivals):
    data = b"name,role\nIvo,leader\nLia,captain"
    refused = await rivals.slash("warband import", name="Crows", file=("a.csv", data))
    assert (refused.private, "Ivo, Lia" in refused.text) == (True, True)
    assert (await stored(rivals)).named("Crows") is None


async def test_a_fault_offers_the_word_as_the_file_must_spell_it(table):
    faulty = 'base = "standard"\n[tables.injury]\n3.trait = "hate"\n[tables.injuries]\n4.miss = 1'
    seen = await offer(table, faulty)
    assert "**hatred**" in seen.raw
    assert "injury, arm, advance" in seen.text


async def test_the_preview_asks_once_about_a_new_key_that_looks_like_a_standard_one(table):
    misspelt = 'base = "standard"\n[stats]\nmeele.max = 6\nluck.max = 3\n'
    preview = await offer(table, misspelt)
    assert (preview.text.count("⚠️"), "**melee**" in preview.raw) == (1, True)
    await table.press("confirm")
    assert "⚠️" not in (await offer(table, misspelt + "attacks.max = 2")).text
