"""Which troops a name stands for."""

from rules import typed
from rules.errors import Refusal
from rules.troops.troop import Troop
from rules.warband import Warband


class NobodyToTest(Refusal):
    warband: str


class WhichTroop(Refusal):
    warband: str
    troops: tuple[str, ...]


def addressed(band: Warband, troop_id: int) -> tuple[Troop, ...]:
    """The troop named, or all that the warband has."""
    if not (formations := band.formations):
        raise NobodyToTest(band.name)
    return (band.troop(troop_id),) if troop_id else formations


def single(band: Warband, troop_id: int) -> Troop:
    """The troop named. A warband stands for its only troop, or the one that bears its name."""
    troops = addressed(band, troop_id)
    for troop in troops:
        if len(troops) == 1 or typed.key(troop.name) == typed.key(band.name):
            return troop
    raise WhichTroop(band.name, tuple(troop.name for troop in troops[:5]))
