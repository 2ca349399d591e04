"""Every name in a campaign, searchable without reading a single warband's document."""

import re
from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass
from enum import StrEnum
from functools import reduce
from itertools import chain, compress, islice, pairwise
from operator import and_
from typing import Protocol

from rules import typed
from rules.facts import Who
from rules.warband import Warband

FEW = 4
"""Warbands whose names are simply all read."""

_KEYS = re.compile(r"^\d+\t(\w+)\t\d(\t.*\t)", re.MULTILINE)
_SOLDIER = re.compile(r"\n\d+\tsoldier\t")
_OWN_NAME = re.compile(r".*\t(.*)")


class Sort(StrEnum):
    WARBAND = "warband"
    TROOP = "troop"
    SOLDIER = "soldier"
    GROUP = "group"
    """It is listed under the id of its first member, and sought only together with soldiers."""


class NameIndex(Protocol):
    """One warband's lifted columns."""

    @property
    def id(self) -> int: ...
    @property
    def owner_id(self) -> int: ...
    @property
    def battle_channel(self) -> int | None: ...
    @property
    def names(self) -> str: ...


@dataclass(frozen=True, slots=True)
class Listing:
    who: Who
    sort: str
    key: str
    serving: bool
    warband: str
    index: NameIndex


def names_of(band: Warband) -> str:
    """A line each, the warband's own first. Stored names hold no tab and no line break."""
    groups = {
        each.group: each.id for each in reversed(band.soldiers) if each.group and each.serving
    }
    lines = [
        _line(0, Sort.WARBAND, True, band.name),
        *[_line(each.id, Sort.TROOP, each.size > 0, each.name) for each in band.troops],
        *[_line(each.id, Sort.SOLDIER, each.serving, each.name) for each in band.soldiers],
        *[_line(first, Sort.GROUP, True, name) for name, first in groups.items()],
    ]
    return "\n".join(lines)


def _line(number: int, sort: Sort, serving: bool, name: str) -> str:
    return "\t".join((str(number), sort, "1" if serving else "0", typed.key(name), name))


def sign_of_warband(key: str) -> str:
    """The start of `names_of` a warband whose name has this key."""
    return f"0\t{Sort.WARBAND}\t1\t{key}\t"


def listings(
    indexes: Iterable[NameIndex], containing: str = "", sorts: Collection[Sort] = tuple(Sort)
) -> Iterator[Listing]:
    for index in indexes:
        for line in lines(index, containing, sorts):
            yield listing(index, line)


def lines(index: NameIndex, containing: str, sorts: Collection[Sort]) -> list[str]:
    """Those that hold the text, which is a quick way to skip most of them."""
    names = index.names
    if Sort.SOLDIER not in sorts:  # They come last.
        names = names[: first.start()] if (first := _SOLDIER.search(names)) else names
    if containing not in names:
        return []
    found = [line for line in names.split("\n") if containing in line]
    return [line for line in found if line.split("\t", 2)[1] in sorts]


def key_of(line: str) -> str:
    return line.split("\t")[3]


def listing(index: NameIndex, line: str) -> Listing:
    number, sort, serving, key, name = line.split("\t")
    own = _OWN_NAME.match(index.names)
    assert own
    return Listing(Who(index.id, int(number), name), sort, key, serving == "1", own[1], index)


class Directory:
    """Narrows a search to the few warbands that could hold a name, however many there are.

    For each run of three letters it has a bit for every warband that has, or once had, it in a
    name. Since bits are only ever added, all the versions of a campaign share them.
    """

    def __init__(self, indexes: Mapping[int, NameIndex], runs: "_Runs | None" = None) -> None:
        self.by_id = indexes
        self._known = runs

    def __iter__(self) -> Iterator[NameIndex]:
        return iter(self.by_id.values())

    def following(self, indexes: Mapping[int, NameIndex], changed: Iterable[int]) -> "Directory":
        runs = self._known  # Read once: another thread may be building them.
        if runs is not None:
            for number in changed:
                old, new = self.by_id.get(number), indexes.get(number)
                if new and not (old and old.names == new.names):
                    runs.add(new, but_for=old)
        return Directory(indexes, runs)

    def with_fewer_names(self, indexes: Mapping[int, NameIndex]) -> "Directory":
        runs = self._runs if len(self.by_id) > FEW else None
        return Directory({**self.by_id, **indexes}, runs)

    def containing(self, text: str) -> Collection[NameIndex]:
        """All that have it in a key, or as one if it is between tabs; and perhaps some more."""
        if len(self.by_id) <= FEW or not (wanted := _runs(text)):
            return self.by_id.values()
        return self._owners(reduce(and_, (self._runs.bits.get(run, 0) for run in wanted)))

    def resembling(self, key: str, *, soldiers: bool) -> Collection[NameIndex]:
        """The few whose names, with or without their soldiers', have the most of its runs."""
        if len(self.by_id) <= FEW:
            return self.by_id.values()
        at_least = [-1]  # By number of runs, the warbands that have so many.
        for run in _runs(f"\t{key}\t"):
            having = (self._runs.bits if soldiers else self._runs.of_forces).get(run, 0)
            at_least = [-1, *(more | (fewer & having) for fewer, more in pairwise([*at_least, 0]))]
        best = (self._owners(level & ~more, FEW) for more, level in pairwise([0, *at_least[:0:-1]]))
        return list(islice(chain.from_iterable(best), FEW))

    @property
    def _runs(self) -> "_Runs":
        if self._known is None:
            runs = _Runs()
            for index in self.by_id.values():
                runs.add(index)
            self._known = runs
        return self._known

    def _owners(self, bits: int, most: int | None = None) -> list[NameIndex]:
        ids = compress(self._runs.ids, map("1".__eq__, reversed(f"{bits:b}")))
        return list(islice(filter(None, map(self.by_id.get, ids)), most))


class _Runs:
    def __init__(self) -> None:
        self.bits: dict[str, int] = {}
        self.of_forces: dict[str, int] = {}
        """The same for the names of warbands and troops alone."""
        self.ids: list[int] = []
        """The warband that each bit stands for."""

    def add(self, index: NameIndex, but_for: NameIndex | None = None) -> None:
        if index.id not in self.ids:
            self.ids.append(index.id)
        bit = 1 << self.ids.index(index.id)
        new = {*_KEYS.findall(index.names)} - {*_KEYS.findall(but_for.names if but_for else "")}
        forces = {(sort, key) for sort, key in new if sort != Sort.SOLDIER}
        for bits, names in ((self.bits, new), (self.of_forces, forces)):
            for run in _runs("".join(key for _, key in names)):
                bits[run] = bits.get(run, 0) | bit


def _runs(text: str) -> set[str]:
    return {text[start : start + 3] for start in range(len(text) - 2)}
