"""Converts between a rulebook's keys and the words that players read and type.

A GM's own words are shown as he typed them. The standard's are translated.
"""

from collections.abc import Mapping
from enum import StrEnum
from functools import lru_cache
from typing import overload

from bot.locales.text import Markup, Text
from bot.text import terms
from bot.text.glossary import Glossary
from rules.book import STANDARD, Rulebook
from rules.errors import Refusal
from rules.settings import Language


class Term(StrEnum):
    """A sort of thing that a rulebook names. A standard word has the message `<term>-<key>`."""

    STAT = "stat"
    ROLE = "role"
    KIND = "kind"
    QUALITY = "quality"
    EVENT = "event"
    INJURY = "injury"
    SKILL = "skill"
    TABLE = "table"
    HOLDING = "holding"

    def label(self, t: Text, book: Rulebook, key: str) -> Markup:
        name = _names(book, self).get(key)
        if not name and key in _STANDARD[self]:
            return t(f"{self}-{key}")
        return t.escape(name or key)

    def keys(self, book: Rulebook) -> list[str]:
        return list(_names(book, self))

    def glossary(self, book: Rulebook) -> Glossary[str]:
        return _glossary(book, self)

    @overload
    def read(self, book: Rulebook, text: str) -> str: ...
    @overload
    def read(self, book: Rulebook, text: None) -> None: ...
    def read(self, book: Rulebook, text: str | None) -> str | None:
        """Returns the key that the text stands for: a key, label or synonym in any language."""
        if text is None:
            return None
        if not _names(book, self):
            raise NotInRulebook(self)
        words = self.glossary(book)
        return words.described(text) if self is Term.EVENT else words[text]


class NotInRulebook(Refusal):
    """The rulebook has no such things at all."""

    term: Term


_SYNONYMS: Mapping[Term, Glossary[str]] = {
    Term.STAT: terms.STATS,
    Term.ROLE: terms.ROLES,
    Term.KIND: terms.KINDS,
    Term.QUALITY: terms.QUALITIES,
    Term.EVENT: terms.EVENTS,
    Term.INJURY: terms.INJURIES,
    Term.SKILL: terms.SKILLS,
}


@lru_cache(maxsize=1024)
def _names(book: Rulebook, term: Term) -> dict[str, str]:
    """Maps each key to the GM's own name for it, which is empty if he gave none."""
    match term:
        case Term.STAT:
            return {key: stat.name for key, stat in book.stats.items()}
        case Term.ROLE:
            return {key: role.name for key, role in book.roles.items()}
        case Term.TABLE:
            return {key: table.name for key, table in book.tables.items()}
        case Term.HOLDING:
            return dict.fromkeys(book.holdings, "")
        case Term.SKILL:
            return {skill: "" for skills in book.skills.values() for skill in skills}
        case Term.INJURY:
            return {row.name or row.id: row.name for row in book.injuries if row.name or row.id}
        case _ if book.morale is None:
            return {}
        case Term.KIND:
            return dict.fromkeys(book.morale.kinds, "")
        case Term.QUALITY:
            return dict.fromkeys(book.morale.qualities, "")
        case Term.EVENT:
            return dict.fromkeys(book.morale.events, "")


_STANDARD = {term: frozenset(_names(STANDARD, term)) for term in Term}


@lru_cache(maxsize=1024)
def _glossary(book: Rulebook, term: Term) -> Glossary[str]:
    synonyms = _SYNONYMS[term].words if term in _SYNONYMS else {}

    def words(key: str, language: Language) -> list[str]:
        t = Text(language, markdown=False)
        standard = term.label(t, STANDARD, key)
        return [term.label(t, book, key), standard, *synonyms.get((key, language), ())]

    return Glossary({key: [words(key, each) for each in Language] for key in term.keys(book)})
