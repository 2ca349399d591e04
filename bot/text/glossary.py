"""Finding what a word means, in whichever language and spelling it was typed."""

import re
import tomllib
from collections.abc import Callable, Mapping, Sequence
from functools import cache
from importlib.resources import files
from typing import Generic, TypeVar

from rapidfuzz import fuzz, process

from bot.locales.translated import Translated
from rules import limits, typed
from rules.errors import Refusal
from rules.settings import Language

Term = TypeVar("Term", bound=str, covariant=True)

_MARKS = str.maketrans("", "", "_-.:*'")
_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_TYPO_SIMILARITY = 82  # Per cent alike: one wrong letter in six.
_SUGGESTIONS = 5
_SHORTEST_PART = 3


class UnknownWord(Refusal):
    typed: str
    near: tuple[str, ...]


def fold(text: str) -> str:
    """Normalises a word, so that `Die-hard`, `die hard` and `die_hard` are equal."""
    # No word is this long, and the cache behind `key` should not fill with whole cells.
    return typed.key(text[: 2 * limits.NAME_LENGTH]).translate(_MARKS)


def spellings(word: str) -> tuple[str, str]:
    """Returns the word as it is, and as typed without umlauts."""
    return word, word.lower().translate(_WITHOUT_UMLAUTS)


def begins_a_word(text: str, name: str) -> bool:
    """Checks that the text begins the name, or one of its words."""
    starts = (match.start() for match in re.finditer(r"(?<![^\W_])[^\W_]", name))
    part = fold(text)
    return len(part) >= _SHORTEST_PART and any(fold(name[at:]).startswith(part) for at in starts)


def excerpt(text: str) -> str:
    """Shortens a text to what a message can quote."""
    return text if len(text) <= limits.NAME_LENGTH else text[: limits.NAME_LENGTH - 1] + "…"


@cache
def word_lists(language: Language) -> dict[str, dict[str, list[str]]]:
    """Reads the files in a language's `words` folder: the words for each key of each table."""
    folder = files("bot.locales") / language.value / "words"
    return {
        table: words
        for file in folder.iterdir()
        for table, words in tomllib.loads(file.read_text("utf-8")).items()
    }


class Glossary(Generic[Term]):
    """Each term with its English, German and Italian words: lists that start with its name.

    Where two terms share a word, a term's own key comes first, then a name, then the rest.
    """

    def __init__(self, entries: Mapping[Term, Sequence[list[str]]]) -> None:
        self.words: dict[tuple[str, Language], list[str]] = {
            (term, language): words
            for term, lists in entries.items()
            for language, words in zip(Language, lists, strict=True)
        }
        self._terms = {
            fold(spelling): term
            for part in (slice(1, None), slice(1))
            for term in entries
            for language in Language
            for word in self.words[term, language][part]
            for spelling in spellings(word)
        } | {fold(term): term for term in entries}

    @staticmethod
    def load(table: str, term: Callable[[str], Term]) -> "Glossary[Term]":
        """Builds a glossary from one table of each language's words. `term` converts its keys."""
        return Glossary(
            {
                term(key): [word_lists(language)[table][key] for language in Language]
                for key in word_lists(Language.EN)[table]
            }
        )

    def __contains__(self, text: str) -> bool:
        return fold(text) in self._terms

    def __getitem__(self, text: str) -> Term:
        if (term := self.get(text)) is None:
            raise UnknownWord(excerpt(text), self._near(text))
        return term

    def get(self, text: str) -> Term | None:
        return self._terms.get(fold(text))

    def described(self, text: str) -> Term:
        """Returns the term with that key or name, or else the only one that has such a word."""
        term = self.get(text)
        if term and fold(text) in map(fold, self._names(term)):
            return term
        fitting = {
            self._terms[fold(key)]
            for (key, _), words in self.words.items()
            for word in (key, *words)
            if any(begins_a_word(text, spelling) for spelling in spellings(word))
        }
        if len(fitting) != 1:
            near = tuple(map(self.translated, sorted(fitting)[:_SUGGESTIONS]))
            raise UnknownWord(excerpt(text), near or self._near(text))
        return fitting.pop()

    def name(self, term: str, language: Language) -> str:
        return self.words[term, language][0]

    def translated(self, term: str) -> Translated:
        return Translated({language: self.name(term, language) for language in Language})

    def guess(self, text: str) -> Term | None:
        """Returns the term that the text is a typo for, if there is exactly one."""
        typo = fold(text)
        matches = process.extract(
            typo, list(self._terms), scorer=fuzz.ratio, score_cutoff=_TYPO_SIMILARITY
        )
        # Typos rarely touch the first letter, and `kills` is not `skills`.
        terms = {self._terms[word] for word, _, _ in matches if word[:1] == typo[:1]}
        return terms.pop() if len(terms) == 1 else None

    def ranked(self, text: str) -> list[Term]:
        """Sorts the terms: those with a word that begins like the text, then the most alike."""
        start = fold(text)

        def distance(word: str) -> tuple[bool, bool, float]:
            return not word.startswith(start), start not in word, -fuzz.ratio(start, word)

        return list(dict.fromkeys(self._terms[word] for word in sorted(self._terms, key=distance)))

    def _names(self, term: str) -> list[str]:
        names = (self.name(term, language) for language in Language)
        return [term, *(spelling for name in names for spelling in spellings(name))]

    def _near(self, text: str) -> tuple[str, ...]:
        return tuple(map(self.translated, self.ranked(text)[:_SUGGESTIONS]))
