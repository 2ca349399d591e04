import pytest

from tests.files.test_battlescribe import WARBAND, as_json, as_xml, zipped
from tests.tabletop import ROSTERS, import_roster, roster, row

PASTED = "Bruno, sergeant, sword, C4, xp 5\nGarde, Soldaten, Veteranen, 50"


async def bring(table, name, filename, data=None, **options):
    data = (ROSTERS / filename).read_bytes() if data is None else data
    return await table.slash("warband import", name=name, file=(filename, data), **options)


@pytest.mark.parametrize("name", ["Gareth", "Wolves", "Ravens"])
async def test_a_clean_file_comes_back_as_it_went_in(table, name):
    await import_roster(table, name)
    [exported] = (await table.run(f"/warband export who:{name}")).files.values()
    original = (ROSTERS / f"{name.lower()}.csv").read_text("utf-8")
    header, *rows = original.splitlines()
    if "role" in header:  # The samples have no notes, and an export has a column for them.
        header, rows = f"{header},notes", [f"{each}," for each in rows]
    assert exported.decode("utf-8-sig").splitlines() == [header, *rows]


async def test_german_excel_gives_the_same_warband_at_once(gareth):
    seen = await bring(gareth, "Heer", "gareth-excel-de.csv")
    assert not seen.private
    assert await roster(gareth, "Heer") == await roster(gareth, "Gareth")


async def test_the_italian_rulebooks_columns_give_the_first_three_wolves(rivals):
    await bring(rivals, "Banda", "banda-it.tsv")
    wolves = [each | {"injuries": ""} for each in (await roster(rivals, "Wolves")).values()]
    assert list((await roster(rivals, "Banda")).values()) == wolves[:3]


async def test_an_advanced_and_wounded_soldier_survives_export_and_import(rivals, dice):
    await rivals.run("/injury who:Bruno by:Pino sword:false rolled:2 4 1 1 2 19 2 12 1")
    dice.load(2)
    await rivals.run("/battle end")
    [data] = (await rivals.run("/warband export who:Wolves")).files.values()
    await bring(rivals, "Copy", "soldiers.csv", data)
    assert (await row(rivals, "Copy/Bruno"))["strength"] == "4"
    assert await roster(rivals, "Copy") == await roster(rivals, "Wolves")


async def test_a_pasted_roster_works_through_a_restart(table):
    form = await table.run("/warband import name:Mixed", by="Anna")
    await table.restart()
    await table.submit(form, PASTED)
    members = await roster(table, "Mixed")
    assert (members["Bruno"]["courage"], members["Garde"]["morale"]) == ("4", "12")


async def test_a_refused_paste_is_not_lost(table):
    typed = "Bruno, sword\nGarde, Soldaten, 5000000"
    refused = await table.submit(await table.run("/warband import name:Mixed"), typed)
    assert refused.private
    again = await table.press("Correct my text")
    assert again.form.fields[0].default == typed
    await table.submit(again, PASTED)
    assert list(await roster(table, "Mixed")) == ["Bruno", "Garde"]


async def test_overwriting_needs_a_confirmation_which_applies_once(rivals):
    preview = await bring(rivals, "wolves", "more.csv", b"name,xp\nBruno,12\nOtto,1", by="Anna")
    assert preview.private
    assert "This overwrites Bruno" in preview.text
    assert len(await roster(rivals, "Wolves")) == 6
    seen = await rivals.press_together("confirm", by=["Anna", "Anna"], on=preview)
    assert "done already" in seen.text
    members = await roster(rivals, "Wolves")
    assert (len(members), members["Bruno"]["xp"]) == (7, "12")


async def test_a_skipped_column_is_previewed_and_may_be_cancelled(table):
    preview = await bring(table, "Band", "band.csv", b"name,xp,favourite song\nOtto,1,Lilli")
    assert "favourite song" in preview.text
    assert "Cancelled" in (await table.press("cancel")).text
    assert "No warbands yet" in (await table.run("/warband status")).text


async def test_a_preview_does_not_overwrite_what_it_did_not_show(rivals):
    preview = await bring(rivals, "Wolves", "more.csv", b"name,xp\nBruno,12\nOtto,1")
    await rivals.run("/warband recruit warband:Wolves name:Otto")
    assert "Things have changed" in (await rivals.press("confirm", on=preview)).text


@pytest.mark.parametrize(
    ("data", "by", "cause"),
    [
        (b"name,courage\nOtto,3\nUdo,brave", "Anna", "brave"),
        (b"name\nOtto", "Ben", "belongs to Anna"),
        (b"name\n" + b"Otto\n" * 300_000, "Anna", "1 MB"),
    ],
    ids=["cell", "stranger", "large"],
)
async def test_a_broken_file_is_refused_and_nothing_is_imported(rivals, data, by, cause):
    seen = await bring(rivals, "Wolves", "roster.csv", data, by=by)
    assert (seen.private, seen.answers) == (True, [])
    assert cause in seen.text
    assert len(await roster(rivals, "Wolves")) == 6


async def test_a_man_with_no_arm_left_comes_in_retired(table):
    await import_roster(table, "Band", text="name,injuries\nOtto,arm:right|arm:left")
    assert (await row(table, "Otto"))["status"] == "retired"


