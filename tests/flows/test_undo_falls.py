"""One man's fall goes back alone, also where one entry tells of many."""

import pytest

from rules.skirmish.soldier import Fate
from tests.flows.stored import stored, warbands
from tests.flows.test_undo_twins import TWIN, ids_aside
from tests.flows.undoing import report
from tests.tabletop import befriend, import_roster, row


async def undo(table, what, by="GM"):
    preview = await table.run(f"/undo {what}", by=by)
    await table.press("confirm", by=by, on=preview)
    return preview


async def twins(table):
    await import_roster(table, "Wolves", owner="Anna", **TWIN)
    await import_roster(table, "Ravens", owner="Ben", **TWIN)
    await befriend(table, "Anna", "Ben", **TWIN)


async def are_alike(table):
    return ids_aside(await stored(table)) == ids_aside(await stored(table, **TWIN))


@pytest.mark.parametrize(
    ("victim", "how"),
    [
        ("Vico", "by Pino row 1"),
        ("Bruno", "by Pino row 14"),
        ("Bruno", "by Pino row 3"),
        ("Bruno", "by Pino rolled 3 5"),  # His sword leaves the injury open.
    ],
)
async def test_a_reported_fall_goes_back_as_if_its_line_had_been_left_out(rivals, victim, how):
    await twins(rivals)
    rest = ("Meo by Vico row 11", "Wolves won")
    await report(rivals, f"{victim} {how}", *rest)
    await report(rivals, *rest, **TWIN)
    assert "Meo" not in (await undo(rivals, f"who:{victim}")).text
    assert await are_alike(rivals)


async def test_the_rest_of_the_report_can_follow_and_leaves_nothing(rivals):
    before = await warbands(rivals)
    await report(rivals, "Vico by Pino row 1", "Meo by Ugo row 11")
    await undo(rivals, "who:Vico", by="Anna")
    await rivals.restart()
    await rivals.press("confirm", by="Ben")
    assert (await row(rivals, "Vico"))["status"] == "fit"
    chronicle = await rivals.run("/campaign chronicle")
    assert b"Vico" not in b"".join(chronicle.files.values()).split(b"Meo")[0]
    await undo(rivals, "entry:3")
    assert await warbands(rivals) == before


@pytest.mark.parametrize(("who", "choice"), [("Vico", ""), ("Bruno", ""), ("Bruno", "keep")])
async def test_a_postponed_injury_goes_back_with_its_fall_and_the_end_stands(rivals, who, choice):
    await twins(rivals)
    for where in ({}, TWIN):
        await rivals.run("/battle start warband:Wolves against:Ravens", **where)
        if not where:
            await rivals.run(f"/injury who:{who} by:Pino later:true")
        await rivals.run("/injury who:Meo by:Vico later:true", **where)
        sword = ' rolled:"3 5"' * (who == "Bruno" and not where)
        ended = await rivals.run(f"/battle end warband:Wolves{sword}", **where)
        if choice and not where:
            await rivals.press(choice, by="Anna", on=ended)
    await undo(rivals, f"who:{who}")
    assert await are_alike(rivals)


async def test_his_injury_is_meant_and_not_the_end_at_which_he_advanced(battle):
    await battle.run("/injury who:Bruno by:Pino row:11")
    await battle.run("/battle end warband:Wolves")
    await undo(battle, "who:Bruno")
    bruno = await row(battle, "Bruno")
    assert (bruno["gear"], bruno["xp"], bruno["defence"]) == ("sword", "8", "4")


async def test_an_advance_that_waited_for_his_freedom_goes_back_with_its_experience(rivals):
    before = await warbands(rivals)
    await report(rivals, "Bruno by Pino row 14")
    await undo(rivals, "who:Bruno")
    assert (await row(rivals, "Bruno"))["defence"] == "4"
    await undo(rivals, "entry:3")
    assert await warbands(rivals) == before


async def test_where_the_takedown_brought_an_advance_the_report_goes_back_whole(rivals):
    await rivals.run("/warband edit who:Pino xp:6")
    before = await warbands(rivals)
    await report(rivals, "Vico by Pino row 1", "Meo by Ugo row 11")
    assert "Meo" in (await undo(rivals, "who:Vico")).text
    assert await warbands(rivals) == before


async def test_a_leaders_death_is_what_happened_to_him_and_not_his_successor(battle):
    await battle.run("/injury who:Tancredi by:Pino row:1", by="Ben")
    await battle.press("Bruno", by="Anna")
    await undo(battle, "who:Tancredi")
    tancredi, bruno, *_ = (await warbands(battle))["Wolves"].soldiers
    assert (tancredi.fate, bruno.role) == (Fate.FREE, "sergeant")
