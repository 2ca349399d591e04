"""Messages in one language. Whatever a user typed is escaped on its way in, so it stays text."""

import logging
import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import datetime
from enum import Enum
from functools import cache
from typing import Any

from bot.locales import catalogue, examples
from bot.locales.translated import Translated
from rules.decision import ERASED, Player
from rules.errors import Refusal
from rules.facts import NOBODY, Who
from rules.settings import Language

log = logging.getLogger(__name__)

LONGEST_ECHO = 200
LONGEST_LIST = 20

# Anywhere: emphasis, links, mentions, emoji codes. At the start: headings and lists.
_MARKDOWN = re.compile(r"[\\*_~`|\[\]<>@]|:(?=\S)|^[#+-]|(?<=\d)\.(?= )")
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
        if (words := catalogue.wording(self.language, message)) is None:
            log.error("There is no message %s", message)
            return Markup(message)
        given = ((name, self._given(name, values)) for name in words.variables)
        text, errors = catalogue.filled(words, *(each for each in given if each[1] is not None))
        if errors:
            log.error("The message %s is broken in %s: %s", message, self.language, errors)
        return Markup(examples.typable(text, self.plain) if "`" in text else text)

    @property
    def plain(self) -> "Text":
        """Returns the `Text` for places without markdown: labels, suggestions and files."""
        return _plain(self.language)

    def has(self, message: str) -> bool:
        return catalogue.wording(Language.EN, message) is not None

    def label(self, member: Enum, attribute: str = "", /, **values: object) -> Markup:
        return self(f"{id_of(member)}.{attribute}" if attribute else id_of(member), **values)

    def refusal(self, refusal: Refusal) -> Markup:
        return self(f"error-{kebab(type(refusal))}", **vars(refusal))

    def escape(self, typed: str) -> Markup:
        if isinstance(typed, Markup):
            return typed
        if typed == ERASED.name:
            return self("erased-member")
        return self.escape_whole(typed[:LONGEST_ECHO] + "…" * (len(typed) > LONGEST_ECHO))

    def escape_whole(self, typed: str) -> Markup:
        """Escapes a line without shortening it. One that may be long must stay out of messages."""
        return Markup(_MARKDOWN.sub(_escaped, typed) if self.markdown else typed)

    def bold(self, text: str) -> Markup:
        return Markup(f"**{text}**" if self.markdown else text)

    def join(self, items: tuple[object, ...] | list[Any], between: str = ", ") -> Markup:
        shown = [str(self._variable(item)) for item in items[:LONGEST_LIST]]
        if len(items) > LONGEST_LIST:
            shown.append(self("and-more", count=len(items) - LONGEST_LIST))
        return Markup(between.join(shown))

    def _given(self, variable: str, values: Mapping[str, object]) -> object:
        """Returns a message's variable from the values, or None if they have nothing for it."""
        if variable in values:
            return self._variable(values[variable])
        name, _, aspect = variable.rpartition("_")
        match aspect, values.get(name):
            case "key", Enum() as member:
                return member.name.lower()
            case "count", tuple() | list() as items:
                return len(items)
            case "given", value if name in values:
                return "no" if value in (None, "", NOBODY) else "yes"
        return None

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
    """Returns the language for one of Discord's locales, such as `en-GB`, if the bot has it."""
    code = (locale or "").partition("-")[0]
    return Language(code) if code in tuple(Language) else None


def id_of(member: Enum) -> str:
    return f"{kebab(type(member))}-{member.name.lower()}"


def kebab(kind: type) -> str:
    return _kebab(kind.__name__)


def _escaped(sign: re.Match[str]) -> str:
    return "\\" + sign[0]


@cache
def _plain(language: Language) -> Text:
    return Text(language, markdown=False)


@cache
def _kebab(name: str) -> str:
    return _WORD_START.sub("-", name).lower()
