"""What can go wrong with a database through no fault of ours, named the same for both engines."""

import errno
import sqlite3
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc


class DatabaseUnavailable(Exception):
    """It cannot be reached, read or written. The text is for whoever runs the bot.

    This is no `Refusal`, because whatever catches one tells the player that nothing has changed.
    """


class DatabaseBusy(DatabaseUnavailable):
    """A lock was not released in time, or two transactions waited for each other."""


class WriteConflict(DatabaseBusy):
    """Another process changed the campaign after this transaction had read it."""


class DatabaseFull(DatabaseUnavailable):
    pass


class CommitUnconfirmed(DatabaseUnavailable):
    """The only fault after which the transaction may have been saved all the same."""


class BadOptions(DatabaseUnavailable):
    """An option in the address, or a file that it names. Waiting will not help."""


_SQLITE = {
    sqlite3.SQLITE_BUSY: DatabaseBusy,
    sqlite3.SQLITE_LOCKED: DatabaseBusy,
    sqlite3.SQLITE_FULL: DatabaseFull,
    sqlite3.SQLITE_CANTOPEN: DatabaseUnavailable,
    sqlite3.SQLITE_CORRUPT: DatabaseUnavailable,
    sqlite3.SQLITE_IOERR: DatabaseUnavailable,
    sqlite3.SQLITE_NOTADB: DatabaseUnavailable,
    sqlite3.SQLITE_READONLY: DatabaseUnavailable,
}

# By SQLSTATE, or else by its class.
_POSTGRES = {
    "40": DatabaseBusy,  # deadlock
    "53300": DatabaseBusy,  # too many connections
    "55P03": DatabaseBusy,  # lock timeout
    "57014": DatabaseBusy,  # statement timeout
    "53100": DatabaseFull,
    "08": DatabaseUnavailable,  # connection
    "25006": DatabaseUnavailable,  # read-only, as a standby is
    "28": DatabaseUnavailable,  # password
    "3D": DatabaseUnavailable,  # no such database
    "42501": DatabaseUnavailable,  # privilege
    "53": DatabaseUnavailable,  # memory
    "57": DatabaseUnavailable,  # stopping or starting
    "58": DatabaseUnavailable,  # disk
}


@contextmanager
def explained(*, committing: bool = False) -> Iterator[None]:
    """Turn the drivers' errors into the faults above. A bug passes through as it is."""
    try:
        yield
    except Exception as error:
        fault = _fault(error)
        if fault is None:
            raise
        if committing and fault is DatabaseUnavailable:
            fault = CommitUnconfirmed
        raise fault(reason(error)) from error


def reason(error: Exception) -> str:
    """The driver's own words, in one line."""
    return " ".join(str(_cause(error)).partition("\n")[0].split()) or "no answer in time"


def _cause(error: Exception) -> BaseException:
    return error.orig if isinstance(error, exc.DBAPIError) and error.orig else error


def _fault(error: Exception) -> type[DatabaseUnavailable] | None:
    if code := getattr(_cause(error), "sqlite_errorcode", None):
        return _SQLITE.get(code & 0xFF)  # The higher bits only give detail.
    state = getattr(_cause(error), "sqlstate", None) or ""
    if fault := _POSTGRES.get(state) or _POSTGRES.get(state[:2]):
        return fault
    if isinstance(error, exc.DBAPIError):
        # psycopg has no code for a connection that could not be made or was lost.
        unreachable = isinstance(error, exc.OperationalError) and not state
        return DatabaseUnavailable if unreachable or error.connection_invalidated else None
    if isinstance(error, exc.TimeoutError):
        return DatabaseBusy
    if isinstance(error, OSError):
        return DatabaseFull if error.errno == errno.ENOSPC else DatabaseUnavailable
    return None
