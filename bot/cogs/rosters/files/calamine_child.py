"""Run as a script: an .ods or .xls workbook on standard input, its sheets as JSON on output.

calamine makes room for every cell between the two furthest apart, and ends the whole process if
it cannot. So it gets a process of its own, with little memory.
"""

import json
import sys
from contextlib import suppress
from datetime import date
from io import BytesIO

MEMORY = 400 * 2**20
MOST_PLACES = 1_200_000  # Empty ones too. A sheet's last row is number 1,048,576.
MOST_OUTPUT = 16 * 2**20
LOCKED, TOO_LARGE = 3, 4
"""Exit codes."""


def main() -> int:
    # Here, because the bot imports this file for its limits alone.
    from python_calamine import CalamineWorkbook, PasswordError, SheetVisibleEnum

    with suppress(ImportError, ValueError):  # Windows and macOS have no such limit.
        import resource

        resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
        resource.setrlimit(resource.RLIMIT_AS, (MEMORY, MEMORY))
    try:
        workbook = CalamineWorkbook.from_filelike(BytesIO(sys.stdin.buffer.read()))
    except PasswordError:
        return LOCKED
    sheets, places = [], 0
    for about in workbook.sheets_metadata:
        sheet = workbook.get_sheet_by_name(about.name)
        last_row, last_column = sheet.end or (0, 0)
        if (places := places + (last_row + 1) * (last_column + 1)) > MOST_PLACES:
            return TOO_LARGE
        hidden = about.visible != SheetVisibleEnum.Visible
        sheets.append((about.name, sheet.to_python(skip_empty_area=False), hidden))
    if len(output := json.dumps(sheets, default=_other_value)) > MOST_OUTPUT:
        return TOO_LARGE
    sys.stdout.write(output)
    return 0


def _other_value(value: object) -> object:
    return {"date": f"{value:%Y-%m-%d}"} if isinstance(value, date) else str(value)


if __name__ == "__main__":
    sys.exit(main())
