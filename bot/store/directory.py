"""Every name in a campaign, searchable without reading a single warband's document."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from rules import typed
from rules.facts import Who
from rules.warband import Warband


class Sort(StrEnum):
    WARBAND = "warband"
    TROOP = "troop"
    SOLDIER = "soldier"


class NameIndex(NamedTuple):
    """One warband's lifted columns."""

    id: int
    owner_id: int
    battle_channel: int | None
    names: str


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
    lines = [
        (0, Sort.WARBAND, True, band.name),
        *((troop.id, Sort.TROOP, troop.size > 0, troop.name) for troop in band.troops),
        *((each.id, Sort.SOLDIER, each.serving, each.name) for each in band.soldiers),
    ]
    return "\n".join(
        f"{number}\t{sort}\t{serving:d}\t{typed.key(name)}\t{name}"
        for number, sort, serving, name in lines
    )


def sign_of_warband(key: str) -> str:
    """The start of `names_of` a warband whose name has this key."""
    return f"0\t{Sort.WARBAND}\t1\t{key}\t"


def listings(indexes: Iterable[NameIndex], containing: str = "") -> Iterator[Listing]:
    """Those whose line holds the text, which is a quick way to skip most of them."""
    for index in indexes:
        if containing not in index.names:
            continue
        lines = index.names.split("\n")
        warband = lines[0].rpartition("\t")[2]
        for line in lines:
            if containing in line:
                number, sort, serving, key, name = line.split("\t")
                who = Who(index.id, int(number), name)
                yield Listing(who, sort, key, serving == "1", warband, index)
