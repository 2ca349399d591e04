"""Telling from its first bytes what a file is, since its name may say anything."""

import re
from pathlib import PurePosixPath

from bot.files.rosters.faults import PictureOfARoster, WrongFileType

_COMPOUND_FILE = b"\xd0\xcf\x11\xe0"
_PICTURES = {
    rb"%PDF-": "PDF",
    rb"\x89PNG": "PNG",
    rb"\xff\xd8\xff": "JPEG",
    rb"GIF8[79]a": "GIF",
    rb"RIFF....WEBP": "WebP",
    rb"....ftyp(hei|mif1|avif)": "HEIC",
    rb"II\*\0|MM\0\*": "TIFF",
    rb"BM....\0\0\0\0": "BMP",
}
_OTHERS = {
    rb"\{\\rtf": "RTF",
    rb"\x1f\x8b": "gzip",
    rb"Rar!\x1a": "RAR",
    rb"7z\xbc\xaf": "7z",
    rb"(?i)(\xef\xbb\xbf)?\s*<(!doctype|html|table|meta)": "HTML",
    rb"(\xef\xbb\xbf)?\s*<\?xml": "XML",
}


def is_zip(data: bytes) -> bool:
    return data.startswith((b"PK\3\4", b"PK\5\6"))


def is_compound(data: bytes) -> bool:
    """The container of an .xls, and of any Office file with a password."""
    return data.startswith(_COMPOUND_FILE)


def extension(filename: str) -> str:
    return PurePosixPath(filename).suffix[1:10].upper()


def refuse_foreign(data: bytes, filename: str) -> None:
    """Name the type of a file that is known to be neither text nor a workbook."""
    if is_compound(data) and extension(filename) == "DOC":
        raise WrongFileType("DOC")
    for signatures, fault in ((_PICTURES, PictureOfARoster), (_OTHERS, WrongFileType)):
        for signature, file_type in signatures.items():
            if re.match(signature, data, re.DOTALL):
                raise fault(file_type)
