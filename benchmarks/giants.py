"""Campaigns and a rulebook as large as the limits allow."""

import gzip
import json
from collections.abc import Iterator
from itertools import count, cycle, islice
from random import Random
from typing import Any

from benchmarks.host import Host
from benchmarks.orders import KITS, Order, Upload
from rules import limits
from rules.book import limits as book_limits

_SYLLABLES = [first + vowel for first in "bdfghklmnprstvwz" for vowel in "aeiou"]
_HEADER = "name,role,melee,shooting,strength,defence,attacks,wounds,courage,xp,gear,skills,injuries"


def names(seed: int, many: int) -> list[str]:
    """A warband's name, then its soldiers'. Hardly any two in a campaign are alike."""
    random = Random(str(seed))

    def word() -> str:
        return "".join(random.choices(_SYLLABLES, k=3)).title()

    return [f"{word()} {word()}" for _ in range(many + 1)]


def roster(server: int, seed: int, soldiers: int, *, dead: int = 0) -> Order:
    name, *men = names(seed, soldiers + dead)
    lines = [f"{_HEADER},status,misses"]
    for number, (man, kit) in enumerate(zip(men, cycle(KITS), strict=False)):
        status = "dead" if number >= soldiers else ""
        lines.append(f"{man},{'soldier' if number else 'leader'},{kit},{status},")
    file = Upload("roster.csv", "\n".join(lines).encode())
    return Order(server, "warband import", {"name": name, "file": file})


async def backup(
    host: Host, server: int, warbands: int, soldiers: int, megabytes: float = 0, misses: int = 0
) -> Upload:
    """One warband is played on this server, and copied.

    The journal fills the file up. Since a warband has the number of an entry, it needs an
    entry for each.
    """
    await host.run(roster(server, 0, soldiers))
    name, *men = names(0, soldiers)
    await host.run(Order(server, "warband edit", {"who": name, "coins": "+1"}))
    await host.run(Order(server, "injury", {"who": men[1], "row": 13}))
    await host.run(Order(server, "battle end", {"warband": name}))
    [file] = (await host.run(Order(server, "campaign export", {}))).files
    played = json.loads(file.data)
    [band], journal = played["warbands"], played["journal"]
    played["warbands"] = [_renamed(band, seed, misses) for seed in range(warbands)]
    played["undo"] = []
    room = megabytes * 2**20 - len(_dumped(played))
    more = max(0, int(room / (len(_dumped(journal[1:])) + 20 * len(journal)))) * len(journal[1:])
    played["journal"] = [*journal, *islice(_repeated(journal), max(more, warbands))]
    return Upload("campaign.json.gz", gzip.compress(_dumped(played), 1))


def rulebook() -> Upload:
    """The standard game, with as many more stats, roles, wares, holdings and tables as fit."""
    after_battle = [f"table{n}" for n in range(book_limits.AFTER_BATTLE)]
    lines = [f'format = 1\nname = "Tome"\nbase = "standard"\nafter_battle = {after_battle}']
    lines += (_more_stats(), "[roles]")
    lines += (
        f'role{n} = {{ faction = "Faction {n % 20}", limit = 9, price = {n}, xp = 3,'
        f' gear = ["ware{n}"], profile.stat0 = 4, max.stat1 = 7, advances = "together" }}'
        for n in range(book_limits.ROLES - 3)
    )
    lines += (
        "[prices]",
        *(f"ware{n} = {{ price = {n}, sells = 1 }}" for n in range(book_limits.GEAR)),
    )
    lines += ("[holdings]", *(f"land{n}.income = 'd6'" for n in range(book_limits.HOLDINGS)))
    for table in range(book_limits.TABLES - 3):
        lines.append(f'[tables.table{table}]\ndice = "d100"')
        lines += (
            f'{row} = {{ name = "The row {row} of the table {table}", coins = "d6",'
            f' lose = "ware{table * 20 + row // 5}" }}'
            for row in range(1, book_limits.ROWS + 1)
        )
    text = "\n".join(lines)
    return Upload("tome.toml", f"{text}\n#".ljust(book_limits.BYTES - 1, "-").encode())


def rulebook_of_stats() -> Upload:
    """Only the stats, which change every soldier. The baseline can read this one too."""
    text = f'format = 1\nname = "Stats"\nbase = "standard"\n{_more_stats()}'
    return Upload("stats.toml", text.encode())


def most_dead(soldiers: int) -> int:
    """In proportion, for a run that is smaller than the limits."""
    return (limits.ROLL - limits.SOLDIERS) * soldiers // limits.SOLDIERS


def _more_stats() -> str:
    stats = (f"stat{n} = {{ start = 3 }}" for n in range(book_limits.STATS - 8))
    return "\n".join(("[stats]", *stats))


def _renamed(band: Any, seed: int, misses: int) -> Any:
    name, *men = names(seed, len(band["soldiers"]))
    soldiers = [
        s | {"name": n, "misses": misses} for s, n in zip(band["soldiers"], men, strict=True)
    ]
    owner = band["owner"] | {"id": seed + 1}
    copy = band | {"id": seed + 1, "name": name, "owner": owner, "soldiers": soldiers}
    return copy | {"record": [], "fought": False, "decisions": []}


def _repeated(journal: list[Any]) -> Iterator[Any]:
    for number, record in zip(count(len(journal) + 1), cycle(journal[1:])):
        yield record | {"entry": record["entry"] | {"number": number, "origin": number}}


def _dumped(value: object) -> bytes:
    return json.dumps(value, separators=(",", ":")).encode()
