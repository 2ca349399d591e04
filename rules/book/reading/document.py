"""Parses a rulebook's text into nested dictionaries, with the line of every key.

The text is cut into statements, and tomllib reads one at a time, so that one slip does not hide
the next. Common slips are mended first: curly quotes or none, a `{ }` wrapped over lines, a last
comma, a dash for a minus, or a key with spaces or accents.
"""

import json
import re
import tomllib
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import reduce
from math import inf
from operator import getitem
from typing import Any, NamedTuple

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
from rules.errors import Refusal

_ENDS = r"(?=[^\S\n]*(?:[,=.#}\]\n]|$))"
_INSIDE = r"""(?:(?!=\s*["“„”«‘‚'])[^"\n]){0,400}?"""
_TOKEN = re.compile(
    rf"""
      (?P<newline>\n) | (?P<space>[^\S\n]+) | (?P<comment>\#.*|```.*)
    | (?P<string>\"\"\"(?s:\\.|[^\\]){{0,2000}}?\"{{3,5}} | '''(?s:.){{0,2000}}?'{{3,5}}
        | "(?:\\.|[^"\\\n]){{0,2000}}"{_ENDS} | '[^'\n]*'{_ENDS})
    | (?P<curly>["“„”«]{_INSIDE}["“”»]{_ENDS} | ['‘‚’]{_INSIDE}['‘’]{_ENDS})
    | (?P<closed>"[^"\n]*") | (?P<quote>["“„”«'‘‚])
    | (?P<sign>[=,{{}}\[\]])
    | (?P<word>[^=,{{}}\[\]\#"“„«\n]+)
    """,
    re.VERBOSE,
)
_DEPTH = {"{": 1, "[": 1, "}": -1, "]": -1}
_BARE_KEY = re.compile(r"[A-Za-z0-9_-]*")


class Token(NamedTuple):
    kind: str
    text: str


class TomlStatement(NamedTuple):
    """A heading, a `key = value`, or a line with neither."""

    line: int
    tokens: Sequence[Token]
    left_open: str = ""
    """The bracket that it never closes."""

    @property
    def text(self) -> str:
        return "".join(token.text for token in self.tokens)

    @property
    def is_heading(self) -> bool:
        return self.text.lstrip().startswith("[")

    @property
    def has_open_quote(self) -> bool:
        return any(token.kind == "quote" for token in self.tokens)

    @property
    def mended(self) -> str:
        tokens = [token for token in self.tokens if token.kind not in ("space", "comment")]
        parts, heading = [], self.is_heading
        tokens = list(_on_one_line(tokens))
        for token, after in zip(tokens, [*tokens[1:], Token("", "")], strict=False):
            if token.kind == "curly":
                parts.append(_quoted(token.text[1:-1]))
            elif token.kind == "word":
                dotted = token.text.endswith(".") and after.kind in ("string", "curly")
                is_key = heading or dotted or after.text == "="
                parts.append(_key(token.text) if is_key else _value(token.text))
            elif (token.text, after.text) != (",", "}"):
                parts.append(_SPACED.get(token.text, token.text))
        return "".join(parts)


_SPACED = {"=": " = ", ",": ", ", "{": "{ ", "}": " }"}


def statements(text: str) -> Iterator[TomlStatement]:
    lines: list[list[Token]] = [[]]
    for match in _TOKEN.finditer(re.sub(r"\r\n?", "\n", text).replace("\ufeff", "")):
        lines[-1].append(Token(match.lastgroup or "", match[0]))
        if match.lastgroup == "newline":
            lines.append([])
    ends = _ends([sum(_DEPTH.get(token.text, 0) for token in line) for line in lines])
    start, number = 0, 1
    while start < len(lines):
        end = ends.get(start)
        tokens = [token for line in lines[start : end or start + 1] for token in line]
        statement = TomlStatement(number, tokens, "" if end else _innermost(tokens))
        yield statement
        start, number = end or start + 1, number + statement.text.count("\n")


def _ends(depths: Sequence[int]) -> dict[int, int]:
    """Map each line to the one after that which closes its brackets, if any does."""
    ends: dict[int, int] = {}
    waiting: list[tuple[int, int]] = []
    depth = 0
    for index, change in enumerate(depths):
        waiting.append((index, depth))
        depth += change
        while waiting and waiting[-1][1] >= depth:
            ends[waiting.pop()[0]] = index + 1
    return ends


