"""Saves the files that the bot sends."""

import itertools
from pathlib import Path

from bot.table.errors import Mistake


def save(name: str, data: bytes) -> Path:
    """Write to the working directory, as name-2.ext and so on if the name is taken."""
    stem, dot, extension = Path(name).name.partition(".")
    numbers = itertools.count(2)
    path = Path(f"{stem}{dot}{extension}")
    while True:
        try:
            with path.open("xb") as file:
                file.write(data)
        except FileExistsError:
            path = Path(f"{stem}-{next(numbers)}{dot}{extension}")
        except OSError as error:
            raise Mistake(f"Cannot save {path}: {error.strerror}.") from error
        else:
            return path
