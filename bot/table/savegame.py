"""Where an evening's campaign is kept, what time it is there, and who has been at the table."""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory
from urllib.parse import quote

from bot.table.names import Names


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
        """The present, unless `wait` took the campaign past it: its time never runs backwards."""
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


def _write_whole(path: Path, text: str) -> None:
    """A process that is killed meanwhile leaves the old text, not half of the new."""
    unfinished = path.with_name(f"{path.name}.new")
    unfinished.write_text(text, "utf-8")
    unfinished.replace(path)


@contextmanager
def open_savegame(path: Path | None) -> Iterator[Savegame]:
    """Without a path, the campaign lasts as long as the context."""
    if path is not None:
        yield Savegame(path)
        return
    with TemporaryDirectory(prefix="mettle-", ignore_cleanup_errors=True) as folder:
        yield Savegame(Path(folder) / "mettle.db")
