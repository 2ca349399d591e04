"""Writes docs/commands.md from the commands that the bot syncs."""

import asyncio
from collections.abc import Iterator
from pathlib import Path

from discord import AppCommandOptionType as Kind

from bot.client import create_bot
from bot.config import Settings
from bot.table.seen import Payload
from bot.table.simulator import open_table

PAGE = Path(__file__).parent.parent / "docs" / "commands.md"
OPENING = """\
# Commands

<!-- Generated from the command tree by `python -m scripts.command_reference`. -->

Names and choices are the same in every language. A `*` marks a required option.

An option that names a warband, troop or soldier suggests names as you type. Case, accents and
spacing do not matter, and `Warband/Name` settles a clash."""
TAKES = {
    Kind.string: "text",
    Kind.integer: "number",
    Kind.boolean: "true or false",
    Kind.user: "member",
    Kind.role: "role",
    Kind.attachment: "file",
}


def reference(commands: list[Payload]) -> str:
    sections = (section for command in commands for section in _sections(command))
    return "\n\n".join((OPENING, *sections)) + "\n"


def _sections(command: Payload, parent: str = "/") -> Iterator[str]:
    name, options = parent + command["name"], command.get("options", [])
    if any(Kind(option["type"]) is Kind.subcommand for option in options):
        for option in options:
            yield from _sections(option, f"{name} ")
        return
    yield f"## `{name}`\n\n{command['description']}."
    if options:
        yield "\n".join(("| Option | Takes | Meaning |", "|---|---|---|", *map(_row, options)))


def _row(option: Payload) -> str:
    choices = ", ".join(f"`{choice['value']}`" for choice in option.get("choices", ()))
    takes = choices or ("name" if option.get("autocomplete") else TAKES[Kind(option["type"])])
    return f"| `{option['name']}{'*' * option['required']}` | {takes} | {option['description']} |"


async def _main() -> None:
    settings = Settings.model_construct(database_url="sqlite://")
    async with open_table(lambda: create_bot(settings)) as table:
        commands = table.commands
    await asyncio.to_thread(PAGE.write_text, reference(commands), "utf-8")


if __name__ == "__main__":
    asyncio.run(_main())
