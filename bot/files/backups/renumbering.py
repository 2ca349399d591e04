"""A warband's members numbered from 1 for its file, where a gap would tell of a hidden troop."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass, replace
from typing import Any

from rules.battle import Battle, Casualty
from rules.decision import Decision
from rules.facts import Who
from rules.skirmish.links import Link
from rules.skirmish.soldier import Soldier
from rules.troops.troop import Troop
from rules.warband import Warband

# The fields that hold the id of one of the warband's own members, or a list of such ids.
MEMBER_IDS: dict[type, tuple[str, ...]] = {
    Soldier: ("id",),
    Troop: ("id",),
    Battle: (
        "fielded",
        "recovering",
        "captive",
        "fallen",
        "deserted",
        "takedowns",
        "broken_shields",
    ),
    Casualty: ("soldier",),
    Decision: ("soldier",),
}


def renumbered(band: Warband) -> Warband:
    """The order of the ids stays. An import goes by names, so the numbers mean nothing to it."""
    ids = {old: new for new, old in enumerate(sorted(m.id for m in band.members), start=1)}
    if band.last_member == len(ids):
        return band
    numbered: Warband = _with_ids(band, band.id, ids)
    return replace(numbered, last_member=len(ids))


def _with_ids(value: Any, warband_id: int, ids: Mapping[int, int]) -> Any:
    """A member who is no longer there drops out of lists, and is 0 elsewhere."""
    if isinstance(value, Who | Link):
        is_own = value.warband == warband_id
        return replace(value, member=ids.get(value.member, 0)) if is_own else value
    if isinstance(value, tuple):
        return tuple(_with_ids(each, warband_id, ids) for each in value)
    if not is_dataclass(value) or isinstance(value, type):
        return value
    new = {f.name: _with_ids(getattr(value, f.name), warband_id, ids) for f in fields(value)}
    for name in MEMBER_IDS.get(type(value), ()):
        old = new[name]
        is_list = isinstance(old, tuple)
        new[name] = tuple(ids[each] for each in old if each in ids) if is_list else ids.get(old, 0)
    return replace(value, **new)