def _innermost(tokens: Sequence[Token]) -> str:
    signs = "".join(token.text for token in tokens if token.text in _DEPTH)
    return "{" if signs.count("{") > signs.count("}") else "["


def _on_one_line(tokens: Sequence[Token]) -> Iterator[Token]:
    """Yield the tokens without line breaks, with a comma for one between two entries."""
    before, broken = "[", False
    for token in tokens:
        if token.kind == "newline":
            broken = True
            continue
        if broken and before not in ("{", "[", ",", "=") and token.text not in ("}", "]", ","):
            yield Token("sign", ",")
        yield token
        before, broken = token.text, False


def _key(word: str) -> str:
    parts = (typed.with_minus(part) for part in word.split("."))
    return ".".join(part if _BARE_KEY.fullmatch(part) else _quoted(part) for part in parts)


def _value(word: str) -> str:
    plain = typed.with_minus(word).lower()
    with suppress(ValueError):
        return str(int(plain))
    return plain if plain in ("true", "false", "") else _quoted(typed.clean(word))


def _quoted(text: str) -> str:
    return json.dumps(text, ensure_ascii=False)


UNREADABLE: Any = object()
"""Stands for a value that has been reported already."""

MOST_FAULTS = 300
_DEEPEST = 30


@dataclass(slots=True)
class TomlDocument:
    top: dict[str, Any] = field(default_factory=dict)
    lines: dict[Place, int] = field(default_factory=dict)
    faults: list[Fault] = field(default_factory=list)
    toml: list[str] = field(default_factory=list)
    """Each statement as it was typed, or else as it was understood."""

    def report(self, fault: Fault) -> None:
        """Note a fault, or stop reading once there are so many that the file is no rulebook."""
        if len(self.faults) == MOST_FAULTS:
            raise self.refusal(more=True)
        self.faults.append(fault)

    def refusal(self, *, more: bool = False) -> FaultyRulebook:
        """Return the faults as one refusal, in the file's order, with inherited ones last."""
        unique = {repr(fault): fault for fault in self.faults}.values()
        return FaultyRulebook(tuple(sorted(unique, key=lambda each: each.line or inf)), more)


def parse(text: str) -> TomlDocument:
    document = TomlDocument()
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


def _read(statement: TomlStatement) -> tuple[TomlStatement, dict[str, Any] | None]:
    """The statement, mended if that helps, and what it says if it can be read."""
    if (entries := _loads(statement.text)) is not None:
        return statement, entries
    mended = statement.mended + "\n"
    if (entries := _loads(mended)) is None:
        return statement, None
    return next(statements(mended))._replace(line=statement.line), entries


def _loads(toml: str) -> dict[str, Any] | None:
    # tomllib takes quadratic time over a key of thousands of parts.
    if all(line.count(".") < 2000 or line.lstrip()[0] == "#" for line in toml.split("\n")):
        with suppress(ValueError, RecursionError):
            entries = tomllib.loads(toml)
            return entries if _is_shallow(entries, _DEEPEST) else None
    return None


def _is_shallow(value: object, room: int) -> bool:
    inner = value.values() if isinstance(value, dict) else value if isinstance(value, list) else ()
    return room > 0 and all(_is_shallow(each, room - 1) for each in inner)


def _slip(statement: TomlStatement) -> Refusal:
    shown = typed.clean(statement.text[:200])[:60]
    if statement.has_open_quote:
        return BookOpenQuote(shown)
    return BookOpenBracket(statement.left_open) if statement.left_open else BookUnreadable(shown)


def _keys(statement: TomlStatement) -> Place:
    """The parts of the key before its `=`, even if the value cannot be read."""
    signs = [token.text for token in statement.tokens]
    if "=" not in signs:
        return ()
    inner: Any = _read(
        TomlStatement(0, [*statement.tokens[: signs.index("=") + 1], Token("word", "0")])
    )[1]
    keys: Place = ()
    while inner:
        [(key, inner)] = inner.items()
        keys += (key,)
    return keys


def _open(document: TomlDocument, heading: Any, line: int) -> tuple[dict[str, Any], Place]:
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
    document: TomlDocument, section: Any, place: Place, keys: Place, value: object, line: int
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
