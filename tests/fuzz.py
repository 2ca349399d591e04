"""`python -m tests.fuzz READER SECONDS`: gives a reader mutated examples for so much CPU time.

It needs `pip install atheris`. Anything but a refusal is a finding; each kind is printed once.
"""

import os
import random
import re
import signal
import sys
import tempfile
import time
import traceback
from collections import Counter
from contextlib import suppress
from pathlib import Path

import atheris

with atheris.instrument_imports(include=["bot", "rules"]):
    from bot.cogs.reports import parser
    from bot.cogs.rosters.files import roster
    from bot.cogs.rulebooks.files import read
    from rules import book, notation
    from rules.errors import Refusal

ROOT = Path(__file__).parent.parent
PATIENCE = 10  # CPU seconds for one input, instrumented.
NAMES = {"wolves", "ravens", "hounds", "bruno", "rocco", "vico", "meo", "pino"}
OTHER_GAME = book.read((ROOT / "examples/rulebooks/saltmarsh.toml").read_text("utf-8"))


def read_notation(data):
    dice = random.Random(data)
    notation.roll(data.decode(errors="ignore"), lambda sides: dice.randint(1, sides))


def read_report(data):
    for line in parser.lines(data.decode(errors="ignore")).values():
        with suppress(Refusal):
            parser.read(line, NAMES, OTHER_GAME if len(data) % 2 else book.STANDARD)


def read_roster(data):
    roster.read(data, "roster.csv", OTHER_GAME if len(data) % 2 else book.STANDARD)


def read_rulebook(data):
    book.read(read(data).text)


def files(*patterns):
    return [path.read_bytes() for pattern in patterns for path in sorted(ROOT.glob(pattern))]


def quoted(*patterns):
    """What a page of the manual has in code blocks, line by line, or between backticks."""
    spans = re.findall(rb"`+([^`]+)`+", b"\n".join(files(*patterns)))
    return [line for span in spans for line in span.splitlines()]


READERS = {
    "notation": (read_notation, quoted("docs/roll.md")),
    "report": (read_report, quoted("docs/battles.md", "docs/schnellstart.md", "docs/guida-*.md")),
    "roster": (read_roster, files("examples/rosters/*") + quoted("docs/files.md")),
    "rulebook": (read_rulebook, files("examples/rulebooks/*")),
}


def hung(*_):
    raise TimeoutError


def fuzz(reader, seconds):
    read, seeds = READERS[reader]
    findings, runs, deadline = Counter(), 0, time.process_time() + seconds

    def attempt(data):
        nonlocal runs
        runs += 1
        signal.setitimer(signal.ITIMER_VIRTUAL, PATIENCE)
        try:
            read(data)
        except Refusal:
            pass
        except Exception as error:
            where = traceback.extract_tb(error.__traceback__)[-1]
            kind = type(error), where.filename, where.lineno
            if not findings[kind]:
                print(f"FINDING {data!r}\n{traceback.format_exc()}", flush=True)
            findings[kind] += 1
        if time.process_time() > deadline:
            print(f"DONE {reader}: {runs} inputs, {len(findings)} kinds of finding", flush=True)
            corpus.cleanup()
            os._exit(bool(findings))  # libFuzzer never returns, and takes SystemExit for a crash.

    corpus = tempfile.TemporaryDirectory()
    for number, seed in enumerate(seeds):
        Path(corpus.name, str(number)).write_bytes(seed)
    signal.signal(signal.SIGVTALRM, hung)
    atheris.Setup([sys.argv[0], corpus.name, "-seed=1", "-verbosity=0"], attempt)
    atheris.Fuzz()


if __name__ == "__main__":
    fuzz(sys.argv[1], int(sys.argv[2]))
