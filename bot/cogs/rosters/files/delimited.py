"""Splits text into rows: CSV with any separator, and Markdown tables."""

import csv
import re
from collections.abc import Iterator
from contextlib import suppress
from itertools import islice

from bot.cogs.rosters.files import columns, grid, profiles, tables
from bot.cogs.rosters.files.faults import UnclosedQuote
from bot.cogs.rosters.files.reading import NoteKind, RosterReading
from bot.files.encoding import NotText
from rules.errors import Refusal

_SEPARATORS = ",;\t|"
_TOP = 50  # Lines that show what kind of list it is.
_CONTROL = re.compile(r"[\0-\x08\x0e-\x19]")
_COLUMN_GAP = re.compile(r"\t|(?<=[^\s,:;.*+•-])(?: {3,}|  (?=[0-9]))|(?<=  [0-9])  (?=\S)")
_COLOUR = re.compile(r"\x1b\[[0-9;]*m")  # As copied from Discord's coloured code blocks.
_DECLARATION = re.compile(r'"?sep=(.)"?[,;\t]*', re.IGNORECASE)
_MARKDOWN_RULE = re.compile(r"(?=.*\|)(?=.*-)[-+|:= ]+")


def lines_of(text: str) -> list[str]:
    """Splits into lines. Code fences and a bare `>` become empty, to keep the numbering."""
    text = _COLOUR.sub("", text).lstrip("\ufeff").rstrip("\0\x1a")
    if _CONTROL.search(text):
        raise NotText
    lines = re.split(r"\r{0,2}\n|[\r\x85\u2028]", text.rstrip("\r\n"), maxsplit=grid.MAX_LINES)
    if len(lines) > grid.MAX_LINES:
        raise grid.TooManyCells
    return ["" if re.fullmatch(r"```\w*|> ?", line) else line for line in lines]


def rows_of(lines: list[str], reading: RosterReading) -> list[grid.GridRow]:
    """Splits the lines into cells, at the separator that reveals a table if there is one."""
    if declared := _DECLARATION.fullmatch(lines[0].strip(" ")):
        return grid.filled_rows(_records(["", *lines[1:]], declared[1]), delimited=True)
    top = [_COLUMN_GAP.split(line[: grid.MAX_CELL]) for line in lines[:_TOP]]
    rows = grid.filled_rows(top)
    if profiles.joined(rows, reading) != rows:
        return profiles.joined(grid.filled_rows(map(_COLUMN_GAP.split, lines)), reading)
    separator = max(_SEPARATORS, key=lambda separator: _fitness(lines, separator, reading))
    strength = _fitness(lines, separator, reading)
    if strength > 1 or (strength and not any(len(row.cells) > 1 for row in rows[:1])):
        return grid.filled_rows(_records(lines, separator), delimited=True)
    for separator in _SEPARATORS:
        with suppress(Refusal):
            if tables.has_figures(grid.filled_rows(_records(lines[:_TOP], separator)), reading):
                return grid.filled_rows(_records(lines, separator))
    if tables.header_place(rows, reading) is not None:
        reading.note(NoteKind.SPACED)
    return grid.filled_rows(map(_COLUMN_GAP.split, lines))


def _fitness(lines: list[str], separator: str, reading: RosterReading) -> int:
    """Counts the columns that the best header near the top names, with this separator."""
    best = 0
    for line in islice(filter(_has_words, lines), columns.HEADER_WITHIN):
        with suppress(csv.Error):
            [record] = csv.reader([line[: grid.MAX_CELL]], delimiter=separator)
            cells = [cell for cell in record if cell.strip()]
            best = max(best, columns.header_strength(cells, reading))
    return best


def _has_words(line: str) -> bool:
    return bool(line.strip(_SEPARATORS + ' "'))


def _records(lines: list[str], separator: str) -> Iterator[list[str]]:
    if separator == "|" and any(_MARKDOWN_RULE.fullmatch(line) for line in lines):
        return map(_markdown_cells, lines)
    return _csv_records(lines, separator)


def _markdown_cells(line: str) -> list[str]:
    if _MARKDOWN_RULE.fullmatch(line):
        return []
    cells = re.split(r"(?<!\\)\|", line.strip().removeprefix("|").removesuffix("|"))
    return [re.sub(r"^\*\*(.+)\*\*$", r"\1", cell.strip()).replace(r"\|", "|") for cell in cells]


def _csv_records(lines: list[str], separator: str) -> Iterator[list[str]]:
    reader = csv.reader((f"{line}\n" for line in lines), delimiter=separator, skipinitialspace=True)
    row, start = 1, 0
    try:
        for record in reader:
            if reader.line_num > start + 1:
                _check_quotes(lines[start : reader.line_num], separator, row)
            yield record
            row, start = row + 1, reader.line_num
    except csv.Error:
        raise grid.CellTooLong(row) from None


def _check_quotes(lines: list[str], separator: str, row: int) -> None:
    """Refuses a stray quote in a cell of several lines, where it would swallow rows."""
    try:
        list(csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True))
    except csv.Error:
        raise UnclosedQuote(row) from None
