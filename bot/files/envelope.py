"""The outermost object of our JSON files: what kind it is, its format, and its records.

A file is read one record at a time. Parsed whole, it would take tens of times its size in memory.
"""

import codecs
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from io import BytesIO
from typing import Any

import ijson
from pydantic_core import to_json

from bot.files import encoding
from bot.files.strict import Flaw, require
from bot.text.glossary import excerpt
from rules import typed
from rules.errors import Refusal

FORMAT = 3
LARGEST_RECORD = 8 * 2**20
MOST_VALUES = 2_000_000
"""In one record."""
DEEPEST = 30
MOST_RECORDS = 500_000
MOST_FIELDS = 20
CHUNK = 2**16


class FileKind(StrEnum):
    WARBAND = "warband"
    CAMPAIGN = "campaign"


class NotOurFile(Refusal):
    wanted: FileKind


class OtherKindOfFile(Refusal):
    found: FileKind


class NewerFormat(Refusal):
    found: int
    known: int


class BrokenJson(Refusal):
    line: int


def write(kind: FileKind, fields: Mapping[str, bytes]) -> bytes:
    return mapping({"mettle": to_json(kind), "format": to_json(FORMAT), **fields}) + b"\n"


def mapping(fields: Mapping[str, bytes]) -> bytes:
    """Writes a JSON object with one line for each field, so that people and `diff` can read it."""
    return b"{\n%b\n}" % b",\n".join(b"%b: %b" % (to_json(k), v) for k, v in fields.items())


def array(records: Iterable[bytes]) -> bytes:
    lines = b",\n  ".join(records)
    return b"[\n  %b\n]" % lines if lines else b"[]"


class Envelope:
    """A file of the wanted kind and a known format, with these fields and no others."""

    def __init__(self, data: bytes, kind: FileKind, *fields: str, optional: str = "") -> None:
        if not encoding.looks_like_json(data):
            raise NotOurFile(kind)
        self._data = _utf8(data)
        self._fields = _survey(self._data)
        found = self._fields.get("mettle")
        if found not in tuple(FileKind):
            raise NotOurFile(kind)
        if found != kind:
            raise OtherKindOfFile(FileKind(found))
        require("format" in self._fields, "format", Flaw.MISSING)
        self.format: int = self._fields["format"]
        require(type(self.format) is int and 0 < self.format < 2**30, "format", Flaw.WRONG_TYPE)
        if self.format > FORMAT:
            raise NewerFormat(self.format, FORMAT)
        for name in self._fields:
            require(name in ("mettle", "format", optional, *fields), name, Flaw.UNKNOWN_FIELD)
        for name in fields:
            require(name in self._fields, name, Flaw.MISSING)

    def record(self, field: str) -> bytes:
        require(self._fields[field] is not list, field, Flaw.WRONG_TYPE)
        return to_json(next(ijson.items(_Pausing(self._data), field)))

    def records(self, field: str) -> Iterator[tuple[str, bytes]]:
        """Yields each record of a list, after its place in the file."""
        require(self._fields.get(field, list) is list, field, Flaw.WRONG_TYPE)
        for index, item in enumerate(ijson.items(_Pausing(self._data), f"{field}.item")):
            yield f"{field}[{index}]", to_json(item)


class _Pausing:
    """Feeds ijson from Python, so that other threads can run while it skips data in C."""

    def __init__(self, data: bytes) -> None:
        self._file = BytesIO(data)

    def read(self, size: int) -> bytes:
        return self._file.read(min(size, CHUNK // 4))


def _survey(data: bytes) -> dict[str, Any]:
    """Returns each outermost field with its plain value, or `list`, and builds nothing larger."""
    fields: dict[str, Any] = {}
    name, depth, values, records, size = "", 0, 0, 0, 0
    for length, events in _events(data):
        size += length
        for event, value in events:
            values += 1
            depth -= event in ("end_map", "end_array")
            if depth == 1 and event == "map_key":
                name = excerpt(typed.clean(value)) or "?"
                require(name not in fields, name, Flaw.REPEATED)
                require(len(fields) < MOST_FIELDS, name, Flaw.UNKNOWN_FIELD)
            elif depth == 1:
                fields.setdefault(name, list if event == "start_array" else value)
            if depth <= (2 if fields.get(name) is list else 1):
                values, size, records = 0, 0, records + (event != "end_map")
            depth += event in ("start_map", "start_array")
        fits = size <= LARGEST_RECORD and values <= MOST_VALUES and records <= MOST_RECORDS
        require(fits and depth <= DEEPEST, name, Flaw.TOO_LARGE)
    return fields


def _events(data: bytes) -> Iterator[tuple[int, list[tuple[str, Any]]]]:
    """Parses at most one line at a time, so that a fault can be given its line number."""
    events, file = ijson.sendable_list(), BytesIO(data)
    parser = ijson.basic_parse_coro(events)
    try:
        while chunk := file.readline(CHUNK):
            parser.send(chunk)
            yield len(chunk), events
            events.clear()
        parser.close()
    except (ijson.JSONError, ValueError, ArithmeticError):
        raise BrokenJson(data.count(b"\n", 0, file.tell() - 1) + 1) from None


def _utf8(data: bytes) -> bytes:
    """Converts the file to UTF-8, since an editor may have saved it in another encoding."""
    if b"\0" not in data[:8]:
        data = data.removeprefix(codecs.BOM_UTF8)
        if len(data) > LARGEST_RECORD:
            return data  # Guessing a code page would make several copies.
    return encoding.decode(data).encode()
