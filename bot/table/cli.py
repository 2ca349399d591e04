"""The `mettle play` command. Nothing from the extras is imported until it runs."""

import asyncio
from importlib.util import find_spec
from pathlib import Path
from typing import Annotated, NoReturn

import typer

from bot.table.errors import BotFailed, Mistake
from rules.settings import Language

_EXTRA = ("simcord", "rich", "prompt_toolkit")


def play(
    scripts: Annotated[
        list[Path] | None,
        typer.Argument(metavar="SCRIPT", help="Files of commands to play in order."),
    ] = None,
    db: Annotated[
        Path | None,
        typer.Option(metavar="FILE", help="Keep the campaign in this SQLite file between runs."),
    ] = None,
    seed: Annotated[int | None, typer.Option(metavar="N", help="Make the dice repeatable.")] = None,
    stay: Annotated[
        bool, typer.Option("--stay", help="Go on at the prompt after the scripts.")
    ] = False,
    language: Annotated[
        Language, typer.Option(help="The language of the server and its members.")
    ] = Language.EN,
    web: Annotated[bool, typer.Option("--web", help="Play on a page in the browser.")] = False,
    port: Annotated[
        int | None,
        typer.Option(metavar="N", min=1, max=65535, help="The page's port; else a free one."),
    ] = None,
    browser: Annotated[bool, typer.Option(help="Open the page in a browser.")] = True,
) -> None:
    """Play with the real bot on a simulated Discord. No token is needed."""
    if not all(map(find_spec, _EXTRA)):
        _fail('This needs the play extra. In the source folder, run: pip install ".[play]"')
    from bot.table.runner import Runner

    runner = Runner(scripts or [], db, seed, language)
    try:
        asyncio.run(
            runner.in_browser(port, launch=browser) if web else runner.in_terminal(stay=stay)
        )
    except KeyboardInterrupt:
        # Ctrl-C is how the page is closed, but it cuts a script short.
        raise typer.Exit(0 if web else 130) from None
    except (Mistake, BotFailed) as error:
        _fail(str(error))


def _fail(message: str) -> NoReturn:
    typer.secho(message, fg="red", err=True)
    raise typer.Exit(1)
