"""Lines with no header, whose parts say what they are: `Bruno, sergeant, sword, C3, xp 5`."""

import re
from collections.abc import Iterator

from bot.files.rosters import columns
from bot.files.rosters.columns import OF_SOLDIERS, OF_TROOPS, Column, Field
from bot.files.rosters.faults import BadLine, NoSeparators, NumberWithoutLabel
from bot.files.rosters.grid import Row
from bot.files.rosters.notes import Note, NoteKind
from bot.files.rosters.record import Cell, Record
from bot.vocabulary import terms, words
from bot.vocabulary.glossary import Glossary, UnknownWord, excerpt
from rules.errors import OutOfRange, Refusal
from rules.settings import Language
from rules.troops.troop import Kind

_BULLET = re.compile(r"(?:[-*•–]|[0-9]{1,3}[.)]) ")
_NUMBER = re.compile(r"[-+0-9.,'’/ ]+")
_LABELLED = (
    re.compile(r"(?P<label>[^:=]+)[:=] ?(?P<value>.*)"),
    re.compile(r"(?P<label>\D+?) ?(?P<value>[-+]?[0-9].*)"),
    re.compile(r"(?P<value>[0-9]+) ?(?P<label>\D+)"),
)
_COUNTED = (Column.XP, Column.MISSES, Column.SIZE, Column.MORALE)
_SOLDIER_WORDS: dict[Column, Glossary[str]] = {
    Column.ROLE: terms.ROLES,
    Column.STATUS: terms.STATUSES,
    Column.SKILLS: terms.SKILLS,
    Column.INJURIES: terms.INJURIES,
}
_SOLDIERS = {terms.KINDS.name(Kind.SOLDIERS, language).lower() for language in Language}


def records(rows: list[Row], notes: list[Note]) -> Iterator[Record]:
    for row in rows:
        line = " | ".join(row.texts)
        if columns.header_strength(line.split()[:20]) > 1 and not re.search(r"[,;|0-9]", line):
            raise NoSeparators(row.number)
        if line.startswith(("# ", "## ", "//")) or line.endswith(":"):
            notes.append(Note(NoteKind.TITLE, row.number, typed=excerpt(line)))
        elif re.sub(r"[0-9 ,;|]", "", line) in terms.TOTALS:
            notes.append(Note(NoteKind.TOTAL, row.number))
        elif parts := _parts(line):
            yield _record(row.number, parts, notes)


def _parts(line: str) -> list[str]:
    """The name, then the rest."""
    line = line[bullet.end() :] if (bullet := _BULLET.match(line)) else line
    if not (parts := words.items(line)):
        return []
    name, *rest = re.split(r" [-–—] ", line) if len(parts) == 1 else parts
    joined = re.fullmatch(r"([^:]+): (.+)", name) or re.fullmatch(r"([^(]+) \((.+)\)", name)
    if joined and all(map(_is_known, inner := words.items(joined[2]))):
        return [joined[1], *inner, *rest]
    return [words.unquoted(name), *rest]


def _record(number: int, parts: list[str], notes: list[Note]) -> Record:
    name, *rest = parts
    troop_parts = [word for part in rest for word in _troop_words(part)]
    record = Record(number, [Cell(Column.NAME, name)], any(map(_is_kind, troop_parts)), notes)
    for part in troop_parts if record.is_troop else rest:
        cell = _labelled(part) or (_of_troop if record.is_troop else _of_soldier)(record, part)
        if cell.field in (OF_SOLDIERS if record.is_troop else OF_TROOPS):
            record.note(NoteKind.SKIPPED_PART, part)
        record.cells.append(cell)
    if not rest and any(map(_is_known, name.split()[1:])):
        record.note(NoteKind.ONLY_A_NAME, name)
    return record


def _troop_words(part: str) -> list[str]:
    """`50 veteran soldiers` is three parts in one."""
    each = part.split()
    known = all(w.isdecimal() or w in terms.KINDS or w in terms.QUALITIES for w in each)
    return each if known and not _NUMBER.fullmatch(part) else [part]


def _is_kind(part: str) -> bool:
    """`soldier` is a role, and `soldiers` a kind of troop."""
    if (cell := _labelled(part)) and cell.field is Column.KIND:
        return True
    if part in terms.ROLES:
        return part.lower() in _SOLDIERS
    return part in terms.KINDS or bool(terms.KINDS.guess(part) and not terms.ROLES.guess(part))


def _labelled(part: str) -> Cell | None:
    for pattern in _LABELLED:
        if match := pattern.fullmatch(part):
            column = columns.HEADINGS.get(match["label"])
            if column and (column in _COUNTED or pattern is _LABELLED[0]):
                return Cell(column, match["value"])
    return None


def _of_troop(_: Record, part: str) -> Cell:
    if _NUMBER.fullmatch(part):
        return Cell(Column.SIZE, part)
    is_kind = part in terms.KINDS or terms.KINDS.guess(part)
    return Cell(Column.KIND if is_kind else Column.QUALITY, part)


def _of_soldier(record: Record, part: str) -> Cell:
    if field := _soldier_field(part):
        return Cell(field, part)
    if _NUMBER.fullmatch(part):
        raise BadLine(record.row, NumberWithoutLabel(excerpt(part)))
    for column, glossary in _SOLDIER_WORDS.items():
        if glossary.guess(part):
            return Cell(column, part)
    record.note(NoteKind.FREE_GEAR, part)
    return Cell(Column.GEAR, part)


def _is_known(part: str) -> bool:
    return bool(_soldier_field(part) or _labelled(part) or any(map(_is_kind, _troop_words(part))))


def _soldier_field(part: str) -> Field | None:
    for column, glossary in _SOLDIER_WORDS.items():
        if part in glossary:
            return column
    # `3/4+ 3 3` and `S3 X3` are faulty profiles, not gear.
    label = re.match(r"([^\W\d]+)[ :=]*[-+−–]?[0-9]", part)
    if re.match(r"[0-9]+ ?/ ?[0-9]|([0-9]+\+? ){6}", part) or (label and label[1] in terms.STATS):
        return Column.PROFILE
    try:
        if words.known_gear(part):
            return Column.GEAR
    except OutOfRange:
        return Column.GEAR
    try:
        words.wound(part)
    except UnknownWord:
        return None
    except Refusal:
        # `arm:middle` is a faulty wound, but a `hand axe` is gear.
        return Column.INJURIES if ":" in part else None
    return Column.INJURIES
