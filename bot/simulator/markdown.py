"""Discord's markdown, read as its client reads it."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from datetime import UTC, datetime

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
_UNITS = (365 * 86400, 30 * 86400, 86400, 3600, 60)
_UNIT_NAMES = {
    Language.EN: "year/years month/months day/days hour/hours minute/minutes",
    Language.DE: "Jahr/Jahren Monat/Monaten Tag/Tagen Stunde/Stunden Minute/Minuten",
    Language.IT: "anno/anni mese/mesi giorno/giorni ora/ore minuto/minuti",
}
_TENSES = {
    Language.EN: ("{} ago", "just now", "in {}"),
    Language.DE: ("vor {}", "gerade eben", "in {}"),
    Language.IT: ("{} fa", "poco fa", "tra {}"),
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
        ahead = timestamp - int(self.now.timestamp())
        past, present, future = _TENSES[self.language]
        for seconds, names in zip(_UNITS, _UNIT_NAMES[self.language].split(), strict=True):
            if abs(ahead) >= seconds:
                count, (one, many) = round(abs(ahead) / seconds), names.split("/")
                amount = f"{count} {one if count == 1 else many}"
                return (future if ahead > 0 else past).format(amount)
        return present


def _visible(text: str) -> str:
    return text.replace("\N{ZERO WIDTH SPACE}", "")
