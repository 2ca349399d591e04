"""A rulebook's text as nested dictionaries, with the line of every key.

tomllib reads one statement at a time, so that one slip does not hide the next.
"""

import tomllib
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from math import inf
from operator import getitem
from typing import Any

from rules import typed
from rules.book.faults import (
    BookOpenBracket,
    BookOpenQuote,
    BookTwice,
    BookUnreadable,
    Fault,
    FaultyRulebook,
    Place,
)
from rules.book.reading.statements import Statement, Token, statements
from rules.errors import Refusal

UNREADABLE: Any = object()
"""Stands for a value that has been reported already."""

MOST_FAULTS = 300
_DEEPEST = 30


@dataclass(slots=True)
class Document:
    top: dict[str, Any] = field(default_factory=dict)
    lines: dict[Place, int] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    toml: list[str] = field(default_factory=list)
    """Each statement as it was typed, or else as it was understood."""

    def report(self, fault: Fault) -> None:
        """A file with hundreds of faults is no rulebook, and not worth reading to its end."""
        if len(self.faults) == MOST_FAULTS:
            raise self.refusal(more=True)
        self.faults.append(fault)

    def refusal(self, *, more: bool = False) -> FaultyRulebook:
        """In the order of the file, and last what it takes over from the standard."""
        unique = {repr(fault): fault for fault in self.faults}.values()
        return FaultyRulebook(tuple(sorted(unique, key=lambda each: each.line or inf)), more)


def parse(text: str) -> Document:
    document = Document()
    section: dict[str, Any] = document.top
    place: Place = ()
    for typed_so in statements(text):
        statement, entries = _read(typed_so)
        document.toml.append(statement.text)
        if entries is None:
            document.report(Fault((), statement.line, _slip(statement)))
        if statement.is_heading:
            # What stands under an unreadable heading belongs nowhere.
            section, place = _open(document, entries, statement.line) if entries else ({}, ("",))
        elif keys := _keys(statement):
            value = UNREADABLE if entries is None else reduce(getitem, keys, entries)
            _enter(document, section, place, keys, value, statement.line)
    return document


def _read(statement: Statement) -> tuple[Statement, dict[str, Any] | None]:
    """The statement, mended if that helps, and what it says if it can be read."""
    if (entries := _loads(statement.text)) is not None:
        return statement, entries
    mended = statement.mended + "\n"
    if (entries := _loads(mended)) is None:
        return statement, None
    return next(statements(mended))._replace(line=statement.line), entries


def _loads(toml: str) -> dict[str, Any] | None:
    # tomllib takes quadratic time over a key of thousands of parts.
    if toml.lstrip().startswith("#") or toml.count(".") < 2000:
        with suppress(ValueError, RecursionError):
            entries = tomllib.loads(toml)
            return entries if _is_shallow(entries, _DEEPEST) else None
    return None


def _is_shallow(value: object, room: int) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return room > 0 and all(_is_shallow(each, room - 1) for each in inner)


def _slip(statement: Statement) -> Refusal:
    shown = typed.clean(statement.text[:200])[:60]
    if statement.has_open_quote:
        return BookOpenQuote(shown)
    return BookOpenBracket(statement.left_open) if statement.left_open else BookUnreadable(shown)


def _keys(statement: Statement) -> Place:
    """The parts of the key before its `=`, even if the value cannot be read."""
    signs = [token.text for token in statement.tokens]
    if "=" not in signs:
        return ()
    inner: Any = _read(
        Statement(0, [*statement.tokens[: signs.index("=") + 1], Token("word", "0")])
    )[1]
    keys: Place = ()
    while inner:
        [(key, inner)] = inner.items()
        keys += (key,)
    return keys


def _open(document: Document, heading: Any, line: int) -> tuple[dict[str, Any], Place]:
    """The section that `[a.b]` or `[[a.b]]` begins. People repeat headings, so they may."""
    section: Any = document.top
    place: Place = ()
    while heading and isinstance(heading, dict):
        [(key, heading)] = heading.items()
        place += (key,)
        document.lines.setdefault(place, line)
        section = section.setdefault(key, type(heading)())
        if isinstance(section, list):
            section += heading if isinstance(heading, list) else ()
            section = section[-1] if section else None
        if not isinstance(section, dict):
            if section is not UNREADABLE:
                document.report(Fault((), line, BookTwice(key)))
            return {}, place
    return section, place


def _enter(
    document: Document, section: Any, place: Place, keys: Place, value: object, line: int
) -> None:
    for depth, key in enumerate(keys, 1):
        document.lines.setdefault(place + keys[:depth], line)
        if depth < len(keys) and isinstance(section.setdefault(key, {}), dict):
            section = section[key]
            continue
        if key not in section:
            section[key] = value
        elif UNREADABLE not in (value, section[key]):
            document.report(Fault(place, line, BookTwice(key)))
        return
