"""Any card can carry a picture, and any form a second box. A cog of the test's own sends them."""

import io
import threading

import pytest
from aiohttp.test_utils import TestClient, TestServer
from discord.ext import commands
from PIL import Image
from rich.console import Console

from bot.core.call import Call
from bot.table.page import server
from bot.table.page.session import Session
from bot.table.screen import Screen
from bot.table.script import PlayScript
from bot.table.seat import Seat
from bot.table.terminal import play_script
from bot.text.card import Box, Button, Card, Form, Picture, route
from bot.ui.handlers import Router, pressed
from rules.settings import Language


def square(size, alt="", **more):
    """Returns a card with a picture that many pixels wide, and buttons that lead to others."""

    def draw():
        assert threading.current_thread() is not threading.main_thread()
        Image.new("L", (size, size)).save(file := io.BytesIO(), "PNG")
        return file.getvalue()

    buttons = [
        Button(name, route("paint", size + 1, name))
        for name in ("renew", "new", "private", "bare", "broken", "form")
    ]
    picture = Picture("map.png", alt or f"{size} wide", draw)
    return Card("Map", rows=[buttons[:3], buttons[3:]], picture=picture, **more)


class Painter(commands.Cog):
    @pressed("paint")
    async def paint(self, call: Call, size: int, how: str):
        story = Box("Story", "")
        return {
            "renew": [square(size, renews=True)],
            "new": [square(size), square(size + 1, "x" * 2000, pings=[call.player.id])],
            "private": [square(size, private=True)],
            "bare": [Card("No map", renews=True)],
            "broken": [square(-1)],
            "form": Form(route("told"), "Turn", "Orders", "", required=False, second=story),
        }[how]

    @pressed("told")
    async def told(self, call: Call, orders: str, story: str):
        return [square(9, f"{orders}|{story}")]


async def post(table, card):
    [message] = await table.bot.poster.pack([card])
    assert await table.bot.poster.post(table.channel("general").id, message)
    return table.look()


@pytest.fixture
async def posted(table):
    table.bot.router = Router([Painter()])
    return await post(table, square(1))


def widths(seen):
    return [Image.open(io.BytesIO(picture.data)).width for picture in seen.pictures]


async def test_a_picture_arrives_however_its_card_is_sent_and_an_edit_replaces_it(table, posted):
    assert (widths(posted), posted.pictures[0].alt, posted.files) == ([1], "1 wide", {})
    renewed = await table.press("renew")
    assert [message.id for message in renewed.messages] == [posted.messages[0].id]
    assert (widths(renewed), renewed.files) == ([2], {})

    more = await table.press("new")
    assert widths(more) == [2, 3, 4]
    assert (more.pictures[-1].alt, more.pings) == ("x" * 1023 + "…", ["GM"])
    private = await table.press("private")
    assert (private.private, widths(private)[-1]) == (True, 5)
    assert widths(await table.press("private")) == [6]

    bare = await table.press("bare", by="Anna")
    assert (bare.text, bare.pictures, bare.files) == ("No map", [], {})


async def test_a_card_is_sent_without_a_picture_that_cannot_be_drawn_or_attached(table, posted):
    broken = (await table.press("broken")).messages[-1]
    assert (broken.edited, broken.text, broken.pictures) == (False, "Map", [])
    assert "Could not draw map.png" in table.take_errors()[0]

    table.inject_error("POST", "/channels/*", status=403, code=50013)
    plain = await post(table, square(1))
    assert (plain.text, plain.pictures) == ("Map", [])


@pytest.mark.parametrize(
    ("typed", "received"),
    [({"text": "a", "Story": "b"}, "a|b"), ({"second": "b"}, "|b"), ("a", "a|"), ({}, "|")],
)
async def test_a_form_hands_over_each_of_its_boxes(table, posted, typed, received):
    sent = await table.submit(await table.press("form"), typed)
    assert sent.pictures[-1].alt == received


async def test_the_terminal_saves_each_picture_and_the_page_shows_it(
    table, posted, tmp_path, monkeypatch
):
    monkeypatch.chdir(tmp_path)
    console = Console(file=(output := io.StringIO()))
    screen = Screen(console, console)
    seat = Seat(table, screen, Language.EN)
    lines = b"press renew\npress renew\npress form\nfill\nBruno C4\n.\nHe ran.\n."
    await play_script(seat, screen, PlayScript("script", io.BytesIO(lines), []))
    assert [Image.open(name).width for name in ("map.png", "map-2.png", "map-3.png")] == [2, 3, 9]
    assert f"Saved {tmp_path / 'map-3.png'}" in output.getvalue()
    assert "Bruno C4|He ran." in output.getvalue()

    async with TestClient(
        TestServer(server.application(Session(seat, screen, sample=False)))
    ) as page:
        scene = await (await page.post("/table", json={"do": "look"})).json()
        shown = scene["messages"][-1]["cards"][0]["picture"]
        assert (shown["alt"], shown["width"]) == ("Bruno C4|He ran.", 9)
        response = await page.get(f"/{shown['src']}")
        assert response.content_type == "image/png"
        assert await response.read() == table.history()[-1].pictures[0].data
