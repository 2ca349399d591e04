"""`/privacy`, and servers that have removed the bot."""

import re
import shutil
import zlib
from contextlib import suppress
from pathlib import Path

import pytest
from sqlalchemy import delete, select

from bot.client import create_bot
from bot.config import Settings
from bot.store.personal_data import PersonalData
from bot.store.schema import campaign, draft, metadata
from bot.table.simulator import open_table
from rules.decision import Player
from tests.flows.stored import warbands
from tests.tabletop import import_roster, row

ZOE = "Zoë_Quill"
FIXTURES = Path(__file__).parent.parent / "fixtures"


async def everything_stored(table):
    cells = []
    async with table.bot.database.reading() as connection:
        for stored in metadata.tables.values():
            cells += [cell for each in await connection.execute(select(stored)) for cell in each]
    return "\n".join(map(_text, cells))


def _text(cell):
    with suppress(zlib.error, TypeError):
        cell = zlib.decompress(cell)
    return cell.decode() if isinstance(cell, bytes) else str(cell)


async def erase(table, **where):
    await table.run("/privacy", by=ZOE, **where)
    assert [each.private for each in (await table.press("confirm", by=ZOE)).messages] == [True]


@pytest.fixture
async def played(table):
    """She has owned, given away, commanded, rallied, chosen, and left things open."""
    await import_roster(table, "Wolves", owner=ZOE)
    await import_roster(table, "Ravens", owner="Ben")
    for by, line in (
        (ZOE, "/warband create name:Guard size:40"),
        (ZOE, "/rally who:Guard attributes:14/12/13 skill:8"),
        ("GM", "/warband edit who:Guard owner:Ben"),
        ("Ben", f"/warband share warband:Ravens player:{ZOE}"),
        ("Ben", "/warband share warband:Ravens player:Cleo"),
        (ZOE, "/battle start warband:Wolves against:Ravens"),
        (ZOE, "/injury who:Tano sword:true rolled:3 5"),
        (ZOE, "keep"),
        (ZOE, "/injury who:Bruno rolled:3 5"),
        (ZOE, "/injury sword:true rolled:3 5"),
    ):
        seen = await (table.run if line[0] == "/" else table.press)(line, by=by)
        assert not seen.private, seen.text
    await table.run("/campaign new name:Second", channel="second")
    await table.run("/warband create name:Owls", by=ZOE, channel="second")
    return table


async def test_a_member_sees_what_is_kept_and_nothing_goes_before_he_confirms(played):
    before = await everything_stored(played)
    seen = await played.run("/privacy", by=ZOE)
    assert seen.private
    for kept in (ZOE, str(played.member(ZOE).id), "Wolves, Owls", "Ravens"):
        assert kept in seen.text
    await played.press("cancel", by=ZOE)
    assert await everything_stored(played) == before
    assert (await played.run("/privacy", by="Eve")).answers == []


async def test_erasing_leaves_his_name_and_id_nowhere_and_the_others_untouched(
    played, database_url
):
    await erase(played)
    stored, her_id = await everything_stored(played), str(played.member(ZOE).id)
    assert (ZOE in stored, her_id in stored) == (False, False)
    assert "Cleo" in stored
    if database_url.startswith("sqlite"):
        file = Path(database_url.partition(":///")[2])
        on_disk = b"".join(each.read_bytes() for each in file.parent.glob(f"{file.name}*"))
        assert ZOE.encode() not in on_disk
    for line in ("/log", "/warband status", "/warband history who:Guard", "/todo"):
        text = (await played.run(line)).text
        assert (ZOE in text, "∅" in text) == (False, False), text
    assert (await played.run("/privacy", by=ZOE)).answers == []


async def test_his_warband_has_no_owner_until_a_gm_gives_it_one(played):
    await erase(played)
    assert "no owner" in (await played.run("/warband status who:Wolves")).text
    assert (await played.run("/warband edit who:Wolves coins:+1", by=ZOE)).private
    reminder = await played.wait(hours=25)
    assert (reminder.answers, reminder.pings) == (["keep", "reroll"], ["GM"])
    assert "<@0>" not in reminder.raw
    await played.press("keep", on=reminder)
    assert (await row(played, "Bruno"))["injuries"] == "leg"
    await played.run("/warband edit who:Wolves owner:Eve")
    assert not (await played.run("/warband edit who:Wolves coins:+1", by="Eve")).private


async def test_an_undo_does_not_bring_him_back_and_a_backup_still_imports(played):
    await erase(played)
    await played.run("/undo who:Guard")
    assert not (await played.press("confirm")).private
    assert "no owner" in (await played.run("/warband status who:Guard")).text
    [backup] = (await played.run("/campaign export")).files.items()
    assert not (await played.slash("campaign import", file=backup, server="Other")).private
    assert ZOE not in await everything_stored(played)


