"""The rules' dataclasses, read from JSON that anybody may have written. A fault has its place."""

from collections.abc import Iterator
from contextlib import contextmanager
from enum import StrEnum
from typing import TypeVar

from pydantic_core import ErrorDetails, ValidationError

from bot.store import codec
from bot.text.glossary import excerpt
from rules import bounds
from rules.errors import Refusal

T = TypeVar("T")


class Flaw(StrEnum):
    MISSING = "missing"
    UNKNOWN_FIELD = "unknown_field"
    WRONG_TYPE = "wrong_type"
    UNKNOWN_WORD = "unknown_word"
    TOO_LARGE = "too_large"
    REPEATED = "repeated"
    DANGLING = "dangling"
    IMPOSSIBLE = "impossible"
    OUT_OF_ORDER = "out_of_order"
    ONE_SIDED = "one_sided"
    UNANSWERABLE = "unanswerable"


class BadValue(Refusal):
    """A value in a file is refused. `place` is a path such as `warbands[0].soldiers[2].xp`."""

    place: str
    cause: Flaw | Refusal


def load(shape: type[T], data: bytes) -> T:
    value = parse(shape, data)
    for place, cause in bounds.faults(value):
        raise BadValue(place, cause)
    return value


def parse(shape: type[T], data: bytes) -> T:
    try:
        value: T = codec.adapter(shape).validate_json(data, strict=True, extra="forbid")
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
    """Adds this place in the file to any refusal that is raised inside the block."""
    try:
        yield
    except BadValue as fault:
        raise BadValue(f"{place}.{fault.place}".rstrip("."), fault.cause) from None
    except Refusal as refusal:
        raise BadValue(place, refusal) from None


def _cause(error: ErrorDetails) -> Flaw | Refusal:
    match error["type"]:
        case "missing":
            return Flaw.MISSING
        case "unexpected_keyword_argument":
            return Flaw.UNKNOWN_FIELD
        case "enum":
            return Flaw.UNKNOWN_WORD
        case kind if kind.startswith("datetime"):
            return bounds.BadDate()
    return Flaw.WRONG_TYPE
