from pathlib import Path

import pytest
from sqlalchemy import make_url

from tests.flows.scenes import refused, sword_question
from tests.tabletop import import_roster


async def test_anyone_reads_the_settings_and_only_a_gm_changes_them(rivals):
    shown = await rivals.run("/campaign settings", by="Anna")
    assert shown.private
    assert "48 hours" in shown.text
    for line in ("settings deadline:1", "new name:Mine", "move name:Mine", "delete"):
        assert refused(await rivals.run(f"/campaign {line}", by="Anna"), "Only a GM")
    assert refused(await rivals.run("/campaign settings deadline:0"), "must be from 1")


async def test_the_gm_role_is_checked_again_when_a_button_is_pressed(rivals):
    rivals.member("Greta", roles=["Referees"])
    await rivals.run("/campaign settings gm_role:Referees")
    edit = await rivals.run("/warband edit who:Wolves coins:5", by="Greta")
    assert "Entered by Greta as GM" in edit.text
    previews = [await rivals.run(f"/campaign {each}", by="Greta") for each in ("turn", "delete")]
    await rivals.run("/campaign settings no_gm_role:true")
    for preview in previews:
        assert refused(await rivals.press("confirm", by="Greta", on=preview), "Only a GM")


async def test_the_three_rule_settings_change_the_rolls(gareth):
    await gareth.run("/campaign settings unseen_undead:harder hero_bonus:best courage_test:d6")
    await gareth.restart()
    assert "4 harder" in (await gareth.run("/morale who:Garde event:unseen")).text
    assert "needs 3 or less" in (await gareth.run("/rout")).text
    await gareth.run("/rally who:Garde hero:Alrik result:8")
    assert "16 → 16" in (await gareth.run("/rally who:Garde hero:Rondrian result:4")).text


async def test_a_channel_can_have_its_own_campaign_and_its_threads_follow(rivals):
    await rivals.run("/campaign new name:Summer", channel="south")
    await import_roster(
        rivals, "Wolves", owner="Cleo", channel=rivals.thread("ford", parent="south")
    )
    south = await rivals.run("/warband status", channel="south")
    assert "Wolves · Cleo" in south.text
    assert "Ravens" not in south.text
    for place in ("general", rivals.forum_post("tales")):
        assert "Wolves · Anna" in (await rivals.run("/warband status", channel=place)).text
    assert "No warbands yet" in (await rivals.run("/warband status", server="Other")).text
    assert refused(await rivals.run("/campaign new name:Fall", channel="ford"), "already has its")
    assert refused(await rivals.run("/campaign new name:summer", channel="north"), "called Summer")


async def test_a_campaign_moves_to_another_channel_with_its_open_decisions(battle):
    await battle.run("/campaign settings name:Winter")
    await sword_question(battle)
    assert refused(await battle.run("/campaign move name:Spring", channel="war"), "It has Winter")
    await battle.run("/campaign move name:winter", channel="war")
    assert (await battle.run("/todo", by="Anna", channel="war")).answers == ["keep", "reroll"]
    assert "No warbands yet" in (await battle.run("/warband status")).text


async def test_deleting_takes_a_confirmation_and_leaves_other_campaigns_alone(battle):
    card = await sword_question(battle)
    await battle.run("/campaign new name:Summer", channel="south")
    assert "every channel" not in (await battle.run("/campaign delete", channel="south")).text
    await battle.press("cancel")
    preview = await battle.run("/campaign delete")
    assert preview.private
    assert "played in every channel" in preview.text
    assert "is erased" in (await battle.press("confirm")).text
    await import_roster(battle, "Wolves", owner="Anna")
    assert refused(await battle.press("confirm", on=preview), "has been deleted")
    assert "has been deleted" in (await battle.press("keep", by="Anna", on=card)).text
    assert (await battle.wait(days=3)).messages == []
    assert "Summer" in (await battle.run("/warband status", channel="south")).text


async def test_a_deleted_campaigns_names_are_gone_from_the_files(battle, database_url):
    url = make_url(database_url)
    if url.get_backend_name() != "sqlite":
        pytest.skip("only SQLite's files can be read")
    await battle.run("/campaign settings name:Winter")
    await sword_question(battle)
    await battle.run("/injury sword:true rolled:3 5", by="Anna")
    await battle.submit(await battle.run("/warband import name:Bears", by="Ben"), "Orso, C99")
    names = {b"Winter", b"Wolves", b"Bruno", b"Anna", b"Bears", b"Orso"}
    assert _found(names, url.database) == names
    await battle.run("/campaign delete")
    await battle.press("confirm")
    assert _found(names, url.database) == set()


def _found(names, database):
    path = Path(database)
    data = b"".join(file.read_bytes() for file in path.parent.glob(f"{path.name}*"))
    return {name for name in names if name in data}


async def test_the_gm_role_counts_before_the_gateway_has_sent_the_server(rivals):
    rivals.member("Greta", roles=["Referees"])
    await rivals.run("/campaign settings gm_role:Referees")
    await rivals.run("/campaign new name:Summer", channel="south")
    thread = rivals.thread("ford", parent="south")
    rivals.bot._connection._remove_guild(rivals.bot.get_guild(rivals.server().id))
    await rivals.run("/warband create name:Foxes owner:Anna", by="Greta", channel=thread)
    assert "Foxes · Anna" in (await rivals.run("/warband status", channel="south")).text
