"""`/battle map file:`, and the pictures that the bot sends of a battle."""

import io
import threading
from base64 import b64decode
from random import Random

import pytest
from PIL import ExifTags, Image

from bot.files import terrain
from bot.text import map_picture
from rules.board import Terrain
from tests.files.test_terrain import header, saved
from tests.flows.stored import stored

RED = saved(Image.new("RGB", (40, 30), "red"), "PNG")


async def lay(table, data, *, by="Anna"):
    return await table.run("/battle map size:16x12", by=by, files={"file": ("terrain.jpg", data)})


async def terrains(table):
    return [b64decode(each.picture) for each in (await stored(table)).all(Terrain)]


def ground(seen, y=100):
    """The strongest of red, green and blue in a square of column B."""
    [picture] = seen.pictures
    pixel = Image.open(io.BytesIO(picture.data)).convert("RGB").getpixel((100, y))
    return max(zip(pixel, ("red", "green", "blue"), strict=True))[1]


async def test_a_phones_photo_lies_upright_under_the_map_and_is_stored_bare(battle):
    photo, exif = Image.new("RGB", (1500, 2000), "blue"), Image.Exif()
    photo.paste("green", (0, 0, 750, 2000))  # Its left half is the top.
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Model: "Anna's phone"})
    exif.get_ifd(ExifTags.IFD.GPSInfo)[ExifTags.GPS.GPSLatitude] = 43, 46, 23
    await lay(battle, saved(photo, "JPEG", exif=exif))
    await battle.restart()
    board = await battle.run("/battle board", by="Ben")
    assert (ground(board, y=100), ground(board, y=500)) == ("green", "blue")
    [data] = await terrains(battle)
    assert Image.open(io.BytesIO(data)).size == (1200, 900)
    assert (b"Exif" in data, b"Anna" in data) == (False, False)


async def test_a_file_that_cannot_serve_gets_its_reason_and_the_old_terrain_stays(battle):
    await lay(battle, RED)
    before = await terrains(battle)
    for data, reason in (
        (b"name,role\nBruno,sergeant\n", "no picture that I can read"),
        (RED.ljust(10 * 2**20 + 1), "limit of 10 MB"),
        (header(10_000, 5_001), "limit of 50 megapixels"),
        (saved(Image.radial_gradient("L"), "JPEG")[:900], "damaged or cut short"),
    ):
        refusal = await lay(battle, data)
        assert refusal.private
        assert reason in refusal.text
    assert await terrains(battle) == before


async def test_a_strangers_file_is_not_read(battle, monkeypatch):
    monkeypatch.setattr(terrain, "read", pytest.fail)
    assert (await lay(battle, RED, by="Cleo")).private
    assert await terrains(battle) == []


async def test_a_new_size_keeps_the_terrain_and_an_undo_brings_back_the_one_before(battle):
    await lay(battle, RED)
    await lay(battle, saved(Image.new("RGB", (40, 30), "blue"), "WEBP"))
    await battle.run("/undo", by="Anna")
    await battle.press("confirm", by="Anna")
    assert ground(await battle.run("/battle map size:12x9", by="Ben")) == "red"


async def test_noise_is_read_and_drawn_off_the_event_loop_and_stays_small(battle, monkeypatch):
    threads = []

    def watch(module, name):
        work = getattr(module, name)
        monkeypatch.setattr(
            module, name, lambda given: threads.append(threading.current_thread()) or work(given)
        )

    watch(terrain, "read")
    watch(map_picture, "draw")
    noise = Image.frombytes("RGB", (700, 525), Random(1).randbytes(700 * 525 * 3))
    [picture] = (await lay(battle, saved(noise, "BMP"))).pictures
    assert len(picture.data) < 500_000
    assert [each is threading.main_thread() for each in threads] == [False, False]


async def test_a_hidden_troop_leaves_no_mark_on_a_public_map(gareth):
    await gareth.run("/troop hide who:Skelette")
    await gareth.run("/battle start warband:Gareth")
    await gareth.run("/battle map size:52x52")
    before = await gareth.run("/move who:Garde to:C4")
    moved = await gareth.run("/move who:Skelette to:AZ52")
    assert moved.private
    assert "Skelette AZ52" in moved.pictures[0].alt
    board = await gareth.run("/battle board", by="Ben")
    assert board.pictures == before.pictures


async def test_a_first_map_with_no_size_takes_the_proportions_of_its_terrain(battle):
    Image.new("RGB", (300, 600), "green").save(file := io.BytesIO(), "PNG")
    seen = await battle.slash("battle map", file=("tall.png", file.getvalue()))
    assert "A map of 8 × 16" in seen.text
