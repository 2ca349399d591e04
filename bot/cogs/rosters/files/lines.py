"""Reading lines with no header, whose parts say what they are: `Bruno, sergeant, sword, xp 5`."""

import re
from collections.abc import Iterator

from bot.cogs.rosters.files import army_lists, columns
from bot.cogs.rosters.files.columns import Column, Field
from bot.cogs.rosters.files.faults import NoSeparators, NumberWithoutLabel, TakenForTroop
from bot.cogs.rosters.files.grid import GridRow
from bot.cogs.rosters.files.notes import Note, NoteKind
from bot.cogs.rosters.files.reading import RosterReading
from bot.cogs.rosters.files.record import Cell, Record
from bot.text import terms, words
from bot.text.book_words import NotInRulebook, Term
from bot.text.glossary import Glossary, UnknownWord, excerpt
from rules.book import arms
from rules.errors import BadLine, OutOfRange, Refusal
from rules.settings import Language
from rules.troops.troop import Kind

_BULLET = re.compile(r"(?:[-*•–]|[0-9]{1,3}[.)]) ")
_DASH = re.compile(r" [-–—] ")
_LONGEST_HEAD = 300
_HEAD = re.compile(r"(?P<name>[^(]+?)(?: ?\((?P<inner>[^()]+)\))?(?:(?::| [-–—]) (?P<rest>.+))?")
_SEVERAL = (
    re.compile(r"(?P<count>[0-9]{1,3}) ?[x×]? (?P<name>\D.*)"),
    re.compile(r"(?P<name>.+?) \(?[x×] ?(?P<count>[0-9]{1,3})\)?"),
    re.compile(r"(?P<name>.+?) \((?P<count>[0-9]{1,3})[x×]?\)"),
)
_BOLD = re.compile(r"(\*\*|__)(\S(?:.{0,200}?\S)?)\1")
_SECTIONS = Glossary.load("roster_sections", str)

_NUMBER = re.compile(r"[-+0-9.,'’/ ]+")
_LABELLED = (
    re.compile(r"(?P<label>[^:=]+)[:=] ?(?P<value>.*)"),
    re.compile(r"(?P<label>\D+?) ?(?P<value>[-+]?[0-9].*)"),
    re.compile(r"(?P<value>[0-9]+) ?(?:x )?(?P<label>\D+)"),
)
_COUNTED = (Column.XP, Column.MISSES, Column.SIZE, Column.MORALE)
_SOLDIERS = {terms.KINDS.name(Kind.SOLDIERS, language).lower() for language in Language}


def records(rows: list[GridRow], reading: RosterReading) -> Iterator[Record]:
    if army_lists.is_army_list(rows):
        for row in army_lists.plain_rows(rows, reading.notes):
            if parts := words.items(row.texts[0]):
                yield _model(row.number, parts, reading)
        return
    for row in rows:
        written = " | ".join(row.texts)
        line = _BOLD.sub(r"\2", written)
        is_header = columns.header_strength(line.split()[:20], reading) > 1
        if is_header and not re.search(r"[,;|0-9]", line):
            raise NoSeparators(row.number)
        if line.startswith(("# ", "## ", "### ", "//")) or line.endswith(":") or line in _SECTIONS:
            reading.notes.append(Note(NoteKind.TITLE, row.number, typed=excerpt(line)))
        elif re.sub(r"[0-9 ,;|]", "", line) in terms.TOTALS:
            reading.notes.append(Note(NoteKind.TOTAL, row.number))
        elif _BOLD.fullmatch(written) and row is rows[0] and not _BOLD.fullmatch(rows[-1].texts[0]):
            reading.notes.append(Note(NoteKind.SKIPPED_ROW, row.number, typed=excerpt(line)))
        elif parts := _parts(line):
            yield _record(row.number, parts, reading)


