"""XML, JSON and ZIP files from other programs, held to limits of size and nesting."""

import json
import re
import zlib
from collections.abc import Iterable
from io import BytesIO
from typing import Any, NoReturn
from xml.etree.ElementTree import Element, TreeBuilder
from xml.parsers import expat
from zipfile import ZIP_DEFLATED, ZIP_STORED, BadZipFile, ZipFile

from bot.files import encoding
from rules import limits, typed
from rules.errors import Refusal

MAX_MB = 10
"""Of a file, packed or unpacked. Heroes' files embed portraits."""
MAX_BYTES = MAX_MB * 2**20

MAX_PARTS = 200_000
"""Lines, tags, attributes and values together. A mage or a large army has about 10,000."""

MAX_DEPTH = 64
"""A weapon's profile in a regiment's unit is about 20 levels down."""

MAX_ARCHIVED = 1_000
"""The most files in an archive."""

_PART_STARTS = b"\r\n<=&{[,"
_ARCHIVE_ENTRY = b"PK\1\2"
_LAST_COMMA = re.compile(r",(?=\s*+\}?\s*+\Z)")


class UnpackedTooLarge(Refusal):
    limit_mb: int


class TooManyArchived(Refusal):
    limit: int


class DamagedArchive(Refusal):
    """It is cut off, has a password, or is packed in an unusual way."""


class TooManyParts(Refusal):
    limit: int


class NestedTooDeep(Refusal):
    limit: int


class HasDocumentType(Refusal):
    pass


class BrokenAtLine(Refusal):
    line: int


def unzip(data: bytes, suffix: str) -> bytes | None:
    """Returns the archive's first file with that suffix, or None if it has none."""
    if data.count(_ARCHIVE_ENTRY) > MAX_ARCHIVED:
        raise TooManyArchived(MAX_ARCHIVED)
    try:
        with ZipFile(BytesIO(data)) as archive:
            info = next(
                (i for i in archive.infolist() if i.filename.lower().endswith(suffix)), None
            )
            if info is None:
                return None
            if info.file_size > MAX_BYTES:
                raise UnpackedTooLarge(MAX_MB)
            if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):  # Others unpack all at once.
                raise DamagedArchive
            with archive.open(info) as file:
                return file.read(info.file_size)
    except (BadZipFile, EOFError, RuntimeError, ValueError, zlib.error):
        raise DamagedArchive from None


def decode(data: bytes) -> str:
    """Returns the text from its first sign on, for `parse_xml` or `parse_json`."""
    # Each part costs a parser far more memory than its few bytes, so they are counted first.
    if sum(map(data.count, _PART_STARTS)) > MAX_PARTS:
        raise TooManyParts(MAX_PARTS)
    return encoding.decode_and_repair(data).text.lstrip("\ufeff \t\r\n")


def parse_xml(text: str) -> Element:
    """Parses without document types or namespaces: either can repeat a long text for every tag."""
    parser, tree = expat.ParserCreate(), TreeBuilder()
    parser.StartDoctypeDeclHandler = _refuse_document_type
    parser.StartElementHandler = tree.start
    parser.EndElementHandler = tree.end
    parser.CharacterDataHandler = tree.data
    try:
        parser.Parse(text, True)
    except expat.ExpatError as error:
        raise BrokenAtLine(error.lineno) from None
    root = tree.close()
    _check_depth(root)
    return root


def parse_json(text: str) -> Any:
    """Parses JSON, which may end in a comma, as Dark Aid's does."""
    try:
        # A float has no limit on its digits, and a whole one passes for an integer later.
        value = json.loads(_LAST_COMMA.sub("", text), parse_int=float)
    except json.JSONDecodeError as error:
        raise BrokenAtLine(error.lineno) from None
    except RecursionError:
        raise NestedTooDeep(MAX_DEPTH) from None
    _check_depth(value)
    return value


def short_name(text: str) -> str:
    """Cleans a name from a file, and cuts it to the length that names may have."""
    return typed.clean(text[: 10 * limits.NAME_LENGTH])[: limits.NAME_LENGTH].strip()


def _refuse_document_type(*_: object) -> NoReturn:
    raise HasDocumentType


def _check_depth(root: object) -> None:
    level = [root]
    for _ in range(MAX_DEPTH):
        level = [child for parent in level for child in _children(parent)]
    if level:
        raise NestedTooDeep(MAX_DEPTH)


def _children(parent: object) -> Iterable[object]:
    if isinstance(parent, dict):
        return parent.values()
    return parent if isinstance(parent, list | Element) else ()
