"""What the terminal's prompt offers while a line is typed."""

from collections.abc import AsyncGenerator, Iterable
from contextlib import suppress

from discord import AppCommandOptionType as Kind
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from bot.table.errors import Breach, Mistake
from bot.table.seat import Seat
from bot.table.simulator import locale_of
from bot.table.suggestions import Offer, bare, starting, suggest
from rules.settings import Language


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
            verbs = (Offer(name, name, verb.meaning) for name, verb in self._seat.verbs.items())
            return _completions(word, starting(word, verbs))
        return _completions(typed, starting(typed, self._arguments(word)))

    def _arguments(self, verb: str) -> Iterable[Offer]:
        match verb:
            case "press":
                cards = reversed(self._table.history(self._seat.member))
                return (Offer(c.answer, c.answer, c.label) for card in cards for c in card.live)
            case "as":
                return bare(self._table.members)
            case "language":
                return bare(Language)
            case "help":
                return bare(self._table.tree.commands)
        return ()

    async def _slash(self, line: str) -> Iterable[Completion]:
        seat = self._seat
        found = await suggest(
            self._table, line, by=seat.member, channel=seat.channel, locale=locale_of(seat.language)
        )
        if found.option and found.option.kind is Kind.attachment:
            paths = PathCompleter(expanduser=True)
            return paths.get_completions(Document(found.typed.lstrip('"')), CompleteEvent())
        return _completions(found.typed, found.offers)


def _completions(typed: str, offers: Iterable[Offer]) -> list[Completion]:
    return [Completion(o.text, -len(typed), o.label, o.meaning) for o in offers]