def _parts(line: str) -> list[str]:
    """Splits a line. The first part is the name, with what a bracket, colon or dash adds to it."""
    line = line[bullet.end() :] if (bullet := _BULLET.match(line)) else line
    if len(parts := words.items(line)) != 1 or line.startswith('"'):
        return parts
    head, *rest = _DASH.split(line)
    return [" - ".join((head, *rest[:1])), *rest[1:]]


def _record(number: int, parts: list[str], reading: RosterReading) -> Record:
    head, *rest = parts
    name, types, attached = _split(head, number, reading)
    rest = [*attached, *rest]
    troop_parts = [word for part in rest for word in _troop_words(part, reading)]
    kind = next((word for word in troop_parts if _is_kind(word, reading)), None)
    if kind is None:
        record = _soldiers(number, name, rest, reading, literal=head.startswith('"'))
    else:
        record = Record(number, [Cell(Column.NAME, name)], True, reading)
        for part in troop_parts:
            _enter(record, _labelled_cell(part) or _troop_cell(record, part, kind), part)
    record.cells.extend(Cell(Column.RANK, each) for each in types)
    unseparated = not rest and any(_is_known(word, reading) for word in name.split()[1:])
    if (unseparated or re.search(r"[(\[*]", record.cells[0].written)) and not head.startswith('"'):
        record.note(NoteKind.ONLY_A_NAME, name)
    return record


def _split(head: str, number: int, reading: RosterReading) -> tuple[str, list[str], list[str]]:
    """`Aldo (leader, champion): sword` is his name, a type that is no role, and two parts."""
    match = _HEAD.fullmatch(head) if len(head) <= _LONGEST_HEAD else None
    if not match or head.startswith('"'):
        return words.unquoted(head), [], []
    name, inner = match["name"], words.items(match["inner"] or "")
    rest = words.items(match["rest"] or "")
    if re.fullmatch(r"[x×]? ?[0-9]+[x×]?", match["inner"] or ""):
        return f"{name} ({match['inner']})", [], rest
    known = [part for part in inner if _is_known(part, reading)]
    if inner and not known and not rest:
        return head, [], []
    if rest and not _is_known(rest[0], reading):
        reading.notes.append(
            Note(NoteKind.SPLIT_NAME, number, typed=excerpt(head), meant=excerpt(name))
        )
    return name, [part for part in inner if part not in known], [*known, *rest]


def _model(number: int, parts: list[str], reading: RosterReading) -> Record:
    """Reads an army list's entry, which names a type of soldier, so that several may share it."""
    name, *rest = parts
    record = _soldiers(number, name, rest, reading)
    if not record.filled(Column.COUNT):
        record.cells.append(Cell(Column.COUNT, "1"))
    called, roles = record.cells[0].written, reading.words(Term.ROLE)
    role = roles.get(called) or roles.get(called.rpartition(" ")[2])
    if role and not record.filled(Column.ROLE):
        record.cells.append(Cell(Column.ROLE, role))
    return record


def _soldiers(
    number: int, name: str, parts: list[str], reading: RosterReading, *, literal: bool = False
) -> Record:
    record = Record(number, [Cell(Column.NAME, name)], False, reading)
    if not literal and (several := _several(name)):
        record.cells[:] = Cell(Column.NAME, several["name"]), Cell(Column.COUNT, several["count"])
        parts = [_share(part, int(several["count"])) for part in parts]
    for part in parts:
        _enter(record, _labelled_cell(part) or _soldier_cell(record, part), part)
    return record


def _several(text: str) -> re.Match[str] | None:
    return next(filter(None, (form.fullmatch(text[:_LONGEST_HEAD]) for form in _SEVERAL)), None)


def _share(part: str, men: int) -> str:
    """Four warriors with `4x Mace` have one each."""
    counted = re.fullmatch(r"([0-9]{1,3})[x×] (.+)", part)
    if not counted or not men or int(counted[1]) % men:
        return part
    each = int(counted[1]) // men
    return counted[2] if each == 1 else f"{each}x {counted[2]}"


