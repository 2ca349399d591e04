"""A full-text index of the bot's messages, which leads from any word to a page of `/help`."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cache

from bot.locales import catalogue
from rules import typed
from rules.settings import Language

PAGE_WEIGHT = 5
"""A word counts so many times more on a page than on a card."""

_MESSAGE = re.compile(r"^([a-z][\w-]*) =(.*(?:\n[ \t].*)*)", re.MULTILINE)
_HEADING = re.compile(r"^## .*?(?:\(/help (\w+)\))?$", re.MULTILINE)
_SYNTAX = re.compile(
    r"\{ \$\w+ (?:->|\})|\{ [\w.-]+ \}|^\s+(?:\*?\[\w+\]|\.[\w-]+ =)", re.MULTILINE
)
_WORD = re.compile(r"[^\W\d_]+")
_NO_PAGE = ""
_PREFIX = 5
"""Letters that another form of the same word is taken to share."""

Pages = Callable[[str], str | None]
"""Looks up the page that a message's id, or a word of one, names."""


def page_for(text: str, pages: Pages, *, elsewhere: str) -> str | None:
    """Finds the page with this phrase, or `elsewhere` if only cards without a page have it."""
    words = _words(text)
    found = _best_page(f" {' '.join(words)} ", pages) if words else None
    return elsewhere if found == _NO_PAGE else found


def page_for_any_form(text: str, pages: Pages) -> str | None:
    """Finds a page with a word that begins like the text's longest word."""
    longest = max(_words(text), key=len, default="")
    if len(longest) < _PREFIX:
        return None
    return _best_page(f" {longest[: max(_PREFIX, len(longest) - 3)]}", pages) or None


def _best_page(phrase: str, pages: Pages) -> str | None:
    scores: Counter[str] = Counter()
    for (page, weight), corpus in _corpus(pages).items():
        if count := corpus.count(phrase):
            scores[page] += weight * count
    return max(scores, key=lambda page: (page != _NO_PAGE, scores[page]), default=None)


def _words(text: str) -> list[str]:
    return [typed.key(word) for word in _WORD.findall(text)]


@cache
def _corpus(pages: Pages) -> dict[tuple[str, int], str]:
    """Joins the words of all messages, by their page and weight."""
    found: dict[tuple[str, int], list[str]] = {}
    headed = _topics_by_heading()
    for message, text in _messages():
        own = pages(message)
        named = filter(None, map(pages, (*re.split("[-_]", message), headed.get(message, ""))))
        key = (own, PAGE_WEIGHT) if own else (next(named, _NO_PAGE), 1)
        found.setdefault(key, []).extend(_words(_SYNTAX.sub(" ", text)))
    return {key: f" {' '.join(words)} " for key, words in found.items()}


def _topics_by_heading() -> dict[str, str]:
    """Maps each message under an English heading that ends in `(/help rout)` to that page's id."""
    topics: dict[str, str] = {}
    for source in catalogue.sources(Language.EN).values():
        _, *parts = _HEADING.split(source)
        for topic, section in zip(parts[::2], parts[1::2], strict=True):
            if topic:
                topics |= {message: f"topic-{topic}" for message, _ in _MESSAGE.findall(section)}
    return topics


def _messages() -> Iterator[tuple[str, str]]:
    for language in Language:
        for source in catalogue.sources(language).values():
            yield from _MESSAGE.findall(source)
