"""`/campaign export` and `/campaign import`."""

import gzip
import json

import pytest

from bot.cogs.backups import writer
from tests.flows.archives import BACKUP, answer_everything, as_file, backup_of, download, restore
from tests.flows.moved import assert_carried_over

AWAY = {"server": "Elsewhere"}


def without_places(value):
    if isinstance(value, dict):
        return {key: without_places(each) for key, each in value.items() if key != "place"}
    return [without_places(each) for each in value] if isinstance(value, list) else value


@pytest.fixture
async def waiting(battle):
    """Anna has to say whether Bruno's roll stands."""
    await battle.run("/injury who:Bruno by:Pino overkill:2 rolled:3 5", by="Ben")
    return battle


async def test_a_backup_comes_out_of_another_server_as_it_went_in(table):
    seen = await restore(table, BACKUP)
    assert "Campaign restored" in seen.text
    assert not seen.private
    again = await backup_of(table)
    assert list(again["journal"].pop()["facts"][0]) == ["CampaignRestored"]
    assert_carried_over(again, without_places(json.loads(BACKUP)))
    await restore(table, again, **AWAY)
    twice = await backup_of(table, **AWAY)
    twice["journal"].pop()
    assert without_places(twice) == without_places(again)
    of_warbands = [(row["entry"], row["id"]) for row in twice["undo"] if row["kind"] == "Warband"]
    assert sorted(of_warbands) == sorted(
        (row["entry"], row["warband"]) for row in json.loads(BACKUP)["undo"]
    )


async def test_an_open_choice_is_answered_on_the_other_server_by_its_own_player(waiting):
    await restore(waiting, await download(waiting, by="Cleo"), channel="war", **AWAY)
    todo = await waiting.run("/todo", by="Anna", channel="war", **AWAY)
    assert f"<#{waiting.channel('war', **AWAY).id}>" in todo.raw
    assert f"<#{waiting.channel('general').id}>" not in todo.raw
    assert (await waiting.press("keep", by="Anna", on=todo)).pings == ["Ben"]
    assert "keep" in (await waiting.run("/todo", by="Anna")).answers


async def test_a_reminder_still_to_come_is_sent_in_the_new_channel(waiting):
    await restore(waiting, await download(waiting), channel="war", **AWAY)
    seen = await waiting.wait(hours=25)
    assert sorted(message.channel for message in seen.messages) == ["general", "war"]


async def test_reminders_that_fell_due_in_the_file_are_not_sent(table):
    await table.wait(days=100)
    seen = await restore(table, BACKUP)
    assert len(seen.messages) == 1
    assert not (await table.wait(days=10)).messages


async def test_the_gm_role_is_the_importing_servers_own(rivals):
    rivals.member("Dora", roles=["Referees"], **AWAY)
    await rivals.run("/campaign settings gm_role:Old deadline:5")
    await rivals.run("/campaign settings gm_role:Referees", **AWAY)
    await restore(rivals, await download(rivals), by="Dora", **AWAY)
    settings = await rivals.run("/campaign settings", **AWAY)
    assert f"<@&{rivals.role('Referees', **AWAY).id}>" in settings.raw
    assert (await backup_of(rivals, **AWAY))["settings"]["deadline_hours"] == 5


async def test_undo_reaches_back_past_the_import(waiting):
    await restore(waiting, await download(waiting), **AWAY)
    await waiting.run("/undo who:Wolves", **AWAY)
    await waiting.press("confirm")
    assert "6 of 6" in (await waiting.run("/warband status who:Wolves", **AWAY)).text


async def test_undo_never_takes_half_of_what_the_backup_had_no_room_for(waiting, monkeypatch):
    await waiting.press("keep", by="Anna")
    [newest, *_] = (await backup_of(waiting))["undo"]
    monkeypatch.setattr(writer, "UNDO_BYTES", len(json.dumps(newest)))
    seen = await waiting.run("/campaign export")
    assert "reaches back 1 change" in seen.text
    await restore(waiting, *seen.files.values(), **AWAY)
    assert "older than a restored backup" in (await waiting.run("/undo who:Wolves", **AWAY)).text
    assert "Campaign restored" in (await restore(waiting, await download(waiting, **AWAY))).text


async def test_only_a_gm_imports_and_only_while_still_a_gm(rivals):
    assert "Only a GM" in (await restore(rivals, BACKUP, by="Anna")).text
    rivals.member("Dora", roles=["Managers"])
    await rivals.run("/campaign import", files={"file": as_file(BACKUP)}, by="Dora")
    rivals.member("Dora", roles=[])
    assert "Only a GM" in (await rivals.press("confirm", by="Dora")).text


