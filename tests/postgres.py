"""PostgreSQL for tests: a private server, and a schema of its own for each test.

python -m tests.postgres COMMAND...    runs the command with METTLE_TEST_POSTGRES set
"""

import os
import secrets
import shutil
import socket
import subprocess
import sys
import time
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

import psycopg
from sqlalchemy import make_url

VARIABLE = "METTLE_TEST_POSTGRES"
SERVER = os.environ.get(VARIABLE)


def free_port():
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return listener.getsockname()[1]


def self_signed(folder, owner=None):
    """A certificate for the name `localhost` alone, and its key."""
    command = (
        "openssl req -x509 -newkey ec -pkeyopt ec_paramgen_curve:prime256v1 -nodes -days 1"
        " -subj /CN=localhost -addext subjectAltName=DNS:localhost"
        " -keyout server.key -out server.crt"
    )
    subprocess.run(command.split(), cwd=folder, user=owner, check=True, capture_output=True)
    return folder / "server.crt", folder / "server.key"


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

    def require_tls(self):
        """Before it starts. Returns its certificate."""
        data = self.folder / "data"
        certificate, _ = self_signed(data, self.owner)
        (data / "pg_hba.conf").write_text("hostssl all all 127.0.0.1/32 md5\n")
        with (data / "postgresql.auto.conf").open("a") as settings:
            settings.write("ssl=on\n")
        return certificate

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
def private_cluster(*, tls=False):
    with TemporaryDirectory(prefix="mettle-postgres-") as folder:
        cluster = Cluster(Path(folder))
        cluster.certificate = cluster.require_tls() if tls else None
        try:
            cluster.start()
            yield cluster
        finally:
            cluster.stop()


@contextmanager
def behind_pgbouncer(cluster, mode):
    """The address of a PgBouncer with its default settings, and few sessions to share out."""
    server, port = make_url(cluster.url), free_port()
    (cluster.folder / "users").write_text(f'"{server.username}" "{server.password}"\n')
    (cluster.folder / "pgbouncer.ini").write_text(
        f"[databases]\n* = host={server.host} port={server.port}\n[pgbouncer]\n"
        f"listen_addr=127.0.0.1\nlisten_port={port}\nunix_socket_dir=\nauth_file=users\n"
        f"pool_mode={mode}\ndefault_pool_size={2 if mode == 'transaction' else 20}\n"
    )
    program = shutil.which("pgbouncer") or "/usr/sbin/pgbouncer"
    command = [program, "--quiet", "pgbouncer.ini"]
    with subprocess.Popen(command, cwd=cluster.folder, user=cluster.owner) as pooler:
        try:
            while pooler.poll() is None and not _listens(port):
                time.sleep(0.02)
            yield server.set(port=port).render_as_string(hide_password=False)
        finally:
            pooler.kill()


def _listens(port):
    with socket.socket() as probe:
        return probe.connect_ex(("127.0.0.1", port)) == 0


@contextmanager
def private_schema(server):
    """An address that sees only a new, empty schema. That is much quicker than a database."""
    name = f"test_{secrets.token_hex(8)}"
    url = make_url(server).update_query_dict({"options": f"-csearch_path={name}"})
    _execute(server, f"CREATE SCHEMA {name}")
    try:
        yield url.render_as_string(hide_password=False)
    finally:
        _execute(server, f"DROP SCHEMA {name} CASCADE")


def _execute(server, statement):
    with psycopg.connect(server, autocommit=True) as connection:
        connection.execute("SET statement_timeout = '60s'")
        connection.execute(statement)


if __name__ == "__main__":
    with private_cluster() as running:
        sys.exit(subprocess.call(sys.argv[1:], env=os.environ | {VARIABLE: running.url}))
