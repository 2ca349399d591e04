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
    """Of steady load, with no heavy work beside it."""
    marathon: int
    """Commands before memory is judged."""
    evenings: int
    """Battles that a pair of warbands has fought in a campaign of the usual size."""
    warbands: int = 200
    """In the largest campaign."""
    soldiers: int = 200
    """In each of them."""
    backup_mb: float = 25
    """Its backup, unpacked."""
    scale: int = 10
    """A large roster or campaign is so many times the usual one."""


SIZES = {
    "full": Size(1_000, 10, 50, 200, 15, 20_000, 5),
    "quick": Size(600, 6, 25, 200, 4, 5_000, 2, warbands=40, backup_mb=5),
    "tiny": Size(20, 1, 2, 2, 0.05, 20, 0, warbands=6, soldiers=12, backup_mb=0.1, scale=2),
}


@dataclass(frozen=True, slots=True)
class Plan:
    size: Size
    scratch: Path
    postgres: str | None = None

    def new_sqlite(self) -> str:
        return f"sqlite:///{mkdtemp(dir=self.scratch)}/mettle.db"
