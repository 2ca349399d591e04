"""Converts the journal's facts, which now spell out what the standard told."""

from collections.abc import Callable, Iterator

from migrations.format_3 import members, standard
from migrations.format_3.members import without
from migrations.format_3.standard import Json


def converted(fact: Json) -> Json:
    """Converts one fact: an object whose one field is named after its class."""
    return {
        kind: _CONVERTERS[kind](fields) if kind in _CONVERTERS else fields
        for kind, fields in fact.items()
    }


def _injured(fact: Json) -> Json:
    harm = _with_rows(fact["harm"])
    if harm.get("way") is None:
        harm["way"] = list(_way(fact["steps"]))
    return fact | {"harm": harm}


def _way(steps: list[Json]) -> Iterator[Json]:
    """Reads the re-rolls and shifts of format 1 from the dice and answers that it stored."""
    row = 0
    for step in steps:
        key, turn = step["key"], {}
        if key in ("injury", "injury.again"):
            row = step["face"]
        elif key in ("sword", "mace"):
            turn = {"die": step["face"]} if "face" in step else {"kept": step["choice"] == "keep"}
        elif key in ("shift", "die_hard"):
            turn, row = {"kept": int(step["choice"]) == row}, int(step["choice"])
        else:
            return
        yield {"key": key, "row": row, "id": standard.INJURY_IDS[row] if row else "", **turn}


def _advanced(fact: Json) -> Json:
    gain = fact["gain"]
    gain = _with_rows(gain) if gain.get("marks") else gain | {"marks": _advance_rows(gain)}
    return fact | {"gain": without(gain, "change", "skill")}


def _advance_rows(gain: Json) -> list[Json]:
    """Format 1 kept the die, and the one skill or change of a stat that came of it, if any."""
    if not (rolled := standard.ADVANCE_IDS.get(gain["die"])):
        return []  # An edited file brought it. Its reader refuses an advance without rows.
    maxed = {"wound": {"injury": rolled, "effect": {}}, "row": gain["die"], "void": "maxed"}
    if gain.get("skill"):
        taken, changes, effect = "skill", [], {"skills": [gain["skill"]]}
    elif gain.get("change"):
        stat, changes = gain["change"]["stat"], [members.stat_change(gain["change"])]
        taken = "mastery" if stat in ("melee", "shooting") else stat
        effect = {"shifts": [{"stat": standard.STATS[stat], "steps": 1}]}
    else:
        return [maxed]
    result = {"wound": {"injury": taken, "effect": effect}, "changes": changes}
    if taken == rolled:
        return [result | {"row": gain["die"]}]
    return [maxed, result | {"row": 0, "rolled": False}]


def _with_rows(result: Json) -> Json:
    """Converts the rows of an injury, an advance, a torture or a draw, and its roll for gear."""
    new = result | {"marks": [_row(each) for each in result.get("marks", ())]}
    return _with_salvage(new, result.get("fate", "free"))


def _row(old: Json) -> Json:
    changes = [members.stat_change(each) for each in old.get("changes", ())]
    new = old | {"wound": members.wound(old["wound"]), "changes": changes}
    if old.get("row") is not None:
        return new
    injury = old["wound"]["injury"]
    return new | {"row": standard.INJURY_ROWS[injury], "rolls": 2 if injury == "multiple" else 0}


def _with_salvage(result: Json, fate: str) -> Json:
    roll = result.get("salvage")
    if not roll or roll.get("needs") is not None:
        return result
    return result | {"salvage": roll | {"needs": standard.SALVAGE_NEEDS[fate]}}


def _recruited(fact: Json) -> Json:
    stats = list(standard.STATS.values()) if fact.get("stats") is None else fact["stats"]
    return fact | {"profile": members.profile(fact["profile"]), "stats": stats}


def _corrected(fact: Json) -> Json:
    if stat := standard.STATS.get(fact["detail"]):
        return fact | {"detail": "profile", "stat": stat}
    # Format 1 does not say how a value was typed, but a size has no other way.
    return fact | {"outright": True} if fact["detail"] == "size" else fact


def _morale_tested(fact: Json) -> Json:
    old = fact["ordeal"]
    chains = [c | {"rolls": [members.with_band(r) for r in c["rolls"]]} for c in old["chains"]]
    earlier = old["earlier"] and members.with_band(old["earlier"])
    spared = [members.with_band(each) for each in old.get("spared", ())]
    return fact | {"ordeal": old | {"chains": chains, "earlier": earlier, "spared": spared}}


_CONVERTERS: dict[str, Callable[[Json], Json]] = {
    "Advanced": _advanced,
    "Convalesced": lambda fact: _with_salvage(fact, "dead"),
    "Corrected": _corrected,
    "Drew": lambda fact: fact | {"draw": _with_rows(fact["draw"])},
    "Injured": _injured,
    "MoraleTested": _morale_tested,
    "Recruited": _recruited,
    "Tortured": lambda fact: fact | {"interrogation": _with_rows(fact["interrogation"])},
}
