"""Turning an uploaded file's bytes into text."""

import re
from contextlib import suppress
from dataclasses import dataclass

from rules.errors import Refusal

_WITH_BYTE_ORDER_MARK = ("utf-8-sig", "utf-16", "utf-32")
ENCODINGS = (
    *_WITH_BYTE_ORDER_MARK,
    *("ascii", "utf-8", "utf-16-le", "utf-16-be", "utf-32-le", "utf-32-be"),
    *("cp1252", "mac-roman", "cp850"),
)
"""Those that docs/files.md lists. Of several that fit equally well, the first is taken."""

_TIE = 0.95
"""An encoding with this share of the best one's confidence fits equally well."""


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
    return Decoded(text, doubtful=bool(tied) or "\ufffd" in text)


def looks_like_json(data: bytes) -> bool:
    """Checks whether the file begins like a JSON object or array, in any of the encodings."""
    start = data[:1024].translate(None, delete=b"\0\xef\xbb\xbf\xfe\xff")
    return re.match(rb'\s*(\{\s*["}]|\[\s*[\[{"\]])', start) is not None


def _decode(data: bytes) -> tuple[str, list[str]]:
    """Returns the text, and the encodings that fit best, beginning with the one that was used."""
    import chardet  # 40 MB with its models, which a process needs only once a file is sent.

    results = chardet.detect_all(
        data, include_encodings=ENCODINGS, max_bytes=len(data) + 1, compat_names=False
    )
    enough = _TIE * results[0]["confidence"]
    fitting = {result["encoding"] for result in results if result["confidence"] >= enough}
    best = [name for name in ENCODINGS if name in fitting]
    if not best:
        raise NotText
    try:
        return data.decode(best[0]), best
    except UnicodeDecodeError:
        raise NotText from None
