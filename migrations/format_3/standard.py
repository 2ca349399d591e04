"""The standard game as it was in formats 1 and 2, whose data left out whatever it could tell."""

from typing import Any

Json = dict[str, Any]

STATS: dict[str, Json] = {
    str(stat["key"]): stat
    for stat in (
        {"key": "melee", "start": 3, "max": 5, "at_zero": "retired"},
        {"key": "shooting", "start": 4, "min": 2, "lower_is_better": True},
        {"key": "strength", "start": 3, "max": 5, "at_zero": "retired"},
        {"key": "defence", "start": 3, "max": 5, "at_zero": "dead"},
        {"key": "attacks", "start": 1, "max": 1},
        {"key": "wounds", "start": 1, "max": 5},
        {"key": "courage", "start": 3, "max": 6, "at_zero": "retired"},
        {"key": "move", "start": 0, "min": -99, "unit": "cm"},
    )
}


def _shifts(**steps: int) -> Json:
    return {"shifts": [{"stat": STATS[key], "steps": count} for key, count in steps.items()]}


INJURIES: dict[str, Json] = {
    "dead": {"fate": "dead"},
    "multiple": {},
    "leg": _shifts(move=-2),
    "arm": {"lays_up": True},
    "chest": _shifts(defence=-1),
    "eye": _shifts(shooting=-1),
    "old_wound": {"trait": "old_wound"},
    "weakened": _shifts(strength=-1),
    "hand": _shifts(melee=-1, shooting=-1),
    "deep_wound": {"lays_up": True},
    "robbed": {"lose_gear": True},
    "hatred": {"trait": "hatred", **_shifts(courage=1)},
    "recovered": {},
    "captured": {"fate": "captive"},
    "hardened": _shifts(courage=1),
    "scars": {"trait": "scars"},
    "miracle": {},
    "retired": {"fate": "retired"},
    "blood_poisoning": {"lays_up": True, "trait": "blood_poisoning"},
    "shaken_mind": _shifts(courage=-1),
}
"""The effect of each row, in the order of the d20."""
INJURY_IDS = dict(enumerate(INJURIES, 1))
INJURY_ROWS = {injury: row for row, injury in INJURY_IDS.items()}
LOST_LEFT_ARM: Json = {"trait": "amputation"}
LOST_RIGHT_ARM: Json = {"trait": "amputation", **_shifts(melee=-2)}

ADVANCE_IDS = dict(enumerate(("mastery", "strength", "defence", "wounds", "courage", "skill"), 1))

SALVAGE_NEEDS = {"dead": 5, "retired": 4}

BANDS: dict[int, Json] = {
    1: {"lowest": 1, "highest": 4, "id": "surprised", "lose_actions": 1},
    2: {"lowest": 5, "highest": 8, "id": "shocked", "lose_actions": 2},
    3: {"lowest": 9, "highest": 12, "id": "panic", "desert_percent": 10},
    4: {
        "lowest": 13,
        "highest": None,
        "id": "great_panic",
        "desert_percent": 25,
        "retest_easier": 4,
    },
}
"""By the stored number of a failed morale test's reaction."""
