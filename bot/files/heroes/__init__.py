"""Heroes from the files of Helden-Software (DSA 4.1) and Optolith (DSA 5)."""

from bot.files import encoding
from bot.files.heroes import helden_software, optolith
from bot.files.heroes.found import Found, HeroFileTooComplex, NoHeroFile

LARGEST_FILE = 10 * 2**20
"""Optolith embeds portraits."""

MOST_PARTS = 200_000
"""Lines, tags, attributes and values together. A mage in the wordiest format has about 10,000."""

_PART_STARTS = b"\r\n<=&{[,"


def read(data: bytes) -> list[Found]:
    """At least one hero, or a refusal."""
    # Each part costs a parser far more memory than its few bytes, so they are counted first.
    if sum(map(data.count, _PART_STARTS)) > MOST_PARTS:
        raise HeroFileTooComplex(MOST_PARTS)
    try:
        text = encoding.decode_and_repair(data).text.lstrip("\ufeff \t\r\n")
    except encoding.NotText:
        raise NoHeroFile from None
    if text.startswith("<"):
        return helden_software.read(text)
    if text.startswith("{"):
        return [optolith.read(text)]
    raise NoHeroFile