async def test_a_warbands_json_may_come_in_a_code_block(rivals):
    [data] = (await rivals.run("/warband export who:Wolves format:json")).files.values()
    await bring(rivals, "Copy", "message.txt", b"```json\n" + data + b"\n```\n")
    assert await roster(rivals, "Copy") == await roster(rivals, "Wolves")


async def paste(table, name, text):
    return await table.submit(await table.run(f"/warband import name:{name}"), text)


async def test_a_preview_asks_what_a_word_is_and_lets_lines_be_struck_and_restored(table):
    text = "Old Tom\n\nGheed, The Possessed, S4\nAkara, Wand\n- bow\nSee you, Friday"
    preview = await paste(table, "Band", text)
    assert "Are these gear, a role or a note?" in preview.text
    await table.press("Role: sergeant")
    await table.pick(["Strike: See you, Friday", "Strike: bow", "Restore: Old Tom"])
    await table.press("Wand → Gear")
    await table.restart()
    await table.press("Notes")
    await table.press("confirm")
    found = [
        (m["name"], m["role"], m["gear"], m["notes"])
        for m in (await roster(table, "Band")).values()
    ]
    assert found == [
        ("Old Tom", "soldier", "", ""),
        ("Gheed", "sergeant", "", ""),
        ("Akara", "soldier", "", "Wand"),
    ]


async def test_the_player_chooses_the_columns_of_a_sheet(table):
    await bring(table, "Band", "band.csv", b"Post,Called,Heads,Nerve\nGate,Watch,2,5\nKeep,Ugo,1,4")
    for column, meaning in [
        ("B (Called)", "Name"),
        ("C (Heads)", "How many"),
        ("D (Nerve)", "courage"),
    ]:
        await table.press(f"{column} → Leave out")
        await table.press(meaning)
    await table.press("confirm")
    seen = await table.run("/warband export who:Band")
    assert list(seen.files) == ["band-soldiers.csv"]
    found = [(m["name"], m["courage"], m["group"]) for m in (await roster(table, "Band")).values()]
    assert found == [("Watch 1", "5", "Watch"), ("Watch 2", "5", "Watch"), ("Ugo", "4", "")]


async def test_an_answer_that_cannot_be_leaves_the_preview_as_it_was(table):
    preview = await bring(table, "Band", "band.csv", b"name,song\nOtto,Lilli")
    await table.press("B (song) → Leave out")
    assert "Lilli" in (await table.press("How many")).text
    await table.press("confirm", on=preview)
    assert list(await roster(table, "Band")) == ["Otto"]


async def test_a_files_text_can_be_corrected_and_is_previewed_again(table):
    await bring(table, "Band", "band.txt", b"Otto sword")
    form = await table.press("Correct my text")
    assert form.form.fields[0].default == "Otto sword"
    assert "Otto · soldier · sword" in (await table.submit(form, "Otto, sword")).text
    await table.press("confirm")
    assert (await row(table, "Otto"))["gear"] == "sword"


async def test_a_veteran_warband_is_asked_for_its_treasury(table):
    await table.submit(
        await table.run("/rulebook import"), 'base = "standard"\n[money]\nstart = 500'
    )
    await table.press("confirm")
    assert "0 → 500" in (await paste(table, "Fresh", "Aldo, sword")).text
    assert "Is its treasury 35" in (await paste(table, "Rich", "Bo, axe\nTreasury: 35 gc")).text
    assert "0 → 35" in (await table.press("confirm")).text
    assert "Is its treasury 0" in (await paste(table, "Old", "Cy, axe, xp 9")).text
    await table.submit(await table.press("Treasury"), "1.200 gold")
    assert "0 → 1,200" in (await table.press("confirm")).text


async def test_a_line_that_names_a_role_brings_all_of_it_and_a_count_makes_a_group(table):
    rulebook = (ROSTERS.parent / "rulebooks/saltmarsh.toml").read_bytes()
    await table.slash("rulebook import", file=("saltmarsh.toml", rulebook))
    await table.press("confirm")
    await paste(table, "Fen", "Warden\n2 Spearmen")
    await table.press("confirm")
    men = await roster(table, "Fen")
    assert [(m["role"], m["Nerve"], m["xp"], m["gear"], m["group"]) for m in men.values()] == [
        ("warden", "8", "5", "cutlass", ""),
        *[("spearman", "6", "0", "boathook", "Spearmen")] * 2,
    ]


async def test_a_long_list_has_pages_whose_lines_can_be_struck(table):
    await paste(table, "Band", "\n".join(f"Man {n}, dagger" for n in range(30)))
    assert "Page 2 of 2" in (await table.press("page")).text
    assert "Page 2 of 2" in (await table.press("Strike: Man 29, dagger")).text
    await table.press("confirm")
    assert len(await roster(table, "Band")) == 29


@pytest.mark.parametrize(
    "data",
    [as_xml(WARBAND), as_json(WARBAND), zipped({"band.ros": as_xml(WARBAND)})],
    ids=["ros", "json", "rosz"],
)
async def test_a_battlescribe_roster_takes_one_tap(table, data):
    preview = await bring(table, "Band", "band.ros", data)
    assert preview.private
    assert "The stash is left out: Amber." in preview.text
    await table.press("confirm")
    captain = await row(table, "Jörg ‘the Eel’")
    found = [captain[column] for column in ("role", "xp", "gear", "injuries", "notes")]
    assert found == ["leader", "20", "Dagger|Dagger|Lantern|Helmet", "old_wound", "Dodge"]
