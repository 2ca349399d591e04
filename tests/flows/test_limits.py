"""What one member, warband or campaign may take up, and data that is past that already."""

import pytest
from sqlalchemy import func, select

from bot.cogs.backups import writer
from bot.store import codec, drafts, size_limits
from bot.store.schema import draft
from rules import limits
from tests.flows.archives import as_file, backup_of, download, restore
from tests.flows.stored import warbands
from tests.tabletop import import_roster


def dead(count, first=0):
    return "name,status\n" + "".join(f"Ghost {first + n},dead\n" for n in range(count))


async def send(table, name, text, **how):
    files = {"file": ("roster.csv", text.encode())}
    seen = await table.run(f"/warband import name:{name}", files=files, **how)
    return await table.press("confirm", **how) if "confirm" in seen.answers else seen


async def size_of(table, name):
    return len(codec.dump_warband((await warbands(table))[name]).encode())


async def waiting(table):
    async with table.bot.database.reading() as connection:
        sizes = select(func.length(draft.c.payload)).where(draft.c.outcome.is_(None))
        return list(await connection.scalars(sizes))


async def test_the_dead_count_against_the_roll_and_a_longer_one_plays_on(table, monkeypatch):
    await import_roster(table, "Wolves")
    await send(table, "Wolves", dead(6))
    monkeypatch.setattr(limits, "ROLL", 10)
    assert (await send(table, "Wolves", dead(1, first=6))).private
    assert len((await warbands(table))["Wolves"].soldiers) == 12
    assert not (await table.run("/injury who:Bruno row:13")).private
    assert not (await table.run("/warband export who:Wolves")).files
    assert (await table.run("/warband export who:Bruno")).files
    await restore(table, await backup_of(table), server="Elsewhere")
    assert (await table.run("/warband export who:Bruno", server="Elsewhere")).files


async def test_a_full_warband_takes_nobody_on_but_still_fights(rivals, monkeypatch):
    whole = as_file(await download(rivals, "/warband export who:Wolves format:json"))
    monkeypatch.setattr(limits, "WARBAND_BYTES", await size_of(rivals, "Wolves") - 1)
    assert (await rivals.run("/warband recruit warband:Wolves name:Ugo")).private
    assert not (await rivals.run("/warband import name:Wolves", files={"file": whole})).answers
    assert await waiting(rivals) == []
    assert not (await rivals.run("/warband export who:Wolves format:json")).files
    await rivals.run("/battle start warband:Wolves against:Ravens")
    await rivals.run("/injury who:Bruno row:3")
    wolves = (await warbands(rivals))["Wolves"]
    assert (len(wolves.soldiers), wolves.losses) == (6, 1)


async def test_the_largest_warband_that_exports_also_imports(rivals, monkeypatch):
    size = await size_of(rivals, "Wolves")
    monkeypatch.setattr(limits, "WARBAND_BYTES", size + size_limits.ROOM_TO_PLAY)
    whole = as_file(await download(rivals, "/warband export who:Wolves format:json"))
    await rivals.run(f"/warband import name:{'W' * limits.NAME_LENGTH}", files={"file": whole})
    assert len(await warbands(rivals)) == 3


async def test_a_full_campaign_takes_no_further_roster(rivals, monkeypatch):
    monkeypatch.setattr(limits, "CAMPAIGN_BYTES", 1000)
    assert (await send(rivals, "Ghosts", dead(50))).private
    assert not (await rivals.run("/warband edit who:Wolves coins:+1")).private
    assert len(await warbands(rivals)) == 2


async def test_one_member_cannot_fill_a_campaign_unless_a_gm_helps(rivals, monkeypatch):
    monkeypatch.setattr(limits, "OWN_WARBANDS", 2)
    await rivals.run("/warband create name:Foxes", by="Anna")
    assert (await rivals.run("/warband create name:Owls", by="Anna")).private
    await rivals.run("/warband create name:Owls owner:Anna")
    assert not (await rivals.run("/warband edit who:Owls coins:+1", by="Anna")).private
    await rivals.run("/warband create name:Crows", by="Ben")
    owners = [band.owner.name for band in (await warbands(rivals)).values()]
    assert sorted(owners) == ["Anna"] * 3 + ["Ben"] * 2


@pytest.mark.parametrize("limit", ["MOST_WAITING", "MOST_BYTES"])
async def test_a_members_oldest_drafts_give_way_and_nobody_elses(rivals, monkeypatch, limit):
    async def preview(name, by):
        whole = as_file(await download(rivals, f"/warband export who:{name} format:json"))
        return await rivals.run(f"/warband import name:{name}", files={"file": whole}, by=by)

    await preview("Ravens", "Ben")
    await preview("Wolves", "Anna")
    monkeypatch.setattr(drafts, limit, 2 if "WAIT" in limit else 2 * (await waiting(rivals))[1])
    for _ in range(3):
        await preview("Wolves", "Anna")
    assert len(await waiting(rivals)) == 3
    assert not (await rivals.press("confirm", by="Anna")).private


async def test_a_journal_too_long_to_import_loses_its_oldest_entries(rivals, monkeypatch):
    await rivals.run("/injury who:Bruno rolled:3 5", by="Anna")
    await rivals.press("keep", by="Anna")
    await rivals.run("/warband edit who:Wolves coins:+1")
    monkeypatch.setattr(writer, "MOST_ENTRIES", 2)
    file = await backup_of(rivals)
    assert [each["entry"]["number"] for each in file["journal"]] == [4, 5]
    before = await warbands(rivals)
    await restore(rivals, file)
    after = await warbands(rivals)
    assert [band.soldiers for band in after.values()] == [b.soldiers for b in before.values()]
    await rivals.run("/undo who:Wolves")
    await rivals.press("confirm")
    assert (await warbands(rivals))["Wolves"].coins == before["Wolves"].coins - 1
