"""What the prompt offers while a line is typed."""

import re
from collections.abc import AsyncGenerator, Iterable, Iterator
from contextlib import suppress

from discord import AppCommandOptionType as Kind
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from bot.simulator.commands import Command, Option
from bot.simulator.errors import Breach, Mistake
from bot.simulator.languages import Language
from bot.simulator.seat import Seat
from bot.simulator.table import HOME

Offers = Iterable[tuple[str, str]]
"""Texts to insert, each with its explanation."""


class TableCompleter(Completer):
    def __init__(self, seat: Seat) -> None:
        self._seat = seat
        self._table = seat.table

    def get_completions(self, document: Document, event: CompleteEvent) -> Iterable[Completion]:
        return ()  # asking the bot takes the event loop, so only the async form has answers

    async def get_completions_async(
        self, document: Document, event: CompleteEvent
    ) -> AsyncGenerator[Completion, None]:
        line = document.text_before_cursor.lstrip()
        with suppress(Mistake, Breach):
            for completion in await self._slash(line) if line[:1] == "/" else self._verb(line):
                yield completion

    def _verb(self, line: str) -> Iterable[Completion]:
        word, space, typed = line.partition(" ")
        if not space:
            return _matching(word, ((w, verb.meaning) for w, verb in self._seat.verbs.items()))
        match word:
            case "press":
                cards = reversed(self._table.history(self._seat.member))
                return _matching(typed, ((c.answer, c.label) for card in cards for c in card.live))
            case "as":
                return _matching(typed, _bare(self._table.members))
            case "language":
                return _matching(typed, _bare(Language))
            case "help":
                return _matching(typed, _bare(self._table.tree.commands))
            case _:
                return ()

    async def _slash(self, line: str) -> Iterable[Completion]:
        tree = self._table.tree
        names = ((f"/{command.name}", command.description) for command in tree.commands.values())
        if commands := list(_matching(line, names)):
            return commands
        command, rest = tree.split(line)
        given = [m for m in re.finditer(r"(?<!\S)([\w-]+):", rest) if m[1] in command.options]
        unused = [o for o in command.options.values() if o.name not in {m[1] for m in given}]
        word = rest.rpartition(" ")[2]
        options = list(_matching(word, ((f"{o.name}:", o.description) for o in unused)))
        if options or not given:
            return options
        typed = rest[given[-1].end() :].lstrip()
        earlier = dict(command.scan(rest[: given[-1].start()]))
        return await self._values(command, command.options[given[-1][1]], typed, earlier)

    async def _values(
        self, command: Command, option: Option, typed: str, earlier: dict[str, str]
    ) -> Iterable[Completion]:
        if option.autocomplete:
            suggested = await self._table.suggest(
                command.name,
                option.name,
                typed.strip('"'),
                by=self._seat.member,
                channel=self._seat.channel,
                server=HOME,
                **{f"{name}_": value for name, value in earlier.items()},
            )
            return [Completion(str(v), -len(typed), label) for label, v in suggested.items()]
        match option.kind:
            case Kind.boolean:
                return _matching(typed, _bare(["true", "false"]))
            case Kind.user:
                return _matching(typed.removeprefix("@"), _bare(self._table.members))
            case Kind.attachment:
                paths = PathCompleter(expanduser=True)
                return paths.get_completions(Document(typed.lstrip('"')), CompleteEvent())
            case _:
                return _matching(typed, ((str(c["value"]), c["name"]) for c in option.choices))


def _bare(texts: Iterable[str]) -> Offers:
    return ((str(text), "") for text in texts)


def _matching(typed: str, offers: Offers) -> Iterator[Completion]:
    offered = set()
    for text, meaning in offers:
        if text.casefold().startswith(typed.casefold()) and text not in offered:
            offered.add(text)
            yield Completion(text, -len(typed), display_meta=meaning)
