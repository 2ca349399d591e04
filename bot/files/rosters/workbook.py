"""An xlsx workbook to rows, at a cost that the file cannot choose."""

import warnings
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from datetime import date
from io import BytesIO
from typing import IO, Any
from zipfile import ZIP_DEFLATED, ZIP_STORED, ZipFile, ZipInfo

from openpyxl.reader.excel import ExcelReader

from bot.files.rosters import filetypes, grid
from bot.files.rosters.faults import DamagedWorkbook, TooManyCells, UnpacksTooLarge, WrongFileType
from rules.errors import Refusal

MAX_UNPACKED_MB = 10
_MAX_TAGS = 400_000
_STYLE_COST = 8  # What openpyxl spends on a tag that it makes an object of, against a cell's.
_MAX_PLACES = 1_200_000  # Empty ones too. A sheet's last row is number 1,048,576.


@dataclass(frozen=True, slots=True)
class Sheet:
    name: str
    rows: list[grid.Row]
    hidden: bool


class _MeteredArchive(ZipFile):
    """Counts the XML that it hands out: a megabyte of tiny tags takes seconds to parse."""

    tags = 0

    def open(self, name: str | ZipInfo, *_: Any, **__: Any) -> IO[bytes]:
        info = name if isinstance(name, ZipInfo) else self.getinfo(name)
        if info.compress_type not in (ZIP_STORED, ZIP_DEFLATED):
            raise DamagedWorkbook
        with super().open(info) as part:
            content = part.read(info.file_size)  # Never more than was declared, and checked.
        cost = 1 if info.filename.startswith("xl/worksheets/") else _STYLE_COST
        self.tags += cost * content.count(b"<")
        if self.tags > _MAX_TAGS:
            raise TooManyCells(grid.MAX_ROWS, grid.MAX_COLUMNS)
        return BytesIO(content)


def sheets_of(data: bytes, filename: str) -> list[Sheet]:
    """Those with anything in them."""
    try:
        with _MeteredArchive(BytesIO(data)) as archive, warnings.catch_warnings(action="ignore"):
            _check(archive, filename)
            reader = ExcelReader(BytesIO(data), read_only=True, data_only=True, keep_links=False)
            reader.archive = archive
            reader.read()
            return [sheet for sheet in _sheets(reader.wb.worksheets) if sheet.rows]
    except Refusal:
        raise
    except Exception as error:  # openpyxl answers a damaged file with a dozen built-in errors.
        raise DamagedWorkbook from error


def _check(archive: ZipFile, filename: str) -> None:
    if sum(info.file_size for info in archive.infolist()) > MAX_UNPACKED_MB * 2**20:
        raise UnpacksTooLarge(MAX_UNPACKED_MB)
    if not any(name.startswith("xl/") and name.endswith(".xml") for name in archive.namelist()):
        claimed = filetypes.extension(filename)
        raise WrongFileType("ZIP" if claimed in ("", "XLSX", "CSV") else claimed)


def _sheets(worksheets: Iterable[Any]) -> Iterator[Sheet]:
    places = 0

    def records(worksheet: Any) -> Iterator[list[str]]:
        nonlocal places
        worksheet.reset_dimensions()  # The declared ones are often wrong, either way.
        for values in worksheet.iter_rows(values_only=True):
            places += len(values) or 1
            if places > _MAX_PLACES:
                raise TooManyCells(grid.MAX_ROWS, grid.MAX_COLUMNS)
            yield list(map(_text, values))

    for worksheet in worksheets:
        hidden = worksheet.sheet_state != "visible"
        yield Sheet(worksheet.title, grid.filled_rows(records(worksheet)), hidden)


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
            return str(value)
