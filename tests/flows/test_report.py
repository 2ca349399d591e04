"""`/battle report`: a real table's game as one form."""

from tests.tabletop import import_roster, roster, row

WOLVES_AND_RAVENS = "warband:Wolves against:Ravens"


async def preview(table, text, sides=WOLVES_AND_RAVENS, by="Anna"):
    return await table.submit(await table.run(f"/battle report {sides}", by=by), text)


async def report(table, text, sides=WOLVES_AND_RAVENS, by="Anna"):
    return await table.press("confirm", by=by, on=await preview(table, text, sides, by))


async def test_a_report_is_previewed_in_private_and_becomes_one_entry(rivals, dice):
    before = await roster(rivals, "Wolves"), await roster(rivals, "Ravens")
    seen = await preview(rivals, "Tano by Gigi row 5\nVico by Pino\nUgo sat out\nWolves routed")
    assert seen.private
    assert "Tano fell to Gigi · row 5: Chest wound" in seen.text
    assert dice.asked == []

    dice.load(8)
    seen = await rivals.press("confirm", by="Anna")
    assert "Battle over: Wolves against Ravens" in seen.text
    assert "Ben" in seen.pings
    wolves = await roster(rivals, "Wolves")
    assert (wolves["Tano"]["defence"], wolves["Vico"]["strength"]) == ("2", "2")
    assert (wolves["Ugo"]["xp"], (await row(rivals, "Gigi"))["xp"]) == ("10", "6")
    assert "routed by Ravens" in (await rivals.run("/warband status who:Wolves")).text

    await rivals.run("/undo who:Wolves")
    await rivals.press("confirm")
    assert (await roster(rivals, "Wolves"), await roster(rivals, "Ravens")) == before


async def test_two_soldiers_can_kill_each_other(rivals):
    seen = await report(rivals, "Tano by Gigi row 1\nGigi by Tano dead")
    assert seen.text.count("1 of 6 lost · takedowns: 1") == 2
    assert (await row(rivals, "Tano"))["status"] == (await row(rivals, "Gigi"))["status"] == "dead"


async def test_table_dice_serve_only_their_own_line_and_choices_are_still_asked(rivals):
    seen = await report(rivals, "Bruno by Pino dice 3 5\nTano by Pino\nMeo dice 4 2 5 6")
    assert "keep Bruno's roll?" in seen.text
    assert "Left over and dropped: 6" in seen.text
    assert (await row(rivals, "Meo"))["injuries"] == "arm:left"
    assert (await row(rivals, "Tano"))["injuries"] == "leg|leg"
    await rivals.press("keep", by="Anna")
    bruno = await row(rivals, "Bruno")
    assert (bruno["injuries"], bruno["xp"]) == ("leg", "8")


async def test_no_morale_test_is_rolled_for_troop_losses(gareth, dice):
    text = "Die Garde verliert 45 Mann\nBauern: 10 Verluste\nSkelette perde 80"
    seen = await report(gareth, text, "warband:Gareth", by="GM")
    assert "Garde: 5 of 50 left" in seen.text
    sizes = {name: each["size"] for name, each in (await roster(gareth, "Gareth")).items()}
    assert (sizes["Garde"], sizes["Bauern"], sizes["Skelette"]) == ("5", "50", "0")
    assert dice.asked == []


async def test_a_report_ends_the_open_battle_and_either_side_may_make_it(battle):
    await battle.run("/injury who:Tano by:Pino row:13", by="Anna")
    assert "already fought" in (await preview(battle, "Tano sat out")).text
    seen = await report(battle, "Vico by Pino row 13\nUgo sat out", "warband:Wolves", by="Ben")
    assert "2 of 5 lost" in seen.text
    assert (await row(battle, "Pino"))["xp"] == "5"
    assert "In battle" not in (await battle.run("/warband status")).text


async def test_a_warband_with_nobody_standing_has_routed(rivals):
    seen = await report(rivals, "sat out: Tancredi, Bruno, Nicolo, Ugo & Vico\nTano row 17")
    assert "Nobody is left standing" in seen.text
    assert "rout test" not in (await rivals.run("/todo", by="Anna")).text


