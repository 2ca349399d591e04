import asyncio
import sqlite3
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import migrate
from tests.store.contents import contents, found_campaign


def test_the_version_is_shown(mettle):
    code, output = mettle("--version")
    assert (code, output[:9]) == (0, "mettle 2.")


@pytest.mark.parametrize(
    ("environment", "words"),
    [
        ({}, "DISCORD_TOKEN is not set"),
        ({"DISCORD_TOKEN": "Bot secret"}, "Paste the token alone"),
        ({"DATABASE_URL": "mysql://me:secret@localhost/x"}, "DATABASE_URL: write it as"),
        ({"SHARD_IDS": "3-1", "SHARD_COUNT": "4"}, "SHARD_IDS: write shards as"),
        ({"SHARD_IDS": "0-4", "SHARD_COUNT": "4"}, "needs a SHARD_COUNT above"),
        ({"HEALTH_PORT": "http", "LOG_LEVEL": "loud"}, "; HEALTH_PORT: "),
    ],
)
def test_run_names_a_bad_setting_in_one_line(mettle, environment, words):
    code, output = mettle("run", **environment)
    [line] = output.splitlines()
    assert code == 78
    assert words in line
    assert "secret" not in line


def test_an_env_file_from_powershell_is_named(mettle):
    Path(".env").write_text("DISCORD_TOKEN=fake", "utf-16")
    assert mettle("doctor") == (78, "The file .env cannot be read. Save it as UTF-8.\n")


def test_postgresql_without_its_extra_names_the_extra(mettle, monkeypatch):
    monkeypatch.setitem(sys.modules, "psycopg", None)
    code, output = mettle("doctor", DATABASE_URL="postgres://localhost/mettle")
    assert code == 78
    assert 'pip install ".[postgres]"' in output


def test_doctor_passes_a_fresh_install_and_leaves_no_file(mettle):
    code, output = mettle("doctor")
    assert code == 0
    assert "note  DISCORD_TOKEN is not set" in output
    assert list(Path().iterdir()) == []


def test_doctor_reports_the_schema_and_no_secret(mettle, database_url):
    asyncio.run(found_campaign(database_url, 1))
    code, output = mettle("doctor", DATABASE_URL=database_url, DISCORD_TOKEN="fake.token")
    assert code == 0
    assert f"schema {migrate.newest()} is up to date" in output
    assert [secret for secret in ("fake.token", "p@ss", "p%40ss") if secret in output] == []


def test_doctor_fails_a_database_from_a_newer_release(mettle):
    asyncio.run(found_campaign("sqlite:///mettle.db", 1))
    with closing(sqlite3.connect("mettle.db")) as database, database:
        database.execute("UPDATE alembic_version SET version_num = '9999'")
    code, output = mettle("doctor")
    assert code == 78
    assert "from a newer release" in output


@pytest.mark.parametrize("command", [["doctor"], ["backup"], ["copy", "mettle.db", "new.db"]])
def test_a_file_that_is_no_database_is_called_that(mettle, command):
    Path("mettle.db").write_text("name,role\n" * 100)
    code, output = mettle(*command)
    assert code != 0
    assert "file is not a database" in output
    assert [path.name for path in Path().iterdir()] == ["mettle.db"]


def test_a_backup_restores_into_a_new_database_and_never_over_one(mettle, database_url):
    asyncio.run(found_campaign(database_url, 1))
    assert mettle("backup", "safe/copy.db", DATABASE_URL=database_url)[0] == 0
    assert "exists already" in mettle("backup", "safe/copy.db", DATABASE_URL=database_url)[1]
    assert "not empty" in mettle("restore", "safe/copy.db", DATABASE_URL=database_url)[1]
    code, output = mettle("restore", "safe/copy.db", DATABASE_URL="sqlite:///new/mettle.db")
    assert code == 0
    assert "1 campaign" in output
    assert asyncio.run(contents("new/mettle.db")) == asyncio.run(contents(database_url))


@pytest.mark.parametrize("command", [["backup"], ["restore", "typo.db"]])
def test_a_database_that_is_not_there_is_not_made_up(mettle, command):
    code, output = mettle(*command)
    assert code == 78
    assert output.startswith("There is no database at")
    assert list(Path().iterdir()) == []
