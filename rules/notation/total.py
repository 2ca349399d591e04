"""What a formula came to, and its working as Discord markdown."""

from bisect import bisect_right
from collections.abc import Sequence
from typing import NamedTuple

from rules.notation.pool import Order, Throw


class Total(NamedTuple):
    value: int
    counts_successes: bool
    rounded: bool
    throws: Sequence[Throw]
    around: Sequence[str]
    """The arithmetic before, between and after the throws."""

    def working(self, limit: int) -> str:
        """Such as `[5, ~~1~~, 6!, 2] + 3`, in at most `limit` characters.

        The last dice of the longest throws give way first, so that the arithmetic stays whole.
        """
        throws = list(map(_marked, self.throws))
        whole = self._line(throws)
        return whole if len(whole) <= limit else self._fitted(throws, limit)

    def _fitted(self, throws: list[list[str]], limit: int) -> str:
        def shortened(most: int) -> str:
            return self._line([[*dice[:most], "…"] if dice[most:] else dice for dice in throws])

        counts = range(1, max(map(len, throws)))
        line = shortened(bisect_right(counts, limit, key=lambda most: len(shortened(most))))
        if len(line) <= limit:
            return line
        # Not one die is shown by now, so a cut between words splits no markdown and no number.
        return line[:limit].rpartition(" ")[0] + "…" if limit > 0 else ""

    def _line(self, throws: list[list[str]]) -> str:
        line = self.around[0]
        for place, dice in enumerate(throws, 1):
            line += f"[{', '.join(dice)}]{self.around[place]}"
        return f"⌊{line}⌋" if self.rounded else line


def _marked(throw: Throw) -> list[str]:
    dice = list(map(str, throw.faces))
    for place in throw.exploded:
        dice[place] += "!"
    for place in throw.successes:
        dice[place] = f"**{dice[place]}**"
    for place in throw.struck:
        dice[place] = f"~~{dice[place]}~~"
    if throw.order:
        falling = throw.order is Order.FALLING
        places = sorted(range(len(dice)), key=throw.faces.__getitem__, reverse=falling)
        return [dice[place] for place in places]
    return dice
