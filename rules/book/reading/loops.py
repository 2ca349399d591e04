"""Checks that every roll on a rulebook's tables can come to an end."""

from collections.abc import Iterator, Mapping
from graphlib import CycleError, TopologicalSorter

from rules.book.faults import (
    BookCircle,
    BookEndless,
)
from rules.book.tables import Row, Table
from rules.errors import Refusal


def loop_faults(tables: Mapping[str, Table]) -> Iterator[tuple[str, Refusal]]:
    """Yields a fault for each table on which a roll would never end, with its key."""
    ends = _ending_results(tables)
    for key, table in tables.items():
        if table.rows and not ends[key]:
            yield key, BookEndless()
        if _thens_go_round(table):
            yield key, BookCircle()


def _ending_results(tables: Mapping[str, Table]) -> dict[str, set[int]]:
    """For each table, the results from which some run of dice and choices comes to an end."""
    ends: dict[str, set[int]] = {key: set() for key in tables}

    def can_end(row: Row) -> bool:
        if row.fate == "dead" or (isinstance(row.then, Row) and can_end(row.then)):
            return True
        rolls_on = row.roll in ends and row.times.lowest and ends[row.roll] <= row.ignoring
        return not rolls_on and (not row.choose or any(map(can_end, row.choose)))

    rows = [(key, row) for key, table in tables.items() for row in table.rows]
    while True:
        before, undecided = len(rows), []
        for key, row in rows:
            if can_end(row):
                ends[key].update(row.results)
            else:
                undecided.append((key, row))
        if len(rows := undecided) == before:
            return ends


def _thens_go_round(table: Table) -> bool:
    """Whether rows send a soldier on to each other in a circle, which no die would stop."""
    first = {result: row.results[0] for row in table.rows for result in row.results}
    sends_to = {
        row.results[0]: {first.get(each.then) for each in row.walk() if isinstance(each.then, int)}
        for row in table.rows
    }
    try:
        TopologicalSorter(sends_to).prepare()
    except CycleError:
        return True
    return False
