"""`rules.advancement`, as released."""

from rules.skirmish.advancement import *

XP_PER_ADVANCE = 8


def advances_between(before: int, after: int) -> int:
    return after // XP_PER_ADVANCE - before // XP_PER_ADVANCE
