"""Run as a script: an .ods or .xls workbook on standard input, its sheets as JSON on output.

calamine makes room for every cell between the two furthest apart, and ends the whole process if
it cannot. So it gets a process of its own, with little memory.
"""

import json
import sys
from contextlib import suppress
from datetime import date
from io import BytesIO
from xml.etree.ElementTree import Element, fromstring
from zipfile import ZipFile

MEMORY = 400 * 2**20
MOST_PLACES = 1_200_000  # Empty ones too. A sheet's last row is number 1,048,576.
MOST_OUTPUT = 16 * 2**20
LOCKED, TOO_LARGE = 3, 4
"""Exit codes."""
_TABLE = "{urn:oasis:names:tc:opendocument:xmlns:table:1.0}"


def main() -> int:
    # Here, because the bot imports this file for its limits alone.
    from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum

    with suppress(ImportError, ValueError):  # Windows and macOS have no such limit.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    data = sys.stdin.buffer.read()
    try:
        workbook = CalamineWorkbook.from_filelike(BytesIO(data))
    except PasswordError:
        return LOCKED
    sheets, places, spans = [], 0, _ods_spans(data) if data.startswith(b"PK") else {}
    for about in workbook.sheets_metadata:
        sheet = workbook.get_sheet_by_name(about.name)
        last_row, last_column = sheet.end or (0, 0)
        if (places := places + (last_row + 1) * (last_column + 1)) > MOST_PLACES:
            return TOO_LARGE
        hidden = about.visible != SheetVisibleEnum.Visible
        merged = sheet.merged_cell_ranges or spans.get(about.name, [])
        sheets.append((about.name, sheet.to_python(skip_empty_area=False), merged, hidden))
    if len(output := json.dumps(sheets, default=_other_value)) > MOST_OUTPUT:
        return TOO_LARGE
    sys.stdout.write(output)
    return 0


def _ods_spans(data: bytes) -> dict[str, list[tuple[tuple[int, int], tuple[int, int]]]]:
    """Returns each sheet's merged ranges, which calamine gives only for an .xls."""

    def number(element: Element, name: str) -> int:
        return int(element.get(f"{_TABLE}number-{name}", 1))

    spans: dict[str, list[tuple[tuple[int, int], tuple[int, int]]]] = {}
    for table in fromstring(ZipFile(BytesIO(data)).read("content.xml")).iter(f"{_TABLE}table"):
        found, top = spans.setdefault(table.get(f"{_TABLE}name", ""), []), 0
        for row in table.iter(f"{_TABLE}table-row"):
            left = 0
            for cell in row:
                down, across = number(cell, "rows-spanned"), number(cell, "columns-spanned")
                if down * across > 1:
                    found.append(((top, left), (top + down - 1, left + across - 1)))
                left += number(cell, "columns-repeated")
            top += number(row, "rows-repeated")
    return spans


def _other_value(value: object) -> object:
    return {"date": f"{value:%Y-%m-%d}"} if isinstance(value, date) else str(value)


if __name__ == "__main__":
    sys.exit(main())
