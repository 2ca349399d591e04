"""Converts the members and decisions in a warband, or in an undo patch that leads to one."""

from collections.abc import Callable
from typing import Any

from migrations.format_3 import members
from migrations.format_3.standard import Json

Convert = Callable[[Json], Json]

# By a field that the conversion sets, the fields of a patch that may bring it another value.
_OF_SOLDIER = {
    "profile": {"profile"},
    "wounds": {"wounds"},
    "changes": {"changes"},
    "remains": {"remains", "fate"},
}
_OF_TROOP = {"faced": {"faced"}}
_OF_DECISION = {"table": {"table", "matter", "question", "revision"}}


def converted(part: Json, whole: Json, soldier: Convert = members.soldier) -> Json:
    """Converts `part`, which is a warband or a patch that leads to one. `whole` is that warband."""
    new = dict(part)
    for name, convert, fields in (
        ("soldiers", soldier, _OF_SOLDIER),
        ("troops", members.troop, _OF_TROOP),
        ("decisions", members.decision, _OF_DECISION),
    ):
        if name in part:
            new[name] = _items(part[name], whole[name], convert, fields)
    if body := (part.get("battle") or {}).get("body"):
        body = _patch(body, members.troop(whole["battle"]["body"]), _OF_TROOP)
        new["battle"] = part["battle"] | {"body": body}
    return new


def _items(part: Any, whole: list[Json], convert: Convert, fields: dict[str, set[str]]) -> Any:
    """Converts a list, or a patch of one as `bot.store.patches` describes it."""
    if isinstance(part, list):
        return [convert(item) for item in part]
    if "splice" in part:
        start, stop, items = part["splice"]
        return {"splice": [start, stop, [convert(item) for item in items]]}
    return {n: _patch(patch, convert(whole[int(n)]), fields) for n, patch in part.items()}


def _patch(old: Json, item: Json, fields: dict[str, set[str]]) -> Json:
    """Returns the patch with each converted field that it touches in full."""
    touched = (name for name, causes in fields.items() if not causes.isdisjoint(old))
    return old | {name: item.get(name) for name in touched}
