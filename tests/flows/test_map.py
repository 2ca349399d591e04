"""A battle's map, and what backups, secrets, privacy and the chronicle make of a game by post."""

import json

import pytest

from bot.table.simulator import HOME
from tests.flows.archives import as_file, download, restore
from tests.flows.by_post import awaited, deploy, piece, play
from tests.flows.scenes import refused
from tests.flows.test_chronicle import chronicle
from tests.tabletop import import_roster, row

STORY = "@everyone **Dawn** <b>broke</b> `/todo` {x}"


async def test_a_battle_at_a_table_has_a_map_with_no_turns(battle):
    assert refused(await battle.run("/move who:Bruno to:C4", by="Anna"), "has no map")
    await battle.run("/battle map size:4x3", by="Anna")
    for square in ("a1", "D3"):
        seen = await battle.run(f"/move who:Bruno to:{square}", by="Anna")
    assert "Bruno A1 → D3 · 3.6 squares" in seen.text
    assert seen.pictures[0].alt == "A map of 4 by 3 squares. Wolves: Bruno D3."
    assert await awaited(battle) == {}


@pytest.mark.parametrize(
    ("line", "reason"),
    [
        ("/battle map size:53x4", "52"),
        ("/battle map size:large", "like 16x12"),
        ("/battle map scale:0", "like 5 cm"),
        ("/battle map size:4x4", "outside a map of that size"),
        ("/move who:Bruno to:A9", "A9 is off the map"),
        ("/move who:Bruno to:A0", "A0 is off the map"),
        ("/move who:Bruno to:north", "is no square"),
        ("/move who:Bruno to:D3", "already"),
        ("/move who:Pino to:A1", "Ben"),
    ],
)
async def test_a_bad_map_or_move_gets_its_reason(post, line, reason):
    await deploy(post)
    assert refused(await post.run(line, by="Anna"), reason)


async def test_a_stranger_lays_no_map(post):
    assert refused(await post.run("/battle map warband:Wolves", by="Eve"), "")


@pytest.fixture
async def ambush(gareth):
    """The GM's army against Anna's Guard, on a map. His Sappers are hidden on B2."""
    await gareth.run("/warband create name:Guard size:40", by="Anna")
    await gareth.run("/warband troop warband:Gareth name:Sappers kind:soldiers size:20")
    await gareth.run("/troop hide who:Sappers")
    await gareth.run("/battle start warband:Gareth against:Guard")
    await gareth.run("/battle map size:8x8")
    await gareth.run("/move who:Guard to:H8", by="Anna")
    assert (await gareth.run("/move who:Sappers to:B2")).private
    return gareth


async def test_the_map_shows_only_what_its_reader_may_see(ambush):
    [public] = (await ambush.run("/battle board", by="Anna")).pictures
    assert "Guard H8" in public.alt
    moved = await ambush.run("/move who:Sappers to:C3")
    assert "Sappers C3" in moved.pictures[0].alt
    assert (await ambush.run("/battle board", by="Anna")).pictures == [public]
    told = "".join(each.text for each in ambush.history("Anna")[-6:])
    told += (await ambush.run("/log", by="Anna")).text
    told += (await download(ambush, "/warband export who:Gareth format:json", by="Anna")).decode()
    assert "C3" not in told
    assert "Sappers" not in (await chronicle(ambush, by="Anna")).html


async def test_the_losses_form_takes_dice(ambush, dice):
    board = await ambush.run("/battle board", by="Anna")
    form = await ambush.press(next(x for x in board.labels if "osses" in x), by="Anna", on=board)
    dice.load(2, 5)
    assert "2d6+10 🎲" in (await ambush.submit(form, "Guard 2W6+10")).text.replace("W", "d")
    assert (await row(ambush, "Guard"))["size"] == "23"


@pytest.fixture
async def under_way(post, dice):
    """After the Wolves' first turn, with a wound, a contact, a story and a standing order."""
    await deploy(post)
    await post.run("/orders choices:best", by="Anna")
    dice.load(6, 1, 1, 4, 5)
    seen = await play(post, "Anna", "Bruno D2 attacks Gigi\nVico shoots Ottavia", STORY)
    assert STORY in seen.text
    assert seen.pings == ["Ben"]
    return post


