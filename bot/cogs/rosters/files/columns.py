"""Finding a table's header, and what each of its columns holds."""

import re
from collections.abc import Mapping, Sequence
from enum import StrEnum

from bot.cogs.rosters.files.faults import MissingColumn
from bot.cogs.rosters.files.grid import GridRow
from bot.cogs.rosters.files.notes import Note, NoteKind
from bot.cogs.rosters.files.reading import RosterReading
from bot.files import cell_text
from bot.text import terms
from bot.text.book_words import Term
from bot.text.glossary import Glossary, excerpt, fold
from rules.book import StatRule
from rules.skirmish.profile import Stat

HEADER_WITHIN = 20  # Filled rows from the top.


class Column(StrEnum):
    NAME = "name"
    ROLE = "role"
    PROFILE = "profile"
    XP = "xp"
    GEAR = "gear"
    SKILLS = "skills"
    INJURIES = "injuries"
    STATUS = "status"
    MISSES = "misses"
    KIND = "kind"
    QUALITY = "quality"
    SIZE = "size"
    MORALE = "morale"
    NOTES = "notes"
    RANK = "rank"
    """A role, or else what he is in some other game."""
    COUNT = "count"
    """So many soldiers alike."""


Field = Column | StatRule

OF_TROOPS = frozenset({Column.KIND, Column.QUALITY, Column.SIZE})

# Beside these headings, a letter is another game's: `M` is movement where there is a `WS`.
_FALSE_FRIENDS = {"ws": ("m",), "kg": ("m", "w"), "ac": ("m", "d")}

HEADINGS = Glossary.load("roster_headings", Column)
_UNIT = Glossary.load("roster_unit_headings", str)


def key_of(field: Field) -> str:
    return field.value if isinstance(field, Column) else field.key


def is_of_soldiers(field: Field) -> bool:
    return field not in (*OF_TROOPS, Column.NAME, Column.MORALE, Column.NOTES)


def header_strength(cells: Sequence[str], reading: RosterReading) -> int:
    """Counts the columns that these cells name, or returns 0 if they are no header."""
    if any(cell.strip().isdecimal() and not reading.stat(cell) for cell in cells[1:]):
        return 0
    named = [cell for cell in cells if cell in HEADINGS or reading.stat(cell)]
    has_name = any(HEADINGS.get(cell) is Column.NAME for cell in named)
    return len(named) if has_name or len(named) > 1 else 0


def of_another_game(header: GridRow, reading: RosterReading) -> set[int]:
    """Finds the places of the headings that only look like this rulebook's."""
    own, letters = map(fold, reading.book.stats), set(map(fold, header.texts))
    letters.difference_update(own)
    misleading = {each for sign in letters for each in _FALSE_FRIENDS.get(sign, ())} & letters
    return {at for at, text in header.cells.items() if fold(text) in misleading}


def label(header: GridRow, place: int) -> str:
    """Names a column as a spreadsheet shows it: `C (Stärke)`."""
    from openpyxl.utils import get_column_letter  # 8 MB, which most processes never need.

    letter = get_column_letter(place + 1) if place < 16_384 else str(place + 1)
    heading = header.cells.get(place, "").replace("\n", " ")
    return f"{letter} ({excerpt(heading)})" if heading else letter


def layout(header: GridRow, body: Sequence[GridRow], reading: RosterReading) -> dict[int, Field]:
    """Works out what each known column holds, by its place."""
    foreign = of_another_game(header, reading)
    headings = {at: text for at, text in header.cells.items() if at not in foreign}
    fields = _named(headings, reading)
    for place, field in _guesses(headings, fields, reading).items():
        fields[place] = field
        column, meant = label(header, place), _heading_of(field, reading)
        reading.notes.append(Note(NoteKind.GUESSED_COLUMN, column=column, meant=meant))
    fields = _in_context(header, fields | _ranks(header, body, fields, reading))
    found = set(fields.values())
    needed = [Column.NAME]
    if found & OF_TROOPS and not any(map(is_of_soldiers, found)):
        needed += [Column.KIND, Column.SIZE]
    if missing := [column for column in needed if column not in found]:
        raise MissingColumn(header.number, missing[0].value)
    return fields


