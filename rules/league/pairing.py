"""Who plays whom in the next round. Warbands are given by id, in the order of the table."""

from collections import Counter, deque
from collections.abc import Mapping, Sequence, Set

Graph = Mapping[int, Sequence[int]]
"""Everybody's possible partners, the best first."""
Mates = dict[int, int]
"""Maps each paired warband to its partner."""


def best_pairs(graph: Graph) -> list[tuple[int, int]]:
    """Return a maximum matching, in which each in turn gets the best partner that allows one."""
    left = set(graph)
    mates: Mates = {}
    for one in graph:
        if one not in mates:
            _BlossomSearch(graph, left, mates).augment(one)
    pairs = []
    for one, partners in graph.items():
        for other in partners:
            if one in left and other in left:
                rest = _without(graph, left - {one, other}, mates, one, other)
                if rest is not None:
                    pairs.append((one, other))
                    left, mates = left - {one, other}, rest
    return pairs


def _without(graph: Graph, left: set[int], mates: Mates, *pair: int) -> Mates | None:
    """Return the others' pairs once these two are together, or None if that leaves fewer."""
    rest = {one: mate for one, mate in mates.items() if one in left and mate in left}
    if len(rest) + 2 == len(mates):
        return rest
    unpaired = (mates[one] for one in pair)
    return rest if any(_BlossomSearch(graph, left, rest).augment(one) for one in unpaired) else None


class _BlossomSearch:
    """Edmonds' search for an augmenting path: between two singles, every second step a pair."""

    def __init__(self, graph: Graph, among: set[int], mates: Mates) -> None:
        self._graph, self._among, self._mates = graph, among, mates
        self._came_from: dict[int, int] = {}
        self._base = {one: one for one in among}
        """A blossom, which is a ring of odd length, counts as the member where it was entered."""

    def augment(self, root: int) -> bool:
        """Find such a path from `root` and flip it, for one more pair. Return whether it did."""
        base, mates = self._base, self._mates
        queue, outer = deque([root]), {root}
        while queue:
            one = queue.popleft()
            for other in self._graph[one]:
                if other not in self._among or base[one] == base[other]:
                    continue
                if other in outer:
                    found = self._shrink(one, other)
                elif other in self._came_from:
                    continue
                else:
                    self._came_from[other] = one
                    if other not in mates:
                        self._flip(other)
                        return True
                    found = [mates[other]]
                queue.extend(each for each in found if each not in outer)
                outer.update(found)
        return False

    def _shrink(self, one: int, other: int) -> list[int]:
        """Contract the blossom that these two close, and return its members."""
        above = set(self._ancestors(one))
        stem = next(each for each in self._ancestors(other) if each in above)
        ring = set()
        for here, across in ((one, other), (other, one)):
            while self._base[here] != stem:
                mate = self._mates[here]
                ring |= {self._base[here], self._base[mate]}
                self._came_from[here] = across
                here, across = self._came_from[mate], mate
        members = [each for each, base in self._base.items() if base in ring]
        self._base.update(dict.fromkeys(members, stem))
        return members

    def _ancestors(self, one: int) -> list[int]:
        line = [self._base[one]]
        while line[-1] in self._mates:
            line.append(self._base[self._came_from[self._mates[line[-1]]]])
        return line

    def _flip(self, end: int | None) -> None:
        while end is not None:
            before = self._came_from[end]
            further = self._mates.get(before)
            self._mates[end], self._mates[before] = before, end
            end = further


Pair = frozenset[int]

_BYE = -1
"""No warband has this id."""


def bye(order: Sequence[int], byes: Counter[int], met: Set[Pair] = frozenset()) -> int | None:
    """Return who gets the bye, or None among an even number.

    It is the lowest of those with the fewest byes who forces no rematch, or else of those who force
    the fewest.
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
    """Pair neighbours in the table, with as few rematches as can be.

    `paired` were due to meet and may not have. They too are kept apart if that is possible.
    """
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
