"""What a battle has made of each troop."""

from rules.bounds import Count, Men
from rules.facts import Fact, Who
from rules.troops.troop import Troop
from rules.warband import Warband


class TroopCounted(Fact):
    """Over all the battle's days."""

    start: Count
    size: Men
    reinforced: Count = 0
    deserted: Count | None = None
    """Format 1 did not tell them from the fallen."""

    @property
    def fallen(self) -> int:
        return self.start + self.reinforced - self.size - (self.deserted or 0)


def count(band: Warband) -> list[TroopCounted]:
    """Every troop that has had a man in the field."""
    fielded = (troop for troop in band.troops if troop.start or troop.losses)
    return [counted(band.who(troop), troop) for troop in fielded]


def counted(who: Who, troop: Troop) -> TroopCounted:
    return TroopCounted(who, troop.mustered, troop.size, troop.reinforced, troop.deserted)
