"""Draws smooth shapes and text with Pillow, and saves them as a small PNG.

A point is a complex number, x + yj in pixels, so that it can be added, scaled and turned.
"""

import unicodedata
from collections.abc import Iterable
from functools import cache, lru_cache
from importlib.resources import files
from io import BytesIO
from typing import Any

from anyascii import anyascii
from PIL import Image, ImageDraw, ImageFont

LARGEST_PNG = 500_000

_FONT = files("font_source_sans_pro") / "files" / "SourceSansPro-Bold.ttf"
_OVERSAMPLING = 2
"""Pillow's shapes have jagged edges, so they are drawn this much larger and then scaled down."""


class Canvas:
    """Text lies above all shapes, whatever the order in which they are drawn."""

    def __init__(self, background: Image.Image) -> None:
        size = background.width * _OVERSAMPLING, background.height * _OVERSAMPLING
        self._image = background.resize(size, Image.Resampling.NEAREST)
        self._draw = ImageDraw.Draw(self._image)
        self._texts: list[dict[str, Any]] = []

    def polygon(self, corners: Iterable[complex], colour: str) -> None:
        self._draw.polygon([_pixel(corner) for corner in corners], colour)

    def rectangle(self, first: complex, last: complex, colour: str, width: int = 0) -> None:
        """Fills a rectangle, or with a `width` draws its outline."""
        fill = None if width else colour
        self._draw.rectangle((_pixel(first), _pixel(last)), fill, colour, width * _OVERSAMPLING)

    def line(self, points: Iterable[complex], width: float, colour: str) -> None:
        pixels = [_pixel(point) for point in points]
        self._draw.line(pixels, colour, round(width * _OVERSAMPLING), joint="curve")

    def disc(self, centre: complex, radius: float, colour: str) -> None:
        self._draw.circle(_pixel(centre), radius * _OVERSAMPLING, colour)

    def text(self, at: complex, text: str, size: int, colour: str, align: str = "m") -> None:
        """Writes a line centred on `at`, or starting or ending there if `align` is l or r."""
        baseline = round(at.real), round(at.imag + size / 3)
        self._texts.append(
            {
                "xy": baseline,
                "text": text,
                "fill": colour,
                "font": _font(size),
                "anchor": f"{align}s",
            }
        )

    def png(self) -> bytes:
        """Returns the picture with as many colours as fit into `LARGEST_PNG`."""
        image = self._image.reduce(_OVERSAMPLING)
        draw = ImageDraw.Draw(image)
        for text in self._texts:
            draw.text(**text)
        for colours in (256, 64, 16):
            reduced = image.quantize(colours, Image.Quantize.FASTOCTREE)
            reduced.save(file := BytesIO(), "PNG", compress_level=2)
            if file.tell() < LARGEST_PNG:
                break
        return file.getvalue()


def legible(text: str) -> str:
    """Returns the text on one line, with Latin letters for whatever the font lacks."""
    text = " ".join(unicodedata.normalize("NFC", text).split())
    return "".join(letter if _is_in_font(letter) else anyascii(letter) for letter in text)


def text_width(text: str, size: int) -> float:
    return _font(size).getlength(text)


def shortened(text: str, size: int, width: float) -> str:
    """Cuts the middle out of a text that is too wide, since similar names differ at their ends."""
    short, kept = text, len(text)
    while kept > 2 and (needed := text_width(short, size)) > width:
        kept = max(2, min(kept - 1, int(kept * width / needed)))
        short = f"{text[: kept - kept // 3]}…{text[len(text) - kept // 3 :]}"
    return short


def _pixel(point: complex) -> tuple[int, int]:
    return round(point.real * _OVERSAMPLING), round(point.imag * _OVERSAMPLING)


@cache
def _font(size: int) -> ImageFont.FreeTypeFont:
    # The basic layout is in every build of Pillow, so a map looks the same on every host.
    return ImageFont.truetype(str(_FONT), size, layout_engine=ImageFont.Layout.BASIC)


@lru_cache(maxsize=4096)
def _is_in_font(letter: str) -> bool:
    """Checks that a letter is not drawn as the box that stands in for an unassigned one."""
    return bytes(_font(20).getmask(letter)) != bytes(_font(20).getmask("\uffff"))
