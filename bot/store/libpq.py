"""The options of a PostgreSQL address, which are libpq's, put as asyncpg takes them."""

import os
import ssl
from collections.abc import Mapping
from pathlib import Path

from sqlalchemy import URL

from bot.store.faults import BadOptions

SYSTEM = "system"
"""As `sslrootcert`: the authorities that the operating system trusts."""

# asyncpg reads the other options itself, but would pass these on for the server to refuse.
_NOT_FOR_ASYNCPG = (
    *("channel_binding", "connect_timeout", "gssencmode", "pgbouncer", "ssl", "supa"),
    *("keepalives", "keepalives_count", "keepalives_idle", "keepalives_interval"),
)
_FILES = ("sslrootcert", "sslcert", "sslkey", "sslcrl")

# A pooler in transaction mode gives each transaction whichever session is free, so no prepared
# statement may have a name, or outlive its transaction.
_FOR_ANY_SESSION = {
    "statement_cache_size": 0,
    "prepared_statement_cache_size": 0,
    "prepared_statement_name_func": lambda: "",
}


def for_asyncpg(url: URL) -> dict[str, object]:
    options = {name: values[-1] for name, values in url.normalized_query.items()}
    if wanted := options.get("ssl"):
        options.setdefault("sslmode", {"true": "require", "false": "disable"}.get(wanted, wanted))
    for name in _FILES:
        if value := os.environ.get(f"PG{name.upper()}"):
            options.setdefault(name, value)
    _check_files(options)

    dsn = url.set(drivername="postgresql", query=options).difference_update_query(_NOT_FOR_ASYNCPG)
    arguments: dict[str, object] = {"dsn": dsn.render_as_string(hide_password=False)}
    if not (patience := options.get("connect_timeout", "0")).isdecimal():
        raise BadOptions("connect_timeout takes a number of seconds")
    if int(patience):
        arguments["timeout"] = int(patience)
    if options.get("sslrootcert") == SYSTEM:
        arguments["ssl"] = _trusting_the_system(options)
    if options.get("pgbouncer") == "true":
        arguments |= _FOR_ANY_SESSION
    return arguments


def _check_files(options: Mapping[str, str]) -> None:
    for name in _FILES:
        if (file := options.get(name, SYSTEM)) != SYSTEM and not os.access(file, os.R_OK):
            raise BadOptions(f"{name} names {file}, which cannot be read")
    if options.get("sslmode", "").startswith("verify") and "sslrootcert" not in options:
        usual = Path.home() / ".postgresql" / "root.crt"
        if not os.access(usual, os.R_OK):
            raise BadOptions(
                f"sslmode={options['sslmode']} needs a root certificate; add sslrootcert=FILE with"
                " your provider's, or sslrootcert=system if a public authority signed the server's"
            )


def _trusting_the_system(options: Mapping[str, str]) -> ssl.SSLContext:
    # Anybody can get a public authority's signature, so only the name proves anything.
    if options.get("sslmode", "verify-full") != "verify-full":
        raise BadOptions("sslrootcert=system needs sslmode=verify-full")
    context = ssl.create_default_context()
    if certificate := options.get("sslcert"):
        context.load_cert_chain(certificate, options.get("sslkey"), options.get("sslpassword", ""))
    return context
