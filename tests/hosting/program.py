"""The real `mettle run` as a process, with discord.py pointed at a port on loopback."""

import asyncio
import multiprocessing
import os
import sys
from contextlib import asynccontextmanager, redirect_stdout
from pathlib import Path

from discord.gateway import DiscordWebSocket
from discord.http import Route
from yarl import URL

from bot.__main__ import main
from bot.config import Settings
from tests.hosting.standin import PATIENCE, TOKEN, gateway_url
from tests.offline import stay_on_this_machine

CHECKOUT = Path(__file__).parents[2]


class Program:
    def __init__(self, process):
        self.process = process
        self.output = ""

    async def says(self, text):
        async with asyncio.timeout(PATIENCE):
            while text not in self.output:
                line = await self.process.stdout.readline()
                assert line, self.output
                self.output += line.decode()

    async def exit_code(self):
        rest, _ = await asyncio.wait_for(self.process.communicate(), PATIENCE)
        self.output += rest.decode()
        return self.process.returncode


@asynccontextmanager
async def started(port, folder, **settings):
    """A setting of None is left unset."""
    ours = {name.upper() for name in Settings.model_fields}
    environment = {name: value for name, value in os.environ.items() if name not in ours}
    settings = {"discord_token": TOKEN, "pythonpath": CHECKOUT} | settings
    environment |= {k.upper(): str(v) for k, v in settings.items() if v is not None}
    process = await asyncio.create_subprocess_exec(
        *(sys.executable, "-m", "tests.hosting.program", str(port), "run"),
        cwd=folder,
        env=environment,
        stdout=asyncio.subprocess.PIPE,
        stderr=asyncio.subprocess.STDOUT,
    )
    try:
        yield Program(process)
    finally:
        if process.returncode is None:
            process.kill()
        await process.communicate()


@asynccontextmanager
async def connected(discord, folder, **settings):
    before = len(discord.identified)
    async with started(discord.port, folder, **settings) as program:
        await program.says("has connected to Gateway")
        await discord.until(lambda: len(discord.identified) > before)
        yield program


@asynccontextmanager
async def forked(discord, folder, **settings):
    """Connected like `connected`, but quickly: from a process that has imported everything."""
    context, before = multiprocessing.get_context("forkserver"), len(discord.identified)
    context.set_forkserver_preload([__name__, "bot.hosting.process", "bot.hosting.logs"])
    settings = {"discord_token": TOKEN, "log_level": "ERROR"} | settings
    process = context.Process(target=_run_quietly, args=(discord.port, folder, settings))
    process.start()
    try:
        await discord.until(lambda: len(discord.identified) > before)
        yield process
    finally:
        process.kill()
        await asyncio.to_thread(process.join)


def _run_quietly(stand_in, folder, settings):
    os.chdir(folder)
    os.environ.update({name.upper(): value for name, value in settings.items()})
    with redirect_stdout(None):
        _run(stand_in)


def _run(stand_in):
    stay_on_this_machine()
    Route.BASE = f"http://127.0.0.1:{stand_in}/api"
    DiscordWebSocket.DEFAULT_GATEWAY = URL(gateway_url(stand_in))
    sys.argv[1:] = ["run"]
    main()


if __name__ == "__main__":
    _run(int(sys.argv[1]))
