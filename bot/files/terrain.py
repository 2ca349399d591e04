"""Turns an uploaded picture of a battle's terrain into a small one that can be stored."""

from io import BytesIO

from PIL import Image, ImageOps, UnidentifiedImageError

from bot.text.map_picture import LONGEST_TERRAIN_SIDE
from rules.board import Grid
from rules.errors import Refusal

LARGEST_UPLOAD = 10 * 2**20
MOST_MEGAPIXELS = 50
LARGEST_STORED = 150_000

_FORMATS = ("JPEG", "PNG", "WEBP", "GIF", "AVIF", "BMP")


class TerrainTooLarge(Refusal):
    limit_mb: int


class TerrainTooManyPixels(Refusal):
    limit: int


class TerrainNotAPicture(Refusal):
    pass


class TerrainDamaged(Refusal):
    pass


def read(data: bytes) -> bytes:
    """Returns the picture upright and without metadata, as a JPEG of at most `LARGEST_STORED`."""
    if len(data) > LARGEST_UPLOAD:
        raise TerrainTooLarge(LARGEST_UPLOAD // 2**20)
    try:
        picture = Image.open(BytesIO(data), formats=_FORMATS)  # This reads only the header.
        if picture.width * picture.height <= MOST_MEGAPIXELS * 10**6:
            return _encoded(_decoded(picture))
    except Image.DecompressionBombError as error:
        raise TerrainTooManyPixels(MOST_MEGAPIXELS) from error
    except UnidentifiedImageError as error:
        raise TerrainNotAPicture from error
    except Exception as error:  # Each of Pillow's decoders fails in ways of its own.
        raise TerrainDamaged from error
    raise TerrainTooManyPixels(MOST_MEGAPIXELS)


def grid_for(stored: bytes) -> Grid:
    """Returns a grid of the picture's proportions, with the usual length on its longer side."""
    size = Image.open(BytesIO(stored)).size
    columns, rows = (max(1, round(Grid().columns * side / max(size))) for side in size)
    return Grid(columns, rows)


def _decoded(picture: Image.Image) -> Image.Image:
    """Returns the pixels of the first frame: scaled down, upright, and on white."""
    picture.draft("RGB", (LONGEST_TERRAIN_SIDE, LONGEST_TERRAIN_SIDE))
    # A rough cut first: converting and smoothing each copy all pixels, 200 MB at the limit.
    picture.thumbnail((3 * LONGEST_TERRAIN_SIDE,) * 2, Image.Resampling.NEAREST, reducing_gap=None)
    if picture.mode == "I;16":  # Converting would clip it to white.
        picture = picture.point(lambda grey: grey / 257)
    if picture.mode != (mode := "RGBA" if picture.has_transparency_data else "RGB"):
        picture = picture.convert(mode)
    picture.thumbnail((LONGEST_TERRAIN_SIDE, LONGEST_TERRAIN_SIDE))
    picture = ImageOps.exif_transpose(picture).convert("RGBA")
    bare = Image.new("RGB", picture.size, "white")
    bare.paste(picture, mask=picture)
    return bare


def _encoded(picture: Image.Image) -> bytes:
    while True:
        picture.save(file := BytesIO(), "JPEG", quality=70, optimize=True)
        if file.tell() <= LARGEST_STORED:
            return file.getvalue()
        picture.thumbnail((picture.width * 0.85, picture.height * 0.85))
