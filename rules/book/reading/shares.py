"""Sharing out the results among a table's rows, or the margins among morale's bands."""

import re
from collections.abc import Mapping, Sequence

from rules.book.faults import BookGap, BookNoSuchResult, BookOverlap, BookWrongShape, Shape
from rules.book.reading.entry import Entry
from rules.book.reading.values import compact
from rules.book.spans import is_span, spelled
from rules.errors import Refusal

_SPAN = re.compile(r"(?P<first>[0-9]{1,4})(?:-(?P<last>[0-9]{1,4})|(?P<up>-up|\+))?")

Share = tuple[Entry, tuple[int, ...]]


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


def share_out(section: Entry, results: Sequence[int], dice: str) -> list[Share]:
    """Each entry with its results, lowest first. The GM's own take theirs from the base's."""
    holders: dict[int, Entry] = {}
    sound = True
    for layer in (section.only_base(), section.without_base()):
        taken: dict[int, Entry] = {}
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
    shares: dict[int, tuple[Entry, list[int]]] = {}
    for result, entry in sorted(holders.items()):
        shares.setdefault(id(entry), (entry, []))[1].append(result)
    return [(entry, tuple(mine)) for entry, mine in shares.values() if entry]


def spans_of(section: Entry) -> Mapping[str, Entry]:
    if not isinstance(section.value, dict):
        return {}
    return {key: section[key] for key in section.value if is_span(key)}


def _number(digits: str) -> int:
    return 100 if digits == "00" else int(digits)  # As percentile dice show it.
