"""Builds a soldier or a troop from a record."""

from collections import Counter
from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import cycle, islice

from bot.cogs.rosters.files import faults, vocabulary
from bot.cogs.rosters.files.fields import Cell, Column
from bot.cogs.rosters.files.reading import NoteKind
from bot.cogs.rosters.files.record import Record, items_of, text_of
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
    name, reading = name_in(record), record.reading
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


def soldiers(record: Record, role: str, men: int, group: str | None) -> tuple[Soldier, ...]:
    """Returns a line's men. Their role supplies what the line does not say."""
    name, book = name_in(record), record.reading.book
    was = record.reading.present.get(typed.key(name))
    fresh = Soldier.fresh(name, book, role)
    stats = _stats(record, role, was.profile if was else None)
    xp = record.number(Column.XP, limits.EXPERIENCE)
    man = replace(
        fresh,
        profile=fresh.profile.with_values(stats),
        xp=fresh.xp if xp is None else xp,
        advanced_at=fresh.xp if xp is None else min(xp, fresh.xp),
        skills=tuple(dict.fromkeys(record.listed(Column.SKILLS, partial(_skill, record)))),
        wounds=tuple(record.listed(Column.INJURIES, partial(_wound, record))),
        notes=_notes(record),
        group=(was.group if was and was.role == role else "") if group is None else group,
    )
    try:
        man = _with_status(record, man).checked(book, was)
    except ServingAtZero as cause:
        stat = next(each for each in book.stats.values() if name_of(each) == cause.stat)
        raise record.fault(stat if record.filled(stat) else Column.PROFILE, cause) from cause
    if book.stats.keys() - {Stat.MOVE, *stats} and not book.role(role).stats:
        record.reading.assumed.append(name)
    # A column says all that he has, since he may have lost what his role brought.
    is_complete = record.has(Column.GEAR) and (record.line.literal or record.filled(Column.GEAR))
    return tuple(
        replace(
            man, gear=gear if is_complete or was else Soldier.fresh(name, book, role, gear).gear
        )
        for gear in _gear(record, men)
    )


def _gear(record: Record, men: int) -> list[tuple[str, ...]]:
    """Returns the gear of each of a line's men.

    Four men with `4x Mace` have one each, and `2 with Bow` are two of them. A column holds what
    each man has.
    """
    carried: list[list[str]] = [[] for _ in range(men)]
    turns = cycle(carried)
    for cell in record.filled(Column.GEAR):
        with record.blaming(cell):
            for item in items_of(cell):
                some, text = vocabulary.SOME.match(item), vocabulary.SHARING.sub("", item)
                pieces = words.gear(item if record.line.literal else text, record.reading.book)
                if text == item and (cell.row or not cell.column):
                    pieces = _share(pieces, men)
                for own in islice(turns, min(int(some[1]), men)) if some and men > 1 else carried:
                    own += pieces
                    if len(own) > limits.GEAR:
                        raise TooMuchGear(limits.GEAR)
    return [tuple(own) for own in carried]


def _share(pieces: tuple[str, ...], men: int) -> tuple[str, ...]:
    counts = Counter(pieces).items()
    return tuple(piece for piece, n in counts for _ in range(n if n % men else n // men))


def _notes(record: Record) -> tuple[str, ...]:
    notes: list[str] = []
    for cell in record.filled(Column.NOTES):
        with record.blaming(cell):
            notes += filter(None, words.notes(text_of(cell)))
    kept = tuple(dict.fromkeys(note[:NOTE_LENGTH] for note in notes))[:MOST_NOTES]
    if cut := [note for note in notes if note not in kept]:
        record.note(NoteKind.NOTES_CUT, cut[0])
    return kept


def _skill(record: Record, item: str) -> str:
    book = record.reading.book
    if book.skills and words.unquoted(item) == item:
        item = record.look_up(item, record.reading.words(Term.SKILL))
    return words.skill(item, book)


def name_in(record: Record) -> str:
    names: dict[str, str] = {}
    for cell in record.cells:
        if cell.field is Column.NAME and cell.written:
            with record.blaming(cell):
                name = typed.name(text_of(cell))
                names[typed.key(name)] = name
                if len(names) > 1:
                    raise faults.TwoValues(*names.values())
    if not names:
        raise record.fault(Column.NAME, faults.NameMissing())
    return names.popitem()[1]


def _stats(record: Record, role: str, was: Profile | None) -> dict[str, int]:
    stats: dict[str, int] = {}
    for cell in record.cells:
        if not cell.written or not (
            cell.field is Column.PROFILE or isinstance(cell.field, StatRule)
        ):
            continue
        with record.blaming(cell):
            for stat, value in _stated(record, cell, role, was).items():
                if stats.setdefault(stat, value) != value:
                    raise faults.TwoValues(f"{stat} {stats[stat]}", f"{stat} {value}")
    return stats


def _stated(record: Record, cell: Cell, role: str, was: Profile | None) -> dict[str, int]:
    book = record.reading.book
    stat = book.stats_of(role)[cell.field.key] if isinstance(cell.field, StatRule) else None
    if cell.label and stat:
        with suppress(Refusal):
            value = record.count(
                replace(cell, written=cell.written.strip("'″")), allowed(stat, was)
            )
            if value or not stat.at_zero:
                return {stat.key: value}
        if not words.means_none(cell.written):
            record.reading.note(NoteKind.OTHER_STAT, text=f"{cell.label} {cell.written}")
        return {}
    if words.means_none(cell.written):
        if not stat or stat.start:
            record.reading.note(
                NoteKind.NO_VALUE, record.line.row, cell.written, column=cell.column
            )
        return {}
    if not stat:
        return words.stats(text_of(cell), book, was, role)
    if stat.key == Stat.MELEE and Stat.SHOOTING in book.stats:
        if date := cell_text.day_and_month(cell.written):
            return _mastery_behind(record, cell, date)
        if "/" in text_of(cell):
            return words.stats(text_of(cell), book, was, role)
    return {stat.key: record.count(cell, allowed(stat, was))}


def _mastery_behind(record: Record, cell: Cell, date: tuple[int, int]) -> dict[str, int]:
    """Recovers a `3/4` that Excel took for a date, if only one order makes a mastery."""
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
