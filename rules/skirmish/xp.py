"""Experience points, and the advances that they earn."""

from dataclasses import replace

from rules import limits
from rules.book import Rulebook
from rules.skirmish.soldier import Cause, Soldier


def advances_earned(soldier: Soldier, total: int, book: Rulebook) -> int:
    """By going from his XP to this total. No step pays twice, however he came back below it."""
    role = book.role(soldier.role)
    paid = role.advances_at(max(soldier.xp, soldier.advanced_at))
    return max(0, role.advances_at(total) - paid) if role.advance else 0


def gaining(soldier: Soldier, points: int, book: Rulebook) -> tuple[Soldier, int]:
    """Himself with these points, and how many advances they earn."""
    total = min(soldier.xp + points, limits.EXPERIENCE[-1])
    earned = advances_earned(soldier, total, book)
    return replace(soldier, xp=total, advanced_at=total if earned else soldier.advanced_at), earned


def lowered(soldier: Soldier, total: int, book: Rulebook) -> Soldier:
    """For one who advanced before that was recorded, his profile and skills tell how often."""
    if total >= soldier.xp or soldier.advanced_at:
        return replace(soldier, xp=total)
    taken = len(soldier.skills) + sum(change.cause is Cause.ADVANCE for change in soldier.changes)
    paid = min(taken, book.role(soldier.role).advances_at(soldier.xp))
    return replace(soldier, xp=total, advanced_at=_step(soldier, paid, book) or 0)


def next_step(soldier: Soldier, book: Rulebook) -> int | None:
    """The total that earns his next advance, if any will."""
    role = book.role(soldier.role)
    paid = role.advances_at(max(soldier.xp, soldier.advanced_at))
    return _step(soldier, paid + 1, book) if role.advance else None


def _step(soldier: Soldier, number: int, book: Rulebook) -> int | None:
    steps = book.role(soldier.role).xp_steps
    if isinstance(steps, int):
        return steps * number
    return sorted(steps)[number - 1] if 0 < number <= len(steps) else None
