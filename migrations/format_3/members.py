"""Converts soldiers, troops and open decisions, which now spell out what the standard told."""

import tomllib
from collections.abc import Collection

from migrations.format_3 import standard
from migrations.format_3.standard import Json


def soldier(old: Json, unused_stats: Collection[str] = ()) -> Json:
    return old | {
        "profile": profile(old.get("profile", {}), unused_stats),
        "wounds": [wound(each) for each in old.get("wounds", ())],
        "changes": [stat_change(each) for each in old.get("changes", ())],
    }


def profile(old: Json, unused_stats: Collection[str] = ()) -> Json:
    """Returns one mapping in place of the standard's eight fields and a list of others.

    The eight were there under any rulebook, so an unused one at its default is left out.
    """
    starts = {key: stat["start"] for key, stat in standard.STATS.items()}
    stats = {
        key: value
        for key, value in (starts | old).items()
        if key != "others" and not (key in unused_stats and value == starts[key])
    }
    return {"stats": stats | {each["stat"]: each["value"] for each in old.get("others", ())}}


def stats_of(rulebook: str) -> set[str]:
    """Returns the standard's stats that a rulebook's text has. All of them, if it is unreadable."""
    try:
        top = {key.lower(): value for key, value in tomllib.loads(rulebook).items()}
    except tomllib.TOMLDecodeError:
        return set(standard.STATS)
    section, inherited = top.get("stats", {}), bool(top.get("base"))
    if not isinstance(section, dict):
        return set()
    own = {key.lower(): value is not False for key, value in section.items()}
    return {key for key in standard.STATS if own.get(key, inherited)}


def wound(old: Json) -> Json:
    return without(old, "record") | {"effect": old.get("record") or _standard_effect(old)}


def stat_change(old: Json) -> Json:
    rule = old.get("record") or standard.STATS.get(old["stat"]) or {"key": old["stat"]}
    return without(old, "stat", "record") | {"rule": rule}


def troop(old: Json) -> Json:
    return old | {"faced": [with_band(each) for each in old.get("faced", ())]}


def with_band(result: Json) -> Json:
    """Adds the band to a morale roll of format 1, which had only the standard's."""
    return result | {"band": result.get("band") or standard.BANDS.get(result["reaction"])}


def decision(old: Json) -> Json:
    """Adds the table to a roll of format 1, where it had the name of the decision's matter."""
    rolls = old["matter"] == "injury" or (old["matter"] == "advance" and old.get("question"))
    implied = old["matter"] if rolls and not old.get("revision") else ""
    return old | {"table": old.get("table") or implied}


def without(old: Json, *names: str) -> Json:
    return {name: value for name, value in old.items() if name not in names}


def _standard_effect(old: Json) -> Json:
    injury, detail = old["injury"], old.get("detail")
    if injury == "arm" and detail:
        return standard.LOST_RIGHT_ARM if detail == "right" else standard.LOST_LEFT_ARM
    return standard.INJURIES.get(injury, {"name": injury})
