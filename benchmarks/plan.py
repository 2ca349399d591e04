"""How large a run is, and where it may put things."""

from dataclasses import dataclass
from pathlib import Path
from tempfile import mkdtemp


@dataclass(frozen=True, slots=True)
class Size:
    servers: int
    rounds: int
    """Turns that each side of a comparison gets."""
    batch: int
    """Commands in one turn."""
    callers: int
    seconds: float
    """Of steady load."""
    marathon: int
    """Commands before memory is judged."""
    evenings: int
    """Battles that a pair of warbands has fought in a campaign of the usual size."""
    scale: int = 10
    """A large roster or campaign is so many times the usual one."""


SIZES = {
    "full": Size(10_000, 30, 50, 200, 20, 100_000, 10),
    "quick": Size(2_000, 10, 20, 200, 3, 5_000, 4),
    "tiny": Size(20, 1, 2, 2, 0.05, 20, 0, scale=2),
}


@dataclass(frozen=True, slots=True)
class Plan:
    size: Size
    scratch: Path
    postgres: str | None = None

    def new_sqlite(self) -> str:
        return f"sqlite:///{mkdtemp(dir=self.scratch)}/mettle.db"
