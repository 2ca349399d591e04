"""Who plays whom in the next round. Warbands are given by id, in the order of the table."""

from collections import Counter
from collections.abc import Sequence, Set

from rules.league.matching import best_pairs

Pair = frozenset[int]


def bye(order: Sequence[int], byes: Counter[int]) -> int | None:
    """Among an odd number, the lowest of those who have had the fewest."""
    return min(reversed(order), key=byes.__getitem__) if len(order) % 2 else None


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
    return best_pairs(
        {
            one: [
                other for other in order if other != one and frozenset((one, other)) not in barred
            ]
            for one in order
        }
    )