async def test_a_backup_carries_a_game_by_post_to_another_server(under_way):
    await restore(under_way, await download(under_way), server="Elsewhere")
    here, there = [await under_way.run("/battle board", server=s) for s in (HOME, "Elsewhere")]
    assert (there.text, there.pictures) == (here.text, here.pictures)
    seen = await play(under_way, "Ben", "Gigi away", server="Elsewhere")
    assert "Bruno → Gigi" in seen.text
    assert STORY in (await chronicle(under_way, server="Elsewhere")).text


async def test_a_players_own_file_cannot_heal_or_move_his_men(under_way):
    saved = json.loads(await download(under_way, "/warband export who:Ravens format:json"))
    await under_way.run("/wound who:Ottavia wounds:-1")
    await under_way.run("/move who:Meo to:L8")
    seen = await under_way.run(
        "/warband import name:Ravens", by="Ben", files={"file": as_file(saved)}
    )
    if "confirm" in seen.answers:
        await under_way.press("confirm", by="Ben")
    assert (await piece(under_way, "Meo")).square == "L8"
    assert (await piece(under_way, "Ottavia")).wounds == 0


async def test_the_chronicle_tells_it_turn_by_turn_with_its_last_map(under_way):
    await play(under_way, "Ben", "Meo F7", "We gave ground.")
    await under_way.run("/battle end")
    page = await chronicle(under_way)
    assert STORY in page.between("Wolves: turn 1", "Ravens: turn 1")
    assert "We gave ground." in page.text.partition("Ravens: turn 1")[2]
    [alt] = page.values("alt")
    assert "Meo F7" in alt
    assert page.values("src")[0].startswith("data:image/png;base64,")


async def test_privacy_erases_a_players_story_and_orders(under_way):
    assert "stor" in (await under_way.run("/privacy", by="Anna")).text
    await under_way.press("confirm", by="Anna")
    backup = (await download(under_way)).decode()
    assert "Dawn" not in backup
    assert "Anna" not in backup
    assert "Dawn" not in (await chronicle(under_way)).html + (await under_way.run("/log")).text
    assert not (await play(under_way, "Ben", "")).private


async def test_the_longest_story_is_posted_whole(post):
    story = " ".join(["_*a*_"] * 666)
    seen = await play(post, "Anna", "", story)
    assert seen.text.count("_*a*_") == 666


async def test_names_that_look_like_squares_or_verbs_stay_names(table, dice):
    await import_roster(table, "Droids", text="name,gear\nR2,sword\nHits,sword\nAnd Co,bow")
    await import_roster(table, "Rebels", text="name,gear\nC3,sword\nAway Man,sword")
    dice.load(6, 1)
    await table.run("/battle start warband:Droids against:Rebels by_post:true")
    await table.run("/battle map")
    for lines in ("R2 A1\nHits A2\nAnd Co A3", "C3 B1\nAway Man B2"):
        await play(table, "GM", lines)
    dice.load(6, 1, 1, 6, 1, 1, 1)
    seen = await play(table, "GM", "R2 attacks C3\nHits C3 attacks Away Man\nAnd Co shoots C3")
    for told in ("R2 attacks C3", "Hits A2 → C3", "Hits attacks Away Man", "And Co shoots at C3"):
        assert told in seen.text


async def test_a_name_with_signs_in_it_takes_orders_as_the_form_lists_it(table):
    names = "1. Garde", "#7", "A>B", "<@123> x", "Rock & Roll", "Jan–Ole", "C++"
    await table.run("/warband create name:Odd")
    for name in names:
        await table.slash("warband recruit", warband="Odd", name=name)
    await import_roster(table, "Ravens")
    await table.run("/battle start warband:Odd against:Ravens by_post:true")
    await table.run("/battle map")
    form = await table.run("/turn warband:Odd")
    listed = form.form.fields[0].default.splitlines()
    lines = [f"{line}A{n}" for n, line in enumerate(listed, start=1)]
    seen = await table.submit(form, "\n".join(["# my plan", *lines]))
    assert not seen.private, seen.text
    assert [(await piece(table, name)).square for name in names] == [f"A{n}" for n in range(1, 8)]
