"""`rules.edit`, as released."""

from rules.skirmish.edit import *
from rules.skirmish.healing import NoSuchWound as NoSuchWound
from rules.skirmish.healing import healed as healed
from rules.skirmish.wounds import Injury

LAYS_UP = (Injury.ARM, Injury.DEEP_WOUND, Injury.BLOOD_POISONING)