def _named(headings: Mapping[int, str], reading: RosterReading) -> dict[int, Field]:
    """A stat's own key comes first, except in the header that troops are exported with."""
    of_troops = set(headings.values()) == {Column.NAME, *OF_TROOPS, Column.MORALE}
    keys = {} if of_troops else {fold(key): stat for key, stat in reading.book.stats.items()}

    def named(heading: str) -> Field | None:
        # A unit or a number after the name does not matter: `Move (cm)`, `Skill 2`, `M 3/4+`.
        bare = re.split(r"[(\[0-9]", heading, maxsplit=1)[0]
        stat = keys.get(fold(cell_text.unescape_formula(heading))) or keys.get(fold(bare))
        return stat or HEADINGS.get(bare) or reading.stat(heading) or reading.stat(bare)

    return {at: field for at, text in headings.items() if (field := named(text))}


def _guesses(
    headings: Mapping[int, str], fields: dict[int, Field], reading: RosterReading
) -> dict[int, Field]:
    guesses: dict[int, Field] = {}
    for place, heading in headings.items():
        if place in fields:
            continue
        stat = reading.book.stats.get(reading.words(Term.STAT).guess(heading) or "")
        guess = HEADINGS.guess(heading) or stat
        if heading in terms.ROLES or heading in reading.words(Term.ROLE):
            guess = Column.NAME
        if guess and guess not in (fields | guesses).values():
            guesses[place] = guess
    return guesses


def _ranks(
    header: GridRow, body: Sequence[GridRow], fields: dict[int, Field], reading: RosterReading
) -> dict[int, Field]:
    """A column `Type` with no kind of troop in it says what each soldier is."""
    kinds, roles = reading.words(Term.KIND), reading.words(Term.ROLE)
    ranks: dict[int, Field] = {}
    for place, field in fields.items():
        if field is Column.KIND and fold(header.cells[place]) != Column.KIND:
            types = {row.cells[place] for row in body if place in row.cells}
            personal = Column.SIZE not in fields.values() or any(each in roles for each in types)
            if personal and not any(each in kinds or kinds.guess(each) for each in types):
                ranks[place] = Column.RANK
    return ranks


def _heading_of(field: Field, reading: RosterReading) -> str:
    if isinstance(field, Column):
        return HEADINGS.translated(field)
    return reading.words(Term.STAT).translated(field.key)


def _in_context(header: GridRow, fields: dict[int, Field]) -> dict[int, Field]:
    """Some headings mean one thing over soldiers and another over troops."""
    found = set(map(key_of, fields.values()))
    personal = {key_of(field) for field in fields.values() if is_of_soldiers(field)}
    other_sense: dict[str, Column] = {}
    counted = Column.SIZE in found or Stat.STRENGTH in found
    if Column.KIND in found and counted and personal <= {Column.XP, Stat.STRENGTH}:
        other_sense = {Column.XP: Column.QUALITY, Stat.STRENGTH: Column.SIZE}
    elif Column.SIZE not in found and (personal or "kind" not in map(fold, header.texts)):
        other_sense = {Column.KIND: Column.RANK, Column.QUALITY: Column.XP}
    meant = dict(fields)
    for place, field in fields.items():
        sense = other_sense.get(key_of(field))
        if sense and sense not in found and fold(header.cells[place]) not in ("xp", "quality"):
            meant[place] = sense
    names = [place for place, field in meant.items() if field is Column.NAME]
    if Column.KIND not in meant.values() and len({fold(header.cells[at]) for at in names}) > 1:
        meant |= {at: Column.RANK for at in names if header.cells[at] in _UNIT}
    return meant
