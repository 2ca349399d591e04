"""The standard rulebook's text, and the lookup of its keys among the enums that name them."""

from enum import StrEnum
from functools import cache

TEXT = """\
# Mettle's standard game. To change a few things, do not copy this file: begin a new one with
#   base = "standard"
# and write only what differs.
format = 1
name = "Mettle standard"
uses = ["sword", "mace", "overkill", "weapons", "fight", "escape", "torture", "rally"]

[stats]
melee    = { start = 3, max = 5, at_zero = "retired" }
shooting = { start = 4, min = 2, lower_is_better = true }
strength = { start = 3, max = 5, at_zero = "retired" }
defence  = { start = 3, max = 5, at_zero = "dead" }
attacks  = { start = 1, max = 1 }
wounds   = { start = 1, max = 5 }
courage  = { start = 3, max = 6, at_zero = "retired" }
move     = { start = 0, min = -99, unit = "cm" }

[roles]
all = { injury = "injury", advance = "advance", xp_steps = 8, xp_survive = 1, xp_takedown = 1 }
soldier = {}
sergeant = { torturable = true }
leader = { leads = true }

[tables.injury]
dice = "d20"
1  = { id = "dead", fate = "dead" }
2  = { id = "multiple", roll = "injury", times = 2 }
3  = { id = "leg", worse = { move = 2 } }
4  = { id = "arm", roll = "arm" }
5  = { id = "chest", worse = "defence" }
6  = { id = "eye", worse = "shooting" }
7  = { id = "old_wound", trait = "old_wound" }
8  = { id = "weakened", worse = "strength" }
9  = { id = "hand", worse = { melee = 1, shooting = 1 } }
10 = { id = "deep_wound", miss = "d3" }
11 = { id = "robbed", lose_gear = true }
12 = { id = "hatred", better = "courage", trait = "hatred" }
13 = { id = "recovered" }
14 = { id = "captured", fate = "captive" }
15 = { id = "hardened", better = "courage" }
16 = { id = "scars", trait = "scars" }
17 = { id = "miracle" }
18 = { id = "retired", fate = "retired" }
19 = { id = "blood_poisoning", miss = "d3", trait = "blood_poisoning" }
20 = { id = "shaken_mind", worse = "courage" }

[tables.arm]
dice = "d6"
1-3 = { trait = "amputation" }
4-6 = { miss = 1 }

[tables.advance]
dice = "d6"
if_maxed = "opponent"
1 = { id = "mastery", choose = ["melee", "shooting"] }
2 = { better = "strength" }
3 = { better = "defence" }
4 = { better = "wounds" }
5 = { better = "courage" }
6 = { id = "skill", skill = "random" }

[skills]
melee    = ["aimed_blow", "seasoned_fighter", "weapon_master", "feint"]
shooting = ["quick_shot", "hawk_eye", "marksman", "fast_reload"]
speed    = ["athletic", "skirmisher", "swift", "lightning_reflexes"]
physique = ["tough", "strong_arm", "fearsome", "die_hard"]
mind     = ["haggler", "charismatic", "dealer", "tactician"]

[salvage]
dead = 5
retired = 4

[rout]
at_percent = 50
again = "each_loss"
dice = "2d6"
test = "plus_stat"
stat = "courage"
needs = 10

[morale]
dice = "d20"
kinds = { soldiers = 8, militia = 4, mercenaries = 12, fanatics = 16, undead = "never" }
qualities = { regular = 0, green = -4, veteran = 4 }
below_percent = { half = 50, quarter = 25 }

[morale.events] # plus is harder
unseen = -4
undead = -4
cavalry = 0
half = 0
quarter = 4
surrounded = 4
demons = 8
other = 0

[morale.bands] # by how much the test failed
1-4   = { id = "surprised", lose_actions = 1 }
5-8   = { id = "shocked", lose_actions = 2 }
9-12  = { id = "panic", desert_percent = 10 }
13-up = { id = "great_panic", desert_percent = 25, retest_easier = 4 }
"""


def known(key: str, *kinds: type[StrEnum]) -> str:
    """Returns the enum member for a standard key, which cards translate, or else the key."""
    return _members(kinds).get(key, key)


def keep_known(value: object, field: str, *kinds: type[StrEnum]) -> None:
    """Applies `known` to a field in `__post_init__`, since stored data has only plain strings."""
    key = getattr(value, field)
    if type(key) is str:
        object.__setattr__(value, field, known(key, *kinds))


@cache
def _members(kinds: tuple[type[StrEnum], ...]) -> dict[str, str]:
    return {member.value: member for kind in kinds for member in kind}
