"""`mettle backup`, `restore` and `copy` never call a bad copy good, and leave no half of one."""

import asyncio
import sqlite3
import subprocess
import sys
from contextlib import closing
from pathlib import Path

import pytest

from bot.store import filecopy
from tests.hosting.program import CHECKOUT
from tests.store.contents import found_campaign

LIVE = Path("mettle.db")
TOO_LONG = "n" * 300 + ".db"


def execute(script):
    with closing(sqlite3.connect(LIVE)) as database:
        database.executescript(script)


def empty():
    LIVE.write_bytes(b"")


def foreign():
    LIVE.unlink()
    execute("CREATE TABLE alembic_version (version_num); INSERT INTO alembic_version VALUES ('a')")


def overwritten():
    with closing(sqlite3.connect(LIVE)) as database:
        [[page]] = database.execute("SELECT rootpage FROM sqlite_master WHERE name = 'entry'")
    with LIVE.open("r+b") as file:
        file.seek((page - 1) * 4096)
        file.write(b"\xff" * 4096)


def cut_short():
    LIVE.write_bytes(LIVE.read_bytes()[:20_000])


def garbled():
    columns = "campaign_id, id, owner_id, notified_at, names, document"
    execute(f"INSERT INTO warband ({columns}) VALUES (1, 1, 1, 0, '', '{{\"format\":')")


def orphaned():
    execute("INSERT INTO document VALUES (7, 'League', 0, '{}')")


@pytest.fixture
def played():
    asyncio.run(found_campaign(f"sqlite:///{LIVE}", 1))


def files():
    return sorted(path.name for path in Path().iterdir())


@pytest.mark.parametrize("spoil", [empty, foreign, overwritten, cut_short, garbled, orphaned])
def test_a_file_that_is_not_whole_or_not_ours_is_neither_backed_up_nor_restored(
    mettle, played, spoil
):
    spoil()
    for command in (["backup"], ["copy", "mettle.db", "new.db"]):
        code, output = mettle(*command)
        [line] = output.splitlines()
        assert code == 78
        assert ("not a Mettle database" if spoil in (empty, foreign) else "is damaged") in line
        assert files() == ["mettle.db"]


@pytest.mark.parametrize(
    ("command", "address"),
    [
        (["backup"], "sqlite://"),
        (["backup"], "sqlite:///:memory:"),
        (["backup"], f"sqlite:///{TOO_LONG}"),
        (["backup", TOO_LONG], "sqlite:///mettle.db"),
        (["restore", "mettle.db"], "sqlite:///:memory:"),
        (["restore", "mettle.db"], f"sqlite:///{TOO_LONG}"),
        (["restore", TOO_LONG], "sqlite:///new.db"),
        (["copy", "sqlite://", "new.db"], "sqlite:///mettle.db"),
        (["copy", "mettle.db", ":memory:"], "sqlite:///mettle.db"),
        (["doctor"], f"sqlite:///{TOO_LONG}"),
    ],
    ids=lambda value: str(value)[:30],
)
def test_a_place_that_can_hold_no_database_is_named_in_one_line(mettle, played, command, address):
    code, output = mettle(*command, DATABASE_URL=address)
    assert code == 78
    assert "Name a" in output.splitlines()[-1]
    assert files() == ["mettle.db"]


def test_the_next_backup_removes_what_a_killed_one_left_and_spares_one_at_work(mettle, played):
    dying = (
        "import os, pathlib; from bot.store import filecopy\n"
        "with filecopy.replacing(pathlib.Path('killed.db')): os._exit(0)"
    )
    subprocess.run([sys.executable, "-c", dying], env={"PYTHONPATH": CHECKOUT}, check=True)
    assert files()[0].startswith(filecopy.UNFINISHED)
    with filecopy.replacing(Path("slow.db")) as unfinished:
        assert mettle("backup", "copy.db") == (0, "Backed up to copy.db, and verified.\n")
        assert unfinished.exists()
    assert files() == ["copy.db", "mettle.db", "slow.db"]
