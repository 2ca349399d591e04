"""Feeds a seat with lines: from a script, or from a person at the prompt."""

from prompt_toolkit import PromptSession

from bot.table.completion import TableCompleter
from bot.table.errors import BotFailed, Breach, Mistake
from bot.table.screen import Screen
from bot.table.script import Script
from bot.table.seat import Seat

_TROUBLE = (Mistake, Breach, BotFailed, TimeoutError)


async def play_script(seat: Seat, screen: Screen, script: Script) -> None:
    """Stop at the first line that goes wrong, since the later ones build on it."""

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
        except _TROUBLE as trouble:
            raise Mistake(f"{place}: {trouble}") from trouble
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
        except _TROUBLE as trouble:
            pasted.clear()
            screen.problem(str(trouble))
