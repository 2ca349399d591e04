"""A file cut into statements, and each made TOML if it was only typed as people type.

That is: with curly quotes or none, a `{ }` wrapped over lines, a last comma, a dash for a minus,
or a key with spaces or accents.
"""

import json
import re
from collections.abc import Iterator, Sequence
from contextlib import suppress
from typing import NamedTuple

from rules import typed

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
_LONGEST_STATEMENT = 300
"""Lines. It bounds the search for a bracket that was never closed."""


class Token(NamedTuple):
    kind: str
    text: str


class Statement(NamedTuple):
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


def statements(text: str) -> Iterator[Statement]:
    lines: list[list[Token]] = [[]]
    for match in _TOKEN.finditer(re.sub(r"\r\n?", "\n", text).replace("\ufeff", "")):
        lines[-1].append(Token(match.lastgroup or "", match[0]))
        if match.lastgroup == "newline":
            lines.append([])
    depths = [sum(_DEPTH.get(token.text, 0) for token in line) for line in lines]
    start, number = 0, 1
    while start < len(lines):
        end = _end(depths, start)
        tokens = [token for line in lines[start : end or start + 1] for token in line]
        statement = Statement(number, tokens, "" if end else _innermost(tokens))
        yield statement
        start, number = end or start + 1, number + statement.text.count("\n")


def _end(depths: Sequence[int], start: int) -> int | None:
    depth = 0
    for index in range(start, min(len(depths), start + _LONGEST_STATEMENT)):
        depth += depths[index]
        if depth <= 0:
            return index + 1
    return None


def _innermost(tokens: Sequence[Token]) -> str:
    signs = "".join(token.text for token in tokens if token.text in _DEPTH)
    return "{" if signs.count("{") > signs.count("}") else "["


def _on_one_line(tokens: Sequence[Token]) -> Iterator[Token]:
    """A line break between two entries stands for a comma."""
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