async def test_a_yes_that_he_has_given_to_a_battle_is_erased_too(table):
    await table.run("/campaign settings consent:ask")
    for name, owner in (("Owls", ZOE), ("Ravens", "Ben"), ("Bears", "Cleo")):
        await table.run(f"/warband create name:{name} size:9", by=owner)
    await table.run('/battle start warband:Ravens against:"Owls, Bears"', by="Ben")
    await table.press("confirm", by=ZOE)
    await erase(table)
    assert str(table.member(ZOE).id) not in await everything_stored(table)
    [asked] = (await warbands(table))["Bears"].decisions
    assert asked.request.agreed == (table.member("Ben").id,)


async def test_only_this_server_forgets_him_even_if_it_has_removed_the_bot(table):
    for server in ("Table", "Other"):
        await table.run("/warband create name:Guard", by=ZOE, server=server)
    table.remove_bot("Other")
    await erase(table, server="Other")
    assert (await table.run("/privacy", by=ZOE, server="Other")).answers == []
    assert "confirm" in (await table.run("/privacy", by=ZOE)).answers


async def test_a_hero_who_bears_his_name_is_not_his(table):
    rally = f"/rally who:Guard hero:{ZOE} attributes:14/12/13 skill:8"
    await table.run("/warband create name:Guard size:40", by="Anna")
    await table.run(rally, by="Anna")
    await table.run("/warband create name:Owls", by=ZOE)
    before = (await warbands(table))["Guard"]
    await erase(table)
    assert (await warbands(table))["Guard"] == before
    assert ZOE in (await table.run("/log who:Guard")).text
    assert (await table.run(rally, by="Anna")).private


async def test_his_name_goes_from_what_others_did_with_him_even_if_that_was_undone(table):
    for by, line in (
        ("GM", f"/warband create name:Owls owner:{ZOE} size:9"),
        (ZOE, "/rally who:Owls attributes:14/12/13 skill:8"),
        (ZOE, "/rally who:Owls hero:Alrik attributes:14/12/13 skill:8"),
        ("GM", "/morale who:Owls lost:1"),
        ("GM", f"/rally who:Owls hero:{ZOE} result:leaves"),
        ("GM", "/battle end warband:Owls"),
        ("GM", "/warband create name:Guard owner:Ben"),
        ("GM", f"/warband edit who:Guard owner:{ZOE}"),
    ):
        seen = await table.run(line, by=by)
        assert not seen.private, seen.text
    await table.run("/undo who:Guard")
    await table.press("confirm")
    await erase(table)
    stored = await everything_stored(table)
    assert (ZOE in stored, "Alrik" in stored) == (False, True)
    assert "Ben" in (await table.run("/warband history who:Guard")).text


async def test_a_hero_that_he_has_handed_on_stays(table):
    await table.run('/hero set name:Alrik values:"MU 14"', by=ZOE)
    assert not (await table.run("/hero set name:Alrik owner:Ben")).private
    await erase(table)
    assert "MU 14" in (await table.run("/hero show", by="Ben")).text
    assert ZOE not in await everything_stored(table)


async def test_his_name_goes_from_a_quick_roll_that_he_answered_for_another(table):
    await table.run('/injury sword:true rolled:"3 5"', by="Anna")
    await table.press("keep", by="GM")
    await table.run("/privacy", by="GM")
    await table.press("confirm", by="GM")
    assert "GM" not in await everything_stored(table)


@pytest.mark.parametrize("folder", ["format-1", "format-2"])
async def test_every_member_is_erased_from_an_older_database(tmp_path, folder):
    database = shutil.copy(FIXTURES / folder / "mettle.sqlite", tmp_path)
    settings = Settings.model_construct(database_url=f"sqlite+aiosqlite:///{database}")
    async with open_table(lambda: create_bot(settings)) as table:
        found = re.findall(r'{"id":(\d{10,}),"name":"(.*?)"}', await everything_stored(table))
        left = dict(found)
        assert len(left) > 2
        while left:
            number, name = left.popitem()
            async with table.bot.database.writing() as connection:
                for each in (await connection.execute(select(campaign.c.id))).all():
                    personal_data = await PersonalData.find(
                        connection, each.id, Player(int(number), "Renamed")
                    )
                    await personal_data.erase(connection)
                await connection.execute(delete(draft))
            stored = await everything_stored(table)
            assert re.findall(f'.{{0,80}}(?:"{name}"|{number})', stored) == []
            assert all(f'"{other}"' in stored for other in left.values())


@pytest.mark.parametrize("days", [None, 2])
async def test_a_server_that_removed_the_bot_is_forgotten_only_if_the_host_says_so(
    database_url, days
):
    settings = Settings.model_construct(database_url=database_url, forget_after_days=days)
    async with open_table(lambda: create_bot(settings)) as table:
        await table.run("/warband create name:Stayers")
        await table.run("/warband create name:Leavers", server="Other")
        table.remove_bot("Other")
        await table.wait(hours=47)
        assert "Leavers" in await everything_stored(table)
        await table.wait(hours=8)
        stored = await everything_stored(table)
        assert ("Stayers" in stored, "Leavers" in stored) == (True, days is None)
