"""A record to a soldier or a troop."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import chain

from bot.cogs.rosters.files import faults
from bot.cogs.rosters.files.columns import Column
from bot.cogs.rosters.files.notes import Note, NoteKind
from bot.cogs.rosters.files.record import Cell, Record
from bot.files import cell_text
from bot.text import terms, words
from bot.text.book_words import Term
from bot.text.glossary import UnknownWord, excerpt
from rules import limits, typed
from rules.book import StatRule
from rules.errors import Refusal
from rules.skirmish.profile import Profile, Stat, allowed, name_of
from rules.skirmish.soldier import (
    MOST_NOTES,
    NOTE_LENGTH,
    Fate,
    ServingAtZero,
    Soldier,
    Status,
    TooMuchGear,
)
from rules.skirmish.wounds import Wound
from rules.troops.troop import Quality, Troop


def troop(record: Record) -> Troop:
    name, reading = _name(record), record.reading
    kind = record.term(Column.KIND, reading.words(Term.KIND))
    if kind is None:
        raise record.fault(Column.KIND, faults.KindMissing())
    quality = record.term(Column.QUALITY, reading.words(Term.QUALITY))
    size = record.number(Column.SIZE, limits.TROOP_SIZE)
    if size is None:
        raise record.fault(Column.SIZE, faults.SizeMissing())
    morale = reading.book.morale
    troop = Troop(
        name, kind, size, quality or (morale.default_quality if morale else Quality.REGULAR)
    )
    with suppress(Refusal):  # Morale is only ever offered, so nothing depends on reading it.
        stated = record.number(Column.MORALE, limits.MODIFIER)
        if stated != troop.usual_morale(reading.book):
            return replace(troop, own_morale=stated)
    return troop


def soldier(record: Record) -> tuple[Soldier, bool]:
    """He, and whether any of his profile is the default one for want of a value."""
    name, book = _name(record), record.reading.book
    was = record.reading.present.get(typed.key(name))
    stats = _stats(record, was.profile if was else None)
    role, other_types = _role(record)
    man = Soldier(
        name,
        role=role or book.default_role.key,
        profile=Profile.starting(book).with_values(stats),
        xp=record.number(Column.XP, limits.EXPERIENCE) or 0,
        gear=_gear(record),
        skills=tuple(dict.fromkeys(record.listed(Column.SKILLS, partial(_skill, record)))),
        wounds=tuple(record.listed(Column.INJURIES, partial(_wound, record))),
        notes=_notes(record, other_types),
    )
    man = _with_status(record, man)
    try:
        return man.checked(book, was), bool(book.stats.keys() - {Stat.MOVE, *stats})
    except ServingAtZero as cause:
        stat = next(each for each in book.stats.values() if name_of(each) == cause.stat)
        raise record.fault(stat if record.filled(stat) else Column.PROFILE, cause) from cause


def _role(record: Record) -> tuple[str | None, list[str]]:
    """His role, and the types that are no role here."""
    roles, others = record.reading.words(Term.ROLE), []
    role = record.term(Column.ROLE, roles)
    for cell in record.filled(Column.RANK):
        with record.blaming(cell):
            if cell.text in roles or roles.guess(cell.text):
                role = role or record.look_up(cell.text, roles)
            else:
                record.note(NoteKind.KEPT_AS_NOTE, cell.text)
                others.append(typed.clean(cell.text))
    return role, others


def _notes(record: Record, types: list[str]) -> tuple[str, ...]:
    notes = types.copy()
    for cell in record.filled(Column.NOTES):
        with record.blaming(cell):
            notes += filter(None, words.notes(cell.text))
    kept = tuple(dict.fromkeys(note[:NOTE_LENGTH] for note in notes))[:MOST_NOTES]
    if cut := [note for note in notes if note not in kept]:
        record.note(NoteKind.NOTES_CUT, cut[0])
    return kept


def _skill(record: Record, item: str) -> str:
    book = record.reading.book
    if book.skills and words.unquoted(item) == item:
        item = record.look_up(item, record.reading.words(Term.SKILL))
    return words.skill(item, book)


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


def _stats(record: Record, was: Profile | None) -> dict[str, int]:
    stats: dict[str, int] = {}
    for cell in record.cells:
        if not cell.written or not (
            cell.field is Column.PROFILE or isinstance(cell.field, StatRule)
        ):
            continue
        with record.blaming(cell):
            for stat, value in _stated(record, cell, was).items():
                if stats.setdefault(stat, value) != value:
                    raise faults.TwoValues(f"{stat} {stats[stat]}", f"{stat} {value}")
    return stats


def _stated(record: Record, cell: Cell, was: Profile | None) -> dict[str, int]:
    book, stat = record.reading.book, cell.field
    if words.means_none(cell.written):
        if not isinstance(stat, StatRule) or stat.start:
            record.reading.notes.append(
                Note(NoteKind.NO_VALUE, record.row, cell.column, cell.written)
            )
        return {}
    if not isinstance(stat, StatRule):
        return words.stats(cell.text, book, was)
    if stat.key == Stat.MELEE and Stat.SHOOTING in book.stats:
        if date := cell_text.day_and_month(cell.written):
            return _mastery_behind(record, cell, date)
        if "/" in cell.text:
            return words.stats(cell.text, book, was)
    return {stat.key: record.count(cell, allowed(stat, was))}


def _mastery_behind(record: Record, cell: Cell, date: tuple[int, int]) -> dict[str, int]:
    """Excel takes `3/4` for a date. It can be won back where only one order makes a mastery."""
    stats = record.reading.book.stats
    possible = {
        (melee, shooting)
        for melee, shooting in (date, date[::-1])
        if melee in stats[Stat.MELEE].bounds and shooting in stats[Stat.SHOOTING].bounds
    }
    if len(possible) != 1:
        raise faults.TurnedIntoDate(excerpt(str(cell.written)))
    [(melee, shooting)] = possible
    record.note(NoteKind.GUESSED_VALUE, cell.written, f"{melee}/{shooting}+")
    return {Stat.MELEE: melee, Stat.SHOOTING: shooting}


def _wound(record: Record, item: str) -> Wound:
    book, injuries = record.reading.book, record.reading.words(Term.INJURY)
    try:
        return words.wound(item, book)
    except (UnknownWord, words.UnreadableWound):
        name, colon, detail = item.partition(":")
        if name in injuries or not injuries.guess(name):
            raise
        return words.wound(words.quoted(record.look_up(name, injuries)) + colon + detail, book)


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
    for fate in (Fate.DEAD, Fate.RETIRED):
        if any(wound.effect.fate == fate for wound in man.wounds):
            return fate
    if sum(wound.is_amputation for wound in man.wounds) > 1:
        return Fate.RETIRED
    if man.wounds and man.wounds[-1].is_capture:
        # The history does not say whether he has been ransomed since.
        record.note(NoteKind.GUESSED_CAPTIVE, man.name)
        return Fate.CAPTIVE
    return Fate.FREE
