"""The rules' dataclasses as JSON. pydantic does the work, so a new field needs only a default."""

import zlib
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import Any, Literal, TypeVar

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

import rules
from rules.errors import Refusal
from rules.facts import FACTS
from rules.journal import Entry
from rules.warband import Warband

T = TypeVar("T")

# Facts register themselves, and a journal may hold any of them.
for _module in walk_packages(rules.__path__[:1], "rules."):
    import_module(_module.name)

FORGOTTEN = b"?"
"""In place of a snapshot that a backup had no room for."""


class UndoForgotten(Refusal):
    pass


@dataclass(frozen=True, slots=True)
class _Document:
    format: Literal[1]
    warband: Warband


adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def dump(value: object) -> bytes:
    return adapter(type(value)).dump_json(value)


def load(shape: type[T], data: str | bytes) -> T:
    value: T = adapter(shape).validate_json(data)
    return value


def dump_warband(band: Warband) -> str:
    return dump(_Document(1, band)).decode()


def load_warband(document: str | bytes) -> Warband:
    return load(_Document, document).warband


def pack(document: str) -> bytes:
    """Snapshots are most of a database, and shrink to a fraction at the quickest setting."""
    return zlib.compress(document.encode(), 1)


def unpack(packed: bytes) -> Warband:
    if packed == FORGOTTEN:
        raise UndoForgotten
    return load_warband(zlib.decompress(packed))


def dump_entry(entry: Entry) -> str:
    facts = [{type(fact).__name__: fact} for fact in entry.facts]
    return to_json({"entry": replace(entry, facts=()), "facts": facts}).decode()


def load_entry(document: str | bytes) -> Entry:
    stored = from_json(document)
    entry: Entry = adapter(Entry).validate_python(stored["entry"])
    facts = (
        adapter(FACTS[name]).validate_python(fields)
        for fact in stored["facts"]
        for name, fields in fact.items()
    )
    return replace(entry, facts=tuple(facts))
