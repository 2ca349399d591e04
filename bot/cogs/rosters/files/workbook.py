"""Reads a workbook as rows, within limits of time and memory."""

import json
import re
import subprocess
import sys
import warnings
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from datetime import date
from io import BytesIO
from itertools import product
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from bot.cogs.rosters.files import calamine_child, grid
from bot.cogs.rosters.files.faults import (
    DamagedWorkbook,
    LockedWorkbook,
    WorkbookTooLarge,
)
from bot.files import filetypes, structured
from bot.files.faults import WrongFileType
from rules.errors import Refusal

_TIMEOUT = 20  # Seconds.
_OUT_OF_MEMORY = rb"memory allocation|MemoryError"
_MAX_TAGS = 400_000
_STYLE_COST = 8  # What openpyxl spends on a tag that it makes an object of, against a cell's.
_MERGED = re.compile(rb'mergeCell ref="([A-Z]{1,3}[0-9]{1,7}:[A-Z]{1,3}[0-9]{1,7})"')
# openpyxl does not know the namespaces of Excel's "Strict Open XML".
_STRICT = {
    b"purl.oclc.org/ooxml/spreadsheetml/": b"schemas.openxmlformats.org/spreadsheetml/2006/",
    b"purl.oclc.org/ooxml/officeDocument/": b"schemas.openxmlformats.org/officeDocument/2006/",
}

Range = tuple[Sequence[int], Sequence[int]]
"""The row and column of the first cell and of the last, from 0."""


@dataclass(frozen=True, slots=True)
class Worksheet:
    name: str
    rows: list[grid.GridRow]
    hidden: bool


class _MeteredArchive(ZipFile):
    """Counts the XML that it hands out: a megabyte of tiny tags takes seconds to parse."""

    tags = 0
    merged: Sequence[Range] = ()
    """The ranges of the part that was opened last."""

    def open(self, name: str | ZipInfo, *_: Any, **__: Any) -> IO[bytes]:
        info = name if isinstance(name, ZipInfo) else self.getinfo(name)
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise DamagedWorkbook
        with super().open(info) as part:
            content = part.read(info.file_size)  # Never more than was declared, and checked.
        cost = 1 if info.filename.startswith("xl/worksheets/") else _STYLE_COST
        self.tags += cost * content.count(b"<")
        if self.tags > _MAX_TAGS:
            raise grid.TooManyCells
        self.merged = [_range(each.decode()) for each in _MERGED.findall(content)]
        for strict, usual in _STRICT.items():
            content = content.replace(strict, usual)
        return BytesIO(content)


def sheets_of(data: bytes, filename: str) -> list[Worksheet]:
    """Returns the sheets that have anything in them."""
    try:
        is_xlsx = filetypes.is_zip(data) and _is_xlsx(data, filename)
        return [sheet for sheet in (_of_xlsx if is_xlsx else _of_ods_or_xls)(data) if sheet.rows]
    except Refusal:
        raise
    except Exception as error:  # openpyxl answers a damaged file with a dozen built-in errors.
        raise DamagedWorkbook from error


def _is_xlsx(data: bytes, filename: str) -> bool:
    """Tells an .xlsx from an .ods, and refuses any other archive."""

    with _MeteredArchive(BytesIO(data)) as archive:
        if sum(info.file_size for info in archive.infolist()) > structured.MAX_BYTES:
            raise WorkbookTooLarge(structured.MAX_MB)
        names = archive.namelist()
        if any(name.startswith("xl/") and name.endswith(".xml") for name in names):
            return True
        if "mimetype" in names and b"opendocument.spreadsheet" in archive.read("mimetype"):
            return False
    claimed = filetypes.extension(filename)
    raise WrongFileType("ZIP" if claimed in ("", "XLSX", "XLS", "ODS", "CSV") else claimed)


def _of_xlsx(data: bytes) -> list[Worksheet]:
    """Reads with openpyxl, since calamine shows `#REF!` as an empty cell."""
    from openpyxl.reader.excel import ExcelReader  # 8 MB, which most processes never need.

    with _MeteredArchive(BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
        reader = ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
        reader.archive = archive
        reader.read()
        return list(_sheets(reader.wb.worksheets, archive))


def _of_ods_or_xls(data: bytes) -> list[Worksheet]:
    command = sys.executable, "-P", calamine_child.__file__
    child = subprocess.run(command, input=data, capture_output=True, timeout=_TIMEOUT)
    if child.returncode == calamine_child.LOCKED:
        raise LockedWorkbook
    if child.returncode == calamine_child.TOO_LARGE or re.search(_OUT_OF_MEMORY, child.stderr):
        raise grid.TooManyCells
    child.check_returncode()
    sheets = json.loads(child.stdout, object_hook=lambda cell: date.fromisoformat(cell["date"]))
    return [
        Worksheet(
            name,
            _with_merged(grid.filled_rows(list(map(_text, row)) for row in rows), merged),
            hidden,
        )
        for name, rows, merged, hidden in sheets
    ]


def _sheets(worksheets: Iterable[Any], archive: _MeteredArchive) -> Iterator[Worksheet]:
    places = 0

    def records(worksheet: Any) -> Iterator[list[str]]:
        nonlocal places
        worksheet.reset_dimensions()  # The declared ones are often wrong, either way.
        for values in worksheet.iter_rows(values_only=True):
            places += len(values) or 1
            if places > calamine_child.MOST_PLACES:
                raise grid.TooManyCells
            yield list(map(_text, values))

    for worksheet in worksheets:
        hidden = worksheet.sheet_state != "visible"
        rows = grid.filled_rows(records(worksheet))
        yield Worksheet(worksheet.title, _with_merged(rows, archive.merged), hidden)


def _range(reference: str) -> Range:
    from openpyxl.utils import coordinate_to_tuple

    first, last = ([n - 1 for n in coordinate_to_tuple(each)] for each in reference.split(":"))
    return first, last


def _with_merged(rows: list[grid.GridRow], merged: Sequence[Range]) -> list[grid.GridRow]:
    """Repeats the value of each merged range in its other cells, unless it is a title."""
    by_index, covered = {row.number - 1: row for row in rows}, 0
    for (top, left), (bottom, right) in merged:
        first = by_index.get(top)
        if not first or left not in first.cells or len(first.cells) == 1:
            continue
        down = range(top, min(bottom, top + grid.MAX_ROWS) + 1)
        across = range(left, min(right, left + grid.MAX_COLUMNS) + 1)
        if (covered := covered + len(down) * len(across)) > grid.MAX_ITEMS:
            raise grid.TooManyCells
        for row, place in product(filter(None, map(by_index.get, down)), across):
            row.cells.setdefault(place, grid.Repeated(first.cells[left]))
    return rows


def _text(value: object) -> str:
    match value:
        case None:
            return ""
        case date():
            return grid.Dated(f"{value:%Y-%m-%d}")
        case float():
            # Six decimals, so that 1.234 cannot pass for a thousand.
            return f"{value:.6f}".removesuffix(".000000")
        case _:
            # An xlsx has control characters as `_x000D_`, and that text itself as `_x005F_x000D_`.
            return re.sub("_x(00[0-9A-F]{2})_", lambda code: chr(int(code[1], 16)), str(value))
