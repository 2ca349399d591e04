"""A BattleScribe roster as the lines of a list."""

from collections.abc import Iterator

from bot.cogs.rosters.files import profiles
from bot.cogs.rosters.files.battlescribe import ArmyFighter, ArmyItem, ArmyList, ItemKind
from bot.cogs.rosters.files.fields import Cell, Column
from bot.cogs.rosters.files.lines import Line
from bot.cogs.rosters.files.reading import NoteKind, RosterReading
from bot.text import words
from bot.text.book_words import Term

_COLUMNS = {ItemKind.SKILL: Column.SKILLS, ItemKind.INJURY: Column.INJURIES}


def lines_of(army: ArmyList, reading: RosterReading) -> Iterator[Line]:
    reading.treasury, reading.is_doubtful = army.treasury, True
    for thing in army.stash:
        reading.note(NoteKind.STASH, text=thing.name)
    for row, fighter in enumerate(army.fighters, start=1):
        name = fighter.custom_name or fighter.type
        cells = [Cell(Column.NAME, name), *_cells(fighter, reading)]
        section = Line(row, fighter.category, fighter.category)
        count = fighter.count if fighter.count != 1 else None
        yield Line(row, name, name, cells=cells, count=count, under_name=True, section=section)


def _cells(fighter: ArmyFighter, reading: RosterReading) -> Iterator[Cell]:
    for thing in fighter.things:
        yield _cell(thing, reading)
    if fighter.custom_name:
        yield Cell(Column.RANK, fighter.type)
    if fighter.experience is not None:
        yield Cell(Column.XP, str(fighter.experience))
    yield from profiles.cells_of(dict(fighter.characteristics), reading)


def _cell(thing: ArmyItem, reading: RosterReading) -> Cell:
    name = thing.name
    if thing.kind in (ItemKind.WEAPON, ItemKind.GEAR):
        item = name if words.items(name) == [name] else words.quoted(name)
        return Cell(Column.GEAR, "|".join([item] * min(thing.count, 100)), column=name)
    if reading.role(name):
        return Cell(Column.RANK, name)
    if name in reading.words(Term.SKILL):
        return Cell(Column.SKILLS, name)
    if thing.kind in _COLUMNS:
        return Cell(_COLUMNS[thing.kind], name)
    return Cell(Column.NOTES, words.quoted(name))
