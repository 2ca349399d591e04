"""The rules' dataclasses as JSON. pydantic does the work, so a new field needs only a default."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import Any, Literal, TypeVar

from pydantic import TypeAdapter
from pydantic_core import from_json

import rules
from rules.facts import FACTS
from rules.journal import Entry
from rules.warband import Warband

T = TypeVar("T")

_LINES_FOLLOW = ',"facts":[\n'

# Facts and documents register themselves, and a database may hold any of them.
for _module in walk_packages(rules.__path__[:1], "rules."):
    import_module(_module.name)


@dataclass(frozen=True, slots=True)
class _Document:
    format: Literal[3]
    warband: Warband


adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def dump(value: object) -> bytes:
    return adapter(type(value)).dump_json(value)


def load(shape: type[T], data: str | bytes) -> T:
    value: T = adapter(shape).validate_json(data)
    return value


def dump_warband(band: Warband) -> str:
    return dump(_Document(3, band)).decode()


def load_warband(document: str | bytes) -> Warband:
    return load(_Document, document).warband


def dump_entry(entry: Entry) -> str:
    """A line for each fact: a general turn has 40,000, and one call for all would hold the GIL."""
    facts = (b'{"%b":%b}' % (type(fact).__name__.encode(), dump(fact)) for fact in entry.facts)
    parts = dump(replace(entry, facts=())), _LINES_FOLLOW.encode(), b",\n".join(facts)
    return (b'{"entry":%b%b%b\n]}' % parts).decode()


def load_entry(document: str) -> Entry:
    head, stored = split_entry(document)
    entry: Entry = adapter(Entry).validate_python(head)
    facts = (
        adapter(FACTS[name]).validate_python(fields)
        for fact in stored
        for name, fields in fact.items()
    )
    return replace(entry, facts=tuple(facts))


def split_entry(document: str) -> tuple[dict[str, Any], Iterable[dict[str, Any]]]:
    """As plain JSON values. Format 1 has them all on one line."""
    head, in_lines, lines = document.partition(_LINES_FOLLOW)
    if in_lines:
        facts = filter(None, lines.removesuffix("\n]}").split(",\n"))
        return from_json(head + "}")["entry"], map(from_json, facts)
    stored = from_json(document)
    return stored["entry"], stored["facts"]
