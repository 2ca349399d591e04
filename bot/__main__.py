"""The `mettle` program."""

from importlib.metadata import version
from typing import Annotated

import typer

from bot.hosting.cli import backup, copy, doctor, restore, run
from bot.table.cli import play


def _show_version(asked: bool) -> None:
    if asked:
        typer.echo(f"mettle {version('mettle-bot')}")
        raise typer.Exit


def _options(
    _version: Annotated[
        bool, typer.Option("--version", callback=_show_version, help="Show the version.")
    ] = False,
) -> None:
    """A Discord dice bot that remembers your war bands."""


def main() -> None:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback()(_options)
    for command in (run, play, doctor, backup, restore, copy):
        app.command()(command)
    app()


if __name__ == "__main__":
    main()
