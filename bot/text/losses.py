"""Reads the form for a round's losses: on each line a troop, and how many of it fell."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules import typed
from rules.book import Amount
from rules.errors import Refusal
from rules.facts import Who
from rules.warband import Warband

_TERM = r"(?:\d{0,2}[dw]\d{0,3}|\d{1,9})"
_COUNT = re.compile(rf"-?{_TERM}(?:\+{_TERM}){{0,19}}")
"""Matches a count without its spaces, such as `8`, `-8`, `5+3` or `2w6+10`."""
_DICE = re.compile(r"(\d*)[dw](\d*)")


class NoSuchTroop(Refusal):
    line: str


class HowManyFell(Refusal):
    line: str


class Loss(NamedTuple):
    who: Who
    men: int
    rolls: tuple[Amount, ...] = ()
    """The dice for those who fell beside `men`."""


def names(bands: Sequence[Warband]) -> dict[Who, str]:
    """Names each troop for the form. Troops of one name get their warband's name in front."""
    troops = [(band, troop) for band in bands for troop in band.troops]
    bearers = Counter(typed.key(troop.name) for _, troop in troops)
    return {
        band.who(troop): f"{band.name}/" * (bearers[typed.key(troop.name)] > 1) + troop.name
        for band, troop in troops
    }


def read(text: str, bands: Sequence[Warband]) -> list[Loss]:
    """Reads the form. A line with no number is skipped, and two lines for one troop add up."""
    known = {typed.key(f"{b.name}/{t.name}"): b.who(t) for b in bands for t in b.troops}
    known |= {typed.key(name): who for who, name in names(bands).items()}
    fallen: dict[Who, Loss] = {}
    for line in map(typed.clean, text.splitlines()):
        if line and not line.endswith(":") and typed.key(line) not in known:
            who, men, rolls = _loss(line, known)
            earlier = fallen.get(who, Loss(who, 0))
            fallen[who] = Loss(who, earlier.men + men, earlier.rolls + rolls)
    return [loss for loss in fallen.values() if loss.men or loss.rolls]


def _loss(line: str, known: dict[str, Who]) -> Loss:
    named = [(who, rest) for name, rest in _cuts(line) if (who := known.get(typed.key(name)))]
    if not named:
        raise NoSuchTroop(line)
    who, count = named[0]
    count = re.sub(r" ?([-+dw]) ?", r"\1", typed.with_minus(count).strip(" :=").lower())
    if count != "-" and not _COUNT.fullmatch(count):
        raise HowManyFell(line)
    rolls = tuple(Amount(count=int(n or 1), sides=int(s or 6)) for n, s in _DICE.findall(count))
    if not all(each.count and each.sides > 1 for each in rolls):
        raise HowManyFell(line)
    return Loss(who, sum(int(n) for n in re.split("[-+]", count) if n.isdecimal()), rolls)


def _cuts(line: str) -> Iterator[tuple[str, str]]:
    """Yields each way to split a line into name and count.

    A name may end in a number, so the longest name comes first.
    """
    for gap in reversed(list(re.finditer(r"[ :=]", line[:200]))):
        yield line[: gap.start()], line[gap.end() :]
    count, _, name = line.partition(" ")
    yield name, count
