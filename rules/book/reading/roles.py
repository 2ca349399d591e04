"""Reads `[roles]`: the kinds of fighter."""

from collections.abc import Collection, Mapping
from dataclasses import replace
from typing import Any

from rules import limits as game
from rules import things, typed
from rules.book import arms, limits
from rules.book.faults import BookOutside, BookStartsAtZero, BookTooMany, Thing
from rules.book.reading import values
from rules.book.reading.entry import Reader, TomlEntry, fold, word
from rules.book.reading.values import number, one_of
from rules.book.rulebook import RoleRule, StatRule

_COINS, _XP = number(game.COINS), number(game.EXPERIENCE)


class RoleReader:
    """Reads all roles. It knows the stats, tables, skills and things that they may name."""

    def __init__(
        self,
        stats: Mapping[str, StatRule],
        table: Reader[str],
        skills: Collection[str],
        known: things.Known,
    ) -> None:
        self._stats, self._known = stats, known
        self._factions: dict[str, str] = {}
        by_stat = values.by_stat(stats, limits.STAT)
        self._fields: dict[str, Reader[Any]] = {
            "name": values.name,
            "faction": self._faction,
            "limit": number(range(1, game.SOLDIERS + 1)),
            **dict.fromkeys(("profile", "max"), by_stat),
            "gear": self._gear,
            "skills": values.several(one_of(skills, Thing.SKILLS), limits.MENU),
            **dict.fromkeys(("injury", "advance"), table),
            "advances": one_of(("alone", "together")),
            "xp_steps": _xp_steps,
            **dict.fromkeys(("xp", "xp_survive", "xp_takedown", "xp_win"), _XP),
            **dict.fromkeys(("price", "upkeep", "rating"), _COINS),
            **dict.fromkeys(("leads", "torturable"), values.switch),
            "note": values.note,
        }

    def roles(self, entries: Mapping[str, TomlEntry], shared: TomlEntry) -> dict[str, RoleRule]:
        defaults = shared.fields(self._fields)
        return {key: self._role(key, entry, defaults) for key, entry in entries.items()}

    def _role(self, key: str, entry: TomlEntry, shared: Mapping[str, Any]) -> RoleRule:
        defaults = {field: value for field, value in shared.items() if entry[field].value is None}
        fields = defaults | entry.fields(self._fields)
        starts, bests = (shared.get(each, {}) | fields.pop(each, {}) for each in ("profile", "max"))
        stats = {
            stat.key: _own_stat(entry, stat, starts.get(stat.key), bests.get(stat.key))
            for stat in (self._stats.values() if starts or bests else ())
        }
        return RoleRule(key, stats=stats, **fields)

    def _faction(self, entry: TomlEntry) -> str:
        """Read a faction, in the spelling that it first had."""
        name = values.name(entry)
        return self._factions.setdefault(fold(name), name)

    def _gear(self, entry: TomlEntry) -> tuple[str, ...]:
        gear = tuple(
            arms.plain(piece)
            for each in entry.items(game.GEAR)
            for item in typed.items(values.note(each))
            for piece in things.counted(word(item), self._known, carried=True)
        )
        if len(gear) > game.GEAR:
            raise BookTooMany(game.GEAR)
        return gear


def _own_stat(role: TomlEntry, stat: StatRule, start: int | None, best: int | None) -> StatRule:
    """Return the stat as a role has it. Where lower is better, a low `max` is its lower bound."""
    if start is None and best is None:
        return stat
    stat = stat if start is None else replace(stat, start=start)
    if best is not None:
        is_lower = stat.lower_is_better and best <= stat.start
        stat = replace(stat, min=best) if is_lower else replace(stat, max=best)
    if stat.start not in stat.bounds:
        role.fault(BookOutside(f"{stat.key} = {stat.start}", stat.min, stat.max))
    elif stat.at_zero and stat.start <= 0:
        role.fault(BookStartsAtZero())
    return stat


def _xp_steps(entry: TomlEntry) -> int | tuple[int, ...]:
    step = number(game.EXPERIENCE[1:])
    if not isinstance(entry.value, list):
        return step(entry)
    return tuple(sorted(filter(None, (each.read(step) for each in entry.items(limits.LIST)))))
