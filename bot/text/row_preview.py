"""What a row would do to one soldier, for whoever has to choose."""

from dataclasses import replace

from bot.locales.text import Markup, Text
from bot.text import effects as rows
from bot.text import figures
from rules.book import STANDARD, Amount, Row, Rulebook
from rules.skirmish.edit import inflict
from rules.skirmish.soldier import Fate, Soldier
from rules.skirmish.wounds import Effect, Injury, Wound

_STANDARD = {row.id: replace(row, results=()) for row in STANDARD.injuries if row.id}


def effects(t: Text, book: Rulebook, row: Row) -> Markup:
    """A row that is as the standard has it keeps the standard's words."""
    if row.id in _STANDARD and _STANDARD[row.id] == replace(row, results=()):
        arm = row.roll and book.tables[row.roll].rows != STANDARD.tables[row.roll].rows
        if not (row.id == Injury.ARM and arm):
            return t.label(Injury(row.id), "effect")
    return rows.effects(t, book, row)


def effects_on(t: Text, book: Rulebook, soldier: Soldier, row: Row) -> Markup:
    """With his own numbers, if it changes nothing else but for a price."""
    if not only_changes_stats(replace(row, spend=Amount(), pay=Amount())):
        return effects(t, book, row)
    parts = [figures.change(t, c) for c in _after(book, soldier, row).changes]
    if row.spend or row.pay:
        parts.append(rows.effects(t, book, Row(spend=row.spend, pay=row.pay)))
    if end := end_for(book, soldier, row):
        parts.append(t.label(end, "heading"))
    return t.join(parts)


def end_for(book: Rulebook, soldier: Soldier, row: Row) -> Fate | None:
    """The end that a lowered value would be for him, though the row's name hides it."""
    after = _after(book, soldier, row)
    return None if after.serving else after.fate


def only_changes_stats(row: Row) -> bool:
    bare = Row(row.results, row.name, row.id, worse=row.worse, better=row.better)
    return bool(row.worse or row.better) and row == bare


def _after(book: Rulebook, soldier: Soldier, row: Row) -> Soldier:
    wound = Wound("", effect=Effect(shifts=Effect.of(row, book).shifts))
    return inflict(replace(soldier, changes=()), wound, book=book)
