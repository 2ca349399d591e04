"""Whether a SQLite file is Mettle's, and whole."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager
from pathlib import Path

from bot.store.faults import explained

_IN_EVERY_SCHEMA = {"alembic_version", "campaign", "warband", "entry"}

# Each finds a row if the file has that flaw.
_FLAWS = {
    "its pages do not fit together": (
        "SELECT 1 FROM pragma_integrity_check(1) WHERE integrity_check != 'ok'"
    ),
    "some rows have lost their campaign": "PRAGMA foreign_key_check",
    "a warband cannot be read": "SELECT 1 FROM warband WHERE NOT json_valid(document)",
}
_UNREADABLE = {sqlite3.SQLITE_CORRUPT, sqlite3.SQLITE_NOTADB}


class Unsound(Exception):
    pass


class NotMettles(Unsound):
    def __init__(self, name: object) -> None:
        super().__init__(f"{name} is not a Mettle database. Check its name, or DATABASE_URL.")


class Damaged(Unsound):
    def __init__(self, name: object, flaw: object) -> None:
        super().__init__(
            f"{name} is damaged: {flaw}. Keep it as it is, and restore your last good backup."
        )


def verify(file: Path, name: object, *, may_be_blank: bool = False) -> None:
    """Reads every page. `name` is what to call the file: a copy goes by its original's."""
    with reading(name), closing(sqlite3.connect(file)) as database:
        tables = {table for (table,) in database.execute("SELECT name FROM sqlite_master")}
        if may_be_blank and not tables:
            return
        if not tables >= _IN_EVERY_SCHEMA:
            raise NotMettles(name)
        for flaw, search in _FLAWS.items():
            if database.execute(search).fetchall():
                raise Damaged(name, flaw)


@contextmanager
def reading(name: object) -> Iterator[None]:
    """Tells damage from the faults that another try may cure."""
    with explained():
        try:
            yield
        except sqlite3.DatabaseError as error:
            if error.sqlite_errorcode & 0xFF in _UNREADABLE:
                raise Damaged(name, error) from error
            raise
