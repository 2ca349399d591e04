"""Runs the checks of `mettle doctor`. Whatever would stop `mettle run` is raised here too."""

import asyncio
import os
import shutil
from collections.abc import AsyncIterator
from pathlib import Path
from typing import Literal, NamedTuple

from sqlalchemy import URL

from bot.config import Settings
from bot.hosting.errors import FatalError
from bot.hosting.process import token_of
from bot.store import migrate, soundness
from bot.store.database import Database
from bot.store.engine import maintaining
from bot.store.url import file_of, is_sqlite, parse_url, shown

LOW_SPACE_MB = 100


class Finding(NamedTuple):
    verdict: Literal["ok", "note", "fail"]
    text: str


def ok(text: str) -> Finding:
    return Finding("ok", text)


def note(text: str) -> Finding:
    return Finding("note", text)


def fail(text: str) -> Finding:
    """Reports what keeps the bot from working, where the other checks can still go on."""
    return Finding("fail", text)


async def examine(settings: Settings) -> AsyncIterator[Finding]:
    yield ok("The settings are valid.")
    try:
        token_of(settings)
        yield ok("DISCORD_TOKEN is set. mettle doctor --discord asks Discord about it.")
    except FatalError as fatal:
        yield note(str(fatal))
    url = parse_url(settings.database_url)
    if not is_sqlite(url):
        yield await _schema(url)
    elif path := file_of(url):
        yield _room_for(path)
        yield await _schema(url) if path.exists() else ok(f"{path} is made at the first start.")
    else:
        yield note("The database is in memory, so every campaign is lost when the bot stops.")


def _room_for(path: Path) -> Finding:
    folder = next(parent for parent in path.resolve().parents if parent.exists())
    if not folder.is_dir() or not all(os.access(p, os.W_OK) for p in (folder, path) if p.exists()):
        raise FatalError(f"{path} cannot be written. Check its folder, or change DATABASE_URL.")
    free = shutil.disk_usage(folder).free // 10**6
    return (note if free < LOW_SPACE_MB else ok)(f"{folder} has {free:,} MB free.")


async def _schema(url: URL) -> Finding:
    """Connects both as a migration does and as commands do."""
    if path := file_of(url):
        await asyncio.to_thread(soundness.verify, path, path, may_be_blank=True)
    async with maintaining(url, writes=False) as connection:
        found = await migrate.revision(connection)
    database = Database(url.render_as_string(hide_password=False))
    try:
        await database.rehearse()
    finally:
        await database.close()
    if found == migrate.newest():
        return ok(f"{shown(url)} answers, and its schema {found} is up to date.")
    return ok(f"{shown(url)} answers. The next start migrates it to schema {migrate.newest()}.")
