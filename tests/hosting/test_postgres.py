"""PostgreSQL as hosts offer it: with TLS, or behind PgBouncer."""

import asyncio
from configparser import ConfigParser

import pytest

from bot.client import create_bot
from bot.config import Settings
from bot.store import engine
from bot.store.faults import DatabaseBusy
from bot.table.simulator import open_table
from tests import postgres
from tests.faults import horde
from tests.hosting.program import CHECKOUT


async def play(url, commands=3):
    """Returns how many of them were saved."""
    settings = Settings.model_construct(database_url=url)
    before = len(await horde.losses(url))
    async with open_table(lambda: create_bot(settings)) as table:
        await table.slash("warband create", **horde.RAISE)
        for _ in range(commands):
            await table.slash("morale", **horde.LOSE_ONE)
    return len(await horde.losses(url)) - before


def test_the_unit_gives_the_driver_a_home_that_it_may_read():
    unit = ConfigParser(strict=False)
    unit.read(CHECKOUT / "deploy" / "mettle.service")
    assert unit["Service"]["Environment"] == f"HOME=/var/lib/{unit['Service']['StateDirectory']}"


@pytest.mark.parametrize(
    ("options", "cure"),
    [
        ("sslmode=require&sslrootcert=system", "needs sslmode=verify-full"),
        ("sslmode=always", "invalid sslmode"),
        ("connect_timeout=soon", "connect_timeout"),
        ("colour=red", "colour"),
    ],
)
def test_an_option_that_cannot_work_is_explained(mettle, tmp_path, options, cure):
    url = f"postgres://me:secret@127.0.0.1:{postgres.free_port()}/mettle?{options}"
    code, output = mettle("doctor", DATABASE_URL=url, HOME=str(tmp_path))
    assert code == 78
    assert cure in output.splitlines()[-1]
    assert "secret" not in output


@pytest.mark.postgres
class TestWithTls:
    @pytest.fixture(scope="class")
    @staticmethod
    def cluster():
        with postgres.private_cluster(tls=True) as own:
            yield own

    @pytest.fixture
    def by_name(self, cluster):
        return cluster.url.replace("127.0.0.1", "localhost")

    async def test_commands_are_saved_on_a_verified_server(self, cluster, by_name):
        assert await play(f"{by_name}?sslmode=verify-full&sslrootcert={cluster.certificate}") == 3

    def test_the_systems_authorities_decide_for_sslrootcert_system(self, mettle, cluster, by_name):
        url = f"{by_name}?sslmode=verify-full&sslrootcert=system"
        assert mettle("doctor", DATABASE_URL=url, SSL_CERT_FILE=str(cluster.certificate))[0] == 0
        code, output = mettle("doctor", DATABASE_URL=url)
        assert code == 78
        assert "check sslmode" in output

    def test_a_certificate_for_another_name_is_refused(self, mettle, cluster):
        url = f"{cluster.url}?sslmode=verify-full&sslrootcert={cluster.certificate}"
        code, output = mettle("doctor", DATABASE_URL=url)
        assert code == 78
        assert "check sslmode" in output

    @pytest.mark.parametrize(
        ("option", "cure"), [("", "sslrootcert=system"), ("&sslrootcert=lost.crt", "lost.crt")]
    )
    def test_a_missing_certificate_is_explained(self, mettle, tmp_path, by_name, option, cure):
        url = f"{by_name}?sslmode=verify-full{option}"
        code, output = mettle("doctor", DATABASE_URL=url, HOME=str(tmp_path))
        assert code == 78
        assert cure in output

    def test_a_server_that_is_down_is_worth_another_try(self, mettle, cluster):
        url = f"postgres://me@127.0.0.1:{postgres.free_port()}/mettle?sslmode=verify-full"
        assert mettle("doctor", DATABASE_URL=f"{url}&sslrootcert={cluster.certificate}")[0] == 75

    def test_encryption_alone_needs_no_certificate(self, mettle, cluster):
        assert mettle("doctor", DATABASE_URL=f"{cluster.url}?sslmode=require")[0] == 0
        assert mettle("doctor", DATABASE_URL=f"{cluster.url}?sslmode=disable")[0] != 0


@pytest.mark.postgres
class TestBehindPgBouncer:
    @pytest.fixture(
        params=[("session", ""), ("transaction", ""), ("transaction", "?pgbouncer=true")]
    )
    def database_url(self, request):
        mode, option = request.param
        with (
            postgres.private_cluster() as cluster,
            postgres.behind_pgbouncer(cluster, mode) as url,
        ):
            yield url + option

    def test_doctor_commands_and_backups_all_work(self, mettle, database_url):
        assert mettle("doctor", DATABASE_URL=database_url)[0] == 0
        assert asyncio.run(play(database_url)) == 3
        assert mettle("backup", "copy.db", DATABASE_URL=database_url)[0] == 0
        assert len(asyncio.run(horde.losses("sqlite:///copy.db"))) == 3

    async def test_a_lock_is_still_waited_for_only_so_long(self, database_url, monkeypatch):
        await play(database_url, 0)
        monkeypatch.setattr(engine, "LOCK_WAIT", 0.5)
        async with horde.locked(database_url):
            with pytest.raises(DatabaseBusy):
                async with horde.locked(database_url):
                    pass
