"""Reads the form for a round's losses: on each line a troop, and how many of it fell."""

import re
from collections import Counter
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from rules import typed
from rules.errors import Refusal
from rules.facts import Who
from rules.warband import Warband

_COUNT = r"-?\s*\d{1,9}(?:\s*\+\s*\d{1,9})*"
"""Matches a count such as `8`, `-8` or `5+3`."""


class NoSuchTroop(Refusal):
    line: str


class HowManyFell(Refusal):
    line: str


class Loss(NamedTuple):
    who: Who
    men: int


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
    fallen: Counter[Who] = Counter()
    for line in map(typed.clean, text.splitlines()):
        if line and not line.endswith(":") and typed.key(line) not in known:
            who, men = _loss(line, known)
            fallen[who] += men
    return [Loss(who, men) for who, men in fallen.items() if men]


def _loss(line: str, known: dict[str, Who]) -> Loss:
    named = [(who, rest) for name, rest in _cuts(line) if (who := known.get(typed.key(name)))]
    if not named:
        raise NoSuchTroop(line)
    who, count = named[0]
    count = count.strip(" :=").replace("−", "-").replace("–", "-")
    if not re.fullmatch(f"{_COUNT}|-", count):
        raise HowManyFell(line)
    return Loss(who, sum(map(int, re.findall(r"\d+", count))))


def _cuts(line: str) -> Iterator[tuple[str, str]]:
    """Yields each way to split a line into name and count.

    A name may end in a number, so the longest name comes first.
    """
    for gap in reversed(list(re.finditer(r"[ :=]", line[:200]))):
        yield line[: gap.start()], line[gap.end() :]
    count, _, name = line.partition(" ")
    yield name, count
