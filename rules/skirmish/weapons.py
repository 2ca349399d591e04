"""The gear that rules refer to. Anything else that a soldier carries is free text."""

from enum import StrEnum


class Weapon(StrEnum):
    SWORD = "sword"
    MACE = "mace"
    AXE = "axe"
    HALBERD = "halberd"
    PIKE = "pike"
    TWO_HANDED = "two-handed"
    BOW = "bow"
    CROSSBOW = "crossbow"
    ARQUEBUS = "arquebus"
    OTHER = "other"


SHIELD = "shield"
HORSE = "horse"

MISSILES = (Weapon.BOW, Weapon.CROSSBOW, Weapon.ARQUEBUS)
ARMS = tuple(weapon for weapon in Weapon if weapon is not Weapon.OTHER)

# Weapon: (strength, wounds).
AGAINST_CAVALRY = {Weapon.HALBERD: (+1, 0), Weapon.PIKE: (+2, +1)}
REROLL_ON = 4
AXE_BREAKS_ON = 6
