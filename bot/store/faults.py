"""What can go wrong with a database through no fault of ours, named the same for both engines."""

import errno
import sqlite3
import ssl
from collections.abc import Iterator
from contextlib import contextmanager

from sqlalchemy import exc


class DatabaseUnavailable(Exception):
    """It cannot be reached, read or written. The text is for whoever runs the bot.

    This is no `Refusal`, because whatever catches one tells the player that nothing has changed.
    """


class DatabaseBusy(DatabaseUnavailable):
    """A lock was not released in time, or two transactions waited for each other."""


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
    "42704": BadOptions,  # unknown option in the address
    "26000": BadOptions,  # a prepared statement is missing or doubled, as behind a pooler
    "42P05": BadOptions,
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
        cause = error.orig if isinstance(error, exc.DBAPIError) and error.orig else error
        fault = _fault(cause)
        if fault is None and getattr(error, "connection_invalidated", False):
            fault = DatabaseUnavailable
        if fault is None:
            raise
        if committing and fault is DatabaseUnavailable:
            fault = CommitUnconfirmed
        raise fault(_reason(cause)) from error


def _fault(error: BaseException) -> type[DatabaseUnavailable] | None:
    if code := getattr(error, "sqlite_errorcode", None):
        return _SQLITE.get(code & 0xFF)  # The higher bits only give detail.
    if state := getattr(error, "sqlstate", None):
        return _POSTGRES.get(state) or _POSTGRES.get(state[:2])
    # By name, since asyncpg is an extra. SQLAlchemy wraps it only once there is a connection.
    if "ClientConfigurationError" in (type(each).__name__ for each in (error, error.__cause__)):
        return BadOptions
    if isinstance(error, ssl.SSLCertVerificationError) or _is_about_home(error):
        return BadOptions
    if isinstance(error, exc.TimeoutError):
        return DatabaseBusy
    if isinstance(error, OSError):
        return DatabaseFull if error.errno == errno.ENOSPC else DatabaseUnavailable
    return None


def _reason(error: BaseException) -> str:
    reason = str(error).partition("\n")[0] or "no answer in time"
    if _is_about_home(error):
        return f"{reason}; set HOME to a folder that the bot may read"
    if isinstance(error, ssl.SSLCertVerificationError):
        return f"the server's certificate fails ({error.verify_message}); check sslrootcert"
    if "prepared statement" in reason:
        return f"{reason}; behind a pooler in transaction mode, add pgbouncer=true"
    return reason


def _is_about_home(error: BaseException) -> bool:
    """asyncpg looks for keys and passwords there, even when it needs none."""
    looked_for = str(error.filename) if isinstance(error, PermissionError) else ""
    return ".postgresql" in looked_for or ".pgpass" in looked_for
