"""Finding a table's header, and what each of its columns holds."""

import re
from collections.abc import Mapping, Sequence

from bot.cogs.rosters.files import profiles, vocabulary
from bot.cogs.rosters.files.faults import MissingColumn
from bot.cogs.rosters.files.fields import (
    HEADINGS,
    LARGEST_GROUP,
    OF_TROOPS,
    Column,
    Field,
    is_of_soldiers,
    key_of,
)
from bot.cogs.rosters.files.grid import GridRow
from bot.cogs.rosters.files.reading import NoteKind, QueryTopic, RosterReading
from bot.files import cell_text
from bot.text import terms, words
from bot.text.book_words import Term
from bot.text.glossary import excerpt, fold
from rules.book import Rulebook
from rules.skirmish.profile import Stat

HEADER_WITHIN = 40  # Filled rows from the top.
_SAMPLE = 30  # Rows that show what a column holds.
_CHOICES = (
    *(Column.NOTHING, Column.NAME, Column.COUNT, Column.RANK, Column.GROUP, Column.XP),
    *(Column.GEAR, Column.SKILLS, Column.INJURIES, Column.NOTES),
)


def header_strength(cells: Sequence[str], reading: RosterReading) -> int:
    """Counts the columns that these cells name, or returns 0 if they are no header."""
    if any(vocabulary.is_number(cell.strip()) and not reading.stat(cell) for cell in cells[1:]):
        return 0
    named = [
        cell
        for cell in cells
        if cell in HEADINGS or reading.stat(cell) or _is_a_cost(cell, reading)
    ]
    if len(cells) == 1 and vocabulary.is_section(cells[0]):
        return 0
    has_name = any(HEADINGS.get(cell) is Column.NAME for cell in named)
    return len(named) if has_name or len(named) > 1 else 0


def label(header: GridRow, place: int) -> str:
    """Names a column as a spreadsheet shows it: `C (Stärke)`."""
    from openpyxl.utils import get_column_letter  # 8 MB, which most processes never need.

    letter = get_column_letter(place + 1) if place < 16_384 else str(place + 1)
    heading = header.cells.get(place, "").replace("\n", " ")
    return f"{letter} ({excerpt(heading)})" if heading else letter


def layout(header: GridRow, body: Sequence[GridRow], reading: RosterReading) -> dict[int, Field]:
    """Works out what each column holds, by its place, and lets the player say otherwise."""
    values: dict[int, list[str]] = {}
    for row in body:
        for place, text in row.cells.items():
            if not words.means_none(text):
                values.setdefault(place, []).append(text)
    fields = _by_heading(header, body, reading)
    for place, found in values.items():
        is_figures = all(map(vocabulary.is_number, found[:_SAMPLE]))
        has_figures = any(re.search("[0-9]", text) for text in found[:_SAMPLE])
        misfit = Column.GEAR if is_figures else None if has_figures else Column.COST
        if fields.get(place, misfit) is misfit:
            fields[place] = _by_content(header, place, found[:_SAMPLE], reading)
    if Column.NAME not in fields.values() and header.cells:
        fields |= _likely_names(header, values, fields, reading)
    if Column.KIND not in fields.values() and not _has_armies(fields, values):
        fields |= {at: Column.COUNT for at in fields if fields[at] is Column.SIZE}
    chosen: dict[int, Field] = {}
    options: list[Field] = [*_CHOICES, *reading.book.stats.values()]
    for place in sorted(values):
        chosen[place] = reading.ask(QueryTopic.COLUMN, label(header, place), fields[place], options)
    if any(chosen[at] is Column.NAME and fields[at] is not Column.NAME for at in chosen):
        chosen |= {at: Column.RANK for at in chosen if chosen[at] is fields[at] is Column.NAME}
    _note_guesses(header, {at: each for at, each in chosen.items() if each == fields[at]}, reading)
    _check_complete(header, set((fields | chosen).values()))
    return fields | chosen


def heading_of(field: Field, book: Rulebook) -> str:
    if isinstance(field, Column):
        return HEADINGS.translated(field)
    return Term.STAT.glossary(book).translated(field.key)


def _by_heading(
    header: GridRow, body: Sequence[GridRow], reading: RosterReading
) -> dict[int, Field]:
    fields = _named(header.cells, reading)
    if profiles.is_foreign(header.texts, reading):
        for place, field in fields.items():
            if not isinstance(field, Column):
                stat = profiles.own_stat(header.cells[place], header.texts, reading)
                fields[place] = stat or Column.NOTHING
    fields |= _guesses(header.cells, fields, reading)
    return _in_context(header, fields | _ranks(header, body, fields, reading))


def _by_content(header: GridRow, place: int, found: list[str], reading: RosterReading) -> Column:
    """Guesses what a column with no known heading holds: words to read, costs or nothing."""
    if _is_ticked(header, place, found, reading):
        return Column.WORDS
    if not any(map(vocabulary.words_of, found)):
        return Column.NOTHING if header.cells else Column.COST
    parts = [part for text in found for part in words.items(text)[:3]]
    known = sum(
        vocabulary.known_as(part, reading) not in (None, Column.COST)
        or vocabulary.is_thing(part, reading)
        or vocabulary.is_section(part)
        for part in parts
    )
    return Column.WORDS if 2 * known > len(parts) or not header.cells else Column.NOTHING


def _is_ticked(header: GridRow, place: int, found: list[str], reading: RosterReading) -> bool:
    """Checks for a column `Shield` with an `x` for each who has one."""
    is_a_thing = vocabulary.is_thing(header.cells.get(place, ""), reading)
    return is_a_thing and all(vocabulary.is_tick(text) or text == "0" for text in found)


