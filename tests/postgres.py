"""PostgreSQL for tests: a private server, and a schema of its own for each test.

python -m tests.postgres COMMAND...    runs the command with METTLE_TEST_POSTGRES set
"""

import asyncio
import os
import secrets
import shutil
import socket
import subprocess
import sys
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

import asyncpg
from sqlalchemy import make_url

VARIABLE = "METTLE_TEST_POSTGRES"
SERVER = os.environ.get(VARIABLE)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


class Cluster:
    def __init__(self, folder):
        self.folder = folder
        self.owner = "postgres" if os.geteuid() == 0 else None  # It refuses to run as root.
        password, port = f"p@ss/{secrets.token_hex(8)}", free_port()
        self.url = f"postgres://mettle:{quote(password, safe='')}@127.0.0.1:{port}/postgres"
        (folder / "password").write_text(password)
        if self.owner:
            shutil.chown(folder, self.owner)
        self._run("initdb", "-Umettle", "-Amd5", "--pwfile=password", "-EUTF8", "--no-locale", "-N")
        (folder / "data" / "postgresql.auto.conf").write_text(
            f"listen_addresses='127.0.0.1'\nport={port}\nunix_socket_directories=''\nfsync=off\n"
        )

    def start(self):
        self._run("pg_ctl", "start", "--log=log")

    def stop(self):
        """As abruptly as a crash."""
        if (self.folder / "data" / "postmaster.pid").exists():
            self._run("pg_ctl", "stop", "--mode=immediate")

    def _run(self, program, *arguments):
        # Debian keeps the server's programs off the PATH.
        debian = sorted(Path("/usr/lib/postgresql").glob(f"*/bin/{program}"))
        command = [debian[-1] if debian else program, "--pgdata=data", *arguments]
        subprocess.run(
            command, cwd=self.folder, user=self.owner, check=True, stdout=subprocess.DEVNULL
        )


@contextmanager
def private_cluster():
    with TemporaryDirectory(prefix="mettle-postgres-") as folder:
        cluster = Cluster(Path(folder))
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop()


@contextmanager
def private_schema(server):
    """An address that sees only a new, empty schema. That is much quicker than a database."""
    name = f"test_{secrets.token_hex(8)}"
    url = make_url(server).update_query_dict({"search_path": name})
    _execute(server, f"CREATE SCHEMA {name}")
    try:
        yield url.render_as_string(hide_password=False)
    finally:
        _execute(server, f"DROP SCHEMA {name} CASCADE")


def _execute(server, statement):
    async def execute():
        connection = await asyncpg.connect(server)
        try:
            await connection.execute(statement, timeout=60)
        finally:
            await connection.close()

    # With a factory, the runner leaves the test's own loop in place.
    with asyncio.Runner(loop_factory=asyncio.new_event_loop) as runner:
        runner.run(execute())


if __name__ == "__main__":
    with private_cluster() as running:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {VARIABLE: running.url}))
