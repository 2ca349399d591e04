"""`rules.edit`, as released."""

from rules.book import STANDARD
from rules.skirmish.edit import *
from rules.skirmish.edit import Edit, with_values, with_wounds
from rules.skirmish.healing import NoSuchWound as NoSuchWound
from rules.skirmish.healing import healed as healed
from rules.skirmish.healing import reequipped
from rules.skirmish.soldier import Soldier
from rules.skirmish.wounds import Injury

LAYS_UP = (Injury.ARM, Injury.DEEP_WOUND, Injury.BLOOD_POISONING)


def edited(soldier: Soldier, edit: Edit) -> Soldier:
    """A value that is given outright wins over what a wound or skill would make of it."""
    back, _ = reequipped(with_wounds(soldier, edit, STANDARD), ())
    return with_values(back, edit, STANDARD).checked()
