"""Parses Discord's markdown into styled text, as its client does."""

import math
import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime, timedelta
from typing import Literal

from babel.dates import format_timedelta

from bot.locales.text import Text
from rules.settings import Language

_TOKEN = re.compile(
    r"""
      \\(?P<escaped>[^0-9A-Za-z\s])
    | ```(?:\w*\n)?(?P<block>(?s:.+?))\n?```
    | (?P<ticks>``?)(?P<code>(?s:.+?))(?P=ticks)
    | <(?:@[!&]?|\#)(?P<mention>\d+)>
    | </(?P<command>[\w -]+):\d+>
    | <t:(?P<time>-?\d{1,11})(?::(?P<format>[tTdDfFR]))?>
    | ^(?P<size>-\#|\#{1,3})\ (?P<line>.+)
    | (?P<mark>\*\*|__|~~|\|\||\*(?=\S)|\b_)
      (?P<marked>(?:\\.|[^\\])+?)
      (?P=mark)(?!(?<=\*)\*|(?<=_)_|(?<=[^_]_)\w)
    """,
    re.VERBOSE | re.MULTILINE,
)
_MARKS = {
    "**": "bold",
    "*": "italic",
    "_": "italic",
    "__": "underline",
    "~~": "strike",
    "||": "spoiler",
}
_DATES = {"t": "%H:%M", "T": "%H:%M:%S", "d": "%Y-%m-%d", "D": "%Y-%m-%d"}
# Discord counts no weeks, so Babel is told which unit to use.
_UNITS: dict[Literal["year", "month", "day", "hour", "minute"], timedelta] = {
    "year": timedelta(days=365),
    "month": timedelta(days=30),
    "day": timedelta(days=1),
    "hour": timedelta(hours=1),
    "minute": timedelta(minutes=1),
}


@dataclass(frozen=True)
class Span:
    text: str
    styles: tuple[str, ...] = ()


@dataclass(frozen=True)
class Reader:
    """What a client knows when it shows a message: the names behind ids, and the time."""

    names: Mapping[int, str]
    now: datetime
    language: Language = Language.EN

    def plain(self, markdown: str) -> str:
        return "".join(span.text for span in self.spans(markdown))

    def spans(self, markdown: str, styles: tuple[str, ...] = ()) -> Iterator[Span]:
        position = 0
        for token in _TOKEN.finditer(markdown):
            yield Span(_visible(markdown[position : token.start()]), styles)
            yield from self._read(token, styles)
            position = token.end()
        yield Span(_visible(markdown[position:]), styles)

    def _read(self, token: re.Match[str], styles: tuple[str, ...]) -> Iterator[Span]:
        if token["escaped"]:
            yield Span(token["escaped"], styles)
        elif code := token["block"] or token["code"]:
            yield Span(code, (*styles, "code"))
        elif token["mention"]:
            yield Span(self.names.get(int(token["mention"]), "@unknown"), (*styles, "mention"))
        elif token["command"]:
            yield Span(f"/{token['command']}", (*styles, "mention"))
        elif token["time"]:
            yield Span(self._time(int(token["time"]), token["format"]), styles)
        elif token["size"]:
            size = "small" if token["size"] == "-#" else "bold"
            yield from self.spans(token["line"], (*styles, size))
        else:
            yield from self.spans(token["marked"], (*styles, _MARKS[token["mark"]]))

    def _time(self, timestamp: int, style: str) -> str:
        if style != "R":
            moment = datetime.fromtimestamp(timestamp, UTC)
            return moment.strftime(_DATES.get(style, "%Y-%m-%d %H:%M"))
        ahead = timedelta(seconds=timestamp - int(self.now.timestamp()))
        unit = next((unit for unit, length in _UNITS.items() if abs(ahead) >= length), None)
        if unit is None:
            return Text(self.language)("time-just-now")
        return format_timedelta(
            ahead,
            granularity=unit,
            threshold=math.inf,
            add_direction=True,
            locale=self.language.value,
        )


def _visible(text: str) -> str:
    return text.replace("\N{ZERO WIDTH SPACE}", "")
