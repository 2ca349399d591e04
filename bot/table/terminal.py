"""Feeds lines to a seat, from a script or from a prompt with completion."""

from collections.abc import AsyncGenerator, Iterable
from contextlib import suppress

from discord import AppCommandOptionType as Kind
from prompt_toolkit import PromptSession
from prompt_toolkit.completion import CompleteEvent, Completer, Completion, PathCompleter
from prompt_toolkit.document import Document

from bot.table.errors import BotFailed, Breach, Mistake
from bot.table.screen import Screen
from bot.table.script import PlayScript
from bot.table.seat import Seat
from bot.table.simulator import locale_of
from bot.table.suggestions import Offer, bare, starting, suggest
from rules.settings import Language

_ERRORS = (Mistake, Breach, BotFailed, TimeoutError)


async def play_script(seat: Seat, screen: Screen, script: PlayScript) -> None:
    """Plays a script up to the first line that goes wrong, since later ones build on it."""

    async def ask(prompt: str) -> str | None:
        line = script.read()
        if line is not None:
            screen.typed(prompt, line)
        return line

    usual_folders, seat.table.folders = seat.table.folders, script.folders
    while not seat.has_left and (line := script.read()) is not None:
        if not line.strip() or line.lstrip().startswith("#"):
            screen.note(line)
            continue
        screen.typed(seat.prompt, line)
        place = f"{script.name}, line {script.line_number}"
        try:
            await seat.play(line, ask)
        except _ERRORS as error:
            raise Mistake(f"{place}: {error}") from error
    seat.table.folders = usual_folders


async def play_at_prompt(seat: Seat, screen: Screen) -> None:
    commands: PromptSession[str] = PromptSession(completer=TableCompleter(seat))
    form_text: PromptSession[str] = PromptSession()
    pasted: list[str] = []

    async def read(session: PromptSession[str], prompt: str) -> str | None:
        # A paste of many lines arrives as one text.
        if not pasted:
            try:
                pasted.extend((await session.prompt_async(prompt)).split("\n"))
            except EOFError:
                return None
        return pasted.pop(0)

    screen.note("Try /morale or /injury. Tab completes, 'help' lists everything, 'quit' leaves.")
    while not seat.has_left:
        try:
            if (line := await read(commands, seat.prompt)) is None:
                return
            await seat.play(line, lambda prompt: read(form_text, prompt))
        except KeyboardInterrupt:
            pasted.clear()
        except _ERRORS as error:
            pasted.clear()
            screen.problem(str(error))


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
