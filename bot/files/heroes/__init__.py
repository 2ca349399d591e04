"""Heroes from the files of Helden-Software (DSA 4.1) and Optolith (DSA 5)."""

from bot.files import encoding
from bot.files.heroes import helden_software, optolith
from bot.files.heroes.found import Found, NoHeroFile

LARGEST_FILE = 10 * 2**20
"""Optolith embeds portraits."""


def read(data: bytes) -> list[Found]:
    """At least one hero, or a refusal."""
    try:
        text = encoding.mended(data).text.lstrip("\ufeff \t\r\n")
    except encoding.NotText:
        raise NoHeroFile from None
    if text.startswith("<"):
        return helden_software.read(text)
    if text.startswith("{"):
        return [optolith.read(text)]
    raise NoHeroFile
