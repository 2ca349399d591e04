"""The `mettle` program."""

import typer

from bot.table.cli import play


def main() -> None:
    app = typer.Typer(no_args_is_help=True, add_completion=False, pretty_exceptions_enable=False)
    app.callback(help="A Discord dice bot that remembers your war bands.")(lambda: None)
    app.command()(play)
    app()


if __name__ == "__main__":
    main()
