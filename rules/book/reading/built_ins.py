"""The stats that the rules in code touch, and so need under their standard keys."""

from collections.abc import Collection

from rules.book.faults import BookNeedsStat
from rules.book.reading.entry import Entry

_TOUCHED = {
    "amputation": ("melee",),
    "scars": ("courage",),
    "weapons": ("strength", "wounds"),
    "swift": ("move",),
    "fearsome": ("courage",),
}


def check_stats(entry: Entry, built_in: str, stats: Collection[str]) -> None:
    for stat in _TOUCHED.get(built_in, ()):
        if stat not in stats:
            entry.fault(BookNeedsStat(str(built_in), stat))
