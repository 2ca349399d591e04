"""`rules.wounds`, as released."""

from rules.skirmish.profile import Stat
from rules.skirmish.wounds import *
from rules.skirmish.wounds import Injury, Wound

PROFILE_CHANGES = {
    injury: {Stat(stat): by for stat, by in changes.items()}
    for injury in Injury
    if (changes := Wound(injury).profile_changes)
}
