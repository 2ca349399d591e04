"""Soldiers who share a group's name, and those of them who advance together."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from operator import attrgetter

from rules import typed
from rules.book import Rulebook
from rules.facts import Who
from rules.skirmish.soldier import Cause, Soldier
from rules.warband import Warband


@dataclass(frozen=True)
class OfGroup:
    """For a fact whose subject may be a group. `who` then has its name, and one member's id."""

    who: Who
    members: tuple[Who, ...] = field(default=(), kw_only=True)
    """Empty unless it is about a group."""

    def involved(self) -> Iterator[Who]:
        yield from self.members or [self.who]


def named(band: Warband, name: str) -> list[Soldier]:
    """Return those who serve in the group of this name."""
    key = typed.key(name)
    return [s for s in band.soldiers if s.group and s.serving and typed.key(s.group) == key]


def members(band: Warband, who: Who) -> tuple[Who, ...]:
    """Return the soldiers of the group that `who` stands for, or none if it is no group."""
    soldier = band.member(who.member)
    is_group = isinstance(soldier, Soldier) and soldier.group == who.name
    return tuple(map(band.who, named(band, who.name))) if is_group else ()


def subject(band: Warband, soldiers: Sequence[Soldier]) -> Who:
    """Return a lone soldier, or else the group of these soldiers."""
    who = band.who(soldiers[0])
    return replace(who, name=soldiers[0].group) if len(soldiers) > 1 else who


def several(band: Warband, soldiers: Sequence[Soldier]) -> tuple[Who, ...]:
    """Return the `members` of a fact about these soldiers."""
    return tuple(map(band.who, soldiers)) if len(soldiers) > 1 else ()


def gathered(soldiers: Iterable[Soldier]) -> list[list[Soldier]]:
    """Put each group together, where its first member stands. Everybody else is alone."""
    lists: dict[object, list[Soldier]] = {}
    for soldier in soldiers:
        lists.setdefault((typed.key(soldier.group) or soldier.id, soldier.role), []).append(soldier)
    return list(lists.values())


def is_together(book: Rulebook, soldier: Soldier) -> bool:
    return bool(soldier.group) and book.role(soldier.role).advances == "together"


def mates(book: Rulebook, band: Warband, soldier: Soldier) -> list[Soldier]:
    """Return all who share this soldier's XP and advances, with him. Mostly that is he alone."""
    if not (soldier.serving and is_together(book, soldier)):
        return [soldier]
    return [each for each in named(band, soldier.group) if each.role == soldier.role]


def earners(book: Rulebook, soldiers: Iterable[Soldier]) -> Iterator[list[Soldier]]:
    """Yield those of these soldiers who have one XP total, a list for each total."""
    for group in gathered(soldier for soldier in soldiers if soldier.serving):
        yield from [group] if is_together(book, group[0]) else ([each] for each in group)


def with_shared_xp(book: Rulebook, band: Warband, soldier: Soldier) -> Warband:
    """Return the warband with this soldier as he is now, and with his XP for all his mates."""
    band = band.with_soldier(soldier)
    for mate in mates(book, band, soldier):
        if (mate.xp, mate.advanced_at) != (soldier.xp, soldier.advanced_at):
            band = band.with_soldier(replace(mate, xp=soldier.xp, advanced_at=soldier.advanced_at))
    return band


def levelled(book: Rulebook, band: Warband) -> Warband:
    """Return the warband with one XP total, the highest, in each group that advances together."""
    for group in earners(book, band.soldiers):
        if len(group) > 1:
            band = with_shared_xp(book, band, max(group, key=attrgetter("xp")))
    return band


def veteran(book: Rulebook, band: Warband, newcomer: Soldier) -> Soldier | None:
    """Return the member whose XP and advances a newcomer to the group takes over, if any."""
    others = (each for each in mates(book, band, newcomer) if each.id != newcomer.id)
    return min(others, key=lambda each: (-each.xp, len(each.wounds)), default=None)


def trained(newcomer: Soldier, veteran: Soldier, book: Rulebook) -> Soldier:
    """Return the newcomer with the veteran's XP and advances, and without his wounds."""
    newcomer = replace(newcomer, xp=veteran.xp, advanced_at=veteran.advanced_at, had=veteran.had)
    for change in veteran.changes:
        if change.cause is Cause.ADVANCE:
            by = {change.stat: change.after - change.before}
            newcomer = newcomer.shifted(by, Cause.ADVANCE, book)
    for skill in veteran.skills:
        newcomer = newcomer if newcomer.knows(skill) else newcomer.taught(skill, book)
    return newcomer
