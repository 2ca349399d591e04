"""Gives a table's rows their results, from keys such as `3-5`, `51-up` and `"6,6"`."""

import re
from collections.abc import Mapping, Sequence

from rules import typed
from rules.book import limits
from rules.book.dice import Scale, is_span, spelled
from rules.book.faults import (
    BookEmptyList,
    BookGap,
    BookNoSuchResult,
    BookOverlap,
    BookTwice,
    BookWrongShape,
    Shape,
)
from rules.book.reading.entry import TomlEntry
from rules.book.reading.values import compact
from rules.book.tables import Match, Pool
from rules.errors import Refusal

_SPAN = re.compile(r"(?P<first>[0-9]{1,4})(?:-(?P<last>[0-9]{1,4})|(?P<up>-up|\+))?")

Share = tuple[TomlEntry, tuple[int, ...]]


def covered(span: str, results: Sequence[int], dice: str) -> tuple[int, ...]:
    if not (match := _SPAN.fullmatch(compact(span))):
        raise BookWrongShape(Shape.SPAN, span[:20])
    first = _number(match["first"])
    last = results[-1] if match["up"] else _number(match["last"] or match["first"])
    if first > last:
        raise BookWrongShape(Shape.SPAN, span)
    if first not in results or last not in results:
        raise BookNoSuchResult(span, dice)
    return tuple(results[results.index(first) : results.index(last) + 1])


def share_out(section: TomlEntry, results: Sequence[int], dice: str) -> list[Share]:
    """Give each entry its results, lowest first. The GM's own take theirs from the base's."""
    holders: dict[int, TomlEntry] = {}
    sound = True
    for layer in (section.only_base(), section.without_base()):
        taken: dict[int, TomlEntry] = {}
        for key, entry in spans_of(layer).items():
            try:
                mine = covered(key, results, dice)
            except Refusal as cause:
                entry.fault(cause)
                sound = False
                continue
            if shared := [result for result in mine if result in taken]:
                entry.fault(BookOverlap(spelled(shared, results), taken[shared[0]].place[-1]))
            taken |= dict.fromkeys(mine, entry)
        holders |= taken
    # After a span that could not be read, a gap is most likely the same slip.
    if sound and (gap := [result for result in results if not holders.get(result)]):
        section.fault(BookGap(spelled(gap, results)))
    shares: dict[int, tuple[TomlEntry, list[int]]] = {}
    for result, entry in sorted(holders.items()):
        shares.setdefault(id(entry), (entry, []))[1].append(result)
    return [(entry, tuple(mine)) for entry, mine in shares.values() if entry]


def spans_of(section: TomlEntry) -> Mapping[str, TomlEntry]:
    if not isinstance(section.value, dict):
        return {}
    return {key: section[key] for key in section.value if is_span(key)}


def _number(digits: str) -> int:
    return 100 if digits == "00" else int(digits)  # As percentile dice show it.


def scale_of(table: TomlEntry, pool: Pool | None) -> Scale:
    """Return the results from 0 to a pool's highest, or else to just past those that rows name."""
    if pool and pool.keep and pool.keep * pool.sides <= limits.PIPS:
        return Scale(values=range(pool.keep * pool.sides + 1))
    named = (int(digits) for key in spans_of(table) for digits in re.findall("[0-9]{1,4}", key))
    return Scale(values=range(min(max(named, default=0), limits.PIPS) + 2))


def matches_of(table: TomlEntry) -> list[Share]:
    """Give each row of a table of matches, such as `"6,6,6"`, its one result."""
    rows: dict[int, TomlEntry] = {}
    for key, row in spans_of(table).items():
        faces = re.split("[ ,]+", typed.clean(key)[:200])
        is_set = len(set(faces)) == 1 < len(faces) and re.fullmatch("[1-9][0-9]{0,2}", faces[0])
        if not is_set:
            row.fault(BookWrongShape(Shape.MATCH, key[:20]))
        elif rows.setdefault(Match(len(faces), int(faces[0])).result, row) is not row:
            row.fault(BookTwice(key))
    if not spans_of(table):
        table.fault(BookEmptyList())
    return [(row, (result,)) for result, row in sorted(rows.items())]
