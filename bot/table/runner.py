"""Runs `mettle play`: starts the real bot on a savegame, and plays in a terminal or browser."""

import io
import sys
from collections.abc import AsyncIterator, Sequence
from contextlib import AsyncExitStack, asynccontextmanager
from functools import partial
from pathlib import Path
from random import Random

from rich.console import Console

from bot.client import create_bot
from bot.config import Settings
from bot.table import terminal
from bot.table.errors import Mistake
from bot.table.page import server
from bot.table.page.session import Session
from bot.table.savegame import Savegame, open_savegame
from bot.table.screen import Screen
from bot.table.script import PlayScript
from bot.table.seat import Seat
from bot.table.simulator import MakeBot, Table, open_table
from rules.settings import Language


class Runner:
    def __init__(
        self, scripts: Sequence[Path], db: Path | None, seed: int | None, language: Language
    ) -> None:
        self._scripts = scripts
        self._db = db.expanduser() if db else None
        self._random = Random(seed)
        self._language = language
        self._screen = _open_screen()

    async def in_terminal(self, *, stay: bool) -> None:
        has_keyboard = sys.stdin.isatty()
        scripts = [PlayScript.from_file(path) for path in self._scripts]
        if not scripts and not has_keyboard:
            scripts = [PlayScript.from_pipe()]
        with open_savegame(self._db) as savegame:
            async with self._seated(savegame, scripts) as seat:
                if has_keyboard and (stay or not scripts) and not seat.has_left:
                    await terminal.play_at_prompt(seat, self._screen)

    async def in_browser(self, port: int | None, *, launch: bool) -> None:
        async with self.page_session() as session:
            await server.serve(session, self._screen, port, launch=launch)

    @asynccontextmanager
    async def page_session(self) -> AsyncIterator[Session]:
        scripts = [PlayScript.from_file(path) for path in self._scripts]
        with open_savegame(self._db) as savegame:
            async with AsyncExitStack() as table:

                async def sit_down(scripts: Sequence[PlayScript], *, sample: bool) -> Seat:
                    seat = await table.enter_async_context(self._seated(savegame, scripts))
                    if sample:
                        await self._play_sample(seat.table)
                    return seat

                async def start_afresh(language: Language) -> Seat:
                    self._language = language
                    await table.aclose()
                    self._set_aside(savegame)
                    return await sit_down([], sample=not savegame.path.exists())

                # A saved campaign has had its sample, or has no use for one.
                sample = not scripts and not savegame.path.exists()
                seat = await sit_down(scripts, sample=sample)
                yield Session(seat, self._screen, sample=sample, start_afresh=start_afresh)

    async def _play_sample(self, table: Table) -> None:
        """Plays the sample without printing it, saving its maps, or fixing the dice that follow."""
        unseen = Screen(Console(quiet=True), Console(quiet=True))
        seat = Seat(table, unseen, self._language, self._random, saves_files=False)
        dice = self._random.getstate()
        await terminal.play_script(seat, unseen, PlayScript.sample())
        self._random.setstate(dice)

    def _set_aside(self, savegame: Savegame) -> None:
        try:
            aside = savegame.set_aside()
        except OSError as error:
            self._screen.problem(f"{savegame.path} cannot be renamed: {error.strerror}.")
        else:
            if self._db:
                self._screen.say(f"The old campaign is kept: mettle play --web --db {aside}")

    @asynccontextmanager
    async def _seated(
        self, savegame: Savegame, scripts: Sequence[PlayScript]
    ) -> AsyncIterator[Seat]:
        """Starts the bot, plays the scripts, and yields the seat."""
        async with AsyncExitStack() as stack:
            names = savegame.resume_names()
            try:
                opening = open_table(self._bot_on(savegame), now=savegame.resume_time())
                table = await stack.enter_async_context(opening)
            except Exception as error:  # every layer under the bot has errors of its own
                reason = str(error).partition("\n")[0]
                raise Mistake(f"The bot cannot start on {savegame.path}: {reason}") from error
            table.introduce(names)
            # Both are written at once, since the process may be killed, or its terminal closed.
            savegame.keep_names(table.names)
            savegame.keep_time(table.now)
            table.before_waiting = savegame.keep_time
            table.on_new_name = lambda: savegame.keep_names(table.names)
            seat = Seat(table, self._screen, self._language, self._random)
            for script in scripts:
                await terminal.play_script(seat, self._screen, script)
            yield seat

    def _bot_on(self, savegame: Savegame) -> MakeBot:
        # Constructed, not loaded: the environment and .env belong to the bot on Discord.
        settings = Settings.model_construct(database_url=savegame.url)
        return partial(create_bot, settings, dice=partial(self._random.randint, 1))


def _open_screen() -> Screen:
    # Redirected output on Windows is otherwise in a code page that has no dice.
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    return Screen(Console(), Console(stderr=True))
