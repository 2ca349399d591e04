"""The rules' dataclasses as JSON. pydantic does the work, so a new field needs only a default."""

from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cache
from importlib import import_module
from pkgutil import walk_packages
from typing import Any, Literal, TypeVar

from pydantic import TypeAdapter
from pydantic_core import from_json, to_json

import rules
from rules.facts import FACTS
from rules.journal import Entry
from rules.warband import Warband

T = TypeVar("T")

# Facts and documents register themselves, and a database may hold any of them.
for _module in walk_packages(rules.__path__[:1], "rules."):
    import_module(_module.name)


@dataclass(frozen=True, slots=True)
class _Document:
    format: Literal[1, 2]
    warband: Warband


adapter: Callable[[type], TypeAdapter[Any]] = cache(TypeAdapter)


def dump(value: object) -> bytes:
    return adapter(type(value)).dump_json(value)


def load(shape: type[T], data: str | bytes) -> T:
    value: T = adapter(shape).validate_json(data)
    return value


def dump_warband(band: Warband) -> str:
    return dump(_Document(2, band)).decode()


def load_warband(document: str | bytes) -> Warband:
    return load(_Document, document).warband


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
