"""A table with the real bot, a real database and loaded dice."""

import asyncio
import gc
import os
import shutil
import sqlite3
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing

import pytest

from bot.client import create_bot
from bot.config import Settings
from bot.store import migrate
from bot.store.url import file_of, file_url, parse_url
from bot.table.simulator import open_table
from tests import offline, postgres
from tests.flows import by_post
from tests.tabletop import befriend, import_roster


def pytest_configure():
    offline.stay_on_this_machine()
    # Or each process that a test starts would compile the whole bot.
    os.environ.pop("PYTHONDONTWRITEBYTECODE", None)
    for setting in Settings.model_fields:
        os.environ.pop(setting.upper(), None)


def pytest_collection_finish():
    # Every table is a whole bot, and the collector would walk all that is imported for each.
    gc.freeze()
    gc.set_threshold(400_000, 100)


def pytest_runtest_setup(item):
    if item.get_closest_marker("postgres") and not postgres.SERVER:
        pytest.skip("needs PostgreSQL: make test-postgres")


class LoadedDice:
    """Gives the faces that a test has loaded, then 3s, and keeps what it was asked for."""

    def __init__(self):
        self.faces = deque()
        self.asked = []

    def load(self, *faces):
        self.faces.extend(faces)
        self.asked.clear()

    def __call__(self, sides):
        self.asked.append(sides)
        face = self.faces.popleft() if self.faces else min(3, sides)
        assert 1 <= face <= sides, f"a d{sides} cannot show the loaded {face}"
        return face


@pytest.fixture
def dice():
    loaded = LoadedDice()
    yield loaded
    assert not loaded.faces, "some loaded dice were never rolled"


@pytest.fixture
def database_url(request, tmp_path):
    """An empty database: on PostgreSQL if METTLE_TEST_POSTGRES names a server, else a file."""
    if postgres.SERVER and not request.node.get_closest_marker("sqlite"):
        with postgres.private_schema(postgres.SERVER) as url:
            yield url
    else:
        yield f"sqlite+aiosqlite:///{tmp_path / 'mettle.db'}"


@pytest.fixture(scope="session")
def migrated(tmp_path_factory):
    """An empty file with every table, which is quicker to copy than to make."""
    path = tmp_path_factory.mktemp("migrated") / "mettle.db"
    with ThreadPoolExecutor() as apart:  # From the loop of whichever test asks first.
        apart.submit(asyncio.run, migrate.upgrade(file_url(path))).result()
    return path


@pytest.fixture
async def table(database_url, dice, migrated):
    if (path := file_of(parse_url(database_url))) and not path.exists():
        shutil.copy(migrated, path)
    settings = Settings.model_construct(database_url=database_url)
    async with open_table(lambda: create_bot(settings, dice=dice)) as table:
        yield table


@pytest.fixture(scope="session")
def muster():
    """Imports sample rosters. To save time, an empty SQLite file gets a copy of the result."""
    copies = {}

    async def muster(table, **owners):
        path, key = file_of(table.bot.database.url), tuple(owners.items())
        with closing(sqlite3.connect(path or ":memory:")) as database:
            is_empty = path and not database.execute("SELECT 1 FROM campaign").fetchone()
            if is_empty and key in copies:
                copies[key].backup(database)
                for owner in filter(None, owners.values()):
                    table.member(owner)
                return table
            for name, owner in owners.items():
                await import_roster(table, name, owner=owner)
            if is_empty:
                database.backup(copies.setdefault(key, sqlite3.connect(":memory:")))
                with copies[key] as copy:  # Another table may use the same ids.
                    copy.execute("UPDATE entry SET interaction_id = NULL")
        return table

    yield muster
    for copy in copies.values():
        copy.close()


@pytest.fixture
async def gareth(table, muster):
    """The GM's army of six troops."""
    return await muster(table, Gareth=None)


@pytest.fixture
async def newcomers(table, muster):
    """Anna's Wolves and Ben's Ravens, before the two have accepted each other."""
    return await muster(table, Wolves="Anna", Ravens="Ben")


@pytest.fixture
async def rivals(newcomers):
    """Anna's Wolves and Ben's Ravens. The two have accepted each other."""
    await befriend(newcomers, "Anna", "Ben")
    return newcomers


@pytest.fixture
async def battle(rivals):
    """The Wolves have taken the field against the Ravens, all six of them."""
    await rivals.run("/battle start warband:Wolves against:Ravens", by="Anna")
    return rivals


@pytest.fixture
async def post(rivals, dice):
    """The Wolves against the Ravens by post, with no map. It is the Wolves' first turn."""
    await by_post.start(rivals, dice)
    return rivals
