"""Bytes to text. A general detector needs more evidence than a roster's two or three accents."""

import codecs
import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from rules.errors import Refusal

_MARKS = {
    codecs.BOM_UTF32_LE: "utf-32",  # Before UTF-16, whose mark it starts with.
    codecs.BOM_UTF32_BE: "utf-32",
    codecs.BOM_UTF16_LE: "utf-16",
    codecs.BOM_UTF16_BE: "utf-16",
    codecs.BOM_UTF8: "utf-8-sig",
}
# Without a mark, the zero bytes around the first two letters give a wide encoding away.
_WIDE = {
    rb"([^\0]\0\0\0){2}": "utf-32-le",
    rb"(\0\0\0[^\0]){2}": "utf-32-be",
    rb"([^\0]\0){2}": "utf-16-le",
    rb"(\0[^\0]){2}": "utf-16-be",
}
_CODE_PAGES = ("cp1252", "mac_roman", "cp850")
_EVERYDAY = "äöüßàèéìòù"
_OCCASIONAL = "áíóúâêîôûëïçñåøæãõ’´–—…°€×\xa0"
_QUOTES = "„“”‘«»"
_SAMPLE = 2000


class NotText(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class Decoded:
    text: str
    doubtful: bool = False


def decode(data: bytes) -> str:
    return sniff(data).text


def looks_like_json(data: bytes) -> bool:
    start = data[:1024].decode(_declared(data) or "utf-8", errors="ignore")
    return re.match(r'[\s\ufeff]*(\{\s*["}]|\[\s*[\[{"\]])', start) is not None


def sniff(data: bytes) -> Decoded:
    declared = _declared(data)
    try:
        return Decoded(data.decode(declared or "utf-8"))
    except UnicodeDecodeError:
        if declared in (None, "utf-8-sig"):
            return _from_code_page(data.removeprefix(codecs.BOM_UTF8))
        raise NotText from None


def mended(data: bytes) -> Decoded:
    """Like `sniff`, but wary of damage that an earlier program did: `SÃ¶ldner`, `S\ufffdldner`."""
    decoded = sniff(data)
    if _declared(data) or decoded.text.isascii():
        return decoded
    for code_page in ("cp1252", "latin-1"):
        with suppress(UnicodeError):
            return Decoded(decoded.text.encode(code_page).decode("utf-8-sig"), doubtful=True)
    return Decoded(decoded.text, decoded.doubtful or "\ufffd" in decoded.text)


def _declared(data: bytes) -> str | None:
    marked = (name for mark, name in _MARKS.items() if data.startswith(mark))
    wide = (name for pattern, name in _WIDE.items() if re.match(pattern, data))
    return next(marked, None) or next(wide, None)


def _from_code_page(data: bytes) -> Decoded:
    """The likeliest reading; doubtful if it looks odd, or another looks as good."""
    readings = dict.fromkeys(_read_as(data, code_page) for code_page in _CODE_PAGES)
    scores = {text: _scores(text) for text in readings}
    best, *others = sorted(scores, key=lambda text: -sum(scores[text]))
    rivalled = any(sum(scores[other]) == sum(scores[best]) for other in others)
    return Decoded(best, doubtful=rivalled or min(scores[best]) < 0)


def _read_as(data: bytes, code_page: str) -> str:
    """Lines in UTF-8 stay so: two programs may have written to one file."""

    def read(line: bytes) -> str:
        try:
            return line.decode()
        except UnicodeDecodeError:
            return line.decode(code_page, errors="replace")

    return "".join(map(read, data.splitlines(keepends=True)))


def _scores(text: str) -> list[int]:
    padded = f" {text} "
    places = (match.start() for match in re.finditer(r"[^\0-\x7f]", padded))
    return [_plausibility(*padded[at - 1 : at + 2]) for at in islice(places, _SAMPLE)]


def _plausibility(before: str, char: str, after: str) -> int:
    """How much a character beyond ASCII looks at home between its neighbours."""
    miscased = (before.islower() and char.isupper()) or (char.islower() and after.isupper())
    crowded = not before.isascii() and not after.isascii()
    if (miscased and char != "ß") or crowded:
        return -1
    if char.lower() in _EVERYDAY:
        return 2 if before.isalpha() or after.isalpha() else 0
    if char in _QUOTES:
        return -1 if before.isalpha() and after.isalpha() else 2
    return 1 if char.lower() in _OCCASIONAL else -1
