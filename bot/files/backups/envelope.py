"""The outermost object of our JSON files: what kind it is, its format, and its records.

A file is read one record at a time. Parsed whole, it would take tens of times its size in memory.
"""

import codecs
import json
import re
from collections.abc import Iterable, Iterator, Mapping
from enum import StrEnum
from itertools import count

from pydantic_core import to_json

from bot.files import encoding
from bot.files.backups.strict import BadValue, Flaw, require
from bot.vocabulary.glossary import excerpt
from rules import typed
from rules.errors import Refusal

FORMAT = 2
LARGEST_RECORD = 8 * 2**20
MOST_BRACKETS = 500_000
MOST_RECORDS = 500_000
MOST_FIELDS = 20

_SPACE = re.compile(rb"[ \t\r\n]*")
_DECODER = json.JSONDecoder()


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
    """A line for each field, for people and for `diff`."""
    return b"{\n%b\n}" % b",\n".join(b"%b: %b" % (to_json(k), v) for k, v in fields.items())


def array(records: Iterable[bytes]) -> bytes:
    lines = b",\n  ".join(records)
    return b"[\n  %b\n]" % lines if lines else b"[]"


class Envelope:
    """A file of the wanted kind and a known format, with these fields and no others."""

    def __init__(self, data: bytes, kind: FileKind, *fields: str, optional: str = "") -> None:
        if not encoding.looks_like_json(data):
            raise NotOurFile(kind)
        self._data, self._at = _utf8(data), 0
        self._starts: dict[str, int] = {}
        self._kind = kind
        self._records = count()
        self._index()
        for name in self._starts:
            require(
                name in ("mettle", "format", optional, *fields), excerpt(name), Flaw.UNKNOWN_FIELD
            )
        for name in fields:
            require(name in self._starts, name, Flaw.MISSING)

    def record(self, field: str) -> bytes:
        self._at = self._starts[field]
        return self._value(field)

    def records(self, field: str) -> Iterator[tuple[str, bytes]]:
        """Each with its place. Finish one field before starting on another."""
        if field not in self._starts:
            return iter(())
        self._at = self._starts[field]
        require(self._takes(b"["), field, Flaw.WRONG_TYPE)
        return self._items(field)

    def _index(self) -> None:
        if not self._takes(b"{"):
            raise NotOurFile(self._kind)
        for seen in self._until(b"}"):
            name = self._parsed(self._value(""))
            if not isinstance(name, str) or not self._takes(b":"):
                raise self._broken(self._at)
            if seen == MOST_FIELDS:
                break
            require(name not in self._starts, excerpt(name), Flaw.REPEATED)
            self._starts[name] = self._at
            if self._takes(b"["):
                for _ in self._items(excerpt(name)):
                    require(next(self._records) < MOST_RECORDS, excerpt(name), Flaw.TOO_LARGE)
            else:
                self._value(excerpt(name))
        else:
            if self._skip_space() < len(self._data):
                raise self._broken(self._at)
        self._check_heading()

    def _check_heading(self) -> None:
        kind = self._parsed(self.record("mettle")) if "mettle" in self._starts else None
        if kind not in tuple(FileKind):
            raise NotOurFile(self._kind)
        if kind != self._kind:
            raise OtherKindOfFile(FileKind(str(kind)))
        require("format" in self._starts, "format", Flaw.MISSING)
        found = self.record("format")
        require(re.fullmatch(rb"[1-9][0-9]{0,8}", found), "format", Flaw.WRONG_TYPE)
        self.format = int(found)
        if int(found) > FORMAT:
            raise NewerFormat(int(found), FORMAT)

    def _items(self, field: str) -> Iterator[tuple[str, bytes]]:
        for index in self._until(b"]"):
            place = f"{field}[{index}]"
            yield place, self._value(place)

    def _until(self, closer: bytes) -> Iterator[int]:
        for index in count():
            if self._takes(closer):
                return
            if index and not self._takes(b","):
                raise self._broken(self._at)
            yield index

    def _value(self, place: str) -> bytes:
        """The next value, found through a window that grows until it is inside."""
        start, size = self._skip_space(), 1024
        while True:
            # In Latin-1 a character is a byte, so the end found is an offset into the file.
            window = self._data[start : start + size].decode("latin-1")
            require(window.count("[") + window.count("{") < MOST_BRACKETS, place, Flaw.TOO_LARGE)
            try:
                self._at = start + _DECODER.raw_decode(window)[1]
            except json.JSONDecodeError as error:
                cut_off = error.pos > len(window) - 16 or error.msg.startswith("Unterminated")
                if len(window) < size or not cut_off:
                    raise self._broken(start + error.pos) from None
                require(size < LARGEST_RECORD, place, Flaw.TOO_LARGE)
                size *= 2
            except (RecursionError, ValueError):
                raise BadValue(place, Flaw.TOO_LARGE) from None
            else:
                return self._data[start : self._at]

    @staticmethod
    def _parsed(value: bytes) -> object:
        # Our own names are ASCII. Any other is only ever shown, so it must be fit to send.
        parsed = json.loads(value.decode(errors="replace"))
        return typed.clean(parsed) if isinstance(parsed, str) else parsed

    def _takes(self, mark: bytes) -> bool:
        found = self._data.startswith(mark, self._skip_space())
        self._at += found
        return found

    def _skip_space(self) -> int:
        if space := _SPACE.match(self._data, self._at):
            self._at = space.end()
        return self._at

    def _broken(self, offset: int) -> BrokenJson:
        return BrokenJson(self._data.count(b"\n", 0, offset) + 1)


def _utf8(data: bytes) -> bytes:
    """An editor may have saved it in another encoding."""
    if b"\0" not in data[:8]:
        data = data.removeprefix(codecs.BOM_UTF8)
        if len(data) > LARGEST_RECORD:
            return data  # Guessing a code page would make several copies.
    return encoding.decode(data).encode()
