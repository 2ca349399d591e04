"""Game night: every man's profile and gear on the status, and `/warband sheet`."""

from bot.cogs.history.commands import NameTheWarband
from tests.flows.archives import download
from tests.flows.club import adopt, assert_refused
from tests.flows.test_chronicle import Page

OTHER_GAME = """
format = 1
[stats]
Grit = { start = 7 }
W = { start = 3 }
[roles]
Scout = { note = "Sets up last" }
[skills]
tricks = ["Juggler"]
"""


async def sheet(table, line="/warband sheet", **where):
    return Page(await download(table, line, **where))


async def test_the_status_has_every_profile_and_all_gear(rivals):
    status = await rivals.run("/warband status who:Wolves")
    assert status.text.count("M ") == 6
    assert all(gear in status.text for gear in ("sword, shield", "arquebus", "crossbow"))
    assert (await rivals.press("sheet", by="Eve")).files


async def test_the_sheet_has_a_card_for_each_who_serves(rivals):
    await rivals.run("/warband edit who:Vico status:dead")
    await rivals.slash("warband edit", who="Tano", gear="<script>**x**")
    page = await sheet(rivals, by="Anna")
    assert [tag for tag, _ in page.tags].count("article") == 5
    assert page.values("class").count("box") == 2 + 4 + 5 * 4
    assert "Die hard: " in page.between("Ugo", "Takedowns")
    assert "Leg wound: " in page.between("Tano", "Takedowns")
    assert "<script>**x**" in page.text
    await assert_refused(rivals, "/warband sheet", NameTheWarband(), by="Eve")


async def test_both_follow_the_rulebook(table):
    await adopt(table, OTHER_GAME)
    await table.run("/warband create name:Crew")
    await table.run("/warband recruit warband:Crew name:Kit")
    await table.run("/warband edit who:Kit skills:Juggler")
    await table.run("/warband note who:Kit add:Owes money")
    assert "Grit 7 · W 3" in (await table.run("/warband status who:Crew")).text
    page = await sheet(table)
    assert "Kit Scout XP 0 Grit 7 W 3 Juggler Sets up last Owes money" in page.text
    assert page.values("class").count("box") == 3 + 4
