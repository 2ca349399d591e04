"""Measure Mettle against its targets, and print the results as a Markdown table."""

import asyncio
import os
import platform
import sqlite3
from argparse import ArgumentParser
from collections.abc import AsyncIterator, Callable
from dataclasses import replace
from pathlib import Path
from tempfile import TemporaryDirectory
from types import ModuleType

from benchmarks import (
    breadth,
    check_odds,
    files,
    fleet,
    growth,
    history,
    memory,
    odds,
    requests,
    roll,
    siege,
    throughput,
    turns,
)
from benchmarks.plan import SIZES, Plan, Size
from benchmarks.report import HEAD, Row
from bot.hosting.process import settle_in


def _by_name(*modules: ModuleType) -> dict[str, Callable[[Plan], AsyncIterator[Row]]]:
    return {module.__name__.removeprefix("benchmarks."): module.measure for module in modules}


TARGETS = _by_name(throughput, breadth, turns, siege, history, memory, roll, fleet, check_odds)
MORE = _by_name(growth, files, requests, odds)
MEASURES = TARGETS | MORE


def main(arguments: list[str] | None = None) -> None:
    parser = ArgumentParser(prog="python -m benchmarks", description=__doc__)
    parser.add_argument("measures", nargs="*", help=f"default: {' '.join(TARGETS)}")
    parser.add_argument("--more", action="store_true", help=f"run {' '.join(MORE)} instead")
    parser.add_argument("--size", choices=SIZES, default="full")
    parser.add_argument("--servers", type=int, help="store this many instead")
    parser.add_argument("--postgres", metavar="URL", help="default: start a private server")
    options = parser.parse_args(arguments)
    if unknown := set(options.measures) - set(MEASURES):
        parser.error(f"there is no measure {min(unknown)}")
    size = SIZES[options.size]
    if options.servers is not None:
        if options.servers < size.servers:
            parser.error(f"a {options.size} run needs {size.servers} servers or more")
        size = replace(size, servers=options.servers)

    print(
        f"{size.servers:,} servers; {os.cpu_count()} cores, load {os.getloadavg()[0]:.1f};"
        f" Python {platform.python_version()}, SQLite {sqlite3.sqlite_version}\n\n{HEAD}"
    )
    settle_in()
    for name in options.measures or (MORE if options.more else TARGETS):
        asyncio.run(_print_rows(name, size, options.postgres))


async def _print_rows(name: str, size: Size, postgres: str | None) -> None:
    with TemporaryDirectory(prefix="mettle-bench-") as scratch:
        async for row in MEASURES[name](Plan(size, Path(scratch), postgres)):
            print(row, flush=True)


if __name__ == "__main__":
    main()
