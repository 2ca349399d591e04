"""Finding what a word means, in whichever language and spelling it was typed."""

from collections.abc import Mapping
from typing import Generic, TypeVar

from rapidfuzz import fuzz, process

from rules import limits, typed
from rules.errors import Refusal
from rules.settings import Language

Term = TypeVar("Term", bound=str, covariant=True)

_MARKS = str.maketrans("", "", "_-.:*'")
_WITHOUT_UMLAUTS = str.maketrans({"ä": "ae", "ö": "oe", "ü": "ue"})
_SLIP = 82  # Per cent alike: one wrong letter in six.
_RELATED = 60  # Below this, the likeness says nothing about the language.
_SUGGESTIONS = 5


class UnknownWord(Refusal):
    typed: str
    near: tuple[str, ...]


def fold(text: str) -> str:
    """A word's key, under which `Die-hard`, `die hard` and `die_hard` are one."""
    # No word is this long, and the cache behind `key` should not fill with whole cells.
    return typed.key(text[: 2 * limits.NAME_LENGTH]).translate(_MARKS)


def excerpt(text: str) -> str:
    """As much of a text as a message can quote."""
    return text if len(text) <= limits.NAME_LENGTH else text[: limits.NAME_LENGTH - 1] + "…"


class Glossary(Generic[Term]):
    """Each term with its English, German and Italian words: lists that start with its name."""

    def __init__(self, entries: Mapping[Term, tuple[str, str, str]]) -> None:
        self.words: dict[tuple[str, Language], list[str]] = {
            (term, language): words.split(", ")
            for term, lists in entries.items()
            for language, words in zip(Language, lists, strict=True)
        }
        self._terms = {
            fold(spelling): term
            for term, lists in entries.items()
            for word in ", ".join((term, *lists)).split(", ")
            for spelling in (word, word.lower().translate(_WITHOUT_UMLAUTS))
        }

    def __contains__(self, text: str) -> bool:
        return fold(text) in self._terms

    def __getitem__(self, text: str) -> Term:
        if (term := self.get(text)) is None:
            raise UnknownWord(excerpt(text), self._near(text))
        return term

    def get(self, text: str) -> Term | None:
        return self._terms.get(fold(text))

    def name(self, term: str, language: Language) -> str:
        return self.words[term, language][0]

    def guess(self, text: str) -> Term | None:
        """The one term that this could be a slip of the pen for."""
        slip = fold(text)
        matches = process.extract(slip, list(self._terms), scorer=fuzz.ratio, score_cutoff=_SLIP)
        # Slips spare the first letter, and `kills` is not `skills`.
        terms = {self._terms[word] for word, _, _ in matches if word[:1] == slip[:1]}
        return terms.pop() if len(terms) == 1 else None

    def _near(self, text: str) -> tuple[str, ...]:
        """The likeliest names, in the language of the very likeliest."""
        names = {entry: words[0] for entry, words in self.words.items()}
        ranked = sorted(names, key=lambda entry: -fuzz.ratio(fold(text), fold(names[entry])))
        _, likeliest = ranked[0]
        if fuzz.ratio(fold(text), fold(names[ranked[0]])) < _RELATED:
            likeliest = Language.EN
        return tuple(names[entry] for entry in ranked if entry[1] is likeliest)[:_SUGGESTIONS]
