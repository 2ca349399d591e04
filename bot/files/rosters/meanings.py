"""What one part of a typed line is, to judge by its words: a role, gear, a size."""

import re

from bot.files.rosters import columns
from bot.files.rosters.columns import Column, Field
from bot.files.rosters.faults import BadLine, NumberWithoutLabel, TakenForTroop
from bot.files.rosters.reading import Reading
from bot.files.rosters.record import Cell, Record
from bot.vocabulary import terms, words
from bot.vocabulary.book import NotInRulebook, Term
from bot.vocabulary.glossary import Glossary, UnknownWord, excerpt
from rules.book import arms
from rules.errors import OutOfRange, Refusal
from rules.settings import Language
from rules.troops.troop import Kind

_NUMBER = re.compile(r"[-+0-9.,'’/ ]+")
_LABELLED = (
    re.compile(r"(?P<label>[^:=]+)[:=] ?(?P<value>.*)"),
    re.compile(r"(?P<label>\D+?) ?(?P<value>[-+]?[0-9].*)"),
    re.compile(r"(?P<value>[0-9]+) ?(?:x )?(?P<label>\D+)"),
)
_COUNTED = (Column.XP, Column.MISSES, Column.SIZE, Column.MORALE)
_SOLDIERS = {terms.KINDS.name(Kind.SOLDIERS, language).lower() for language in Language}


def troop_words(part: str, reading: Reading) -> list[str]:
    """`50 veteran soldiers` is three parts in one."""
    each, kinds, qualities = part.split(), reading.words(Term.KIND), reading.words(Term.QUALITY)
    known = all(word.isdecimal() or word in kinds or word in qualities for word in each)
    return each if known and not _NUMBER.fullmatch(part) else [part]


def is_kind(part: str, reading: Reading) -> bool:
    """`soldier` is a role, and `soldiers` a kind of troop."""
    if (cell := labelled(part)) and cell.field is Column.KIND:
        return True
    kinds, roles = reading.words(Term.KIND), reading.words(Term.ROLE)
    if part in roles:
        return part in kinds and (part.lower() in _SOLDIERS or part not in terms.ROLES)
    return part in kinds or bool(kinds.guess(part) and not roles.guess(part))


def labelled(part: str) -> Cell | None:
    for pattern in _LABELLED:
        if match := pattern.fullmatch(part):
            column = columns.HEADINGS.get(match["label"])
            if column and (column in _COUNTED or pattern is _LABELLED[0]):
                return Cell(column, match["value"])
    return None


def of_troop(record: Record, part: str, kind: str) -> Cell:
    if _NUMBER.fullmatch(part):
        return Cell(Column.SIZE, part)
    for column, term in ((Column.KIND, Term.KIND), (Column.QUALITY, Term.QUALITY)):
        if part in (known := record.reading.words(term)) or known.guess(part):
            return Cell(column, part)
    raise BadLine(record.row, TakenForTroop(excerpt(kind), excerpt(part)))


def of_soldier(record: Record, part: str) -> Cell:
    if field := _soldier_field(part, record.reading):
        return Cell(field, part)
    if _NUMBER.fullmatch(part):
        raise BadLine(record.row, NumberWithoutLabel(excerpt(part)))
    for column, glossary in _soldier_words(record.reading).items():
        if glossary.guess(part):
            return Cell(column, part)
    return Cell(Column.GEAR, part)


def _soldier_words(reading: Reading) -> dict[Column, Glossary[str]]:
    return {
        Column.ROLE: reading.words(Term.ROLE),
        Column.STATUS: terms.STATUSES,
        Column.SKILLS: reading.words(Term.SKILL),
        Column.INJURIES: reading.words(Term.INJURY),
    }


def is_known(part: str, reading: Reading) -> bool:
    troop = (is_kind(word, reading) for word in troop_words(part, reading))
    return bool(_soldier_field(part, reading) or labelled(part) or any(troop))


def _soldier_field(part: str, reading: Reading) -> Field | None:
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