def _likely_names(
    header: GridRow, values: dict[int, list[str]], fields: dict[int, Field], reading: RosterReading
) -> dict[int, Field]:
    """Picks a column for the names where no heading does: that with most different words."""

    def likelihood(place: int) -> tuple[bool, int]:
        texts = set(values[place][:_SAMPLE])
        names = [each for each in texts if vocabulary.words_of(each)]
        names = [each for each in names if not vocabulary.is_section(each)]
        has_fighters = any(vocabulary.is_fighter(each, reading) for each in names)
        return has_fighters, len(names)

    free = (Column.NOTHING, Column.WORDS, Column.RANK, Column.ROLE, Column.GROUP)
    places = [at for at in sorted(values) if fields[at] in free and likelihood(at)[1]]
    unexplained = [at for at in places if fields[at] is Column.NOTHING and at == places[0]]
    if unexplained and len(set(values[places[0]])) == max(len(set(values[at])) for at in places):
        return {places[0]: Column.NAME}
    return {max(places, key=likelihood): Column.NAME} if places else {}


def _note_guesses(header: GridRow, fields: dict[int, Field], reading: RosterReading) -> None:
    named = _named(header.cells, reading)
    for place, field in fields.items():
        column = label(header, place)
        if field is Column.NOTHING:
            reading.note(NoteKind.SKIPPED_COLUMN, column=column)
        elif place not in named or (field is Column.NAME and named[place] is not field):
            meant = heading_of(field, reading.book)
            reading.note(NoteKind.GUESSED_COLUMN, column=column, meant=meant)


def _has_armies(fields: dict[int, Field], values: dict[int, list[str]]) -> bool:
    """Checks for numbers that are more likely troops' sizes than counts of soldiers."""
    sizes = [text for at, each in values.items() if fields[at] is Column.SIZE for text in each]
    is_large = any(text.isdecimal() and int(text[:9]) > LARGEST_GROUP for text in sizes)
    return Column.COST not in fields.values() and (is_large or Column.QUALITY in fields.values())


def _check_complete(header: GridRow, found: set[Field]) -> None:
    needed = [Column.NAME] if header.cells else []
    if found & OF_TROOPS and not any(map(is_of_soldiers, found)):
        needed += [Column.KIND, Column.SIZE]
    if missing := [column for column in needed if column not in found]:
        raise MissingColumn(header.number, missing[0].value)


def _is_a_cost(heading: str, reading: RosterReading) -> bool:
    """Checks for `Cost`, `gold each` or `Total`."""
    found = vocabulary.words_of(heading)
    is_plain = len(found) <= 3 and not re.search(r"[0-9:]", heading)
    return is_plain and any(
        HEADINGS.get(word) is Column.COST
        or word in terms.TOTALS
        or vocabulary.is_money(word, reading)
        for word in found
    )


def _named(headings: Mapping[int, str], reading: RosterReading) -> dict[int, Field]:
    """Looks up the headings. A stat's key comes first, except in the header of exported troops."""
    of_troops = set(headings.values()) == {Column.NAME, *OF_TROOPS, Column.MORALE}
    keys = {} if of_troops else {fold(key): stat for key, stat in reading.book.stats.items()}

    def named(heading: str) -> Field | None:
        # A unit or a number after the name does not matter: `Move (cm)`, `Skill 2`, `M 3/4+`.
        bare = re.split(r"[(\[0-9]", heading, maxsplit=1)[0]
        stat = keys.get(fold(cell_text.unescape_formula(heading))) or keys.get(fold(bare))
        field = stat or HEADINGS.get(bare) or reading.stat(heading) or reading.stat(bare)
        return field or (Column.COST if _is_a_cost(bare, reading) else None)

    fields = {at: field for at, text in headings.items() if (field := named(text))}
    if list(headings.values())[-2:] == [Column.NOTES, Column.GROUP]:  # A stat may be called so too.
        fields[max(headings)] = Column.GROUP
    return fields


def _guesses(
    headings: Mapping[int, str], fields: dict[int, Field], reading: RosterReading
) -> dict[int, Field]:
    guesses: dict[int, Field] = {}
    for place, heading in headings.items():
        if place in fields:
            continue
        stat = reading.book.stats.get(reading.words(Term.STAT).guess(heading) or "")
        guess = HEADINGS.guess(heading) or stat
        if heading in terms.ROLES or reading.role(heading) or vocabulary.is_section(heading):
            guess = Column.NAME
        if guess and guess not in (fields | guesses).values():
            guesses[place] = guess
    return guesses


def _ranks(
    header: GridRow, body: Sequence[GridRow], fields: dict[int, Field], reading: RosterReading
) -> dict[int, Field]:
    """Finds each column `Type` that holds soldiers' ranks, and no kinds of troop."""
    kinds = reading.words(Term.KIND)
    ranks: dict[int, Field] = {}
    for place, field in fields.items():
        if field is Column.KIND and fold(header.cells[place]) != Column.KIND:
            types = {row.cells[place] for row in body if place in row.cells}
            personal = Column.SIZE not in fields.values() or Column.NAME not in fields.values()
            personal |= any(vocabulary.is_fighter(each, reading) for each in types)
            if personal and not any(each in kinds or kinds.guess(each) for each in types):
                ranks[place] = Column.RANK
    return ranks


def _in_context(header: GridRow, fields: dict[int, Field]) -> dict[int, Field]:
    """Settles the headings that mean one thing over soldiers and another over troops."""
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
        units = [at for at in names if vocabulary.is_section(header.cells[at])]
        meant |= dict.fromkeys(units[: len(names) - 1], Column.RANK)
    return meant
