"""Finds in the journal the gear that a soldier lost in format 1, where he did not remember it."""

from collections import defaultdict
from collections.abc import Callable

from migrations.format_3.standard import Json

Member = tuple[int, int]
"""The ids of a warband and of one of its soldiers."""


class LostGear:
    """Reads a campaign's facts, oldest first, and then completes any version of a soldier."""

    def __init__(self, gear_before: Callable[[Member, int], list[str]]) -> None:
        """`gear_before` returns what a soldier carried before the entry of that number."""
        self._gear_before = gear_before
        self._robberies = defaultdict[Member, list[int]](list)
        self._remains = defaultdict[Member, list[tuple[int, Json | None]]](list)
        """By entry, what he left when he died or retired, or None if he came back."""

    def read(self, entry: int, kind: str, fact: Json) -> None:
        if kind not in ("Injured", "Convalesced", "GearSeized", "EscapeTried", "Corrected"):
            return
        member = fact["who"]["warband"], fact["who"]["member"]
        result = fact["harm"] if kind == "Injured" else fact
        roll = result.get("salvage")
        if roll and roll.get("needs") is None:
            remains = {"gear": roll["gear"], "stashed": roll["recovered"], "held_by": None}
            self._remains[member].append((entry, remains))
        elif kind == "GearSeized" and fact["captor"]:
            captor = {"warband": fact["captor"]["warband"]}
            remains = {"gear": fact["gear"], "stashed": True, "held_by": captor}
            self._remains[member].append((entry, remains))
        elif (kind, fact.get("fate") or fact.get("detail")) in _COMEBACKS:
            self._remains[member].append((entry, None))
        is_old_injury = kind == "Injured" and result.get("way") is None
        if is_old_injury and any(row["wound"]["injury"] == "robbed" for row in result["marks"]):
            self._robberies[member].append(entry)

    def completed(self, warband: int, soldier: Json, before: float) -> Json:
        """Returns a converted soldier with what he had lost before the entry of that number."""
        member, remains = (warband, soldier.get("id", 0)), soldier.get("remains")
        if not remains and soldier.get("fate") in ("dead", "retired"):
            left = [each for entry, each in self._remains.get(member, ()) if entry < before]
            remains = left[-1] if left else None
        robberies = [entry for entry in self._robberies.get(member, ()) if entry < before]
        wounds = list(soldier["wounds"])
        for index, wound in reversed(list(enumerate(wounds))):
            if robberies and wound["injury"] == "robbed" and not wound.get("gear"):
                wounds[index] = wound | {"gear": self._gear_before(member, robberies.pop())}
        return soldier | {"wounds": wounds, "remains": remains}


_COMEBACKS = (("EscapeTried", "free"), ("Corrected", "status"))
