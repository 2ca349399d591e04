"""Copying a SQLite file that is in use, which `cp` cannot do safely."""

import shutil
import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory

from bot.store.faults import explained

UNFINISHED = "mettle-unfinished-"
"""Starts the name of the folder in which a copy is made."""


def copy(source: Path, target: Path) -> None:
    with replacing(target) as unfinished:
        fill(source, unfinished)


def fill(source: Path, target: Path) -> None:
    """As of one moment, without holding up a writer."""
    with closing(sqlite3.connect(source)) as live, closing(sqlite3.connect(target)) as copied:
        live.backup(copied)


@contextmanager
def replacing(target: Path) -> Iterator[Path]:
    """A database to fill. It takes the target's name only once it is whole."""
    with explained():
        target.parent.mkdir(parents=True, exist_ok=True)
        _sweep(target.parent)
        with (
            TemporaryDirectory(prefix=UNFINISHED, dir=target.parent) as folder,
            _occupying(Path(folder)),
        ):
            unfinished = Path(folder, "copy")
            unfinished.touch(mode=0o600)
            yield unfinished
            with closing(sqlite3.connect(unfinished)) as finished:
                # One file, which can be read from a read-only disk.
                finished.execute("PRAGMA journal_mode=DELETE")
            unfinished.replace(target)


def _sweep(parent: Path) -> None:
    """Remove what copies that were killed have left behind, but not one that is being made."""
    for left in parent.glob(f"{UNFINISHED}*/copy"):
        with suppress(sqlite3.Error), _occupying(left.parent):
            shutil.rmtree(left.parent, ignore_errors=True)


@contextmanager
def _occupying(folder: Path) -> Iterator[None]:
    """SQLite's lock works on every system, and ends with the process however that ends."""
    with closing(sqlite3.connect(folder / "lock", timeout=0, isolation_level=None)) as lock:
        lock.execute("BEGIN EXCLUSIVE")
        yield
