"""`rules.troop`, as released."""

from rules.troops.troop import *
from rules.troops.troop import Kind, Quality

MORALE = {Kind.MILITIA: 4, Kind.SOLDIERS: 8, Kind.MERCENARIES: 12, Kind.FANATICS: 16}
QUALITY = {Quality.GREEN: -4, Quality.REGULAR: 0, Quality.VETERAN: +4}
