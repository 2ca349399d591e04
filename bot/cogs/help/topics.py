"""The pages of `/help`, and finding one by any of its names in any language."""

import re
from collections.abc import Collection, Iterator
from dataclasses import dataclass
from enum import StrEnum
from functools import cache, lru_cache
from typing import Any

from rapidfuzz import fuzz, process

from bot.cogs.help import help_index
from bot.locales.text import Text, id_of
from bot.text import effects, terms
from bot.text.book_words import Term
from bot.text.card import MOST_OPTIONS, shortened
from bot.text.glossary import Glossary, excerpt, fold, spellings
from rules import typed
from rules.book import STANDARD, Rulebook
from rules.errors import Refusal
from rules.settings import Language
from rules.skirmish import injuries
from rules.skirmish.skills import Skill
from rules.skirmish.soldier import Soldier
from rules.skirmish.weapons import ARMS, Weapon
from rules.skirmish.wounds import ROWS, TABLE, Injury
from rules.troops.troop import Event, Kind, Quality

MOST_NEAR = 4
NEAR_ENOUGH = 65


class Topic(StrEnum):
    MORALE = "morale"
    RALLY = "rally"
    BOARD = "board"
    TROOPS = "troops"
    SECRETS = "secrets"
    HEROES = "heroes"
    CHECKS = "checks"
    SOLDIERS = "soldiers"
    ATTACKS = "attacks"
    INJURY_ROLL = "injury_roll"
    INJURY_TABLE = "injury_table"
    ROUT = "rout"
    CAPTIVITY = "captivity"
    RANSOM = "ransom"
    TORTURE = "torture"
    BATTLES = "battles"
    BY_POST = "by_post"
    FIGHTS = "fights"
    RESULTS = "results"
    REPORT = "report"
    TURNS = "turns"
    EXPERIENCE = "experience"
    SKILLS = "skills"
    COINS = "coins"
    LEAGUE = "league"
    DEADLINES = "deadlines"
    UNDO = "undo"
    ODDS = "odds"
    DICE = "dice"
    ROSTERS = "rosters"
    RULEBOOK = "rulebook"
    CAMPAIGN = "campaign"
    CONSENT = "consent"
    PRIVACY = "privacy"


TOPICS = Glossary.load("help_topics", Topic)


@dataclass(frozen=True, slots=True)
class TableTopic:
    """A table of the rulebook in force, or one of its rows."""

    table: str
    result: int = 0


Standard = Topic | Event | Kind | Quality | Injury | Weapon | Skill
Subject = Standard | TableTopic

# By id, since the undead as a kind and as an event are equal strings.
SUBJECTS: dict[str, Standard] = {
    id_of(subject): subject for subject in (*Topic, *Event, *Kind, *Quality, *Injury, *ARMS, *Skill)
}

_GLOSSARIES: dict[type, Glossary[Any]] = {
    Topic: TOPICS,
    Event: terms.EVENTS,
    Kind: terms.KINDS,
    Quality: terms.QUALITIES,
    Injury: terms.INJURIES,
    Weapon: terms.GEAR,
    Skill: terms.SKILLS,
}
_ROW = re.compile(r"(?:row|zeile|ergebnis|riga|risultato|#)? ?([0-9]{1,9})", re.IGNORECASE)


class UnknownTopic(Refusal):
    typed: str
    near: tuple[str, ...]
    """The ids of pages."""


def find(text: str, book: Rulebook) -> list[Subject]:
    """Finds pages by id, label, name or row, or else by any word in the bot's messages."""
    text, index = typed.clean(text), _index(book)
    if text in index.subjects:
        return [index.subjects[text]]
    if row := _ROW.fullmatch(text):
        return _rows(int(row[1]), book)[:MOST_NEAR]
    key = fold(text)
    if named := index.named.get(key):
        return [index.subjects[each] for each in named[:MOST_NEAR]]
    page = help_index.page_for(text, _page_named, elsewhere=id_of(Topic.CAMPAIGN))
    near = () if page else _near(key, index)
    if not (page or near):
        page = help_index.page_for_any_form(text, _page_named)
    if not page:
        raise UnknownTopic(excerpt(text), tuple(near))
    return [SUBJECTS[page]]


def suggest(t: Text, text: str, book: Rulebook, off: Collection[str]) -> dict[str, str]:
    """Returns labels by page id: whole names, then beginnings, then parts, or else near misses."""
    key, index = fold(text), _index(book)
    ranks: dict[str, tuple[bool, bool]] = {}
    for name in (name for name in index.named if key in name):
        for each in index.named[name]:
            ranks[each] = min(
                ranks.get(each, (True, True)), (name != key, not name.startswith(key))
            )
    found = sorted(ranks, key=ranks.__getitem__) or _near(key, index)
    best = [each for each in found if each not in off][:MOST_OPTIONS]
    return {each: shortened(label(t.plain, subject_of(each, book), book), 100) for each in best}


def subject_of(page: str, book: Rulebook) -> Subject:
    return _index(book).subjects[page]