def _enter(record: Record, cell: Cell, part: str) -> None:
    if record.cannot_have(cell.field):
        record.note(NoteKind.SKIPPED_PART, part)
    record.cells.append(cell)


def _troop_words(part: str, reading: RosterReading) -> list[str]:
    """`50 veteran soldiers` is three parts in one."""
    each, kinds, qualities = part.split(), reading.words(Term.KIND), reading.words(Term.QUALITY)
    known = all(word.isdecimal() or word in kinds or word in qualities for word in each)
    return each if known and not _NUMBER.fullmatch(part) else [part]


def _is_kind(part: str, reading: RosterReading) -> bool:
    """`soldier` is a role, and `soldiers` a kind of troop."""
    if (cell := _labelled_cell(part)) and cell.field is Column.KIND:
        return True
    kinds, roles = reading.words(Term.KIND), reading.words(Term.ROLE)
    if part in roles:
        return part in kinds and (part.lower() in _SOLDIERS or part not in terms.ROLES)
    return part in kinds or bool(kinds.guess(part) and not roles.guess(part))


def _labelled_cell(part: str) -> Cell | None:
    for pattern in _LABELLED:
        if match := pattern.fullmatch(part):
            column = columns.HEADINGS.get(match["label"])
            if column and (column in _COUNTED or pattern is _LABELLED[0]):
                return Cell(column, match["value"])
    return None


def _troop_cell(record: Record, part: str, kind: str) -> Cell:
    if _NUMBER.fullmatch(part):
        return Cell(Column.SIZE, part)
    for column, term in ((Column.KIND, Term.KIND), (Column.QUALITY, Term.QUALITY)):
        if part in (known := record.reading.words(term)) or known.guess(part):
            return Cell(column, part)
    raise BadLine(record.row, TakenForTroop(excerpt(kind), excerpt(part)))


def _soldier_cell(record: Record, part: str) -> Cell:
    if field := _soldier_field(part, record.reading):
        return Cell(field, part)
    if _NUMBER.fullmatch(part):
        raise BadLine(record.row, NumberWithoutLabel(excerpt(part)))
    for column, glossary in _soldier_words(record.reading).items():
        if glossary.guess(part):
            return Cell(column, part)
    return Cell(Column.GEAR, part)


def _soldier_words(reading: RosterReading) -> dict[Column, Glossary[str]]:
    return {
        Column.ROLE: reading.words(Term.ROLE),
        Column.STATUS: terms.STATUSES,
        Column.SKILLS: reading.words(Term.SKILL),
        Column.INJURIES: reading.words(Term.INJURY),
    }


def _is_known(part: str, reading: RosterReading) -> bool:
    troop = (_is_kind(word, reading) for word in _troop_words(part, reading))
    return bool(_soldier_field(part, reading) or _labelled_cell(part) or any(troop))


def _soldier_field(part: str, reading: RosterReading) -> Field | None:
    for column, glossary in _soldier_words(reading).items():
        if part in glossary:
            return column
    # `3/4+ 3 3` and `S3 X3` are faulty profiles, not gear.
    label = re.match(r"([^\W\d]+)[ :=]*[-+−–]?[0-9]", part)
    if re.match(r"[0-9]+ ?/ ?[0-9]|([0-9]+\+? ){2,}[0-9]", part) or (
        label and reading.stat(label[1])
    ):
        return Column.PROFILE
    try:
        if words.known_gear(part) or arms.recognised(excerpt(part)):
            return Column.GEAR
    except OutOfRange:
        return Column.GEAR
    try:
        words.wound(part, reading.book)
    except (UnknownWord, NotInRulebook):
        return None
    except Refusal:
        # `arm:middle` is a faulty wound, but an `arm ring` is gear.
        return Column.INJURIES if ":" in part else None
    return Column.INJURIES
