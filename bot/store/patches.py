"""The difference between two versions of a warband or document, as JSON.

A patch is the value itself, or an object with the parts of it that differ: for an object its
fields, and for an array its indexes, or `splice` with a start, a stop and the items between.
"""

import zlib
from dataclasses import is_dataclass
from typing import Any, TypeVar

from pydantic_core import from_json, to_json, to_jsonable_python

from bot.store import codec
from rules.errors import Refusal

T = TypeVar("T")


class UndoForgotten(Refusal):
    pass


def between(have: object, want: object) -> bytes | None:
    """Packed. None leads to nothing at all."""
    return None if want is None else pack(to_json(_patch(have, want)))


def applied(shape: type[T], have: T | None, packed: bytes | None) -> T | None:
    if packed is None:
        return None
    try:
        patched = _applied(to_jsonable_python(have), from_json(unpack(packed)))
        return codec.adapter(shape).validate_python(patched)  # type: ignore[no-any-return]
    except (zlib.error, LookupError, TypeError, ValueError):  # It may come from an edited backup.
        raise UndoForgotten from None


def pack(patch: bytes) -> bytes:
    return zlib.compress(patch, 1)


def unpack(packed: bytes) -> bytes:
    return zlib.decompress(packed)


def _patch(have: Any, want: Any) -> object:
    if isinstance(have, tuple) and isinstance(want, tuple):
        return _of_items(have, want)
    if is_dataclass(want) and type(have) is type(want):
        pairs = (
            (name, getattr(have, name), getattr(want, name)) for name in want.__dataclass_fields__
        )
        return {name: _patch(was, now) for name, was, now in pairs if _differ(was, now)}
    return want


def _of_items(have: tuple[Any, ...], want: tuple[Any, ...]) -> object:
    pairs = list(zip(have, want, strict=False))
    if len(have) == len(want) and all(type(was) is type(now) for was, now in pairs):
        return {str(n): _patch(*pair) for n, pair in enumerate(pairs) if _differ(*pair)}
    start = next((n for n, pair in enumerate(pairs) if _differ(*pair)), len(pairs))
    alike = 0
    while alike < len(pairs) - start and not _differ(have[-1 - alike], want[-1 - alike]):
        alike += 1
    return {"splice": (start, len(have) - alike, want[start : len(want) - alike])}


def _differ(one: object, other: object) -> bool:
    # Equality passes over some fields, such as the id beside a captor's name.
    return one is not other and (one != other or to_json(one) != to_json(other))


def _applied(have: Any, patch: Any) -> Any:
    if not isinstance(patch, dict) or not isinstance(have, dict | list):
        return patch
    if isinstance(have, dict):
        return have | {name: _applied(have.get(name), part) for name, part in patch.items()}
    if "splice" in patch:
        start, stop, items = patch["splice"]
        return [*have[:start], *items, *have[stop:]]
    return [
        _applied(item, patch[str(n)]) if str(n) in patch else item for n, item in enumerate(have)
    ]
