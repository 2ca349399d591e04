"""Turning an uploaded file's bytes into text."""

import re
from contextlib import suppress
from dataclasses import dataclass
from itertools import islice

from rules.errors import Refusal

_WITH_BYTE_ORDER_MARK = ("utf-8-sig", "utf-16", "utf-32")
_CODE_PAGES = ("cp1252", "mac-roman", "cp850")
ENCODINGS = (
    *_WITH_BYTE_ORDER_MARK,
    *("ascii", "utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"),
    *_CODE_PAGES,
)
"""Those that docs/files.md lists. Of several that fit, the first is taken."""

_TIE = 0.5
"""An encoding with this share of the best one's confidence fits too."""

_FEW = 4
_USUAL_ACCENTS = frozenset("äöüÄÖÜßàèéìòù")

_GARBLED = re.compile(r"\ufffd|Ã[^\0-\x7f]|ï»¿")
"""A lost letter, or UTF-8 in a file that is otherwise in a code page."""


class NotText(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class Decoded:
    text: str
    doubtful: bool = False
    """Whether somebody should check its accents."""


def decode(data: bytes) -> str:
    """Returns the text as the file has it, or raises `NotText`."""
    return _decode(data)[0]


def decode_and_repair(data: bytes) -> Decoded:
    """Decodes, and repairs accents that an earlier program garbled, as in `SÃ¶ldner`."""
    text, (encoding, *tied) = _decode(data)
    # Our exports have a byte-order mark, and must come back letter for letter.
    if encoding in _WITH_BYTE_ORDER_MARK or text.isascii():
        return Decoded(text)
    for mistaken_for in ("cp1252", "latin-1"):
        with suppress(UnicodeError):
            return Decoded(text.encode(mistaken_for).decode("utf-8-sig"), doubtful=True)
    is_a_guess = encoding in _CODE_PAGES and not _is_unambiguous(data, encoding)
    return Decoded(text, doubtful=bool(tied or is_a_guess or _GARBLED.search(text)))


def looks_like_json(data: bytes) -> bool:
    """Checks whether the file begins like a JSON object or array, in any of the encodings."""
    start = data[:1024].translate(None, delete=b"\0\xef\xbb\xbf\xfe\xff")
    return re.match(rb'\s*(\{\s*["}]|\[\s*[\[{"\]])', start) is not None


def _is_unambiguous(data: bytes, encoding: str) -> bool:
    """Checks that the accents fit one code page only: `Mosè` in CP850 reads as `Mosä` too."""
    accents = bytes(set(data).difference(range(128)))
    usual = [page for page in _CODE_PAGES if set(accents.decode(page, "replace")) <= _USUAL_ACCENTS]
    return len(accents) > _FEW or usual == [encoding]


def _decode(data: bytes) -> tuple[str, list[str]]:
    """Returns the text, and the encodings that fit best, beginning with the one that was used."""
    import chardet  # 40 MB with its models, which a process needs only once a file is sent.

    results = chardet.detect_all(_sample(data), include_encodings=ENCODINGS, compat_names=False)
    enough = _TIE * results[0]["confidence"]
    fitting = {result["encoding"] for result in results if result["confidence"] >= enough}
    best = [name for name in ENCODINGS if name in fitting]
    if not best:
        raise NotText
    try:
        return data.decode(best[0]), best
    except UnicodeDecodeError:
        raise NotText from None


def _sample(data: bytes) -> bytes:
    """Returns the accents with their neighbours: a file's ASCII would drown them in the score."""
    if b"\0" in data:  # Cutting would break up letters of two or four bytes.
        return data
    accents = islice(re.finditer(rb"[\x80-\xff]+", data), 1000)
    return b"".join(data[max(each.start() - 1, 0) : each.end() + 1] + b" " for each in accents)
