"""Reads the lines to play from a file or a pipe."""

import codecs
import io
import sys
from collections.abc import Iterator, Sequence
from pathlib import Path
from typing import BinaryIO, Self

from bot.table.errors import Mistake

_SAMPLE = Path(__file__).parent / "sample"
SAMPLE_FOLDERS = (_SAMPLE, _SAMPLE / "rosters", _SAMPLE.parents[2] / "examples" / "rosters")
"""A wheel carries a copy of the rosters that a checkout has among its examples."""


class PlayScript:
    def __init__(self, name: str, stream: BinaryIO, folders: Sequence[Path]) -> None:
        self.name = name
        self.folders = list(folders)
        """Where its attachments are looked for."""
        self.line_number = 0
        self._lines = _decoded_lines(stream)

    @classmethod
    def from_file(cls, path: Path) -> Self:
        if path == Path("-"):
            return cls.from_pipe()
        try:
            return cls(str(path), io.BytesIO(path.read_bytes()), [Path(), path.parent])
        except OSError as error:
            raise Mistake(f"Cannot read {path}: {error.strerror}.") from error

    @classmethod
    def from_pipe(cls) -> Self:
        return cls("stdin", sys.stdin.buffer, [Path()])

    @classmethod
    def sample(cls) -> Self:
        script = cls.from_file(_SAMPLE / "campaign.txt")
        script.folders = list(SAMPLE_FOLDERS)
        return script

    def read(self) -> str | None:
        self.line_number += 1
        return next(self._lines, None)


def _decoded_lines(stream: BinaryIO) -> Iterator[str]:
    """Decodes line by line, so that a pipe is answered as it is fed."""
    for data in stream:
        if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)):
            text = (data + stream.read()).decode("utf-16", errors="replace")
        else:
            try:
                text = data.decode("utf-8-sig")
            except UnicodeDecodeError:
                text = data.decode("cp1252", errors="replace")
        yield from (line.rstrip("\n") for line in io.StringIO(text, newline=None))
