"""The rules' dataclasses, read from JSON that anybody may have written.

pydantic derives a schema from each class, as it does for the database. Here that schema is
tightened, so that the rules need know nothing of files, and a fault comes with its place.
"""

import unicodedata
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from datetime import UTC, datetime
from enum import StrEnum
from functools import cache, partial
from inspect import get_annotations
from typing import Any, TypeVar, cast

from pydantic import TypeAdapter
from pydantic_core import ErrorDetails, SchemaValidator, ValidationError, core_schema

from bot.files.backups import bounds
from bot.vocabulary.glossary import excerpt
from rules import typed
from rules.errors import Refusal

T = TypeVar("T")

JOINERS = "\u200c\u200d"
HIDDEN = ("Cc", "Cf", "Cs", "Zl", "Zp")


class Flaw(StrEnum):
    MISSING = "missing"
    UNKNOWN_FIELD = "unknown_field"
    WRONG_TYPE = "wrong_type"
    UNKNOWN_WORD = "unknown_word"
    BAD_DATE = "bad_date"
    HIDDEN_CHARACTER = "hidden_character"
    TOO_LARGE = "too_large"
    REPEATED = "repeated"
    DANGLING = "dangling"
    IMPOSSIBLE = "impossible"
    OUT_OF_ORDER = "out_of_order"
    ONE_SIDED = "one_sided"
    UNANSWERABLE = "unanswerable"


class BadValue(Refusal):
    """`place` is a path such as `warbands[0].soldiers[2].xp`."""

    place: str
    cause: Flaw | Refusal


class TooLong(Refusal):
    limit: int


class NumberOutside(Refusal):
    lowest: int
    highest: int


class _Refused(ValueError):
    """Carries a cause through pydantic, which adds the place."""

    def __init__(self, cause: Flaw | Refusal) -> None:
        self.cause = cause


def load(shape: type[T], data: bytes) -> T:
    try:
        value: T = _validator(cast(type, shape)).validate_json(data, strict=True)
    except ValidationError as error:
        first = error.errors(include_url=False, include_input=False)[0]
        path = (f"[{part}]" if isinstance(part, int) else f".{part}" for part in first["loc"])
        raise BadValue("".join(map(excerpt, path)).lstrip("."), _cause(first)) from None
    return value


def require(condition: object, place: str, otherwise: Flaw) -> None:
    if not condition:
        raise BadValue(place, otherwise)


@contextmanager
def at(place: str) -> Iterator[None]:
    """Whatever is refused in here is refused at this place, or below it."""
    try:
        yield
    except BadValue as fault:
        raise BadValue(f"{place}.{fault.place}".rstrip("."), fault.cause) from None
    except Refusal as refusal:
        raise BadValue(place, refusal) from None


@cache
def _validator(shape: type) -> SchemaValidator:
    return SchemaValidator(_tightened(TypeAdapter(shape).core_schema, shape, ""))


def _tightened(schema: Any, owner: type, field: str) -> Any:
    """Walk the schema, keeping track of which class and field each node belongs to."""
    if isinstance(schema, list):
        return [_tightened(each, owner, field) for each in schema]
    if not isinstance(schema, dict):
        return schema
    kind = schema.get("type")
    owner = schema["cls"] if kind == "dataclass" else owner
    if kind == "dataclass-field":
        field = schema["name"]
        owner = next(base for base in owner.__mro__ if field in get_annotations(base))
    schema = {key: _tightened(value, owner, field) for key, value in schema.items()}
    return _bounded(schema, owner, field)


def _bounded(schema: dict[str, Any], owner: type, field: str) -> Any:
    """One node, with the limits of the field that it describes."""
    match schema.get("type"):
        case "int":
            allowed = bounds.NUMBERS.get((owner, field), bounds.ANY_NUMBER)
            return _then(schema, partial(_number, allowed))
        case "str" if (owner, field) in bounds.NAMES:
            return _then(schema, _name)
        case "str":
            return _then(schema, partial(_text, bounds.TEXTS.get((owner, field), bounds.ANY_TEXT)))
        case "datetime":
            return _then(schema, _moment)
        case "tuple" if (owner, field) in bounds.LISTS:
            return schema | {"fail_fast": True, "max_length": bounds.LISTS[owner, field]}
        case "tuple":
            return schema | {"fail_fast": True}
        case "dataclass-args":
            return schema | {"extra_behavior": "forbid"}
        case "dataclass" if owner in bounds.POSSIBLE:
            return _then(schema, partial(_possible, bounds.POSSIBLE[owner]))
    return schema


def _then(schema: Any, check: Callable[[Any], object]) -> core_schema.CoreSchema:
    return core_schema.no_info_after_validator_function(check, schema, ref=schema.pop("ref", None))


def _number(allowed: range, number: int) -> int:
    if number not in allowed:
        raise _Refused(NumberOutside(allowed[0], allowed[-1]))
    return number


def _text(longest: int, text: str) -> str:
    if len(text) > longest:
        raise _Refused(TooLong(longest))
    if not text.isprintable() and any(
        unicodedata.category(each) in HIDDEN for each in text if each not in JOINERS
    ):
        raise _Refused(Flaw.HIDDEN_CHARACTER)
    return text


def _name(text: str) -> str:
    try:
        return typed.name(_text(bounds.ANY_TEXT, text))
    except Refusal as refusal:
        raise _Refused(refusal) from None


def _moment(moment: datetime) -> datetime:
    if moment.tzinfo is None or moment.year not in bounds.YEARS:
        raise _Refused(Flaw.BAD_DATE)
    return moment.astimezone(UTC)


def _possible(is_possible: Callable[[T], bool], value: T) -> T:
    if not is_possible(value):
        raise _Refused(Flaw.IMPOSSIBLE)
    return value


def _cause(error: ErrorDetails) -> Flaw | Refusal:
    context = error.get("ctx", {})
    match error["type"]:
        case "value_error" if isinstance(context["error"], _Refused):
            return context["error"].cause
        case "too_long":
            return TooLong(context["max_length"])
        case "missing":
            return Flaw.MISSING
        case "unexpected_keyword_argument":
            return Flaw.UNKNOWN_FIELD
        case "enum":
            return Flaw.UNKNOWN_WORD
        case kind if kind.startswith("datetime"):
            return Flaw.BAD_DATE
    return Flaw.WRONG_TYPE
