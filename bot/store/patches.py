"""The difference between two versions of a warband or document, as JSON.

A patch is the value itself, or an object with the parts of it that differ: for an object its
fields, and for an array its indexes, or `splice` with a start, a stop and the items between.
"""

import zlib
from collections.abc import Callable
from dataclasses import is_dataclass, replace
from functools import cache
from typing import Any, TypeVar, cast, get_type_hints

from pydantic_core import from_json, to_json

from bot.store import codec
from rules.bounds import altered
from rules.decision import Player
from rules.errors import Refusal
from rules.requests import Request
from rules.troops.rally import RememberedHero
from rules.troops.troop import Rally

T = TypeVar("T")

_KEPT_WHOLE = (Player, Rally, RememberedHero)
"""These hold a member's name. Erasure finds it by the id beside it, so no patch parts the two."""


class UndoForgotten(Refusal):
    pass


def between(have: object, want: object) -> bytes | None:
    """Packed. None leads to nothing at all."""
    return None if want is None else pack(to_json(_patch(have, want)))


def applied(shape: type[T], have: T | None, packed: bytes | None) -> T | None:
    """What the patch leaves alone is shared with `have`, so a step back costs what it changed."""
    if packed is None:
        return None
    try:
        return cast(T, _applied(shape, have, from_json(unpack(packed))))
    except (zlib.error, LookupError, TypeError, ValueError):  # It may come from an edited backup.
        raise UndoForgotten from None


def pack(patch: bytes) -> bytes:
    # Most are tiny, and setting up zlib's usual tables would take longer than all the rest.
    packer = (
        zlib.compressobj(1, wbits=10, memLevel=3) if len(patch) < 2**10 else zlib.compressobj(1)
    )
    return packer.compress(patch) + packer.flush()


def unpack(packed: bytes) -> bytes:
    return zlib.decompress(packed)


def _patch(have: Any, want: Any) -> object:
    if isinstance(have, tuple) and isinstance(want, tuple):
        return _of_items(have, want)
    if _are_alike(have, want):
        pairs = altered(want, have)
        return {name: _patch(was, now) for name, now, was in pairs if _differ(was, now)}
    return want


def _of_items(have: tuple[Any, ...], want: tuple[Any, ...]) -> object:
    pairs = list(zip(have, want, strict=False))
    if len(have) == len(want):
        new = {str(n): (was, now) for n, (was, now) in enumerate(pairs) if was is not now}
        if all(_are_alike(*pair) for pair in new.values()):
            return {index: _patch(*pair) for index, pair in new.items() if _differ(*pair)}
        return want
    start = next((n for n, pair in enumerate(pairs) if _differ(*pair)), len(pairs))
    alike = 0
    while alike < len(pairs) - start and not _differ(have[-1 - alike], want[-1 - alike]):
        alike += 1
    return {"splice": (start, len(have) - alike, want[start : len(want) - alike])}


def _are_alike(one: object, other: object) -> bool:
    return type(one) is type(other) and is_dataclass(one) and not isinstance(one, _KEPT_WHOLE)


def _differ(one: object, other: object) -> bool:
    # Equality passes over some fields, such as the id beside a captor's name.
    return one is not other and (one != other or to_json(one) != to_json(other))


def _applied(hint: Any, have: Any, patch: Any) -> Any:
    if isinstance(patch, dict) and isinstance(have, tuple):
        if "splice" in patch:
            start, stop, items = patch["splice"]
            return (*have[:start], *_applied(hint, None, items), *have[stop:])
        items = list(have)
        for index, part in patch.items():
            items[int(index)] = _applied(type(have[int(index)]), have[int(index)], part)
        return tuple(items)
    if isinstance(patch, dict) and is_dataclass(have) and not isinstance(have, type):
        if "kind" in patch and isinstance(have, Request):  # Another request, and so all of it.
            return codec.adapter(hint).validate_python(patch)
        hints = _hints(type(have))
        return replace(have, **{k: _applied(hints[k], getattr(have, k), patch[k]) for k in patch})
    return codec.adapter(hint).validate_python(patch)


_hints: Callable[[type], dict[str, Any]] = cache(get_type_hints)
