"""A record to a soldier or a troop."""

from dataclasses import replace
from itertools import chain

from bot.files.rosters import faults, numbers
from bot.files.rosters.columns import Column
from bot.files.rosters.notes import NoteKind
from bot.files.rosters.record import Cell, Record
from bot.vocabulary import terms, words
from bot.vocabulary.glossary import UnknownWord, excerpt
from rules import limits, typed
from rules.errors import Refusal
from rules.skirmish.injuries import FATES
from rules.skirmish.profile import BOUNDS, Profile, Stat
from rules.skirmish.soldier import Fate, Role, ServingAtZero, Soldier, Status, TooMuchGear
from rules.skirmish.wounds import Injury, Wound
from rules.troops.troop import Quality, Troop


def troop(record: Record) -> Troop:
    name = _name(record)
    kind = record.term(Column.KIND, terms.KINDS)
    if kind is None:
        raise record.fault(Column.KIND, faults.KindMissing())
    quality = record.term(Column.QUALITY, terms.QUALITIES) or Quality.REGULAR
    size = record.number(Column.SIZE, limits.TROOP_SIZE)
    if size is None:
        raise record.fault(Column.SIZE, faults.SizeMissing())
    return Troop(name, kind, size, quality)


def soldier(record: Record) -> tuple[Soldier, bool]:
    """He, and whether any of his profile is the default one for want of a value."""
    name, stats = _name(record), _stats(record)
    skills = record.listed(Column.SKILLS, lambda item: record.look_up(item, terms.SKILLS))
    man = Soldier(
        name,
        role=record.term(Column.ROLE, terms.ROLES) or Role.SOLDIER,
        profile=Profile(**{stat.value: value for stat, value in stats.items()}),
        xp=record.number(Column.XP, limits.EXPERIENCE) or 0,
        gear=_gear(record),
        skills=tuple(dict.fromkeys(skills)),
        wounds=tuple(record.listed(Column.INJURIES, lambda item: _wound(record, item))),
    )
    try:
        return _with_status(record, man).checked(), bool(set(Stat) - {Stat.MOVE, *stats})
    except ServingAtZero as cause:
        where = cause.stat if record.filled(cause.stat) else Column.PROFILE
        raise record.fault(where, cause) from cause


def _name(record: Record) -> str:
    names: dict[str, str] = {}
    for cell in record.cells:
        if cell.field is Column.NAME and cell.written:
            with record.blaming(cell):
                name = typed.name(cell.text)
                names[typed.key(name)] = name
                if len(names) > 1:
                    raise faults.TwoValues(*names.values())
    if not names:
        raise record.fault(Column.NAME, faults.NameMissing())
    return names.popitem()[1]


def _gear(record: Record) -> tuple[str, ...]:
    gear = tuple(chain.from_iterable(record.listed(Column.GEAR, words.gear)))
    if len(gear) > limits.GEAR:
        raise record.fault(Column.GEAR, TooMuchGear(limits.GEAR))
    return gear


def _stats(record: Record) -> dict[Stat, int]:
    stats: dict[Stat, int] = {}
    for cell in record.filled(Column.PROFILE, *Stat):
        with record.blaming(cell):
            for stat, value in _stated(record, cell).items():
                if stats.setdefault(stat, value) != value:
                    raise faults.TwoValues(f"{stat} {stats[stat]}", f"{stat} {value}")
    return stats


def _stated(record: Record, cell: Cell) -> dict[Stat, int]:
    if cell.field is Stat.MELEE and (date := numbers.day_and_month(cell.written)):
        return _mastery_behind(record, cell, date)
    if not isinstance(cell.field, Stat) or (cell.field is Stat.MELEE and "/" in cell.text):
        return words.stats(cell.text)
    return {cell.field: record.count(cell, BOUNDS[cell.field])}


def _mastery_behind(record: Record, cell: Cell, date: tuple[int, int]) -> dict[Stat, int]:
    """Excel takes `3/4` for a date. It can be won back where only one order makes a mastery."""
    possible = {
        (melee, shooting)
        for melee, shooting in (date, date[::-1])
        if melee in BOUNDS[Stat.MELEE] and shooting in BOUNDS[Stat.SHOOTING]
    }
    if len(possible) != 1:
        raise faults.TurnedIntoDate(excerpt(str(cell.written)))
    [(melee, shooting)] = possible
    record.note(NoteKind.GUESSED_VALUE, cell.written, f"{melee}/{shooting}+")
    return {Stat.MELEE: melee, Stat.SHOOTING: shooting}


def _wound(record: Record, item: str) -> Wound:
    try:
        return words.wound(item)
    except (UnknownWord, words.UnreadableWound):
        name, colon, detail = item.partition(":")
        if name in terms.INJURIES or not terms.INJURIES.guess(name):
            raise
        return words.wound(record.look_up(name, terms.INJURIES) + colon + detail)


def _with_status(record: Record, man: Soldier) -> Soldier:
    status = record.term(Column.STATUS, terms.STATUSES)
    misses = record.number(Column.MISSES, limits.MISSES)
    turns = max((wound.turns for wound in man.wounds), default=0)
    fate = status.fate if status else _fate_from_wounds(record, man)
    if misses is None and status is Status.RECOVERING and not turns:
        record.note(NoteKind.GUESSED_MISSES, man.name)
        misses = 1
    man = replace(man, misses=turns if misses is None else misses).meeting(fate)
    if cause := _contradiction(man, status, turns):
        raise record.fault(Column.STATUS if misses is None else Column.MISSES, cause)
    return man


def _contradiction(man: Soldier, status: Status | None, turns: int) -> Refusal | None:
    if status is Status.FIT and man.misses:
        return faults.FitButMissesGames(man.misses)
    if status is Status.RECOVERING and not man.misses:
        return faults.RecoveringWithoutMisses()
    if man.serving and turns > man.misses:
        return faults.PoisonOutlastsMisses(turns, man.misses)
    return None


def _fate_from_wounds(record: Record, man: Soldier) -> Fate:
    for injury in (Injury.DEAD, Injury.RETIRED):
        if man.count(injury):
            return FATES[injury]
    if sum(wound.is_amputation for wound in man.wounds) > 1:
        return Fate.RETIRED
    if man.wounds and man.wounds[-1].injury is Injury.CAPTURED:
        # The history does not say whether he has been ransomed since.
        record.note(NoteKind.GUESSED_CAPTIVE, man.name)
        return Fate.CAPTIVE
    return Fate.FREE
