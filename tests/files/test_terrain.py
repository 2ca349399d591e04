import io
from random import Random

import pytest
from PIL import ExifTags, Image

from bot.files import terrain


def saved(picture, kind, **options):
    picture.save(file := io.BytesIO(), kind, **options)
    return file.getvalue()


def read(data):
    return Image.open(io.BytesIO(terrain.read(data)))


def flat(mode, colour):
    return Image.new(mode, (40, 20), colour)


RED = flat("RGB", "red")


@pytest.mark.parametrize(
    ("data", "colour"),
    [
        *((saved(RED, kind), (255, 0, 0)) for kind in ("JPEG", "PNG", "WEBP", "GIF", "BMP")),
        (saved(flat("CMYK", (0, 255, 255, 0)), "JPEG"), (255, 0, 0)),
        (saved(flat("I;16", 2**15), "PNG"), (128, 128, 128)),
        (saved(flat("1", 1), "PNG"), (255, 255, 255)),
        (saved(flat("RGBA", (0, 0, 0, 0)), "PNG"), (255, 255, 255)),
        (saved(flat("LA", (0, 128)), "PNG"), (127, 127, 127)),
        (saved(RED.quantize(), "PNG", transparency=0), (255, 255, 255)),
        *(
            (saved(RED, kind, save_all=True, append_images=[flat("RGB", "blue")]), (255, 0, 0))
            for kind in ("GIF", "PNG", "WEBP", "MPO")
        ),
    ],
    ids=lambda value: "",
)
def test_every_kind_of_picture_keeps_its_look(data, colour):
    stored = read(data)
    assert (stored.format, stored.size) == ("JPEG", (40, 20))
    assert stored.getpixel((20, 10)) == pytest.approx(colour, abs=4)


@pytest.mark.parametrize("kind", ["JPEG", "PNG", "WEBP"])
def test_a_photo_is_turned_upright_and_loses_its_metadata(kind):
    photo, exif = flat("RGB", "white"), Image.Exif()
    photo.paste("black", (0, 0, 20, 20))
    exif.update({ExifTags.Base.Orientation: 6, ExifTags.Base.Artist: "Anna"})
    data = terrain.read(saved(photo, kind, exif=exif, comment="Anna", xmp=b"Anna"))
    stored = Image.open(io.BytesIO(data)).convert("L")
    assert (stored.size, b"Anna" in data) == ((20, 40), False)
    assert stored.getpixel((10, 5)) < 50 < stored.getpixel((10, 35))


@pytest.mark.parametrize("mode", ["P", "I;16", "RGBA"])
def test_a_long_picture_is_scaled_down(mode):
    assert read(saved(Image.new(mode, (6000, 50)), "PNG")).size == (1200, 10)


def test_the_busiest_picture_is_stored_small_and_keeps_its_shape():
    noise = Image.frombytes("RGB", (1300, 650), Random(1).randbytes(1300 * 650 * 3))
    data = terrain.read(saved(noise, "BMP"))
    width, height = Image.open(io.BytesIO(data)).size
    assert len(data) <= 150_000
    assert width / height == pytest.approx(2, abs=0.02)


def header(width, height):
    """Returns the start of a GIF, with no pixels that could be decoded."""
    size = width.to_bytes(2, "little") + height.to_bytes(2, "little")
    return b"GIF89a" + size + b"\0\0\0,\0\0\0\0" + size + b"\0\x08"


@pytest.mark.parametrize(
    ("data", "refusal"),
    [
        (b"", terrain.TerrainNotAPicture),
        (b"%PDF-1.7", terrain.TerrainNotAPicture),
        (b"%!PS-Adobe-3.0 EPSF-3.0", terrain.TerrainNotAPicture),
        (saved(RED, "PNG").ljust(10 * 2**20 + 1), terrain.TerrainTooLarge),
        (header(10_000, 5_001), terrain.TerrainTooManyPixels),
        (header(60_000, 60_000), terrain.TerrainTooManyPixels),
        *(
            (saved(Image.radial_gradient("L"), kind)[:-300], terrain.TerrainDamaged)
            for kind in ("JPEG", "PNG", "GIF", "WEBP")
        ),
    ],
    ids=lambda value: getattr(value, "__name__", ""),
)
def test_a_file_that_cannot_serve_is_refused_for_its_reason(data, refusal):
    with pytest.raises(refusal):
        terrain.read(data)
