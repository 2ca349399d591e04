"""Copying a SQLite file that is in use, which `cp` cannot do safely."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.faults import explained


def copy(source: Path, target: Path) -> None:
    """As of one moment, without holding up a writer."""
    with (
        replacing(target) as unfinished,
        closing(sqlite3.connect(source)) as live,
        closing(sqlite3.connect(unfinished)) as copied,
    ):
        live.backup(copied)


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A database to fill. It takes the target's name only once it is whole."""
    with explained():
        target.parent.mkdir(parents=True, exist_ok=True)
        with TemporaryDirectory(prefix=".mettle-", dir=target.parent) as folder:
            unfinished = Path(folder, target.name)
            unfinished.touch(mode=0o600)
            yield unfinished
            with closing(sqlite3.connect(unfinished)) as finished:
                # One file, which can be read from a read-only disk.
                finished.execute("PRAGMA journal_mode=DELETE")
            unfinished.replace(target)
