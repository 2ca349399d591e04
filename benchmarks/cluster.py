"""Somewhere to measure PostgreSQL: a schema of its own, on a named server or a private one."""

import os
import secrets
import shutil
import subprocess
from collections.abc import AsyncIterator, Iterator
from contextlib import asynccontextmanager, contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory

from sqlalchemy.schema import CreateSchema, DropSchema

from bot.store.engine import maintaining
from bot.store.url import parse_url


def programs() -> Path | None:
    """The folder of the server's programs, which Debian keeps off the PATH."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    initdb = debian[-1] if debian else shutil.which("initdb")
    return Path(initdb).parent if initdb else None


@contextmanager
def private_server(programs: Path) -> Iterator[str]:
    """With the default settings, and so at full durability. It listens only in its own folder."""
    owner = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
    with TemporaryDirectory(prefix="mettle-postgres-") as folder:

        def run(program: str, *arguments: str) -> None:
            command = [str(programs / program), "--pgdata=data", *arguments]
            subprocess.run(command, cwd=folder, user=owner, check=True, stdout=subprocess.DEVNULL)

        if owner:
            shutil.chown(folder, owner)
        run("initdb", "-Umettle", "-Atrust", "-EUTF8", "--no-locale", "--no-sync")
        run("pg_ctl", "start", "--log=log", f"--options=-h '' -k '{folder}'")
        try:
            yield f"postgres://mettle@/postgres?host={folder}"
        finally:
            run("pg_ctl", "stop", "--mode=immediate")


@asynccontextmanager
async def private_schema(server: str) -> AsyncIterator[str]:
    url, name = parse_url(server), f"bench_{secrets.token_hex(8)}"
    async with maintaining(url, writes=True) as connection:
        await connection.execute(CreateSchema(name))
    try:
        yield url.update_query_dict({"options": f"-csearch_path={name}"}).render_as_string(
            hide_password=False
        )
    finally:
        async with maintaining(url, writes=True) as connection:
            await connection.execute(DropSchema(name, cascade=True))
