"""Stores a simulated campaign between runs: its database, its clock and its members' names."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from pydantic import BaseModel


class Names(BaseModel):
    """The names behind a campaign's ids, which Discord would remember between two runs."""

    members: list[str] = []
    roles: list[str] = []
    channels: dict[str, list[str]] = {}
    """Maps each channel to its threads."""


@dataclass(frozen=True)
class Savegame:
    path: Path

    @property
    def url(self) -> str:
        return f"sqlite+aiosqlite:///{quote(self.path.resolve().as_posix(), safe='/:')}"

    @property
    def _clock(self) -> Path:
        return self.path.with_name(f"{self.path.name}.clock")

    @property
    def _names(self) -> Path:
        return self.path.with_name(f"{self.path.name}.names")

    def resume_names(self) -> Names:
        if self.path.exists():
            with suppress(OSError, ValueError):
                return Names.model_validate_json(self._names.read_bytes())
        return Names()

    def keep_names(self, names: Names) -> None:
        _write_whole(self._names, names.model_dump_json())

    def resume_time(self) -> datetime:
        """Returns the present, or the saved time if `wait` took the campaign past it."""
        present = datetime.now(UTC)
        if self.path.exists():
            with suppress(OSError, ValueError):
                return max(present, datetime.fromtimestamp(float(self._clock.read_text()), UTC))
        return present

    def keep_time(self, now: datetime) -> None:
        if now > datetime.now(UTC):
            _write_whole(self._clock, str(now.timestamp()))
        else:
            self._clock.unlink(missing_ok=True)

    def set_aside(self) -> Path:
        """Renames the closed database and the files beside it. Returns its new path."""
        names = (self.path.with_stem(f"{self.path.stem}-{number}") for number in count(1))
        aside = next(path for path in names if not path.exists())
        for ending in ("", "-wal", "-shm", ".clock", ".names"):
            with suppress(FileNotFoundError):
                Path(f"{self.path}{ending}").replace(f"{aside}{ending}")
        return aside


@contextmanager
def open_savegame(path: Path | None) -> Iterator[Savegame]:
    """Yields the savegame at that path, or a temporary one if there is no path."""
    if path is not None:
        yield Savegame(path)
        return
    with TemporaryDirectory(prefix="mettle-", ignore_cleanup_errors=True) as folder:
        yield Savegame(Path(folder) / "mettle.db")


def _write_whole(path: Path, text: str) -> None:
    """Replaces a file atomically, so that a killed process leaves the old text."""
    unfinished = path.with_name(f"{path.name}.new")
    unfinished.write_text(text, "utf-8")
    unfinished.replace(path)
