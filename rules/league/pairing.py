"""Who plays whom in the next round. Warbands are given by id, in the order of the table."""

from collections import Counter
from collections.abc import Sequence, Set

from rules.league.matching import best_pairs

Pair = frozenset[int]

_BYE = -1
"""No warband has this id."""


def bye(order: Sequence[int], byes: Counter[int], met: Set[Pair] = frozenset()) -> int | None:
    """Among an odd number, the lowest of those with the fewest byes who forces no rematch.

    If all of them force one, it is the lowest of those who force the fewest.
    """
    if len(order) % 2 == 0:
        return None
    fewest = min(byes[one] for one in order)
    due = [one for one in reversed(order) if byes[one] == fewest]
    # The bye is paired like one more warband, which chooses first.
    graph = {_BYE: due, **_opponents(order, met)}
    for one in due:
        graph[one].append(_BYE)
    return best_pairs(graph)[0][1]


def pair(order: Sequence[int], met: Counter[Pair], paired: Set[Pair]) -> list[tuple[int, int]]:
    """Neighbours, with as few rematches as can be. `paired` were due to meet, and may not have."""
    pairs = _neighbours(order, met.keys() | paired)
    if 2 * len(pairs) == len(order):
        return pairs
    pairs, left = [], list(order)
    for times in sorted({0, *met.values()}):
        pairs += _neighbours(left, {two for two in met if met[two] > times})
        seated = {one for two in pairs for one in two}
        left = [one for one in left if one not in seated]
    return sorted(pairs, key=lambda two: order.index(two[0]))


def _neighbours(order: Sequence[int], barred: Set[Pair]) -> list[tuple[int, int]]:
    return best_pairs(_opponents(order, barred))


def _opponents(order: Sequence[int], barred: Set[Pair]) -> dict[int, list[int]]:
    return {
        one: [other for other in order if other != one and frozenset((one, other)) not in barred]
        for one in order
    }
