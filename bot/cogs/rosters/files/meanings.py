"""Gives each word of a fighter a meaning, and asks the player about those that are unknown."""

import re
from collections.abc import Iterator
from dataclasses import replace

from bot.cogs.rosters.files import outline, profiles, vocabulary
from bot.cogs.rosters.files.fields import OF_TROOPS, Cell, Column, Field, is_of_soldiers
from bot.cogs.rosters.files.lines import Line
from bot.cogs.rosters.files.outline import ListEntry
from bot.cogs.rosters.files.reading import Meaning, NoteKind, QueryTopic, RosterReading
from bot.cogs.rosters.files.record import Record, items_of, text_of
from bot.text import words
from bot.text.book_words import NotInRulebook, Term
from bot.text.glossary import UnknownWord
from rules.book.rulebook import RoleRule
from rules.errors import Refusal

_OVER_SOLDIERS: dict[Field, Field] = {Column.KIND: Column.RANK, Column.SIZE: Column.COUNT}
_CHOICES = (Column.GEAR, Column.NOTES, Column.SKILLS, Column.NAME, Column.NOTHING)
_MOST_ROLES = 18
_TERMS = {Column.SKILLS: Term.SKILL, Column.INJURIES: Term.INJURY}


def record(entry: ListEntry, reading: RosterReading) -> Record:
    """Returns a fighter's cells, in which no word is left without a meaning."""
    line, cells = entry.line, outline.cells_of(entry, reading)
    if not any(cell.field is Column.NAME for cell in line.cells):
        cells.insert(0, Cell(Column.NAME, words.unquoted(line.head)))
    if line.count is not None and not _is_counted(cells):
        cells.append(Cell(Column.COUNT, str(line.count)))
    if line.cost or any(cell.field is Column.COST and cell.written for cell in cells):
        reading.note(NoteKind.COSTS)
    if line.is_troop:
        return Record(line, _fitting(cells, line, reading), reading)
    cells = [replace(cell, field=_for_a_soldier(cell)) for cell in _fitting(cells, line, reading)]
    found = Record(line, profiles.without_foreign(cells, reading), reading)
    resolved: list[Cell] = []
    for cell in _with_name_marked(line, found.cells, reading):
        with found.blaming(cell):
            resolved += _resolved(cell, reading)
    names = [cell for cell in resolved if cell.field is Column.NAME and cell.likely]
    if names:  # As in `Leader: Aldo`, where the head says what he is.
        heads = [cell for cell in resolved if cell.field is Column.NAME and not cell.likely]
        types = [replace(cell, field=Column.RANK) for cell in heads]
        name, _, bracket = names[0].written.removesuffix(")").partition(" (")
        types = [*types, replace(names[0], field=Column.RANK, written=bracket)]
        others = [cell for cell in resolved if cell.field is not Column.NAME]
        resolved = [
            replace(names[0], written=name),
            *(each for cell in types for each in _resolved(cell, reading)),
            *others,
        ]
    return Record(line, resolved, reading)


def _is_counted(cells: list[Cell]) -> bool:
    return any(cell.field is Column.COUNT and cell.written for cell in cells)


def _for_a_soldier(cell: Cell) -> Field:
    """Returns a cell's field for a soldier. German has one word for quality and experience."""
    return Column.XP if cell.field is Column.QUALITY else _OVER_SOLDIERS.get(cell.field, cell.field)


def _fitting(cells: list[Cell], line: Line, reading: RosterReading) -> list[Cell]:
    """Leaves out what only a soldier can have from a troop, and the other way round."""
    kept = []
    for cell in cells:
        if line.is_troop:
            misfit = is_of_soldiers(cell.field) or cell.field in (Column.NOTES, Column.WORDS)
        else:
            misfit = cell.field in OF_TROOPS - set(_OVER_SOLDIERS) and not cell.written.isdecimal()
        if not misfit:
            kept.append(cell)
        elif not words.means_none(cell.written):
            reading.note(NoteKind.SKIPPED_PART, line.row, cell.written)
    return kept


def _with_name_marked(line: Line, cells: list[Cell], reading: RosterReading) -> list[Cell]:
    """Marks an unknown word as the likely name, if the head is only a type of fighter."""
    first = next(iter(line.cells), None)
    if not first or first.field is not Column.WORDS or first.column or (line.count or 1) > 1:
        return cells
    is_plain = first.likely is None or f"({first.written}" in line.text or first.written[0] == '"'
    comes_next = re.match(rf"{re.escape(line.head)}\W+{re.escape(first.written)}", line.text)
    is_a_type = vocabulary.is_only_a_type(line.head, reading)
    word = first.written.partition(" (")[0]  # `Morwenna (Necromancer)`
    is_a_name = word[0].isupper() and not vocabulary.is_fighter(word, reading)
    is_plain |= word != first.written and not vocabulary.is_thing(word, reading)
    if is_plain and comes_next and is_a_type and is_a_name:
        return [replace(each, likely=Column.NAME) if each == first else each for each in cells]
    return cells


def _resolved(cell: Cell, reading: RosterReading) -> Iterator[Cell]:
    if words.means_none(cell.written):
        yield cell
    elif cell.field is Column.WORDS:
        yield _asked(cell, cell.likely or Column.GEAR, reading)
    elif cell.field in (Column.ROLE, Column.RANK):
        role = reading.role(text_of(cell))
        word = replace(cell, written=text_of(cell))
        yield replace(cell, written=role) if role else _asked(word, Column.ROLE, reading)
    elif cell.field in (Column.SKILLS, Column.INJURIES):
        for item in items_of(cell):
            word = replace(cell, written=item)
            if not _is_known(word, reading):
                reading.count_parts(5)  # The search for a near word costs as much as five parts.
                word = _asked(word, cell.field, reading)
            yield word
    else:
        yield cell


def _is_known(cell: Cell, reading: RosterReading) -> bool:
    """Checks for a known skill or injury. One that is wrongly used is refused later."""
    try:
        (words.skill if cell.field is Column.SKILLS else words.wound)(cell.written, reading.book)
    except (UnknownWord, NotInRulebook):
        return False
    except words.UnreadableWound:
        return ":" in cell.written
    except Refusal:
        return True
    return True


def _asked(cell: Cell, likely: Column, reading: RosterReading) -> Cell:
    """Returns an unknown word as what the player said it is, or else as what it most likely is."""
    book, word, roles = reading.book, cell.written, reading.words(Term.ROLE)
    best: Meaning = likely
    misspelt = likely in _TERMS and reading.words(_TERMS[likely]).guess(word.partition(":")[0])
    if likely is Column.ROLE:
        role = roles.guess(word) or vocabulary.role_in(word, reading)
        best = book.roles[role] if role else Column.NOTES
    elif likely in _TERMS and not misspelt:
        best = Column.NOTES
    options: list[Meaning] = [*_CHOICES, *(book.roles[k] for k in _nearest_roles(word, reading))]
    meaning = reading.ask(QueryTopic.WORD, word, best, options)
    if isinstance(meaning, RoleRule):
        return replace(cell, field=Column.RANK, written=meaning.key)
    if meaning is Column.NOTES or (meaning is Column.SKILLS and not misspelt):
        word = words.quoted(word)
    return replace(cell, field=meaning, written=word, likely=likely)


def _nearest_roles(word: str, reading: RosterReading) -> list[str]:
    roles = reading.book.roles
    if len(roles) <= _MOST_ROLES:
        return list(roles)
    return reading.words(Term.ROLE).ranked(word)[:_MOST_ROLES]
