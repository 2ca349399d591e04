"""A member who has himself erased again and again cannot fill a campaign."""

import pytest

from rules import limits
from tests.flows.scenes import refused
from tests.flows.stored import warbands
from tests.tabletop import befriend


@pytest.fixture(autouse=True)
def four_places(monkeypatch):
    monkeypatch.setattr(limits, "WARBANDS", 4)


async def play(table, by, *lines):
    for line in lines:
        seen = await table.run(line, by=by)
        assert not seen.private, seen.text


async def create(table, by, *names):
    await play(table, by, *(f"/warband create name:{name} size:9" for name in names))


async def leave(table, by):
    await table.run("/privacy", by=by)
    await table.press("confirm", by=by)


async def test_the_newest_warband_without_an_owner_gives_way_once_the_campaign_is_full(table):
    await create(table, "Zoe", "Owls")
    await leave(table, "Zoe")
    for names in (("A", "B", "C"), ("D", "E", "F")):
        await create(table, "Eve", *names)
        await leave(table, "Eve")
    seen = await table.run("/warband create name:Wolves", by="Anna")
    assert "F is removed to make room" in seen.text
    assert list(await warbands(table)) == ["Owls", "D", "E", "Wolves"]


async def test_a_gm_can_bring_it_back(table):
    await create(table, "Eve", "A", "B", "C", "D")
    await leave(table, "Eve")
    await create(table, "Anna", "Wolves")
    await table.run("/undo who:Wolves")
    await table.press("confirm")
    assert sorted(await warbands(table)) == ["A", "B", "C", "D"]


async def test_her_own_games_battles_and_captives_keep_no_warband(table):
    await create(table, "Eve", "A", "B", "C", "D")
    await play(
        table,
        "Eve",
        "/warband recruit warband:A name:Ida",
        "/warband recruit warband:D name:Jem",
        "/battle start warband:A against:D",
        "/battle end warband:A winner:A",
        "/warband edit who:Ida captor:D",
        "/warband edit who:Jem captor:A",
        "/battle start warband:C against:D",
    )
    await leave(table, "Eve")
    await create(table, "Anna", "Wolves")
    left = await warbands(table)
    assert (list(left), left["A"].captives) == (["A", "B", "Wolves"], [])


@pytest.mark.parametrize(
    "ties",
    [
        ["/battle start warband:Owls against:A"],
        ["/battle start warband:Owls against:A", "/battle end warband:A"],
        ["/warband recruit warband:A name:Ida", "/warband edit who:Ida captor:Owls"],
        ["/warband share warband:Owls player:Ben"],
    ],
)
async def test_one_that_a_present_player_has_a_stake_in_stays(table, ties):
    await create(table, "Anna", "A", "B", "C")
    await create(table, "Zoe", "Owls")
    await play(table, "GM", *ties)
    await leave(table, "Zoe")
    assert refused(await table.run("/warband create name:Wolves", by="Anna"), "at most 4")
    assert "Owls" in await warbands(table)


@pytest.mark.parametrize(
    "line", ["/warband edit who:A owner:Anna", "/warband share warband:A player:Anna"]
)
async def test_a_stranger_passes_warbands_on_only_while_half_the_places_are_free(table, line):
    await create(table, "Eve", "A", "B")
    await play(table, "Eve", line.replace(":A ", ":B "))
    await create(table, "Eve", "C")
    assert refused(await table.run(line, by="Eve"), "Anna has not accepted you")
    await befriend(table, "Anna", "Eve")
    await play(table, "Eve", line)


async def test_a_stranger_leaves_a_member_half_of_her_own_places(table, monkeypatch):
    monkeypatch.setattr(limits, "WARBANDS", 200)
    monkeypatch.setattr(limits, "OWN_WARBANDS", 2)
    await create(table, "Eve", "A", "B")
    await play(table, "Eve", "/warband edit who:A owner:Anna")
    seen = await table.run("/warband edit who:B owner:Anna", by="Eve")
    assert refused(seen, "Anna has not accepted you")
    await play(table, "GM", "/warband edit who:B owner:Anna")
