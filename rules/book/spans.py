"""Results in stretches, as a rulebook writes them: `3`, `3-5`, `13-up`."""

from collections.abc import Collection, Iterable, Sequence
from itertools import groupby


def is_span(key: str) -> bool:
    return key.strip()[:1].isdecimal()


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
