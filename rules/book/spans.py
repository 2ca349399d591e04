"""Keys such as `3`, `3-5` and `13-up`, which share out the results among rows or bands."""

import re
from collections.abc import Collection, Iterable, Mapping, Sequence
from itertools import groupby

from rules.book.entry import Entry
from rules.book.faults import BookGap, BookNoSuchResult, BookOverlap, BookWrongShape, Shape
from rules.book.values import compact
from rules.errors import Refusal

_SPAN = re.compile(r"(?P<first>[0-9]{1,4})(?:-(?P<last>[0-9]{1,4})|(?P<up>-up|\+))?")

Share = tuple[Entry, tuple[int, ...]]


def is_span(key: str) -> bool:
    return key.strip()[:1].isdecimal()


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


def runs(some: Collection[int], results: Iterable[int]) -> list[tuple[int, int]]:
    """The first and last of each unbroken stretch. On a d66, 16 and 21 are neighbours."""
    wanted = set(some)
    stretches = (list(run) for inside, run in groupby(results, wanted.__contains__) if inside)
    return [(run[0], run[-1]) for run in stretches]


def spelled(some: Collection[int], results: Sequence[int]) -> str:
    """`1-3, 6`. Only margins have no last number."""
    endless = results[-1] if isinstance(results, range) else None
    return ", ".join(
        str(first) if first == last else f"{first}-{'up' if last == endless else last}"
        for first, last in runs(some, results)
    )


def _number(digits: str) -> int:
    return 100 if digits == "00" else int(digits)  # As percentile dice show it.
