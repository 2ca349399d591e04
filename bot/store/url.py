"""Database addresses, as people write them and as hosts hand them out."""

from pathlib import Path

from sqlalchemy import URL, make_url
from sqlalchemy.exc import ArgumentError

_DRIVERS = {
    "sqlite": "sqlite+aiosqlite",
    "postgres": "postgresql+psycopg",
    "postgresql": "postgresql+psycopg",
}


class BadAddress(ValueError):
    """It never quotes the address, which may hold a password."""

    def __init__(self) -> None:
        super().__init__(
            "write it as sqlite:///FILE or postgres://USER:PASSWORD@HOST/NAME,"
            " with any @ or / in the password as %40 or %2F"
        )


def parse_url(address: str) -> URL:
    try:
        url = make_url(address.strip())
        driver = _DRIVERS[url.get_backend_name()]
    except (ArgumentError, KeyError, ValueError):
        raise BadAddress from None
    # Either is what a slip leaves behind: half a password, or sqlite://FILE with a slash too few.
    if "@" in (url.host or "") or (url.host and is_sqlite(url)):
        raise BadAddress
    return url.set(drivername=driver)


def parse_place(typed: str) -> URL:
    """On a command line, a file's name will do."""
    return parse_url(typed) if "://" in typed else file_url(Path(typed))


def file_url(path: Path) -> URL:
    return URL.create(_DRIVERS["sqlite"], database=str(path))


def is_sqlite(url: URL) -> bool:
    return url.get_backend_name() == "sqlite"


def file_of(url: URL) -> Path | None:
    """None for a server, and for SQLite in memory."""
    name = url.database or ":memory:"
    in_memory = name in (":memory:", "file::memory:") or url.query.get("mode") == "memory"
    return Path(name) if is_sqlite(url) and not in_memory else None


def shown(url: URL) -> str:
    """Without the password, and without the options, where another may hide."""
    if path := file_of(url):
        return str(path)
    return url.set(drivername=url.get_backend_name(), query={}).render_as_string()


def passwords(url: URL) -> list[str]:
    options = url.normalized_query
    found = (url.password, *options.get("password", ()), *options.get("sslpassword", ()))
    return [each for each in found if each]
