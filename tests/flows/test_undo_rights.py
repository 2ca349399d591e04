"""An undo is a change like any other: it is judged by the owners, commanders and GMs of today."""

import pytest

from rules.record import GameRecord
from tests.flows.scenes import refused
from tests.flows.stored import stored, warbands
from tests.flows.undoing import latest, report, state, undo
from tests.tabletop import befriend, import_roster, row

CONSENTS = ("once", "trust", "ask")


async def only_asks(table, what, by, asked):
    """The undo waits for that player, and nothing has changed."""
    before = await state(table)
    request = await undo(table, what, by=by)
    assert (request.pings, await state(table)) == ([asked], before), request.text
    assert refused(await table.press("confirm", by=by, on=request), asked)
    assert await state(table) == before
    return request


@pytest.mark.parametrize("consent", CONSENTS)
async def test_a_former_owner_does_not_take_her_warband_back(table, consent):
    await table.run(f"/campaign settings consent:{consent}")
    await table.run("/warband create name:Rats", by="Eve")
    await table.run("/warband edit who:Rats owner:Ben", by="Eve")
    if (await warbands(table))["Rats"].owner.name != "Ben":
        await table.press("confirm", by="Ben")
    handover = await latest(table)
    await table.run(
        "/warband troop warband:Rats name:Ambush kind:militia size:30 hidden:true", by="Ben"
    )
    await table.wait(days=21)
    request = await only_asks(table, handover, "Eve", "Ben")
    assert "Ambush" not in (await table.run("/warband status who:Rats", by="Eve")).text
    await table.press("confirm", by="Ben", on=request)
    assert (await warbands(table))["Rats"].owner.name == "Eve"


async def test_a_former_owner_has_no_say_in_a_warband_that_the_next_one_has_removed(table):
    await table.run("/warband create name:Rats", by="Eve")
    await table.run("/warband recruit warband:Rats name:Lia", by="Eve")
    await table.run("/warband edit who:Rats owner:Ben", by="Eve")
    before = await state(table)
    await table.run("/warband remove who:Rats", by="Ben")
    assert refused(await undo(table, "entry:2", by="Eve"), "Only a GM")
    await undo(table, by="Ben")
    assert await state(table) == before


@pytest.mark.parametrize("consent", CONSENTS)
async def test_a_command_that_was_given_up_comes_back_only_from_the_owner(rivals, consent):
    await rivals.run(f"/campaign settings consent:{consent}")
    await befriend(rivals, "Anna", "Eve")
    await rivals.run("/warband share warband:Wolves player:Eve", by="Anna")
    await rivals.run("/warband share warband:Wolves player:Eve remove:true", by="Eve")
    await rivals.wait(days=21)
    request = await only_asks(rivals, "", "Eve", "Anna")
    await rivals.press("confirm", by="Anna", on=request)
    assert [each.name for each in (await warbands(rivals))["Wolves"].commanders] == ["Eve"]


async def test_a_commander_cannot_undo_the_founding_and_the_owner_can_bring_it_back(table):
    await table.run("/warband create name:Wolves", by="Anna")
    await table.run("/warband share warband:Wolves player:Eve", by="Anna")
    before = await state(table)
    request = await only_asks(table, "entry:1", "Eve", "Anna")
    gone = await table.press("confirm", by="Anna", on=request)
    assert not await warbands(table)
    await table.press("Bring it back", by="Anna", on=gone)
    await table.press("confirm", by="Anna")
    assert await state(table) == before


async def test_a_relieved_commander_needs_the_owner_to_undo_her_recruit(rivals):
    await befriend(rivals, "Anna", "Eve")
    await rivals.run("/warband share warband:Wolves player:Eve", by="Anna")
    await rivals.run("/warband recruit warband:Wolves name:Lia", by="Eve")
    recruit = await latest(rivals)
    await rivals.run("/warband share warband:Wolves player:Eve remove:true", by="Anna")
    before = await state(rivals)
    await rivals.press("confirm", by="Anna", on=await only_asks(rivals, recruit, "Eve", "Anna"))
    assert "Lia" not in [each.name for each in (await warbands(rivals))["Wolves"].soldiers]
    await undo(rivals, await latest(rivals), by="Anna")
    assert await state(rivals) == before


@pytest.mark.parametrize(
    "line",
    [
        "/warband award who:Wolves coins:20",
        "/warband award who:Vico xp:2",
        "/warband recruit warband:Wolves name:Lia",
    ],
)
async def test_a_former_gm_needs_the_owner_to_undo_what_she_gave(rivals, line):
    await befriend(rivals, "Anna", "Eve")
    rivals.member("Eve", roles=["Managers"])
    await rivals.run(line, by="Eve")
    rivals.member("Eve", roles=[])
    await only_asks(rivals, "", "Eve", "Anna")