def label(t: Text, subject: Subject, book: Rulebook) -> str:
    """Returns the subject's name, and what sort of thing it is."""
    if isinstance(subject, TableTopic):
        table = Term.TABLE.label(t, book, subject.table)
        if not subject.result:
            return table
        shown = book.tables[subject.table]
        name, place = shown[subject.result].name, f"{table} {effects.span(shown, [subject.result])}"
        return f"{t.escape(name)} ({place})" if name else place
    injury = isinstance(subject, Injury)
    sort = (
        id_of(subject).partition("-")[0] if not injury or _has_standard_row(book, subject) else ""
    )
    row = row_of(subject) if isinstance(subject, Injury) else 0
    text = t("help-label", name=t.label(subject), sort=sort, row=row)
    return text[:1].upper() + text[1:]


def row_of(injury: Injury) -> int:
    return ROWS[list(Injury).index(injury)]


@dataclass(frozen=True, slots=True)
class _Index:
    subjects: dict[str, Subject]
    named: dict[str, list[str]]
    """The ids of the pages that each name leads to."""


def _rows(number: int, book: Rulebook) -> list[Subject]:
    """Returns the row with that number from each of the injury tables."""
    keys = dict.fromkeys(role.injury for role in book.roles.values() if role.injury)
    tables = [book.tables[key] for key in keys if number in book.tables[key].dice.ways]
    if not tables:
        injuries.check_result(injuries.table_for(Soldier.fresh("", book), book), number)
    return [
        TABLE[number]
        if not table[number].name and table[number].id == TABLE.get(number)
        else TableTopic(table.key, number)
        for table in tables
    ]


def _has_standard_row(book: Rulebook, injury: Standard) -> bool:
    table = book.tables.get(book.default_role.injury)
    rows = table.rows if table else ()
    return any(row.id == injury and row_of(Injury(injury)) in row.results for row in rows)


def _near(key: str, index: _Index) -> list[str]:
    alike = process.extract(key, list(index.named), scorer=fuzz.ratio, score_cutoff=NEAR_ENOUGH)
    begun = (name for name in index.named if len(key) > 2 and name.startswith(key))
    names = (*(name for name, _, _ in alike), *begun)
    return list(dict.fromkeys(each for name in names for each in index.named[name]))[:MOST_NEAR]


def _page_named(word: str) -> str | None:
    return word if word in SUBJECTS else next(iter(_standard_names().get(fold(word), ())), None)


@lru_cache(maxsize=256)
def _index(book: Rulebook) -> _Index:
    """Indexes the pages by name. A rulebook's own word goes before the same standard word."""
    subjects: dict[str, Subject] = dict(SUBJECTS)
    own: dict[str, list[str]] = {}
    for word, page, subject in _own_names(book) if book is not STANDARD else ():
        subjects[page] = subject
        if (key := fold(word)) and page not in own.setdefault(key, []):
            own[key].append(page)
    return _Index(subjects, _standard_names() | own)


def _own_names(book: Rulebook) -> Iterator[tuple[str, str, Subject]]:
    for place, table in enumerate(book.tables.values()):
        if table != STANDARD.tables.get(table.key):
            for word in (table.name, table.key * (table.key not in STANDARD.tables)):
                yield word, f"table-{place}", TableTopic(table.key)
        for row in table.rows:
            entry = TableTopic(table.key, row.results[0])
            yield from ((each.name, f"row-{place}-{entry.result}", entry) for each in row.walk())
    for subject, words in _own_words(book).items():
        new = (word for word in words if fold(word) not in _standard_names())
        yield from ((word, id_of(subject), subject) for word in new)


def _own_words(book: Rulebook) -> dict[Topic, list[str]]:
    """Returns the rulebook's words that have no page of their own, by the page listing them."""
    names = [stat.name for stat in book.stats.values()] + [
        word for role in book.roles.values() for word in (role.name, role.faction)
    ]
    morale = book.morale
    return {
        Topic.SOLDIERS: [*book.stats, *book.roles, *names],
        Topic.SKILLS: [*book.skills, *Term.SKILL.keys(book)],
        Topic.COINS: [book.money.name, *book.prices, *book.holdings],
        Topic.ATTACKS: [*book.counts_as],
        Topic.MORALE: [
            *(word for term in (Term.KIND, Term.QUALITY, Term.EVENT) for word in term.keys(book)),
            *(band.name for band in (morale.bands if morale else ())),
        ],
    }


@cache
def _standard_names() -> dict[str, list[str]]:
    named: dict[str, list[str]] = {}
    for page, subject in SUBJECTS.items():
        for name in dict.fromkeys(map(fold, _names(subject))):
            named.setdefault(name, []).append(page)
    return named


def _names(subject: Standard) -> Iterator[str]:
    yield subject.value
    for language in Language:
        t = Text(language, markdown=False)
        yield from (t.label(subject), label(t, subject, STANDARD))
        for word in _GLOSSARIES[type(subject)].words[subject, language]:
            yield from spellings(word)
