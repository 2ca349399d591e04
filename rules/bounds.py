"""What a stored field may hold, written on the field: all that play can reach, and no more.

Every change and every file is held against these. The database is not, so it always opens.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, is_dataclass
from datetime import datetime
from functools import cache
from itertools import chain, repeat
from operator import attrgetter
from typing import Annotated, Any, NamedTuple, get_args, get_origin, get_type_hints

from rules import limits, typed
from rules.errors import Refusal

YEARS = range(1971, 9000)


class NumberOutside(Refusal):
    lowest: int
    highest: int


class TooLong(Refusal):
    limit: int


class HiddenCharacter(Refusal):
    pass


class BadDate(Refusal):
    pass


class Impossible(Refusal):
    """Values that are in bounds one by one, but do not go together."""


@dataclass(frozen=True, slots=True)
class Within:
    allowed: range


@dataclass(frozen=True, slots=True)
class AtMost:
    """Characters of a text, or items of a tuple."""

    length: int


class Named:
    """Text that `typed.name` would take."""


class Verbatim:
    """Text that may hold line breaks, and anything else."""


class Counted:
    """A number that play adds to and takes from, so that an undo moves it by the amount."""


# Half of what an INTEGER column holds, so that counting can go on.
Count = Annotated[int, Within(range(2**30))]
RunningCount = Annotated[Count, Counted]
Id = Annotated[int, Within(range(1, 2**30))]
Huge = Annotated[int, Within(range(-(2**63), 2**63))]
Snowflake = Annotated[int, Within(range(2**63))]
Coins = Annotated[int, Within(limits.COINS), Counted]
Experience = Annotated[int, Within(limits.EXPERIENCE), Counted]
Games = Annotated[int, Within(limits.MISSES)]
Men = Annotated[int, Within(limits.TROOP_SIZE), Counted]
Modifier = Annotated[int, Within(limits.MODIFIER)]
D4 = Annotated[int, Within(range(1, 4 + 1))]
D6 = Annotated[int, Within(range(1, 6 + 1))]
D20 = Annotated[int, Within(range(1, 20 + 1))]
FACES = range(1, 1_000_000 + 1)
Face = Annotated[int, Within(FACES)]
Name = Annotated[str, Named]
Label = Annotated[str, AtMost(limits.NAME_LENGTH)]

_ANY_NUMBER = Within(range(-(2**30), 2**30))
_ANY_TEXT = AtMost(500)


class BoundsFault(NamedTuple):
    place: str
    """A path such as `soldiers[2].xp`."""
    cause: Refusal


def faults(value: Any, was: Any = None) -> Iterator[BoundsFault]:
    """What is out of bounds in a dataclass. Whatever it shares with `was` is taken as it is.

    A class whose fields must go together says whether they do in a property, `possible`.
    """
    kind: type = type(value)
    hints = _hints(kind)
    for name, new, old in altered(value, was):
        for place, cause in _faults(hints[name], new, old):
            yield BoundsFault(name + place, cause)
    if not getattr(value, "possible", True) and getattr(was, "possible", True):
        yield BoundsFault("", Impossible())


def altered(value: Any, was: Any) -> list[tuple[str, Any, Any]]:
    """The fields of a dataclass that `was` does not share with it: name, new and old value."""
    kind: type = type(value)
    names, values_of = _fields(kind)
    olds = values_of(was) if type(was) is kind else repeat(None)
    fields = zip(names, values_of(value), olds, strict=False)
    return [(name, new, old) for name, new, old in fields if new is not old]


@cache
def counters(kind: type) -> frozenset[str]:
    """Returns the names of the fields that are marked `Counted`, or whose values are."""
    hints = _hints(kind).items()
    return frozenset(name for name, hint in hints if Counted in (hint.item or hint).marks)


@cache
def _fields(kind: type) -> tuple[Sequence[str], Callable[[Any], tuple[Any, ...]]]:
    names = tuple(_hints(kind))
    if len(names) > 1:  # For one name, `attrgetter` would give no tuple.
        return names, attrgetter(*names)
    return names, lambda value: tuple(getattr(value, name) for name in names)


def _faults(hint: "_Hint", value: Any, was: Any) -> Iterator[BoundsFault]:
    if isinstance(value, (int, str, datetime)):
        if value != was and (refusal := _refusal(hint.marks, value, was)):
            yield BoundsFault("", refusal)
    elif isinstance(value, tuple):
        yield from _in_tuple(hint, value, was if isinstance(was, tuple) else ())
    elif isinstance(value, dict) and hint.item and hint.item.marks:  # Plain JSON has no bounds.
        yield from _in_mapping(hint.item, value, was if isinstance(was, dict) else {})
    elif is_dataclass(value):
        for place, cause in faults(value, was):
            yield BoundsFault(f".{place}".rstrip("."), cause)


def _in_tuple(hint: "_Hint", items: tuple[Any, ...], was: tuple[Any, ...]) -> Iterator[BoundsFault]:
    most = hint.marks.get(AtMost)
    if most and len(items) > max(most.length, len(was)):
        yield BoundsFault("", TooLong(most.length))
        return
    kept = set(map(id, was))
    for index, item in enumerate(items):
        if id(item) not in kept:
            own = hint.parts[index] if index < len(hint.parts) else hint.item or hint
            for place, cause in _faults(own, item, _earlier(item, index, was)):
                yield BoundsFault(f"[{index}]{place}", cause)


def _in_mapping(hint: "_Hint", items: dict[str, Any], was: dict[str, Any]) -> Iterator[BoundsFault]:
    """`hint` is that of its values. Its keys are labels."""
    for key, item in items.items():
        if key not in was and (refusal := _of_text(_hint(Label).marks, key)):
            yield BoundsFault("", refusal)
            continue
        for place, cause in _faults(hint, item, was.get(key)):
            yield BoundsFault(f".{key}{place}", cause)


def _earlier(item: Any, index: int, was: tuple[Any, ...]) -> Any:
    """The item that this one was: the one with its id, an equal one, or the one in its place."""
    here = was[index : index + 1]
    if hasattr(item, "id"):
        return next((old for old in chain(here, was) if old.id == item.id), None)
    return item if item in was else next(iter(here), None)


def _refusal(marks: dict[type, Any], value: object, was: object) -> Refusal | None:
    match value:
        case int():
            allowed = marks.get(Within, _ANY_NUMBER).allowed
            # A number that was outside already may stay there, or come closer.
            old = was if isinstance(was, int) else allowed[0]
            if not min(old, allowed[0]) <= value <= max(old, allowed[-1]):
                return NumberOutside(allowed[0], allowed[-1])
        case str():
            return _of_text(marks, value)
        case datetime() if value.tzinfo is None or value.year not in YEARS:
            return BadDate()
    return None


def _of_text(marks: dict[type, Any], text: str) -> Refusal | None:
    if len(text) > (longest := marks.get(AtMost, _ANY_TEXT).length):
        return TooLong(longest)
    if Verbatim not in marks and typed.hides_something(text):
        return HiddenCharacter()
    if Named in marks:
        try:
            typed.stored_name(text)
        except Refusal as refusal:
            return refusal
    return None


class _Hint(NamedTuple):
    marks: dict[type, Any]
    item: "_Hint | None"
    """For the items of a tuple, or the values of a mapping."""
    parts: tuple["_Hint", ...] = ()
    """For the items of a tuple that has a type for each."""


@cache
def _hints(kind: type) -> dict[str, _Hint]:
    hints = get_type_hints(kind, include_extras=True)
    return {name: _hint(hints[name]) for name in kind.__dataclass_fields__}  # type: ignore[attr-defined]


def _hint(annotation: Any) -> _Hint:
    origin, arguments = get_origin(annotation), get_args(annotation)
    if origin is Annotated:
        marks = {each if isinstance(each, type) else type(each): each for each in arguments[1:]}
        return _hint(arguments[0])._replace(marks=marks)
    if origin is tuple and ... not in arguments:
        return _Hint({}, None, tuple(map(_hint, arguments)))
    if origin is tuple:
        return _Hint({}, _hint(arguments[0]))
    if origin is dict:
        return _Hint({}, _hint(arguments[1]))
    return _hint(arguments[0]) if arguments else _Hint({}, None)  # `X | None` is bounded as X.