async def test_a_gms_preview_is_worth_nothing_once_she_is_relieved(rivals):
    await rivals.run("/warband edit who:Wolves coins:9", by="Anna")
    before = await state(rivals)
    rivals.member("Eve", roles=["Managers"])
    previews = [await rivals.run(f"/undo {what}", by="Eve") for what in ("entry:3", "member:Anna")]
    rivals.member("Eve", roles=[])
    for preview in previews:
        assert refused(await rivals.press("confirm", by="Eve", on=preview), "GM")
    assert await state(rivals) == before


async def test_the_owner_is_pinged_when_a_gm_undoes_her_founding(rivals):
    assert (await undo(rivals, "who:Wolves")).pings == ["Anna"]


@pytest.mark.parametrize("reported", [True, False])
async def test_a_loser_does_not_erase_his_loss(table, reported):
    for name, owner in (("Wolves", "Anna"), ("Ravens", "Ben")):
        await import_roster(table, name, owner=owner, text=f"name\n{name} 1\n")
    await befriend(table, "Anna", "Ben")
    if reported:
        await report(table, "Wolves won", by="Ben", sides="warband:Ravens against:Wolves")
    else:
        await table.run("/battle start warband:Ravens against:Wolves", by="Ben")
        await table.run("/battle end winner:Wolves", by="Ben")
    await table.wait(days=30)
    before = await state(table)
    await table.press("confirm", by="Anna", on=await only_asks(table, "", "Ben", "Anna"))
    assert not (await stored(table)).all(GameRecord)
    request = await only_asks(table, await latest(table), "Anna", "Ben")
    await table.press("confirm", by="Ben", on=request)
    assert await state(table) == before


@pytest.mark.long
async def test_one_command_takes_back_more_than_a_hundred_entries_of_one_member(rivals):
    before = await state(rivals)
    for name in ("Rats", "Mice"):
        await rivals.run(f"/warband create name:{name}", by="Eve")
    for _ in range(51):
        await rivals.wait(minutes=1)
        await rivals.run("/battle start warband:Rats against:Mice", by="Eve")
        await rivals.run("/battle end warband:Rats winner:Rats", by="Eve")
    cheated = await state(rivals)
    assert len((await stored(rivals)).all(GameRecord)) == 51
    preview = await rivals.run("/undo member:Eve")
    assert "All 104 entries by Eve" in preview.text
    done = await rivals.press("confirm", on=preview)
    assert await state(rivals) == before
    assert refused(await rivals.run("/undo member:Eve"), "nothing here that still stands")
    await rivals.press("confirm", on=await rivals.press("Bring it back", on=done))
    assert await state(rivals) == cheated


async def test_what_others_built_on_a_members_entries_is_named_and_the_rest_stands(rivals):
    await befriend(rivals, "Anna", "Eve")
    await import_roster(rivals, "Rats", by="Eve", text="name\nRat\n")
    await rivals.run("/battle start warband:Rats against:Wolves", by="Eve")
    await rivals.run("/injury who:Vico by:Rat row:1", by="Eve")
    await rivals.run("/injury who:Rat by:Ugo row:13", by="Anna")
    await rivals.run("/warband edit who:Wolves coins:+5", by="Anna")
    preview = await rivals.run("/undo member:Eve")
    assert "by Anna: #6" in preview.text
    await rivals.press("confirm", on=preview)
    wolves, _ = (await warbands(rivals)).values()
    assert (wolves.battle, wolves.coins) == (None, 5)
    assert (await row(rivals, "Vico"))["status"] == "fit"


async def test_a_members_undos_go_with_the_rest(rivals):
    await rivals.run("/warband share warband:Wolves player:Eve", by="Anna")
    await rivals.run("/warband recruit warband:Wolves name:Lia", by="Anna")
    before = await state(rivals)
    await rivals.run("/warband edit who:Wolves coins:+5", by="Eve")
    await undo(rivals, by="Eve")
    await undo(rivals, "who:Lia", by="Eve")
    await undo(rivals, "member:Eve")
    assert await state(rivals) == before


async def test_a_preview_of_a_members_entries_is_shown_again_if_she_has_gone_on(rivals):
    before = await state(rivals)
    await rivals.run("/warband create name:Rats", by="Eve")
    preview = await rivals.run("/undo member:Eve")
    await rivals.run("/warband create name:Mice", by="Eve")
    again = await rivals.press("confirm", on=preview)
    assert "Things have changed" in again.text
    assert len(await warbands(rivals)) == 4
    await rivals.run("/warband create name:Owls", by="Cleo")
    await rivals.press("confirm", on=again)
    await undo(rivals, by="Cleo")
    assert await state(rivals) == before


@pytest.mark.parametrize(
    ("what", "by", "reason"),
    [
        ("member:Ben", "Anna", "GM"),
        ("member:Ben entry:1", "GM", "Leave out who and entry"),
        ("member:Cleo", "GM", "nothing here that still stands"),
    ],
)
async def test_a_members_entries_are_for_a_gm_and_go_alone(rivals, what, by, reason):
    assert refused(await rivals.run(f"/undo {what}", by=by), reason)
