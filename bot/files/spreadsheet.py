"""CSV that spreadsheets open as it is meant: accents whole, and no cell run as a formula."""

import csv
from collections.abc import Iterable, Sequence
from io import StringIO

from bot.files.cell_text import escape_formula

Row = Sequence[str | int | None]


def as_csv(header: Row, rows: Iterable[Row]) -> bytes:
    text = StringIO()
    writer = csv.writer(text)
    for row in (header, *rows):
        writer.writerow(escape_formula(cell) if isinstance(cell, str) else cell for cell in row)
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles the accents.