async def test_lines_are_read_as_people_write_them(rivals):
    await import_roster(rivals, "Wolves", text="name,kind,size\n1. Kompanie,soldiers,20\n")
    await import_roster(rivals, "Wolves", text="name\nOtto von Berg\nRow\n")
    await import_roster(rivals, "Bears", text="name\nBruno\n")
    understood = {
        "• BRUNO, felled by rocco (overkill 2).": "Bruno fell to Rocco · mace · overkill 2",
        "2) nicolo da d’arco con la mazza": "Nicolò fell to D'Arco · mace",
        "Otto von Berg von Gigi mit dem Schwert, Zeile 3": "Otto von Berg fell to Gigi · row 3",
        "Row: result 6, lost eye": "Row fell · row 6: Lost eye",
        "Wolves/Tano captured by the Ravens": "Tano fell to Ravens · row 14: Captured",
        "1. Kompanie lost 12": "1. Kompanie lost 12",
        "Ugo e Vico assenti": "Ugo sat out\nVico sat out",
        "Rückzug: Ravens": "Ravens fled by choice",
    }
    seen = await preview(rivals, "\n".join(["# Friday", "Wolves:", "", *understood]))
    for meaning in understood.values():
        assert meaning in seen.text


async def test_a_bad_line_is_named_with_its_cause_before_any_die(rivals, dice):
    causes = {
        "Brunno by Rocco": "Did you mean Wolves/Bruno",
        "Rocco felled Bruno": "I cannot read “Bruno”",
        "Ravens routed Wolves": "I cannot read “Wolves”",
        "Bruno, Rocco": "a line of its own",
        "Bruno by": "needs a name",
        "Bruno by Rocco overkill 20": "from 0 to 19",
        "Bruno row 3 row 4": "twice",
        "Bruno dice 3 7": "is a d6, which cannot show 7",
        "Bruno dice" + " 2" * 101: "at most 100 dice",
        "Bruno lost 2": "Bruno is a soldier",
        "Bruno by Lapo": "Lapo is recovering",
        "Bruno by Ugo": "Ugo sat this battle out",
        "Tano by Pino": "already falls in line 1",
        "by Rocco": "Start it with a name",
        "Ravens routed": "Only one side can",
    }
    form = await rivals.run(f"/battle report {WOLVES_AND_RAVENS}", by="Anna")
    for line, cause in causes.items():
        seen = await rivals.submit(form, f"Tano by Gigi\nUgo sat out\nWolves routed\n\n{line}")
        assert seen.private
        assert "Line 5: " in seen.text
        assert cause in seen.text
        form = await rivals.press("edit", by="Anna", on=seen)
        assert form.form.fields[0].default.endswith(line)
    assert dice.asked == []


async def test_the_form_and_an_edited_preview_outlive_restarts(rivals):
    form = await rivals.run(f"/battle report {WOLVES_AND_RAVENS}", by="Anna")
    await rivals.restart()
    first = await rivals.submit(form, "Vico row 3")
    form = await rivals.press("edit", by="Anna", on=first)
    assert form.form.fields[0].default == "Vico row 3"
    second = await rivals.submit(form, "Vico row 8")
    await rivals.restart()
    await rivals.press("confirm", by="Anna", on=second)
    assert (await row(rivals, "Vico"))["injuries"] == "weakened"


async def test_a_game_counts_once_if_pressed_twice_or_reported_by_both(rivals):
    annas = await preview(rivals, "none")
    bens = await preview(rivals, "none", "warband:Ravens against:Wolves", by="Ben")
    seen = await rivals.press_together("confirm", by=["Anna", "Anna"], on=annas)
    assert seen.text.count("Battle over") == 1
    assert "done already" in seen.text
    again = await rivals.press("confirm", by="Ben", on=bens)
    assert "entered already" in again.text
    assert "confirm" not in again.answers
    assert (await row(rivals, "Vico"))["xp"] == "1"


async def test_whoever_could_not_start_or_end_the_battle_gets_no_form(rivals):
    line = f"/battle report {WOLVES_AND_RAVENS}"
    assert "belongs to Anna" in (await rivals.run(line, by="Ben")).text
    await rivals.run("/battle start warband:Ravens", by="Ben")
    assert "already in a battle" in (await rivals.run(line, by="Anna")).text
    assert "Only Ben" in (await rivals.run("/battle report warband:Ravens", by="Carla")).text


async def test_the_longest_report_is_previewed_whole(table):
    names = [f"S{number}" for number in range(200)]
    await import_roster(table, "Horde", text="\n".join(["name", *names]))
    seen = await preview(table, "\n".join(f"{name} row 3" for name in names), "warband:Horde", "GM")
    assert seen.text.count("Leg wound") == 200
    assert "Battle over: Horde" in (await table.press("confirm", on=seen)).text


async def test_a_reported_rout_is_marked_as_a_result_from_the_table(rivals):
    mark = "✋ The leader's nerve has failed"
    assert mark in (await report(rivals, "Wolves routed")).text
    assert mark in (await rivals.run("/log who:Wolves")).text