async def test_overwriting_is_previewed_and_can_be_declined(rivals):
    before = await download(rivals)
    seen = await rivals.run("/campaign import", files={"file": as_file(BACKUP)})
    assert seen.private
    assert "Warbands: 2" in seen.text
    assert "Warbands: 5" in seen.text
    await rivals.press("cancel")
    assert await download(rivals) == before


async def test_a_preview_outlives_a_restart_and_applies_once_on_a_double_press(rivals):
    seen = await rivals.run("/campaign import", files={"file": as_file(BACKUP)})
    await rivals.restart()
    seen = await rivals.press_together("confirm", by=["GM", "GM"], on=seen)
    assert seen.text.count("Campaign restored") == 1
    assert len((await backup_of(rivals))["journal"]) == len(json.loads(BACKUP)["journal"]) + 1


async def test_a_newer_preview_takes_the_place_of_an_older_one(rivals):
    older = await rivals.run("/campaign import", files={"file": as_file(BACKUP)})
    newer = await rivals.run("/campaign import", files={"file": as_file(BACKUP)})
    assert "That is gone" in (await rivals.press("confirm", on=older)).text
    assert "Campaign restored" in (await rivals.press("confirm", on=newer)).text


async def test_a_redelivered_import_applies_once(table):
    await restore(table, BACKUP)
    before = await download(table)
    await restore(table, BACKUP, **AWAY)
    assert "confirm" not in (await table.redeliver()).answers
    assert len(await download(table, **AWAY)) == len(before)


async def test_a_button_of_the_replaced_campaign_is_dead(waiting):
    [card] = [message for message in waiting.history("Anna") if message.control("keep")]
    await restore(waiting, await download(waiting))
    assert "deleted or replaced" in (await waiting.press("keep", by="Anna", on=card)).text


async def test_a_channels_own_campaign_is_replaced_and_the_others_stay(rivals):
    await rivals.run("/campaign settings name:The Marches")
    await rivals.run("/campaign new name:Second", channel="war")
    await restore(rivals, BACKUP, channel="war")
    assert len((await backup_of(rivals))["warbands"]) == 2
    restored = await backup_of(rivals, channel="war")
    assert (restored["settings"]["name"], len(restored["warbands"])) == ("Second", 5)


async def test_too_large_for_one_upload_is_compressed_then_split(table, monkeypatch):
    await restore(table, BACKUP)
    plain = await download(table)
    monkeypatch.setattr("bot.table.world.FILE_SIZE", len(plain) - 1)
    packed = await download(table)
    assert gzip.decompress(packed) == plain
    assert "Campaign restored" in (await restore(table, packed, server="Packed")).text

    monkeypatch.setattr("bot.table.world.FILE_SIZE", limit := len(packed) * 2 // 3)
    seen = await table.run("/campaign export")
    assert len(seen.messages) == len(seen.files) > 1
    assert max(map(len, seen.files.values())) <= limit
    assert gzip.decompress(b"".join(seen.files.values())) == plain
    first, *_ = parts = list(seen.files.items())
    assert "I miss part" in (await restore(table, first[1], **AWAY)).text
    twice = await table.run("/campaign import", files={"file": first, "part2": first}, **AWAY)
    assert "not the parts of one backup" in twice.text
    files = dict(zip(("file", "part2", "part3", "part4"), reversed(parts), strict=False))
    assert "Campaign restored" in (await table.run("/campaign import", files=files, **AWAY)).text


async def test_backups_and_chronicles_share_thirty_a_minute_for_one_member(table):
    for _ in range(15):
        for command in ("export", "chronicle"):
            assert "no campaign yet" in (await table.run(f"/campaign {command}")).text
    assert "30 times a minute" in (await restore(table, BACKUP)).text
    assert "no campaign yet" in (await table.run("/campaign export", by="Anna")).text
    await table.wait(minutes=1)
    assert "Campaign restored" in (await restore(table, BACKUP)).text


async def test_play_goes_on_from_a_restored_campaign(table):
    await restore(table, BACKUP)
    assert await answer_everything(table) >= 5
    assert "Battle over" in (await table.run("/battle end warband:Foxes")).text
    await table.run("/warband create name:Late")
    assert len({band["id"] for band in (await backup_of(table))["warbands"]}) == 6
