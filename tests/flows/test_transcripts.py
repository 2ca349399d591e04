"""Whole seeded games, compared word for word with the files in `tests/transcripts`.

A line such as `> Anna: /todo` or `> Anna: press keep` is played, and all the rest is what the bot
answered. To renew the answers: METTLE_RENEW=1 pytest tests/flows/test_transcripts.py
"""

import os
import re
from functools import partial
from pathlib import Path
from random import Random

import pytest

from bot.client import create_bot
from bot.config import Settings
from bot.table.simulator import locale_of, open_table
from rules.settings import Language

ROOT = Path(__file__).parents[2]
MOVE = re.compile(r"^> (\w+): (.+)$", re.MULTILINE)


@pytest.mark.parametrize("language", Language)
async def test_the_bot_answers_as_recorded(language, database_url):
    path = ROOT / "tests" / "transcripts" / f"{language}.txt"
    settings = Settings.model_construct(database_url=database_url)
    dice = partial(Random(1).randint, 1)
    lines = []
    async with open_table(lambda: create_bot(settings, dice=dice)) as table:
        table.folders = [ROOT / "examples"]
        for by, move in MOVE.findall(path.read_text("utf-8")):
            table.member(by, locale=locale_of(language))
            act = table.run if move.startswith("/") else table.press
            seen = await act(move.removeprefix("press "), by=by)
            lines += [f"> {by}: {move}", *map(written, seen.messages), ""]
    played = "\n".join(lines)
    if os.environ.get("METTLE_RENEW"):
        path.write_text(played, "utf-8")
    assert played == path.read_text("utf-8")


def written(message):
    marks = [f"only for {message.only_for}" if message.private else "public"]
    marks += ["edited"] * message.edited + [f"pings {name}" for name in message.pings]
    lines = [f"({', '.join(marks)})", *message.text.splitlines()]
    lines += [f"[{control.label}] {control.answer}" for control in message.live]
    for name, data in message.files.items():
        lines += [f"File {name}:", *data.decode("utf-8-sig").splitlines()]
    return "\n".join(f"  {line}".rstrip() for line in lines)
