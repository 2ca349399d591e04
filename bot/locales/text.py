"""Messages in one language. Whatever a user typed is escaped on its way in, so it stays text."""

import logging
import re
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle
from fluent.syntax import parse

from bot.locales import examples
from bot.locales.translated import Translated
from bot.right_of_way import give_way
from rules.decision import Player
from rules.erased import ERASED
from rules.errors import Refusal
from rules.facts import NOBODY, Who
from rules.settings import Language

log = logging.getLogger(__name__)

LONGEST_ECHO = 200
LONGEST_LIST = 20

# Anywhere: emphasis, links, mentions, emoji codes. At the start: headings and lists.
_MARKDOWN = re.compile(r"[\\*_~`|\[\]<>@]|:(?=\S)|^[#+-]|(?<=\d)\.(?= )")
# An entry ends where a line starts with another's id, or with a comment.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![-a-zA-Z#]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[a-z][\w-]*)")
# Isolating marks would end up inside mentions, timestamps and copied commands.
_BUNDLES = {each: FluentBundle([each.value], use_isolating=False) for each in Language}
_WORD_START = re.compile(r"(?<!^)(?=[A-Z])")


class Markup(str):
    """Text of our own, or a user's that has been escaped already."""

    __slots__ = ()


@dataclass(frozen=True, slots=True)
class Text:
    language: Language = Language.EN
    markdown: bool = True

    def __call__(self, message: str, /, **values: object) -> Markup:
        """`message` is an id or `id.attribute`.

        An enum arrives as its label, with its key in `$<name>_key`; a list as one line, with its
        length in `$<name>_count`; a truth value as `yes` or `no`. `$<name>_given` is `no` for
        None and for an empty text.
        """
        give_way()
        variables: dict[str, object] = {}
        for name, value in values.items():
            variables[name] = self._variable(value)
            if isinstance(value, Enum):
                variables[f"{name}_key"] = value.name.lower()
            elif isinstance(value, tuple | list):
                variables[f"{name}_count"] = len(value)
            variables[f"{name}_given"] = "no" if value in (None, "", NOBODY) else "yes"
        text, fault = _format(self.language, message, *variables.items())
        if fault:
            log.error("%s", fault)
        return Markup(examples.typable(text, self.plain)) if "`" in text else text

    @property
    def plain(self) -> "Text":
        """For where markdown means nothing: labels, suggestions, files."""
        return _plain(self.language)

    def has(self, message: str) -> bool:
        return _pattern(Language.EN, message) is not None

    def label(self, member: Enum, attribute: str = "", /, **values: object) -> Markup:
        return self(f"{id_of(member)}.{attribute}" if attribute else id_of(member), **values)

    def refusal(self, refusal: Refusal) -> Markup:
        return self(f"error-{kebab(type(refusal))}", **vars(refusal))

    def escape(self, typed: str) -> Markup:
        if isinstance(typed, Markup):
            return typed
        if typed == ERASED.name:
            return self("erased-member")
        if len(typed) > LONGEST_ECHO:
            typed = typed[:LONGEST_ECHO] + "…"
        return Markup(_MARKDOWN.sub(_escaped, typed) if self.markdown else typed)

    def bold(self, text: str) -> Markup:
        return Markup(f"**{text}**" if self.markdown else text)

    def join(self, items: tuple[object, ...] | list[Any], between: str = ", ") -> Markup:
        shown = [str(self._variable(item)) for item in items[:LONGEST_LIST]]
        if len(items) > LONGEST_LIST:
            shown.append(self("and-more", count=len(items) - LONGEST_LIST))
        return Markup(between.join(shown))

    def _variable(self, value: object) -> object:
        match value:
            case Markup():
                return value
            case Translated():
                return self.escape(value.names[self.language])
            case Enum():
                return self.label(value)
            case bool():
                return "yes" if value else "no"
            case int() if abs(value) >= 10**20:  # Typed, and more digits than Babel can format.
                return str(value)
            case int() | float():
                return value
            case str():
                return self.escape(value)
            case Who() | Player():
                return self.escape(value.name)
            case datetime():
                # Discord shows it as "in 2 days", in the reader's language.
                return f"<t:{value.timestamp():.0f}:R>" if self.markdown else value.date()
            case tuple() | list():
                return self.join(value)
            case Refusal():
                return self.refusal(value)
        return ""


@cache
def language_of(locale: str | None) -> Language | None:
    """Ours for one of Discord's, such as `en-GB`."""
    code = (locale or "").partition("-")[0]
    return Language(code) if code in tuple(Language) else None


def id_of(member: Enum) -> str:
    return f"{kebab(type(member))}-{member.name.lower()}"


def kebab(kind: type) -> str:
    return _kebab(kind.__name__)


def sources(language: Language) -> list[str]:
    folder = files(__package__) / language.value
    found = folder.iterdir() if folder.is_dir() else ()
    return [file.read_text("utf-8") for file in found if file.name.endswith(".ftl")]


def _escaped(sign: re.Match[str]) -> str:
    return "\\" + sign[0]


@cache
def _plain(language: Language) -> Text:
    return Text(language, markdown=False)


@cache
def _kebab(name: str) -> str:
    return _WORD_START.sub("-", name).lower()


@lru_cache(maxsize=2048)  # Most lines hold only labels and small numbers, and come up again.
def _format(language: Language, message: str, *variables: tuple[str, object]) -> tuple[Markup, str]:
    """The text, and what is wrong with the message, if anything."""
    found = _pattern(language, message) or _pattern(Language.EN, message)
    if found is None:
        return Markup(message), f"There is no message {message}"
    bundle, pattern = found
    text, errors = bundle.format_pattern(pattern, dict(variables))
    fault = f"The message {message} is broken in {language}: {errors}" if errors else ""
    return Markup(text), fault


@cache
def _unparsed(language: Language) -> dict[str, str]:
    """Each message's source by its id. All parsed, a language takes 5 MB and half a second."""
    return {found[1]: found[0] for text in sources(language) for found in _ENTRY.finditer(text)}


@cache
def _load(language: Language, name: str) -> None:
    """A message, and those that it refers to."""
    if source := _unparsed(language).get(name):
        for other in {*_REFERENCE.findall(source)} - {name}:
            _load(language, other)
        _BUNDLES[language].add_resource(parse(source, with_spans=False))


@cache
def _pattern(language: Language, message: str) -> tuple[FluentBundle, Any] | None:
    bundle, (name, _, attribute) = _BUNDLES[language], message.partition(".")
    _load(language, name)
    if not bundle.has_message(name):
        return None
    found = bundle.get_message(name)
    pattern = found.attributes.get(attribute) if attribute else found.value
    return (bundle, pattern) if pattern else None
