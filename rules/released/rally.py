"""`rules.rally`, as released."""

from rules.troops.rally import *
from rules.troops.rally import presence, without
from rules.troops.troop import Troop


def leave(troop: Troop, hero: str) -> Troop:
    return without(troop, presence(troop, hero))
