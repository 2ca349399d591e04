"""Files too large for one upload: compressed, then split, and put together again.

Each part is a whole gzip file, so `cat` and `gunzip` also join them.
"""

import gzip
import re
import zlib
from collections.abc import Mapping, Sequence
from datetime import datetime
from io import BytesIO
from math import ceil

from rules import typed
from rules.errors import Refusal

MOST_MEMBERS = 100
CHUNK = 2**20

# gzip's header, up to the end of the file name that we put there.
_LABEL = re.compile(rb"\x1f\x8b\x08\x08.{6}[^\0]*\.(\d{1,3})of(\d{1,3})-([0-9a-f]{8})\0", re.DOTALL)


class ArchiveDamaged(Refusal):
    pass


class ArchiveTooLarge(Refusal):
    limit_mb: int


class PartsMissing(Refusal):
    missing: tuple[int, ...]
    parts: int


class PartsDoNotMatch(Refusal):
    pass


def file_name(title: str, extension: str) -> str:
    """Makes a file name of plain letters and digits, since Discord would mangle anything else."""
    words = (re.sub(r"[^a-z0-9-]", "", typed.key(word)) for word in title.split())
    stem = "-".join(filter(None, words))[:80].strip("-") or "mettle"
    return f"{stem}.{extension}"


def campaign_file_name(name: str, now: datetime, extension: str) -> str:
    """Names a file after its campaign and the day."""
    return file_name(f"{name or 'campaign'} {now:%F}", extension)


def is_packed(data: bytes) -> bool:
    return data.startswith(b"\x1f\x8b")


def any_packed(files: Mapping[str, bytes]) -> bool:
    return any(map(is_packed, files.values()))


def pack(data: bytes, name: str = "") -> bytes:
    packed = BytesIO()
    with gzip.GzipFile(name, "wb", compresslevel=6, fileobj=packed, mtime=0) as file:
        file.write(data)
    return packed.getvalue()


def wrap(name: str, data: bytes, limit: int, *, plain: int | None = None) -> dict[str, bytes]:
    """Returns the data as named files within the limit, packed and split if need be.

    Data of more than `plain` bytes is packed even if it would fit.
    """
    if len(data) <= min(limit, plain or limit):
        return {name: data}
    files = {f"{name}.gz": pack(data, name)}
    while (largest := max(map(len, files.values()))) > limit:
        files = _split(name, data, ceil(len(files) * largest / limit))
    return files


def unwrap(files: Sequence[bytes], limit: int) -> bytes:
    """Joins and unpacks parts given in any order, and stops as soon as it passes the limit."""
    if not all(map(is_packed, files)):
        if len(files) > 1:
            raise PartsDoNotMatch
        return files[0]
    whole = BytesIO()
    numbers = []
    labels = set()
    for file in sorted(files, key=lambda file: _label(file)[0]):
        rest = file
        while rest:
            number, parts, checksum = _label(rest)
            numbers.append(number)
            labels.add((parts, checksum))
            if len(numbers) > MOST_MEMBERS:
                raise ArchiveDamaged
            rest = _inflate(rest, whole, limit)
    if len(labels) > 1 or numbers != sorted(set(numbers)):
        raise PartsDoNotMatch
    if missing := tuple(number for number in range(1, parts + 1) if number not in numbers):
        raise PartsMissing(missing, parts)
    return whole.getvalue()


def _split(name: str, data: bytes, parts: int) -> dict[str, bytes]:
    size, checksum = ceil(len(data) / parts), zlib.crc32(data)
    return {
        f"{name}.{number}of{parts}.gz": pack(
            data[(number - 1) * size : number * size], f"{name}.{number}of{parts}-{checksum:08x}"
        )
        for number in range(1, parts + 1)
    }


def _label(packed: bytes) -> tuple[int, int, bytes]:
    """Reads a part's number, the count of parts, and the mark of the file that they belong to."""
    found = _LABEL.match(packed[:256])
    return (int(found[1]), int(found[2]), found[3]) if found else (1, 1, b"")


def _inflate(packed: bytes, into: BytesIO, limit: int) -> bytes:
    """Unpacks one gzip member, and returns the bytes that follow it."""
    inflater = zlib.decompressobj(wbits=zlib.MAX_WBITS | 16)
    while not inflater.eof:
        try:
            written = into.write(inflater.decompress(packed, CHUNK))
        except zlib.error:
            raise ArchiveDamaged from None
        if into.tell() > limit:
            raise ArchiveTooLarge(limit // 2**20)
        if not written and not inflater.eof:
            raise ArchiveDamaged
        packed = inflater.unconsumed_tail
    return inflater.unused_data
