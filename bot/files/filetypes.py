"""Telling a file's type from its content, since its name may say anything."""

import re
from pathlib import PurePosixPath

from bot.files.faults import PictureOfARoster, WrongFileType

_PICTURES = {
    "application/pdf": "PDF",
    "image/png": "PNG",
    "image/jpeg": "JPEG",
    "image/gif": "GIF",
    "image/webp": "WebP",
    "image/heic": "HEIC",
    "image/heif": "HEIC",
    "image/avif": "HEIC",
    "image/tiff": "TIFF",
    "image/bmp": "BMP",
}
_ARCHIVES = {
    "application/gzip": "gzip",
    "application/vnd.rar": "RAR",
    "application/x-7z-compressed": "7z",
}
# To chardet these are plain text, unless they declare an encoding.
_MARKUP = re.compile(
    rb"(?P<RTF>\{\\rtf)|(?:\xef\xbb\xbf)?\s*<(?:(?P<XML>\?xml)|(?P<HTML>!doctype|html|table|meta))",
    re.IGNORECASE,
)


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"PK\5\6"))


def is_compound(data: bytes) -> bool:
    """Checks for the container of an .xls, and of any Office file with a password."""
    return data.startswith(b"\xd0\xcf\x11\xe0")


def extension(filename: str) -> str:
    return PurePosixPath(filename).suffix[1:10].upper()


def refuse_unsupported(data: bytes, filename: str) -> None:
    """Refuses a file that is known to be neither plain text nor a workbook, and names its type."""
    import chardet  # 40 MB with its models, which a process needs only once a file is sent.

    mime_type = chardet.detect(data, max_bytes=1024)["mime_type"]
    if mime_type in _PICTURES:
        raise PictureOfARoster(_PICTURES[mime_type])
    if mime_type in _ARCHIVES:
        raise WrongFileType(_ARCHIVES[mime_type])
    if markup := _MARKUP.match(data):
        raise WrongFileType(str(markup.lastgroup))
    if is_compound(data) and extension(filename) == "DOC":
        raise WrongFileType("DOC")
