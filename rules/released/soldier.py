"""`rules.soldier`, as released."""

from rules.skirmish.profile import Stat
from rules.skirmish.soldier import *
from rules.skirmish.soldier import Fate

AT_ZERO = {
    Stat.DEFENCE: Fate.DEAD,
    Stat.MELEE: Fate.RETIRED,
    Stat.STRENGTH: Fate.RETIRED,
    Stat.COURAGE: Fate.RETIRED,
}
