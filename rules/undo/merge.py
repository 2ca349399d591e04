"""A three-way merge: applying to one value the change that an entry made to another."""

from dataclasses import fields, is_dataclass, replace
from typing import Any, TypeVar, cast

from rules.book import StatRule
from rules.bounds import counters
from rules.skirmish.wounds import Effect

T = TypeVar("T")

# Copies of a rulebook's parts, whose fields make sense only together.
_KEPT_WHOLE = (Effect, StatRule)


class Clash(Exception):
    """The entry made use of something that is not there."""


def merged(base: T, theirs: T, ours: T) -> T:
    """Applies to `ours` the change that turned `base` into `theirs`.

    A bare number, or a field marked `Counted`, moves by the same amount. Any other value that the
    entry changed becomes what the entry made it.
    """
    return cast(T, _merged(base, theirs, ours, counts=True))


def _merged(base: Any, theirs: Any, ours: Any, *, counts: bool) -> Any:
    if theirs is base:
        return ours
    if ours is base:
        return theirs
    kinds = {type(base), type(theirs), type(ours)}
    if kinds == {tuple}:
        return _of_items(base, theirs, ours)
    if kinds == {dict}:
        return _of_mapping(base, theirs, ours, counts=counts)
    if len(kinds) == 1 and is_dataclass(base) and not isinstance(base, _KEPT_WHOLE):
        return _of_fields(base, theirs, ours)
    if theirs == base:
        return ours
    if kinds == {int} and counts:
        return ours + theirs - base
    if is_dataclass(theirs) and (base is None) != (ours is None):
        raise Clash
    return theirs


def _of_fields(base: Any, theirs: Any, ours: Any) -> Any:
    kind: type = type(base)
    changes, counted = {}, counters(kind)
    for field in fields(base):
        versions = [getattr(each, field.name) for each in (base, theirs, ours)]
        new = _merged(*versions, counts=field.name in counted)
        if new is not versions[-1]:
            changes[field.name] = new
    return replace(ours, **changes) if changes else ours


def _of_mapping(
    base: dict[str, Any], theirs: dict[str, Any], ours: dict[str, Any], *, counts: bool
) -> Any:
    """Merges a mapping, such as a profile, key by key. A key that `ours` lacks stays absent."""
    shared = (key for key in ours if key in base and key in theirs)
    changed = {key: _merged(base[key], theirs[key], ours[key], counts=counts) for key in shared}
    return ours | changed | {key: value for key, value in theirs.items() if key not in base}


def _of_items(base: tuple[Any, ...], theirs: tuple[Any, ...], ours: tuple[Any, ...]) -> Any:
    sample = next(iter(base or theirs), None)
    if sample and getattr(sample, "sparse", False):
        return _of_sparse(type(sample), base, theirs, ours)
    if hasattr(sample, "id"):
        return _by_id(base, theirs, ours)
    if is_dataclass(sample) and len(theirs) >= len(base):
        return (*_in_place(base, theirs, ours), *theirs[len(base) :])
    added, left = list(theirs), list(ours)
    for item in base:
        if item in added:
            added.remove(item)
        elif item in left:
            left.remove(item)
        elif not isinstance(item, int):  # To strike an id from a list twice does no harm.
            raise Clash
    return (*left, *added)


def _of_sparse(kind: type, *versions: tuple[Any, ...]) -> Any:
    """Merges items by id, where a missing one stands for one that has only its defaults."""
    by_id = [{item.id: item for item in version} for version in versions]
    items = (
        merged(*(version.get(number, kind(number)) for version in by_id))
        for number in sorted(set().union(*by_id))
    )
    return tuple(item for item in items if item != kind(item.id))


def _by_id(base: tuple[Any, ...], theirs: tuple[Any, ...], ours: tuple[Any, ...]) -> Any:
    was, kept = {item.id: item for item in base}, {item.id: item for item in ours}
    if any(item.id not in was and kept.get(item.id, item) != item for item in theirs):
        raise Clash  # It gave out an id that an undo had set free.
    items = [
        merged(was[item.id], item, kept[item.id]) if item.id in was else item
        for item in theirs
        if item.id in kept or item.id not in was
    ]
    known = {*was, *(item.id for item in theirs)}
    places = {item.id: place for place, item in enumerate(ours)}
    for place, item in enumerate(ours):
        if item.id not in known:
            behind = (n for n, other in enumerate(items) if places.get(other.id, len(ours)) > place)
            items.insert(next(behind, len(items)), item)
    return tuple(items)


def _in_place(base: tuple[Any, ...], theirs: tuple[Any, ...], ours: tuple[Any, ...]) -> Any:
    """Merges items that changed in place, such as healing wounds, and skips those that are gone."""
    pairs = list(zip(base, theirs, strict=False))
    if len(ours) == len(base):
        return [merged(was, now, item) for (was, now), item in zip(pairs, ours, strict=True)]
    return [next((now for was, now in pairs if was == item), item) for item in ours]
