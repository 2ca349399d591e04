"""Connecting to PostgreSQL. libpq reads the address's options itself."""

import asyncio
import ssl

from sqlalchemy import URL, exc
from sqlalchemy.ext.asyncio import AsyncConnection, AsyncEngine

from bot.store.faults import BadOptions, reason

# Without these, libpq waits for many minutes for a server that has dropped off the network.
_DEFAULTS = {
    "connect_timeout": "10",
    "keepalives_idle": "10",
    "keepalives_interval": "5",
    "keepalives_count": "4",
    "tcp_user_timeout": "30000",
}
_NOT_FOR_LIBPQ = ("pgbouncer", "ssl", "supa")
"""Hosts add these to their addresses, for other drivers."""
_TLS_ADVICE = (
    "for TLS, check sslmode, and add sslrootcert=FILE with your provider's certificate,"
    " or sslrootcert=system if a public authority signed the server's"
)


def for_libpq(url: URL) -> URL:
    """Add our defaults to an address, and translate or drop what libpq does not know."""
    options = _DEFAULTS | {name: values[-1] for name, values in url.normalized_query.items()}
    if wanted := options.get("ssl"):
        options.setdefault("sslmode", {"true": "require", "false": "disable"}.get(wanted, wanted))
    if options.get("sslrootcert") == "system":
        # Anybody can get a public authority's signature, so only the name proves anything.
        if options.setdefault("sslmode", "verify-full") != "verify-full":
            raise BadOptions("sslrootcert=system needs sslmode=verify-full")
        # psycopg brings an OpenSSL of its own, which may look for them in another place.
        options["sslrootcert"] = ssl.get_default_verify_paths().cafile or "system"
    return url.set(query=options).difference_update_query(_NOT_FOR_LIBPQ)


async def connect(engine: AsyncEngine) -> AsyncConnection:
    """Connect, and raise `BadOptions` for a failure that waiting will not cure."""
    try:
        return await engine.connect()
    except exc.ProgrammingError as error:
        raise BadOptions(reason(error)) from error
    except exc.OperationalError as error:
        await asyncio.to_thread(_check_options, engine, reason(error))
        raise


def _check_options(engine: AsyncEngine, failure: str) -> None:
    """A failure to connect has no code, so this pings the server, which needs no password."""
    from psycopg.conninfo import make_conninfo  # It is an extra.
    from psycopg.pq import PGconn, Ping

    _, options = engine.dialect.create_connect_args(engine.url)
    options = {name: value for name, value in options.items() if name != "context"}

    def ping(**instead: str) -> int:
        return PGconn.ping(make_conninfo(**(options | instead)).encode())

    is_up = ping(sslmode="allow", sslrootcert="", password="") == Ping.OK
    answer = ping()
    if answer == Ping.NO_ATTEMPT:
        raise BadOptions(failure)
    if is_up and answer == Ping.NO_RESPONSE:
        raise BadOptions(f"{failure}; {_TLS_ADVICE}")
