"""Loads the Fluent files, and parses each message when it is first wanted."""

import re
import sys
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files
from typing import Any

from fluent.runtime import FluentBundle, resolver
from fluent.syntax import ast, parse
from fluent.syntax.visitor import Visitor

from rules.settings import Language

# An entry ends where a line starts with another's id, or with a comment.
_ENTRY = re.compile(r"^(-?[a-zA-Z][\w-]*) *=.*(?:\n(?![-a-zA-Z#]).*)*", re.MULTILINE)
_REFERENCE = re.compile(r"\{\s*(-?[a-z][\w-]*)")
# Isolating marks would end up inside mentions, timestamps and copied commands.
_BUNDLES = {each: FluentBundle([each.value], use_isolating=False) for each in Language}
# Fluent gives up on a line with a part of over 2,500 characters, to guard against hostile message
# files. Ours are trusted, and cards see to their own length. It has no setting for this.
resolver.MAX_PART_LENGTH = sys.maxsize


@dataclass(frozen=True, slots=True, eq=False)
class Wording:
    """A message, or one of its attributes, in one language."""

    language: Language
    pattern: Any
    variables: tuple[str, ...]
    """Names the variables that it uses."""


@cache
def wording(language: Language, message: str) -> Wording | None:
    """Finds a message by its id or `id.attribute`. English stands in for a missing translation."""
    bundle, (name, _, attribute) = _BUNDLES[language], message.partition(".")
    if (variables := _load(language, name).get(attribute)) is None:
        return None if language is Language.EN else wording(Language.EN, message)
    found = bundle.get_message(name)
    return Wording(language, found.attributes[attribute] if attribute else found.value, variables)


@lru_cache(maxsize=2048)  # Most lines hold only labels and small numbers, and come up again.
def filled(words: Wording, *variables: tuple[str, object]) -> tuple[str, list[Exception]]:
    """Returns a message's text with these variables, and any errors in formatting it."""
    text, errors = _BUNDLES[words.language].format_pattern(words.pattern, dict(variables))
    return str(text), errors


def sources(language: Language) -> dict[str, str]:
    """Returns each file's text, by its name without the ending."""
    folder = files(__package__) / language.value
    found = folder.iterdir() if folder.is_dir() else ()
    fluent = sorted((file for file in found if file.name.endswith(".ftl")), key=str)
    return {file.name.removesuffix(".ftl"): file.read_text("utf-8") for file in fluent}


@cache
def _unparsed(language: Language) -> dict[str, str]:
    """Maps each id to its source. All parsed, a language takes 5 MB and half a second."""
    texts = sources(language).values()
    return {found[1]: found[0] for text in texts for found in _ENTRY.finditer(text)}


@cache
def _load(language: Language, name: str) -> dict[str, tuple[str, ...]]:
    """Parses a message and those that it refers to. Returns its variables, by attribute."""
    source = _unparsed(language).get(name, "")
    for other in {*_REFERENCE.findall(source)} - {name}:
        _load(language, other)
    resource = parse(source, with_spans=False)
    _BUNDLES[language].add_resource(resource)
    entry = next((each for each in resource.body if isinstance(each, ast.Message)), None)
    if entry is None:
        return {}
    patterns = {each.id.name: each.value for each in entry.attributes}
    patterns |= {"": entry.value} if entry.value else {}

    def variables(pattern: ast.Pattern) -> set[str]:
        uses = _Uses()
        uses.visit(pattern)
        for other, part in uses.messages:
            own = other == name
            uses.variables.update(
                variables(patterns[part]) if own else _load(language, other).get(part, ())
            )
        return uses.variables

    return {part: tuple(variables(pattern)) for part, pattern in patterns.items()}


class _Uses(Visitor):
    def __init__(self) -> None:
        self.variables: set[str] = set()
        self.messages: set[tuple[str, str]] = set()

    def visit_VariableReference(self, node: ast.VariableReference) -> None:
        self.variables.add(node.id.name)

    def visit_MessageReference(self, node: ast.MessageReference) -> None:
        self.messages.add((node.id.name, node.attribute.name if node.attribute else ""))
