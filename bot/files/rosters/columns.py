"""Finding a table's header, and what each of its columns holds."""

import re
from collections.abc import Sequence
from enum import StrEnum

from openpyxl.utils import get_column_letter

from bot.files.rosters.faults import MissingColumn
from bot.files.rosters.grid import Row
from bot.files.rosters.notes import Note, NoteKind
from bot.vocabulary import terms
from bot.vocabulary.glossary import Glossary, excerpt, fold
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


Field = Column | Stat

OF_TROOPS = frozenset[Field]({Column.KIND, Column.QUALITY, Column.SIZE})
OF_SOLDIERS = frozenset[Field]({*Column, *Stat}) - OF_TROOPS - {Column.NAME, Column.MORALE}

HEADINGS = Glossary({
    Column.NAME: (
        "Name, names, troop, unit, soldier name, troop name, unit name",
        "Name, Namen, Trupp, Truppe, Einheit",
        "Nome, nomi, truppa, unità, reparto",
    ),
    Column.ROLE: ("Role, rank", "Rolle, Rang", "Ruolo, grado"),
    Column.PROFILE: ("Profile, stats", "Profil, Werte", "Profilo, caratteristiche"),
    Column.XP: (
        "XP, exp, experience",
        "EP, Erfahrungspunkte",
        "PE, esperienza, punti esperienza",
    ),
    Column.GEAR: (
        "Gear, equipment, weapon, weapons",
        "Ausrüstung, Waffe, Waffen",
        "Equipaggiamento, arma, armi",
    ),
    Column.SKILLS: (
        "Skills, skill",
        "Fähigkeiten, Fähigkeit, Fertigkeiten",
        "Abilità, abilità speciali, abilità speciale",
    ),
    Column.INJURIES: ("Injuries, injury", "Verletzungen, Verletzung", "Lesioni, lesione"),
    Column.STATUS: ("Status, state", "Status, Zustand", "Stato"),
    Column.MISSES: (
        "Misses, games to miss", "Aussetzen, setzt aus", "Salta, partite da saltare"
    ),
    Column.KIND: ("Kind, type", "Art, Typ, Truppenart", "Tipo"),
    Column.QUALITY: ("Quality", "Qualität, Erfahrung", "Qualità"),
    Column.SIZE: (
        "Size, count, number, men",
        "Anzahl, Größe, Mann, Truppstärke, Anfangsstärke",
        "Numero, uomini, effettivi",
    ),
    Column.MORALE: ("Morale", "Moral, Moralwert, Moralwerte", "Morale"),
})  # fmt: skip


def field_named(heading: str) -> Field | None:
    """A unit or a number after the name does not matter: `Move (cm)`, `Skill 2`, `M 3/4+`."""
    bare = re.split(r"[(\[0-9]", heading, maxsplit=1)[0]
    return HEADINGS.get(bare) or terms.STATS.get(bare)


def header_strength(cells: Sequence[str]) -> int:
    """How many columns these cells name; 0 if they are no header."""
    if any(cell.strip().isdecimal() for cell in cells[1:]):
        return 0
    named = [cell for cell in cells if cell in HEADINGS or cell in terms.STATS]
    has_name = any(HEADINGS.get(cell) is Column.NAME for cell in named)
    return len(named) if has_name or len(named) > 1 else 0


def label(header: Row, place: int) -> str:
    """A column as its owner sees it: `C (Stärke)`."""
    letter = get_column_letter(place + 1) if place < 16_384 else str(place + 1)
    heading = header.cells.get(place, "").replace("\n", " ")
    return f"{letter} ({excerpt(heading)})" if heading else letter


def layout(header: Row, notes: list[Note]) -> dict[int, Field]:
    """What each known column holds, by its place."""
    fields = {at: field for at, text in header.cells.items() if (field := field_named(text))}
    for place, field in _guesses(header, fields).items():
        fields[place] = field
        notes.append(Note(NoteKind.GUESSED_COLUMN, column=label(header, place), meant=field.value))
    fields = _in_context(header, fields)
    found = set(fields.values())
    needed = [Column.NAME]
    if found & OF_TROOPS and not found & OF_SOLDIERS:
        needed += [Column.KIND, Column.SIZE]
    if missing := [column for column in needed if column not in found]:
        raise MissingColumn(header.number, missing[0].value)
    return fields


def _guesses(header: Row, fields: dict[int, Field]) -> dict[int, Field]:
    guesses: dict[int, Field] = {}
    for place, heading in header.cells.items():
        if place in fields:
            continue
        guess = HEADINGS.guess(heading) or terms.STATS.guess(heading)
        if heading in terms.ROLES:
            guess = Column.NAME
        if guess and guess not in (fields | guesses).values():
            guesses[place] = guess
    return guesses


def _in_context(header: Row, fields: dict[int, Field]) -> dict[int, Field]:
    """Some headings mean one thing over soldiers and another over troops."""
    found = set(fields.values())
    other_sense: dict[Field, Field] = {}
    if Column.KIND in found and found & OF_SOLDIERS <= {Column.XP, Stat.STRENGTH}:
        other_sense = {Column.XP: Column.QUALITY, Stat.STRENGTH: Column.SIZE}
    elif Column.SIZE not in found:
        other_sense = {Column.KIND: Column.ROLE, Column.QUALITY: Column.XP}
    meant = dict(fields)
    for place, field in fields.items():
        sense = other_sense.get(field)
        if sense and sense not in found and fold(header.cells[place]) not in ("xp", "quality"):
            meant[place] = sense
    return meant
