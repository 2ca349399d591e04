"""The commands for whoever runs the bot. Each imports what it needs, so `--help` is quick."""

import asyncio
import signal
import sys
from collections.abc import Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from pathlib import Path
from typing import Annotated

import typer

if sys.platform == "win32":  # psycopg cannot use the event loop that is the default there.
    asyncio.set_event_loop_policy(asyncio.WindowsSelectorEventLoopPolicy())


def run() -> None:
    """Connect to Discord with DISCORD_TOKEN, from the environment or .env."""
    from bot.config import Settings
    from bot.hosting import logs, process

    with _in_one_line():
        settings = Settings()
        logs.configure(settings)
        asyncio.run(process.serve(settings))


def doctor(
    discord: Annotated[
        bool,
        typer.Option("--discord", help="Also check the token, installs, commands and permissions."),
    ] = False,
) -> None:
    """Check the settings, the database and its migrations. Nothing is changed."""
    from bot.config import Settings
    from bot.hosting import discord_checks, doctor
    from bot.hosting.errors import Exit

    async def report(settings: Settings) -> set[str]:
        verdicts = set[str]()
        for examine in (doctor.examine, discord_checks.examine) if discord else (doctor.examine,):
            async for verdict, text in examine(settings):
                typer.echo(f"{verdict:6}{text}")
                verdicts.add(verdict)
        return verdicts

    with _in_one_line():
        verdicts = asyncio.run(report(Settings()))
    if "fail" in verdicts:
        raise typer.Exit(Exit.NEEDS_A_PERSON)


def backup(
    file: Annotated[
        Path | None, typer.Argument(help="Where to write it; else a dated file in this folder.")
    ] = None,
) -> None:
    """Copy the database to one file and verify it, even while the bot runs."""
    from bot.config import Settings
    from bot.store import copying
    from bot.store.url import parse_url

    file = file or Path(f"mettle-{datetime.now(UTC):%Y%m%d-%H%M%S}.db")
    with _in_one_line(), _tidying_up_on_sigterm():
        asyncio.run(copying.back_up(parse_url(Settings().database_url), file))
    typer.echo(f"Backed up to {file}, and verified.")


def restore(file: Annotated[Path, typer.Argument(help="A file from `mettle backup`.")]) -> None:
    """Fill the database from a backup. It must be new or empty."""
    copy(str(file))


def copy(
    source: Annotated[str, typer.Argument(help="A SQLite file, or a database's address.")],
    target: Annotated[str | None, typer.Argument(help="The same; else DATABASE_URL.")] = None,
) -> None:
    """Copy a database whole into a new or empty one, as from SQLite to PostgreSQL."""
    from bot.config import Settings
    from bot.store import copying
    from bot.store.url import parse_place, shown

    with _in_one_line():
        into = parse_place(target or Settings().database_url)
        counts = asyncio.run(copying.copy(parse_place(source), into))
    rows = ", ".join(f"{count} {table}" for table, count in counts.items())
    typer.echo(f"Copied to {shown(into)}. Rows: {rows}.")


@contextmanager
def _in_one_line() -> Iterator[None]:
    from bot.hosting.errors import diagnose

    try:
        yield
    except Exception as error:
        if (fatal := diagnose(error)) is None:
            raise
        typer.secho(str(fatal), fg="red", err=True)
        raise typer.Exit(fatal.exit_code) from None


@contextmanager
def _tidying_up_on_sigterm() -> Iterator[None]:
    """Treats SIGTERM as Ctrl-C, so that no half-made file is left."""
    before = signal.signal(signal.SIGTERM, lambda *_: signal.raise_signal(signal.SIGINT))
    try:
        yield
    finally:
        signal.signal(signal.SIGTERM, before)
