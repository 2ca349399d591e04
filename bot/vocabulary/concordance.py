"""Every word of our own messages, with the page of `/help` that has the most to do with it."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache

from bot.locales import catalogue
from bot.store import effort
from rules import typed
from rules.settings import Language

ON_ITS_PAGE = 5
"""A word counts so many times more on a page than on a card."""

_MESSAGE = re.compile(r"^([a-z][\w-]*) =(.*(?:\n[ \t].*)*)", re.MULTILINE)
_SYNTAX = re.compile(
    r"\{ \$\w+ (?:->|\})|\{ [\w.-]+ \}|^\s+(?:\*?\[\w+\]|\.[\w-]+ =)", re.MULTILINE
)
_WORD = re.compile(r"[^\W\d_]+")
_NO_PAGE = ""
_PREFIX = 5
"""Letters that another form of the same word is taken to share."""

Pages = Callable[[str], str | None]
"""Given an id, or a word of one, the page of that name."""


def page_for(text: str, pages: Pages, *, elsewhere: str) -> str | None:
    """The page with these words in this order. `elsewhere` stands for cards that have none."""
    words = _words(text)
    found = _likeliest(f" {' '.join(words)} ", pages) if words else None
    return elsewhere if found == _NO_PAGE else found


def page_for_any_form(text: str, pages: Pages) -> str | None:
    """The page with a word that begins like the longest of these."""
    longest = max(_words(text), key=len, default="")
    if len(longest) < _PREFIX:
        return None
    return _likeliest(f" {longest[: max(_PREFIX, len(longest) - 3)]}", pages) or None


def _likeliest(phrase: str, pages: Pages) -> str | None:
    scores: Counter[str] = Counter()
    for (page, weight), corpus in _corpus(pages).items():
        if count := corpus.count(phrase):
            scores[page] += weight * count
    return max(scores, key=lambda page: (page != _NO_PAGE, scores[page]), default=None)


def _words(text: str) -> list[str]:
    return [typed.key(word) for word in _WORD.findall(text)]


@cache
def _corpus(pages: Pages) -> dict[tuple[str, int], str]:
    effort.heavy()
    found: dict[tuple[str, int], list[str]] = {}
    for file, message, text in _messages():
        own = pages(message)
        named = filter(None, map(pages, (*re.split("[-_]", message), file)))
        key = (own, ON_ITS_PAGE) if own else (next(named, _NO_PAGE), 1)
        found.setdefault(key, []).extend(_words(_SYNTAX.sub(" ", text)))
    return {key: f" {' '.join(words)} " for key, words in found.items()}


def _messages() -> Iterator[tuple[str, str, str]]:
    for language in Language:
        for file, source in catalogue.sources(language).items():
            for message, text in _MESSAGE.findall(source):
                yield file, message, text
