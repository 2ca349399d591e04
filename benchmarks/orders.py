"""What the players type. Every order for a stored server changes a warband, whatever the dice."""

from collections.abc import Callable, Iterator, Sequence
from itertools import chain, cycle, islice
from random import Random
from typing import Any, NamedTuple

SOLDIERS = 12
KITS = (
    "4,4,4,4,1,2,4,17,sword|shield,tactician,hardened",
    "3,4,3,3,1,1,3,10,mace|shield,,",
    "3,3,3,3,1,1,3,9,arquebus,fast_reload,",
    "3,4,3,3,1,1,3,3,axe|shield,,scars",
    "3,4,3,3,1,1,2,10,pike,,leg",
    "3,4,3,3,1,1,3,0,crossbow,,",
)
MARK = "th"
"""Ends a server's number in its names. No two servers share a name, or caches would flatter us."""


class Order(NamedTuple):
    server: int
    command: str
    options: dict[str, Any]


class Upload(NamedTuple):
    filename: str
    data: bytes


Kind = Callable[[int, int], Order]
"""Given a server, and how many of this kind it has had."""


def wolves(server: int) -> str:
    return f"{server}{MARK} Wolves"


def ravens(server: int) -> str:
    return f"{server}{MARK} Ravens"


def morale(server: int, turn: int) -> Order:
    """A new event each time. One Wolf deserts at most."""
    options = {"who": wolves(server), "event": "cavalry", "label": f"wave {turn}"}
    return Order(server, "morale", options)


def injury(server: int, turn: int) -> Order:
    return Order(server, "injury", {"who": f"{ravens(server)} {(server + turn) % SOLDIERS}"})


def takedown(server: int, turn: int) -> Order:
    """The attacker is credited with it, so both warbands are saved."""
    return Order(server, "injury", injury(server, turn).options | {"by": f"{wolves(server)} 0"})


def traffic(servers: Sequence[int], *kinds: Kind) -> Iterator[Order]:
    """The kinds in turn, all over the database. It ends before a warband runs out of men."""

    def of(kind: Kind) -> Iterator[Order]:
        for turn in range(SOLDIERS - 1):
            yield from (kind(server, turn) for server in shuffled(servers, kind.__name__))

    return chain.from_iterable(zip(*map(of, kinds), strict=True))


def shuffled(servers: Sequence[int], seed: str) -> list[int]:
    return Random(seed).sample(servers, len(servers))


def muster(server: int, name: str, soldiers: int = SOLDIERS) -> Order:
    lines = [
        "name,role,melee,shooting,strength,defence,attacks,wounds,courage,xp,gear,skills,injuries",
        *(
            f"{name} {number},{'soldier' if number else 'leader'},{kit}"
            for number, kit in enumerate(islice(cycle(KITS), soldiers))
        ),
    ]
    roster = Upload("roster.csv", "\n".join(lines).encode())
    return Order(server, "warband import", {"name": name, "file": roster})


def feud(server: int, home: str, away: str, evenings: int) -> Iterator[Order]:
    """Two new warbands fight some harmless battles of ten commands, and start one more."""
    start = Order(server, "battle start", {"warband": home, "against": away})
    yield from (muster(server, home), muster(server, away), start)
    for _ in range(evenings):
        for turn in range(4):
            yield Order(server, "morale", morale(server, turn).options | {"who": home})
            yield Order(server, "injury", {"who": f"{away} {turn}", "row": 13})
        yield from (Order(server, "battle end", {"warband": home}), start)
