"""The least that any bot must do for a command: read a warband, change it, and commit."""

import json
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import closing, contextmanager
from itertools import cycle

from benchmarks.orders import shuffled
from benchmarks.timing import Step
from bot.store.engine import PRAGMAS
from bot.store.url import parse_url


@contextmanager
def on_sqlite3(url: str, servers: Sequence[int]) -> Iterator[Step]:
    """No thread and no queue: it blocks the loop, so its callers simply follow each other."""
    campaigns, wolves = cycle(shuffled(servers, "raw")), "campaign_id = ? AND id = 1"

    async def step() -> None:
        of = next(campaigns)
        connection.execute("BEGIN IMMEDIATE")
        [[document]] = connection.execute(f"SELECT document FROM warband WHERE {wolves}", [of])
        connection.execute(
            f"UPDATE warband SET document = ? WHERE {wolves}", [_richer(document), of]
        )
        connection.commit()

    with closing(
        sqlite3.connect(parse_url(url).database or "", isolation_level=None)
    ) as connection:
        for pragma in (*PRAGMAS, "foreign_keys=ON"):
            connection.execute(f"PRAGMA {pragma}").close()
        yield step


def _richer(document: str) -> str:
    read = json.loads(document)
    read["warband"]["coins"] += 1
    return json.dumps(read, separators=(",", ":"))
