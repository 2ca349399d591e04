"""Helps the printed pages to show the cards' words as HTML, with no script, font or network."""

import re
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import datetime
from functools import cache

import markupsafe
from jinja2 import Environment, PackageLoader, StrictUndefined, Template

from bot.locales.text import Markup, Text

_MARKS = re.compile(r"[\\*`]")
_ESCAPED = re.compile(r"\\([\\*`])")
_BOLD = re.compile(r"\*\*(.+?)\*\*")


@dataclass(frozen=True)
class Print(Text):
    """The `Text` for printed pages.

    Messages mark bold with `**` even in plain text, so it escapes a user's own stars.
    """

    markdown: bool = False

    def escape(self, typed: str) -> Markup:
        return typed if isinstance(typed, Markup) else self.escape_whole(typed)

    def escape_whole(self, typed: str) -> Markup:
        return Markup(_MARKS.sub(r"\\\g<0>", typed))

    def date(self, at: datetime) -> Markup:
        return self("chronicle-date", at=at)

    def short_date(self, at: datetime) -> Markup:
        return self("chronicle-short-date", at=at)


def tallied(items: Iterable[str]) -> Markup:
    """Lists every item with its count, where a card would cut the list short."""
    counts = Counter(items).items()
    return Markup(", ".join(f"{item} ×{count}" if count > 1 else item for item, count in counts))


@cache
def template(package: str) -> Template:
    """Loads a package's `page.html.jinja`."""
    environment = Environment(
        loader=PackageLoader(package, ""),
        autoescape=True,
        finalize=_as_html,
        undefined=StrictUndefined,
        trim_blocks=True,
        lstrip_blocks=True,
    )
    return environment.get_template("page.html.jinja")


def _as_html(value: object) -> object:
    """Escapes a message that a template prints, and then turns its bold marks into HTML."""
    if not isinstance(value, Markup):
        return value
    html = _ESCAPED.sub(lambda mark: f"&#{ord(mark[1])};", str(markupsafe.escape(value)))
    return markupsafe.Markup(_BOLD.sub(r"<b>\1</b>", html).replace("`", ""))
